import type { AdventureTownOptions } from '@townsim/engine/adventure-town/options'
import { type Rules, rulesFor } from '@townsim/engine/adventure-town/rules'
import type { Site } from '@townsim/engine/adventure-town/town'
import { has, membersOf, sizeOf } from '@townsim/engine/bits'
import { median } from 'simple-statistics'
import type { Evidence } from '../../kit/evidence.ts'
import { type Estimate, mapEstimate, UNKNOWN } from '../../statistics/intervals.ts'
import { type Kind, kindsIn } from './kinds.ts'

/** With fewer games than this in which the tested seat builds it, a building's worth to an owner is not estimated. */
const FEWEST_OWNERS = 50

export function forSale(options: AdventureTownOptions): Kind[] {
  return kindsIn(rulesFor(options)).filter(({ site }) => !site.isShared)
}

/** A ban costs nothing in a game where the seat would not have built it, so all of the loss falls on the other games. */
export function worthToOwner(base: Evidence<AdventureTownOptions>, { copies }: Kind, loss: Estimate): Estimate {
  const owners = (new Map(base.counts('owners')).get(copies[0]) ?? 0) / base.options.players
  if (owners < FEWEST_OWNERS) return UNKNOWN
  return mapEstimate(loss, (value) => Math.max(-1, Math.min(1, (value * base.result.games) / owners)))
}

/** An ordinary building that some hero can hardly do without. A ban on it hurts, but that does not make it too strong. */
export function isNeeded(rules: Rules, { site }: Kind): boolean {
  const yieldOf = ({ building, visitors }: Site): number => (building.income * sizeOf(visitors)) / (1 + building.cost)
  const others = rules.sites.filter(({ row }) => row !== site.row)
  const isScarce = (hero: number): boolean =>
    others.filter(({ visitors }) => has(visitors, hero)).length < rules.players
  const isOrdinary = site.clauses.length === 0 && !site.dice && yieldOf(site) <= 2 * median(rules.sites.map(yieldOf))
  return isOrdinary && membersOf(site.visitors).some(isScarce)
}
