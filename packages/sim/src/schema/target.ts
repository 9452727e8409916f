import type { Target, VariantResult } from './result.ts'

export type LengthTarget = Extract<Target, { kind: 'length' }>

/** The length, in the target's unit, of a game of this many of the game's units. */
export function inTargetUnit({ pace, length: { unit } }: VariantResult, target: LengthTarget, length: number): number {
  return target.unit === unit || !pace ? length : Number(((pace.setup + length * pace.perUnit) / 60).toPrecision(12))
}
