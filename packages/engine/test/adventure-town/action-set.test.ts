import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ActionSet } from '../../src/adventure-town/action-set.ts'
import { BUILD, CELL, HERO, LINE, PASS } from '../../src/adventure-town/moves.ts'

const members = (set, first) => [...Array(32).keys()].filter((n) => (set >>> n) & 1).map((n) => first + n)

/** A way to fill a set, and the actions that it then holds. */
const offers = fc.oneof(
  fc.integer({ min: 1, max: 63 }).map((faces) => [(set) => set.oneOfFaces(faces << 1), members(faces, 1)]),
  fc.integer({ min: 1, max: 4095 }).map((heroes) => [(set) => set.oneOf(HERO, heroes, 0), members(heroes, HERO)]),
  fc
    .tuple(fc.constantFrom(CELL, BUILD), fc.integer(), fc.integer(), fc.nat(0xffff))
    .map(([first, low, high, lines]) => [
      (set) => {
        set.passOr(first, low, high)
        set.orLines(lines)
      },
      [PASS, ...members(low, first), ...members(high, first + 32), ...members(lines, LINE)],
    ]),
)

test('a set has the actions offered, and nothing else that a bot might answer', () => {
  const answers = [
    ...Array(300).keys(),
    -1,
    -32,
    2 ** 32,
    2 ** 32 + 64,
    -(2 ** 31),
    1.5,
    '1',
    null,
    undefined,
    true,
    Number.NaN,
  ]
  fc.assert(
    fc.property(offers, ([fill, actions]) => {
      const set = new ActionSet()
      fill(set)
      expect(answers.filter((answer) => set.has(answer))).toEqual(actions.toSorted((a, b) => a - b))
    }),
  )
})

test('a copy has the same actions, and can be added to and cleared without touching the original', () => {
  fc.assert(
    fc.property(offers, offers, ([before], [fill, actions]) => {
      const [set, copy] = [new ActionSet(), new ActionSet()]
      before(copy)
      fill(set)
      copy.copy(set)
      copy.add(999)
      expect([...copy]).toEqual([...actions, 999])
      copy.clear()
      expect([...set]).toEqual(actions)
      copy.copy(set)
      expect([...copy]).toEqual(actions)
    }),
  )
})
