import { median } from 'simple-statistics'
import { gamesFor } from '../../plan/budget.ts'
import type { BotSpec, Variant } from '../../plan/plan.ts'
import { benchmarkBot } from '../../plan/plan.ts'
import { Runner } from '../../run/runner.ts'
import type { Session } from '../../run/session.ts'
import { changed } from '../../run/session.ts'
import type { VariantResult } from '../../schema/result.ts'
import { plain } from '../../statistics/digits.ts'
import { choiceText } from '../../study/choices.ts'
import { InputError } from '../../text/errors.ts'
import { counted, someOf } from '../../text/words.ts'
import type { HostQuestion } from '../general.ts'
import { pickedOn } from '../picked-on.ts'
import { fittedPace, termsToFit } from './fitted-pace.ts'
import type { LoggedGame } from './group-fit.ts'
import { answering, likenessOf } from './likeness.ts'
import type { Playtest } from './sheet.ts'
import { readPlaytests } from './sheet.ts'
import { slipsAmong, timeOffset } from './slips.ts'
import { type BotLikeness, gamesTable, likenessTable, onLikeness, onWinners } from './tables.ts'

const MOST_GAMES = 2000
const SEARCHED_GAMES = 200
const MOST_SETTINGS = 40
/** Times this many times off the assumed pace are more likely in another unit. */
const OTHER_UNIT = 10

/** The study's own players first, and then weaker ones and other styles. */
async function panelFor({ info, defaultPlayer, bot }: Session, own: readonly BotSpec[]): Promise<BotSpec[][]> {
  const first = defaultPlayer?.bot.label ?? benchmarkBot(info)
  const [given] = own.filter(({ name, settings }) => name !== 'random' && !settings.blunder)
  const usual = first === 'random' ? (given?.label ?? 'learned') : first
  const slips = usual === 'random' ? [] : [0.1, 0.25, 0.5].map((chance) => `${usual}:blunder=${chance}`)
  const names = [...new Set([first, usual, ...(info.strengths ?? []), ...slips, ...(info.styles ?? []), 'random'])]
  const others = names.filter((name) => name !== own.map(({ label }) => label).join())
  return [[...own], ...(await Promise.all(others.map(async (name) => [await bot(name)])))]
}

/** The variant that each real game was played under. Games with the same options share one. */
async function settingsOf(session: Session, path: string, games: readonly Playtest[]): Promise<Variant[]> {
  const { info } = session
  const texts = games.map(({ choices }) => choiceText(choices))
  const distinct = [...new Set(texts)]
  if (distinct.length > MOST_SETTINGS)
    throw new InputError(
      `${path}: its games have ${distinct.length} different settings; the limit is ${MOST_SETTINGS}.`,
    )
  const specs = distinct.map((text) => ({ choices: games[texts.indexOf(text)].choices }))
  const usual = [await session.bot(benchmarkBot(info))]
  const settled = await session.variants.possible(specs.map((spec) => ({ ...spec, bots: usual })))
  const variants = settled.map((each, index) => {
    if (typeof each === 'string') throw new InputError(`${games[texts.indexOf(distinct[index])].place}: ${each}.`)
    return each
  })
  if (variants[0].pace?.exact)
    throw new InputError(`--playtests: the rules of ${info.title} fix its clock, so there is no pace to fit.`)
  const settings = texts.map((text) => variants[distinct.indexOf(text)])
  const stray = games.findIndex(({ winner = 1 }, index) => winner < 1 || winner > settings[index].seatLabels.length)
  if (stray >= 0)
    throw new InputError(
      `${games[stray].place}: the winner is seat ${games[stray].winner}, and there is no such seat. They count from 1.`,
    )
  return settings
}

/** By real game, these bots' result with its options. */
async function playedBy(
  session: Session,
  runner: Runner,
  bots: readonly BotSpec[],
  settings: readonly Variant[],
): Promise<VariantResult[]> {
  const { confidence } = session.study
  const variants = [...new Set(settings)]
  const seated = await session.variants.reseated(variants, bots)
  const most = bots.some((bot) => bot.settings.iterations)
    ? SEARCHED_GAMES
    : Math.min(MOST_GAMES, (2 * MOST_GAMES) / seated.length)
  const stage = await runner.run({
    phase: 'Matching the playtests',
    variants: seated,
    games: gamesFor({ confidence }, seated, most),
    isAside: true,
  })
  return settings.map((setting) => stage.results[variants.indexOf(setting)])
}

