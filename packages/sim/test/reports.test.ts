import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { parse } from 'csv-parse/sync'
import { build } from 'esbuild'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { hasChromium, launchChromium } from './chromium.ts'
import { folderWith, output, ROOT, result, townsim } from './townsim.ts'

const NAMES = ['<script>alert(1)</script>', '=1+1', 'a|b', '\x1b[31mred', '[x](http://y) *z*']
const cwd = folderWith({
  'games.csv': 'players,rounds,minutes\n4,20,31\n3,22,28\n',
  'lengthy.csv': `name,suit,rank,cost,income\n${['WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW', 'The Worshipful Company of Wandering Minstrels and Mummers', 'Большая гостиница у Золотых ворот', 'Inn'].map((name, row) => `${name},,,${2 + 3 * row},1\n`).join('')}`,
  'several.yaml':
    'description: Is it <ready>?\ngame: adventure-town\ngames: 60\nquestions:\n  - target: 40min\n  - target: 10min\n',
  'names.csv': `name,suit,rank,cost,income\n${NAMES.map((name) => `${name},,,2,1\n`).join('')}`,
})
const read = (file) => readFileSync(join(cwd, file), 'utf8')
const ODD = 'adventure-town town=names.csv players=2 quest.length=2'
const QUESTIONS = {
  run: 'run numbertown --games 30',
  stuck: 'run adventure-town limit.rounds=2 --games 1 --target 30min',
  sweep: 'sweep adventure-town quest.length=3,4,5 --target 30min --games 100',
  heat: 'sweep adventure-town quest.length=2..5 players=2..5 --target 20min --games 20',
  tournament: 'tournament adventure-town --bots planner,greedy,random --games 40',
  odd: `why ${ODD} --games 40`,
  why: 'why numbertown --games 30',
  rulings: 'rulings adventure-town --games 30 --target 20min',
  tune: 'tune adventure-town quest.length=2..4 --target 15min --games 60',
  grids: 'grids --candidates 6 --games 40',
  price: 'price --games 100 --bots planner',
  playtests: 'run adventure-town --playtests games.csv --target 35min --games 100',
  wide: 'sweep numbertown gang.max=1..7 play=3min --games 10',
  long: 'why adventure-town town=lengthy.csv players=2 quest.length=2 --games 40',
  bouts:
    'tournament adventure-town --bots planner,planner:blunder=0.125,planner:blunder=0.25,greedy:blunder=0.125,rusher:blunder=0.125 --games 8',
  several: 'study several.yaml',
}
const printed = {}

beforeAll(async () => {
  for (const [name, command] of Object.entries(QUESTIONS))
    printed[name] = await output(
      `${command} ${['json', 'csv', 'md', 'html'].map((end) => `--out ${name}.${end}`).join(' ')}`,
      { cwd },
    )
  await output(`replay ${ODD} --out town-game.html`, { cwd })
  await output('replay numbertown --out field-game.html', { cwd })
}, 600_000)

