import type { PlayedGame } from '@townsim/engine/check/effort'
import { type Fault, Inspection, type Stage } from '@townsim/engine/check/faults'
import type { Options } from '@townsim/engine/options'
import { PULSE } from './heartbeat.ts'
import type { Context } from './loader.ts'
import { thrownText } from './thrown.ts'

export interface CheckedRules {
  readonly faults: (Omit<Fault, 'error'> & { readonly problem: string })[]
  /** The games for the next stage, unless a fault has made that pointless. */
  readonly played?: readonly PlayedGame[]
}

interface StageOfCheck {
  readonly options: Options
  readonly games: number
  readonly stage: Stage
  readonly played: readonly PlayedGame[]
}

export function checkRules(
  { options, games, stage, played }: StageOfCheck,
  { kit, houses, heartbeat }: Context,
): CheckedRules {
  const onProgress = (): void => void heartbeat[PULSE]++
  const inspection = new Inspection(kit.game, houses.copyInPlay(options), { games, isThorough: true, onProgress })
  const findings = inspection[stage](played)
  const faults: CheckedRules['faults'] = []
  for (let found = findings.next(); ; found = findings.next()) {
    if (found.done) return { faults, played: found.value }
    const { error, ...fault } = found.value
    faults.push({ ...fault, problem: thrownText(error) })
  }
}
