// Trials of a search. It is hundreds of times slower than a learned player, so each gets only as many games as its
// declared cost allows.

import { cfrLearner } from '@townsim/bots/learning/cfr'
import type { Model } from '@townsim/bots/learning/learner'
import type { SavedBot, Weakness } from '@townsim/bots/learning/saved'
import type { BotSpec, Variant } from '../plan/plan.ts'
import { RunError } from '../text/errors.ts'
import { counted } from '../text/words.ts'
import type { Arena, Duel, Lead } from './arena.ts'
import { looksUpTo } from './arena.ts'
import type { SearchVerdict, Session } from './session.ts'
import { bestSimpleStrategy, isAhead } from './simple-trial.ts'
import { botFor } from './strength.ts'

/** For one duel: where it may only find a better player, and where a verdict hangs on it. */
const SMALL_BUDGET = { microseconds: 5e6, games: 400 }
const LARGE_BUDGET = { microseconds: 30e6, games: 3000 }
/** The race for the best simple strategy. */
const RACED_GAMES = 600
/** Fewer games than this could show nothing. */
const FEWEST_GAMES = 12
const FIRST_LOOK = 24
/** It needs no model, so it shares no blind spot with a learner. */
const PLAIN_SEARCH = 'mcts:iterations=30'

/** It makes every call into the rules that a stronger search would. */
export const QUICK_SEARCH = 'mcts:iterations=2'

/** Why a search was not tried, to follow "the search". */
type Untried = 'is too slow to try' | 'cannot play this game' | 'needs a guess() that works'

/** Throws if the rules fail under a search. It finds faults that a learner, which never guesses, would play through. */
export async function rehearseSearch({ variants, bot, call }: Session, variant: Variant): Promise<void> {
  const seated = await variants.reseated([variant], [await bot(QUICK_SEARCH)])
  await call('rehearse', { seed: 'search', rotate: true, variants: seated, games: 2 })
}

/** A hand-written game whose guess() is unfinished is tried as one that has none. */
export async function withGuessChecked(session: Session, table: Variant): Promise<Variant> {
  if (table.traits?.isPlain || table.traits?.isUnsearchable) return table
  try {
    await rehearseSearch(session, table)
    return table
  } catch (error) {
    if (!(error instanceof RunError)) throw error
    return { ...table, traits: { ...table.traits, isUnsearchable: true } }
  }
}

/** Sets a search against an arena's holder, until `isSettled` or the budget is spent. */
async function searchDuel(
  arena: Arena,
  search: BotSpec,
  budget: typeof SMALL_BUDGET,
  isSettled: (lead: Lead) => boolean,
  countsWinsOnly = false,
): Promise<Duel | Untried> {
  const { session, table, seats } = arena
  if (table.traits?.isUnsearchable) return 'needs a guess() that works'
  try {
    const [{ cost }] = await session.variants.reseated([table], [search])
    const each = (cost * Math.max(1, seats.length)) / table.seatLabels.length
    const games = Math.min(budget.games, Math.floor(budget.microseconds / each))
    if (games < FEWEST_GAMES) return 'is too slow to try'
    const looks = looksUpTo(FIRST_LOOK, games)
    const rules = { phase: 'Trying the search', seed: 'search', looks, isSettled, countsWinsOnly }
    return await arena.costing(each).duel(search, rules)
  } catch (error) {
    // Nobody asked for this player, and a game whose own guess() is unfinished still has its answer.
    if (!(error instanceof RunError) || table.traits?.isPlain) throw error
    return 'cannot play this game'
  }
}

function figuresOf({ games, challenger, holder }: Duel, rival: string): string {
  return `in ${counted(games, 'games')} it ${challenger}, where ${rival} ${holder}`
}

/**
 * Whether a search proves stronger than a learned player. To stand in for one that has failed its trial, it must also
 * hold its own against the best simple strategy, which may be perfect.
 */
export async function trySearch(arena: Arena, bot: BotSpec, { model, weakness }: SavedBot): Promise<SearchVerdict> {
  const search = { ...bot, model }
  const learners = arena.tableOf(botFor(model))
  const isSettled = (lead: Lead): boolean => isAhead(lead) || lead.high < lead.large / 2
  const duel = await searchDuel(learners, search, weakness ? LARGE_BUDGET : SMALL_BUDGET, isSettled)
  if (typeof duel === 'string') return { isStronger: false, text: duel }
  const figures = figuresOf(duel, 'the learned player')
  if (!isAhead(duel)) return { isStronger: false, text: `did not prove stronger (${figures})` }
  if (!weakness) return { isStronger: true, text: `proved stronger (${figures})` }
  const simple = await bestSimpleStrategy(learners, RACED_GAMES)
  const holdsItsOwn = ({ low, large }: Lead): boolean => low > -large / 2
  const second = await searchDuel(
    arena.tableOf(simple),
    search,
    LARGE_BUDGET,
    (lead) => holdsItsOwn(lead) || lead.high < 0,
  )
  return typeof second !== 'string' && holdsItsOwn(second)
    ? { isStronger: true, text: `proved stronger (${figures}), and holds its own against simple strategies` }
    : { isStronger: false, text: `is not shown to match ${simple.label}` }
}

/**
 * Whether a learner that is level with random play is so because the game is one of luck, and not because it has
 * failed to learn. A search must be shown to gain little too. Where none can play, only a table is taken at its word,
 * since it has an entry for every choice.
 */
export async function choicesDoNotMatter(amongRandom: Arena, { method }: Model): Promise<boolean> {
  const search = await amongRandom.session.bot(PLAIN_SEARCH)
  const gainsLittle = (lead: Lead): boolean => !isAhead(lead) && lead.high <= lead.large
  const duel = await searchDuel(amongRandom, search, LARGE_BUDGET, (lead) => isAhead(lead) || gainsLittle(lead), true)
  return typeof duel === 'string' ? method === cfrLearner.method : gainsLittle(duel) && !duel.isHopeless
}

/** The weakness of an arena's holder, if a small search does much better in its place. */
export async function lossToSmallSearch(arena: Arena): Promise<Weakness | undefined> {
  const isFarAhead = (lead: Lead): boolean => isAhead(lead) && lead.value >= lead.large
  const search = await arena.session.bot(PLAIN_SEARCH)
  const duel = await searchDuel(arena, search, SMALL_BUDGET, (lead) => isFarAhead(lead) || lead.high < lead.large)
  if (typeof duel === 'string' || !isFarAhead(duel)) return undefined
  const reason = 'is little better than random, and loses to a small search'
  return { reason, text: `${reason}: the search ${duel.challenger}, where the learner ${duel.holder}` }
}
