import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { FIXTURES, folderWith, launch, output, project, ROOT, result, runProgram, townsim } from './townsim.ts'

/** Each fixture was written by the version that brought its format or its fields in. Add more; never rewrite one. */
function unpacked(name) {
  const cwd = folderWith()
  for (const file of readdirSync(join(FIXTURES, name))) {
    const bytes = readFileSync(join(FIXTURES, name, file))
    writeFileSync(join(cwd, file.replace(/\.gz$/, '')), file.endsWith('.gz') ? gunzipSync(bytes) : bytes)
  }
  return { cwd, text: (file) => readFileSync(join(cwd, file), 'utf8') }
}

function findingsIn(value) {
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap(([key, inner]) => (key === 'findings' ? inner : findingsIn(inner)))
}

test('a program written against the first release compiles, and prints what it printed then', async () => {
  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2023', types: [], noEmit: true }
  const cwd = project({
    'package.json': '{ "type": "module" }',
    'tsconfig.json': JSON.stringify({ compilerOptions }),
  })
  cpSync(join(FIXTURES, 'release-1'), cwd, { recursive: true })
  expect(await launch(join(ROOT, 'node_modules/.bin/tsc'), ['-p', '.'], { cwd }).done).toMatchObject({
    code: 0,
    out: '',
  })
  expect(await runProgram(cwd, 'program.ts')).toMatchObject({
    code: 0,
    out: readFileSync(join(cwd, 'program.txt'), 'utf8'),
  })
})

describe.each(['format-1', 'format-1-added'])('the results in %s', (name) => {
  const { cwd, text } = unpacked(name)

  test.each(readdirSync(cwd).filter((file) => file.endsWith('.json')))('%s opens whole', async (file) => {
    const flat = (words) => words.replace(/\s+/g, ' ')
    expect(await output(`report ${file} --json --out ${file}.html --out ${file}.csv --out ${file}.md`, { cwd })).toBe(
      text(file),
    )
    const shown = flat(await output(`report ${file}`, { cwd }))
    for (const finding of findingsIn(JSON.parse(text(file)))) expect(shown).toContain(flat(finding))
    for (const format of ['html', 'csv', 'md']) expect(text(`${file}.${format}`)).not.toMatch(/\bNaN\b|\bundefined\b/)
  })
})

describe("the first release's", () => {
  const { cwd, text } = unpacked('format-1')

  test('study runs', async () => {
    expect((await result('study study.yaml', { cwd })).variants.map(({ label, games }) => `${label} ${games}`)).toEqual(
      ['usual 200', 'short 200'],
    )
  })

  test('interrupted checkpoint opens, and resumes', async () => {
    const { checkpoint } = JSON.parse(text('interrupted.checkpoint'))
    const [{ games }] = Object.values(checkpoint.stages)
    expect((await result('report interrupted.checkpoint', { cwd })).variants.map((variant) => variant.games)).toEqual([
      games,
      games,
    ])
    const command = `study study.yaml --games ${games + 50} --json`
    expect(await output(`${command} --checkpoint interrupted.checkpoint`, { cwd })).toBe(await output(command, { cwd }))
  })

  test.each([
    ['why.checkpoint', 'why-town.json', 'why adventure-town --games 30'],
    ['tournament.checkpoint', 'tournament.json', 'tournament adventure-town --bots planner,greedy --games 80'],
  ])('%s holds its result, and goes on to the answer of today', async (file, saved, command) => {
    expect(await output(`report ${file} --json`, { cwd })).toBe(text(saved))
    expect(await output(`${command} --json --checkpoint ${file}`, { cwd })).toBe(
      await output(`${command} --json`, { cwd }),
    )
  })

  test('checkpoint of Numbertown goes on with the bots of its day', async () => {
    const seats = async (more) =>
      (await result(`run numbertown players=4 --bots opportunist --games 40 ${more}`, { cwd })).variants[0].seats
    expect(await seats('--checkpoint field.checkpoint')).toEqual(await seats(''))
  })
})

describe('what was added since', () => {
  const { cwd } = unpacked('format-1-added')

  test('a study of several questions runs', async () => {
    const { parts } = await result('study questions.yaml', { cwd })
    expect(parts.map(({ command }) => command)).toEqual(['sweep', 'tournament', 'exploit'])
  })

  test('a checkpoint from the middle of a training goes on to the same player', async () => {
    const { cwd, text } = unpacked('play-5')
    const [midway] = Object.values(JSON.parse(text('training.checkpoint')).checkpoint.trainings)
    expect(midway.round).toBeGreaterThan(0)
    const train = 'train adventure-town players=2 quest.length=2 --games 3000'
    await output(`${train} --save resumed.bot.json --checkpoint training.checkpoint`, { cwd })
    await output(`${train} --save whole.bot.json`, { cwd })
    expect(text('resumed.bot.json')).toBe(text('whole.bot.json'))
  })

  test.each(['format-1-added', 'play-4'])('one of earlier play opens, and is not joined: %s', async (name) => {
    const { cwd, text } = unpacked(name)
    const before = text('training.checkpoint')
    expect(await result('report training.checkpoint', { cwd })).toMatchObject({ partial: true })
    expect(
      await townsim('train adventure-town players=2 quest.length=2 --games 3000 --checkpoint training.checkpoint', {
        cwd,
      }),
    ).toMatchObject({ code: 2, err: expect.stringMatching(/plays differently/) })
    expect(text('training.checkpoint')).toBe(before)
  })

  test('a packed checkpoint, of format 2, opens and resumes', async () => {
    const { cwd, text } = unpacked('format-2')
    expect(JSON.parse(text('packed.checkpoint')).format).toBe(2)
    const command = 'sweep numbertown map=wide.txt players=4 play=1min scatter=10s tokens=1..8 --json'
    expect(await output('report packed.checkpoint --json', { cwd })).toBe(await output(`${command} --games 2`, { cwd }))
    expect(await output(`${command} --games 4 --checkpoint packed.checkpoint`, { cwd })).toBe(
      await output(`${command} --games 4`, { cwd }),
    )
  })

  test('a packed result, of format 2, opens as the result that it was packed from', async () => {
    const { cwd } = unpacked('format-2')
    expect(await output('report packed.json --json', { cwd })).toBe(
      await output('report packed.checkpoint --json', { cwd }),
    )
  })
})
