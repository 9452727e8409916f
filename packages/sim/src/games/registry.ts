import { adventureTownKit } from '../adventure-town/kit.ts'
import { numbertownKit } from '../numbertown/kit.ts'
import type { Kit } from './kit.ts'

/** The one place that knows which games are built in. */
export const KITS: ReadonlyMap<string, Kit> = new Map(
  [adventureTownKit, numbertownKit].map((kit) => [kit.game.name, kit]),
)
