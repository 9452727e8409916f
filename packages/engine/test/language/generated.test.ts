import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { adventureTown } from '../../src/adventure-town/game.ts'
import { LANGUAGES } from '../../src/adventure-town/text/dialects.ts'
import { checkGame } from '../../src/conformance.ts'
import { legalActions, OVER, resolveOptions } from '../../src/game.ts'
import { numbertown } from '../../src/numbertown/game.ts'
import { Random } from '../../src/random.ts'
import { building } from '../adventure-town/script.ts'
import { anySentence } from './arbitrary.ts'
import { deckBuilder, sheetWith } from './card-table.ts'

const SHEET = sheetWith('')
const HOUSE = ['{time} : {verb}', '{time} : {test} , {verb}', '{time} : {players} must {verb}', '{modifier}']
const town = (effect) => [
  { ...building('Den', 1), effect, copies: 3 },
  ...['hearts', 'diamonds', 'clubs', 'spades'].map((suit) => ({ ...building(suit, 2, 1, suit), copies: 3 })),
]
const cardLanguage = { ...deckBuilder.houseLanguage({ cards: SHEET }) }
cardLanguage.read = (text) => deckBuilder.cardText.read(SHEET, { ...SHEET.at(-1), text })

describe.each([
  ['buildings', adventureTown, LANGUAGES.forText(), undefined, (text) => ({ town: town(text), 'limit.rounds': 25 })],
  [
    'house rules for a town',
    adventureTown,
    LANGUAGES.forHouse(),
    HOUSE,
    (text) => ({ house: { text }, 'limit.rounds': 25 }),
  ],
  [
    'cards',
    deckBuilder,
    cardLanguage,
    undefined,
    (text) => ({
      cards: sheetWith(text)
        .filter(({ kind, name }) => kind !== 'action' || text.includes(name) || name === 'Test')
        .map((card) => (card.name === 'Test' ? { ...card, cost: 0 } : card)),
      rounds: 12,
    }),
  ],
  [
    'house rules for cards',
    deckBuilder,
    deckBuilder.houseLanguage({}),
    HOUSE,
    (text) => ({ house: { text }, rounds: 8 }),
  ],
  [
    'house rules for a field',
    numbertown,
    numbertown.houseLanguage(),
    HOUSE,
    (text) => ({ house: { text }, players: 6, play: 240, scatter: 20 }),
  ],
])('%s, made at random from the grammar', (_, game, language, sentences, optionsWith) => {
  const anyText = anySentence(language, sentences).filter((text) => language.read(text).rules.length > 0)
  const unlessEndless = (play) => {
    try {
      play()
    } catch (error) {
      if (!/set each other off without end/.test(error.message)) throw error
    }
  }

  test('have one canonical wording, which reads back as itself and can be played', () => {
    fc.assert(
      fc.property(anyText, fc.noShrink(fc.nat()), (written, seed) => {
        const { rules, text } = language.read(written)
        expect(language.read(text)).toEqual({ rules, text })
        const [match, random] = [game.create(resolveOptions(game, optionsWith(text))), new Random(seed)]
        unlessEndless(() => {
          for (match.start(new Random(seed)); match.seat !== OVER; ) {
            const legal = legalActions(match)
            match.advance(legal.at(random.below(legal.count)))
          }
        })
      }),
      { numRuns: fc.readConfigureGlobal().numRuns / 2 },
    )
  })

  test.skipIf(game === numbertown)(
    'can be copied, guessed at and searched, and give no secret away',
    { tags: 'slow' },
    () => {
      fc.assert(
        fc.property(anyText, (text) =>
          unlessEndless(() => checkGame(game, { options: optionsWith(language.read(text).text), games: 1 })),
        ),
        { numRuns: fc.readConfigureGlobal().numRuns / 10 },
      )
    },
  )
})
