import type { Kit } from '../kit/kit.ts'
import type { QuestionLoader } from '../questions/ask.ts'
import { adventureTownKit } from './adventure-town/kit.ts'

/** The one place that knows which games are built in. */
export const KITS: ReadonlyMap<string, () => Promise<Kit>> = new Map([
  ['adventure-town', async () => adventureTownKit],
  ['numbertown', async () => (await import('./numbertown/kit.ts')).numbertownKit],
])

/** The questions that only one game has, by command. */
export const OWN_QUESTIONS: ReadonlyMap<string | undefined, { game: string; load: QuestionLoader }> = new Map([
  ['grids', { game: 'adventure-town', load: async () => (await import('./adventure-town/grids.ts')).grids }],
])
