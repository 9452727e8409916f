import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { strToU8, unzipSync, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { CASES, folderWith, result, townsim } from './townsim.ts'
import { workbook } from './workbook.ts'

const logged = (name) => readFileSync(join(CASES, 'playtests', name))
const command = (name) => `run adventure-town --playtests ${name} --games 300`
const asked = (content, name = 'games.csv') => result(command(name), { cwd: folderWith({ [name]: content }) })
const minutesIn = ({ playtests }) => playtests.tables[0].rows.map(({ values }) => values.minutes?.value ?? null)

test.each([
  ['minsec.csv', [35, 40]],
  ['bgg-rounds.csv', [35, 40, 30]],
  ['untimed-zero.csv', [35, null, 30]],
  ['incomplete.csv', [35, 10, 9, 33]],
  ['time-dot.ods', [35, 40, 32]],
])('the games of %s took %j minutes', async (name, minutes) => {
  expect(minutesIn(await asked(logged(name), name))).toEqual(minutes)
})

test.each([
  ['rounds,time (h:mm)\n20,1:05', [65]],
  ['rounds,time (mm:ss)\n20,9:30', [9.5]],
  ['rounds,seconds\n20,2100', [35]],
  ['rounds,minutes\n20,about 35 mins\n,33', [35, 33]],
])('the log %j has the minutes %j', async (text, minutes) => {
  expect(minutesIn(await asked(text))).toEqual(minutes)
})

test.each(['[h]:mm', '[mm]:ss', '[m]', 'h.mm', 'mm:ss'])(
  'an xlsx time shown as %s is read by its value',
  async (code) => {
    const parts = unzipSync(
      workbook({
        Log: [
          ['rounds', 'duration'],
          [20, { xml: `s="1"><v>${35 / 1440}</v>` }],
        ],
      }),
    )
    parts['xl/styles.xml'] = strToU8(
      `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="${code}"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>`,
    )
    expect(minutesIn(await asked(zipSync(parts), 'games.xlsx'))).toEqual([35])
  },
)

test('a column of a form that counts the players is used', async () => {
  const plain = await asked('players,rounds,minutes\n2,20,20\n2,22,22')
  expect((await asked(logged('form-players.csv'))).variants).toEqual(plain.variants)
})

test('games that were given up count for the pace, and not for the length', async () => {
  const { median } = (await asked(logged('incomplete.csv'))).variants[0].minutes
  expect(median.value).toBeCloseTo(33, -0.5)
})

test('one slip is named and left out', async () => {
  const { warnings, variants } = await asked(logged('one-slip.csv'))
  expect(warnings).toEqual([expect.stringMatching(/row 4: game 3 is left out/)])
  expect(variants[0].minutes.median.value).toBeCloseTo(31, -0.5)
})

test.each([
  [logged('clock-time.csv'), /row 2, column time: "19:30" looks like the time of day/],
  ['rounds,duration\n20,0.55\n22,0.6', /a game takes 0.5\d+ min.*Name the unit/],
  ['Who were the people,rounds,minutes\n"A, B",20,35', /may tell how many played/],
])('a log that could be misread is refused (%#)', async (content, message) => {
  const { code, err } = await townsim(command('games.csv'), { cwd: folderWith({ 'games.csv': content }) })
  expect(err).toMatch(message)
  expect(code).toBe(2)
})

test('a log in which 5 games of 30 pass the limit is not on target at p90', async () => {
  // Every game has 18 rounds, so only their own scatter takes them over.
  const minutes = [22, 24, 25, 26, 27, 27, 28, 28, 29, 29, 29, 30, 30, 30, 31, 31, 31, 32, 32, 33, 33, 34, 35, 36, 38]
  const log = `rounds,minutes\n${[...minutes, 41, 42, 43, 45, 48].map((each) => `18,${each}`).join('\n')}`
  const { variants } = await result(`${command('games.csv')} --target p90:40min`, {
    cwd: folderWith({ 'games.csv': log }),
  })
  const { answer, over } = variants[0].verdict
  expect(answer).not.toBe('on-target')
  expect(over.low).toBeLessThan(5 / 30)
  expect(over.high).toBeGreaterThan(5 / 30)
})
