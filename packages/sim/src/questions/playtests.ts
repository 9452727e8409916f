import { gamesFor } from '../plan/budget.ts'
import type { BotSpec, Variant } from '../plan/plan.ts'
import { likenessOf } from '../result/likeness.ts'
import { Runner } from '../run/runner.ts'
import type { Session } from '../run/session.ts'
import { changed } from '../run/session.ts'
import type { VariantResult } from '../schema/result.ts'
import { plain } from '../statistics/digits.ts'
import { exactly } from '../statistics/intervals.ts'
import { choiceText } from '../study/choices.ts'
import type { Playtest } from '../study/playtest-sheet.ts'
import { readPlaytests } from '../study/playtest-sheet.ts'
import { InputError } from '../text/errors.ts'
import { counted, someOf } from '../text/words.ts'
import { fittedPace } from './fitted-pace.ts'
import type { Question } from './question.ts'

const MOST_GAMES = 2000
const SEARCHED_GAMES = 200
const MOST_SETTINGS = 40

/** The study's own players first, and then weaker ones and other styles. */
async function panelFor({ info, bot }: Session, base: Variant, own: readonly BotSpec[]): Promise<BotSpec[][]> {
  const [first] = Object.keys(info.bots)
  const search = base.traits?.isUnsearchable ? 'random' : 'mcts:iterations=30'
  const [given] = own.filter(({ name, label }) => name !== 'random' && !label.includes('blunder'))
  const usual = first === 'random' ? (given?.label ?? search) : first
  const slips = usual === 'random' ? [] : [0.1, 0.25, 0.5].map((chance) => `${usual}:blunder=${chance}`)
  const names = [...new Set([first, usual, ...(info.strengths ?? []), ...slips, ...(info.styles ?? []), 'random'])]
  const others = names.filter((name) => name !== own.map(({ label }) => label).join())
  return [[...own], ...(await Promise.all(others.map(async (name) => [await bot(name)])))]
}

function onWinners(games: readonly Playtest[], results: readonly VariantResult[]): string[] {
  const known = [...games.keys()].filter(
    (index) => games[index].winner !== undefined && results[index].seats.length > 1,
  )
  const expected = known.reduce((sum, index) => sum + (results[index].seats[0].winShare.value ?? 0), 0)
  const won = known.filter((index) => games[index].winner === 1).length
  return known.length > 0
    ? [
        `The first seat won ${won} of the ${counted(known.length, 'games')} with a winner, where these bots would win ${plain(expected)}.`,
      ]
    : []
}

