import { describe, expect, test } from 'vitest'
import { BADGES, ground } from './ground.ts'

describe.each(['each-member', 'whole-gang', 'solo-only'])('the worked cases, with immunity=%s', (immunity) => {
  const barred = {
    'each-member': '3{3,7} 5{5,7} 7{7,7}',
    'whole-gang': '3{3,7} 5{5} 7{7,7,7}',
    'solo-only': '3{3,7,7} 5{5,7} 7{7}',
  }
  test.each([
    ['7{7}', '3{3,3}', {}, '7{3,7} 3{3}'],
    ['7{7,3}', '3{3,3}', {}, '7{3,7} 3{3,3}'],
    ['7{7}', '3{3,9}', { 3: 'give 3' }, '7{3,7} 3{9}'],
    ['7{7}', '3{3,9}', { 3: 'give 9' }, '7{7,9} 3{3}'],
    ['7{7}', '3{}', {}, '7{7} 3{}'],
    ['3{3}+5{5}', '7{7,7,7}', {}, '3{3,7} 5{5,7} 7{7}'],
    ['3{3,7}+5{5}', '7{7,7,7}', {}, barred[immunity]],
    ['2{2}+4{4}', '7{7}', {}, '2{} 4{} 7{2,4,7}'],
    ['1{1}+2{2}+6{6}', '8{8,8}', { 8: ['pay 1', 'pay 6'] }, '1{1,8} 2{2} 6{6,8} 8{}'],
    ['1{1}+2{2}+6{6}', '8{8,8}', { 8: ['pay 2', 'pay 1'] }, '1{1,8} 2{2,8} 6{6} 8{}'],
    ['4{4}+6{6}', '2{2,2}+7{7,7}', {}, '4{2,4,7} 6{2,6,7} 2{} 7{}'],
    ['3{3}+4{4}', '7{7,7}', {}, '3{3} 4{4} 7{7,7}'],
    ['3{3}+4{4}', '7{7,7}', { 3: 'walk-off' }, '3{3} 4{} 7{4,7,7}'],
    ['3{3}+4{4}', '7{7,7}', { 3: 'join', 4: 'pay 3' }, '3{3,4} 4{} 7{7,7}'],
    ['3{3}+4{4}', '7{7,7}', { 3: 'join', 4: 'pay 7' }, '3{3} 4{} 7{4,7,7}'],
  ])('%s meets %s, choosing %j: %s', (first, second, says, after) => {
    expect(ground(`${first} ${second}`, { immunity }).meet(first, second, says)).toBe(after)
    expect(ground(`${first} ${second}`, { immunity }).meet(second, first, says)).toBe(after)
  })

  test('having given the 9, 3 can be tagged by 7 again after the cooldown', () => {
    const { encounter, meet } = ground('7{7} 3{3,9}', { immunity })
    meet('7', '3', { 3: 'give 9' })
    encounter.now = 5
    expect([meet('7', '3'), encounter.result]).toEqual(['7{7,9} 3{3}', 'nothing'])
    encounter.now = 6
    expect(meet('7', '3')).toBe('7{3,7,9} 3{}')
  })

  test.each([
    ['sum', 11],
    ['count', 2],
  ])('5{5,5,9,2} scores by %s: %i', (score, points) => {
    expect(ground('5{5,5,9,2}', { immunity, score }).encounter.purses[4].score).toBe(points)
  })
})

test('only the higher side chooses whether there is an encounter, and sparing starts no cooling', () => {
  const { meet, asked } = ground('7{7} 3{3}')
  expect(meet('3', '7', { 7: 'spare' })).toBe('7{7} 3{3}')
  expect(asked).toEqual(['7: tag, spare'])
  expect(meet('3', '7')).toBe('7{3,7} 3{}')
})

test('at equal totals either side may challenge', () => {
  const result = (says) => {
    const { meet, encounter } = ground('3{3} 4{4} 7{7}')
    meet('3+4', '7', says)
    return encounter.result
  }
  expect([{ 4: 'spare' }, { 7: 'spare' }, { 4: 'spare', 7: 'spare' }].map(result)).toEqual([
    'backed-off',
    'backed-off',
    'nothing',
  ])
})

test('a standoff asks the gang members of both sides in random order, and the first defection ends it', () => {
  const firsts = Array.from({ length: 40 }, (_, seed) => {
    const { meet, asked } = ground('1{1} 4{4} 2{2} 3{3}', {}, seed)
    meet('1+4', '2+3', { 1: 'walk-off', 2: 'walk-off', 3: 'walk-off', 4: 'walk-off' })
    return asked
      .filter((question) => question.includes('stay'))
      .map((question) => question[0])
      .join()
  })
  expect(new Set(firsts)).toEqual(new Set(['1', '2', '3', '4']))
})

test('a defector that is refused stays, and one that would pass gang.max cannot ask', () => {
  const refused = ground('3{3} 4{4} 7{7}')
  expect([refused.meet('3+4', '7', { 3: 'join', 7: 'refuse' }), refused.encounter.result]).toEqual([
    '3{3} 4{4} 7{7}',
    'backed-off',
  ])
  const full = ground('1{1} 4{4} 2{2} 3{3}', { 'gang.max': 2 })
  full.meet('1+4', '2+3')
  expect(full.asked.filter((question) => question.includes('stay')).sort()).toEqual(
    [1, 2, 3, 4].map((badge) => `${badge}: stay, walk-off`),
  )
})

test('who is barred is fixed before any token moves', () => {
  expect(ground('9{9} 2{3} 3{2}').meet('9', '2+3')).toBe('9{2,3,9} 2{} 3{}')
})

test('opponents cool even if nothing moved, and a defector cools with both sides', () => {
  const coolingWith = ({ encounter }, badge) =>
    BADGES.filter((other) => encounter.purses[badge - 1].coolUntil[other - 1] > 0)
  const [empty, joined, walked] = [ground('7{7} 3{}'), ground('3{3} 4{4} 7{7}'), ground('3{3} 4{4} 7{7}')]
  empty.meet('7', '3')
  joined.meet('3+4', '7', { 3: 'join' })
  walked.meet('3+4', '7', { 3: 'walk-off' })
  expect([coolingWith(empty, 3), coolingWith(joined, 3), coolingWith(walked, 3), coolingWith(walked, 7)]).toEqual([
    [7],
    [4, 7],
    [7],
    [3, 4],
  ])
})

test('a cooling pair counts in the totals, exchanges nothing, and does not start cooling anew', () => {
  const { meet, encounter } = ground('7{7,7} 3{9,9} 5{5}')
  meet('7', '3')
  encounter.now = 3
  expect(meet('7', '3+5', { 7: 'give 7' })).toBe('7{7,9} 3{9} 5{5,7}')
  expect([encounter.purses[6].coolUntil[2], encounter.purses[6].coolUntil[4]]).toEqual([6, 9])
})
