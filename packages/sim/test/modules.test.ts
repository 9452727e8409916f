import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { CLI, FIXTURES, folderWith, launch, output, ROOT, result, start, townsim } from './townsim.ts'

/** A race to five steps, with a fault to be planted at the third. */
const game = ({ legal = '', advance = '' }) => `
  import { OVER } from 'townsim/engine'
  export default { name: 'race', create: () => ({
    players: 2, seat: 0, steps: 0, roll: 0,
    start(random) { this.seat = this.steps = 0; this.roll = random.below(10) },
    legal(actions) { if (this.steps === 3 && this.roll === 0) { ${legal} } actions.add(0); actions.add(1) },
    advance() { if (this.steps === 3 && this.roll === 0) { ${advance} } this.seat = ++this.steps === 5 ? OVER : 1 - this.seat },
    view() { return { steps: this.steps, roll: this.roll } }, guess(view) { Object.assign(this, view, { seat: view.steps % 2 }) },
    wins: (seat) => seat === 0, actionName: (action) => ['left', 'right'][action],
  }) }`
const bot = (fault) =>
  `export default { choose(view, legal) { if (view.steps === 3 && view.roll === 0) { ${fault} } return legal.at(0) } }`

describe('a faulty module ends the run with exit 1, and the replay command shows the fault', { tags: 'slow' }, () => {
  test.each([
    ['a bot that throws', {}, 'throw new Error("oops")', /bot .\/bot.js.*oops/],
    ['a bot that returns an illegal action', {}, 'return 7', /bot .\/bot.js.*7 is not a legal action.*0 \(left\)/],
    ['a bot that adds to its list', {}, 'legal.add(7); return 7', /7 is not a legal action/],
    ['a bot that returns nothing', {}, 'return', /undefined is not a legal action/],
    ['a bot that loops for ever', {}, 'for (;;);', /bot .\/bot.js.*did not return/],
    ['a bot that exits', {}, 'process.exit(0)', /bot .\/bot.js.*thread died/],
    ['a game that throws', { advance: 'throw new Error("oops")' }, '', /game .\/game.js.*oops/],
    ['a game that offers no action', { legal: 'return' }, '', /game .\/game.js.*no action/],
    ['a game that loops for ever', { advance: 'for (;;);' }, '', /game .\/game.js.*did not return/],
    ['a game that never ends', { advance: 'return' }, '', /game .\/game.js.*still going/],
  ])('%s', async (name, gameFault, botFault, message) => {
    const cwd = folderWith({ 'game.js': game(gameFault), 'bot.js': bot(botFault) })
    const patience = name.includes('for ever') ? ' --patience 2s' : ''
    const { code, out, err } = await townsim(`run ./game.js --bots ./bot.js --games 500 --workers 1${patience}`, {
      cwd,
    })
    expect([code, out]).toEqual([1, ''])
    expect(err).toMatch(message)
    const [where] = /at seat 2 in game \d+/.exec(err)
    const again = await townsim(/To see it: townsim (.*)/.exec(err)[1] + patience, { cwd })
    expect(again).toMatchObject({
      code: 1,
      err: expect.stringContaining(where),
      out: expect.stringContaining('seat 1: left'),
    })
  })
})

test.each([
  ['for (;;);', 1, /bot.js failed before any game.*did not return/],
  ['export default {', 1, /bot.js failed to load/],
  ['export default 5', 2, /must be a bot/],
  [
    'let calls = 0; export default { choose: (view, legal) => legal.at((calls++ >> 3) % legal.count) }',
    1,
    /went differently when played again/,
  ],
])('the module "%s" exits %i', async (text, exit, message) => {
  const { code, err } = await townsim('run adventure-town --bots ./bot.js --games 100 --patience 3s', {
    cwd: folderWith({ 'bot.js': text }),
  })
  expect([code, err]).toEqual([exit, expect.stringMatching(message)])
})

test('a bot starts every game afresh, takes settings, and what it prints stays off stdout', async () => {
  const fresh = `export default { seen: [], choose(view, legal) { console.log('thinking'); this.seen.push(1); if (this.seen.length > 3) throw new Error('stale'); return 0 } }`
  const tuned = `import type { Bot } from 'townsim/bots'
    export default { options: { side: { type: 'integer', default: 0, min: 0, max: 1, help: '' } }, create: ({ settings }) => ({ choose: (): number => settings.side as number }) } satisfies Bot`
  const cwd = folderWith({ 'game.js': game({}), 'fresh.js': fresh, 'tuned.ts': tuned })
  const { out, err } = await start('run ./game.js --bots ./fresh.js --games 20 --json', { cwd }).done
  expect([JSON.parse(out).variants[0].games, err]).toEqual([20, expect.stringContaining('thinking')])
  expect((await result('replay ./game.js --bots ./tuned.ts:side=1', { cwd })).replay.lines[0]).toBe('seat 1: right')
})