/** By game, whether it is a slip. Refuses times that cannot be believed as a whole. */
function checkTimes(path: string, games: readonly (Playtest & LoggedGame)[], isUnitInDoubt: boolean): boolean[] {
  const slips = slipsAmong(games)
  const odd = games.filter((_, index) => slips[index]).map(({ label }) => label)
  if (3 * odd.length > games.filter(({ seconds, length }) => seconds ?? length).length)
    throw new InputError(
      `${path}: its games are too far apart to tell which are slips; see ${someOf(odd)}. Check them, and give every time in one unit.`,
    )
  const offsets = games.flatMap((game, index) => (slips[index] ? [] : (timeOffset(game)?.log ?? [])))
  if (offsets.length === 0)
    throw new InputError(
      `${path}: none of its times can be used. Time another game, and give its ${games[0].result.length.unit} too.`,
    )
  if (isUnitInDoubt && Math.abs(median(offsets)) > Math.log(OTHER_UNIT)) {
    const minutes = plain(median(games.flatMap(({ seconds }) => seconds ?? [])) / 60)
    throw new InputError(
      `${path}: as it is read, a game takes ${minutes} min, which is far from this game's assumed pace. Name the unit in the heading: minutes, hours, seconds, h:mm or mm:ss.`,
    )
  }
  return slips
}

/** The session at the pace of some real games and, unless the study names its bots, with bots that play like those people. */
export async function withPlaytests(opened: Session, path: string, question: HostQuestion): Promise<Session> {
  const { info, reader, sheets, settings } = opened
  const isPlayersSet = opened.study.fixed.some(({ key }) => key === 'players')
  const sheet = await readPlaytests(sheets.open('playtests', path), info, reader, isPlayersSet)
  const aside = changed(opened, {
    study: { ...opened.study, target: undefined, precision: undefined },
    settings: { workers: settings.workers, signal: settings.signal, onNotice: settings.onNotice },
  })
  const variants = await settingsOf(aside, path, sheet.games)
  const terms = await termsToFit(opened, variants)

  const runner = new Runner(aside, question)
  const picked = await runner.seatDefaultPlayer(() => pickedOn(opened, question))
  const study = { ...opened.study, bots: picked.study.bots }
  const session = changed(opened, { study, defaultPlayer: picked.defaultPlayer })
  const seats = question.name === 'tournament' ? 1 : Math.min(...variants.map(({ seatLabels }) => seatLabels.length))
  const panel = await panelFor(session, study.bots.slice(0, seats))
  const beside = (games: readonly Playtest[], results: readonly VariantResult[]) =>
    games.map((game, index) => ({ ...game, terms: terms[index], result: results[index] }))
  const played = [await playedBy(aside, runner, panel[0], variants)]
  const slips = checkTimes(path, beside(sheet.games, played[0]), !sheet.namesUnit && variants[0].pace !== undefined)
  const games = sheet.games.map((game, index) =>
    slips[index] ? { ...game, length: undefined, seconds: undefined } : game,
  )
  const finished = games.flatMap(({ isFinished, length }) => (isFinished && length) || [])
  for (const bots of finished.length > 0 ? panel.slice(1) : [])
    played.push(await playedBy(aside, runner, bots, variants))
  const tables = played.map(
    (results, index): BotLikeness => ({
      bots: panel[index],
      label: panel[index].map(({ label }) => label).join(),
      results,
      ...likenessOf(beside(games, results), study.confidence),
    }),
  )
  const [own] = tables
  const { fitting, used } = answering(tables, !study.namesBots)
  const bots = used === own ? study.bots : used.bots
  const pace = fittedPace(session, beside(games, used.results), variants, bots)
  const playtests: Session['playtests'] = {
    nearestBot: fitting[0]?.label ?? null,
    findings: [
      ...pace.findings,
      onLikeness(own, used, fitting, finished.length, info.unit),
      ...onWinners(games, used.results),
    ],
    tables: [
      gamesTable(sheet.games, slips, used, pace.minutes, info.unit),
      ...pace.tables,
      ...(finished.length > 0 ? [likenessTable(finished, tables, info.unit)] : []),
    ],
  }
  const leftOut = sheet.games.flatMap(({ place, label, length, seconds }, index) => {
    const figures = [length && counted(length, info.unit), seconds && `${plain(seconds / 60)} min`].filter(Boolean)
    return slips[index]
      ? `${place}: ${label} is left out, since ${figures.join(' in ')} is too far from the other games. Correct it if it is a slip.`
      : []
  })
  const unlike =
    finished.length > 0 && !used.fits
      ? [
          `The playtests do not look like games of ${used.label}, so only this answer's length is fitted to these people.`,
        ]
      : []
  const known = await sheets.remarks()
  return changed(session, {
    pacer: pace.pacer,
    playtests,
    remarks: {
      notSimulated: [...known.notSimulated, ...sheet.notSimulated],
      warnings: [...known.warnings, ...sheet.warnings, ...leftOut, ...unlike],
    },
    study: { ...study, playtests: sheets.typed('playtests', path), bots },
  })
}
