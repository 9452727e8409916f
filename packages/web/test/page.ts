import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import AxeBuilder from '@axe-core/playwright'
import { unzipSync } from 'fflate'
import { afterAll, afterEach, beforeAll, expect } from 'vitest'
import { hasChromium, launchChromium } from '../../sim/test/chromium.ts'
import { folderWith, output, ROOT } from '../../sim/test/townsim.ts'

let browser
const troubles = []
beforeAll(async () => {
  if (hasChromium) browser = await launchChromium()
})
afterEach(async () => {
  for (const context of browser.contexts()) await context.close()
  expect(troubles.splice(0)).toEqual([])
})
afterAll(() => browser?.close())

/** A page in a browser with nothing stored. Any error, dialog or request fails the test. */
export async function workbench(path = join(ROOT, 'dist/workbench.html'), options = {}) {
  const context = await browser.newContext({ viewport: { width: 1400, height: 900 }, ...options })
  const page = await context.newPage()
  const url = pathToFileURL(path).href
  page.setDefaultTimeout(120_000)
  page.on('pageerror', (error) => troubles.push(error.message))
  page.on('dialog', (dialog) => troubles.push(dialog.message()) && dialog.dismiss())
  context.on('request', (request) => /^(blob|data|file):/.test(request.url()) || troubles.push(request.url()))
  await page.goto(url)
  const named = (role, name) => page.getByRole(role, { name, exact: typeof name === 'string' }).first()
  const press = (name) => named('button', name).click()
  const download = async (name) => {
    const [file] = await Promise.all([page.waitForEvent('download'), press(name)])
    return readFileSync(await file.path())
  }
  return {
    page,
    named,
    press,
    download,
    takeTroubles: () => troubles.splice(0),
    tab: (name) => named('tab', new RegExp(`^${name}`)).click(),
    type: (name, text) => named('textbox', name).fill(text),
    /** Waits for a text to be shown. */
    shows: (text, within = 'body') => page.locator(within).getByText(text).first().waitFor(),
    answer: () => page.locator('[data-state=fresh]').innerText(),
    async drop(name, bytes) {
      const dataTransfer = await page.evaluateHandle(
        ([name, bytes]) => {
          const transfer = new DataTransfer()
          transfer.items.add(new File([new Uint8Array(bytes)], name))
          return transfer
        },
        [name, [...Buffer.from(bytes)]],
      )
      await page.locator('.design').dispatchEvent('drop', { dataTransfer })
    },
    /** Runs the answer's command beside the files that the page gives, and compares the bytes. */
    async expectSameAsCommand() {
      const command = await page.locator('[data-state=fresh] .command pre').innerText()
      const hasFiles = await named('button', 'Download its files').isVisible()
      const cwd = folderWith(hasFiles ? unzipSync(await download('Download its files')) : {})
      const own = String(await download('Download the result'))
      expect(own).toBe(await output(`${command.replace('townsim ', '')} --json`, { cwd }))
      return JSON.parse(own)
    },
    async expectAccessible() {
      const { violations } = await new AxeBuilder({ page }).analyze()
      expect(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`),
      ).toEqual([])
      expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0)
    },
  }
}

/** The page that `townsim open` writes. */
export async function opened(words, cwd = ROOT) {
  const path = join(folderWith(), 'page.html')
  await output(`open ${words} --save ${path}`, { cwd })
  return workbench(path)
}
