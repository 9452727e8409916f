import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { MAPS } from '@townsim/engine/numbertown/maps'
import { execute, games, race, ratios, row, SCRATCH, townsim } from './measure.ts'

export async function yardstick(): Promise<() => Promise<number>> {
  const program = join(SCRATCH, 'yardstick')
  await execute('cc', ['-O3', '-o', program, 'bench/yardstick.c', '-lm'])
  const words = ['town=examples/sheets/town.csv', 'grid=examples/sheets/grid.csv', 'games=150000']
  return () => execute(program, words).then(() => 150_000)
}

/** The park, repeated over ten times its area in the same proportions, with one base camp at the middle. */
function tenParks(): string {
  const { rows } = MAPS.park
  const [width, height] = [rows[0].length, rows.length].map((side) => Math.round(side * Math.sqrt(10)))
  const tiles = Array.from({ length: height }, (_, y) => [
    ...rows[y % rows.length].replace('B', '.').repeat(4).slice(0, width),
  ])
  tiles[height >> 1][width >> 1] = 'B'
  const path = join(SCRATCH, 'ten-parks.txt')
  writeFileSync(path, tiles.map((row) => row.join('')).join('\n'))
  return path
}

/** Two copies of the yardstick share nothing, so they show the most that the machine's two cores give. */
export async function cores(): Promise<void> {
  const one = await yardstick()
  const rates = await race(5, {
    oneWorker: games(1_000_000, 'run adventure-town --workers 1'),
    twoWorkers: games(1_000_000, 'run adventure-town --workers 2'),
    one,
    two: () => Promise.all([one(), one()]).then(([first, second]) => first + second),
  })
  row('Two workers against one, over 1,000,000 games', ratios(rates.twoWorkers, rates.oneWorker), '×', { least: 1.85 })
  row('Two copies of the yardstick against one', ratios(rates.two, rates.one), '×')
}

/** The runs are long, so that charting the larger map once is a small part of them. */
export async function field(): Promise<void> {
  const rates = await race(3, {
    yardstick: await yardstick(),
    twelve: games(15_000, 'run numbertown --workers 1'),
    crowd: games(1500, `run numbertown players=120 map=${tenParks()} --workers 1`),
  })
  row('A default Numbertown game, in yardstick games', ratios(rates.yardstick, rates.twelve), '', { most: 40 })
  row('120 players on ten times the area, in games of 12', ratios(rates.twelve, rates.crowd), '', { most: 15 })
}

export async function startUp(): Promise<void> {
  const rates = await race(41, {
    node: () => execute(process.execPath, ['-e', '0']).then(() => 1),
    help: () => townsim('--help').then(() => 1),
    hundred: () => townsim('run adventure-town --games 100').then(() => 1),
  })
  row('`townsim --help`, in times of `node -e 0`', ratios(rates.node, rates.help), '×')
  row('A run of 100 games, in times of `node -e 0`', ratios(rates.node, rates.hundred), '×')
}
