import { readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { parse } from 'csv-parse/sync'
import { describe, expect, test } from 'vitest'
import { hasChromium } from '../../sim/test/chromium.ts'
import { FIXTURES, folderWith, project, townsim, variant } from '../../sim/test/townsim.ts'
import { opened, workbench } from './page.ts'

const fixture = (path) => readFileSync(join(FIXTURES, path))
const TOWN = 'name,suit,rank,cost,income,Artist\nShrine,hearts,,3,1,Ann\nForge,spades,,4,2,"Bo, Jr"\nInn,,,5,1,\n'

/** A race to 20, whose `play` begins with some code. */
const gameWith = (code) => `import { defineGame } from 'townsim/engine'
export default defineGame({
  name: 'race', players: 2, options: { trouble: false },
  setup: () => ({ at: [0, 0] }),
  moves: () => [{ by: 1 }, { by: 2 }],
  play(state, move, { options, seat, endTurn }) {
    if (options.trouble) { ${code} }
    state.at[seat] += move.by
    endTurn()
  },
  winners: (state) => (Math.max(...state.at) < 20 ? undefined : [state.at[0] >= 20 ? 0 : 1]),
})`

async function quick(words = 'adventure-town', cwd = undefined, bots = '') {
  const bench = await opened(words, cwd)
  if (bots) await bench.named('combobox', /^Bots/).selectOption(bots)
  await bench.type('Games', '300')
  await bench.shows('300 games', '[data-state=fresh]')
  return bench
}

describe.skipIf(!hasChromium)('asking', () => {
  test('it opens with an answer coming, which streams in and is the very one that its command gives', async () => {
    const bench = await workbench()
    await bench.shows('So far', '[data-state=streaming]')
    expect(await bench.answer()).toContain('The median game takes 18 rounds')
    await bench.expectSameAsCommand()
  })

  test('so is a sweep of an edited sheet under a house rule', async () => {
    const bench = await quick()
    await bench.type('cost, row 2', '2')
    await bench.type('effect, row 3', 'When you build this, gain 2 coins.')
    await bench.tab('House rules')
    await bench.type('House rules', 'If you pass instead of building, take a coin.')
    await bench.tab('Sweep')
    await bench.named('combobox', /^Dial/).selectOption('quest.length')
    await bench.type('Target', '25min')
    await bench.shows('target 25min', '[data-state=fresh]')
    const { variants, reproduce } = await bench.expectSameAsCommand()
    expect(variants.map(({ label }) => label)).toEqual([3, 4, 5].map((length) => `quest.length=${length}`))
    expect(reproduce).toMatch(/town=town.csv house=rules.txt/)
  })

  test.each([
    ['numbertown players=6', ''],
    ['examples/games/deck-builder.ts', 'random'],
    ['examples/games/levee.ts', 'random'],
    ['examples/games/pig.ts goal=30', 'learned'],
  ])('so is the answer for %s', async (words, bots) => {
    await (await quick(words, undefined, bots)).expectSameAsCommand()
  })

  test("so is the answer for a game's own sheet, edited, whose text begins like a formula", async () => {
    const bench = await quick('examples/games/deck-builder.ts', undefined, 'random')
    await bench.type('text, row 11', '+2 cards, +1 action')
    await bench.shows('✓ when played: draw 2 cards, then gain 1 action')
    await bench.shows('cards=cards.csv', '[data-state=fresh] .command')
    await bench.expectSameAsCommand()
  })

  test('a pinned baseline shows what an edit moved, and that an idle one moved nothing', async () => {
    const bench = await quick()
    await bench.press('Pin as the baseline')
    await bench.type('name, row 2', 'Altar')
    await bench.shows('Nothing moved beyond chance', '.moved')
    await bench.tab('Options')
    await bench.type(/^Heroes in a quest/, '6')
    await bench.shows(/mean rounds from 18\.\d+ ± [\d.]+ to 2\d/, '.moved')
  })

  test('a review finds a planted fault, and one click puts its fix into the sheet, unless that is being edited', async () => {
    const bench = await quick('adventure-town town.cost-shift=6')
    await bench.type('income, row 15', '12')
    await bench.tab('Review')
    await bench.type('Games', '')
    await bench.press('Ask')
    const finding = bench.page.locator('[data-state=fresh] .finding', { hasText: 'Guildhall is too strong' })
    await finding.waitFor({ timeout: 500_000 })
    const figures = () =>
      Promise.all(['cost', 'income'].map((name) => bench.named('textbox', `${name}, row 15`).inputValue()))
    const apply = finding.getByRole('button', { name: 'Apply the fix' })
    await bench.named('textbox', 'name, row 2').evaluate(
      (cell, button) => {
        button.click()
        cell.value = 'Altar'
        cell.dispatchEvent(new InputEvent('input', { bubbles: true }))
      },
      await apply.elementHandle(),
    )
    await bench.shows('the fix was not applied')
    expect([await bench.named('textbox', 'name, row 2').inputValue(), await figures()]).toEqual(['Altar', ['7', '12']])
    await bench.press('Ask')
    await apply.click({ timeout: 250_000 })
    await expect.poll(figures, { timeout: 30_000 }).not.toEqual(['7', '12'])
    const [cost, income] = (await figures()).map(Number)
    expect(cost > 7 || income < 12).toBe(true)
  })

  test('a review, with its trained players, is the very one that its command gives', async () => {
    const bench = await quick()
    await bench.tab('Review')
    await bench.type('Games', '200')
    await bench.press('Ask')
    await bench.page.locator('[data-state=fresh] .command', { hasText: 'review' }).waitFor({ timeout: 500_000 })
    expect(JSON.stringify((await bench.expectSameAsCommand()).conclusions)).toContain('trained players')
  })

  test('a run that is stopped gives what it has, as a part', async () => {
    const bench = await quick()
    await bench.type('Games', '50000000')
    await bench.shows('So far', '[data-state=streaming]')
    await bench.press('Stop')
    await bench.named('button', 'Ask').waitFor()
    expect(await bench.page.locator('.result').innerText()).toMatch(/stopped|interrupted/i)
    expect(await bench.page.locator('.command').count()).toBe(0)
  })
})

describe.skipIf(!hasChromium)('the sheet', () => {
  test('every way of saving the town gives the same town', async () => {
    const bench = await quick()
    const lengthOf = async () => JSON.parse(await bench.download('Download the result')).variants[0].length
    const usual = await lengthOf()
    for (const name of readdirSync(join(FIXTURES, 'same')).filter((each) => !each.startsWith('grid'))) {
      await bench.drop(name, fixture(`same/${name}`))
      await bench.shows(`town=${name.replace(/\.\w+$/, '')}.csv`, '[data-state=fresh] .command')
      expect(await lengthOf(), name).toEqual(usual)
    }
  })

  test.each(['town-misspelt-suit.csv', 'town-empty-cost.csv'])(
    "%s gets the command line's message, beside its cell",
    async (name) => {
      const { err } = await townsim(`run adventure-town town=${name}`, { cwd: join(FIXTURES, 'refused') })
      const bench = await quick()
      await bench.drop(name, fixture(`refused/${name}`))
      const remark = await bench.page.locator('tr:has([aria-invalid=true]) + tr .remark').first().innerText()
      expect(err.replace(/\s+/g, ' ')).toContain(remark)
    },
  )

  test.each([
    ['numbertown players=4', 'Map', 'yard.txt', '......\r\n.%%.#.\r\n..B...\r\n......\r\n'],
    [
      'adventure-town',
      'Town',
      'town.yaml',
      '- { name: Shrine, suit: hearts, cost: 3, income: 1 }\n- { name: Inn, cost: 2, income: 1 }',
    ],
    ['adventure-town', 'Town', 'town.json', '[{ "name": "Shrine", "suit": "hearts", "cost": 3, "income": 1 }]'],
    ['adventure-town', 'Grid', 'grid.txt', fixture('same/grid-pips.txt')],
  ])('in %s, the %s from %s plays as it does for the command', async (words, tab, name, content) => {
    const key = tab.toLowerCase()
    const bench = await quick(words)
    await bench.tab(tab)
    await bench.drop(name, content)
    await bench.shows(`${key}=`, '[data-state=fresh] .command')
    const [own] = (await bench.expectSameAsCommand()).variants
    const other = await variant(`run ${words} ${key}=${name} --games 300`, { cwd: folderWith({ [name]: content }) })
    expect([own.length, own.seats]).toEqual([other.length, other.seats])
  })

  test('a file that is still being read when another game is opened goes into neither', async () => {
    const bench = await quick()
    await bench.page.evaluate(() => {
      const { arrayBuffer } = File.prototype
      const slowDisk = new Promise((resolve) => addEventListener('read', resolve))
      File.prototype.arrayBuffer = function () {
        return slowDisk.then(() => arrayBuffer.call(this))
      }
    })
    await bench.tab('House rules')
    await bench.drop('rules.txt', 'When you build nothing: gain 1 coin.')
    await bench.named('combobox', 'Game').selectOption('numbertown')
    await bench.shows('numbertown', '.command')
    await bench.page.evaluate(() => dispatchEvent(new Event('read')))
    await bench.shows('another game was opened meanwhile', '.notice')
    expect(await bench.page.locator('.command').innerText()).not.toContain('house=')
  })

  test('a file that cannot be read changes nothing', async () => {
    const bench = await quick()
    await bench.type('name, row 2', 'Altar')
    await bench.drop('town.xlsx', 'not a workbook')
    await bench.shows('town.xlsx', '.notice')
    expect(await bench.named('textbox', 'name, row 2').inputValue()).toBe('Altar')
  })

  test('is edited, pasted into and undone, and downloads with every column', async () => {
    const bench = await quick()
    await bench.drop('mine.csv', TOWN)
    await bench.shows('town=mine.csv', '.command')
    await bench.named('textbox', 'cost, row 2').evaluate((cell) => {
      const clipboardData = new DataTransfer()
      clipboardData.setData('text/plain', '7\t3\r\n8\t4\r\n')
      cell.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }))
    })
    await bench.press('Delete row 4')
    await bench.press('Undo')
    expect(parse(await bench.download('Download'), { bom: true })).toEqual(
      parse(TOWN.replace('3,1', '7,3').replace('4,2', '8,4')),
    )
  })

  test('text is read as it is typed, with its faults marked and words offered', async () => {
    const bench = await quick()
    await bench.type('effect, row 2', 'Each round, juggle geese')
    expect(await bench.page.locator('.cm-lintRange-error').innerText()).toBe('juggle geese')
    await bench.named('textbox', 'effect, row 3').pressSequentially('When you build this, ga')
    await bench.named('option', 'gain').click()
    await bench.page.keyboard.type(' 2 coins')
    await bench.shows('✓ when built: gain 2 coins')
  })

  test("users' text stays text", async () => {
    const name = '<img src=x onerror=alert(1)></script>'
    const bench = await quick()
    await bench.type('name, row 2', name)
    await bench.type('effect, row 2', name)
    await bench.shows(`The text of ${name} is not played`, '[data-state=fresh]')
    await bench.page.locator('summary').click()
    const again = await workbench(join(folderWith({ 'saved.html': await bench.download('Save page') }), 'saved.html'))
    await again.press('Watch a game')
    await again.shows(name, '.picture')
    for (const { page } of [bench, again]) expect(await page.locator('img[src=x]').count()).toBe(0)
  })
})

