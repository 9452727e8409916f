import { gamesFor } from '../plan/budget.ts'
import type { BotSpec, Variant } from '../plan/plan.ts'
import { defaultBot } from '../plan/plan.ts'
import { likenessOf } from '../result/likeness.ts'
import { gamesTable, type Likened, likenessTable, onLikeness, onWinners } from '../result/playtests.ts'
import { Runner } from '../run/runner.ts'
import type { Session } from '../run/session.ts'
import { changed } from '../run/session.ts'
import { choiceText } from '../study/choices.ts'
import type { Playtest } from '../study/playtest-sheet.ts'
import { readPlaytests } from '../study/playtest-sheet.ts'
import { InputError } from '../text/errors.ts'
import { fittedPace } from './fitted-pace.ts'
import type { Question } from './question.ts'

const MOST_GAMES = 2000
const SEARCHED_GAMES = 200
const MOST_SETTINGS = 40

/** The study's own players first, and then weaker ones and other styles. */
async function panelFor({ info, bot }: Session, base: Variant, own: readonly BotSpec[]): Promise<BotSpec[][]> {
  const first = defaultBot(info)
  const search = base.traits?.isUnsearchable ? 'random' : 'mcts:iterations=30'
  const [given] = own.filter(({ name, label }) => name !== 'random' && !label.includes('blunder'))
  const usual = first === 'random' ? (given?.label ?? search) : first
  const slips = usual === 'random' ? [] : [0.1, 0.25, 0.5].map((chance) => `${usual}:blunder=${chance}`)
  const names = [...new Set([first, usual, ...(info.strengths ?? []), ...slips, ...(info.styles ?? []), 'random'])]
  const others = names.filter((name) => name !== own.map(({ label }) => label).join())
  return [[...own], ...(await Promise.all(others.map(async (name) => [await bot(name)])))]
}

/** The variant that each real game was played under. Games with the same options share one. */
async function settingsOf(
  session: Session,
  path: string,
  games: readonly Playtest[],
  places: readonly string[],
): Promise<Variant[]> {
  const { info } = session
  const texts = games.map(({ choices }) => choiceText(choices))
  const distinct = [...new Set(texts)]
  if (distinct.length > MOST_SETTINGS)
    throw new InputError(
      `${path}: its games have ${distinct.length} different settings; the limit is ${MOST_SETTINGS}.`,
    )
  const sketches = distinct.map((text) => ({ choices: games[texts.indexOf(text)].choices }))
  const usual = [await session.bot(defaultBot(info))]
  const settled = await session.variants.possible(sketches.map((sketch) => ({ ...sketch, bots: usual })))
  const variants = settled.map((each, index) => {
    if (typeof each === 'string') throw new InputError(`${places[texts.indexOf(distinct[index])]}: ${each}.`)
    return each
  })
  if (variants[0].pace?.exact)
    throw new InputError(`--playtests: the rules of ${info.title} fix its clock, so there is no pace to fit.`)
  const settings = texts.map((text) => variants[distinct.indexOf(text)])
  const stray = games.findIndex(({ winner = 1 }, index) => winner < 1 || winner > settings[index].seatLabels.length)
  if (stray >= 0)
    throw new InputError(
      `${places[stray]}: the winner is seat ${games[stray].winner}, and there is no such seat. They count from 1.`,
    )
  return settings
}

async function liken(
  session: Session,
  runner: Runner,
  bots: BotSpec[],
  games: readonly Playtest[],
  settings: readonly Variant[],
): Promise<Likened> {
  const { confidence } = session.study
  const variants = [...new Set(settings)]
  const seated = await session.variants.reseated(variants, bots)
  const most = bots.some((bot) => bot.settings.iterations)
    ? SEARCHED_GAMES
    : Math.min(MOST_GAMES, (2 * MOST_GAMES) / seated.length)
  const stage = await runner.run({ variants: seated, games: gamesFor({ confidence }, seated, most), isAside: true })
  const results = settings.map((setting) => stage.results[variants.indexOf(setting)])
  const finished = games.flatMap(({ isFinished, length }, index) =>
    isFinished ? { length, result: results[index] } : [],
  )
  return { bots, label: bots.map(({ label }) => label).join(), results, ...likenessOf(finished, confidence) }
}

/** The session at the pace of some real games and, unless the study names its bots, with bots that play like those people. */
export async function withPlaytests(session: Session, path: string, question: Question): Promise<Session> {
  const { info, reader, sheets, study, settings } = session
  const { games, places, ...remarks } = await readPlaytests(sheets.open('playtests', path), info, reader)
  const aside = changed(session, {
    study: { ...study, target: undefined, precision: undefined },
    settings: { workers: settings.workers, signal: settings.signal, onNotice: settings.onNotice },
  })
  const variants = await settingsOf(aside, path, games, places)
  const pace = await fittedPace(session, games, variants)

  const runner = new Runner(aside, { name: question.name })
  const seats = question.name === 'tournament' ? 1 : Math.min(...variants.map(({ seatLabels }) => seatLabels.length))
  const tables: Likened[] = []
  for (const bots of await panelFor(session, variants[0], study.bots.slice(0, seats)))
    tables.push(await liken(aside, runner, bots, games, variants))
  const finished = games.filter(({ isFinished }) => isFinished)
  const [own] = tables
  const fitting =
    finished.length > 0 ? tables.filter(({ fits }) => fits).sort((a, b) => b.likelihood - a.likelihood) : []
  const [nearest] = fitting
  const used = nearest && !own.fits && !study.namesBots ? nearest : own
  const playtests: Session['playtests'] = {
    nearestBot: nearest?.label ?? null,
    findings: [
      ...pace.findings,
      onLikeness(own, used, fitting, finished.length, info.unit),
      ...onWinners(games, used.results),
    ],
    tables: [
      gamesTable(games, used, pace.minutes, info.unit),
      ...pace.tables,
      ...(finished.length > 0 ? [likenessTable(finished, tables, info.unit)] : []),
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
