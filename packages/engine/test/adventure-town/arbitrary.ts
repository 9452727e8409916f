import fc from 'fast-check'
import { RANKS, SUITS } from '../../src/adventure-town/cards.ts'
import { OPTIONS } from '../../src/adventure-town/options.ts'

/** Any value of each declared option that is a choice, a switch or a whole number. */
function anySettings(declarations) {
  const entries = Object.entries(declarations).flatMap(([key, declared]) => {
    if (declared.perSeat) return []
    if (declared.type === 'choice') return [[key, fc.constantFrom(...declared.choices)]]
    if (declared.type === 'boolean') return [[key, fc.boolean()]]
    return declared.type === 'integer' ? [[key, fc.integer({ min: declared.min, max: declared.max })]] : []
  })
  return Object.fromEntries(entries)
}

const anyBuilding = fc.record({
  suit: fc.constantFrom(null, ...SUITS),
  rank: fc.constantFrom(null, ...RANKS),
  cost: fc.nat(9),
  income: fc.nat(3),
})

export const anyTown = fc
  .array(anyBuilding, { minLength: 1, maxLength: 64, size: 'max' })
  .map((town) => town.map((each, index) => ({ name: `House ${index}`, ...each })))

export const anyGrid = fc
  .tuple(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 6 }))
  .chain(([rows, columns, max]) =>
    fc.array(fc.array(fc.integer({ min: 1, max }), { minLength: columns, maxLength: columns }), {
      minLength: rows,
      maxLength: rows,
    }),
  )

export const anyOptions = fc
  .record({
    ...anySettings(OPTIONS),
    'quest.length': fc.oneof(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 12 })),
    'start.coins': fc.nat(5),
    'limit.rounds': fc.integer({ min: 1, max: 50 }),
    'town.cost-shift': fc.constant(0),
    'start.inn': fc.constant(false),
    town: anyTown,
    grid: anyGrid,
  })
  .map((options) => ({ ...options, 'start.crosses': options['start.crosses'] % (options.grid.flat().length + 1) }))

const SUIT_WORDS = { hearts: 'holy', diamonds: 'mercantile', clubs: 'natural', spades: 'arcane' }
const word = (mark) => SUIT_WORDS[mark] ?? mark
const anyMark = fc.constantFrom(...SUITS, ...RANKS)
const few = fc.integer({ min: 1, max: 3 })

/** A clause as the rules word it, beside what it means. The referee reads only the meaning. */
const anyTriggered = fc
  .tuple(
    fc.oneof(
      fc.constantFrom(
        ['visit', 'on visit: '],
        ['start', 'at the start of each round: '],
        ['round', 'each round: '],
        ['end', 'at the end of each round: '],
        ['built', 'when built: '],
        ['line', 'on line: '],
        ['claim', 'on claim: '],
      ),
      anyMark.map((mark) => ['visit', `on ${word(mark)} visit: `, mark]),
    ),
    fc.oneof(
      fc
        .tuple(few, fc.boolean(), fc.oneof(fc.constantFrom('', 'building', 'other building', 'claim'), anyMark))
        .map(([most, isDie, per]) => ({
          kind: 'gain',
          least: isDie ? 1 : most,
          most,
          per,
          text: `gain ${isDie ? '1d' : ''}${most} coins${per && ` per ${/building|claim/.test(per) ? per : `${word(per)} building`}`}`,
        })),
      few.map((most) => ({ kind: 'take', most, text: `take ${most} coins from each rival` })),
      fc.constant({ kind: 'cross', text: 'cross off any cell' }),
    ),
  )
  .map(([[trigger, cue, guest], action]) => ({ ...action, trigger, guest, text: cue + action.text }))

const anyPassive = fc.oneof(
  anyMark.map((mark) => ({
    kind: 'serves',
    mark,
    text: `also serves ${SUIT_WORDS[mark] ? `${word(mark)} heroes` : `${mark}s`}`,
  })),
  few.map((most) => ({ kind: 'claims', most, text: `serves ${most} claims` })),
  few.map((most) => ({ kind: 'discount', most, text: `buildings cost ${most} less` })),
  fc.constant({ kind: 'nudges', text: 'nudges are free' }),
  fc.constant({ kind: 'reroll', text: 'once a game, reroll your die' }),
)

export const anyClause = fc.oneof(anyTriggered, anyPassive)

export const anyRichTown = fc
  .array(
    fc.record({
      suits: fc.subarray([...SUITS], { maxLength: 4 }),
      ranks: fc.subarray([...RANKS], { maxLength: 2 }),
      cost: fc.nat(7),
      income: fc.nat(2),
      sides: fc.constantFrom(0, 0, 0, 3),
      copies: fc.constantFrom(1, 1, 0, 2, 3),
      shared: fc.constantFrom(false, false, false, false, false, true),
      meaning: fc.array(anyClause, { maxLength: 2 }),
    }),
    { minLength: 1, maxLength: 21, size: 'max' },
  )
  .map((town) =>
    town.map(({ sides, copies, ...each }, index) => ({
      name: `House ${index}`,
      suit: each.suits[0] ?? null,
      rank: each.ranks[0] ?? null,
      ...each,
      ...(sides > 0 && { incomeDice: `1d${sides}` }),
      copies: index === 0 ? copies || 1 : copies,
      effect: each.meaning.map(({ text }) => text).join('; '),
    })),
  )

/** Towns with effects, and a first seat that has its own coins and grid. */
export const anyRichOptions = fc
  .tuple(anyOptions, anyRichTown, fc.boolean(), fc.nat(9), anyGrid)
  .map(([options, town, hasInn, coins, grid]) => ({
    ...options,
    town,
    'start.inn': hasInn,
    'start.crosses': Math.min(options['start.crosses'], grid.flat().length),
    'seat.1.coins': coins,
    'seat.1.grid': grid,
  }))
