import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Estimate, Result } from 'townsim/sim'
import { games, ROOT, race, ratios, row, SCRATCH, townsim } from './measure.ts'

const GAMES = 'examples/games'
const ALONE = '--bots random --workers 1'

const HOLD_AT_20 = `import { defineBot } from 'townsim/bots'
import pig from ${JSON.stringify(join(ROOT, GAMES, 'plain-pig.ts'))}
export default defineBot(pig, ({ seat, state }, _, { options }) =>
  state.pot >= Math.min(20, options.goal - state.scores[seat]) ? 'hold' : 'roll')`

async function shareOf(game: string, rival: string, iterations: number, count: number): Promise<Estimate> {
  const { out } = await townsim(
    `run ${GAMES}/${game} --bots mcts:iterations=${iterations},${rival} --games ${count} --json`,
  )
  const { variants }: Result = JSON.parse(out)
  return variants[0].bots[0].winShare
}

/** The first less the second, in points. The goal is that its interval reaches 0. */
function gapRow(what: string, first: Estimate, second: Estimate): void {
  const gap = 100 * (Number(first.value) - Number(second.value))
  const arm = 50 * Math.hypot(...[first, second].map(({ low, high }) => Number(high) - Number(low)))
  row(`${what} (95% interval)`, [gap - arm, gap, gap + arm], '', { least: -arm })
}

/** Games from `defineGame`, against the same games written by hand. */
export async function plain(): Promise<void> {
  for (const [name, count] of [
    ['pig', 400_000],
    ['tic-tac-toe', 5_000_000],
  ] as const) {
    const rates = await race(5, {
      plain: games(count, `run ${GAMES}/plain-${name}.ts ${ALONE}`),
      byHand: games(count, `run ${GAMES}/${name}.ts ${ALONE}`),
    })
    row(`${name}: random games by \`defineGame\`, against by hand`, ratios(rates.plain, rates.byHand), '×', {
      least: 0.25,
    })
  }
  const holder = join(SCRATCH, 'hold-at-20.ts')
  writeFileSync(holder, HOLD_AT_20)
  gapRow(
    'pig: points that `mcts:iterations=100` wins from hold-at-20, by `defineGame` less by hand',
    await shareOf('plain-pig.ts goal=40', holder, 100, 10_000),
    await shareOf('pig.ts goal=40', 'examples/bots/hold-at-20.ts', 100, 10_000),
  )
  gapRow(
    'tic-tac-toe: points that `mcts:iterations=30` wins from `random`, by `defineGame` less by hand',
    await shareOf('plain-tic-tac-toe.ts', 'random', 30, 40_000),
    await shareOf('tic-tac-toe.ts', 'random', 30, 40_000),
  )
}
