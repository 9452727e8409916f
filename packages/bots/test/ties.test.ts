import { adventureTown, legalActions, OVER, Random, startMatch } from '@townsim/engine'
import { describe, expect, test } from 'vitest'
import { adventureTownBots, createPlayer } from '../src/index.ts'

/** Twelve buildings that differ only in their places, and a grid that is the same when each face n is made 7 − n. */
const options = {
  town: Array.from({ length: 12 }, (_, index) => ({
    name: `House ${index}`,
    suit: null,
    rank: null,
    cost: 2,
    income: 1,
  })),
  grid: [0, 1, 2, 3, 4, 5].map((row) => [0, 1, 2, 3, 4, 5].map((column) => 1 + ((row + column) % 6))),
  players: 3,
  'start.crosses': 0,
}

describe.each(['planner', 'greedy'])('%s', (name) => {
  const firstBuilt = Array(12).fill(0)
  const drafted = Array(7).fill(0)
  const player = createPlayer(adventureTownBots[name], adventureTown, { options })
  const match = startMatch(adventureTown, options)
  const random = new Random()
  for (let game = 0; game < 1200; game++) {
    match.start(random)
    for (let move = {}; match.seat !== OVER && move.kind !== 'build'; ) {
      const view = match.view(match.seat)
      const action = player.choose(view, legalActions(match), random)
      move = view.move(action)
      if (move.kind === 'build') firstBuilt[move.building]++
      if (move.kind === 'draft' && view.round === 1 && view.seat === 0) drafted[move.face]++
      match.advance(action)
    }
  }

  test('favours no building for its place in a list', () => {
    for (const games of firstBuilt) expect(Math.abs(games - 100)).toBeLessThan(4 * Math.sqrt(100))
  })

  test('favours no face for its place in a list', () => {
    const [low, high] = [drafted.slice(1, 4), drafted.slice(4)].map((counts) => counts.reduce((a, b) => a + b))
    expect(low + high).toBeGreaterThan(1000)
    expect(Math.abs(low - high)).toBeLessThan(4 * Math.sqrt(low + high))
  })
})
