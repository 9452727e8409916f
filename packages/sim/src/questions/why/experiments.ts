import { gamesFor } from '../../plan/budget.ts'
import type { BotSpec, Deviation, DeviationRule, Variant } from '../../plan/plan.ts'
import { botLabels, SEARCH } from '../../plan/plan.ts'
import type { PayoffMeasure } from '../../result/payoff-measure.ts'
import type { Runner } from '../../run/runner.ts'
import type { Session } from '../../run/session.ts'
import { beyondChance } from '../../statistics/claims.ts'
import { rounded } from '../../statistics/digits.ts'
import { RunError } from '../../text/errors.ts'
import type { Ablation, Experiments } from './evidence.ts'
import type { Survey } from './survey.ts'

/**
 * Measures what each decision, kind of move and card is worth, by ablation: one seat plays it at random or goes without
 * it, on the same seeds as a baseline.
 */

/** Microseconds for a stage; and for the handicaps, where that would leave them too few games to show anything. */
const BUDGET = 8e6
const SLOW_BUDGET = 30e6
const WANTED_GAMES = 400
const MOST_GAMES = 5000
/** Where a kit has trials of its own, those are the answer, and the handicaps need only rank the decisions. */
const BESIDE_A_KIT = 2000
/** Microseconds for a move of a plain game, whose own bots declare no effort. */
const PLAIN_MOVE = 3
const FEWEST_GAMES = 100
/** So many of the commonest decisions, kinds of move and cards are tried. */
const MOST = { decisions: 12, kind: 12, card: 24 }
/** A handicap lapses once a seat has made this many times its usual decisions. */
const PATIENCE = 10
const HARDER = 4
const SEARCH_ITERATIONS = 100

/** What is experimented on. With no `seats`, it is one seat, which moves on from game to game. */
interface Testbed {
  readonly table: Variant
  readonly seats: readonly number[]
  readonly survey: Survey
  readonly payoffs: PayoffMeasure
}

export function handicapLimit(choicesInAGame: number, players: number): number {
  return Math.round(50 + (PATIENCE * choicesInAGame) / players)
}

function trialOf({ table, seats, survey }: Testbed, label: string, change: Partial<Deviation> = {}): Variant {
  const cost = Math.max(table.cost, table.traits?.isPlain ? PLAIN_MOVE * survey.perGame('moves') : 0)
  return { ...table, label, cost, deviation: { seats, sharesDraws: true, ...change } }
}

function affordable({ study }: Session, variants: readonly Variant[], isBesideKit: boolean): number {
  const cost = variants.reduce((sum, variant) => sum + variant.cost, 0)
  const most = isBesideKit
    ? Math.min(BESIDE_A_KIT, BUDGET / cost)
    : Math.min(MOST_GAMES, Math.max(BUDGET / cost, Math.min(WANTED_GAMES, SLOW_BUDGET / cost)))
  return study.games ?? gamesFor({ confidence: study.confidence }, variants, most)
}

function handicapsFor(survey: Survey): { rule: DeviationRule; name: string }[] {
  const decisions = survey.decisions().slice(0, MOST.decisions)
  const isSole = decisions.filter(({ rule }) => rule === 'decision').length === 1
  const shunned = (['kind', 'card'] as const).flatMap((rule) =>
    survey
      .usage(rule)
      .filter(({ taken }) => taken.value)
      .slice(0, MOST[rule])
      .map(({ name }) => ({ rule, name })),
  )
  return [
    { rule: 'random', name: '' },
    { rule: 'slips', name: '' },
    ...decisions.filter(({ rule }) => rule === 'part' || !isSole).map(({ rule, name }) => ({ rule, name })),
    ...shunned,
  ]
}

