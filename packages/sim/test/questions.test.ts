import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { folderWith, output, ROOT, result, townsim, variant } from './townsim.ts'

const TOWN = readFileSync(join(ROOT, 'examples/sheets/town.csv'), 'utf8')
const rowsOf = (answer, name) =>
  Object.fromEntries(answer.tables.find((table) => table.name === name).rows.map((row) => [row.label, row.values]))

describe('why', () => {
  test('names a nearly free, rich building too strong and an unaffordable one never built', {
    tags: 'slow',
  }, async () => {
    const cwd = folderWith({ 'town.csv': `${TOWN}Mint,,,1,5\nPalace,,,900,1\n` })
    const { why } = await result('why adventure-town town=town.csv --games 1000 --bots planner', { cwd })
    expect(why.tooStrong).toEqual(['Mint'])
    expect(why.neverBuilt).toContain('Palace')
  })

  test('blames a town with no income and high costs on coins, and a free one on the heroes', {
    tags: 'slow',
  }, async () => {
    const blamed = async (words) =>
      (await result(`why adventure-town ${words} --games 60 --bots planner`)).why.bottleneck
    expect(await blamed('visit.income=false town.cost-shift=6')).toBe('coins')
    expect(await blamed('visit.income=false town.cost-shift=90 limit.rounds=40')).toBe('coins')
    expect(await blamed('town.cost-shift=-9')).toBe('hero')
  })

  test("accounts for all of the winner's rounds, and its counting changes no game", { tags: 'slow' }, async () => {
    const { why, variants } = await result('why adventure-town --games 200 --bots planner')
    const rounds = rowsOf(why, 'rounds')
    expect(Object.values(rounds).reduce((sum, { winner }) => sum + winner.value, 0)).toBeCloseTo(
      variants[0].length.mean.value,
      6,
    )
    expect(rounds.claiming.winner.value).toBe(4)
    expect(variants[0]).toEqual(await variant('run adventure-town --games 200 --bots planner'))
  })

  test("accounts for all of Numbertown's tokens and encounters, and measures what gangs are worth", {
    tags: 'slow',
  }, async () => {
    const { why, variants } = await result('why numbertown --games 300 --bots diplomat')
    const { tokensMoved, encounters } = variants[0].metrics
    expect(
      Object.values(rowsOf(why, 'takes'))
        .flatMap(Object.values)
        .reduce((sum, { value }) => sum + value, 0),
    ).toBeCloseTo(tokensMoved.value, 4)
    expect(why.map.encounters.flat().reduce((a, b) => a + b)).toBeCloseTo(encounters.value, 4)
    // Alone, the lowest badge scores nothing, so gangs are worth all of its score.
    expect(rowsOf(why, 'gangs')['badge 1'].score.value).toBeCloseTo(variants[0].seats[0].score.value, 6)
    expect(rowsOf(why, 'gangs')['badge 12'].winShare.high).toBeLessThan(0)
  })
})

describe('rulings', () => {
  test('ranks each reading against its own baseline, plays the extremes, and says what overturns the verdict', {
    tags: 'slow',
  }, async () => {
    const { rulings, variants } = await result('rulings adventure-town --target 24rounds --games 400')
    const effects = rowsOf(rulings, 'ruling')
    const sizes = Object.values(effects).map(({ effect }) => Math.abs(effect.value))
    expect(sizes).toEqual(sizes.toSorted((a, b) => b - a))
    expect(effects['dice.each=2'].effect.value / variants[0].length.mean.value).toBeCloseTo(-1 / 3, 0.8)
    expect(Math.abs(effects['dice.order=snake (given dice.each=2)'].effect.value)).toBeLessThan(0.5)
    expect(effects['quest.progress=secret'].effect.value).toBe(0)
    expect(rulings.overturn).toContain('quest.nudge=never')
    expect(rulings.overturn).not.toContain('start.coins=2')
    expect(Object.keys(rowsOf(rulings, 'players'))).toContain('--bots greedy')
    const [fastest, slowest] = Object.values(rowsOf(rulings, 'together')).map(({ effect }) => effect.value)
    expect([fastest < effects['dice.each=2'].effect.value, slowest > sizes[0]]).toEqual([true, true])
  })

  test("halves and doubles each of Numbertown's model numbers", async () => {
    const { rulings } = await result('rulings numbertown --games 12')
    expect(Object.keys(rowsOf(rulings, 'model'))).toEqual(
      expect.arrayContaining(['sight=20', 'sight=80', 'tick=2.5s', 'tick=10s', 'stamina=1min', 'tile=2.5']),
    )
    expect(Object.keys(rowsOf(rulings, 'ruling'))).toEqual(
      expect.arrayContaining(['cooldown=10s', 'cooldown=2min', 'score=count']),
    )
  })
})

