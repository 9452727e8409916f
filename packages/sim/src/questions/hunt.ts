import { MOST_TRAINING } from '@townsim/bots/bot'
import type { SavedBot } from '@townsim/bots/learning/saved'
import { gamesFor } from '../plan/budget.ts'
import type { Deviation, Variant } from '../plan/plan.ts'
import { Yardstick } from '../result/deviation.ts'
import type { Runner } from '../run/runner.ts'
import type { Session } from '../run/session.ts'
import { botFor } from '../run/strength.ts'
import type { Order } from '../run/trainer.ts'
import type { VariantResult } from '../schema/result.ts'
import { parseCount } from '../text/values.ts'

/** With more candidates than this, each is first tried on a part of the training and a few games. */
const FINALISTS = 4
const SCREENING = 1 / 8
const SCREENING_GAMES = 400
const FINAL_GAMES = 2000

/** A strategy for some seats, which count from 0. */
export interface Strategy {
  readonly seats: readonly number[]
  readonly saved: SavedBot
}

export function deviating(table: Variant, label: string, deviation: Deviation): Variant {
  // The table's bot is asked at each of a deviant's decisions too.
  return { ...table, label, deviation, cost: 2 * table.cost }
}

/** `--training`, or 0 to leave it to the game. */
export function trainingGames(typed: string | undefined): number {
  return typed === undefined ? 0 : parseCount('--training', typed, 1, MOST_TRAINING)
}

/** The order for a best response. It depends on nothing that `replay` cannot be told. */
export function replyOrder({ study }: Session, table: Variant, seats: readonly number[], games: number): Order {
  return { table, pact: seats, isSelfPlay: false, isMeasured: false, seed: study.seed, games }
}

/** What some seats get at the table as it stands, in the unit of a deviation's payoff. */
function payoffBefore({ seats: all, teams, goal, length }: VariantResult, seats: readonly number[]): number {
  if (goal === 'shortest') return -(length.mean.value ?? 0)
  const own = all.filter((_, seat) => seats.length === 0 || seats.includes(seat))
  const sum = own.reduce((total, { winShare, score }) => total + ((goal === 'score' ? score : winShare)?.value ?? 0), 0)
  return goal === 'score' || teams || seats.length === 0 ? sum / own.length : sum
}

/** Trains a best response for each seat and pact that might gain, and keeps the one that gains most for each member. */
export async function hunt(
  session: Session,
  runner: Runner,
  table: Variant,
  before: VariantResult,
  training: number,
): Promise<{ best: Strategy; tried: number[][] }> {
  const trainer = await runner.trainerFor(table)
  const yardstick = new Yardstick(table, session.info.unit, session.study.confidence)
  const ranked = async (
    candidates: readonly (readonly number[])[],
    games: number,
    part?: number,
  ): Promise<Strategy[]> => {
    const orders = candidates.map((seats) => ({
      ...replyOrder(session, table, seats, training),
      part,
    }))
    const strategies = (await trainer.trainAll(orders)).map((saved, index) => ({ saved, seats: candidates[index] }))
    if (strategies.length === 1) return strategies
    const variants = strategies.map(({ seats, saved }) =>
      deviating(table, `seats ${seats}`, { seats, bot: botFor(saved.model) }),
    )
    const { tallies } = await runner.run({
      variants,
      games: Math.min(games, gamesFor(session.study, variants)),
      isAside: true,
    })
    const gains = strategies.map(({ seats }, index) => {
      const members = before.goal || before.teams ? 1 : Math.max(1, seats.length)
      return ((yardstick.payoff(tallies[index]).value ?? 0) - payoffBefore(before, seats)) / members
    })
    return [...strategies.keys()].sort((a, b) => gains[b] - gains[a] || a - b).map((index) => strategies[index])
  }
  const tried = await session.call('listDeviators', { options: table.options })
  const finalists =
    tried.length <= FINALISTS
      ? tried
      : (await ranked(tried, SCREENING_GAMES, SCREENING)).slice(0, FINALISTS).map(({ seats }) => seats)
  const [best] = await ranked(finalists, FINAL_GAMES)
  return { best, tried }
}
