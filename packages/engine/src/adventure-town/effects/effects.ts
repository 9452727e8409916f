import { setOf } from '../../bits.ts'
import { ALL_HEROES, heroesWith, SUITS } from '../cards.ts'
import type { BuildingCopy } from '../town.ts'
import { type PassiveClause, TRIGGERS, type Trigger, type TriggeredClause } from './clause.ts'

/** One triggered effect of one copy of a building. */
export interface Effect {
  /** Its place in `Effects.all`. */
  readonly index: number
  readonly building: number
  readonly clause: TriggeredClause
  /** Whether it is the building's income, where that is dice. */
  readonly isIncome: boolean
  /** The set of heroes whose visits trigger it. */
  readonly heroes: number
  /** The set of buildings that its `per` counts. */
  readonly countedLow: number
  readonly countedHigh: number
}

/** The effects that one event triggers. */
export class EffectsByBuilding {
  /** The set of buildings that have any. */
  readonly low: number
  readonly high: number
  /** By building, in the order written. */
  readonly of: readonly (readonly Effect[])[]

  constructor(effects: readonly Effect[], town: readonly BuildingCopy[]) {
    ;[this.low, this.high] = setOf(effects.map(({ building }) => building))
    this.of = town.map((_, index) => effects.filter(({ building }) => building === index))
  }
}

function countedBy({ per, marks }: TriggeredClause, building: number, town: readonly BuildingCopy[]): number[] {
  return [...town.keys()].filter((other) => {
    const { isShared, marks: shown } = town[other]
    if (per === 'other building' && (other === building || isShared)) return false
    // A building with all four suits serves anyone, so it counts for no suit.
    const own = SUITS.every((suit) => shown.includes(suit)) ? shown.slice(SUITS.length) : shown
    return marks.length === 0 || marks.some((mark) => own.includes(mark))
  })
}

/** All that a town's buildings do besides paying a fixed income. It never changes. */
export class Effects {
  readonly all: readonly Effect[]
  readonly on: Readonly<Record<Trigger | 'income', EffectsByBuilding>>
  /** By building, its passive effects. */
  readonly passives: readonly (readonly PassiveClause[])[]

  constructor(town: readonly BuildingCopy[], paysIncome: boolean) {
    const all: Effect[] = []
    for (const [building, { clauses, dice, visitors }] of town.entries()) {
      const income: TriggeredClause[] =
        dice && paysIncome ? [{ kind: 'gain', trigger: 'visit', guests: [], amount: dice, per: null, marks: [] }] : []
      for (const clause of [...income, ...clauses]) {
        if (clause.trigger === null) continue
        const [countedLow, countedHigh] = setOf(countedBy(clause, building, town))
        all.push({
          index: all.length,
          building,
          clause,
          isIncome: clause === income[0],
          heroes: visitors & (heroesWith(clause.guests) || ALL_HEROES),
          countedLow,
          countedHigh,
        })
      }
    }
    const on = (event: Trigger | 'income'): Effect[] =>
      all.filter(({ isIncome, clause }) => (isIncome ? 'income' : clause.trigger) === event)
    const events = [...TRIGGERS, 'income'] as const
    this.all = all
    this.on = Object.fromEntries(
      events.map((event) => [event, new EffectsByBuilding(on(event), town)]),
    ) as Effects['on']
    // A discount that every seat has from the start is in the costs already.
    this.passives = town.map(({ clauses, isShared }) =>
      clauses.filter((clause) => clause.trigger === null).filter(({ kind }) => !isShared || kind !== 'discount'),
    )
  }
}