describe.skipIf(!hasChromium)('a game', () => {
  const chancesIn = async ({ page }) => (await page.locator('.legend b').allInnerTexts()).map(Number.parseFloat)

  test.each([
    ['adventure-town', ''],
    ['numbertown players=4', ''],
    ['examples/games/deck-builder.ts', 'random'],
    ['examples/games/pig.ts', 'random'],
  ])('of %s is stepped through, with chances that end on its winner', async (words, bots) => {
    const bench = await quick(words, undefined, bots)
    await bench.press('See a game')
    await bench.page.locator('.legend').waitFor()
    const first = await bench.page.locator('.picture').innerText()
    await bench.named('button', 'Next').press('End')
    await expect.poll(async () => (await chancesIn(bench)).includes(0), { timeout: 120_000 }).toBe(true)
    expect(await bench.page.locator('.picture').innerText()).not.toBe(first)
    expect(await bench.page.locator('dialog .bad').count()).toBe(0)
  })

  test('that shows a missed target is the longest, and one that shows a length has that length', async () => {
    const bench = await quick()
    await bench.type('Games', '200')
    await bench.shows('200 games', '[data-state=fresh]')
    const [median] = /\d+ rounds/.exec(await bench.answer())
    await bench.press('See a game')
    await bench.shows('a typical one of 200')
    await bench.named('button', 'Next').press('End')
    await bench.shows(`after ${median}`, '.beside')
    await bench.press('Close')
    await bench.type('Target', '10min')
    await bench.page.locator('[data-state=fresh] .finding.bad').getByText('See a game').first().click()
    await bench.shows('the longest of 200')
  })

  test("as one seat saw it hides the others' quests", async () => {
    const bench = await quick()
    await bench.press('Watch a game')
    await bench.named('combobox', 'Seen').selectOption('1')
    await expect.poll(() => bench.page.getByText('a secret quest').count(), { timeout: 60_000 }).toBe(3)
  })

  test('is played from a point of its replay to its end, with hints and undo', async () => {
    const bench = await quick('adventure-town players=2 quest.length=2')
    const position = () => bench.page.locator('.position .picture, .choices .row').allInnerTexts()
    const settled = () => bench.page.locator('dialog > [role=status]:empty').waitFor({ state: 'attached' })
    const follow = async () => {
      await bench.press('Hint')
      await bench.page.locator('.choices .primary').click()
      await settled()
    }
    await bench.press('Watch a game')
    await bench.press('Next')
    await bench.press('Play on as seat 1')
    await bench.shows('Your move')
    const before = await position()
    await follow()
    expect(await position()).not.toEqual(before)
    await bench.press('Undo my move')
    await settled()
    expect(await position()).toEqual(before)
    while (await bench.page.locator('.choices').isVisible()) await follow()
    await bench.shows('Won by seat', '.beside pre')
  })
})

