import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { CASES, folderWith, result } from './townsim.ts'

const ask = (command) => result(command, { cwd: CASES })
const GUILDHALL = 'adventure-town town.cost-shift=6 town.guildhall.cost=7 town.guildhall.income=12'

const cache = folderWith()
beforeAll(() => vi.stubEnv('TOWNSIM_CACHE', cache))
afterAll(() => vi.unstubAllEnvs())

describe('faults that the default bot alone would miss', { timeout: 900_000 }, () => {
  test('at seven players the last seat is not said to be ahead', async () => {
    const [{ fairness, verdict }] = (await ask('run adventure-town players=7 --target fair')).variants
    expect(fairness.ahead).not.toContain(7)
    expect(verdict.answer).not.toBe('on-target')
  })

  test('a building that a trained table already uses is a broken strategy', async () => {
    const { exploit } = await ask(`exploit ${GUILDHALL} --bots learned --training 400`)
    expect([exploit.broken, exploit.findings[0]]).toEqual([true, expect.stringMatching(/^Broken: build the Guildhall/)])
  })

  test('a cheap building is priced past the cost of 4, at which trained players still gain 14 points by it', async () => {
    const { changes } = (await ask('price town=sheets/cheap.csv')).price
    expect(changes.find(({ building }) => building === 'Guildhall').to).toBeGreaterThan(4)
  })

  test('costs are not left as they are beside uneven seats', async () => {
    const command = 'price town=sheets/lopsided.csv --target fair --games 1000'
    const ofKind = ({ conclusions }, kind) => conclusions.find((each) => each.kind === kind)
    expect(ofKind(await ask(command), 'costs').status).not.toBe('fine')
    // The Casino's text is not played, and while it is in the town the seats get no verdict.
    const played = await ask(`${command} town.casino.copies=0`)
    expect(ofKind(played, 'costs').status).not.toBe('fine')
    expect(ofKind(played, 'seats').text).toMatch(/^Seat \d is (ahead|behind)|players disagree|not in the same way/)
  })

  test('a sweep of two sheets says first what became of the Radio Tower', async () => {
    const { changes } = await ask('sweep adventure-town town=sheets/lopsided.csv,sheets/lopsided-2.csv')
    expect(changes.verdicts[0].text).toMatch(/^[^;]*the Radio Tower falls from 23% built to 0.4% with planner/)
    expect(changes.findings[0]).toMatch(/is renamed/)
  })
})
