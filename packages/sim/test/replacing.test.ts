import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { FIXTURES, folderWith, output, ROOT, townsim } from './townsim.ts'

const FORMATS = ['json', 'csv', 'md', 'html']
const ENDLESS = 'run adventure-town --games 1e9'
const KUHN = join(ROOT, 'examples/games/kuhn-poker.ts')
const read = (cwd, file) => readFileSync(join(cwd, file), 'utf8')
const outs = (files) => files.map((file) => `--out ${file}`).join(' ')

/** A signal that is never given. `act` happens when the command first listens to it, after its checks and before its work. */
function onceBegun(act) {
  return { addEventListener: act }
}

async function expectKept(command, cwd, file, why = /that file exists/) {
  const before = read(cwd, file)
  expect(await townsim(command, { cwd }), command).toMatchObject({ code: 2, out: '', err: expect.stringMatching(why) })
  expect(read(cwd, file)).toBe(before)
}

describe('--out', () => {
  test.each([
    ['rules.md', '# Adventure Town: run\n\nRoll the dice.\n'],
    ['town.json', '{ "format": 1, "buildings": [] }'],
    ['study.json', '{ "command": "run", "game": "adventure-town" }'],
    ['index.html', '<!doctype html>\n<html lang="en">\n<head>\n<title>Adventure Town</title>'],
    ['one-line.csv', '1,2,3'],
    ['dialogue.csv', 'line,text\n1,Hello\n'],
    ['notes.md', Buffer.from('\ufeffMy rules', 'utf16le')],
  ])("keeps the user's %s, and says so before any work", async (file, content) => {
    const cwd = folderWith({ [file]: content, 'out.yaml': `game: adventure-town\ngames: 1e9\nout: ${file}` })
    await output('run adventure-town --games 1 --out saved.json', { cwd })
    for (const command of [ENDLESS, 'replay adventure-town --find longest --games 1e9', 'report saved.json'])
      await expectKept(`${command} --out ${file}`, cwd, file)
    await expectKept('study out.yaml', cwd, file)
    if (!file.endsWith('csv')) await expectKept(`describe --out ${file}`, cwd, file)
  })

  test.each([
    ['run adventure-town --games 1', FORMATS],
    ['replay adventure-town', FORMATS],
    ['describe numbertown', ['json', 'md', 'html']],
  ])('replaces what %s wrote, whatever its line ends have become', async (command, formats) => {
    const cwd = folderWith({ 'a.md': '' })
    const files = formats.map((format) => `a.${format}`)
    await output(`${command} ${outs(files)}`, { cwd })
    for (const file of files) writeFileSync(join(cwd, file), `\ufeff${read(cwd, file).trim().replaceAll('\n', '\r\n')}`)
    await output(`run numbertown --games 1 --seed second ${outs(files)}`, { cwd })
    for (const file of files) expect(read(cwd, file)).toMatch(/^[^\r]*\n$/)
  })

  test.each(['csv', 'md', 'html'])('keeps a .%s of ours that has been edited', async (format) => {
    const [cwd, file] = [folderWith(), `a.${format}`]
    await output(`run adventure-town --games 1 --out ${file}`, { cwd })
    const ours = read(cwd, file)
    for (const edited of [`${ours}My notes\n`, ours.replace('rounds', 'turns')]) {
      writeFileSync(join(cwd, file), edited)
      await expectKept(`${ENDLESS} --out ${file}`, cwd, file, /has been edited/)
    }
  })

  test.each(['md', 'html'])('keeps a .%s from which the checksum has been cut', async (format) => {
    const [cwd, file] = [folderWith(), `a.${format}`]
    await output(`run adventure-town --games 1 --out ${file}`, { cwd })
    writeFileSync(join(cwd, file), read(cwd, file).replace(/\n+.*Checksum.*/, ''))
    await expectKept(`${ENDLESS} --out ${file}`, cwd, file)
  })

  test('replaces what the first release wrote', async () => {
    const folder = join(FIXTURES, 'release-1/written')
    const old = readdirSync(folder).map((name) => [name.slice(0, -3), gunzipSync(readFileSync(join(folder, name)))])
    const cwd = folderWith(Object.fromEntries(old))
    await output(`run numbertown --games 1 ${outs(old.map(([name]) => name))}`, { cwd })
    expect(old.filter(([name, bytes]) => read(cwd, name) !== String(bytes))).toHaveLength(9)
  })

  test('loses neither a file that appears during the run nor the result', async () => {
    const cwd = folderWith({ 'a.new.md': 'Mine too' })
    const signal = onceBegun(() => writeFileSync(join(cwd, 'a.md'), 'Mine'))
    const { code, err } = await townsim('run adventure-town --games 7 --out a.md', { cwd, signal })
    expect([code, err]).toEqual([1, expect.stringContaining('Wrote a.new.2.md instead')])
    expect(['a.md', 'a.new.md', 'a.new.2.md'].map((file) => read(cwd, file))).toEqual([
      'Mine',
      'Mine too',
      expect.stringContaining('7 games'),
    ])
  })

  test("a partial result keeps a file of the user's that has the partial name", async () => {
    const cwd = folderWith({ 'a.partial.md': 'Mine' })
    await output('run adventure-town --games 1 --out a.md', { cwd })
    const signal = { addEventListener: (_, stop) => stop() }
    expect((await townsim(`${ENDLESS} --out a.md`, { cwd, signal })).code).toBe(130)
    expect([read(cwd, 'a.partial.md'), read(cwd, 'a.partial.new.md')]).toEqual([
      'Mine',
      expect.stringContaining('Partial'),
    ])
  })
})