describe.skipIf(!hasChromium)('work', () => {
  test('survives a reload, a saved page, and `townsim open` of that page', async () => {
    const bench = await quick()
    await bench.type('name, row 2', 'Altar')
    await bench.shows('town=town.csv', '[data-state=fresh] .command')
    const answer = await bench.answer()
    const cwd = folderWith({ 'saved.html': await bench.download('Save page') })
    await bench.page.reload()
    for (const each of [bench, await workbench(join(cwd, 'saved.html')), await opened('saved.html', cwd)]) {
      expect(await each.named('textbox', 'name, row 2').inputValue()).toBe('Altar')
      expect(await each.answer()).toBe(answer)
    }
    expect(await townsim('open --save saved.html', { cwd })).toMatchObject({ code: 2, err: /work of yours/ })
  })

  test('is not lost to another tab that shows the same page', async () => {
    const bench = await quick()
    const other = await bench.page.context().newPage()
    await other.goto(bench.page.url())
    await other.locator('[data-state=fresh]').waitFor()
    await bench.type('name, row 2', 'Altar')
    await bench.shows('town=town.csv', '[data-state=fresh] .command')
    await other.getByRole('button', { name: 'Ask' }).click()
    await other.locator('[data-state=fresh] .command', { hasText: 'town=town.csv' }).waitFor()
    await bench.page.reload()
    expect(await bench.named('textbox', 'name, row 2').inputValue()).toBe('Altar')
  })

  test('of format 1 opens whole', async () => {
    const cwd = folderWith({ 'old.html': gunzipSync(fixture('workbench-1/work.html.gz')) })
    const bench = await opened('old.html', cwd)
    expect(await bench.named('textbox', 'effect, row 3').innerText()).toBe('When you build this, gain 2 coins.')
    await bench.shows('Shrine, cost', '.moved')
    await bench.tab('House rules')
    await bench.shows('when you build nothing: gain 1 coin')
    await bench.named('combobox', 'Game').selectOption('./levee.ts')
    await bench.press('Ask')
    await bench.shows('200 games', '[data-state=fresh]')
  })
})

