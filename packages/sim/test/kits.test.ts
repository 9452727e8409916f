import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { folderWith, launch, output, ROOT, result, townsim } from './townsim.ts'

const { run, render, adventureTownKit } = await import(join(ROOT, 'dist/sim.js'))
const { mcts } = await import(join(ROOT, 'dist/bots.js'))

const example = (path) => readFileSync(join(ROOT, 'examples', path), 'utf8')

describe("a module that re-exports a built-in game's kit answers as its name does", () => {
  const cwd = folderWith({
    'adventure-town.ts': "export { adventureTownKit as default } from 'townsim/sim'",
    'numbertown.ts': "export { numbertownKit as default } from 'townsim/sim'",
    'bare.ts': "export { adventureTown as default } from 'townsim/engine'",
    'town.csv': example('sheets/town.csv').replace('Shrine', 'Altar'),
  })
  test.each(
    [
      ['describe', 'adventure-town', 'town=town.csv town.altar.cost=9'],
      ['why', 'adventure-town', 'town=town.csv --games 20'],
      ['replay', 'adventure-town', '--game 3'],
      ['grids', 'adventure-town', '--candidates 3 --games 16'],
      ['tune', 'adventure-town', 'town.smithy.cost=3..5 --target 30min --games 20'],
      ['why', 'numbertown', 'map=streets --games 4'],
      ['replay', 'numbertown', 'play=2min'],
      ['run', 'adventure-town', 'town=town.csv --games 20', 'bare'],
    ].map((row) => [...row, row[1]]),
  )('%s %s %s', async (command, game, words, module) => {
    const [named, loaded] = await Promise.all(
      [game, `./${module}.ts`].map(async (source, index) => {
        const page = `${command}-${index}.html`
        const { reproduce: _, ...json } = await result(`${command} ${source} ${words} --out ${page}`, { cwd })
        return [json, readFileSync(join(cwd, page), 'utf8').replace(/To run it again.*/s, '')]
      }),
    )
    expect(loaded).toEqual(named)
  })
})

/** Each seat picks a horse, and the one on the horse that rolls highest wins. Every hook insists on a worker thread. */
const RACE = `
  import { isMainThread } from 'node:worker_threads'
  import { Actions } from 'townsim/engine'
  import { withError } from 'townsim/sim'
  if (isMainThread) throw new Error('loaded in the main thread')
  const game = {
    name: 'race',
    options: { horses: { type: 'sheet', default: [{ name: 'Ash', speed: 0 }, { name: 'Elm', speed: 0 }], help: 'the runners' } },
    create: ({ horses }) => ({
      players: 2, seat: 0, length: 1,
      start(random) { this.seat = 0; this.picks = []; this.rolls = horses.map(({ speed }) => speed + random.below(6)) },
      legal(actions) { horses.forEach((_, horse) => actions.add(horse)) },
      advance(horse) { this.picks.push(horse); this.seat = this.seat === 0 ? 1 : -1 },
      view: () => ({}), guess() {}, actionName: (horse) => horses[horse].name,
      wins(seat) { return this.rolls[this.picks[seat]] >= this.rolls[this.picks[1 - seat]] },
    }),
  }
  const key = ({ name }) => 'horses.' + name.toLowerCase() + '.speed'
  export default {
    game,
    caveat: 'Horses are dice.',
    notes: ({ horses }) => [horses.length + ' horses run.'],
    autoplay: (match, seats) => () => { for (let seat = 0; seat < 2; seat++) { const legal = new Actions(); match.legal(legal); match.advance(seats[seat].choose(match.view(seat), legal)) } },
    sheets: { horses: {
      fit: () => 1,
      read: ({ rows }, problems) => rows.map(([name, speed], row) => { if (!/^\\d$/.test(speed)) problems.at(row, 1, 'a speed is one digit'); return { name, speed: Number(speed) } }),
      write: (horses) => horses.map(({ name, speed }) => name + ',' + speed + '\\n').join(''),
      show: ({ horses }) => [{ kind: 'text', text: horses.map(({ name }) => name).join(' and ') }],
      figures: {
        declare: (horses) => Object.fromEntries(horses.map((horse) => [key(horse), { type: 'integer', default: horse.speed, min: 0, max: 9, help: '' }])),
        set: (horses, name, speed) => horses.map((horse) => (key(horse) === name ? { ...horse, speed } : horse)),
      },
    } },
    narrator: { narrate: (match, say, pause) => (seat, horse) => { say('A bet on ' + match.actionName(horse) + '.'); pause() }, picture: () => '<b>The track</b>' },
    why: {
      probe(match, counters) { const picks = counters.histogram('picks'); return { beforeMove: (seat, horse) => picks.add(horse), gameEnded() {} } },
      trials: () => [{ label: 'on the first', steer: { rule: 'force', actions: [0] } }],
      explain: (base, [first]) => ({ findings: ['Bets: ' + base.counts('picks').reduce((sum, [, n]) => sum + n, 0), 'Worth ' + withError(first.steered, 'points')], tables: [], tooStrong: first.steered.low > 0 ? ['first'] : [] }),
    },
    questions: { field: {
      help: 'how many horses make ties rare',
      flags: { most: { value: 'N', help: 'horses' } },
      save: 'write the field there',
      async ask({ flags, games, play }) {
        const horses = Array(Number(flags.most)).fill({ name: 'Oak', speed: 0 })
        await play([{}], { games: games() })
        const [{ result }] = await play([{ label: 'wide', options: { horses } }], { games: games(), fresh: true })
        return { variants: [result], answer: { findings: [result.options.horses.length + ' were tried.'], tables: [] } }
      },
      exhibits: () => [{ label: 'the field', text: 'Oak,0' }],
    } },
  }`

