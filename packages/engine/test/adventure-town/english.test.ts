import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readEffect } from '../../src/adventure-town/text/dialects.ts'
import { anyClause } from './arbitrary.ts'

test.each([
  ['When a Holy hero visits, cross off any cell', 'on holy visit: cross off any cell'],
  ['+1 coin per other building you own', 'on visit: gain 1 coin per other building'],
  ['Whenever a King or Queen visits: you gain two gold.', 'on king or queen visit: gain 2 coins'],
  ['When visited by a ♥ hero – get $2', 'on holy visit: gain 2 coins'],
  ['Gain d6 coins when built', 'when built: gain 1d6 coins'],
  ['Earn a coin for each Arcane building', 'on visit: gain 1 coin per arcane building'],
  ['gain 1 coin per claim', 'on visit: gain 1 coin per claim'],
  ['Gain 1 coin per round', 'each round: gain 1 coin'],
  ['After you complete a line, steal 1 coin from every opponent', 'on line: take 1 coin from each rival'],
  ['On claim: gain 1 coin and cross off two squares', 'on claim: gain 1 coin; on claim: cross off any 2 cells'],
  ['Also serves Holy heroes and Kings', 'also serves holy or king heroes'],
  ['Nudges are free\nGood for two claims', 'nudges are free; serves 2 claims'],
  ['Can be used twice', 'serves 2 claims'],
  ['Immediately gain 4 coins.', 'when built: gain 4 coins'],
  ['You may immediately gain 1 coin and cross off a cell', 'when built: gain 1 coin; when built: cross off any cell'],
  ['On visit: immediately gain 4 coins', 'on visit: gain 4 coins'],
  ['At the start of each round, gain 1 coin.', 'at the start of each round: gain 1 coin'],
  ['Gain 1 coin at the end of every round', 'at the end of each round: gain 1 coin'],
  ['Once per round: gain 1 coin', 'each round: gain 1 coin'],
  ['On visit: gain 1 coin. Cross oﬀ a cell', 'on visit: gain 1 coin; on visit: cross off any cell'],
  ['Gain ２ coins. When built: gain 1 coin', 'on visit: gain 2 coins; when built: gain 1 coin'],
  ['[A warm bed. A cold breakfast.] It pays 2 coins [and not a penny more].', 'on visit: gain 2 coins'],
  ['[Mind the step]', ''],
  ['[When built] Gain 4 coins', 'when built: gain 4 coins'],
  ['Gain 4 coins [when built]', 'when built: gain 4 coins'],
  ['Bounty: On claim, gain 4 coins', 'on claim: gain 4 coins'],
  ['Earn 1. (Take 1 gold from the bank.)', 'on visit: gain 1 coin'],
  ['2 coins', 'on visit: gain 2 coins'],
  ['gain 2 coins or cross off any cell', 'on visit: choose one: gain 2 coins, or cross off any cell'],
  ['lose 2 coins', 'on visit: lose 2 coins'],
  ['-1 coin', 'on visit: lose 1 coin'],
  ['on visit: -1 coin', 'on visit: lose 1 coin'],
  ['each rival gains 2 coins', 'on visit: each rival must gain 2 coins'],
  ['take 1 coin from a rival', 'on visit: take 1 coin from a rival'],
  ['buildings cost 1 more', 'buildings cost 1 more'],
  ['holy buildings cost 1 less', 'holy buildings cost 1 less'],
  ['gain 1 coin\nunless a king visits', 'on visit: if the visitor is a king hero, do nothing, otherwise gain 1 coin'],
  ['The owner pays 3 coins', 'on visit: lose 3 coins'],
  ["Gain 7 coins. You can't build next round.", 'on visit: gain 7 coins, then skip building next round'],
  ['Whenever you draft a 6, gain 1 coin', 'when you draft a die that is exactly 6: gain 1 coin'],
  ['At the start of round 3, gain 2.', 'at the start of each round: if the round is exactly 3, gain 2 coins'],
  [
    'Your buildings cost 1 coin less. You may reroll your die once per game!',
    'buildings cost 1 less; once a game, reroll your die',
  ],
])('"%s" is "%s"', (written, played) => {
  const { text, problem } = readEffect(written)
  expect([text, problem]).toEqual([played, undefined])
})

test.each([
  'gain 1.5 coins',
  'gain 1,000 coins',
  'gain 2 coins if you own the Castle',
  'gain 2 coins and draw a card',
  'gain 2 coins and cross off any cell when built',
  'do not gain 2 coins',
  'gain 1d0 coins',
  'gain 1d0-1 coins',
  'when a holy king visits, gain 1 coin',
  'on visit: nudges are free',
  'once a game, gain 2 coins',
  'serves holy heroes',
  'Gain 2² coins',
  'Gain 1½ coins',
  'Gain ② coins',
  'Gain 2 coins, once per round',
  'Gain 2 coins [unclosed',
])('no part of "%s" is played', (written) => {
  expect(readEffect(written)).toEqual({ rules: [], text: '', problem: expect.stringContaining(`"${written}"`) })
})

test.each([
  ['Gain 7 coins. Sing a song.', /^"Sing a song" .*is not understood.*\[square brackets\]/],
  ['When built: pinch 3 coins', /^"pinch 3 coins" \(in /],
  ['Gain 2 coins if you own the Castle', /^"Castle" \(in /],
  [
    'When built: gain 2 coins. Cross off any cell',
    /"when built: cross off any cell", or "on visit: cross off any cell"/,
  ],
  ['On king visit: gain 2 coins. Gain 1 coin', /"on king visit: gain 1 coin", or "on visit: gain 1 coin"/],
  ['Gain 1 coin. Immediately gain 3 coins', /"on visit: gain 3 coins", or "when built: gain 3 coins"/],
  ['[When the moon rises] Gain 4 coins', /moon rises/],
  ['Bounty: gain 4 coins', /must say when it happens/],
  ['Solo: each round, gain 4 coins', /Solo/],
  ['Earn 1. (Take 2 gold from the bank.)', /may be a reminder/],
  ['The opponent loses 2 coins', /"a rival", or "each rival"/],
  ['Look at the top card of the deck. If it is a King, gain 3', /asks about a card of the deck/],
  ['Gain 1 coin per counter on this', /needs a rule that adds them/],
  ['Once a game, after drafting, flip your die', /you may flip your die", or/],
  ['Gain 3 coins. Can be used twice', /claims or the uses of its effect/],
])('"%s" is not played, and the words at fault are named', (written, problem) => {
  expect(readEffect(written)).toEqual({ rules: [], text: '', problem: expect.stringMatching(problem) })
})

const WORDS =
  'gain take cross off any cell coin coins per other building claim claims on when built visit holy king or and each round rival from also serves cost less buildings once a game reroll your die 0 1 2 999 1000 1d3 d immediately [ ] + - : , ; . $ ( \n \0'.split(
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
      const { rules, text: canonical, problem } = readEffect(text)
      expect(readEffect(canonical)).toEqual({ rules, text: canonical })
      const hasWords = /[^\s.;!•]/.test(text.normalize('NFKC').replace(/\[[^[\]]*\]/g, ''))
      expect(rules.length > 0).toBe(hasWords && !problem)
    }),
  )
})
