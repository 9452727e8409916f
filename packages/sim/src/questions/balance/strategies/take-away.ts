// A table that has learned a trick leaves a best response nothing to gain. So each habit in which trained players differ
// from the game's own bot, or from random play, is taken from one seat. One that it cannot do without is a broken strategy.

import { sum } from 'simple-statistics'
import { benchmarkBot, hasOwnBot } from '../../../plan/plan.ts'
import { habitsIn } from '../../../play/deviation-counting.ts'
import { SKILL } from '../../../play/deviation-policies.ts'
import { type Measured, screen } from '../experiments.ts'
import { extremesOf, inFairShares } from '../seats/sides.ts'
import { deviated, gamesWithin, replayOf, seriesOf, type Table } from '../table.ts'

const MOST_HABITS = 12
/** Players who favour more kinds of move than this have no single trick. */
const MOST_UNNAMED = 6
const WATCHING = { games: 400, budget: 1e6 }

export interface TakenAway {
  /** Where the seats are uneven, its bar is for the one that is ahead. */
  readonly table: Table
  readonly rival: string
  /** The most missed first. */
  readonly habits: readonly (Measured & { readonly habit: string })[]
}

/** Only a learner that was written for the game can name its habits. */
export function hasNamedHabits({ inquiry: { session }, variant }: Table): boolean {
  return Boolean(session.info.hasLearner && hasOwnBot(session.info) && variant.bots[0].model)
}

/** A trick of one seat would be lost among the rest, so the seat that is far ahead is the one tested. */
function focused(table: Table): Table {
  const { result, seats, bar } = table
  const ahead = extremesOf(result).find(({ lead }) => lead > result.fairness.margin)
  if (!ahead || seats.length > 0 || result.teams || result.fairness.answer !== 'uneven') return table
  return { ...table, seats: [ahead.place], bar: bar * (1 + inFairShares(result, ahead.lead)) }
}

/** Habits that go by the names of moves make up all good play, so such a one is a trick only if nothing else matters. */
function isOneTrick({ table: { bar }, habits: [first, ...others] }: TakenAway): boolean {
  return first?.least > bar && sum(others.map(({ effect }) => Math.max(0, effect.value ?? 0))) < bar / 2
}

/** It gives nothing for players who were not trained, nor where habits with no names show no trick. */
export async function takeAwayHabits(trained: Table): Promise<TakenAway | undefined> {
  if (!trained.variant.bots[0].model) return undefined
  const isNamed = hasNamedHabits(trained)
  const table = focused(trained)
  const { inquiry, variant } = table
  const rival = await inquiry.session.bot(benchmarkBot(inquiry.session.info))
  const { tallies } = await inquiry.runner.run({
    phase: 'Watching the habits of trained players',
    variants: [deviated(table, { rule: 'bot', bot: rival, only: SKILL })],
    games: Math.min(WATCHING.games, gamesWithin(inquiry, variant, WATCHING.games, WATCHING.budget)),
    series: seriesOf(table, 'habits'),
    isAside: true,
  })
  const all = habitsIn(tallies[0])
  if (!isNamed && all.length > MOST_UNNAMED) return undefined
  const seen = all.sort((a, b) => b.games - a.games).slice(0, MOST_HABITS)
  const experiments = seen.map(({ habit }) => ({ deviation: { rule: 'bot' as const, bot: rival, only: habit } }))
  const measured = await screen(table, experiments, 'Taking away each habit')
  const habits = seen.map(({ habit, example }, index) => ({
    ...measured[index],
    habit,
    replay: replayOf(table, example, seriesOf(table, 'habits')),
  }))
  const found = {
    table,
    rival: rival.label,
    habits: habits.sort((a, b) => (b.worth.value ?? 0) - (a.worth.value ?? 0)),
  }
  return isNamed || isOneTrick(found) ? found : undefined
}
