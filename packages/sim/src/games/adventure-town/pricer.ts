import type { AdventureTownOptions } from '@townsim/engine/adventure-town/options'
import { MOST_COINS } from '@townsim/engine/adventure-town/sheets'
import { beyondChance, type Evidence, type Inquiry, slugOf, type Trial } from '../../kit/index.ts'
import type { BuildingKind } from './kinds.ts'
import type { Worth } from './worth.ts'
import { BOUGHT, bansOf, barOf, builtIn, forSale, worthsOf } from './worth.ts'

type Games = Evidence<AdventureTownOptions>

/** By building's name, its cost on the sheet, where that is changed. */
export type Costs = ReadonlyMap<string, number>

const RISES = [1, 2, 3, 4, 6, 8, 11, 15, 20, 30, 45]
/** Worth takes many games to measure, and whether a building is bought at all takes few. */
const GAMES = 5000
const FEW_GAMES = 2000
const MOST_PASSES = 4

export interface Audit {
  readonly base: Games
  readonly worths: readonly Worth[]
}

export function isFaulty({ mark }: Worth): boolean {
  return mark !== undefined && mark !== 'needed'
}

function isModest(base: Games, { mark, owner, effect }: Worth): boolean {
  return mark === 'needed' || (owner.value ?? effect.value ?? 0) < barOf(base)
}

/** Looks for the fewest and smallest changes of cost at which no building is too strong or left unbought. */
export class Pricer {
  readonly town: BuildingKind[]

  constructor(private readonly inquiry: Inquiry<AdventureTownOptions>) {
    this.town = forSale(inquiry.options)
  }

  costOf({ name }: BuildingKind, costs: Costs = new Map()): number {
    return costs.get(name) ?? this.inquiry.options.town.find((building) => building.name === name)?.cost ?? 0
  }

  /** Plays a town, and bans each of these buildings in turn. */
  async audit(costs: Costs, kinds = this.town, how: { bot?: string; fresh?: boolean } = {}): Promise<Audit> {
    const figures = [...costs].map(([name, cost]) => [`town.${slugOf(name)}.cost`, cost])
    const { options } = this.inquiry
    const town = options.town.map((row) => ({ ...row, cost: costs.get(row.name) ?? row.cost }))
    const label = [
      costs.size > 0 ? 'at the new costs' : 'at the present costs',
      ...(how.bot ? [`with ${how.bot}`] : []),
    ].join(', ')
    const [base, ...bans] = await this.inquiry.play(
      [{ label }, ...bansOf({ ...options, town }, kinds)].map((trial: Trial<AdventureTownOptions>) => ({
        ...trial,
        options: { ...trial.options, ...Object.fromEntries(figures) },
        bot: how.bot,
      })),
      {
        phase: `Weighing the buildings ${label}`,
        games: this.inquiry.games(kinds.length === 0 || how.bot ? FEW_GAMES : GAMES),
        baseline: 0,
        probe: true,
        fresh: how.fresh,
      },
    )
    const losses = bans.slice(0, kinds.length).map(({ steered }) => steered)
    return { base, worths: worthsOf(base, kinds, bans, beyondChance(losses, base.confidence)) }
  }

  /** A bargain can be why another building goes unbought, so bargains are mended first. */
  async search(present: Audit): Promise<Costs> {
    const costs = new Map<string, number>()
    const tried = { raising: new Set<BuildingKind>(), lowering: new Set<BuildingKind>() }
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      const faulty = (pass === 0 ? present : await this.audit(costs)).worths.filter(isFaulty)
      const strong = faulty
        .filter(({ kind, mark }) => mark === 'too strong' && !tried.raising.has(kind))
        .sort((a, b) => (b.effect.value ?? 0) - (a.effect.value ?? 0))
      const unbought = faulty.filter(({ kind, mark }) => mark !== 'too strong' && !tried.lowering.has(kind))
      if (strong.length + unbought.length === 0) break
      const mayWait = strong.length > 0 && pass < MOST_PASSES - 1
      for (const { kind, mark } of mayWait ? strong : [...strong, ...unbought]) {
        const isStrong = mark === 'too strong'
        tried[isStrong ? 'raising' : 'lowering'].add(kind)
        const cost = await (isStrong ? this.raised(kind, costs) : this.lowered(kind, costs))
        if (cost !== undefined && cost !== this.costOf(kind, costs)) costs.set(kind.name, cost)
      }
    }
    return this.fewest(costs)
  }

  /** Gives up changes, first the one that does most to keep the game off target, until it is on target again. */
  async onTarget(wanted: Costs): Promise<Costs> {
    const isMet = ({ base }: Audit): boolean => base.result.verdict?.answer === 'on-target'
    const usual = await this.audit(new Map(), [])
    const drift = ({ base }: Audit): number =>
      Math.abs((base.result.length.mean.value ?? 1e9) - (usual.base.result.length.mean.value ?? 0))
    let costs = wanted
    for (let now = await this.audit(costs, []); isMet(usual) && !isMet(now); ) {
      const options: { costs: Costs; audit: Audit }[] = []
      for (const name of costs.keys())
        options.push({ costs: without(costs, name), audit: await this.audit(without(costs, name), []) })
      options.sort((a, b) => Number(isMet(b.audit)) - Number(isMet(a.audit)) || drift(a.audit) - drift(b.audit))
      ;[costs, now] = [options[0].costs, options[0].audit]
    }
    return costs
  }

  /** The first cost up at which it is no longer too strong, unless nobody buys it by then. */
  private async raised(kind: BuildingKind, costs: Costs): Promise<number | undefined> {
    const from = this.costOf(kind, costs)
    for (const cost of [0, ...RISES].map((rise) => from + rise).filter((each) => each <= MOST_COINS)) {
      const { base, worths } = await this.audit(new Map(costs).set(kind.name, cost), [kind])
      if ((worths[0].picked.value ?? 0) < BOUGHT) return undefined
      if (isModest(base, worths[0])) return cost
    }
    return undefined
  }

  /** The highest cost at which it is bought, by bisection. */
  private async lowered(kind: BuildingKind, costs: Costs): Promise<number | undefined> {
    let [bought, unbought] = [-1, this.costOf(kind, costs)]
    while (unbought - bought > 1) {
      const cost = (bought + unbought) >> 1
      const { base } = await this.audit(new Map(costs).set(kind.name, cost), [])
      if ((builtIn(base, kind).value ?? 0) >= BOUGHT) bought = cost
      else unbought = cost
    }
    return bought < 0 ? undefined : bought
  }

  /** Takes back each change that the later ones have made needless. */
  private async fewest(all: Costs): Promise<Costs> {
    let costs = all
    for (const kind of this.town.filter(({ name }) => all.size > 1 && all.has(name))) {
      const { base, worths } = await this.audit(without(costs, kind.name), [kind])
      if ((worths[0].picked.value ?? 0) >= BOUGHT && isModest(base, worths[0])) costs = without(costs, kind.name)
    }
    return costs
  }
}

function without(costs: Costs, name: string): Costs {
  return new Map([...costs].filter(([other]) => other !== name))
}
