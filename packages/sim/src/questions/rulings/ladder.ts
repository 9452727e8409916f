import type { Variant } from '../../plan/plan.ts'
import type { Runner } from '../../run/runner.ts'
import type { Session } from '../../run/session.ts'
import type { EstimateTable, VariantResult } from '../../schema/result.ts'
import { beyondChance } from '../../statistics/claims.ts'
import { withError } from '../../statistics/digits.ts'
import { UNKNOWN } from '../../statistics/intervals.ts'
import { answerInWords, counted } from '../../text/words.ts'
import type { Measure } from './measure.ts'

/** About how many microseconds the ladder may take, and what one imagined move costs at the least. */
const BUDGET = 12e6
const MOVE = 0.2
const FEWEST_GAMES = 100
/** Iterations of the small search and the larger one: the first pair that the budget allows. */
const SEARCHES = [
  [30, 300],
  [15, 100],
  [6, 30],
]

export interface Ladder {
  /** Every rung above random play. */
  readonly results: VariantResult[]
  readonly stillMoving?: boolean
  readonly finding?: string
  readonly table?: EstimateTable
}

/** The rungs, and what a game on each costs. A search's cost is reckoned from the decisions that a game was seen to have. */
async function rungsFor(session: Session, decisions: number): Promise<{ rungs: Variant[]; cost: number }> {
  const seated = async (names: readonly string[]): Promise<Variant[]> => {
    const bots = await Promise.all(names.map((name) => session.bot(name)))
    return session.variants.all(bots.map((bot) => ({ label: `--bots ${bot.label}`, choices: [], bots: [bot] })))
  }
  if (session.info.ladder) {
    const rungs = await seated(session.info.ladder)
    return { rungs, cost: rungs.reduce((sum, { cost }) => sum + cost, 0) }
  }
  const [{ cost }] = await seated(['random'])
  const costOf = ([small, large]: number[]): number =>
    ((small + large) * decisions * Math.max(cost, MOVE * decisions)) / 2
  const sizes = SEARCHES.find((each) => 2 * FEWEST_GAMES * costOf(each) <= BUDGET) ?? SEARCHES[SEARCHES.length - 1]
  return { rungs: await seated(['random', ...sizes.map((size) => `mcts:iterations=${size}`)]), cost: costOf(sizes) }
}

/** Plays the game with stronger and stronger players, and says whether the answer has stopped moving. */
export async function runLadder(
  session: Session,
  runner: Runner,
  base: Variant,
  first: VariantResult,
  measure: Measure,
): Promise<Ladder> {
  const decisions = first.metrics.decisions.value
  if (!decisions) return { results: [] }
  if (base.traits?.isUnsearchable && !session.info.ladder)
    return {
      results: [],
      finding:
        'Stronger players were not tried, and may change the answer: a search needs the match to have a guess().',
    }
  const { rungs, cost } = await rungsFor(session, decisions)
  const games = Math.min(first.games, Math.max(FEWEST_GAMES, 100 * Math.floor(BUDGET / cost / 100)))
  // The rung below the top is the baseline, so that the last step is measured on paired games.
  const order = [rungs[rungs.length - 2], ...rungs.filter((_, index) => index !== rungs.length - 2)]
  const { results: played } = await runner.run({
    phase: 'Trying stronger players',
    variants: order,
    baseline: 0,
    games,
  })
  const results = rungs.map((rung) => played[order.indexOf(rung)])
  const [below, top] = results.slice(-2)
  const step = measure.change(top, below) ?? UNKNOWN
  const verdicts = [below, top].map(({ verdict }) => verdict?.answer)
  const turns = verdicts[0] !== verdicts[1] && !verdicts.includes('undecided')
  const stillMoving = turns || beyondChance([step], session.study.confidence)[0]
  const levels = results.map(
    (result) => `${withError(measure.level(result), measure.levelUnit)} with ${result.bots[0].bot}`,
  )
  const last = `the last step changes it by ${withError(step, measure.unit)} ${measure.per}`
  const reading = stillMoving
    ? `It is still moving at the top: ${last}, so stronger players may get another answer.`
    : step.low === null
      ? 'The last step could not be measured.'
      : `It is not seen to move at the top: ${last}, which is within chance.`
  const skilled = results.filter(({ bots }) => bots[0].bot !== 'random')
  if (results.every((result) => typeof measure.level(result)?.value !== 'number'))
    return { results: skilled, finding: `Stronger players, up to ${top.bots[0].bot}, give no ${measure.name} either.` }
  return {
    results: skilled,
    stillMoving,
    finding: `As the players get stronger, the ${measure.name} is ${levels.join(', then ')}. ${reading}`,
    table: {
      name: 'ladder',
      title: 'Stronger and stronger players',
      caption: `On ${counted(top.games, 'games')} each.`,
      subject: 'players',
      columns: [{ key: 'level', label: measure.name, unit: measure.levelUnit }],
      rows: results.map((result) => ({
        label: result.label,
        values: { level: measure.level(result) ?? UNKNOWN },
        remark: answerInWords(result.verdict?.answer),
      })),
      chart: { bars: 'level' },
    },
  }
}
