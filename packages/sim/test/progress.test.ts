import { join } from 'node:path'
import { Writable } from 'node:stream'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { ProgressMeter } from '../src/cli/progress.ts'
import { roundTime } from '../src/cli/time-left.ts'
import { Progress } from '../src/run/progress.ts'
import { folderWith, ROOT, townsim } from './townsim.ts'

const { run } = await import(join(ROOT, 'dist/sim.js'))
const { defineGame } = await import(join(ROOT, 'dist/engine.js'))

const NIM = `{
  name: 'nim',
  options: { pile: { type: 'integer', default: 7, min: 1, max: 20 } },
  setup: ({ options }) => ({ left: options.pile }),
  moves: ({ left }) => (left === 19 ? [] : [1, 2].filter((take) => take <= left).map((take) => ({ take }))),
  play(state, { take }, { seat, endTurn }) { state.left -= take; state.last = seat; endTurn() },
  winners: ({ left, last }) => (left === 0 ? [last] : undefined),
}`
const cwd = folderWith({
  'nim.ts': `import { defineBot } from 'townsim/bots'
    import { defineGame } from 'townsim/engine'
    const game = defineGame(${NIM})
    export default game
    export const bots = { first: defineBot(game, (_view, moves) => moves[0]) }`,
})

describe('onProgress', () => {
  /** By phase, in order, its last report. */
  async function phasesOf(study) {
    const phases = new Map()
    await run(study, { folder: cwd, workers: 1, onProgress: (done, total, name) => phases.set(name, [done, total]) })
    return phases
  }

  test('names each training, its trial and the games', async () => {
    const phases = await phasesOf({ game: 'nim.ts', options: { pile: '5,7' }, bots: 'learned:training=64', games: 40 })
    expect(phases.get('Training a player for pile=5')).toEqual([64, 64])
    expect(phases.get('Training a player for pile=7')).toEqual([64, 64])
    expect([...phases.keys()]).toContain('Trying the trained player')
    expect([...phases].at(-1)).toEqual(['Playing', [80, 80]])
  })

  test("names a question's stages", async () => {
    const phases = await phasesOf({ command: 'grids', game: 'adventure-town', candidates: 3, games: 8, bots: 'greedy' })
    expect([...phases.keys()]).toEqual(['Trying the grids', 'Confirming on fresh games'])
  })
})