test.each(Object.keys(QUESTIONS))('report turns a saved %s into the very same files', async (name) => {
  const formats = ['json', 'csv', 'md', 'html']
  expect(
    await output(`report ${name}.json ${formats.map((end) => `--out again-${name}.${end}`).join(' ')}`, { cwd }),
  ).toBe(printed[name])
  for (const end of formats) {
    expect(read(`again-${name}.${end}`) === read(`${name}.${end}`), end).toBe(true)
    expect(read(`${name}.${end}`)).not.toMatch(/NaN|Infinity|undefined|\[object/)
  }
  expect(parse(read(`${name}.csv`), { bom: true, columns: true }).length).toBeGreaterThan(10)
})

test('the command in a report reproduces it', async () => {
  expect(await output(`${JSON.parse(read('tune.json')).reproduce.replace('townsim ', '')} --json`)).toBe(
    read('tune.json'),
  )
})

test('report refuses what is not a whole result', async () => {
  const folder = folderWith({
    'cut.json': read('run.json').slice(0, 500),
    'other.json': '{"format":1}',
    'new.json': '{"format":3}',
  })
  for (const [file, message] of [
    ['cut', /not whole JSON/],
    ['other', /not a townsim result/],
    ['new', /format 3/],
  ]) {
    expect(await townsim(`report ${file}.json`, { cwd: folder })).toMatchObject({
      code: 2,
      err: expect.stringMatching(message),
    })
  }
})

test("a building's name stays text in CSV, Markdown, JSON and the terminal", async () => {
  const cells = parse(read('odd.csv'), { bom: true }).flat()
  expect(cells).toContain("'=1+1")
  expect(cells.filter((cell) => /^[=+@]/.test(cell))).toEqual([])
  expect(read('odd.md')).toContain('| a\\|b |')
  expect(read('odd.md')).not.toMatch(/<script|[^\\]\[x\]/)
  const shown = await Promise.all(['describe', 'replay', 'play'].map((command) => output(`${command} ${ODD}`, { cwd })))
  for (const text of [printed.odd, read('odd.md'), read('odd.csv'), read('odd.html'), read('odd.json'), ...shown]) {
    expect(text).not.toContain('\x1b')
    expect(text).toContain('u001b')
  }
  expect((await result(`describe ${ODD}`, { cwd })).options.town.map(({ name }) => name)).toEqual(NAMES)
})

describe.skipIf(!hasChromium)('in Chromium', () => {
  let browser
  beforeAll(async () => {
    browser = await launchChromium()
  })
  afterAll(() => browser?.close())

  // A new tab costs far more than a page does to load.
  let tab
  async function open(name, width = 375) {
    tab ??= await browser.newPage()
    const page = tab
    page.removeAllListeners()
    await page.setViewportSize({ width, height: 700 })
    const url = pathToFileURL(join(cwd, `${name}.html`)).href
    const troubles = []
    page.on('console', (message) => troubles.push(message.text()))
    page.on('pageerror', (error) => troubles.push(error.message))
    page.on('dialog', (dialog) => troubles.push(dialog.message()) && dialog.dismiss())
    page.on('request', (request) => request.url() !== url && troubles.push(request.url()))
    await page.goto(url)
    return { page, troubles }
  }

  test.each([...Object.keys(QUESTIONS), 'town-game', 'field-game'])(
    'the %s page has no error, no request and no overflow at 375 px',
    async (name) => {
      const { page, troubles } = await open(name)
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375)
      expect(
        await page.locator(name === 'price' ? 'table' : name in QUESTIONS ? 'figure svg' : '#frame > *').count(),
      ).toBeGreaterThan(0)
      expect(troubles).toEqual([])
    },
  )

  test.each(Object.keys(QUESTIONS))('the %s page has no cut label, and no clipped table at 1,200 px', async (name) => {
    const { page } = await open(name, 1200)
    const faults = await page.evaluate(() => {
      const isCut = (label) => {
        const [box, frame] = [label, label.ownerSVGElement].map((each) => each.getBoundingClientRect())
        const overhang = Math.max(
          frame.left - box.left,
          box.right - frame.right,
          frame.top - box.top,
          box.bottom - frame.bottom,
        )
        return label.textContent.includes('…') || (box.width > 0 && overhang > 1.5)
      }
      const clipped = [...document.querySelectorAll('.scroll')].filter((each) => each.scrollWidth > each.clientWidth)
      return [...[...document.querySelectorAll('figure text')].filter(isCut), ...clipped].map((each) =>
        each.textContent.slice(0, 80),
      )
    })
    expect(faults).toEqual([])
  })

  test.each([
    [
      'sweep',
      'Does Adventure Town take at most 30 minutes, in each of these versions?',
      /good/,
      /^✓With quest length 3, 4 or 5, Adventure Town fits in 30 minutes\..* min/,
    ],
    ['playtests', 'Does Adventure Town take at most 35 minutes?', /good|unsure/, /about \d+ min/],
    ['several', 'Is it <ready>?', /bad/, /^✗Bad news on 1 of 2 checks. .*too slow.* min/],
  ])(
    'on a phone, the %s page shows its question, its verdict and the minutes at once',
    async (name, title, tone, answer) => {
      const { page } = await open(name)
      const overall = page.locator('h1 + * p').first()
      expect([await page.title(), await overall.getAttribute('class'), await overall.innerText()]).toEqual([
        title,
        expect.stringMatching(tone),
        expect.stringMatching(answer),
      ])
      const { y, height } = await overall.boundingBox()
      expect(y + height).toBeLessThan(560)
    },
  )

  test('no two labels of a Numbertown replay overlap, and it shows chases and gang totals', async () => {
    const { page } = await open('field-game', 1200)
    const found = await page.evaluate(() => {
      const seen = { overlaps: 0, chases: 0, totals: 0, unlabelled: 0 }
      for (const step of document.querySelectorAll('template')) {
        const frame = document.getElementById('frame')
        frame.replaceChildren(step.content.cloneNode(true))
        const labels = [...frame.querySelectorAll('text')]
        const boxes = labels.map((label) => label.getBoundingClientRect())
        for (const [index, a] of boxes.entries())
          seen.overlaps += boxes
            .slice(0, index)
            .filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom).length
        seen.chases += frame.querySelectorAll('[marker-end]').length
        seen.totals += labels.filter((label) => label.textContent.includes('=')).length
        seen.unlabelled += frame.querySelectorAll('circle, rect').length - labels.length
      }
      return seen
    })
    expect(found).toMatchObject({ overlaps: 0, unlabelled: 0 })
    expect(Math.min(found.chases, found.totals)).toBeGreaterThan(0)
  })

  test.each(['odd', 'town-game'])("a building's name stays text on the %s page", async (name) => {
    const { page } = await open(name)
    expect(await page.locator('main').innerText()).toContain(NAMES[0])
    expect(await page.locator('script').count()).toBe(name === 'odd' ? 0 : 1)
  })

  test('a replay is stepped through by keyboard', async () => {
    const { page } = await open('field-game')
    const after = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key)
      return page.locator('#count').innerText()
    }
    expect(await page.locator('#frame').innerText()).toMatch(/^0:00[\s\S]*The whistle/)
    expect(await after('ArrowRight', 'ArrowRight', 'ArrowLeft')).toBe('61 of 300')
    expect(await after('End', 'ArrowRight')).toBe('300 of 300')
    expect(await page.locator('#frame').innerText()).toMatch(/20:00[\s\S]*Won by/)
    expect(await after('Home', 'Tab', 'Tab', 'Tab', 'Enter')).toBe('2 of 300')
    expect(await after('Tab', 'ArrowRight')).toBe('3 of 300')
  })

  test('the engine and the bots bundle for a browser, and play the games there that they play in Node', async () => {
    const contents = `import { adventureTown, numbertown, apply, legalActions, OVER, Random, startMatch } from 'townsim/engine'
      import { adventureTownBots, createPlayer, loadBot, mcts, numbertownBots, random } from 'townsim/bots'
      import saved from './packages/sim/test/fixtures/bots-1/adventure-town.bot.json'
      import loveLetter from './examples/games/love-letter.ts'
      export const games = [[loveLetter, random], [adventureTown, adventureTownBots.planner], [adventureTown, loadBot(saved)], [numbertown, numbertownBots.opportunist]].map(([game, sensible]) => {
        const match = startMatch(game), luck = new Random(2)
        const players = [createPlayer(mcts, game, { settings: { iterations: 5 }, sensible }), createPlayer(sensible, game)]
        const moves = []
        while (match.seat !== OVER) {
          moves.push(players[Math.min(1, match.seat)].choose(match.view(match.seat), legalActions(match), luck))
          apply(match, moves.at(-1))
        }
        return moves
      })`
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: ROOT },
      tsconfigRaw: {},
      bundle: true,
      platform: 'browser',
      globalName: 'played',
      write: false,
    })
    const script = `(() => { ${outputFiles[0].text}; return played.games })()`
    const games = await (await browser.newPage()).evaluate(script)
    expect(games.map((moves, index) => moves.length > (index === 0 ? 0 : 100))).toEqual([true, true, true, true])
    expect(games).toEqual(new Function(`return ${script}`)())
  })
})