test("a user's TypeScript game, outside any project, takes sweeps and every question", { tags: 'slow' }, async () => {
  const cwd = folderWith({ 'pig.ts': readFileSync(join(ROOT, 'examples/games/pig.ts')) })
  const { variants } = await result('sweep ./pig.ts goal=50,100 --bots random --games 300 --target 30turns', { cwd })
  expect(variants[0].versusBaseline.length.high).toBeLessThan(0)
  expect((await result('why ./pig.ts --bots random --games 300', { cwd })).why.findings[0]).toMatch(/The lead changes/)
  expect(
    (await result('tune ./pig.ts goal=20..100 --target 25turns --games 400 --bots random', { cwd })).tune.picks.length,
  ).toBeGreaterThan(0)
})

test.each([
  ['adventure-town', 'planner,random'],
  ['numbertown', 'opportunist,traitor'],
  ['examples/games/kuhn-poker.ts', 'random'],
])('replay agrees with what a run of %s counted', async (name, bots) => {
  const common = `${name} --bots ${bots} --seed s`
  const [
    {
      variants: [run],
    },
    ...games
  ] = await Promise.all([
    result(`run ${common} --games 3`),
    ...[1, 2, 3].map((number) => result(`replay ${common} --game ${number}`)),
  ])
  const meanOf = (figure) => games.reduce((sum, { replay }) => sum + figure(replay), 0) / 3
  expect(meanOf(({ length }) => length)).toBeCloseTo(run.length.mean.value, 6)
  for (const [metric, { value }] of Object.entries(run.metrics))
    expect(meanOf(({ metrics }) => metrics[metric])).toBeCloseTo(value, 5)
  for (const { seat, winShare } of run.seats)
    expect(meanOf(({ winners }) => (winners.includes(seat) ? 1 / winners.length : 0))).toBeCloseTo(winShare.value, 6)
})

test.each([
  ['adventure-town', 'players=2 quest.length=3 --game 3'],
  ['numbertown', 'players=10 play=4min --bots opportunist'],
])('the recorded playthrough of %s is unchanged', async (name, words) => {
  await expect(await output(`replay ${name} ${words}`)).toMatchFileSnapshot(join(FIXTURES, `${name}-playthrough.txt`))
})

describe('play', () => {
  test('a person finishes Adventure Town, sees the grid, town and quest, and no quest but their own', async () => {
    const text = await output('play adventure-town --seat 2', { input: `nonsense\n${'2\n'.repeat(600)}` })
    expect(text).toMatch(
      /Shrine[\s\S]*Your grid:[\s\S]*Type a number from 1 to[\s\S]*Your quest: Paladin[\s\S]*Won by seat \d/,
    )
    expect(new Set(text.match(/Seat \d(?= picks| writes| passes on a claim)/g))).toEqual(new Set(['Seat 2']))
  })

  test('any game is played by the names of its actions', async () => {
    const text = await output('play examples/games/tic-tac-toe.ts --bots mcts', { input: 'b2\n1\n1\n1\n1\n' })
    expect(text).toMatch(/seat 1: b2[\s\S]*2 \. X \.[\s\S]*(Won by seat 2|Drawn)/)
  })

  test('the end of input leaves the table', async () => {
    expect(await output('play numbertown')).toMatch(/You wear 1[\s\S]*You left the table/)
  })
})

test('a program gets the result that the command prints', async () => {
  const cwd = folderWith()
  writeFileSync(
    join(cwd, 'study.mjs'),
    `import { run, render } from ${JSON.stringify(join(CLI, '../sim.js'))}
    process.stdout.write(await render(await run({ game: 'adventure-town', options: { 'quest.length': [3, 4] }, games: 100 }, { workers: 2 }), 'json'))
    await run({ game: 'adventure-town', gmaes: 5 }).catch((error) => console.error(error.name, error.message))`,
  )
  const { out, err } = await launch(process.execPath, ['study.mjs'], { cwd }).done
  expect(out).toBe(await output('sweep adventure-town quest.length=3,4 --games 100 --json'))
  expect(err).toMatch(/InputError.*Did you mean games/)
})

test('a bot that fails after a person has moved is named, with its seat', async () => {
  const cwd = folderWith({
    'game.js': game({}),
    'bot.js': 'export default { choose: ({ steps }) => (steps < 3 ? 0 : 7) }',
  })
  expect(await townsim('play ./game.js --bots ./bot.js', { cwd, input: '1\n1\n' })).toMatchObject({
    code: 1,
    err: expect.stringContaining('The bot ./bot.js failed at seat 2 in game 1'),
  })
})