describe.skipIf(!hasChromium)("a game's own code", () => {
  async function troubled(code) {
    const bench = await quick('race.ts', project({ 'race.ts': gameWith(code) }), 'random')
    await bench.tab('Options')
    await bench.named('combobox', /Trouble/).selectOption('true')
    return bench
  }

  test.each([
    ['throws', "throw new Error('no such card')", /no such card/],
    ['hangs', 'for (;;);', /did not answer within/],
    [
      'ends its worker',
      "setTimeout(() => { throw new Error('gone') }); close()",
      /A worker died|did not answer within/,
    ],
  ])('that %s is reported, and the page goes on', async (_, code, message) => {
    const bench = await troubled(code)
    await bench.shows(message, '.asking [role=alert]')
    await bench.named('combobox', /Trouble/).selectOption('false')
    await bench.type('Games', '200')
    await bench.shows('200 games', '[data-state=fresh]')
  })

  test('has no page, and can make no request', async () => {
    let requests = 0
    const server = createServer((_, response) => response.end(String(++requests)))
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
    const url = `http://127.0.0.1:${server.address().port}/`
    try {
      const bench = await troubled(
        `const request = new XMLHttpRequest(); let end = 'sent'; try { request.open('GET', '${url}', false); request.send() } catch { end = 'refused' }
         throw new Error(typeof document + ', ' + end)`,
      )
      await bench.shows('undefined, refused', '.asking [role=alert]')
      expect(
        await bench.page.evaluate(
          (url) =>
            fetch(url, { mode: 'no-cors' }).then(
              () => 'sent',
              () => 'refused',
            ),
          url,
        ),
      ).toBe('refused')
      expect(requests).toBe(0)
      await bench.page.close()
      expect(new Set(bench.takeTroubles())).toEqual(new Set([url]))
    } finally {
      server.close()
    }
  })
})

