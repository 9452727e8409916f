import { isWhole } from '@townsim/engine/options'
import { isRecord, type Model } from '../model.ts'
import { isPayoffScale } from '../payoff-scale.ts'
import { MOST_INPUTS } from './inputs.ts'
import type { SavedPlans } from './plans.ts'
import { UNITS, type ViewSchema } from './policy-net.ts'
import type { SavedReward } from './reward.ts'
import { ROLES, type Role } from './survey.ts'

/** All that the general learner knows besides its weights. Saved bots hold these fields. */
export interface GeneralShape extends ViewSchema {
  readonly reward: SavedReward
  /** For training on: the moments of the advantages, and of the reward in ordinary games. */
  readonly advantages: readonly number[]
  readonly rewards: readonly number[]
  readonly plans: SavedPlans
}

function isMoments(value: unknown): boolean {
  return Array.isArray(value) && value.length === 3 && value.every(Number.isFinite)
}

/** Whether a model, which may have come from any file, has all that playing it needs. */
export function isPlayable({ shape, weights }: Model): boolean {
  if (!isRecord(shape)) return false
  const { players, seatField, roles, hasManyRanks, inputs, reward } = shape
  return (
    isWhole(players, 1, 255) &&
    (seatField === null || typeof seatField === 'string') &&
    isRecord(roles) &&
    Object.values(roles).every((role) => ROLES.includes(role as Role)) &&
    typeof hasManyRanks === 'boolean' &&
    isRecord(reward) &&
    isPayoffScale(reward.scale) &&
    isRecord(inputs) &&
    isRecord(inputs.moments) &&
    Object.values(inputs.moments).every(isMoments) &&
    Array.isArray(inputs.names) &&
    inputs.names.length < MOST_INPUTS &&
    weights.length === (inputs.names.length + 1) * UNITS
  )
}
