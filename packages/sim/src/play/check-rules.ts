import { type Fault, faultsIn } from '@townsim/engine/check/faults'
import { clone } from '@townsim/engine/copy'
import type { Options } from '@townsim/engine/options'
import { PULSE } from './heartbeat.ts'
import type { Context } from './loader.ts'
import { thrownText } from './thrown.ts'

export interface CheckedRules {
  readonly faults: (Omit<Fault, 'error'> & { readonly problem: string })[]
}

export function checkRules(
  { options, games }: { options: Options; games: number },
  { kit, houses, heartbeat }: Context,
): CheckedRules {
  const onProgress = (): void => void heartbeat[PULSE]++
  const faults = faultsIn(kit.game, houses.inPlay(clone(options)), { games, isThorough: true, onProgress })
  return {
    faults: [...faults].map(({ error, ...fault }) => ({ ...fault, problem: thrownText(error) })),
  }
}
