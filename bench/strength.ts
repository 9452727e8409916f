import type { Estimate, Result } from 'townsim/sim'
import { type Goal, row, townsim } from './measure.ts'

interface Table {
  readonly game: string
  readonly seats: number
}

const TOWN = { game: 'adventure-town', seats: 4 }
const SHORT_TOWN = { game: 'adventure-town quest.length=2 party.size=2', seats: 4 }
const FIELD = { game: 'numbertown', seats: 12 }
const SMALL_FIELD = { game: 'numbertown players=4 scatter=30s play=4min map=building', seats: 4 }
const TIC_TAC_TOE = { game: 'examples/games/tic-tac-toe.ts', seats: 2 }

function lone({ game, seats }: Table, bot: string, others: string): string {
  return `run ${game} --bots ${[bot, ...Array<string>(seats - 1).fill(others)]}`
}

/** Prints one bot's win share against a table of another, and gives it in points. */
async function share(table: Table, bot: string, others: string, count: number, goal?: Goal): Promise<number[]> {
  const { out } = await townsim(`${lone(table, bot, others)} --games ${count} --seed bench --json`)
  const { low, value, high }: Estimate = (JSON.parse(out) as Result).variants[0].bots[0].winShare
  const points = [low, value, high].map((each) => 100 * (each ?? 0))
  row(`\`${table.game}\`: one \`${bot}\` among \`${others}\` wins (95% interval)`, points, '%', goal)
  return points
}

export async function strength(): Promise<void> {
  await share(TOWN, 'greedy', 'random', 20_000, { least: 25 })
  await share(TOWN, 'planner', 'random', 20_000, { least: 90 })
  await share(TOWN, 'planner', 'greedy', 20_000, { least: 25 })
  await share(FIELD, 'opportunist', 'hunter', 12_000, { least: 100 / 12 })
  await share(FIELD, 'diplomat', 'hunter', 12_000, { least: 100 / 12 })
  await share(TIC_TAC_TOE, 'random', 'mcts:iterations=5000', 1000, { most: 0 })
  for (const [table, iterations, count] of [
    [SHORT_TOWN, 80, 500],
    [SMALL_FIELD, 40, 800],
  ] as const) {
    const [, , few] = await share(table, 'mcts:iterations=2', 'random', count)
    await share(table, `mcts:iterations=${iterations}`, 'random', count, { least: Math.max(25, few) })
  }
}
