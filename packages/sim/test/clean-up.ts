// Set-up runs for every test file. A hook in a module that the files share would run for the first alone.
import { afterAll } from 'vitest'
import { cleanUp } from './townsim.ts'

afterAll(cleanUp)
