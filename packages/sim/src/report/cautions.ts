import type { Block } from '../schema/document.ts'
import type { Result } from '../schema/result.ts'

type Cautioned = Pick<Result, 'notSimulated' | 'warnings'>

/** What must be read before an answer, since it may not be about the game that was meant. */
export function cautionsOf({ notSimulated = [], warnings = [] }: Cautioned): { label: string; text: string }[] {
  return [
    ...notSimulated.map((text) => ({ label: 'Not simulated', text })),
    ...warnings.map((text) => ({ label: 'Warning', text })),
  ]
}

export function cautionBlocks(cautioned: Cautioned): Block[] {
  return cautionsOf(cautioned).map((caution) => ({ kind: 'caution', ...caution }))
}
