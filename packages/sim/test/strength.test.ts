import { describe, expect, test } from 'vitest'
import { errorOf, folderWith, result, variant } from './townsim.ts'

/** Strengths that take long to show are measured in bench/strength.ts. */

/** One seat of a bot against a table of another. */
async function lone(game, bot, others, seats, games) {
  return (await variant(`run ${game} --bots ${[bot, ...Array(seats - 1).fill(others)]} --games ${games}`)).bots[0]
    .winShare
}

describe('Adventure Town', () => {
  test('one planner among three random players wins at least 90%', async () => {
    expect((await lone('adventure-town', 'planner', 'random', 4, 6000)).low).toBeGreaterThan(0.9)
  })

  test('four planners finish in at most 19.5 rounds on average', async () => {
    const { length, finished } = await variant('run adventure-town --games 3000')
    expect(length.mean.high).toBeLessThan(19.5)
    expect(finished.low).toBeGreaterThan(0.99)
  })

  test.each([
    ['greedy', 'random'],
    ['planner', 'greedy'],
    ['planner', 'planner:blunder=0.1'],
    ['expert:iterations=0:training=4000', 'planner'],
  ])('%s beats %s', async (bot, others) => {
    expect((await lone('adventure-town', bot, others, 4, 2000)).low).toBeGreaterThan(0.27)
  })

  test('the expert searches with the net that is trained for it', async () => {
    const game = 'adventure-town players=2 quest.length=3'
    expect((await lone(game, 'expert:iterations=2:training=4000', 'planner', 2, 1500)).low).toBeGreaterThan(0.52)
  })

  test('an expert that no run has trained still beats planners', async () => {
    const cwd = folderWith({
      'untrained.js': `import { adventureTown } from 'townsim/engine'
        import { adventureTownBots, createPlayer } from 'townsim/bots'
        export default { create: () => createPlayer(adventureTownBots.expert, adventureTown) }`,
    })
    const { bots } = await variant('run adventure-town --bots ./untrained.js,planner,planner,planner --games 4000', {
      cwd,
    })
    expect(bots[0].winShare.low).toBeGreaterThan(0.27)
  })

  test('where a spent die serves no claim, planners do not hoard dice for heroes without a building', async () => {
    // Trained players take about 21 rounds, and planners that hoard take over 24.
    expect((await variant('run adventure-town quest.die=unspent --games 1000')).length.mean.high).toBeLessThan(22)
  })

  test('the planner beats greedy and finishes under every ruling', async () => {
    const { variants } = await result('rulings adventure-town --bots planner,greedy --games 400')
    const ruled = variants.filter(({ label }) => !label.startsWith('--bots'))
    expect(ruled.length).toBeGreaterThan(15)
    for (const { label, bots, finished } of ruled)
      expect([label, bots[0].winShare.low > 0.25, finished.value > 0.95]).toEqual([label, true, true])
  })
})

describe('Numbertown', () => {
  test('the defaults give lively play', async () => {
    const { metrics } = await variant('run numbertown --games 300')
    for (const name of ['gangsFormed', 'upsets', 'standoffs', 'defections'])
      expect(metrics[name].low, name).toBeGreaterThan(0.2)
    expect(metrics.encountersEach.low).toBeGreaterThan(5)
    expect(metrics.encountersEach.high).toBeLessThan(30)
  })

  test('diplomats answer a pact of the top two badges, which opportunists do not', async () => {
    const pact = (others) => `import { numbertownBots } from 'townsim/bots'
      export default { create(context) {
        const [ally, other] = ['conspirator', '${others}'].map((name) => numbertownBots[name].create(context))
        return { choose(view, legal, random) {
          if (view.seat < 10) return other.choose(view, legal, random)
          return [...legal].find((action) => view.clock < 0 && view.move(action).kind === 'wait') ?? ally.choose(view, legal, random)
        } }
      } }`
    const cwd = folderWith({ 'opportunist.mjs': pact('opportunist'), 'diplomat.mjs': pact('diplomat') })
    const takes = async (others) => {
      const { seats } = await variant(`run numbertown --bots ./${others}.mjs --games 400`, { cwd })
      return seats[10].winShare.value + seats[11].winShare.value
    }
    expect(await takes('opportunist')).toBeGreaterThan(0.65)
    expect(await takes('diplomat')).toBeLessThan(0.55)
  })

  test('gangs of diplomats merge, and go on changing late in the game', async () => {
    const replays = await Promise.all([1, 2, 3, 4, 5, 6].map((game) => result(`replay numbertown --game ${game}`)))
    const lines = replays.flatMap(({ replay }) => replay.lines)
    expect(lines.filter((line) => /\d\+\d+ and \d+\+[\d+]+ gang up/.test(line)).length).toBeGreaterThan(3)
    expect(lines.filter((line) => /^( [5-9]|1\d):.*(gang up|leaves the gang)/.test(line)).length).toBeGreaterThan(6)
  })

  test('one opportunist wins more than a fair share among random players', async () => {
    expect((await lone('numbertown', 'opportunist', 'random', 12, 600)).low).toBeGreaterThan(1 / 12)
  })

  test("listing the badges in another order changes no badge's win share", async () => {
    const { variants } = await result([
      'sweep',
      'numbertown',
      'badges=1 2 3 4 5 6 7 8 9 10,10 3 8 1 6 9 2 7 4 5',
      '--games',
      '2500',
    ])
    for (const { label, winShare } of variants[0].seats) {
      const other = variants[1].seats.find((seat) => seat.label === label).winShare
      expect(Math.abs(winShare.value - other.value)).toBeLessThan(3.5 * Math.hypot(errorOf(winShare), errorOf(other)))
    }
  })

  test('equal badges in different seats win equally often', async () => {
    const { seats } = await variant([
      'run',
      'numbertown',
      'badges=2 3 2 3 2 3',
      'play=8min',
      'scatter=1min',
      '--games',
      '4000',
    ])
    for (const [index, { winShare }] of seats.entries()) {
      const other = seats[(index + 2) % 6].winShare
      expect(winShare.low).toBeGreaterThan(0.02)
      expect(Math.abs(winShare.value - other.value)).toBeLessThan(3.5 * Math.hypot(errorOf(winShare), errorOf(other)))
    }
  })

  test('an open map four times the size has fewer encounters', async () => {
    const open = (side) =>
      Array.from({ length: side }, (_, row) =>
        (row === side / 2 ? 'B'.padStart(side / 2, '.') : '').padEnd(side, '.'),
      ).join('\n')
    const cwd = folderWith({ 'small.txt': open(30), 'large.txt': open(60) })
    expect(
      (await result('sweep numbertown map=small.txt,large.txt --games 150', { cwd })).variants[1].versusBaseline.metrics
        .encounters.high,
    ).toBeLessThan(0)
  })
})

test.each([
  ['flat:iterations=100', 'connect-four'],
  ['mcts:iterations=100', 'connect-four'],
  ['mcts:iterations=100', 'pig'],
])('%s beats random at %s', async (bot, game) => {
  expect((await lone(`examples/games/${game}.ts`, bot, 'random', 2, 200)).low).toBeGreaterThan(0.7)
})

test('a search plays for score where the game says so', async () => {
  const { seats } = await variant(
    'run examples/games/kuhn-poker.ts --bots flat:iterations=100,random --no-rotate --games 5000',
  )
  expect(seats[0].score.low).toBeGreaterThan(0.35)
})
