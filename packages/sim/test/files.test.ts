import { cpSync, existsSync, linkSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { CLI, folderWith, launch, output, ROOT, result, start, townsim, until } from './townsim.ts'

const TOWN = readFileSync(join(ROOT, 'examples/sheets/town.csv'), 'utf8')
const BOT = 'export default { choose: (view, legal) => legal.at(0) }'
const textOf = (cwd, file) => readFileSync(join(cwd, file), 'utf8')

describe('no file is lost', () => {
  test.each(['describe adventure-town', 'run adventure-town --games 1'])(
    '%s spares an edited town',
    async (command) => {
      const edited = TOWN.replace('Shrine', 'Altar')
      const cwd = folderWith({ 'town.csv': edited })
      expect(await townsim(`${command} --out town.csv`, { cwd })).toMatchObject({
        code: 2,
        err: expect.stringContaining('that file exists'),
      })
      expect(textOf(cwd, 'town.csv')).toBe(edited)
    },
  )

  test('the same sheet may be written again, and a newer result replaces an older', async () => {
    const cwd = folderWith()
    for (const games of [1, 2]) {
      await output('describe adventure-town --out town.csv', { cwd })
      await output(`run adventure-town --games ${games} --out r.csv --out r.json`, { cwd })
    }
    expect(textOf(cwd, 'r.csv')).toContain('games,,2,')
  })

  test('an input is known under another name, as it is on a disk that ignores case', async () => {
    const cwd = folderWith({ 's.json': '{ "game": "adventure-town", "games": 1 }' })
    linkSync(join(cwd, 's.json'), join(cwd, 'other.json'))
    expect(await townsim('study s.json --out other.json', { cwd })).toMatchObject({
      code: 2,
      err: expect.stringContaining('reads that file'),
    })
  })

  test('an interrupted run writes beside a finished result', async () => {
    const cwd = folderWith()
    const finished = await output('run adventure-town --games 5 --json --out r.json', { cwd })
    const stop = new AbortController()
    const done = townsim('run adventure-town --games 1e8 --out r.json --checkpoint ck', { cwd, signal: stop.signal })
    await until(() => existsSync(join(cwd, 'ck')))
    stop.abort()
    expect([(await done).code, textOf(cwd, 'r.json')]).toEqual([130, finished])
    expect(JSON.parse(textOf(cwd, 'r.partial.json')).partial).toBe(true)
  })

  test('output to a disk that fills exits 1', async () => {
    const script = `trap '' XFSZ; ulimit -f 1; "$0" "$1" run adventure-town --games 5 --json > r.json`
    expect(await launch('sh', ['-c', script, process.execPath, CLI], { cwd: folderWith() }).done).toMatchObject({
      code: 1,
      err: 'The output could not be written: the file has reached its limit of size.\n',
    })
  })

  test('a rename that fails for a moment is tried again', async () => {
    const cwd = folderWith({
      'busy.cjs': `const fs = require('node:fs'), { renameSync } = fs; let tries = 0
        fs.renameSync = (...paths) => { if (++tries < 3) throw Object.assign(new Error(), { code: 'EPERM' }); renameSync(...paths) }`,
    })
    const { code } = await launch(process.execPath, ['-r', './busy.cjs', CLI, 'describe', '--out', 'games.md'], { cwd })
      .done
    expect([code, readdirSync(cwd).sort()]).toEqual([0, ['busy.cjs', 'games.md']])
  })

  test('a result with a large map in many variants is written so that it reads back whole', {
    tags: 'slow',
  }, async () => {
    const { render } = await import(join(ROOT, 'dist/sim.js'))
    const small = await result('run numbertown --games 1')
    const map = { rows: Array(400).fill('B'.padEnd(400, '.')) }
    const [first] = small.variants
    const large = {
      ...small,
      variants: Array.from({ length: 900 }, (_, index) => ({
        ...first,
        label: `v${index}`,
        options: { ...first.options, map },
      })),
    }
    const cwd = folderWith({ 'r.json': await render(large, 'json') })
    expect([JSON.parse(textOf(cwd, 'r.json')).format, statSync(join(cwd, 'r.json')).size < 2 ** 24]).toEqual([2, true])
    expect((await output('report r.json --json', { cwd })) === textOf(cwd, 'r.json')).toBe(true)
    const { unpack } = await import('../src/schema/packing.ts')
    expect(unpack(JSON.parse(textOf(cwd, 'r.json'))).variants[899]).toEqual(large.variants[899])
  })

  test('a checkpoint with a large map in many variants is packed, and resumes', { tags: 'slow' }, async () => {
    const cwd = folderWith({ 'map.txt': Array(150).fill('B'.padEnd(150, '.')).join('\n') })
    const command = 'sweep numbertown map=map.txt players=2 play=1min scatter=0 tokens=1..50 --json'
    await output(`${command} --games 1 --checkpoint ck`, { cwd })
    expect(JSON.parse(textOf(cwd, 'ck')).format).toBe(2)
    expect(
      (await output(`${command} --games 2 --checkpoint ck`, { cwd })) ===
        (await output(`${command} --games 2`, { cwd })),
    ).toBe(true)
  })
})

describe('stopping', () => {
  test('Ctrl-C is obeyed in a batch of very long games, before the batch ends', async () => {
    const cwd = folderWith()
    const { child, done } = start(
      'run adventure-town limit.rounds=100000 town.cost-shift=99 cell.pays=0 --games 2000 --json --checkpoint ck',
      { cwd },
    )
    await until(() => existsSync(join(cwd, 'ck')))
    await sleep(50)
    child.kill('SIGINT')
    const { code, out } = await done
    expect([code, JSON.parse(out).variants[0].games < 500]).toEqual([130, true])
  })

  test('a sweep of 600 variants reports its progress in small steps', { tags: 'slow' }, async () => {
    const { run } = await import(join(ROOT, 'dist/sim.js'))
    const stop = new AbortController()
    const steps = []
    const onProgress = (done) => steps.push(done / 600) > 2 && stop.abort()
    await run(
      { game: 'adventure-town', options: { 'start.coins': '0..59', 'cell.pays': '0..9' }, games: 1e6 },
      { signal: stop.signal, onProgress },
    )
    // Batches of a quarter of a second would make a step of about 400 games, and take 6 s or more.
    expect(steps[2] - steps[1]).toBeLessThan(200)
  })
})

describe('as shells and people type it', () => {
  afterEach(() => vi.unstubAllEnvs())
  const cwd = folderWith({
    'a,b.csv': TOWN,
    'c d.csv': TOWN,
    'e.csv': TOWN,
    'x=1.yaml': 'game: adventure-town',
    'p,q:r=s.js': BOT,
  })
  const labels = async (...words) =>
    (await result([...words, '--games', '1'], { cwd })).variants.map(({ label }) => label.split('=').at(-1))

  test.each([
    [['quest.length=3 4 5'], ['3', '4', '5']],
    [
      ['quest.length=3', '4', '5..6'],
      ['3', '4', '5', '6'],
    ],
    [['pace.turn=10s 20s'], ['10s', '20s']],
    [['pace.turn=1min 30s'], ['1.5min']],
    [['quest.die=any unspent'], ['any', 'unspent']],
    [['town=a,b.csv,c d.csv'], ['a,b.csv', 'c d.csv']],
    [['town=c d.csv e.csv'], ['c d.csv', 'e.csv']],
  ])('%j gives the variants %j', async (words, expected) => {
    expect(await labels('sweep', 'adventure-town', ...words)).toEqual(expected)
  })

  test('a list keeps its spaces, and bots may be parted by them', async () => {
    expect(await labels('run', 'numbertown', 'badges=1 2 3')).toEqual(['1 2 3'])
    const { variants } = await result(
      ['run', 'adventure-town', '--bots', 'greedy', 'p,q:r=s.js:blunder=0.5', '--games', '1'],
      { cwd },
    )
    expect(variants[0].bots.map(({ bot }) => bot)).toEqual(['greedy', 'p,q:r=s.js:blunder=0.5'])
  })

  test('a file may have = in its name, lie under ~, or be UTF-16', async () => {
    vi.stubEnv('HOME', cwd)
    const saved = await output('study x=1.yaml town=~/e.csv --games 1 --json --out ~/home.json', { cwd })
    writeFileSync(join(cwd, 'wide=1.json'), Buffer.from(`\ufeff${saved.replaceAll('\n', '\r\n')}`, 'utf16le'))
    expect([textOf(cwd, 'home.json'), await output('report wide=1.json --json', { cwd })]).toEqual([saved, saved])
  })
})

describe('the launcher', () => {
  /** A checkout with Windows line ends, and an npx that fails as it does with no network. */
  function checkout(installed) {
    const root = folderWith({
      'package.json': '{ "type": "module" }',
      'pnpm-lock.yaml': 'a: 1\r\n',
      'node_modules/.pnpm/lock.yaml': installed,
      'bin/npx': '#!/bin/sh\n[ "$npm_config_loglevel" = silent ] || echo "no network" >&2\nexit 1',
    })
    for (const name of ['townsim.js', 'scripts'])
      cpSync(join(ROOT, name), join(root, name), { recursive: true, preserveTimestamps: true })
    for (const name of ['dist', 'packages']) symlinkSync(join(ROOT, name), join(root, name))
    const script =
      'chmod +x "$1/bin/npx"; PATH="$1/bin:$PATH" npm_config_loglevel=silent "$0" "$1/townsim.js" describe adventure-town town=here.csv'
    return launch('sh', ['-c', script, process.execPath, root], { cwd: folderWith({ 'here.csv': TOWN }) }).done
  }

  test('works from any folder, and installs nothing again for other line ends', async () => {
    expect(await checkout('a: 1\n')).toMatchObject({ code: 0, err: '', out: expect.stringContaining('Shrine') })
  })

  test('shows why an install failed', async () => {
    expect(await checkout('a: 0\n')).toMatchObject({
      code: 1,
      err: expect.stringMatching(/^no network\ntownsim: installing its packages failed[^\n]*\n$/),
    })
  })
})