test.skipIf(!hasChromium)('a cell is edited, the edit undone and a game played by the keys alone', async () => {
  const { page, named, shows } = await quick()
  const { keyboard } = page
  async function tabTo(target, key = 'Tab') {
    for (let presses = 0; !(await target.evaluate((each) => each === document.activeElement)); presses++) {
      expect(presses).toBeLessThan(60)
      await keyboard.press(key)
    }
  }
  await tabTo(named('textbox', 'cost, row 2'))
  await keyboard.press('ArrowDown')
  await keyboard.type('9')
  await shows('town=town.csv', '[data-state=fresh] .command')
  expect(await named('textbox', 'cost, row 3').inputValue()).toBe('9')
  await keyboard.press('Control+z')
  await expect.poll(() => named('textbox', 'cost, row 3').inputValue()).toBe('3')
  await tabTo(named('button', 'Play'), 'Shift+Tab')
  await keyboard.press('Enter')
  await shows('Your move')
  await keyboard.press('Enter')
  await shows('Seat 1 crosses', '.beside')
  await keyboard.press('Escape')
  await page.locator('dialog').waitFor({ state: 'detached' })
})

describe.skipIf(!hasChromium)('every screen passes an accessibility check, and fits', () => {
  test.each([
    ['light', 1400],
    ['dark', 375],
  ])('%s, %i px wide', async (colorScheme, width) => {
    const bench = await workbench(undefined, { colorScheme, viewport: { width, height: 800 } })
    await bench.type('Games', '300')
    await bench.type('effect, row 2', 'Juggle geese')
    await bench.shows('is not played', '[data-state=fresh]')
    await bench.page.locator('summary').click()
    for (const tab of ['Town', 'Grid', 'House rules', 'Options', 'Sweep']) {
      await bench.tab(tab)
      await bench.expectAccessible()
    }
    await bench.press('Play')
    await bench.page.locator('.legend').waitFor()
    await bench.expectAccessible()
  })
})
