import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { conclusionsOn } from '../src/result/conclusions.ts'
import { conclusionsOf } from '../src/result/migration.ts'
import { CASES, FIXTURES, folderWith, output, result, townsim } from './townsim.ts'

const brief = (conclusions) => conclusions.map(({ kind, status, subject }) => [kind, status, subject])

test('a sweep has a conclusion on each variant, the worst first, and prints them in its own order', async () => {
  const cwd = folderWith()
  const { conclusions } = await result(
    'sweep adventure-town quest.length=3,5,8 --target 19.5min --games 200 --out r.json',
    { cwd },
  )
  expect(brief(conclusions).slice(0, 3)).toEqual([
    ['stalls', 'problem', 'quest.length=8'],
    ['length', 'problem', 'quest.length=5'],
    ['length', 'fine', 'quest.length=3'],
  ])
  expect(conclusions[2].estimate.value).toBeLessThan(19.5)
  expect((await output('report r.json', { cwd })).match(/^quest.length=\d/gm)).toEqual(
    [3, 5, 8].map((length) => `quest.length=${length}`),
  )
})

test('a building that is too strong leads why, whose findings are the texts of its conclusions', {
  tags: 'slow',
}, async () => {
  const { conclusions, why } = await result(
    'why adventure-town town.guildhall.cost=1 town.guildhall.income=12 --games 400 --bots planner',
  )
  expect(brief(conclusions)[0]).toEqual(['too-strong', 'problem', 'Guildhall'])
  expect(conclusions.map(({ text }) => text)).toEqual(expect.arrayContaining(why.findings))
})

test("the headline of a swept question leads with any variant's worst conclusion", async () => {
  const cwd = folderWith()
  await output('tournament adventure-town --bots planner,greedy players=2,3 --target 5min --games 60 --out t.html', {
    cwd,
  })
  expect(readFileSync(join(cwd, 't.html'), 'utf8')).toMatch(/answer overall bad">.*?<\/span>With players=2.*Too slow/)
})

test('each card whose text is not played has a conclusion', async () => {
  const { conclusions } = await result('run adventure-town town=sheets/misread.csv --games 30', { cwd: CASES })
  expect(brief(conclusions).slice(0, 2)).toEqual(['Surveyor', 'Mint'].map((name) => ['unplayed-text', 'unknown', name]))
})

test('tune takes a range of one value, and still prefers the least change', async () => {
  const { tune } = await result('tune adventure-town start.coins=0..0 quest.length=2..6 --target 19min --games 200')
  expect(tune.picks[0]).toContain('quest.length=3')
})

test("tune's fix is a setting that meets the target", async () => {
  const { conclusions } = await result('tune adventure-town quest.length=2..4 --target 19min --games 200')
  expect(conclusions[0]).toMatchObject({ status: 'fine', fix: { options: { 'quest.length': 3 } } })
})

describe('a saved result', () => {
  const saved = result('run adventure-town --target 30min --games 100')
  const withConclusion = async (change) => {
    const whole = await saved
    const conclusions = [{ ...whole.conclusions[0], ...change }]
    return folderWith({ 'r.json': JSON.stringify({ ...whole, conclusions }) })
  }

  test.each([
    ['fine', 0, 'good'],
    ['problem', 3, 'bad'],
    ['unknown', 3, 'unsure'],
  ])('is printed, coloured and checked by its status, %s, whatever its words', async (status, code, tone) => {
    const cwd = await withConclusion({ status, text: 'Too slow, and on target.' })
    const shown = await townsim('report r.json --check --out r.html', { cwd })
    expect(shown.code).toBe(code)
    expect(shown.out.split('\n')[2]).toBe('Too slow, and on target.')
    expect(readFileSync(join(cwd, 'r.html'), 'utf8')).toMatch(
      new RegExp(`answer overall ${tone}">[^]*answer ${tone}">.*Too slow, and on target`),
    )
  })

  test('has new conclusions under a new target', async () => {
    const cwd = await withConclusion({})
    expect(brief((await result('report r.json --target 10min', { cwd })).conclusions)).toEqual([
      ['length', 'problem', null],
    ])
  })

  test('loses a conclusion that other players overturn', async () => {
    const under = async (about) => {
      const secondOpinion = { findings: [], tables: [], claims: [{ about, text: '', holds: false }] }
      return conclusionsOn({ ...(await saved), secondOpinion }, {}, [])[0]
    }
    expect(await under('length')).toMatchObject({ status: 'unknown', overturned: true, checked: true })
    expect((await under('seats')).status).toBe('fine')
  })
})

test('a result of the first format has its conclusions worked out from its fields', () => {
  const old = JSON.parse(gunzipSync(readFileSync(join(FIXTURES, 'format-1/tune.json.gz'))))
  const statusWith = (picks) => conclusionsOf({ ...old, tune: { ...old.tune, picks } }, {})[0].status
  expect([statusWith(['a=1']), statusWith([])]).toEqual(['fine', 'problem'])
})

test("a kit's question may give conclusions among its findings", async () => {
  const cwd = folderWith({
    'kit.ts': `import { adventureTownKit } from 'townsim/sim'
      export default { ...adventureTownKit, questions: { mine: { help: 'mine', async ask({ play }) {
        const [{ result }] = await play([{}], { games: 30 })
        const worry = { kind: 'too-strong', subject: 'Inn', status: 'problem', text: 'Look at the Inn.' }
        return { variants: [result], answer: { findings: ['All else is well.', worry], tables: [] } } } } } }`,
  })
  const { conclusions, mine } = await result('mine kit.ts', { cwd })
  expect(mine.findings).toEqual(['All else is well.', 'Look at the Inn.'])
  expect(brief(conclusions)).toEqual([
    ['too-strong', 'problem', 'Inn'],
    ['mine', 'info', null],
  ])
})