describe('--save', () => {
  afterEach(() => vi.unstubAllEnvs())

  test('replaces a bot of the same game, and no other', async () => {
    const cwd = folderWith()
    cpSync(join(FIXTURES, 'bots-1'), cwd, { recursive: true })
    for (const command of [`train ${KUHN} --games 1e7`, 'exploit adventure-town'])
      await expectKept(`${command} --save pig.bot.json`, cwd, 'pig.bot.json', /another game, "pig"/)
    await output(`train ${KUHN} --games 50 --save kuhn-poker.bot.json`, { cwd })
    expect(JSON.parse(read(cwd, 'kuhn-poker.bot.json')).training.games).toBe(50)
  })

  test("keeps a grid of the user's in its folder, and writes nothing new when it is run again", async () => {
    const cwd = folderWith({ 'best/grid-1.txt': '⚀ ⚁\n⚂ ⚃\n' })
    for (const _ of [1, 2]) await output('grids --candidates 2 --games 5 --save best', { cwd })
    expect(readdirSync(join(cwd, 'best')).sort()).toEqual(['grid-1.2.txt', 'grid-1.txt', 'grid-2.txt'])
    expect(read(cwd, 'best/grid-1.txt')).toBe('⚀ ⚁\n⚂ ⚃\n')
  })

  test.each(['games: 1e9', 'questions: [{ command: train }]'])('is refused for a study with %s', async (line) => {
    const cwd = folderWith({ 's.yaml': `game: adventure-town\n${line}` })
    expect((await townsim('study s.yaml --save a.bot.json', { cwd })).code).toBe(2)
    expect(readdirSync(cwd)).toEqual(['s.yaml'])
  })

  describe('never loses a finished training', { tags: 'slow' }, () => {
    const TRAIN = `train ${KUHN} --games 24 --save a.bot.json`

    test('when it is interrupted in its trial, and does not train again', async () => {
      const cwd = folderWith()
      await output(TRAIN.replace('a.bot', 'whole.bot'), { cwd })
      vi.stubEnv('TOWNSIM_CACHE', join(cwd, 'cache'))
      // A training is cached as it ends, and its trial cannot end in the same turn of the event loop.
      const stop = new AbortController()
      const look = () => (existsSync(join(cwd, 'cache')) ? stop.abort() : setImmediate(look))
      look()
      const { code, out } = await townsim(TRAIN, { cwd, signal: stop.signal })
      expect([code, out]).toEqual([130, expect.stringContaining('a training had finished')])
      const { strength, weakness, ...untried } = JSON.parse(read(cwd, 'whole.bot.json'))
      expect(JSON.parse(read(cwd, 'a.bot.json'))).toEqual(untried)
      expect(await townsim(TRAIN, { cwd })).toMatchObject({ code: 0, err: expect.not.stringContaining('Training') })
      expect(read(cwd, 'a.bot.json')).toBe(read(cwd, 'whole.bot.json'))
    })

    test('when the game fails after it', async () => {
      const game = `import { existsSync } from 'node:fs'
        import kuhn from ${JSON.stringify(KUHN)}
        export default { ...kuhn, create(options) {
          if (existsSync(new URL('cache', import.meta.url))) throw new Error('late')
          return kuhn.create(options)
        } }`
      const cwd = folderWith({ 'game.js': game })
      vi.stubEnv('TOWNSIM_CACHE', join(cwd, 'cache'))
      const { code, err } = await townsim('train ./game.js --games 50 --save a.bot.json', { cwd })
      expect([code, err]).toEqual([1, expect.stringContaining('late')])
      await output(`run ${KUHN} --bots a.bot.json --games 5`, { cwd })
    })

    test('when its name is taken meanwhile', async () => {
      const cwd = folderWith()
      const signal = onceBegun(() => writeFileSync(join(cwd, 'a.bot.json'), 'Mine'))
      expect([(await townsim(TRAIN, { cwd, signal })).code, read(cwd, 'a.bot.json')]).toEqual([1, 'Mine'])
      expect(JSON.parse(read(cwd, 'a.bot.new.json')).training.games).toBe(24)
    })
  })
})
