import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { CLI, errorOf, folderWith, launch, output, result, start, townsim, until, variant } from './townsim.ts'

describe('the same study gives the same bytes', () => {
  test.each([
    'sweep adventure-town quest.length=3,4 start.coins=0..7 --bots planner,greedy,random --games 150',
    'sweep numbertown gang.max=1,12 --bots opportunist,hunter --games 60',
    'run examples/games/pig.ts --bots mcts:iterations=5,examples/bots/hold-at-20.ts --games 300',
    'run adventure-town --precision 2.5%',
  ])('for any workers: %s', async (command) => {
    const [one, ...more] = await Promise.all(
      [1, 2, 5].map((workers) => output(`${command} --json --workers ${workers}`)),
    )
    expect(more).toEqual([one, one])
  })

  test('however the games are written', async () => {
    const outputs = await Promise.all(
      ['1000', '1,000', '1_000', '1e3', '1k'].map((games) =>
        output(`run adventure-town --bots random --json --games ${games}`),
      ),
    )
    expect(new Set(outputs).size).toBe(1)
  })
})

test('a variant plays the same games alone and beside others', async () => {
  const { label: _alone, ...alone } = await variant('run adventure-town quest.length=3 --games 200')
  expect(await variant('sweep adventure-town quest.length=3,4,5 --games 200')).toMatchObject(alone)
})

test('seeds that seedrandom alone would confuse give different games', async () => {
  const variants = await Promise.all(
    ['a', 'aa', '1', '11'].map((seed) => variant(`run adventure-town --games 100 --seed ${seed}`)),
  )
  expect(new Set(variants.map(({ length }) => JSON.stringify(length.histogram))).size).toBe(4)
})

test('a bot that draws more random numbers does not change the dice or the cards', async () => {
  const bot = (draws) =>
    `export default { choose(view, legal, random) { for (let i = 0; i < ${draws}; i++) random.next(); return legal.pick(random) } }`
  const cwd = folderWith({ 'few.js': bot(0), 'many.js': bot(50) })
  const [few, many] = await Promise.all(
    ['few', 'many'].map(
      async (name) => (await result(`replay adventure-town limit.rounds=12 --bots ./${name}.js`, { cwd })).replay.lines,
    ),
  )
  const luck = (lines) => lines.filter((line) => /rolls|comes to town/.test(line))
  expect(few).not.toEqual(many)
  expect(luck(few)).toHaveLength(24)
  expect(luck(many)).toEqual(luck(few))
})

test('the headline answer has a verdict with its break-even pace, the paired cost, the seats and the assumptions', async () => {
  const command = 'sweep adventure-town quest.length=3,4,5 --target 30min --games 2000'
  const [text, { variants, notes }] = await Promise.all([output(command), result(command)])
  expect(text.split('\n').length).toBeLessThan(40)
  expect(text).toMatch(/quest.length=4: On target[\s\S]*paired games[\s\S]*seat 4[\s\S]*stand-ins/)
  expect(notes.join()).toMatch(/stand-ins.*pace.setup=3min, pace.round=15s, pace.turn=10s.*planner/)
  const [short, usual] = variants
  expect(usual.versusBaseline).toBeUndefined()
  expect(short.versusBaseline.length.value).toBeCloseTo(short.length.mean.value - usual.length.mean.value, 6)
  // Three minutes of set-up, and 15 s plus four turns of 10 s a round: 29 rounds fit in 30 minutes.
  expect(usual.minutes.median.value).toBeCloseTo(3 + (55 * usual.length.median.value) / 60, 6)
  expect(usual.verdict.breakEven).toBeCloseTo(1620 / usual.length.median.value, 6)
  expect(usual.verdict.over.value * 2000).toBeCloseTo(
    Object.entries(usual.length.histogram).reduce((sum, [rounds, games]) => sum + (rounds > 29 ? games : 0), 0),
    6,
  )
})

test.each([
  ['30min', 'on-target', 0],
  ['10rounds', 'too-slow', 3],
  ['40..60min', 'too-fast', 3],
  ['p99:20 min', 'too-slow', 3],
  ['0.25..0.5h', 'on-target', 0],
])('--target %s is %s, and --check exits %i', async (target, answer, exit) => {
  const { code, out } = await townsim([
    'run',
    'adventure-town',
    '--games',
    '400',
    '--target',
    target,
    '--check',
    '--json',
  ])
  expect([JSON.parse(out).variants[0].verdict.answer, code]).toEqual([answer, exit])
})

test('the baseline is the defaults if they are among the variants, else the first', async () => {
  const baselineOf = async (command) =>
    (await result(`${command} --games 5`)).variants.find((each) => !each.versusBaseline).label
  expect(await baselineOf('sweep adventure-town quest.length=2,3')).toBe('quest.length=2')
  expect(await baselineOf('sweep adventure-town town.smithy.cost=3,4,5')).toBe('town.smithy.cost=4')
  expect(await baselineOf('sweep numbertown gang.max=1,2,3,14 players=14')).toBe('gang.max=14')
})

test('a higher confidence gives a wider interval', async () => {
  const [usual, high] = await Promise.all(
    ['95%', '0.99'].map((confidence) => variant(`run adventure-town --games 500 --confidence ${confidence}`)),
  )
  expect(errorOf(high.length.mean) / errorOf(usual.length.mean)).toBeCloseTo(2.586 / 1.965, 2)
})

