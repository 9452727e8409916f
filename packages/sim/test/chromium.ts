import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'

const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
  .find(existsSync)
if (!executablePath && process.env.TOWNSIM_TEST_ALL) throw new Error('Chromium is not on the PATH.')
if (!executablePath) console.warn('Skipping the browser tests: Chromium is not on the PATH.')

export const hasChromium = executablePath !== undefined

export function launchChromium() {
  return chromium.launch({
    executablePath,
    args: ['--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'],
  })
}