/** The session at the pace of some real games and, unless the study names its bots, with bots that play like those people. */
export async function withPlaytests(session: Session, path: string, question: Question): Promise<Session> {
  const { info, reader, sheets, study, settings } = session
  const { games, places, ...remarks } = await readPlaytests(sheets.open('playtests', path), info, reader)
  const bots = question.name === 'tournament' ? study.bots.slice(0, 1) : study.bots
  const texts = games.map(({ choices }) => choiceText(choices))
  const distinct = [...new Set(texts)]
  if (distinct.length > MOST_SETTINGS)
    throw new InputError(
      `${path}: its games have ${distinct.length} different settings; the limit is ${MOST_SETTINGS}.`,
    )
  const sketches = distinct.map((text) => ({ choices: games[texts.indexOf(text)].choices }))
  const aside = changed(session, {
    study: { ...study, target: undefined, precision: undefined },
    settings: { workers: settings.workers, signal: settings.signal, onNotice: settings.onNotice },
  })
  const usual = [await session.bot(Object.keys(info.bots)[0])]
  const settled = await aside.variants.possible(sketches.map((sketch) => ({ ...sketch, bots: usual })))
  const variants = settled.map((each, index) => {
    if (typeof each === 'string') throw new InputError(`${places[texts.indexOf(distinct[index])]}: ${each}.`)
    return each
  })
  if (variants[0].pace?.exact)
    throw new InputError(`--playtests: the rules of ${info.title} fix its clock, so there is no pace to fit.`)
  const byGame = <T>(each: readonly T[]): T[] => texts.map((text) => each[distinct.indexOf(text)])
  const stray = games.findIndex(
    ({ winner = 1 }, index) => winner < 1 || winner > byGame(variants)[index].seatLabels.length,
  )
  if (stray >= 0)
    throw new InputError(
      `${places[stray]}: the winner is seat ${games[stray].winner}, and there is no such seat. They count from 1.`,
    )
  const pace = await fittedPace(session, games, byGame(variants))

  const runner = new Runner(aside, { name: question.name })
  const finished = [...games.keys()].filter((index) => games[index].isFinished)
  const panel = await panelFor(
    session,
    variants[0],
    bots.slice(0, Math.min(...variants.map(({ seatLabels }) => seatLabels.length))),
  )
  const tables = []
  for (const each of panel) {
    const seated = await aside.variants.reseated(variants, each)
    const most = each.some(({ settings: own }) => own.iterations)
      ? SEARCHED_GAMES
      : Math.min(MOST_GAMES, (2 * MOST_GAMES) / seated.length)
    const results = byGame(
      (
        await runner.run({
          variants: seated,
          games: gamesFor({ confidence: study.confidence }, seated, most),
          isAside: true,
        })
      ).results,
    )
    const likeness = likenessOf(
      finished.map((index) => ({ length: games[index].length, result: results[index] })),
      study.confidence,
    )
    tables.push({ bots: each, label: each.map(({ label }) => label).join(), results, ...likeness })
  }
  const [own] = tables
  const fitting =
    finished.length > 0 ? tables.filter(({ fits }) => fits).sort((a, b) => b.likelihood - a.likelihood) : []
  const [nearest] = fitting
  const used = nearest && !own.fits && !study.namesBots ? nearest : own
  const rest = fitting.slice(1).map(({ label }) => label)
  const likest = nearest
    ? `The bots that play most like these people are ${nearest.label}${rest.length > 0 ? `, but ${counted(finished.length, 'games')} cannot tell them from ${someOf(rest, 4)}` : ''}.`
    : `No bot plays like these people: their games are mostly ${own.lean} than those of ${own.label}, and no other fits either.`
  const answering = own.fits
    ? `This answer is with ${own.label}, which fits them.`
    : used === own
      ? `This answer is with ${own.label}, so its ${info.unit} may not be theirs.`
      : `Their games are ${own.lean} than those of ${own.label}, so this answer is with ${used.label}.`
  const mean = (lengths: readonly number[]): number => lengths.reduce((a, b) => a + b, 0) / lengths.length
  const playtests: Session['playtests'] = {
    nearestBot: nearest?.label ?? null,
    findings: [
      ...pace.findings,
      finished.length > 0
        ? `${likest} ${answering}`
        : 'None of these games finished, so they do not show which bots play like these people.',
      ...onWinners(games, used.results),
    ],
    tables: [
      {
        name: 'playtests',
        title: 'Where each real game falls',
        caption: `Each is set against games of ${used.label} with its own options.`,
        subject: '',
        columns: [
          { key: 'length', label: info.unit, unit: 'number' },
          { key: 'rank', label: 'simulated games that are shorter', unit: 'share' },
          { key: 'minutes', label: 'minutes', unit: 'number' },
          { key: 'fitted', label: 'at the fitted pace', unit: 'number' },
        ],
        rows: games.map(({ label, length, seconds, isFinished }, index) => ({
          label,
          values: {
            length: exactly(length),
            ...(isFinished && { rank: used.ranks[finished.indexOf(index)] }),
            ...(seconds !== undefined && { minutes: exactly(seconds / 60) }),
            fitted: pace.minutes[index],
          },
          remark: [texts[index], !isFinished && 'unfinished'].filter(Boolean).join('; ') || undefined,
        })),
      },
      ...pace.tables,
      ...(finished.length === 0
        ? []
        : [
            {
              name: 'likeness',
              title: 'Which bots play like these people',
              caption: `The real games that finished took ${plain(mean(finished.map((index) => games[index].length)))} ${info.unit} on average.`,
              subject: 'bots',
              columns: [
                { key: 'length', label: `mean ${info.unit} with the first game's options`, unit: 'number' as const },
              ],
              rows: tables
                .toSorted((a, b) => b.likelihood - a.likelihood)
                .map(({ label, results, fits, lean }) => ({
                  label,
                  values: { length: results[0].length.mean },
                  remark: fits ? 'fits' : `the real games are ${lean}`,
                })),
            },
          ]),
    ],
  }
  const unlike =
    finished.length > 0 && !used.fits
      ? [`The playtests do not look like games of ${used.label}, so this answer may not hold for these people.`]
      : []
  const known = await sheets.remarks()
  return changed(session, {
    pacer: pace.pacer,
    playtests,
    remarks: {
      notSimulated: [...known.notSimulated, ...remarks.notSimulated],
      warnings: [...known.warnings, ...remarks.warnings, ...pace.warnings, ...unlike],
    },
    study: { ...study, playtests: sheets.typed('playtests', path), bots: used === own ? study.bots : used.bots },
  })
}
