import { expect, test } from 'vitest'
import { resolveOptions } from '../src/game.ts'
import { adventureTown, defineGame, legalActions, numbertown, OVER, Random } from '../src/index.ts'

/** Plays a random game with one watcher, whatever the game, checking that each action is told. */
function watched(game, options) {
  const match = game.create(resolveOptions(game, options))
  const told = { acted: [], said: [], houseGave: [] }
  match.watcher = {
    acted: (seat, action) => told.acted.push([seat, action]),
    said: (line) => told.said.push(line),
    houseGave: (seat, amount) => told.houseGave.push([seat, amount]),
  }
  const random = new Random()
  const played = []
  for (match.start(random); match.seat !== OVER; ) {
    const action = legalActions(match).pick(random)
    played.push([match.seat, action])
    told.acted.length = 0
    match.advance(action)
    expect(told.acted[0]).toEqual(played.at(-1))
  }
  expect(played.length).toBeGreaterThan(2)
  return told
}

test.each([
  ['Adventure Town', adventureTown, 'addCoins', {}],
  ['Numbertown', numbertown, 'addScore', { players: 3, scatter: 0, play: 60 }],
])("%s tells its watcher each action first, and a house rule's lines and gifts", (_name, game, give, options) => {
  const house = {
    afterSetUp(table) {
      table.say('Welcome.')
      table[give](1, 3)
    },
  }
  expect(watched(game, { ...options, house })).toMatchObject({ said: ['Welcome.'], houseGave: [[1, 3]] })
})

test('a plain game tells the same watcher each action first, and the lines that its rules log', () => {
  const game = defineGame({
    name: 'count',
    setup: () => ({}),
    moves: () => ['up', 'down'],
    play(_state, _move, { log, turn, endTurn }) {
      log(`turn ${turn}`)
      endTurn()
    },
    winners: (_state, { turn }) => turn === 3 && [0],
  })
  expect(watched(game, {}).said).toEqual(['turn 1', 'turn 2', 'turn 3'])
})
