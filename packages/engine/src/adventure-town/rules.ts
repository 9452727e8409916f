import { highBit, lowBit, membersOf, setOf } from '../bits.ts'
import { houseLinesIn } from '../language/house.ts'
import { ALL_HEROES, FIRST_JOKER, HEROES } from './cards.ts'
import type { Languages } from './effects/clause.ts'
import { Effects } from './effects/effects.ts'
import { GridTables } from './grid-tables.ts'
import type { AdventureTownOptions } from './options.ts'
import type { Town } from './sheets.ts'
import { type BuildingCopy, layOut } from './town.ts'

/** One setting of the options, precomputed into the constants and lookup tables that play reads. It never changes. */
export class Rules {
  readonly players: number
  readonly questLength: number
  /** Dice drafted in a round, by all seats together. */
  readonly drafts: number
  readonly dice: number
  readonly cellPays: number
  /**
   * Nudges that a seat has for the whole game. A seat claims once a round at most, so `once-a-round` needs no limit.
   */
  readonly nudges: number
  readonly mostOfOneNumber: number
  /** Whether one number may serve a whole quest. */
  readonly oneNumberServes: boolean
  readonly unspentOnly: boolean
  readonly partySize: number
  readonly largestCounts: boolean
  readonly jokerToBottom: boolean
  readonly roundLimit: number
  /** The set of cards in play. */
  readonly cards: number
  /** The buildings, copy by copy, at the costs in force. */
  readonly town: Town
  readonly sites: readonly BuildingCopy[]
  /** Null if the buildings only pay a fixed income, and there are no house rules in English. */
  readonly effects: Effects | null
  /** The set of shared buildings. */
  readonly sharedLow: number
  readonly sharedHigh: number
  /** By building, how many claims it serves, and whether any serves more than one. */
  readonly rooms: Int32Array
  readonly hasRooms: boolean
  readonly costs: Int32Array
  /** What a visit pays: 0 everywhere with `visit.income=false`. */
  readonly incomes: Int32Array
  /** By building, the set of heroes who can be claimed at it: all who visit it, if it serves claims at all. */
  readonly visitors: Int32Array
  /** By hero, the set of buildings at which it can be claimed. */
  readonly visitedLow = new Int32Array(HEROES)
  readonly visitedHigh = new Int32Array(HEROES)
  /** By coins, up to `dearest`, the set of buildings for sale that cost no more. */
  readonly affordableLow: Int32Array
  readonly affordableHigh: Int32Array
  readonly dearest: number
  /** By seat. Seats with one grid share its tables. */
  readonly grids: readonly GridTables[]
  /** By 16 × leader + turn, the seat that acts. */
  private readonly order = new Uint8Array(8 << 4)

  constructor(
    readonly options: AdventureTownOptions,
    languages: Languages,
  ) {
    // V8 may hold a whole-number option as a double, which would spread to every count made from it. `| 0` stops that.
    this.players = options.players | 0
    this.questLength = options['quest.length'] | 0
    this.drafts = (options.players * options['dice.each']) | 0
    this.dice = (this.drafts + options['dice.spare']) | 0
    this.cellPays = options['cell.pays'] | 0
    this.nudges = { 'once-a-round': HEROES, 'once-a-game': 1, never: 0 }[options['quest.nudge']]
    this.mostOfOneNumber = options['quest.numbers'] === 'spread' ? (this.questLength + 3) >> 2 : HEROES
    this.oneNumberServes = this.mostOfOneNumber >= this.questLength
    this.unspentOnly = options['quest.die'] === 'unspent'
    this.partySize = options['party.size'] | 0
    this.largestCounts = options['deck.stacking'] === 'largest'
    this.jokerToBottom = options['deck.early-joker'] === 'bottom'
    this.roundLimit = options['limit.rounds'] | 0
    const aces = (1 << options['deck.aces']) - 1
    const jokers = (1 << options['deck.jokers']) - 1
    this.cards = ALL_HEROES | (aces << HEROES) | (jokers << FIRST_JOKER)
    const sites = layOut(options, languages)
    const shared = [...sites.keys()].filter((building) => sites[building].isShared)
    this.sites = sites
    this.town = sites.map((site) => site.building)
    const house = houseLinesIn(languages.forHouse, options).filter(({ rules }) =>
      rules.some(({ is }) => is !== 'setting'),
    )
    this.effects =
      house.length > 0 || sites.some(({ clauses, dice }) => dice || clauses.length > 0)
        ? new Effects(sites, options['visit.income'], house, languages)
        : null
    ;[this.sharedLow, this.sharedHigh] = setOf(shared)
    this.rooms = Int32Array.from(sites, (site) => site.rooms)
    this.hasRooms = this.rooms.some((rooms) => rooms > 1)
    this.costs = Int32Array.from(this.town, (building) => building.cost)
    this.incomes = Int32Array.from(this.town, (building) => (options['visit.income'] ? building.income : 0))
    this.visitors = Int32Array.from(sites, (site) => (site.rooms > 0 ? site.visitors : 0))
    this.dearest = Math.max(...this.costs)
    this.affordableLow = new Int32Array(this.dearest + 1)
    this.affordableHigh = new Int32Array(this.dearest + 1)
    this.tabulateTown()
    const usual = new GridTables(options.grid, options)
    this.grids = Array.from({ length: this.players }, (_, seat) => {
      const own = options[`seat.${seat + 1}.grid`]
      return own ? new GridTables(own, options) : usual
    })
    this.tabulateOrder()
    Object.freeze(this)
  }

  /** The seat whose turn it is, counting on from the leader. Turns past `players` are the second draft pass. */
  seatAt(leader: number, turn: number): number {
    return this.order[(leader << 4) | turn]
  }

  private tabulateTown(): void {
    this.sites.forEach(({ building, isShared }, index) => {
      for (const hero of membersOf(this.visitors[index])) {
        this.visitedLow[hero] |= lowBit(index)
        this.visitedHigh[hero] |= highBit(index)
      }
      for (let coins = building.cost; coins <= this.dearest && !isShared; coins++) {
        this.affordableLow[coins] |= lowBit(index)
        this.affordableHigh[coins] |= highBit(index)
      }
    })
  }

  private tabulateOrder(): void {
    const { players } = this
    for (let leader = 0; leader < players; leader++) {
      for (let turn = 0; turn < this.drafts; turn++) {
        const reversed = turn >= players && this.options['dice.order'] === 'snake'
        this.order[(leader << 4) | turn] = (leader + (reversed ? 2 * players - 1 - turn : turn)) % players
      }
    }
  }
}
