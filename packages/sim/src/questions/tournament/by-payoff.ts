import type { Reply } from '../../kit/question.ts'
import type { Runner } from '../../run/runner.ts'
import type { Session } from '../../run/session.ts'
import type { EstimateTable, VariantResult } from '../../schema/result.ts'
import { beyondChance } from '../../statistics/claims.ts'
import { withError } from '../../statistics/digits.ts'
import { difference, type Estimate, UNKNOWN } from '../../statistics/intervals.ts'
import { type TournamentAnswer, tournamentAnswer } from './answer.ts'
import { alone, playTables } from './tables.ts'

/** Tables that all win this often are compared by their speed. */
const NEARLY_ALWAYS = 0.99

/** What the bots play for. */
interface Objective {
  readonly name: string
  readonly isShare: boolean
  /** −1 where less is better. */
  readonly sign: number
  of(result: VariantResult, bot: string): Estimate
}

function objectiveFor(tables: readonly VariantResult[]): Objective {
  const [{ goal, tableWins, length }] = tables
  const entry = (result: VariantResult, bot: string): VariantResult['bots'][number] | undefined =>
    result.bots.find((each) => each.bot === bot)
  if (goal === 'score')
    return { name: 'mean score', isShare: false, sign: 1, of: (result, bot) => entry(result, bot)?.score ?? UNKNOWN }
  if (tables.every((table) => (table.tableWins?.value ?? 0) >= NEARLY_ALWAYS))
    return { name: `mean ${length.unit}`, isShare: false, sign: -1, of: (result) => result.length.mean }
  const name = tableWins ? 'share of games won' : 'win share'
  return { name, isShare: true, sign: 1, of: (result, bot) => entry(result, bot)?.winShare ?? UNKNOWN }
}

/**
 * A tournament where seats do not simply share one win between them. If the table plays together, whole tables of each
 * bot are compared. Otherwise one bot takes a seat at a table of another, and is set against the bot that it replaced.
 */
export async function byPayoff(session: Session, runner: Runner, players: number): Promise<Reply<TournamentAnswer>> {
  const { study } = session
  const names = study.bots.map(({ label }) => label)
  const tables = await playTables(
    session,
    runner,
    study.bots.map((bot) => ({ label: `all ${bot.label}`, choices: [], bots: [bot] })),
  )
  const isTogether = tables.every(({ tableWins }) => tableWins)
  const objective = objectiveFor(tables)
  const pairs = names.flatMap((_, a) => names.flatMap((_, b) => (a === b ? [] : [[a, b]])))
  const visits = isTogether
    ? []
    : await playTables(
        session,
        runner,
        pairs.map(([a, b]) => alone(study.bots[a], study.bots[b], players)),
        true,
      )
  const levels = tables.map((table, bot) => objective.of(table, names[bot]))
  const reached = pairs.map(([a], pair) => (isTogether ? levels[a] : objective.of(visits[pair], names[a])))
  const leads = pairs.map(([, b], pair) =>
    reached[pair].low === null || levels[b].low === null ? UNKNOWN : difference(reached[pair], levels[b]),
  )
  const stands = beyondChance(leads, study.confidence)
  const at = (a: number, b: number): number => pairs.findIndex(([x, y]) => x === a && y === b)
  const edge = (a: number, b: number): number => objective.sign * (leads[at(a, b)]?.value ?? 0)
  const beats = (a: number, b: number): boolean => stands[at(a, b)] && edge(a, b) > 0
  const strength = (a: number): number => names.reduce((sum, _, b) => sum + edge(a, b) - edge(b, a), 0)
  const order = [...names.keys()].sort((a, b) => strength(b) - strength(a))
  const dominant = order.find((a) => order.every((b) => a === b || (beats(a, b) && !beats(b, a))))
  const [best, worst] = [order[0], order[order.length - 1]]
  const unit = objective.isShare ? 'share' : 'number'
  const told = (a: number, b: number): string =>
    `${isTogether ? `with ${names[a]} the` : `at a table of ${names[b]}, one ${names[a]}'s`} ${objective.name} is ${withError(reached[at(a, b)], unit)}, against ${withError(levels[b], unit)} ${isTogether ? 'with' : 'for'} ${names[b]}`
  const whole: EstimateTable = {
    name: 'tables',
    title: 'A whole table of each bot',
    subject: 'bot',
    columns: [{ key: 'level', label: objective.name, unit }],
    rows: order.map((bot) => ({ label: names[bot], values: { level: levels[bot] } })),
    chart: { bars: 'level' },
  }
  const matchups: EstimateTable = {
    name: 'leads',
    title: isTogether ? 'Each bot against each other' : 'Each bot alone at a table of each other',
    caption: `The change in the ${objective.name} when the row's bot takes the place of the column's.`,
    subject: 'bot',
    columns: order.map((bot) => ({
      key: names[bot],
      label: names[bot],
      unit: objective.isShare ? 'points' : 'change',
    })),
    rows: order.map((a) => ({
      label: names[a],
      values: Object.fromEntries(order.flatMap((b) => (a === b ? [] : [[names[b], leads[at(a, b)]]]))),
    })),
  }
  return {
    variants: [...tables, ...visits],
    answer: tournamentAnswer(
      dominant === undefined ? null : names[dominant],
      {
        onDominance:
          dominant === undefined
            ? `No strategy is shown to be dominant: none does better than every other beyond chance. The best seen is ${names[best]}.`
            : `${names[dominant]} is dominant: it does better than every other beyond chance.`,
        onSkill: beats(best, worst)
          ? `Skill matters: ${told(best, worst)}.`
          : `These games show no gain from the best bot over the worst: ${told(best, worst)}.`,
      },
      isTogether ? [whole, matchups] : [matchups],
    ),
  }
}
