import type { NumbertownOptions } from './options.ts'
import type { SeatList } from './seat-list.ts'
import { HouseText } from './text/house-text.ts'
import type { Modifier } from './text/vocabulary.ts'

/** Distances are in thousandths of a tile. */
export const STEP = 1000

/** One setting of the options, in ticks and tiles. It never changes. */
export class Rules {
  readonly players: number
  readonly badges: Int32Array
  /** The distinct badge numbers, rising. A token's *kind* is its number's place here. */
  readonly numbers: Int32Array
  /** By seat, the kind of its own tokens. */
  readonly kinds: Uint8Array
  /** By seat, the tokens that it starts with. */
  readonly tokens: Uint8Array
  readonly gangMax: number
  readonly scoresSum: boolean
  /** The tick at which play begins, and the one at which it has ended. */
  readonly whistle: number
  readonly end: number
  readonly cooldown: number
  readonly attention: number
  /** Sight in tiles, not always whole. */
  readonly sight: number
  /** Distance walked in a tick. */
  readonly walk: number
  /** A tick is cut into this many substeps, so that nobody moves more than one tile in each. */
  readonly substeps: number
  readonly text: HouseText | null
  /** Null if no house rule changes the rules below. */
  private readonly modifiers: readonly Modifier[] | null

  constructor(readonly options: NumbertownOptions) {
    const ticks = (seconds: number): number => Math.ceil(seconds / options.tick - 1e-9) | 0
    this.players = options.players
    this.badges = Int32Array.from(options.badges)
    this.numbers = Int32Array.from(new Set(options.badges)).sort()
    this.kinds = Uint8Array.from(options.badges, (badge) => this.numbers.indexOf(badge))
    const highest = this.numbers.length - 1
    const extra = (seat: number): number =>
      Math.round((options.handicap * (highest - this.kinds[seat])) / (highest || 1))
    this.tokens = Uint8Array.from(
      options.badges,
      (_, seat) => options[`seat.${seat + 1}.tokens`] ?? options.tokens + extra(seat),
    )
    this.gangMax = options['gang.max']
    this.scoresSum = options.score === 'sum'
    this.whistle = ticks(options.scatter)
    this.end = this.whistle + ticks(options.play)
    this.cooldown = ticks(options.cooldown)
    this.attention = ticks(options.attention)
    this.sight = options.sight / options.tile
    this.walk = this.perTick(options['speed.walk'])
    this.substeps = Math.ceil(
      Math.max(this.walk, this.perTick(options['speed.run'] * (1 + options['speed.spread']))) / STEP,
    )
    this.text = HouseText.of(options)
    this.modifiers = this.text?.modifiers.length ? this.text.modifiers : null
    Object.freeze(this)
  }

  perTick(metresASecond: number): number {
    return Math.round((metresASecond * this.options.tick * STEP) / this.options.tile) | 0
  }

  totalOf(group: SeatList): number {
    let total = 0
    for (let i = 0; i < group.size; i++) total += this.badges[group.seats[i]]
    return total
  }

  /** Above 0 if the first side outranks the second, and 0 if they stand off. `lead` is the difference of their totals. */
  leadOf(first: SeatList, second: SeatList, lead = this.totalOf(first) - this.totalOf(second)): number {
    const { modifiers } = this
    if (modifiers === null) return lead
    const [a, b] = [this.badgesOf(first), this.badgesOf(second)]
    const strength = modifiers.findLast((each) => each.strength)?.strength
    const start = strength ? strength(a) - strength(b) : lead
    return modifiers.reduce((now, each) => each.lead?.(a, b, now, [...this.numbers]) ?? now, start)
  }

  /** Whether a side may take in another, or one seat. */
  mayGang(side: SeatList, joining: SeatList | number): boolean {
    if (side.size + (typeof joining === 'number' ? 1 : joining.size) > this.gangMax) return false
    if (this.modifiers === null) return true
    const gang = this.badgesOf(side).concat(typeof joining === 'number' ? this.badges[joining] : this.badgesOf(joining))
    return !this.modifiers.some((each) => each.bars?.(gang, [...this.numbers]))
  }

  /** The member with the highest badge. */
  highestOf(group: SeatList): number {
    let highest = group.seats[0]
    for (let i = 1; i < group.size; i++)
      if (this.badges[group.seats[i]] > this.badges[highest]) highest = group.seats[i]
    return highest
  }

  /** Whether holding a loser's number bars a winner, when sides of these sizes meet. */
  grantsImmunity(winners: number, losers: number): boolean {
    if (this.modifiers?.some((each) => each.endsImmunity)) return false
    return this.options.immunity !== 'solo-only' || winners + losers === 2
  }

  /** What a token of this kind scores for the seat that carries it. */
  worth(kind: number, seat: number): number {
    const worth = kind === this.kinds[seat] ? 0 : this.scoresSum ? this.numbers[kind] : 1
    if (this.modifiers === null) return worth
    return this.modifiers.reduce(
      (now, each) => each.worth?.(this.numbers[kind], this.badges[seat], now, [...this.numbers]) ?? now,
      worth,
    )
  }

  private badgesOf(side: SeatList): number[] {
    return side.list().map((seat) => this.badges[seat])
  }
}
