import { expect, test } from 'vitest'
import { adventureTown } from '../../src/adventure-town/game.ts'
import { legalActions, OVER, resolveOptions } from '../../src/game.ts'
import { Random } from '../../src/random.ts'

/** Pearson's statistic for counts that should be equal, in standard deviations above its mean. */
function unevenness(counts) {
  const expected = counts.reduce((a, b) => a + b) / counts.length
  const freedom = counts.length - 1
  return (counts.reduce((sum, seen) => sum + (seen - expected) ** 2 / expected, 0) - freedom) / Math.sqrt(2 * freedom)
}

/** Plays games in which everyone passes, and so no game ends before its limit. */
function watch(options, games, watcherOf) {
  const match = adventureTown.create(resolveOptions(adventureTown, { players: 1, 'quest.length': 1, ...options }))
  for (let seed = 1; seed <= games; seed++) {
    match.watcher = watcherOf(match)
    match.start(new Random(seed))
    while (match.seat !== OVER) match.advance(legalActions(match).at(0))
  }
}

test.each([1, 2, 3, 4, 5, 9])('dice are uniform, %i at a time, and no die follows another', (dice) => {
  const faces = Array(6).fill(0)
  const pairs = { same: 0, all: 0 }
  watch({ 'dice.spare': dice - 1, 'limit.rounds': 12_000 }, 1, (match) => ({
    rolled() {
      const pool = match.view(0).pool()
      for (const face of pool) faces[face - 1]++
      for (const face of pool) pairs.same += (pool.filter((other) => other === face).length - 1) / 2
      pairs.all += (dice * (dice - 1)) / 2
    },
  }))
  expect(unevenness(faces)).toBeLessThan(5)
  expect(Math.abs(pairs.same - pairs.all / 6)).toBeLessThanOrEqual(4 * Math.sqrt((pairs.all * 5) / 36))
})

test.each([
  ['the first', {}, 0],
  ['a later one', {}, 1],
  ['one after a joker was buried', { 'deck.early-joker': 'bottom' }, 1],
])('shuffles are uniform: in %s, any card is as likely in any place', (_name, options, shuffles) => {
  const places = Array(18 * 18).fill(0)
  watch({ 'limit.rounds': 13, ...options }, 1800, ({ deck, table }) => {
    const count = () => {
      for (const [place, card] of deck.cards.subarray(0, 18).entries()) places[18 * place + card]++
    }
    return shuffles === 0 ? { rolled: () => table.round === 1 && count() } : { reshuffled: count }
  })
  expect(places.reduce((a, b) => a + b)).toBe(1800 * 18)
  expect(unevenness(places)).toBeLessThan(5)
})
