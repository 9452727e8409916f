// Set-up runs for every test file. A hook in a module that the files share would run for the first alone.
import { rmSync } from 'node:fs'
import { afterAll } from 'vitest'
import { folders, running } from './leftovers.ts'

afterAll(() => {
  for (const child of running) child.kill('SIGKILL')
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true })
})
