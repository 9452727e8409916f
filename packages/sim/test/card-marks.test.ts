import { expect, test } from 'vitest'
import { onNeeded, onNoneStrong } from '../src/questions/balance/cards/conclusions.ts'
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

test('an all-clear names a card that only its numbers excuse, and says what that is worth', () => {
  const weighing = {
    set: { words: { card: 'card' } },
    tables: [{ name: 'trained players', payoffs: { amount: (share) => `${Math.round(100 * share)} points` } }],
    weighed: [
      { card: { name: 'Quarry' }, worths: [worth(4, 5, 1)], shownAt: 0 },
      { card: { name: 'Theatre' }, worths: [worth(37, 5, 1)], shownAt: 0, mark: 'needed' },
    ],
  }
  const { headline, text } = onNoneStrong(weighing, { isFound: true, text: 'one was planted' })
  expect(headline).toBe('No card is too strong, though the game turns on the Theatre.')
  expect(text).toContain('no other is worth over 9 points')
  expect(onNeeded(weighing)[0].text).toMatch(/Theatre.*about 37 points/)
})
