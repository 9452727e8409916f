import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Random } from '@townsim/engine/random'
import { row, SCRATCH, townsim, usage } from './measure.ts'

/** From V8's own trace: the milliseconds spent collecting, and the bytes freed, in all threads. */
async function garbage(command: string): Promise<{ share: number; bytes: number }> {
  const began = performance.now()
  const { out } = await townsim(`${command} --workers 1`, ['--trace-gc'])
  const collections = [...out.matchAll(/([\d.]+) \([\d.]+\) -> ([\d.]+) \([\d.]+\) MB,.*? ([\d.]+) \/ [\d.]+ ms/g)]
  if (collections.length === 0) throw new Error("V8's trace has no line that this benchmark can read")
  return {
    share: collections.reduce((sum, found) => sum + Number(found[3]), 0) / (performance.now() - began),
    bytes: 2 ** 20 * collections.reduce((sum, found) => sum + Number(found[1]) - Number(found[2]), 0),
  }
}

/** A 400 by 400 maze in which each cell opens to the north or to the west. */
function maze(): string {
  const random = new Random()
  const tiles = Array.from({ length: 400 }, () => Array<string>(400).fill('#'))
  for (let y = 0; y < 400; y += 2) {
    for (let x = 0; x < 400; x += 2) {
      tiles[y][x] = '.'
      if (x > 0 && (y === 0 || random.below(2) === 0)) tiles[y][x - 1] = '.'
      else if (y > 0) tiles[y - 1][x] = '.'
    }
  }
  tiles[200][200] = 'B'
  const path = join(SCRATCH, 'maze.txt')
  writeFileSync(path, tiles.map((line) => line.join('')).join('\n'))
  return path
}

export async function memory(): Promise<void> {
  const peak = async (command: string): Promise<number> => (await usage(command)).megabytes
  const random = (games: string): Promise<number> =>
    peak(`run adventure-town --bots random --workers 2 --games ${games}`)
  const small = await random('100k')
  row('Peak memory at 100,000 games, two workers', [small], ' MB')
  row('At 1,000,000 games, against that', [(await random('1m')) / small], '×', { most: 1.2 })
  row('At 10,000,000 games, against that', [(await random('10m')) / small], '×', { most: 1.2 })
  row(
    'A sweep of 1,000 variants',
    [await peak('sweep adventure-town start.coins=0..99 cell.pays=0..9 --workers 2 --json')],
    ' MB',
    { most: 512 },
  )
  row(
    '200 players on a 400 by 400 maze, one worker',
    [await peak(`run numbertown players=200 map=${maze()} --workers 1 --games 100`)],
    ' MB',
    { most: 512 },
  )
  row(
    'Time collecting garbage in 1,000,000 `planner` games',
    [100 * (await garbage('run adventure-town --games 1m')).share],
    '%',
    { most: 1 },
  )
  const [few, many] = [await garbage('run numbertown --games 5k'), await garbage('run numbertown --games 35k')]
  // The smallest object takes 16 bytes.
  row('Bytes allocated for each further Numbertown tick', [Math.max(0, many.bytes - few.bytes) / (30_000 * 300)], '', {
    most: 16,
  })
}
