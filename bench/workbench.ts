// The workbench in Chromium, against the command with as many threads.

import { statSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Page } from 'playwright-core'
import { launchChromium } from '../packages/sim/test/chromium.ts'
import { type Contender, ROOT, race, ratios, row, townsim } from './measure.ts'

const PAGE = join(ROOT, 'dist/workbench.html')
const [FEW, MANY] = [20_000, 220_000]

async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await work()
  return (performance.now() - start) / 1000
}

/** The rate of the further games of a long run, so that neither side is charged for its start. */
function steady(play: (games: number) => Promise<unknown>): Contender {
  return async () => {
    const short = await secondsOf(() => play(FEW))
    return { rate: (MANY - FEW) / ((await secondsOf(() => play(MANY))) - short) }
  }
}

/** Runs in the page: types in a box, and gives the seconds until a figure of the new answer has been drawn. */
const TIME_AN_EDIT = `(box, text, wanted) => new Promise((done) => {
  const start = performance.now()
  Object.assign(box, { value: text }).dispatchEvent(new Event('input'))
  const look = () => document.querySelector(wanted) ? done((performance.now() - start) / 1000) : requestAnimationFrame(look)
  requestAnimationFrame(look)
})`

function timeEdit(page: Page, box: string, text: number, wanted: string): Promise<number> {
  return page.evaluate(`(${TIME_AN_EDIT})(document.querySelector('${box}'), '${text}', '${wanted}')`)
}

export async function workbench(): Promise<void> {
  const browser = await launchChromium()
  try {
    const page = await browser.newPage()
    await page.goto(pathToFileURL(PAGE).href)
    await page.waitForSelector('[data-state=fresh]')
    const threads = await page.evaluate('navigator.hardwareConcurrency')
    const command = (workers: unknown): Contender =>
      steady((games) => townsim(`run adventure-town --games ${games} --workers ${workers} --json`))
    const rates = await race(5, {
      page: steady((games) => timeEdit(page, '[placeholder=enough]', games, '[data-state=fresh]')),
      command: command(threads),
      alone: command(1),
    })
    await timeEdit(page, '[placeholder=enough]', FEW, '[data-state=fresh]')
    const waits: number[] = []
    for (const [round, rate] of rates.alone.entries()) {
      const seconds = await timeEdit(page, '[aria-label="cost, row 2"]', 4 + round, '.result:not(.stale)')
      waits.push(seconds * rate)
      await page.waitForSelector('[data-state=fresh]')
    }
    row('The workbench, `planner` games a second, against the command', ratios(rates.page, rates.command), '×', {
      least: 0.8,
    })
    row('Its first figure after an edit, in `planner` games on one thread', waits, '', { most: 10_000 })
    row('Its size', [statSync(PAGE).size / 1e6], ' MB', { most: 4 })
  } finally {
    await browser.close()
  }
}
