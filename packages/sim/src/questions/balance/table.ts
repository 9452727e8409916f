import type { BotSpec, Deviation, Variant } from '../../plan/plan.ts'
import { modulesIn } from '../../plan/plan.ts'
import type { Tally } from '../../plan/tally.ts'
import { replayWords } from '../../play/blame.ts'
import type { CardSet } from '../../play/cards/list.ts'
import { PayoffMeasure } from '../../result/payoff-measure.ts'
import { looksUpTo } from '../../run/arena.ts'
import { seedOf } from '../../run/runner.ts'
import type { VariantResult } from '../../schema/result.ts'
import { shellWord } from '../../text/words.ts'
import type { HostInquiry } from '../general.ts'

/** No verdict on balance rests on fewer. */
export const FEWEST_GAMES = 100
/** A table is watched until its seats are judged, within these games and declared microseconds. */
const WATCH = { first: 2000, most: 16_000, budget: 30e6 }
/** Where all win or lose together, a change of under this many points of their wins is never a fault. */
const LEAST_BAR = 0.05

export interface PlayerKind {
  /** As in "with trained players". */
  readonly name: string
  readonly bots: readonly BotSpec[]
}

/** A game that tables are seated at. */
export interface SeatedGame {
  readonly inquiry: HostInquiry
  /** The game, with the study's own bots. */
  readonly base: Variant
  readonly cards: CardSet | undefined
  /** Names games that no other panel plays. The designer's own game is played on the study's. */
  readonly series: string | undefined
}

/** One kind of player in every seat, and what was seen of its games. */
export interface Table {
  readonly inquiry: HostInquiry
  readonly name: string
  /** With its players trained. */
  readonly variant: Variant
  readonly trainingGames?: number
  readonly series: string | undefined
  readonly result: VariantResult
  readonly tally: Tally
  /** Who is experimented on: a co-operative table as a whole, and otherwise one seat after another. */
  readonly seats: readonly number[]
  readonly payoffs: PayoffMeasure
  /** A quarter of a fair share. A gain that is shown to be over it is a fault, and one of twice that must not be missed. */
  readonly bar: number
}

/** `--games`; or so many, as far as a budget in microseconds allows. */
export function gamesWithin({ session }: HostInquiry, { cost }: Variant, most: number, budget: number): number {
  return session.study.games ?? Math.min(most, FEWEST_GAMES * Math.ceil(budget / cost / FEWEST_GAMES))
}

/** Plays a variant for as many games as it takes to judge its seats. */
export function playForSeats(
  inquiry: HostInquiry,
  variant: Variant,
  phase: string,
  series?: string,
  most = WATCH.most,
) {
  const games = Math.min(series ? most : Infinity, gamesWithin(inquiry, variant, most, WATCH.budget))
  const until = {
    looks: looksUpTo(WATCH.first, games),
    isSettled: ([{ fairness, unplayed, weakPlayers }]: readonly VariantResult[]) =>
      fairness.answer !== 'undecided' || Boolean(unplayed ?? weakPlayers),
  }
  return inquiry.runner.run({ variants: [variant], games, until, series, phase, watch: true, isAside: true })
}

export async function watchTable(game: SeatedGame, { name, bots }: PlayerKind, most?: number): Promise<Table> {
  const { inquiry, base, cards, series } = game
  const { session, runner } = inquiry
  const trainer = await runner.trainerFor(base)
  const [prepared] = await trainer.prepare(await session.variants.reseated([base], bots), new Set())
  const variant = { ...prepared, takings: cards?.takings }
  const [{ training }] = variant.bots
  const [trained] =
    training && !training.replies ? await trainer.trainAll([await trainer.selfPlay(variant, training)]) : []
  const watched = { ...variant, deviation: { seats: [], sharesDraws: true } }
  const { results, tallies } = await playForSeats(inquiry, watched, `Watching ${name}`, series, most)
  const [[result], [tally]] = [results, tallies]
  const { teams, tableWins, goal, seats } = result
  const payoffs = new PayoffMeasure(variant, session.info.unit, session.study.confidence)
  const bar =
    tableWins && !goal
      ? Math.max(LEAST_BAR, (tableWins.value ?? 0) / 4)
      : payoffs.bar(tally, 1, teams?.length ?? seats.length)
  const tested = teams && tableWins ? [...seats.keys()] : []
  const trainingGames = trained?.training.games
  return { inquiry, name, variant, trainingGames, series, result, tally, seats: tested, payoffs, bar }
}

/** The table with its tested seats playing otherwise; or, with no change, as their baseline. */
export function deviated({ variant, seats }: Table, change: Partial<Deviation> = {}): Variant {
  return { ...variant, deviation: { seats, sharesDraws: true, ...change } }
}

export function seriesOf({ series }: Pick<Table, 'series'>, part: string): string {
  return series ? `${series}/${part}` : part
}

/** The command that replays a table's game, by its number or a word for `--find`. Code that was handed in as a value has none. */
export function replayOf(
  { inquiry, variant, series }: Table,
  game: number | string | undefined,
  of = series,
): string | undefined {
  const { game: source, study } = inquiry.session
  if (!game || modulesIn(source, [variant]).some(({ typed }) => typed === undefined)) return undefined
  const setting = { game: source, seed: seedOf(study.seed, of), rotate: study.rotate }
  return replayWords(setting, variant, game).map(shellWord).join(' ')
}
