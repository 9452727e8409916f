import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { expectWithinChance, FIXTURES, folderWith, ROOT, result, variant } from './townsim.ts'

describe('random Adventure Town agrees with the C yardstick', { tags: 'slow' }, () => {
  // Each row is 60,000 of the yardstick's games.
  const [THEIRS, OURS] = [60_000, 10_000]
  const rows = readFileSync(join(FIXTURES, 'known-answers.csv'), 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split(','))
  let variants
  beforeAll(async () => {
    const settings = rows.map(([options], index) => [
      `row ${index}`,
      Object.fromEntries(
        options
          .split(' ')
          .filter(Boolean)
          .map((pair) => pair.split('=')),
      ),
    ])
    const cwd = folderWith({
      'known.json': JSON.stringify({ game: 'adventure-town', variants: Object.fromEntries(settings) }),
    })
    variants = (await result(`study known.json --bots random --games ${OURS}`, { cwd })).variants
  }, 180_000)

  test.each(rows.map((row, index) => [row[0] || 'defaults', index]))('%s', (_name, index) => {
    const [won, mean, sd, shared, seat, decisions] = rows[index].slice(1).map(Number)
    const { finished, sharedWins, seats, length, metrics } = variants[index]
    const both = 1 / THEIRS + 1 / OURS
    for (const [ours, theirs] of [
      [finished, won],
      [sharedWins, shared],
      [seats[0].winShare, seat],
    ]) {
      const pooled = (ours.value * OURS + theirs * THEIRS) / (OURS + THEIRS)
      expect(Math.abs(ours.value - theirs)).toBeLessThanOrEqual(4 * Math.sqrt(pooled * (1 - pooled) * both) + 0.00005)
    }
    expect(Math.abs(length.mean.value - mean)).toBeLessThanOrEqual(4 * sd * Math.sqrt(both / won) + 0.005)
    expect(Math.abs(length.sd / sd - 1)).toBeLessThan(0.05)
    expect(Math.abs(metrics.decisions.value / decisions - 1)).toBeLessThan(0.02)
  })
})

test('the built-in sheets are those that the yardstick reads', async () => {
  const { options } = await result(
    'describe adventure-town town=examples/sheets/town.csv grid=examples/sheets/grid.csv',
    { cwd: ROOT },
  )
  expect((await result('describe adventure-town')).options).toEqual(options)
})

test('random tic-tac-toe has its exact odds and length', async () => {
  const { seats, length, endings, games } = await variant(
    'run examples/games/tic-tac-toe.ts --bots random --games 500k',
  )
  expectWithinChance(seats[0].winShare, 737 / 1260)
  expectWithinChance(seats[1].winShare, 121 / 420)
  expectWithinChance(length.mean, 3203 / 420)
  expect(Math.abs(endings.drawn / games - 8 / 63)).toBeLessThan(0.0019)
})

test('random Connect Four has its known odds and length', { tags: 'slow' }, async () => {
  const { seats, length, endings, games } = await variant(
    'run examples/games/connect-four.ts --bots random --games 300k',
  )
  expectWithinChance(seats[0].winShare, 0.556, 0.0005)
  expectWithinChance(length.mean, 21.3, 0.05)
  expect(Math.abs(endings.drawn / games - 0.0025)).toBeLessThan(0.00042)
})

test('Pig, holding at 20, has its exact odds and length in turns', { tags: 'slow' }, async () => {
  const { seats, length } = await variant('run examples/games/pig.ts --bots examples/bots/hold-at-20.ts --games 200k')
  expectWithinChance(seats[0].winShare, 0.534698)
  expectWithinChance(length.mean, 19.8666)
  expect(length.unit).toBe('turns')
})

test("optimal Pig gives the first player Neller and Presser's 53.06%", { tags: 'slow' }, async () => {
  const optimal = `
    const wins = new Float64Array(1e6), rolls = new Uint8Array(1e6)
    const p = (mine, theirs, pot) => (mine + pot >= 100 ? 1 : wins[1e4 * mine + 100 * theirs + pot])
    for (let sum = 198; sum >= 0; sum--) for (let pass = 0; pass < 40; pass++)
      for (let mine = Math.max(0, sum - 99); mine <= Math.min(99, sum); mine++) for (let pot = 99 - mine; pot >= 0; pot--) {
        const theirs = sum - mine, at = 1e4 * mine + 100 * theirs + pot
        let roll = 1 - p(theirs, mine, 0)
        for (let face = 2; face <= 6; face++) roll += p(mine, theirs, pot + face)
        const hold = pot > 0 ? 1 - p(theirs, mine + pot, 0) : 0
        wins[at] = Math.max(roll / 6, hold)
        rolls[at] = roll / 6 > hold
      }
    export default { choose: ({ scores, seat, pot }) => (scores[seat] + pot < 100 && rolls[1e4 * scores[seat] + 100 * scores[1 - seat] + pot] ? 0 : 1) }`
  const cwd = folderWith({ 'optimal.mjs': optimal })
  const { seats } = await variant(
    ['run', join(ROOT, 'examples/games/pig.ts'), '--bots', './optimal.mjs', '--games', '200k'],
    { cwd },
  )
  expectWithinChance(seats[0].winShare, 0.5306)
})

test.each([
  ['random', 1 / 8],
  ['examples/bots/kuhn-equilibrium.ts', -1 / 18],
])('Kuhn poker with %s pays the first player %f', { tags: 'slow' }, async (bot, score) => {
  expectWithinChance(
    (await variant(`run examples/games/kuhn-poker.ts --bots ${bot} --games 300k`)).seats[0].score,
    score,
  )
})
