import assert from 'node:assert/strict'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { legalActions, OVER, resolveOptions } from '../../src/game.ts'
import { Field } from '../../src/numbertown/field.ts'
import { numbertown } from '../../src/numbertown/game.ts'
import { NumbertownMatch } from '../../src/numbertown/match.ts'
import { Rules } from '../../src/numbertown/rules.ts'
import { Random } from '../../src/random.ts'
import { anyPicks, playByPicks } from '../moves.ts'
import { anyOptions } from './arbitrary.ts'
import { allowedMoves } from './choices.ts'

const texts = (moves) => moves.map((move) => JSON.stringify(move)).sort()

function playRandomly(match, seed) {
  const random = new Random(seed)
  const moves = []
  match.start(new Random(-seed))
  while (match.seat !== OVER) {
    moves.push(legalActions(match).pick(random))
    match.advance(moves.at(-1))
  }
  return moves
}

test('every invariant holds, and the choices are those of the rules, over generated badges, maps and options', () => {
  const seen = { tokensMoved: 0, gangsFormed: 0, defections: 0, upsets: 0 }
  fc.assert(
    fc.property(anyPicks(600), anyOptions, fc.nat(), (picks, given, seed) => {
      const options = resolveOptions(numbertown, given)
      const { badges, map } = options
      const match = numbertown.create(options)
      const { ground } = match.field
      const { purses } = match.encounter
      const total = (group) => group.list().reduce((sum, seat) => sum + badges[seat], 0)
      const tileAt = (x, y) => map.rows[Math.round(y)][Math.round(x)]
      const held = badges.map(() => options.tokens)
      const met = new Set()
      let gifts = []
      match.watcher = {
        gave(loser, winner) {
          assert(
            match.tick * options.tick >= options.scatter && match.tick < match.rules.end,
            'no token moves outside play',
          )
          if (options['gang.max'] === 1)
            assert(badges[loser] < Math.max(...badges), 'without gangs the highest badge never loses a token')
          gifts.push([loser, winner])
        },
        met({ meeting: { first, second }, result }) {
          assert.equal(new Set(gifts.map(String)).size, gifts.length, 'at most one token a pair')
          for (const [loser, winner] of gifts) {
            assert(
              first.has(winner) && second.has(loser) && total(first) > total(second),
              'tokens go from the lower total to the higher',
            )
            held[loser]--
            held[winner]++
          }
          gifts = []
          for (const seat of result === 'refused' ? [] : [...first.list(), ...second.list()]) {
            assert(!met.has(seat), 'a side has at most one encounter a tick')
            met.add(seat)
          }
        },
        ticked() {
          met.clear()
          assert.deepEqual(
            purses.map(({ tokens }) => tokens.reduce((a, b) => a + b)),
            held,
            'tokens move only in encounters',
          )
          match.rules.numbers.forEach((number, kind) => {
            assert.equal(
              purses.reduce((sum, { tokens }) => sum + tokens[kind], 0),
              options.tokens * badges.filter((badge) => badge === number).length,
            )
          })
          const sides = match.crowd.leaders.list().map((leader) => match.crowd.sides[leader])
          assert.deepEqual(
            sides.flatMap(({ members }) => members.list()).sort((a, b) => a - b),
            [...badges.keys()],
            'a player is in exactly one side',
          )
          for (const { members, tile } of sides) {
            assert(members.size <= options['gang.max'], 'no side exceeds gang.max')
            assert('.%B'.includes(tileAt(ground.x(tile), ground.y(tile))), 'nobody stands in a wall')
            if (match.tick * options.tick < options.scatter && !options['scatter.gangs']) assert.equal(members.size, 1)
          }
        },
      }
      match.start(new Random(seed))
      playByPicks(match, picks, (legal) => {
        const view = match.view(match.seat)
        const [moves, rule] = allowedMoves(view)
        assert.deepEqual(texts([...legal].map((action) => view.move(action))), texts(moves), rule)
        const [x, y] = [ground.x(view.own.tile), ground.y(view.own.tile)]
        for (const { tile } of view.seen.slice(0, view.seenCount)) {
          const [east, south] = [ground.x(tile) - x, ground.y(tile) - y]
          for (let part = 0.003; part < 1; part += 0.02)
            assert.notEqual(tileAt(x + part * east, y + part * south), '#', 'nobody sees through a wall')
          assert(Math.hypot(east, south) * options.tile <= options.sight, 'nobody sees past the range')
          assert(
            tileAt(x + east, y + south) !== '%' || Math.max(Math.abs(east), Math.abs(south)) <= 1,
            'cover hides from all but neighbours',
          )
        }
      })
      const scores = badges.map((badge, seat) =>
        [...match.rules.numbers].reduce(
          (sum, number, kind) =>
            sum + (number === badge ? 0 : purses[seat].tokens[kind] * (options.score === 'sum' ? number : 1)),
          0,
        ),
      )
      assert.deepEqual(
        badges.map((_, seat) => [match.score(seat), match.wins(seat)]),
        scores.map((score) => [score, score > 0 && score === Math.max(...scores)]),
      )
      if (options['gang.max'] === 1)
        assert.equal(scores[badges.indexOf(Math.min(...badges))], 0, 'without gangs the lowest badge scores 0')
      for (const name of Object.keys(seen)) seen[name] += match.metric(name)
    }),
    { numRuns: 3 * fc.readConfigureGlobal().numRuns },
  )
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(0)
})

test('a cache never changes a result, however small it is', () => {
  fc.assert(
    fc.property(anyOptions, fc.nat(), (given, seed) => {
      const rules = new Rules(resolveOptions(numbertown, given))
      const sight = Math.floor(rules.sight)
      const forgetful = new Field(given.map.rows, sight, sight + rules.substeps, 1)
      expect(playRandomly(new NumbertownMatch(rules, forgetful), seed)).toEqual(
        playRandomly(new NumbertownMatch(rules), seed),
      )
    }),
    { numRuns: 30 },
  )
})