/** A sensible player of another strength: a longer search, another of the game's bots, or a search on top of them. */
async function rivalFor({ info, bot }: Session, table: Variant): Promise<BotSpec | undefined> {
  const [{ name, label, settings }] = table.bots
  const isSearch = ['search', 'mcts', 'flat'].includes(name) && typeof settings.iterations === 'number'
  if (isSearch) {
    const iterations = Math.min(1_000_000, HARDER * Number(settings.iterations))
    return bot(`${label.replace(/:iterations=[^:]*/, '')}:iterations=${iterations}`)
  }
  const own = Object.keys(info.bots).filter((each) => !['random', 'flat', 'mcts', 'learned', 'search'].includes(each))
  // The search that is given a model is the stronger, and costs no further training where the table has one.
  const longer = name === 'learned' && info.bots[SEARCH] ? SEARCH : `mcts:iterations=${SEARCH_ITERATIONS}`
  const search = table.traits?.isUnsearchable ? [] : [longer]
  const other = [...own.slice(0, 1), ...(info.ladder?.slice(-1) ?? []), ...(info.strengths ?? own), ...search].find(
    (each) => !botLabels(table).includes(each),
  )
  return other === undefined ? undefined : bot(other)
}

async function tryRival(session: Session, runner: Runner, testbed: Testbed): Promise<Ablation | undefined> {
  const { table, seats, survey, payoffs } = testbed
  const rival = await rivalFor(session, table)
  if (!rival) return undefined
  const [own] = await session.variants.all([{ choices: [], bots: [rival] }])
  // A game that declares no cost may be long, and a search of it very slow.
  const playouts = Number(rival.settings.iterations ?? 0) * survey.perGame('choices') * survey.perGame('moves')
  const cost = table.cost + (Math.max(own.cost, playouts / 20) * Math.max(1, seats.length)) / table.seatLabels.length
  const trialsWith = (bot: BotSpec): Variant[] => [
    trialOf(testbed, 'the table'),
    { ...trialOf(testbed, rival.label, { rule: 'bot', bot }), cost },
  ]
  // It may be far slower than the bots that --games was chosen for.
  const afforded = gamesFor(
    { confidence: session.study.confidence },
    trialsWith(rival),
    Math.min(MOST_GAMES, BUDGET / cost),
  )
  const { games: asked = 0 } = session.study
  const games = Math.min(asked || survey.games, Math.max(afforded, Math.round(asked / 10)))
  if (Math.min(games, FEWEST_GAMES) * cost > 2 * BUDGET) return undefined
  try {
    const [trained] = await (await runner.trainerFor(table)).prepare([own], new Set())
    const variants = trialsWith(trained.bots[0])
    const { tallies } = await runner.run({
      phase: `Trying ${rival.label} in one seat`,
      variants,
      baseline: 0,
      games,
      isAside: true,
    })
    return {
      rule: 'bot',
      name: rival.label,
      tally: tallies[1],
      loss: rounded(payoffs.lead(tallies[1])),
      isReal: false,
    }
  } catch (error) {
    // Nobody asked for this player, and a game whose guess() is unfinished still has its answer.
    if (!(error instanceof RunError)) throw error
    session.settings.onNotice?.(
      `${rival.label} is left out, since it cannot play this game. townsim check may say why.`,
    )
    return undefined
  }
}

/** Finds what a seat loses by each way of playing worse. A table that plays at random has nothing to lose. */
export async function experiment(
  session: Session,
  runner: Runner,
  testbed: Testbed,
  isBesideKit: boolean,
): Promise<Experiments | undefined> {
  const { table, survey, payoffs } = testbed
  if (survey.perGame('choices') === 0 || table.bots.every(({ name }) => name === 'random')) return undefined
  const limit = handicapLimit(survey.perGame('choices'), table.seatLabels.length)
  const handicaps = handicapsFor(survey)
  const variants = [
    trialOf(testbed, 'the table'),
    ...handicaps.map((each) => trialOf(testbed, `${each.rule} ${each.name}`, { ...each, limit })),
  ]
  const games = affordable(session, variants, isBesideKit)
  const { tallies, results } = await runner.run({
    phase: 'Trying simple ways to play',
    variants,
    baseline: 0,
    games,
    isAside: true,
  })
  const rival = await tryRival(session, runner, testbed)
  const tried = [
    ...handicaps.map((each, index) => ({
      ...each,
      tally: tallies[index + 1],
      loss: rounded(payoffs.lead(tallies[index + 1])),
    })),
    ...(rival ? [rival] : []),
  ]
  const areReal = beyondChance(
    tried.map(({ loss }) => loss),
    session.study.confidence,
  )
  return {
    games: results[0].games,
    before: tallies[0],
    tried: tried.map((each, index) => ({ ...each, isReal: areReal[index] })),
  }
}
