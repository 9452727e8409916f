import { expect, test } from 'vitest'
import { claimsOn, tableClaim } from '../src/questions/second-opinion/claims.ts'
import { conclusionsOn } from '../src/result/conclusions.ts'
import { result, variant } from './townsim.ts'

const worth = (value) => [
  {
    name: 'buildings',
    columns: [{ key: 'owner', label: 'worth', unit: 'points' }],
    rows: [{ label: 'Mint', values: { owner: { value, low: value, high: value } } }],
  },
]
const CLAIM = {
  about: 'buildings',
  text: 'it is strong',
  table: 'buildings',
  column: 'owner',
  rows: ['Mint'],
  low: 0.1,
}
const opinions = (found) => Object.entries(found).map(([players, each]) => ({ players, isTrained: false, found: each }))

test('players who have no figure for a claim neither settle it nor stand in its range', () => {
  const { holds, text } = tableClaim(
    CLAIM,
    worth(0.3),
    opinions({ a: worth(0.2), b: worth(null), c: [], d: worth(0.4) }),
  )
  expect([holds, text]).toEqual([true, expect.stringMatching(/from \+20 \(a\) to \+40 \(d\)\..*tested with b and c/)])
  expect(tableClaim(CLAIM, worth(0.3), opinions({ b: worth(null) })).holds).toBe(null)
})

test('players whose games never finish are said to, and have no say on the seats', async () => {
  const [base, endless] = await Promise.all(
    ['', 'limit.rounds=1'].map((more) => variant(`run adventure-town ${more} --games 200`)),
  )
  const [length, seats] = claimsOn(base, opinions({ same: base, idle: endless }), undefined)
  expect([length.holds, length.text]).toEqual([false, expect.stringContaining('never finishes (idle)')])
  expect([seats.holds, seats.text]).toEqual([true, expect.not.stringContaining('idle')])
})

test('bots that form no gangs give no figure for what gangs are worth', async () => {
  const { why, variants } = await result('why numbertown --bots hunter --games 30')
  expect(variants[0].metrics.gangsFormed.value).toBe(0)
  expect(why.tables.map(({ name }) => name)).not.toContain('gangs')
})

test('seats that are uneven with all players stay a problem, though another seat is favoured', async () => {
  const played = await variant('run numbertown --games 300 --bots diplomat')
  const reversed = {
    ...played,
    seats: played.seats.map((seat, at) => ({ ...seat, winShare: played.seats.at(-1 - at).winShare })),
  }
  const statusWith = (other) => {
    const secondOpinion = { findings: [], tables: [], claims: claimsOn(played, opinions({ other })) }
    return conclusionsOn({ command: 'run', variants: [played], notes: [], secondOpinion }, {}, [])[0].status
  }
  expect(statusWith(reversed)).toBe('problem')
  expect(statusWith({ ...reversed, fairness: { ...played.fairness, answer: 'even' } })).toBe('unknown')
})
