import { Random } from '@townsim/engine/random'
import { expect, test } from 'vitest'
import { Survey } from '../src/learning/general/survey.ts'

/** Three seats take turns to name an item of a list of three, which then grows. */
function roleOfList(mayName) {
  const [survey, random, list] = [new Survey(3), new Random(1), [0, 0, 0]]
  for (let turn = 0; turn < 300; turn++) {
    const seat = turn % 3
    const allowed = [0, 1, 2].filter((item) => mayName(item, seat))
    const item = allowed[random.below(allowed.length)]
    survey.add({ seat, list: [...list] }, seat, false, { item })
    list[item]++
  }
  return survey.roles()['/list']
}

test('a list that any seat adds to anywhere is not by seat, though it has an item for each', () => {
  expect(roleOfList(() => true)).toBe('fixed')
})

test("a list in which a seat can name only its rivals' items is by seat", () => {
  expect(roleOfList((item, seat) => item !== seat)).toBe('seats')
})
