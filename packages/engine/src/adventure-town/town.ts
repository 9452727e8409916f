import { ALL_HEROES, heroesWith, isSuit, RANKS, SUITS, type SuitOrRank } from './cards.ts'
import { type Amount, readAmount } from './effects/amount.ts'
import { type Clause, clauseOf, type Languages, type PassiveKind } from './effects/clause.ts'
import type { AdventureTownOptions } from './options.ts'
import type { Building, Town } from './sheets.ts'

/** One copy of a building, with all that follows from its row of the sheet. */
export interface BuildingCopy {
  /** Its place in `rowsOf`. */
  readonly row: number
  /** At the cost in force. */
  readonly building: Building
  readonly isShared: boolean
  /** Its suits and then its ranks, with those that a `serves` effect adds. */
  readonly marks: readonly SuitOrRank[]
  /** The set of heroes who visit it, and the set who would without its `serves` effects. */
  readonly visitors: number
  readonly ownVisitors: number
  /** How many claims it serves. */
  readonly rooms: number
  readonly dice: Amount | undefined
  readonly clauses: readonly Clause[]
}

export function marksOn({ suit, rank, suits = [], ranks = [] }: Building): SuitOrRank[] {
  return [...SUITS, ...RANKS].filter((mark) => [suit, rank, ...suits, ...ranks].includes(mark))
}

/** The sheet's rows, and last the inn of `start.inn`, unless the sheet has a shared inn of its own. */
export function rowsOf({ town, 'start.inn': hasInn }: AdventureTownOptions): Town {
  if (!hasInn || town.some(({ name, shared, copies }) => shared && copies !== 0 && /\binn\b/i.test(name))) return town
  const name = town.some((each) => /^(the )?inn$/i.test(each.name)) ? 'Shared Inn' : 'Inn'
  return [...town, { name, suit: null, rank: null, cost: 0, income: 0, shared: true }]
}

function visitorsOf(marks: readonly SuitOrRank[], match: AdventureTownOptions['visit.match']): number {
  const any = (some: readonly SuitOrRank[]): number => heroesWith(some) || ALL_HEROES
  return match === 'either' ? any(marks) : any(marks.filter(isSuit)) & any(marks.filter((mark) => !isSuit(mark)))
}

function clausesOfKind(clauses: readonly Clause[], kind: PassiveKind): Clause[] {
  return clauses.filter((clause) => clause.kind === kind)
}

function clausesOf({ effect = '' }: Building, index: number, town: Town, languages: Languages): Clause[] {
  if (effect === '') return []
  const names = town.map(({ name }) => name)
  const language = languages.forText(effect, names)
  return language.read(effect).rules.map((rule) => clauseOf(rule, language, index))
}

function siteOf(
  building: Building,
  row: number,
  clauses: Clause[],
  match: AdventureTownOptions['visit.match'],
): BuildingCopy {
  const own = marksOn(building)
  const added = own.length === 0 ? [] : clausesOfKind(clauses, 'serves').flatMap(({ marks }) => marks)
  const marks = [...SUITS, ...RANKS].filter((mark) => own.includes(mark) || added.includes(mark))
  // With visit.match=both, adding a suit to a building that has none would turn other heroes away, and so would a rank.
  // `serves` must only let more heroes in, so such a mark is added separately.
  const isFirst = (mark: SuitOrRank): boolean => !own.some((each) => isSuit(each) === isSuit(mark))
  const matched = marks.filter((mark) => !isFirst(mark))
  const rooms = clauses.flatMap(({ rule, amount }) =>
    rule.is === 'modifier' && rule.term.is === 'modifier.claims' ? amount : [],
  )
  return {
    row,
    building,
    isShared: building.shared === true,
    marks,
    visitors: visitorsOf(matched, match) | heroesWith(added.filter(isFirst)),
    ownVisitors: visitorsOf(own, match),
    rooms: rooms.length > 0 ? Math.max(...rooms) : 1,
    dice: readAmount(building.incomeDice ?? ''),
    clauses,
  }
}

/** Every building that stands in the town or can be built. A discount that all seats share is taken off the costs. */
export function layOut(options: AdventureTownOptions, languages: Languages): BuildingCopy[] {
  const rows = rowsOf(options)
  const sites = rows
    .flatMap(({ copies = 1 }, row) => Array<number>(copies).fill(row))
    .map((row, index) =>
      siteOf(rows[row], row, clausesOf(rows[row], index, options.town, languages), options['visit.match']),
    )
  const discounts = sites.flatMap(({ isShared, clauses }) => (isShared ? clausesOfKind(clauses, 'discount') : []))
  const shift = discounts.reduce((sum, { amount }) => sum - amount, options['town.cost-shift'])
  return sites.map((site) => {
    const { copies: _, ...building } = site.building
    return { ...site, building: { ...building, cost: site.isShared ? 0 : Math.max(0, building.cost + shift) } }
  })
}
