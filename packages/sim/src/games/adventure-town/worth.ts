import { BUILD } from '@townsim/engine/adventure-town/moves'
import type { AdventureTownOptions } from '@townsim/engine/adventure-town/options'
import { type Rules, rulesFor } from '@townsim/engine/adventure-town/rules'
import type { Site } from '@townsim/engine/adventure-town/town'
import { has, membersOf, sizeOf } from '@townsim/engine/bits'
import { median } from 'simple-statistics'
import type { Evidence, Trial } from '../../kit/evidence.ts'
import { type Estimate, mapEstimate, UNKNOWN } from '../../statistics/intervals.ts'
import { type Kind, kindsIn } from './kinds.ts'

/** With fewer games than this in which the tested seat builds it, a building's worth to an owner is not estimated. */
const FEWEST_OWNERS = 50

/** A choice is too strong if it is worth this part of a fair share; a building is rare below this share of games. */
const STRONG = 0.25
export const RARE = 0.01

/** What a building is worth, and whether that is too much or it is hardly bought. */
export interface Worth {
  readonly kind: Kind
  readonly picked: Estimate
  readonly effect: Estimate
  readonly owner: Estimate
  readonly mark?: 'too strong' | 'needed' | 'never built' | 'rarely built'
}

/** The win share from which a choice is too strong. */
export function barOf({ result: { endings, games }, options }: Evidence<AdventureTownOptions>): number {
  return (STRONG * endings.won) / games / options.players
}

export function banOf({ name, copies }: Kind): Trial<AdventureTownOptions> {
  return {
    label: `without the ${name}`,
    steer: { rule: 'forbid', actions: copies.map((building) => BUILD + building) },
  }
}

export function builtIn(base: Evidence<AdventureTownOptions>, { copies }: Kind): Estimate {
  return base.share(new Map(base.counts('built')).get(copies[0]) ?? 0)
}

/** `effect` is what a seat loses by a ban on it, and `isReal` whether that is beyond chance. */
export function worthOf(base: Evidence<AdventureTownOptions>, kind: Kind, effect: Estimate, isReal: boolean): Worth {
  const picked = builtIn(base, kind)
  const owner = worthToOwner(base, kind, effect)
  const figures = { kind, picked, effect, owner }
  if (isReal && Math.max(effect.value ?? 0, owner.low ?? 0) >= barOf(base))
    return { ...figures, mark: isNeeded(rulesFor(base.options), kind) ? 'needed' : 'too strong' }
  return (picked.value ?? 0) >= RARE ? figures : { ...figures, mark: picked.value ? 'rarely built' : 'never built' }
}

export function forSale(options: AdventureTownOptions): Kind[] {
  return kindsIn(rulesFor(options)).filter(({ site }) => !site.isShared)
}

/** A ban costs nothing in a game where the seat would not have built it, so all of the loss falls on the other games. */
function worthToOwner(base: Evidence<AdventureTownOptions>, { copies }: Kind, loss: Estimate): Estimate {
  const owners = (new Map(base.counts('owners')).get(copies[0]) ?? 0) / base.options.players
  if (owners < FEWEST_OWNERS) return UNKNOWN
  return mapEstimate(loss, (value) => Math.max(-1, Math.min(1, (value * base.result.games) / owners)))
}

/** An ordinary building that some hero can hardly do without. A ban on it hurts, but that does not make it too strong. */
function isNeeded(rules: Rules, { site }: Kind): boolean {
  const yieldOf = ({ building, visitors }: Site): number => (building.income * sizeOf(visitors)) / (1 + building.cost)
  const others = rules.sites.filter(({ row }) => row !== site.row)
  const isScarce = (hero: number): boolean =>
    others.filter(({ visitors }) => has(visitors, hero)).length < rules.players
  const isOrdinary = site.clauses.length === 0 && !site.dice && yieldOf(site) <= 2 * median(rules.sites.map(yieldOf))
  return isOrdinary && membersOf(site.visitors).some(isScarce)
}
