import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { CLI, FIXTURES, folderWith, launch, output, ROOT, result, townsim } from './townsim.ts'
import { workbook } from './workbook.ts'

const HEAD = 'name,suit,rank,cost,income\n'

test('a study gives the bytes of the command that it stands for, in YAML or JSON, however it was saved', async () => {
  const yaml =
    'format: 1\ngame: adventure-town\nseed: 007\ngames: 1e2\ntarget: 30 min\noptions:\n  quest: { length: [3, 4] }\n'
  const json = JSON.stringify({
    format: 1,
    game: 'adventure-town',
    seed: '007',
    games: 100,
    target: '0.5h',
    options: { 'quest.length': '3..4' },
  }).replace('3..4', '3, 4')
  const cwd = folderWith({
    'a.yaml': yaml,
    'b.json': json,
    'c.yml': Buffer.from(`\ufeff${yaml.replaceAll('\n', '\r\n')}`, 'utf16le'),
  })
  const expected = await output('sweep adventure-town quest.length=3,4 --seed 007 --games 100 --target 30min --json')
  for (const file of ['a.yaml', 'b.json', 'c.yml']) expect(await output(`study ${file} --json`, { cwd })).toBe(expected)
})

test("named variants keep their order, paths are the file's own, and flags override it", async () => {
  const cwd = folderWith({ 'here.csv': '1,1\n1,1' })
  mkdirSync(join(cwd, 'deep'))
  writeFileSync(join(cwd, 'deep/town.csv'), `${HEAD}Inn,,,1,1`)
  writeFileSync(
    join(cwd, 'deep/s.yaml'),
    'game: adventure-town\ngames: 5\nout: r.md\noptions: { town: town.csv, grid: gone.csv }\nvariants:\n  9: &one { players: 1, quest.length: 1 }\n  2: { <<: *one, quest.length: 2 }',
  )
  const { variants } = await result('study deep/s.yaml grid=here.csv players=2 --games 7', { cwd })
  expect(
    variants.map(({ label, games, options }) => [
      label,
      games,
      options.players,
      options['quest.length'],
      options.town[0].name,
      options.grid.length,
    ]),
  ).toEqual([
    ['9', 7, 2, 1, 'Inn', 2],
    ['2', 7, 2, 2, 'Inn', 2],
  ])
  expect(readFileSync(join(cwd, 'deep/r.md'), 'utf8')).toContain(
    'townsim study deep/s.yaml grid=here.csv players=2 --games=7',
  )
})

test("a list option's list is one value, and a study can hold any command", async () => {
  const cwd = folderWith({
    'a.yaml': 'game: numbertown\ngames: 2\noptions: { badges: [1, 2, 5] }',
    'b.yaml': 'command: replay\ngame: adventure-town\nnumber: 3',
  })
  expect((await result('study a.yaml', { cwd })).variants.map(({ options }) => options.badges)).toEqual([[1, 2, 5]])
  expect(await output('study b.yaml', { cwd })).toBe(await output('replay adventure-town --game 3'))
})

test.each([
  ['game: adventure-town\ngmaes: 5\nrotate: perhaps', /rotate: it must be true or false[\s\S]*Did you mean games/],
  ['format: 2\ngame: adventure-town', /reads format 1/],
  ['game: adventure-town\ngame: numbertown', /line 2, column 1.*given twice/],
  ['game: adventure-town\nvariants: { a: { players: 9 } }', /variants.a: players: found "9"/],
  ['game: [adventure-town', /s.yaml, line 1/],
])('the study %j is refused', async (text, message) => {
  expect(await townsim('study s.yaml', { cwd: folderWith({ 's.yaml': text }) })).toMatchObject({
    code: 2,
    err: expect.stringMatching(message),
  })
})

test('the published schema is the one that is built, and refuses unknown fields', () => {
  const schema = readFileSync(join(ROOT, 'dist/study.schema.json'), 'utf8')
  expect(readFileSync(join(ROOT, 'docs/study.schema.json'), 'utf8')).toBe(schema)
  expect(JSON.parse(schema)).toMatchObject({ additionalProperties: false, properties: { format: { const: 1 } } })
})

test("one building's figure is an option, and files sweep", async () => {
  const costs = (await result('sweep adventure-town town.market-stall.cost=2,9 --games 2')).variants.map(
    ({ options }) => options.town[1].cost,
  )
  expect(costs).toEqual([2, 9])
  const { variants } = await result('sweep adventure-town town=same/both.xlsx#Town,same/town-european.csv --games 30', {
    cwd: FIXTURES,
  })
  expect(variants[1].versusBaseline.length).toEqual({ value: 0, low: 0, high: 0 })
})

test('describe shows the sheets, warns of what will not play, and writes sheets that read back', async () => {
  const cwd = folderWith({ 'poor.csv': `${HEAD}Shrine,hearts,,3,0\nPalace,clubs,,500,9` })
  const { warnings } = await result('describe adventure-town town=poor.csv', { cwd })
  expect(warnings.join('\n')).toMatch(
    /Nobody can ever afford the Palace[\s\S]*No building serves the Rogue[\s\S]*Too few buildings/,
  )
  expect(await output('describe adventure-town town=poor.csv', { cwd })).toMatch(
    /Shrine +hearts +3 +0 +Avenger, Paladin, Cleric/,
  )
  const town = await result('describe adventure-town --out town.csv --out grid.csv', { cwd })
  const field = await result('describe numbertown map=streets --out map.txt', { cwd })
  expect(town.warnings).toEqual([])
  expect(await result('describe adventure-town town=town.csv grid=grid.csv', { cwd })).toEqual(town)
  expect(await result('describe numbertown map=map.txt', { cwd })).toEqual(field)
})

describe('a file past a limit is refused, on a small heap', { tags: 'slow' }, () => {
  const laughs = `a0: &a0 [x, x]\n${Array.from({ length: 9 }, (_, i) => `a${i + 1}: &a${i + 1} [${Array(9).fill(`*a${i}`)}]`).join('\n')}`
  test.each([
    ['big.csv', () => Buffer.alloc(5 << 20, 'a'), /limit of 4 MB/],
    ['long.csv', () => 'a\n'.repeat(10_001), /limit of 10,000 rows/],
    ['wide.csv', () => 'a,'.repeat(1001), /limit of 1,000 columns/],
    ['cells.csv', () => `${','.repeat(900)}x\n`.repeat(1200), /limit of 1,000,000 cells/],
    ['deep.json', () => '['.repeat(100_000), /nested deeper/],
    ['deep.yaml', () => `${'- '.repeat(30)}x`, /nested deeper/],
    ['laughs.yaml', () => laughs, /aliases written out/],
    ['loop.yaml', () => 'a: &a [*a]', /nested deeper/],
    ['bomb.xlsx', () => workbook({ Town: [['x']] }, ' '.repeat(33 << 20)), /unpacked.*limit of 32 MB/],
    ['far.xlsx', () => workbook({ Town: [] }, '<c r="XFD1048576"><v>1</v></c>'), /more than the limit/],
  ])('%s', async (file, content, message) => {
    const { done } = launch(
      process.execPath,
      ['--max-old-space-size=200', CLI, 'describe', 'adventure-town', `town=${file}`],
      { cwd: folderWith({ [file]: content() }) },
    )
    expect(await done).toMatchObject({ code: 2, err: expect.stringMatching(message) })
  })
})