describe("a user's kit", () => {
  const cwd = folderWith({ 'race.js': RACE, 'horses.csv': 'Bay,9\nRoan,0', 'bad.csv': 'Bay,9\nRoan,x' })

  test('reads, shows and writes its sheets, and sweeps their figures', async () => {
    expect(await output('describe ./race.js horses=horses.csv horses.roan.speed=2 --out again.csv', { cwd })).toMatch(
      /Bay and Roan[\s\S]*horses.bay.speed=9[\s\S]*field: how many horses/,
    )
    expect(readFileSync(join(cwd, 'again.csv'), 'utf8')).toBe('Bay,9\nRoan,2\n')
    expect(await townsim('run ./race.js horses=bad.csv', { cwd })).toMatchObject({
      code: 2,
      err: 'bad.csv, row 2, column 2: a speed is one digit.\n',
    })
  })

  test('explains, with its notes', async () => {
    const { why, notes, caveat } = await result('why ./race.js horses=horses.csv --bots random --games 200', { cwd })
    expect([why.findings[0], why.tooStrong, caveat]).toEqual(['Bets: 400', ['first'], 'Horses are dice.'])
    expect(notes).toContain('2 horses run.')
  })

  test('narrates, with pictures', async () => {
    expect(await output('replay ./race.js --out game.html', { cwd })).toMatch(/A bet on (Ash|Elm)/)
    expect(readFileSync(join(cwd, 'game.html'), 'utf8')).toContain('<b>The track</b>')
  })

  test('has a question of its own, with flags and help, whose result opens without the module', async () => {
    const shown = await output('field ./race.js --most 5 --games 50 --save picks --out field.json --checkpoint ck', {
      cwd,
    })
    expect(shown).toMatch(/5 were tried[\s\S]*Oak,0/)
    expect(readFileSync(join(cwd, 'picks/the-field.txt'), 'utf8')).toBe('Oak,0\n')
    const saved = readFileSync(join(cwd, 'field.json'), 'utf8')
    expect(await output('report field.json', { cwd: folderWith({ 'field.json': saved }) })).toBe(shown)
    expect(JSON.parse(saved).reproduce).toBe('townsim field ./race.js --games 50 --most 5 --seed 1')
    expect(await output('field ./race.js --help', { cwd })).toMatch(/--most +N: horses/)
  })

  test.each([
    ['caveat:', 'caveet:', 'run', 2, /no member "caveet". Did you mean caveat/],
    ['tables: [], tooStrong', 'tooStrong', 'why', 1, /why.explain\(\) gave is not an answer \(tables/],
    ['picks.add(horse)', 'picks.add(0.5)', 'why', 1, /counter "picks" was given 0.5/],
    ["histogram('picks')", "histogram('length')", 'why', 1, /counter "length" is already in use/],
    ['match.advance(seats[seat].choose(match.view(seat), legal))', 'match.advance(0)', 'run', 1, /went differently/],
  ])('with %s made %s is refused', async (right, wrong, command, code, message) => {
    const folder = folderWith({ 'race.js': RACE.replace(right, wrong) })
    expect(await townsim(`${command} ./race.js --games 20 --workers 1`, { cwd: folder })).toMatchObject({
      code,
      err: expect.stringMatching(message),
    })
  })
})

describe('run() with values', () => {
  test('plays them in the calling thread, and gives what their names give', async () => {
    let decisions = 0
    const counting = { name: 'random', choose: (_view, legal, random) => ++decisions && legal.pick(random) }
    const study = { options: { players: [2, 3] }, games: 30 }
    const named = await run({ ...study, game: 'adventure-town', bots: ['random', 'greedy'] })
    const given = await run(
      { ...study, game: adventureTownKit, bots: [counting, adventureTownKit.bots.greedy] },
      { workers: 2 },
    )
    expect(decisions).toBeGreaterThan(1000)
    expect([given.variants, given.reproduce]).toEqual([named.variants, undefined])
    expect(await render(given)).toBe(await render(named))
  })

  test('keeps two bots of one name apart, and takes a bare game', async () => {
    const { default: pig } = await import('../../../examples/games/pig.ts')
    const first = { name: 'mcts', choose: (_view, legal) => legal.at(legal.count - 1) }
    const { variants } = await run({
      game: pig,
      options: { players: 3, goal: 5 },
      bots: [mcts, first, { ...first, name: undefined }],
      games: 3,
    })
    expect(variants[0].bots.map(({ bot }) => bot)).toEqual(['mcts', 'mcts (2)', 'bot 3'])
  })

  test('names a bot that fails, and refuses a checkpoint', async () => {
    const study = { game: 'adventure-town', bots: { choose: () => 9999 }, games: 1 }
    await expect(run(study)).rejects.toThrow(
      /^The bot bot 1 failed at seat 1 in game 1: 9999 is not a legal action[^\n]*$/,
    )
    await expect(run(study, { checkpoint: join(folderWith(), 'ck') })).rejects.toThrow(/checkpoint: .*module's path/)
  })
})

test('the check on layers refuses an import from above, even of a type, and a game named by the harness', async () => {
  const folder = folderWith({
    'plan/a.ts': "import type { B } from '../run/b.ts'",
    'run/b.ts': "import { A } from '../plan/a.ts'\nimport { x } from '@townsim/engine/chess/rules'",
    'games/chess/kit.ts': "import type { B } from '../../run/b.ts'",
  })
  const { code, err } = await launch(process.execPath, ['scripts/layers.js', folder]).done
  expect([code, err.match(/^\S+/gm).sort()]).toEqual([1, ['games/chess/kit.ts', 'plan/a.ts', 'run/b.ts']])
})

test('the package that users get has the dependencies that the workspace declares', () => {
  const dependenciesOf = (folder) => JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8')).dependencies
  const outside = Object.entries(dependenciesOf('packages/sim')).filter(([name]) => !name.startsWith('@townsim/'))
  expect(dependenciesOf('.')).toEqual(Object.fromEntries(outside))
})

test('a steered trial has the same games beside its baseline, where unchanged ones are not played again, as alone', async () => {
  const cwd = folderWith({
    'kit.js': `import { adventureTownKit } from 'townsim/sim'
      const trials = [{ steer: { rule: 'forbid', actions: [128, 133] } }, { steer: { rule: 'force', actions: [18] } }]
      export default { ...adventureTownKit, questions: { steer: { help: 'steers', async ask({ play }) {
        const beside = await play([{}, ...trials], { games: 150, baseline: 0 })
        const alone = await play(trials, { games: 150 })
        return { variants: [...beside, ...alone].map(({ result }) => result), answer: { findings: [], tables: [] } }
      } } } }`,
  })
  for (const bots of ['planner', 'random,greedy']) {
    const { variants } = await result(`steer ./kit.js --bots ${bots}`, { cwd })
    const [base, ...steered] = variants.map(({ versusBaseline: _, ...variant }) => variant)
    expect(steered.slice(0, 2)).toEqual(steered.slice(2))
    expect(steered[0].length).not.toEqual(base.length)
  }
})
