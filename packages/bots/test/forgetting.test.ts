import { adventureTown, legalActions, OVER, Random, startMatch } from '@townsim/engine'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyOptions, anyRichOptions } from '../../engine/test/adventure-town/arbitrary.ts'
import { BUILT, Critic } from '../src/adventure-town/critic.ts'
import { ALL_INPUTS } from '../src/adventure-town/inputs.ts'
import { NetPlayer } from '../src/adventure-town/learner.ts'
import { Planner } from '../src/adventure-town/planner.ts'
import { PRACTISED } from '../src/adventure-town/weights.ts'
import { Net } from '../src/learning/net.ts'

// Every input has weight, so a stale one shows in the scores.
const net = new Net({ inputs: ALL_INPUTS, units: 32, rows: 800, pairs: 12_800 })
net.randomize(new Random(1), 0.5, [])

const scores = (row, count) => net.scores.slice(row, row + count).join()

/** Plays games in one match, and counts the choices at which the players kept from earlier games differ from new ones. */
function staleChoices(options, seed, games) {
  const match = startMatch(adventureTown, options)
  const seated = () => match.views.map(() => new NetPlayer(match.rules, net))
  const planner = new Planner(match.rules, PRACTISED)
  const random = new Random(seed)
  const kept = seated()
  let stale = 0
  for (let game = 0; game < games; game++) {
    const fresh = seated()
    for (const player of kept) player.reset()
    match.start(random)
    while (match.seat !== OVER && match.length < 12) {
      const [view, legal] = [match.view(match.seat), legalActions(match)]
      if (view.phase !== 'reroll') {
        const [one, other] = [kept, fresh].map((each) => scores(each[match.seat].weigh(view, legal, 1), legal.count))
        stale += Number(one !== other)
      }
      match.advance(planner.choose(view, legal, random))
    }
  }
  return stale
}

test('a learned player carries nothing from one game to the next, under generated options', () => {
  fc.assert(
    fc.property(
      fc.oneof(anyOptions, anyRichOptions),
      fc.nat(),
      (options, seed) => staleChoices(options, seed, 3) === 0,
    ),
    { numRuns: 40 },
  )
})

test.each([
  ['the same hero comes with another number', { 'quest.length': 1, players: 8 }],
  [
    'a claim is the first that it sees of a round',
    { players: 8, 'party.size': 4, 'start.inn': true, 'start.crosses': 33 },
  ],
])('nor where %s', (_, options) => {
  expect(staleChoices(options, 1, 200)).toBe(0)
})

test('a critic judges each guess as if it were its first', () => {
  const match = startMatch(adventureTown, {}, new Random(1))
  const guess = startMatch(adventureTown, {})
  const kept = new Critic(guess, net)
  const random = new Random(2)
  const judged = (critic) => {
    net.clear()
    return scores(critic.estimate(BUILT), match.players + 1)
  }
  while (match.length < 3) match.advance(legalActions(match).pick(random))
  for (let round = 0; round < 1000; round++) {
    guess.guess(match.view(match.seat), random)
    expect(judged(kept)).toBe(judged(new Critic(guess, net)))
  }
})
