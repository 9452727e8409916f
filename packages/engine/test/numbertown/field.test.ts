import fc from 'fast-check'
import { expect, test } from 'vitest'
import { apply, legalActions, OVER, startMatch } from '../../src/game.ts'
import { Field } from '../../src/numbertown/field.ts'
import { numbertown } from '../../src/numbertown/game.ts'
import { Ground, HALT } from '../../src/numbertown/ground.ts'
import { MAPS } from '../../src/numbertown/maps.ts'
import { CHASE, FLEE, LEAVE, OFFER, REFUSE, WAIT } from '../../src/numbertown/moves.ts'
import { OPTIONS } from '../../src/numbertown/options.ts'
import { Random } from '../../src/random.ts'
import { anyMap } from './arbitrary.ts'

/** Badges 1, 2, … stand at these places along a lane, and play one minute by `choose`. */
function lane(places, choose, options = {}, seed = 1) {
  const even = { 'speed.spread': 0, 'stamina.spread': 0, stamina: 600, sight: 400, scatter: 5, play: 60 }
  const match = startMatch(
    numbertown,
    { players: places.length, map: { rows: ['B'.padEnd(300, '.')] }, ...even, ...options },
    new Random(seed),
  )
  places.forEach((place, seat) => {
    match.crowd.sides[seat].tile = place
  })
  while (match.seat !== OVER) {
    const legal = legalActions(match)
    const wish = [choose(match.seat, match)].flat().find((action) => match.tick > 0 && legal.has(action))
    apply(match, wish ?? (legal.has(WAIT) ? WAIT : legal.at(0)))
  }
  return match
}

test('a chaser catches a side that stands still, and not one that runs as fast', () => {
  expect(lane([20, 10], (seat) => (seat === 1 ? CHASE : WAIT)).score(1)).toBe(1)
  expect(lane([20, 10], (seat) => (seat === 1 ? CHASE : FLEE + 1), { attention: 600 }).score(1)).toBe(0)
})

test('a runner covers speed.run while its stamina lasts, and then walks', () => {
  const covered = (stamina) => lane([70, 0], (seat) => (seat === 1 ? CHASE : WAIT), { stamina }).crowd.sides[1].tile
  // 60 s at 4 m/s is 48 tiles; 30 s of that and 30 s at 1.4 m/s is 32.4.
  expect([covered(600), covered(30)]).toEqual([48, 32])
})

// At one speed and an odd distance, two sides that run at each other swap tiles and never share one.
test.each([1, 2, 3, 5, 7])('sides that cross within a tick are in contact, from %i tiles apart', (apart) => {
  expect(lane([10, 10 + apart], (seat) => OFFER + 1 - seat).metric('gangsFormed')).toBe(1)
})

test('a higher badge that is offered a gang may tag in place of joining', () => {
  const match = lane([10, 13], (seat) => (seat === 0 ? OFFER + 1 : REFUSE))
  expect([match.score(1), match.metric('gangsFormed')]).toEqual([1, 0])
})

test('a gang forms by consent, moves at its slowest pace, and anyone may leave it', () => {
  const gang = (leaves) =>
    lane(
      [0, 1, 2, 80],
      (seat, match) => {
        match.movement.legs[0].run = 2000
        if (seat === 0) return leaves && match.tick > 3 ? LEAVE : OFFER + 2
        return seat === 2 && match.crowd.sides[2].members.size > 1 ? CHASE + 3 : WAIT
      },
      { badges: [2, 9, 3, 1], 'gang.max': 2, cooldown: 600 },
    )
  const kept = gang(false)
  expect(kept.crowd.sideOf(0).members.list().sort()).toEqual([0, 2])
  expect(kept.crowd.sideOf(0).tile).toBeLessThanOrEqual(2 + 11 * 2)
  expect(kept.crowd.sideOf(0).tile).toBeGreaterThan(2 + 8 * 2)
  expect(gang(true).crowd.sideOf(0).members.size).toBe(1)
})

