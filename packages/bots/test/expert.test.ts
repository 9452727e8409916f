import { adventureTown, legalActions, OVER, Random, startMatch } from '@townsim/engine'
import { Quest } from '@townsim/engine/adventure-town/quest'
import { membersOf } from '@townsim/engine/bits'
import { fingerprint } from '@townsim/engine/copy'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { anyOptions, anyRichOptions } from '../../engine/test/adventure-town/arbitrary.ts'
import { CriticRollout } from '../src/adventure-town/critic-rollout.ts'
import { Expert } from '../src/adventure-town/expert.ts'
import { ALL_INPUTS } from '../src/adventure-town/inputs.ts'
import { OpponentModel } from '../src/adventure-town/opponent-model.ts'
import { Planner } from '../src/adventure-town/planner.ts'
import { canInferQuests, QuestInference } from '../src/adventure-town/quest-inference.ts'
import { PRACTISED } from '../src/adventure-town/weights.ts'
import { Net } from '../src/learning/net.ts'

const net = new Net({ inputs: ALL_INPUTS, units: 32, rows: 800, pairs: 12_800 })
net.randomize(new Random(1), 0.5, [])
const generated = fc.oneof(anyOptions, anyRichOptions)

/** Plays a game for some rounds, and stops at each of the first seat's choices. Some of the moves may be at random. */
function* turns(match, seed, rounds, whims = 0) {
  const planner = new Planner(match.rules, PRACTISED)
  const random = new Random(seed)
  for (match.start(random); match.seat !== OVER && match.length <= rounds; ) {
    const [view, legal] = [match.view(match.seat), legalActions(match)]
    if (match.seat === 0) yield { view, legal }
    match.advance(random.fraction() < whims ? legal.pick(random) : planner.choose(view, legal, random))
  }
}

const isRead = ({ phase }) => ['draft', 'spend', 'build'].includes(phase)

describe('quest inference', () => {
  test.each([{}, { players: 7 }, { players: 2, 'dice.each': 2 }, { 'quest.length': 6, 'town.cost-shift': 2 }])(
    "finds planners' numbers, and the heroes that they want: %o",
    (options) => {
      const match = startMatch(adventureTown, options)
      const inference = new QuestInference(match.rules)
      const [guess, random] = [new Quest(), new Random(1)]
      const sum = { guesses: 0, numbers: 0, heroes: 0, byChance: 0 }
      for (let seed = 1; seed <= 100; seed++) {
        inference.reset()
        for (const { view } of turns(match, seed, 16)) {
          if (isRead(view)) inference.observe(view)
          if (view.phase !== 'draft' || match.length < 8) continue
          inference.suppose(1, guess, random.fraction())
          const [wanted, guessed] = [match.quests[1], guess].map((quest) => membersOf(quest.wanted))
          sum.guesses++
          sum.numbers += Number(guess.numberOf(guessed[0]) === match.quests[1].numberOf(wanted[0]))
          sum.heroes += guessed.filter((hero) => wanted.includes(hero)).length
          sum.byChance += wanted.length ** 2 / (12 - view.claims(1).heroes.length)
        }
      }
      // A blind guess has the number one time in four.
      expect(sum.numbers / sum.guesses).toBeGreaterThan(0.75)
      expect(sum.heroes / sum.byChance).toBeGreaterThan(1.2)
    },
  )

  test('supposes only possible quests, however the rivals play and however little it is shown', () => {
    fc.assert(
      fc.property(
        generated,
        fc.nat(),
        fc.constantFrom(0.1, 1),
        fc.constantFrom(0.3, 1),
        (options, seed, whims, shown) => {
          const match = startMatch(adventureTown, { ...options, 'quest.progress': 'public', 'quest.numbers': 'any' })
          expect(canInferQuests(match.rules)).toBe(true)
          const [inference, guess, random] = [new QuestInference(match.rules), new Quest(), new Random(seed)]
          for (let game = 0; game < 2; game++) {
            inference.reset()
            for (const { view } of turns(match, seed + game, 25, whims)) {
              if (!isRead(view) || random.fraction() > shown) continue
              inference.observe(view)
              for (let seat = 1; seat < match.players; seat++) {
                inference.suppose(seat, guess, random.fraction())
                const all = [...view.claims(seat).heroes, ...membersOf(guess.wanted)]
                const isNumbered = all.every((hero) => [2, 3, 4, 5].includes(guess.numberOf(hero)))
                expect([all.length, new Set(all).size, isNumbered]).toEqual([
                  ...Array(2).fill(match.rules.questLength),
                  true,
                ])
              }
            }
          }
        },
      ),
      { numRuns: 60 },
    )
  })
})

test('an expert plays legally, sees no secret, changes nothing, and forgets the last game', () => {
  fc.assert(
    fc.property(generated, fc.nat(), fc.nat(3), (options, seed, iterations) => {
      const [match, other] = [0, 1].map(() => startMatch(adventureTown, options))
      const [kept, fresh] = [0, 1].map(() => new Expert(match.rules, net, iterations))
      for (const { view, legal } of turns(match, seed + 1, 6, 0.2)) kept.choose(view, legal, new Random(seed))
      kept.reset()
      for (const { view, legal } of turns(match, seed, 10, 0.2)) {
        const before = fingerprint(match)
        const action = kept.choose(view, legal, new Random(seed))
        other.guess(view, new Random(seed))
        expect(legal.has(action)).toBe(true)
        expect(fresh.choose(other.view(0), legal, new Random(seed))).toBe(action)
        expect(fingerprint(match) === before).toBe(true)
      }
    }),
    { numRuns: 40 },
  )
})

test('the guesses of one choice put each loose card on top once, and leave a buried joker at the bottom', () => {
  const match = startMatch(adventureTown, { 'deck.early-joker': 'bottom' })
  const rollout = new CriticRollout(match.rules, new OpponentModel(), null, net)
  const random = new Random(1)
  let withBuried = 0
  for (let seed = 1; seed <= 10; seed++) {
    for (const { view } of turns(match, seed, 8)) {
      if (view.phase !== 'draft') continue
      const cardsOf = ({ deck }) => [...deck.cards.subarray(deck.top, deck.end)]
      const buried = membersOf(view.table.buried)
      const loose = cardsOf(match).filter((card) => !buried.includes(card))
      const decks = loose.map((_, sample) => {
        rollout.determinize(view, sample, random)
        return cardsOf(rollout.match)
      })
      expect(decks.map(([top]) => top).sort()).toEqual(loose.sort())
      for (const deck of decks) expect(deck.slice(loose.length).sort()).toEqual(buried.sort())
      withBuried += Number(buried.length > 0)
    }
  }
  expect(withBuried).toBeGreaterThan(0)
})
