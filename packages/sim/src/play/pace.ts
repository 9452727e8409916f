import type { Pace } from '@townsim/engine/game'
import type { Options } from '@townsim/engine/options'
import type { Kit } from '../kit/kit.ts'
import type { VariantResult } from '../schema/result.ts'
import type { Context } from './loader.ts'

/** A pace is the sum of its terms, each times its value. A term with a `key` is that option's. */
export interface PaceTerm {
  readonly key?: string
  readonly value: number
  readonly setup: number
  readonly perUnit: number
}

function dialsOf({ game }: Kit, options: Options, pace: Pace): Required<PaceTerm>[] {
  return Object.entries(game.options ?? {}).flatMap(([key, { kind }]) => {
    const value = options[key]
    const more = kind === 'assumption' && typeof value === 'number' && game.pace?.({ ...options, [key]: value + 1 })
    const term = more && { key, value, setup: more.setup - pace.setup, perUnit: more.perUnit - pace.perUnit }
    return term && (term.setup > 0 || term.perUnit > 0) ? term : []
  })
}

/** The time that does most to set how long a unit of length takes. */
export function paceDialOf(kit: Kit, options: Options): VariantResult['paceDial'] {
  const pace = kit.game.pace?.(options)
  const dials = pace && !pace.exact ? dialsOf(kit, options, pace) : []
  const [dial] = dials
    .filter(({ key, setup }) => setup === 0 && kit.game.options?.[key].type === 'duration')
    .sort((a, b) => b.value * b.perUnit - a.value * a.perUnit || b.perUnit - a.perUnit)
  return dial && { key: dial.key, value: dial.value, weight: dial.perUnit }
}

/** By setting: the game's assumed times, if its pace is just their sum; or else its set-up and its unit of length. */
export function paceTerms({ settings }: { settings: readonly Options[] }, { kit }: Context): PaceTerm[][] {
  return settings.map((options) => {
    const pace = kit.game.pace?.(options)
    const dials = pace ? dialsOf(kit, options, pace) : []
    const isSum = (['setup', 'perUnit'] as const).every(
      (part) => Math.abs(dials.reduce((sum, dial) => sum + dial.value * dial[part], 0) - (pace?.[part] ?? 1)) < 1e-6,
    )
    // With no pace, only the proportion of these two matters.
    const { setup, perUnit } = pace ?? { setup: 120, perUnit: 30 }
    return isSum
      ? dials
      : [
          { value: 1, setup, perUnit: 0 },
          { value: 1, setup: 0, perUnit },
        ]
  })
}
