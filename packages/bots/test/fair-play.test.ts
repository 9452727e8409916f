import { adventureTown, legalActions, numbertown, OVER, Random, startMatch } from '@townsim/engine'
import { membersOf } from '@townsim/engine/bits'
import { fingerprint } from '@townsim/engine/copy'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { anyOptions } from '../../engine/test/adventure-town/arbitrary.ts'
import { anyOptions as anyFieldOptions } from '../../engine/test/numbertown/arbitrary.ts'
import { adventureTownBots, createPlayer, flat, mcts, numbertownBots, random } from '../src/index.ts'

const GAMES = [
  {
    game: adventureTown,
    own: adventureTownBots,
    options: { 'quest.progress': 'secret' },
    generated: anyOptions,
    span: 150,
  },
  { game: numbertown, own: numbertownBots, options: { scatter: 20, play: 240 }, generated: anyFieldOptions, span: 300 },
]

function after(game, options, seed, moves) {
  const match = startMatch(game, options, new Random(seed))
  const stream = new Random(-seed)
  for (let move = 0; move < moves && match.seat !== OVER; move++) match.advance(legalActions(match).pick(stream))
  return match
}

function reachable(value, found = new Set()) {
  if (typeof value !== 'object' || value === null || found.has(value)) return found
  found.add(value)
  for (const part of ArrayBuffer.isView(value) ? [value.buffer] : Object.values(value)) reachable(part, found)
  return found
}

describe.each(GAMES)('$game.name', ({ game, own, options, generated, span }) => {
  const bots = Object.entries({ ...own, random, flat, mcts })
  const seat = (bot, given = options) =>
    createPlayer(bot, game, {
      options: given,
      settings: bot.effort ? { iterations: 8 } : {},
      sensible: Object.values(own)[0],
    })

  test.each(bots)(
    '%s chooses the same when all that its seat cannot see is changed, and changes nothing',
    (_name, bot) => {
      const other = startMatch(game, options)
      let changed = 0
      for (let seed = 1; seed <= 12; seed++) {
        const match = after(game, options, seed, Math.floor((seed * span) / 13))
        if (match.seat === OVER) continue
        other.guess(match.view(match.seat), new Random(seed))
        const hidden = (each) => fingerprint(each.quests ? [each.quests, each.deck] : each.encounter.purses)
        if (hidden(other) !== hidden(match)) changed++
        const before = fingerprint(match)
        const choices = [match, other].map((each) =>
          seat(bot).choose(each.view(each.seat), legalActions(each), new Random(seed)),
        )
        expect(choices[1]).toBe(choices[0])
        expect(fingerprint(match) === before).toBe(true)
      }
      expect(changed).toBeGreaterThan(6)
    },
  )

  test('every bot plays only legal actions, under generated options', () => {
    fc.assert(
      fc.property(generated, fc.nat(), (given, seed) => {
        const match = startMatch(game, given, new Random(seed))
        const players = Object.values(own).map((bot) => seat(bot, given))
        const stream = new Random(seed + 1)
        for (let move = 0; match.seat !== OVER && move < 400; move++) {
          const action = players[(seed + match.seat) % players.length].choose(
            match.view(match.seat),
            legalActions(match),
            stream,
          )
          expect(legalActions(match).has(action)).toBe(true)
          match.advance(action)
        }
      }),
      { numRuns: fc.readConfigureGlobal().numRuns / 4 },
    )
  })

  test.each([flat, mcts])(
    'a search guesses afresh each iteration, and plays only what is legal in the guess (%#)',
    (bot) => {
      const guesses = []
      const strict = {
        ...game,
        create(given) {
          const match = game.create(given)
          const { advance, guess } = Object.getPrototypeOf(match)
          match.advance = (action) => {
            if (!legalActions(match).has(action)) throw new Error(`${action} is illegal`)
            advance.call(match, action)
          }
          match.guess = (view, stream) => {
            guess.call(match, view, stream)
            guesses.push(fingerprint(match.quests ? [match.quests, match.deck.random] : match.movement.legs))
          }
          return match
        },
      }
      const match = after(game, options, 3, span / 2)
      const legal = legalActions(match)
      createPlayer(bot, strict, { options, settings: { iterations: 200, rollout: 'random' } }).choose(
        match.view(match.seat),
        legal,
        new Random(),
      )
      // The actions are compared on the same guesses, so each guess serves once for each of them.
      const rounds = Math.floor(200 / legal.count)
      expect(guesses.length).toBeGreaterThanOrEqual(bot === mcts ? 200 : rounds * legal.count)
      expect(new Set(guesses).size).toBeGreaterThanOrEqual(rounds)
    },
  )
})