describe('tune', () => {
  test('picks the smallest change that works, and confirms it on other games', async () => {
    const { tune, variants } = await result('tune adventure-town quest.length=1..8 --target 16rounds --games 1000')
    expect(tune.picks[0]).toBe('quest.length=3')
    expect(variants[0].length).not.toEqual((await variant('run adventure-town quest.length=3 --games 1000')).length)
  })

  test('finds the edge of a long range', async () => {
    // The median game's 18 rounds take 990 s, so 1,410 s of set-up reach 40 minutes; the range goes in steps of 200 s.
    const { variants } = await result('tune adventure-town pace.setup=0..60min --target 40..45min --games 600')
    expect(variants[0].options['pace.setup']).toBe(1600)
  })

  test('says so when nothing in range works', async () => {
    const { code, out } = await townsim('tune adventure-town quest.length=4..6 --target 5min --games 200 --check')
    expect([code, out]).toEqual([3, expect.stringContaining('Nothing in range works')])
  })

  test('evens the seats, but not by a game that nobody wins', async () => {
    const coin = `export default { name: 'coin', options: { bias: { type: 'integer', default: 900, min: 0, max: 1000, help: '' }, void: { type: 'boolean', default: false, help: '' } },
      create: (options) => ({ players: 2, seat: -1, start(random) { this.winner = random.below(1000) < options.bias ? 0 : 1 }, wins(seat) { return options.void || seat === this.winner },
      legal() {}, advance() {}, view() {}, guess() {}, actionName: String }) }`
    const { tune, variants } = await result('tune ./coin.js bias=0..1000 void=false,true --target fair --games 20000', {
      cwd: folderWith({ 'coin.js': coin }),
    })
    expect(tune.picks.length).toBeGreaterThan(0)
    expect(tune.picks.join()).not.toContain('void=true')
    expect(Math.abs(variants[0].options.bias - 500)).toBeLessThanOrEqual(25)
  })
})

test('grids gives the same grids for a seed, and writes files that grid= reads', async () => {
  const cwd = folderWith()
  const command = 'grids --candidates 8 --games 200'
  const { grids } = await result(`${command} --save best`, { cwd })
  const [{ label, grid, pips }] = grids.best
  expect(pips).toMatch(/^([⚀-⚅]( [⚀-⚅]){5}\n?){6}$/)
  expect(
    (await variant(`run adventure-town grid=best/${label.replace(' ', '-')}.txt --games 1`, { cwd })).options.grid,
  ).toEqual(grid)
  expect((await result(command)).grids).toEqual(grids)
  expect((await result(`${command} --seed 2`)).grids.best[0].grid).not.toEqual(grid)
})

describe('tournament', () => {
  test('ranks the bots, and names a dominant one', async () => {
    const { tournament, variants } = await result('tournament adventure-town --bots random,planner,greedy --games 400')
    expect(Object.keys(rowsOf(tournament, 'ratings'))).toEqual(['planner', 'greedy', 'random'])
    expect([tournament.dominant, variants.length]).toEqual(['planner', 6])
    expect(tournament.findings[1]).toMatch(/Skill matters a great deal/)
  })

  test('names none among equals', async () => {
    const { tournament } = await result('tournament adventure-town --bots planner,planner:blunder=0 --games 400')
    const { rating } = rowsOf(tournament, 'ratings').planner
    expect([tournament.dominant, rating.low < 0, rating.high > 0]).toEqual([null, true, true])
  })

  test('keeps ratings finite when a bot loses everything', async () => {
    const cwd = folderWith({ 'idle.js': 'export default { choose: (view, legal) => legal.at(0) }' })
    const { tournament } = await result('tournament adventure-town players=2 --bots ./idle.js,planner --games 50', {
      cwd,
    })
    expect(rowsOf(tournament, 'bouts')['./idle.js'].planner.value).toBe(0)
    expect(Object.values(rowsOf(tournament, 'ratings').planner.rating).every((end) => end > 0 && end < 1000)).toBe(true)
  })
})

test("Numbertown's first lines say who is favoured, and that the field is a model", async () => {
  const opening = async (flags) =>
    (await output(`run numbertown players=14 gang.max=1 --games 200 ${flags}`)).split('\n').slice(0, 7).join(' ')
  expect(await opening('--bots diplomat')).toMatch(/badge 14 is favoured: it wins +[\d.]+%.*The field is a model/)
  expect(await opening('')).toMatch(/Win shares run from .* not judged.*The field is a model/)
})
