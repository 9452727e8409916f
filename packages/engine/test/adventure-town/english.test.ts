import fc from 'fast-check'
import { expect, test } from 'vitest'
import { effectText, readEffect } from '../../src/adventure-town/effects/english.ts'
import { anyClause } from './arbitrary.ts'

test.each([
  ['When a Holy hero visits, cross off any cell', 'on holy visit: cross off any cell'],
  ['+1 coin per other building you own', 'on visit: gain 1 coin per other building'],
  ['Whenever a King or Queen visits: you gain two gold.', 'on queen or king visit: gain 2 coins'],
  ['When visited by a ♥ hero – get $2', 'on holy visit: gain 2 coins'],
  ['Gain d6 coins when built', 'when built: gain 1d6 coins'],
  ['Earn a coin for each Arcane building', 'on visit: gain 1 coin per arcane building'],
  ['gain 1 coin per claim', 'on visit: gain 1 coin per claim'],
  ['Gain 1 coin per round', 'each round: gain 1 coin'],
  ['After you complete a line, steal 1 coin from every opponent', 'on line: take 1 coin from each rival'],
  ['On claim: gain 1 coin and cross off two squares', 'on claim: gain 1 coin; on claim: cross off any 2 cells'],
  ['Also serves Holy heroes and Kings', 'also serves holy or kings'],
  ['Nudges are free\nCan be used twice', 'nudges are free; serves 2 claims'],
  [
    'Your buildings cost 1 coin less. You may reroll your die once per game!',
    'buildings cost 1 less; once a game, reroll your die',
  ],
])('"%s" is "%s"', (written, played) => {
  const { clauses, unread } = readEffect(written)
  expect([effectText(clauses), unread]).toEqual([played, []])
})

test.each([
  'gain 1.5 coins',
  'gain 1,000 coins',
  'gain 2 coins if you own the Castle',
  'gain 2 coins and draw a card',
  'gain 2 coins or cross off any cell',
  'gain 2 coins and cross off any cell when built',
  'lose 2 coins',
  '-1 coin',
  'on visit: -1 coin',
  '2 coins',
  'do not gain 2 coins',
  'each rival gains 2 coins',
  'take 1 coin from a rival',
  'gain 1d0 coins',
  'when a holy king visits, gain 1 coin',
  'on visit: nudges are free',
  'once a game, gain 2 coins',
  'buildings cost 1 more',
  'holy buildings cost 1 less',
  'serves 0 claims',
  'serves holy heroes',
  'gain 1 coin\nunless a king visits',
])('no part of "%s" is played', (written) => {
  expect(readEffect(written)).toEqual({ clauses: [], unread: [written] })
})

const WORDS =
  'gain take cross off any cell coin coins per other building claim claims on when built visit holy king or and each round rival from also serves cost less buildings once a game reroll your die 0 1 2 999 1000 1d3 d + - : , ; . $ ( \n \0'.split(
    ' ',
  )
const anyText = fc.oneof(
  fc.string({ unit: 'grapheme', maxLength: 300, size: 'max' }),
  fc.array(fc.constantFrom(...WORDS), { maxLength: 70, size: 'max' }).map((words) => words.join(' ')),
  // A sound effect with one word changed is the likeliest to be half understood.
  fc
    .tuple(fc.array(anyClause, { minLength: 1, maxLength: 3 }), fc.nat(), fc.constantFrom('', ...WORDS))
    .map(([clauses, at, word]) => {
      const words = clauses
        .map(({ text }) => text)
        .join('. ')
        .split(' ')
      return words.with(at % words.length, word).join(' ')
    }),
)

test('any text is read without a fault, loses nothing, and what is written of it reads back the same', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      const { clauses, unread } = readEffect(text)
      expect(readEffect(effectText(clauses))).toEqual({ clauses, unread: [] })
      expect(clauses.length + unread.length > 0).toBe(/[^\s.;；]/.test(text))
      for (const clause of unread) expect(text).toContain(clause)
    }),
    { numRuns: 30 * fc.readConfigureGlobal().numRuns },
  )
})
