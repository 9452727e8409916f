import type { SuitOrRank } from '../cards.ts'
import type { Amount } from './amount.ts'

export const TRIGGERS = ['visit', 'start', 'round', 'end', 'built', 'line', 'claim'] as const
export type Trigger = (typeof TRIGGERS)[number]

/**
 * What a triggered effect does, and the kinds of passive effect. Add one here, and the compiler asks for its wording,
 * its rules, its worth to the bots and its line in a replay.
 */
export type EffectAction = 'gain' | 'take' | 'cross'
export type PassiveKind = 'serves' | 'claims' | 'nudges' | 'discount' | 'reroll'

/** What fills the blanks in an effect's wording. */
export interface EffectParameters {
  readonly amount: Amount
  /** What the amount is multiplied by. */
  readonly per: 'building' | 'other building' | 'claim' | null
  /** The heroes that `serves` lets in, or the buildings that `per` counts. */
  readonly marks: readonly SuitOrRank[]
}

/** An effect that happens at an event, such as "on holy visit: gain 2 coins". */
export interface TriggeredClause extends EffectParameters {
  readonly kind: EffectAction
  readonly trigger: Trigger
  /** For a visit, the hero must have one of these suits or ranks. If it is empty, any hero will do. */
  readonly guests: readonly SuitOrRank[]
}

/** A passive effect, which holds for as long as the building is owned, such as "nudges are free". */
export interface PassiveClause extends EffectParameters {
  readonly kind: PassiveKind
  readonly trigger: null
}

export type Clause = TriggeredClause | PassiveClause