describe('on a clock that the test keeps', () => {
  beforeEach(() => void vi.useFakeTimers())
  afterEach(() => void vi.useRealTimers())

  function watched(screen = {}) {
    const written = []
    const stream = new Writable({
      write(text, _encoding, done) {
        written.push({ at: performance.now() / 1000, text: String(text) })
        done()
      },
    })
    const meter = new ProgressMeter(Object.assign(stream, screen), { threads: 1, isOpenEnded: false })
    const estimates = () => written.map(({ text }) => text.trim()).filter((text) => /^(This will|It now)/.test(text))
    return { written, estimates, progress: new Progress({ onPhase: (phase) => meter.note(phase) }) }
  }

  /** Plays from game `from` for so many seconds, at a pace that may depend on the time. */
  function playing(total, seconds, gamesASecond, from = 0) {
    return async (report) => {
      let done = from
      report(done, total)
      for (let at = 0; at < seconds; at += 0.5) {
        await vi.advanceTimersByTimeAsync(500)
        done += gamesASecond(at) / 2
        report(Math.floor(done), total)
      }
    }
  }

  test('a quick run shows nothing', async () => {
    const { written, progress } = watched()
    await progress.during(
      'Playing',
      playing(300, 3, () => 100),
      { cost: 1e6 },
    )
    expect(written).toEqual([])
  })

  test.each([1, 1e4, 1e6])('two minutes are foretold once, early, if a game declares %d microseconds', async (cost) => {
    const { written, estimates, progress } = watched()
    await progress.during(
      'Playing',
      playing(12_000, 120, () => 100),
      { cost },
    )
    expect(estimates()).toEqual(['This will take about 2 minutes.'])
    expect(written[0].at).toBeLessThan(5)
  })

  test('neither a slow start nor the games of a checkpoint mislead it', async () => {
    const { estimates, progress } = watched()
    const pace = (at) => (at < 2 ? 4 : 100)
    await progress.during('Playing', playing(100_000, 60, pace, 82_000), { cost: 1 })
    expect(estimates()).toEqual(['This will take about 3 minutes.'])
  })

  test('it counts the trainings and the games that are still to come', async () => {
    const { estimates, progress } = watched()
    progress.plan('Playing', { total: 600, cost: 1e5 })
    const [first] = [2, 3, 4].map((players) => progress.plan(`Training for ${players}`, { kind: 'training' }))
    await first.run(playing(6000, 20, () => 100))
    expect(estimates()).toEqual(['This will take about 4 minutes, and longer if what it finds calls for more games.'])
  })

  test('an estimate that turns out far off is given again', async () => {
    const { estimates, progress } = watched()
    const pace = (at) => (at < 10 ? 100 : 10)
    await progress.during('Playing', playing(6000, 200, pace), { cost: 1 })
    expect(estimates()[0]).toBe('This will take about a minute.')
    expect(estimates().at(-1)).toMatch(/^It now looks like about [4-8] minutes from here/)
  })

  test('no five seconds pass in silence, and each line names its phase', async () => {
    const { written, progress } = watched()
    await vi.advanceTimersByTimeAsync(9000)
    await progress.during('Checking the rules', () => vi.advanceTimersByTimeAsync(9000))
    await progress.during(
      'Playing',
      playing(100, 9, () => 0),
    )
    await vi.advanceTimersByTimeAsync(9000)
    expect([...new Set(written.map(({ text }) => text))]).toEqual([
      'Loading the game…\n',
      'Checking the rules…\n',
      'Playing: 0 of 100 games\n',
      'Working out the answer…\n',
    ])
    expect(Math.max(...written.map(({ at }, index) => at - (written[index - 1]?.at ?? 0)))).toBeLessThan(5)
  })

  test('a terminal gets a bar with the name of the phase', async () => {
    const { written, progress } = watched({ isTTY: true, columns: 100 })
    await vi.advanceTimersByTimeAsync(1000)
    await vi.dynamicImportSettled()
    await progress.during(
      'Second opinion',
      playing(400, 3, () => 100),
    )
    expect(written.map(({ text }) => text)).toContain('Second opinion ████████░░░░░░░░ 200 of 400 games')
  })
})

test.each([
  [2, '5 seconds'],
  [43, '45 seconds'],
  [58, 'a minute'],
  [130, '2 minutes'],
  [23 * 60, '25 minutes'],
  [56 * 60, 'an hour'],
  [3 * 86_400, '3 days'],
])('%d seconds are about %s', (seconds, words) => expect(roundTime(seconds)).toBe(words))

describe('check', () => {
  test("tells of each variant's stages and faults as it goes, and trains no player", async () => {
    const { code, err } = await townsim('check nim.ts pile=20,7', { cwd })
    expect(code).toBe(1)
    // The variants are checked side by side, so either may come first.
    const fault = 'Checking random games, with pile=20:\n  Fault: moves() gave seat 2 no move.\n'
    expect(err).toContain(fault)
    expect(err.replace(fault, '').trim().split('\n')).toEqual([
      'Checking random games, with pile=7: no fault.',
      'Checking copies of a position, with pile=7: no fault.',
      'Checking what each seat can see, with pile=7: no fault.',
      'Checking that a game can be searched and replayed, with pile=7: no fault.',
    ])
  })
})

test('a slow search is not played in full before the first game that counts', async () => {
  let moves = 0
  const game = defineGame({
    name: 'count',
    setup: () => ({ sum: 0, turns: 0 }),
    moves: () => [1, 2, 3].map((add) => ({ add })),
    play(state, { add }, { endTurn }) {
      moves++
      state.sum += add
      state.turns++
      endTurn()
    },
    winners: ({ sum, turns }) => (turns === 20 ? [sum % 2] : undefined),
  })
  const stop = new AbortController()
  await run({ game, bots: 'mcts:iterations=50000' }, { signal: stop.signal, onProgress: () => stop.abort() })
  // The first moves of one game would take this many, at 20 for each iteration.
  expect(moves).toBeLessThan(50_000 * 20)
})
