import { expect, test } from 'vitest'
import { apply, legalActions, OVER, resolveOptions, startMatch } from '../../src/game.ts'
import { numbertown } from '../../src/numbertown/game.ts'
import { Random } from '../../src/random.ts'
import { ground } from './ground.ts'

const under = (text) => ({ house: { text } })

test.each([
  ['Number 1 outranks the highest badge in the game, but only one-on-one.', '1', '9', '1{1,9} 2{2} 8{8} 9{}'],
  ['Number 1 outranks the highest badge in the game, but only one-on-one.', '1', '8', '1{} 2{2} 8{1,8} 9{9}'],
  ['Number 1 outranks the highest badge in the game, but only one-on-one.', '2', '9', '1{1} 2{} 8{8} 9{2,9}'],
  ['Low beats high.', '2', '8', '1{1} 2{2,8} 8{} 9{9}'],
])('under "%s", %s meets %s', (text, first, second, expected) => {
  expect(ground('1{1} 2{2} 8{8} 9{9}', under(text)).meet(first, second)).toBe(expected)
})

test('a gang can count as its highest badge', () => {
  const meet = (options) => ground('4{4} 5{5} 6{6,6}', options).meet('4+5', '6')
  expect(meet({})).toBe('4{4,6} 5{5,6} 6{}')
  expect(meet(under('A gang counts as its highest badge.'))).toBe('4{} 5{} 6{4,5,6,6}')
})

test('immunity can be done away with', () => {
  const meet = (options) => ground('3{3} 7{3}', options).meet('7', '3')
  expect([meet({}), meet(under('You can catch the same person again and again.'))]).toEqual(['3{3} 7{3}', '3{} 7{3,3}'])
})

/** Plays at random, and shows `watch` each position. */
function played(text, watch = () => {}) {
  const match = numbertown.create(resolveOptions(numbertown, { players: 6, play: 600, ...(text && under(text)) }))
  const random = new Random(1)
  for (match.start(new Random(2)); match.seat !== OVER; ) {
    watch(match)
    const legal = legalActions(match)
    apply(match, legal.at(random.below(legal.count)))
  }
  return match
}

test('a badge that may not gang is in no gang', () => {
  const gangs = (text) => {
    const badges = new Set()
    played(text, (match) => {
      const { seats } = match.view(match.seat).side()
      if (seats.length > 1) badges.add(match.seat + 1)
    })
    return badges
  }
  expect(gangs('')).toContain(4)
  expect(Math.max(...gangs('Badges over 3 can not join gangs.'))).toBe(3)
})

test('scoring can be changed', () => {
  const scores = (match) => [0, 1, 2, 3, 4, 5].map((seat) => match.score(seat))
  const plain = played('')
  const own = [0, 1, 2, 3, 4, 5].map(
    (seat) =>
      plain
        .view(seat)
        .tokens()
        .filter((token) => token === seat + 1).length,
  )
  expect(scores(played('Your own leftover tokens score 2 points each at the end.'))).toEqual(
    scores(plain).map((score, seat) => score + 2 * own[seat]),
  )
  expect(scores(played('At the end of the game, gain points equal to your badge number.'))).toEqual(
    scores(plain).map((score, seat) => score + seat + 1),
  )
})

test('a rule that would stop to ask is refused', () => {
  expect(() => startMatch(numbertown, under('When you catch someone, you may pay 1 point to gain 3 points.'))).toThrow(
    /has a choice/,
  )
})
