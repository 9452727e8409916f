import fc from 'fast-check'
import { mapProblems } from '../../src/numbertown/map.ts'

/** Any rectangle of tiles, with one base camp and whatever it cannot reach walled up. */
export const anyMap = fc
  .tuple(fc.integer({ min: 1, max: 14 }), fc.integer({ min: 1, max: 14 }))
  .chain(([width, height]) =>
    fc.tuple(
      fc.array(fc.constantFrom(...'.....#%'), { minLength: width * height, maxLength: width * height }),
      fc.nat(width * height - 1),
      fc.constant(width),
    ),
  )
  .map(([tiles, base, width]) => {
    const filled = tiles.with(base, 'B')
    const rows = () => filled.join('').match(new RegExp(`.{${width}}`, 'g'))
    for (let cut = mapProblems(rows()); cut.length > 0; cut = mapProblems(rows()))
      for (const { row, column } of cut) filled[row * width + column] = '#'
    return { rows: rows() }
  })

export const anyOptions = fc
  .record({
    badges: fc.array(fc.oneof(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 9999 })), {
      minLength: 2,
      maxLength: 10,
    }),
    tokens: fc.integer({ min: 1, max: 6 }),
    scatter: fc.constantFrom(0, 7, 30),
    'scatter.gangs': fc.boolean(),
    play: fc.constantFrom(60, 150),
    score: fc.constantFrom('sum', 'count'),
    immunity: fc.constantFrom('each-member', 'whole-gang', 'solo-only'),
    cooldown: fc.constantFrom(0, 10, 30),
    'gang.max': fc.constantFrom(1, 2, 3, 200),
    map: anyMap,
    tick: fc.constantFrom(2, 5, 10),
    sight: fc.constantFrom(4, 15, 40),
    stamina: fc.constantFrom(0, 30),
  })
  .map((options) => ({ ...options, 'gang.max': Math.min(options['gang.max'], options.badges.length) }))
