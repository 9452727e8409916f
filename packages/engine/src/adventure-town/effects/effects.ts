import { has, setOf } from '../../bits.ts'
import { type HouseLine, isForEachSeat } from '../../language/house.ts'
import { type Rule, type Term, term, termsOfRule } from '../../language/rule.ts'
import { type Program, Rulebook } from '../../language/rulebook.ts'
import { HOUSE, type World } from '../../language/vocabulary.ts'
import { HEROES } from '../cards.ts'
import type { BuildingCopy } from '../town.ts'
import type { Amount } from './amount.ts'
import { type Clause, clauseOf, type Languages } from './clause.ts'
import type { Modifier } from './modifier.ts'

/** In the order in which they come. */
// biome-ignore format: a list of names
const EVENTS = [
  'setup', 'start', 'draft', 'drafted', 'cell', 'line', 'unspent', 'built', 'bought', 'passed', 'reshuffle', 'flip', 'arrives',
  'round', 'income', 'visit', 'called', 'claim', 'end',
] as const
export type TownEvent = (typeof EVENTS)[number]

/** One rule of one copy of a building, or a house rule. */
export interface Effect extends Program<World, Modifier> {
  /** For a granted rule, the clause of the rule that grants it. */
  readonly clause: Clause
  /** Whether it is the building's income, where that is dice. */
  readonly isIncome: boolean
  /** It holds for a seat once another rule has granted it. */
  readonly isGranted: boolean
  /** Of a house rule: it is played once, and not for each seat. */
  readonly isForTable: boolean
  /** If all that it does is to pay a fixed number of coins, that number; and otherwise 0. */
  readonly pays: number
  /** The set of heroes whose visits trigger it. */
  readonly heroes: number
}

/** The effects that one event triggers. */
export class Listeners {
  /** The set of buildings that have any; and after it, by hero, the set of those whose effects its visit triggers. */
  readonly low = new Int32Array(1 + HEROES)
  readonly high = new Int32Array(1 + HEROES)
  /** By building, in the order written. */
  readonly of: readonly (readonly Effect[])[]
  /** Granted rules, and then house rules. */
  readonly others: readonly Effect[]
  readonly isEmpty: boolean
  /** Whether the buildings' effects all wait for their owner's own event. */
  readonly areOwn: boolean

  constructor(effects: readonly Effect[], town: readonly BuildingCopy[]) {
    const owned = effects.filter(({ source, isGranted }) => source !== HOUSE && !isGranted)
    for (let at = 0; at <= HEROES; at++)
      [this.low[at], this.high[at]] = setOf(
        owned.flatMap(({ source, heroes }) => (at === 0 || has(heroes, at - 1) ? source : [])),
      )
    this.of = town.map((_, index) => owned.filter(({ source }) => source === index))
    this.others = effects.filter((effect) => !owned.includes(effect))
    this.isEmpty = effects.length === 0
    this.areOwn = owned.every(({ time }) => time?.isOwn)
  }
}

function incomeRule({ dice, sides, plus }: Amount): Rule {
  const [number, number2, number3] = [dice, sides, plus].map((value): Term => ({ ...term('number'), value }))
  const sum = term('sum.fixed', {
    amount: term('amount.dice', { number, number2, number3 }),
    resource: term('resource.coins'),
  })
  return { is: 'triggered', time: term('time.income'), steps: [{ is: 'do', verb: term('verb.gain', { sum }) }] }
}

/** All that a town's buildings do besides paying a fixed income, and its house rules. It never changes. */
export class Effects {
  readonly book = new Rulebook<World, Modifier>()
  /** By their places in the book. */
  readonly all: Effect[] = []
  readonly on: Readonly<Record<TownEvent, Listeners>>
  /** By building, its modifiers; and those of the house rules. */
  readonly passives: readonly (readonly Effect[])[]
  readonly house: readonly Effect[]
  /** The modifiers of prices, other than the plain discounts that a board keeps. */
  readonly pricing: readonly Effect[]
  /** Whether any rule is not a simple one. */
  readonly isRich: boolean

  constructor(town: readonly BuildingCopy[], paysIncome: boolean, house: readonly HouseLine[], languages: Languages) {
    for (const [building, { clauses, dice, visitors }] of town.entries()) {
      if (dice && paysIncome) this.add(clauseOf(incomeRule(dice), languages.forText(), building), building, visitors)
      for (const clause of clauses) this.add(clause, building, visitors)
    }
    for (const rule of house.flatMap(({ rules }) => rules))
      if (rule.is !== 'setting') this.add(clauseOf(rule, languages.forHouse(), HOUSE), HOUSE, 0)
    const { all } = this
    const waitingFor = (event: TownEvent): Effect[] => all.filter(({ time }) => time?.event === event)
    const on = EVENTS.map((event) => [event, new Listeners(waitingFor(event), town)])
    const modifiers = all.filter(({ modifier }) => modifier)
    this.on = Object.fromEntries(on)
    // A discount that every seat has from the start is in the costs already.
    this.passives = town.map(({ isShared }, building) =>
      modifiers.filter(({ source, clause }) => source === building && !(isShared && clause.kind === 'discount')),
    )
    this.house = modifiers.filter(({ source }) => source === HOUSE)
    const isRise = ({ rule }: Effect): number => Number(rule.is === 'modifier' && rule.term.is === 'modifier.dearer')
    this.pricing = modifiers
      .filter(({ modifier, clause }) => modifier?.price && clause.kind !== 'discount')
      .sort((a, b) => isRise(b) - isRise(a))
    this.isRich = all.some(({ source, clause }) => source === HOUSE || clause.kind === undefined)
  }

  private add(clause: Clause, source: number, visitors: number): void {
    const { rule, language, guests } = clause
    const own = this.book.add(language.lexicon, rule, source)
    const isForTable = source === HOUSE && rule.is === 'triggered' && !isForEachSeat(language, rule, own.time)
    const isFixedGain =
      clause.kind === 'gain' && !clause.per && !termsOfRule(rule).some(({ is }) => is === 'amount.dice')
    for (const program of this.book.programs.slice(own.index))
      this.all.push({
        ...program,
        pays: isFixedGain ? clause.amount : 0,
        clause,
        isIncome: program.time?.event === 'income',
        isGranted: program !== own,
        isForTable: isForTable && program === own,
        heroes: visitors & guests,
      })
  }
}