test('the metrics of a known game', () => {
  // 2 runs 8 tiles in two ticks and takes the only token of 1; later tags find it barred.
  const match = lane([8, 0], (seat) => (seat === 1 ? CHASE : WAIT), { tokens: 1 })
  const metrics = Object.fromEntries(Object.keys(numbertown.metrics).map((name) => [name, match.metric(name)]))
  expect(metrics).toEqual({
    encounters: 2,
    encountersEach: 2,
    endOnNothing: 1,
    emptyEncounters: 1,
    tokensMoved: 1,
    gangsFormed: 0,
    upsets: 0,
    standoffs: 0,
    defections: 0,
    timeInGangs: 0,
    ranOut: 1,
    idleMinutes: 55 / 60,
    decidedMinute: 10 / 60,
    badgeCorrelation: 1,
  })
})

test('sight is mutual, and does not slip between walls that touch at a corner', () => {
  const pinched = new Ground(['B#', '#.'])
  expect(pinched.isClear(...pinched.walkable)).toBe(false)
  fc.assert(
    fc.property(anyMap, fc.nat(), fc.nat(), ({ rows }, a, b) => {
      const ground = new Ground(rows)
      const [from, to] = [a, b].map((each) => ground.walkable[each % ground.walkable.length])
      return ground.isClear(from, to) === ground.isClear(to, from)
    }),
  )
})

test('nobody is stuck: every route arrives from everywhere, by a shortest way', () => {
  fc.assert(
    fc.property(anyMap, ({ rows }) => {
      const field = new Field(rows, 3, 3)
      const { ground } = field
      const directions = field.routeTo(0)
      const lengths = Int32Array.from(ground.walls, (_, tile) => field.lengthTo(0, tile))
      expect(lengths[field.landmarks[0]]).toBe(0)
      for (const tile of ground.walkable.filter((each) => each !== field.landmarks[0])) {
        const via = (direction) => lengths[tile + ground.steps[direction]] + (direction < 4 ? 5 : 7)
        const ways = [...ground.steps.keys()].filter((direction) => (ground.exits[tile] >> direction) & 1)
        expect(directions[ground.blockIndex(tile)]).not.toBe(HALT)
        expect([via(directions[ground.blockIndex(tile)]), lengths[tile]]).toEqual(
          Array(2).fill(Math.min(...ways.map(via))),
        )
      }
    }),
    { numRuns: 30 },
  )
})

const OTHERS = {
  roam: 40,
  handicap: 3,
  ground: 100,
  house: { afterSetUp: (table) => table.addScore(0, 1) },
  badges: [12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1],
  map: { rows: ['B...', '....'] },
  'gang.max': 2,
  score: 'count',
  immunity: 'solo-only',
  'scatter.gangs': true,
}

test.each(Object.keys(OPTIONS))('the engine does not ignore %s', (key) => {
  const observed = (options) => {
    const random = new Random(1)
    const match = startMatch(numbertown, { map: MAPS.building, ...options })
    const moves = []
    while (match.seat !== OVER) {
      moves.push(legalActions(match).pick(random), match.score(match.seat))
      match.advance(moves.at(-2))
    }
    return moves.join()
  }
  expect(observed({ [key.replace('.N.', '.2.')]: OTHERS[key] ?? 2 * OPTIONS[key].default }) === observed({})).toBe(
    false,
  )
})

test('a pursuer takes a shortest way, and the cached sight lines are the true ones', () => {
  fc.assert(
    fc.property(anyMap, ({ rows }) => {
      const field = new Field(rows, 14, 14)
      const { ground } = field
      const [to] = field.landmarks
      const lengths = Int32Array.from(ground.walls, (_, tile) => field.lengthTo(0, tile))
      for (const tile of ground.walkable.filter((each) => each !== to)) {
        const step = field.stepToward(tile, to)
        expect(lengths[tile + ground.steps[step]] + (step < 4 ? 5 : 7)).toBe(lengths[tile])
        const [east, south] = [ground.x(to) - ground.x(tile), ground.y(to) - ground.y(tile)]
        if (east >= 0) expect(field.isClear(tile, east, south)).toBe(ground.isClear(tile, to))
      }
    }),
    { numRuns: 40 },
  )
})
