import { meanOf } from '@townsim/engine/adventure-town/effects/amount'
import { BUILD } from '@townsim/engine/adventure-town/moves'
import type { AdventureTownOptions } from '@townsim/engine/adventure-town/options'
import { rulesFor } from '@townsim/engine/adventure-town/rules'
import type { BuildingCopy } from '@townsim/engine/adventure-town/town'
import { median, sum } from 'simple-statistics'
import {
  difference,
  type Estimate,
  type Evidence,
  has,
  mapEstimate,
  margin,
  membersOf,
  negated,
  sizeOf,
  type Trial,
  UNKNOWN,
} from '../../kit/index.ts'
import { type BuildingKind, kindsIn } from './kinds.ts'

/** With fewer games than this in which the tested seat builds it, a building's worth to an owner is not estimated. */
const FEWEST_OWNERS = 50

/** A choice is too strong if it is worth this part of a fair share; a building is rare below this share of games. */
const STRONG = 0.25
export const RARE = 0.01
/** A building is in use from this share of games, so one that is called rare must be shown to be under it. */
export const BOUGHT = 0.04
/** The games that it takes to show that, of a building that nobody builds. */
const FEWEST_GAMES = 100

/** A town is short of room if it has under this many places for each claim that the table's quests need. */
const SPARE = 1.5

/** What a building is worth, and whether that is too much or it is hardly bought. */
export interface Worth {
  readonly kind: BuildingKind
  readonly picked: Estimate
  readonly effect: Estimate
  readonly owner: Estimate
  readonly mark?: 'too strong' | 'needed' | 'never built' | 'rarely built'
}

/** The win share from which a choice is too strong. */
export function barOf({ result: { endings, games }, options }: Evidence<AdventureTownOptions>): number {
  return (STRONG * endings.won) / games / options.players
}

/** Why these games cannot show which buildings are too strong or unbought, as a clause, if they cannot. */
export function whyUnmeasured({ result }: Evidence<AdventureTownOptions>): string | undefined {
  const { games, endings, weakPlayers } = result
  if (weakPlayers) return 'the players are too weak'
  if (games < FEWEST_GAMES) return `there are too few games; give --games ${FEWEST_GAMES} or more`
  if (endings.won === 0) return 'no game finishes'
  return endings.limit > games / 2 ? 'most games are cut off before they finish; raise limit.rounds' : undefined
}

/** Whether the games would have shown it, had any of these choices been too strong. */
export function rulesOutStrong(base: Evidence<AdventureTownOptions>, effects: readonly Estimate[]): boolean {
  return effects.every((effect) => margin(effect) < barOf(base))
}

function banOf({ name, copies }: BuildingKind): Trial<AdventureTownOptions> {
  return {
    label: `without the ${name}`,
    steer: { rule: 'forbid', actions: copies.map((building) => BUILD + building) },
  }
}

/** Where a building is scarce and does something too, only a town without its effect shows which of the two counts. */
function inDoubt(options: AdventureTownOptions, kinds: readonly BuildingKind[]): BuildingKind[] {
  return kinds.filter((kind) => kind.site.clauses.length > 0 && isScarce(options, kind) && isFairBuy(options, kind))
}

/** A ban on each building, in order, and then the further trials that `worthsOf` needs. */
export function bansOf(options: AdventureTownOptions, kinds: readonly BuildingKind[]): Trial<AdventureTownOptions>[] {
  const withoutEffect = (kind: BuildingKind): Trial<AdventureTownOptions> => ({
    ...banOf(kind),
    label: `without the ${kind.name}, were it to have no effect`,
    options: { town: options.town.map((row) => (row.name === kind.name ? { ...row, effect: '' } : row)) },
  })
  return [...kinds.map(banOf), ...inDoubt(options, kinds).map(withoutEffect)]
}

export function builtIn(base: Evidence<AdventureTownOptions>, { copies }: BuildingKind): Estimate {
  return base.share(new Map(base.counts('built')).get(copies[0]) ?? 0)
}

/** `bans` are the games of `bansOf`, and `real` says for each building whether its ban's cost is beyond chance. */
export function worthsOf(
  base: Evidence<AdventureTownOptions>,
  kinds: readonly BuildingKind[],
  bans: readonly Evidence<AdventureTownOptions>[],
  real: readonly boolean[],
): Worth[] {
  const { options } = base
  const doubted = inDoubt(options, kinds)
  const isNeeded = (kind: BuildingKind, loss: Estimate): boolean => {
    if (!doubted.includes(kind)) return kind.site.clauses.length === 0 && isFairBuy(options, kind)
    const plainLoss = negated(bans[kinds.length + doubted.indexOf(kind)].steered)
    const added = difference(loss, plainLoss)
    const addsMuch = (added.low ?? 0) > 0 && (worthToOwner(base, kind, added).value ?? added.value ?? 0) >= barOf(base)
    return (plainLoss.low ?? 0) > 0 && !addsMuch
  }
  return kinds.map((kind, index) => {
    const [picked, effect] = [builtIn(base, kind), negated(bans[index].steered)]
    const figures = { kind, picked, effect, owner: worthToOwner(base, kind, effect) }
    if (whyUnmeasured(base)) return figures
    if (real[index] && Math.max(effect.value ?? 0, figures.owner.low ?? 0) >= barOf(base))
      return { ...figures, mark: isNeeded(kind, effect) ? 'needed' : 'too strong' }
    const isRare = (picked.value ?? 0) < RARE && (picked.high ?? 1) < BOUGHT
    return isRare ? { ...figures, mark: picked.value ? 'rarely built' : 'never built' } : figures
  })
}

/** The buildings that can be given a worth or a price: those for sale, unless their text is not played. */
export function forSale(options: AdventureTownOptions): BuildingKind[] {
  return kindsIn(rulesFor(options)).filter(({ site }) => !site.isShared && !site.building.unplayed)
}

/** A ban costs nothing in a game where the seat would not have built it, so all of the loss falls on the other games. */
function worthToOwner(base: Evidence<AdventureTownOptions>, { copies }: BuildingKind, loss: Estimate): Estimate {
  const owners = (new Map(base.counts('owners')).get(copies[0]) ?? 0) / base.options.players
  if (owners < FEWEST_OWNERS) return UNKNOWN
  return mapEstimate(loss, (value) => Math.max(-1, Math.min(1, (value * base.result.games) / owners)))
}

/** Without it, the town has little room to spare for the table's quests, or too little for one of its heroes. */
function isScarce(options: AdventureTownOptions, { site }: BuildingKind): boolean {
  const { players, 'quest.length': claims } = options
  const others = rulesFor(options).sites.filter(({ row }) => row !== site.row)
  const rooms = (sites: BuildingCopy[]): number => sum(sites.map((each) => each.rooms * (each.isShared ? players : 1)))
  const isShort = (hero: number): boolean => rooms(others.filter(({ visitors }) => has(visitors, hero))) < players
  return rooms(others) < SPARE * players * claims || membersOf(site.visitors).some(isShort)
}

/** Its effect aside, a coin spent on it buys at most twice the median building's income, and twice its visitors. */
function isFairBuy(options: AdventureTownOptions, { site }: BuildingKind): boolean {
  const reachOf = ({ ownVisitors, building }: BuildingCopy): number => sizeOf(ownVisitors) / (1 + building.cost)
  const yieldOf = (each: BuildingCopy): number =>
    reachOf(each) * (each.building.income + (each.dice ? meanOf(each.dice) : 0))
  return [reachOf, yieldOf].every((measure) => measure(site) <= 2 * median(rulesFor(options).sites.map(measure)))
}
