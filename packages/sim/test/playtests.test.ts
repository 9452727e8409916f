import { describe, expect, test } from 'vitest'
import { Random } from '../../engine/src/random.ts'
import { readDates, readDurations } from '../src/sheets/times.ts'
import { fitPace } from '../src/statistics/pace-fit.ts'
import { folderWith, result, townsim, variant } from './townsim.ts'

const ASSUMED = [180, 15, 10]
const termsOf = (players, rounds) => [1, rounds, rounds * players]
const dot = (a, b) => a.reduce((sum, each, index) => sum + each * b[index], 0)

describe('the fit', () => {
  test.each([
    [3, [300, 20, 16], 0.1],
    [3, [120, 30, 8], 0.2],
    [8, [420, 10, 20], 0.15],
    [30, [60, 40, 12], 0.1],
  ])('on %i games at a pace of %j covers the true minutes about 95%% of the time', (count, truth, scatter) => {
    const random = new Random(count + truth[0])
    const normal = () => Array.from({ length: 12 }, () => random.fraction()).reduce((a, b) => a + b) - 6
    const asked = termsOf(4, 20)
    const trials = 400
    let covered = 0
    for (let trial = 0; trial < trials; trial++) {
      const timings = Array.from({ length: count }, () => {
        const terms = termsOf(2 + random.below(4), 14 + random.below(14))
        return { terms, seconds: dot(terms, truth) * (1 + scatter * normal()) }
      })
      const { values, errors } = fitPace(timings, ASSUMED, [false, false, false])
      covered +=
        Math.abs(dot(asked, values) - dot(asked, truth)) <=
        1.96 * Math.hypot(...errors.map((error) => dot(asked, error)))
    }
    expect(covered / trials).toBeGreaterThan(0.91)
    expect(covered / trials).toBeLessThan(0.995)
  })

  test('keeps a value that is held, and gives none below 0', () => {
    const timings = [10, 20, 30].map((rounds) => ({ terms: termsOf(4, rounds), seconds: 70 * rounds - 300 }))
    expect(fitPace(timings, ASSUMED, [true, false, false]).values[0]).toBeCloseTo(180, 9)
    expect(Math.min(...fitPace(timings, ASSUMED, [false, false, false]).values)).toBeGreaterThanOrEqual(0)
  })
})

test.each([
  [
    ['25', '25,5', '25 min', '1h 5m', '1h05', '90 mins.'],
    [1500, 1530, 1500, 3900, 3900, 5400],
  ],
  [
    ['0:25', '1:05'],
    [1500, 3900],
  ],
  [
    ['25:30', '8:15'],
    [1530, 495],
  ],
  [
    ['00:25:30', '1:05:00'],
    [1530, 3900],
  ],
  [
    ['1899-12-31 01:30:00', '18:00:00', '1899-12-31'],
    [1530, 1080, 1440],
  ],
  [['1:05'], [expect.stringContaining('could be hours or minutes')]],
])('the times %j are read', (texts, seconds) => expect(readDurations(texts, 60)).toEqual(seconds))

test('dates are read in any order that their column settles', () => {
  const expected = ['2026-03-04', '2026-11-17']
  for (const texts of [
    ['04/03/2026', '17/11/2026'],
    ['3/4/26', '11/17/26'],
    ['4.3.2026', '17.11.2026'],
    ['4 March 2026', 'Nov 17, 2026'],
    ['46085', '2026-11-17 19:30:00'],
  ])
    expect(readDates(texts)).toEqual(expected)
  expect(readDates(['01/02/2026'])).toEqual(['01/02/2026'])
})

describe('--playtests', () => {
  const asked = (sheet, words = 'run adventure-town') =>
    result(`${words} --playtests games.csv --games 300`, { cwd: folderWith({ 'games.csv': sheet }) })
  const sheetOf = (games) => `players,rounds,minutes\n${games.map((game) => game.join()).join('\n')}\n`
  const THREE = sheetOf([
    [4, 18, 30],
    [4, 20, 31],
    [3, 19, 26],
  ])

  test('gives back a known pace, and the bots that made the games', async () => {
    const { length } = await variant('run adventure-town --bots greedy --games 40 --seed people')
    const rounds = Object.entries(length.histogram).flatMap(([each, count]) => Array(count).fill(Number(each)))
    const { playtests, variants } = await asked(sheetOf(rounds.map((each) => [4, each, (240 + 90 * each) / 60])))
    const [{ pace, bots }] = variants
    expect(pace.setup).toBeCloseTo(240, -1)
    expect(pace.perUnit).toBeCloseTo(90, 0)
    expect(['greedy', 'planner:blunder=0.5']).toContain(playtests.nearestBot)
    expect(bots[0].bot).toBe(playtests.nearestBot)
  })

  test('three games give minutes with their doubt, and no verdict near the line', async () => {
    const { playtests, variants } = await asked(THREE, 'sweep adventure-town players=4,6 --target 30min')
    const [four, six] = variants.map(({ minutes: { median } }) => (median.high - median.low) / median.value)
    expect(playtests.findings[0]).toMatch(/3 games fix the overall pace only roughly/)
    expect([four > 0.1, six > four]).toEqual([true, true])
    expect(variants[0].verdict.text).toMatch(/^Undecided, on this many playtests.* min \(\d+ to \d+\)/)
    const { low, high } = variants[1].versusBaseline.minutes
    expect(high - low).toBeGreaterThan(3)
  })

  test('says so if no bot plays like these people', async () => {
    const { playtests, warnings } = await asked(
      sheetOf([
        [4, 6, 12],
        [4, 7, 13],
        [4, 6, 11],
        [4, 8, 15],
      ]),
    )
    expect([playtests.nearestBot, playtests.findings[1], warnings[0]]).toEqual([
      null,
      expect.stringMatching(/^No bot plays like/),
      expect.stringMatching(/do not look like/),
    ])
  })

  test('reads the same under other headings, separators and times', async () => {
    const other = 'Our games\n\nNo. of players;Rounds played;Time (h:mm)\n4;18;0:30\n4;20;0:31\n3;19;0:26\n'
    expect(await asked(other)).toEqual(await asked(THREE))
  })

  test('gives minutes to a game that has no pace, and plays each game under its own options', async () => {
    const { variants, playtests } = await asked(
      'turns,minutes,goal\n10,6,50\n20,11,\n19,10,100\n',
      `run ${import.meta.dirname}/../../../examples/games/pig.ts --bots ${import.meta.dirname}/../../../examples/bots/hold-at-20.ts`,
    )
    expect(variants[0].minutes.median.value).toBeCloseTo(10.4, 0)
    for (const { values } of playtests.tables[0].rows) expect(Math.abs(values.rank.value - 0.5)).toBeLessThan(0.2)
  })

  test.each([
    ['players,rounds,minutes\n4,18,30\n4,lots,31\n', /row 3, column rounds: found "lots"/],
    ['players,rounds,minutes\n4,18,a while\n', /row 2, column minutes: found "a while"/],
    ['players,rounds,minutes\n40,18,30\n', /row 2, column players: found "40"/],
    ['rounds,minutes,options\n18,30,quest.lenght=3\n', /row 2, column options.*quest\.length/],
    ['rounds,minutes,winner\n18,30,7\n', /row 2: the winner is seat 7/],
    ['players,rounds\n4,18\n', /no minutes column/],
  ])('refuses a bad sheet by place (%#)', async (sheet, message) => {
    const { code, err } = await townsim('run adventure-town --playtests games.csv', {
      cwd: folderWith({ 'games.csv': sheet }),
    })
    expect([code, err]).toEqual([2, expect.stringMatching(message)])
  })
})
