import type { Kit } from '../kit/kit.ts'
import { adventureTownKit } from './adventure-town/kit.ts'
import { numbertownKit } from './numbertown/kit.ts'

/** The one place that knows which games are built in. */
export const KITS: readonly Kit[] = [adventureTownKit, numbertownKit]
