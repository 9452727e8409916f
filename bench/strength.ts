import type { Result } from 'townsim/sim'
import { games, race, ratios, row, townsim } from './measure.ts'

const EXPERT_GAMES = 8000

export async function strength(): Promise<void> {
  const lone = (bot: string, others: string): string => `run adventure-town --bots ${bot},${others},${others},${others}`
  const ladder = [
    ['greedy', 'random', 20_000, 25],
    ['planner', 'random', 20_000, 90],
    ['planner', 'greedy', 20_000, 25],
    ['expert', 'planner', EXPERT_GAMES, 35],
  ] as const
  for (const [bot, others, count, least] of ladder) {
    const { variants }: Result = JSON.parse(
      (await townsim(`${lone(bot, others)} --games ${count} --seed bench --json`)).out,
    )
    const { low, value, high } = variants[0].bots[0].winShare
    row(
      `Win share of one \`${bot}\` against three \`${others}\` (95% interval)`,
      [low, value, high].map((share) => 100 * (share ?? 0)),
      '%',
      { least },
    )
  }
  const rates = await race(3, {
    planner: games(100_000, 'run adventure-town --workers 1'),
    expert: games(160, `${lone('expert', 'planner')} --workers 1`),
  })
  row('A game with one `expert`, in `planner` games', ratios(rates.planner, rates.expert), '', { most: 1000 })
}
