import fc from 'fast-check'
import { RANKS, SUITS } from '../../src/adventure-town/cards.ts'
import { OPTIONS } from '../../src/adventure-town/options.ts'

/** Any value of each declared option that is a choice, a switch or a whole number. */
function anySettings(declarations) {
  const entries = Object.entries(declarations).flatMap(([key, declared]) => {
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
    town: anyTown,
    grid: anyGrid,
  })
  .map((options) => ({ ...options, 'start.crosses': options['start.crosses'] % (options.grid.flat().length + 1) }))
