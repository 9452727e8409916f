import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { CASES, folderWith, output, start, townsim } from './townsim.ts'

const GROWING = join(CASES, 'games/growing-learner.mjs')
const modelIn = (cwd, name) => JSON.parse(readFileSync(join(cwd, name), 'utf8')).model
const withLearner = (members) => `import kit, { learner } from ${JSON.stringify(GROWING)}
  export default { ...kit, learner: { ...learner, ${members} } }`

describe("a kit's learner", () => {
  test('plays every game once and in order, each round from the shape and numbers that the last one returned', async () => {
    const cwd = folderWith()
    await output(`train ${GROWING} --workers 2 --save grown.json`, { cwd })
    const { shape, weights } = modelIn(cwd, 'grown.json')
    expect(shape.rounds.length).toBeGreaterThan(10)
    expect(weights).toHaveLength(shape.rounds.length)
    let played = 0
    for (const { to, ...round } of shape.rounds) {
      expect(round).toEqual({ from: played + 1, before: played, progress: played / 640 })
      played = to
    }
    expect(played).toBe(640)
  })

  test('may change its numbers in place, and return nothing of use', async () => {
    const cwd = folderWith({
      'counter.mjs': withLearner(`start: () => ({ shape: null, numbers: new Float32Array(1), games: 500 }),
        practise: (_environment, { numbers, from, to }) => (numbers[0] += to - from + 1)`),
    })
    await output('train counter.mjs --save counter.json', { cwd })
    expect(modelIn(cwd, 'counter.json').weights).toEqual([500])
  })

  test('goes on from the grown shape in a checkpoint', { tags: 'slow' }, async () => {
    const cwd = folderWith({
      'fragile.mjs': withLearner(`practise(environment, round, random) {
        if (round.from === Number(process.env.BREAK_AT)) throw new Error('the power went')
        if (round.from === 1 && process.env.BREAK_AT === 'start') throw new Error('it started again')
        return learner.practise(environment, round, random)
      }`),
    })
    const train = (flags, BREAK_AT) =>
      start(`train fragile.mjs ${flags}`, { cwd, env: { ...process.env, BREAK_AT } }).done
    expect((await train('--checkpoint ck', '321')).err).toMatch(/the power went/)
    expect((await train('--checkpoint ck --save resumed.json', 'start')).code).toBe(0)
    await output('train fragile.mjs --save whole.json', { cwd })
    expect(modelIn(cwd, 'resumed.json')).toEqual(modelIn(cwd, 'whole.json'))
  })

  test('is told when the numbers that it returns are a plain list', async () => {
    const cwd = folderWith({ 'list.mjs': withLearner('practise: () => ({ shape: 1, numbers: [1] })') })
    expect(await townsim('train list.mjs', { cwd })).toMatchObject({
      code: 1,
      err: expect.stringMatching(/practise\(\) must return nothing, or \{ shape, numbers \}/),
    })
  })
})
