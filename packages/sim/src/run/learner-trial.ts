// The trial that ends a training. Every learner must beat the game's own bot, or random play. A general learner knows
// nothing of the game, so it must also hold its own against the game's simple strategies, and have stopped improving.

import type { Model } from '@townsim/bots/learning/learner'
import type { Strength, Weakness } from '@townsim/bots/learning/saved'
import { botLabels } from '../plan/plan.ts'
import { counted, listed } from '../text/words.ts'
import type { Arena, Lead } from './arena.ts'
import { looksUpTo } from './arena.ts'
import { choicesDoNotMatter, lossToSmallSearch } from './search-trial.ts'
import { winningSimpleStrategy } from './simple-trial.ts'
import { botFor } from './strength.ts'

/** The trial against a table's bots: a kit's learner's first look, the most games, and the most microseconds. */
const FIRST_LOOK = 500
const MOST_GAMES = 20_000
const BUDGET = 8e6
/** A general learner's trial plays about this share of the games of a default training, within these limits. */
const SHARE = 0.15
const FEWEST_IN_ALL = 1000
const MOST_IN_ALL = 12_000
const EARLY_LOOK = 100

/** A trained player, as its trial needs it. */
export interface Candidate {
  readonly model: Model
  /** The same player, late in its training. Only a general learner has it. */
  readonly earlier?: Model
  /** The games that it was trained on, and those of a default training. */
  readonly games: number
  readonly usualGames: number
  readonly isSelfPlay: boolean
  /** Whether it is to be set against the bots of its table. */
  readonly isMeasured: boolean
}

export interface TrialResult {
  readonly strength?: Strength
  readonly weakness: Weakness | null
  /** Whether more training might cure the weakness. */
  readonly mayImprove: boolean
}

/** The games that a general learner's whole trial may play. */
function trialGames(usualGames: number, cost: number): number {
  return Math.min(MOST_IN_ALL, Math.max(SHARE * usualGames, Math.min(FEWEST_IN_ALL, BUDGET / cost)))
}

async function measureStrength(
  arena: Arena,
  model: Model,
  looks: readonly number[],
): Promise<{ strength: Strength; lead: Lead }> {
  const isSettled = ({ low, high }: Lead): boolean => low > 0 || high < 0
  const rules = { phase: 'Trying the trained player', seed: 'strength', looks, isSettled, countsWinsOnly: true }
  const duel = await arena.duel(botFor(model), rules)
  const answer = !isSettled(duel) ? 'level' : duel.value > 0 ? 'stronger' : 'weaker'
  const rivals = listed(botLabels(arena.table))
  const verdict = { stronger: 'beats', level: 'is not shown to beat', weaker: 'is weaker than' }[answer]
  const where = arena.isWholeTable ? '' : `at a table of ${rivals} `
  const text = `${verdict} ${rivals}: ${where}it ${duel.challenger}, where ${rivals} ${duel.holder}`
  return { strength: { answer, text }, lead: duel }
}

async function lossToSimpleStrategy(arena: Arena, budget: number): Promise<Weakness | undefined> {
  const winner = await winningSimpleStrategy(arena, (2 * budget) / 3)
  if (!winner) return undefined
  const { challenger, holder } = winner.duel
  const reason = `loses to ${winner.bot.label}`
  return { reason, text: `${reason}: that player ${challenger}, where the learner ${holder}` }
}

/** A player gains a little merely from its learning rate having fallen, so only a large gain counts. */
async function improvement(arena: Arena, earlier: Model, games: number, budget: number): Promise<Weakness | undefined> {
  const isBehind = ({ value, high, large }: Lead): boolean => value <= -large && high < -large / 2
  const duel = await arena.duel(botFor(earlier), {
    phase: 'Seeing if it still improves',
    seed: 'earlier',
    looks: looksUpTo(EARLY_LOOK, budget / 5),
    isSettled: (lead) => isBehind(lead) || lead.low > -lead.large,
  })
  const reason = `was still improving after ${counted(games, 'games')} of training`
  const text = `${reason}: its earlier self ${duel.challenger}, where the learner ${duel.holder}`
  return isBehind(duel) ? { reason, text } : undefined
}

/** `arena` is the table that it was trained or is measured against. */
export async function tryLearner(arena: Arena, candidate: Candidate): Promise<TrialResult> {
  const { model, earlier, games, usualGames, isSelfPlay, isMeasured } = candidate
  const { table } = arena
  const budget = trialGames(usualGames, isSelfPlay ? 0 : table.cost)
  const most = Math.min(MOST_GAMES, 200 * Math.ceil(BUDGET / table.cost / 400))
  const looks = earlier ? looksUpTo(EARLY_LOOK, Math.min(most, budget / 2)) : looksUpTo(FIRST_LOOK, most)
  const { strength, lead } = isMeasured ? await measureStrength(arena, model, looks) : {}
  const own = isSelfPlay ? arena.tableOf(botFor(model)) : arena.heldBy(botFor(model))
  const rivals = listed(botLabels(table))

  const loss = earlier && (await lossToSimpleStrategy(own, budget))
  if (loss) return { strength, weakness: loss, mayImprove: true }
  if (strength?.answer === 'weaker')
    return { strength, weakness: { reason: `is weaker than ${rivals}`, text: strength.text }, mayImprove: true }
  if (strength?.answer === 'level' && rivals === 'random' && !(earlier && (await choicesDoNotMatter(arena, model))))
    return { strength, weakness: { reason: 'is not shown to beat random', text: strength.text }, mayImprove: false }
  if (!earlier) return { strength, weakness: null, mayImprove: false }
  // A player that has hardly begun to learn improves too slowly for that to show.
  const isNearRandom = rivals === 'random' && strength?.answer === 'stronger' && lead && lead.value < lead.large
  const weakness =
    (await improvement(own, earlier, games, budget)) ??
    (isNearRandom ? await lossToSmallSearch(own) : undefined) ??
    null
  return { strength, weakness, mayImprove: weakness !== null }
}
