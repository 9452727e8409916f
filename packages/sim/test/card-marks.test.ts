import { expect, test } from 'vitest'
import { markOf } from '../src/questions/balance/cards/worth.ts'

/** Between two players, a quarter of a fair share is 12.5 points. */
const TABLES = [{ bar: 0.125 }, { bar: 0.125 }]

function worth(points, margin, taken) {
  const [least, value, most] = [points - margin, points, points + margin].map((each) => each / 100)
  const best = { worth: { low: least, value, high: most }, least, most }
  return { banned: best, forced: best, best, most, offered: { value: 1 }, taken: { value: taken, high: taken } }
}

// The figures of a Smithy that draws five cards for a cost of 2, and the same with one thing changed.
test.each([
  ['a bargain that trained players want, and the others gain much by', 5, worth(12, 10, 1), 43, 'too strong'],
  ['a card that trained players seldom take', 5, worth(12, 10, 0.1), 43, 'disputed'],
  ['a card that trained players are not shown to miss', 5, worth(4, 9, 1), 43, 'disputed'],
  ['a card that is shown to be worth little to trained players', 5, worth(5, 3, 1), 43, 'disputed'],
  ['a card whose numbers make it no bargain', 1, worth(12, 10, 1), 43, 'needed'],
  ['a card that the others are not shown to gain much by', 5, worth(12, 10, 1), 0, undefined],
])('%s', async (_, value, trained, toOthers, mark) => {
  expect(await markOf(TABLES, { name: 'Smithy', value }, [trained, worth(toOthers, 5, 0)], [0, 0])).toBe(mark)
})