test("an Adventure Town view reaches no other seat's quest, no secret progress, no deck and no stream", () => {
  const match = after(adventureTown, { 'quest.progress': 'secret' }, 1, 100)
  const seen = reachable(match.view(0))
  const secrets = [match.deck, ...match.quests.slice(1), ...match.progress.slice(1)].flatMap((secret) => [
    ...reachable(secret),
  ])
  expect(secrets.filter((secret) => seen.has(secret))).toEqual([])
  expect([...seen].some((part) => part instanceof Random)).toBe(false)
  expect(seen.has(match.quests[0])).toBe(true)
})

test("a Numbertown view reaches no other player's tokens or legs, and no side", () => {
  const match = after(numbertown, {}, 1, 500)
  const seen = reachable(match.view(match.seat))
  const others = (list) => list.filter((_, seat) => seat !== match.seat)
  expect(
    [...others(match.encounter.purses), ...others(match.movement.legs), ...match.crowd.sides].filter((secret) =>
      seen.has(secret),
    ),
  ).toEqual([])
})

test('an Adventure Town guess has no card twice and no impossible quest', () => {
  fc.assert(
    fc.property(anyOptions, fc.nat(), fc.nat(200), (options, seed, moves) => {
      const match = after(adventureTown, options, seed, moves)
      fc.pre(match.seat !== OVER && match.length > 0)
      const guess = startMatch(adventureTown, options)
      guess.guess(match.view(match.seat), new Random(seed))
      const { deck, table, rules } = guess
      expect(
        [...deck.cards.subarray(deck.top, deck.end), ...membersOf(table.discards), ...membersOf(table.party)].sort(
          (a, b) => a - b,
        ),
      ).toEqual(membersOf(rules.cards))
      guess.quests.forEach((quest, seat) => {
        const { heroes, buildings } = guess.view(seat).claims(seat)
        const all = [...heroes, ...membersOf(quest.wanted)]
        expect([all.length, new Set(all).size, buildings.length]).toEqual([
          rules.questLength,
          rules.questLength,
          heroes.length,
        ])
        expect(guess.view(seat).owned(seat)).toEqual(expect.arrayContaining(buildings))
        const uses = [2, 3, 4, 5].map((number) => all.filter((hero) => quest.numberOf(hero) === number).length)
        expect(uses.reduce((a, b) => a + b)).toBe(rules.questLength)
        if (options['quest.numbers'] === 'spread')
          expect(Math.max(...uses)).toBeLessThanOrEqual(Math.ceil(rules.questLength / 4))
      })
    }),
  )
})

test('a Numbertown guess has every token, once', () => {
  const match = after(numbertown, {}, 2, 1500)
  const guess = startMatch(numbertown)
  guess.guess(match.view(match.seat), new Random())
  expect(
    [...match.rules.numbers].map((_, kind) =>
      guess.encounter.purses.reduce((sum, { tokens }) => sum + tokens[kind], 0),
    ),
  ).toEqual(Array(12).fill(5))
})

test('a bot refuses a setting that it does not have', () => {
  expect(() => createPlayer(mcts, adventureTown, { settings: { iteration: 5 } })).toThrow(/iteration: no such option/)
})