test.each([
  ['--games 1', /one game played/],
  ['limit.rounds=2 --games 50', /No game finished/],
  ['players=8 quest.length=6 --games 500', /Stalls: 9\d.\d% of games reach a dead end/],
])('run adventure-town %s gives a plain statement and no NaN', async (words, statement) => {
  const command = `run adventure-town ${words} --target 30min`
  const [text, { verdict }] = await Promise.all([output(command), variant(command)])
  expect(text).toMatch(statement)
  expect(text).not.toMatch(/NaN|Infinity|undefined|null/)
  expect(verdict.answer).not.toBe('on-target')
})

test('rotation gives each bot each seat equally, and --no-rotate does not', async () => {
  const seatsOf = (flag) =>
    Promise.all(
      [1, 2, 3, 4].map(async (game) =>
        (
          await result(`replay adventure-town --bots greedy,random,random,random --game ${game} ${flag}`)
        ).replay.bots.indexOf('greedy'),
      ),
    )
  expect((await seatsOf('')).sort()).toEqual([0, 1, 2, 3])
  expect(await seatsOf('--no-rotate')).toEqual([0, 0, 0, 0])
})

test('the shares of the seats, and of the bots by seats held, each add up to the games won', async () => {
  const { seats, bots, endings, games } = await variant(
    'run adventure-town players=5 --bots planner,random --games 500',
  )
  expect(seats.reduce((sum, seat) => sum + seat.winShare.value, 0)).toBeCloseTo(endings.won / games, 8)
  expect(3 * bots[0].winShare.value + 2 * bots[1].winShare.value).toBeCloseTo(endings.won / games, 8)
})

test.each([
  ['run adventure-town quest.lenght=4', /quest.lenght.*Did you mean quest.length\?/],
  ['run adventure-town quest.length=0', /quest.length: found "0".*1 to 12/],
  ['run adventure-town players=four', /players: found "four".*1 to 8/],
  ['run adventure-town players=', /players: found ""/],
  ['run adventure-town dice.order=snak', /repeat, snake.*Did you mean snake/],
  ['run adventure-town --games -5', /--games: found "-5"/],
  ['run adventure-town --games 10.000', /--games: found "10.000"/],
  ['run adventure-town --games', /--games: it needs a value/],
  ['run adventure-town --gmes 5', /Did you mean --games/],
  ['run adventure-town --json=perhaps', /--json: found "perhaps"/],
  ['run adventure-town --bots planer', /Did you mean planner/],
  ['run adventure-town --bots mcts:iteration=5', /Did you mean iterations/],
  ['run adventure-town players=2 --bots random,random,greedy', /3 bots for 2 seats/],
  ['run adventure-town town=missing.csv', /missing.csv: cannot be read/],
  ['run adventure-town town.smthy.cost=3', /Did you mean town.smithy.cost/],
  ['run adventure-town pace.round=15', /Give the unit: 15s/],
  ['run adventure-town --target 30', /--target.*needs a unit/],
  ['run adventure-town --check', /--check.*--target/],
  ['run adventure-town quest.length=3,4', /use townsim sweep/],
  ['run adventure-town --out result.pdf', /must end in .json, .csv, .md, .html/],
  ['run adventure-town --games 1e9 --out no/such/folder.json', /--out no\/such\/folder.json: cannot be written/],
  ['run adventure-town --games 1e9 --checkpoint no/such/file', /--checkpoint no\/such\/file: cannot be written/],
  ['run adventure-twon', /Did you mean adventure-town/],
  ['swep', /Did you mean sweep/],
  ['sweep adventure-town start.coins=0..99 limit.rounds=1..10000', /1,000,000 variants; the limit is 5,000/],
  ['sweep adventure-town start.crosses=2,37 --games 1e9', /start.crosses: found 37.*36/],
  ['run examples/games/pig.ts --target 30min', /no pace.*turns/],
  [['run', 'numbertown', 'players=5', 'badges=1 2 3'], /badges: the list has 3 badges but players=5/],
  ['run numbertown gang.max=13', /gang.max: found 13.*12/],
  ['run numbertown map=prak', /Did you mean park/],
  ['tournament adventure-town', /2 to 30 different bots/],
  ['tune adventure-town quest.length=2..5', /--target/],
])('bad input exits 2 with the place and the cure: %s', async (command, message) => {
  const { code, out, err } = await townsim(command)
  expect([code, out]).toEqual([2, ''])
  expect(err).toMatch(message)
  expect(err).not.toMatch(/\n\s+at /)
})

test('an input is never written over', async () => {
  const cwd = folderWith()
  await output('describe adventure-town --out town.csv', { cwd })
  writeFileSync(join(cwd, 'town.csv'), `My notes\n${readFileSync(join(cwd, 'town.csv'))}`)
  expect((await townsim('describe adventure-town town=town.csv --out ./town.csv', { cwd })).code).toBe(2)
  expect((await townsim('run adventure-town town=town.csv --out town.csv', { cwd })).code).toBe(2)
  expect(readFileSync(join(cwd, 'town.csv'), 'utf8')).toMatch(/^My notes/)
})

test('a slow run shows progress, and Ctrl-C ends it even in the middle of a game', async () => {
  const { child, seen, done } = start('run adventure-town --bots mcts:iterations=1000000 --workers 1')
  await until(() => /0 of 100 games/.test(seen.err))
  child.kill('SIGINT')
  expect(await done).toMatchObject({ code: 130, out: expect.stringContaining('Partial') })
})

test('a closed pipe ends quietly', async () => {
  const { child, done } = launch(process.execPath, [CLI, 'replay', 'numbertown'])
  child.stdout.destroy()
  expect(await done).toMatchObject({ code: 0, err: '' })
})
