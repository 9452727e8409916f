import type { NumbertownOptions } from './options.ts'
import type { SeatList } from './seat-list.ts'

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

  /** The member with the highest badge. */
  highestOf(group: SeatList): number {
    let highest = group.seats[0]
    for (let i = 1; i < group.size; i++)
      if (this.badges[group.seats[i]] > this.badges[highest]) highest = group.seats[i]
    return highest
  }

  /** Whether holding a loser's number bars a winner, when sides of these sizes meet. */
  grantsImmunity(winners: number, losers: number): boolean {
    return this.options.immunity !== 'solo-only' || winners + losers === 2
  }

  /** What a token of this kind scores for the seat that carries it. */
  worth(kind: number, seat: number): number {
    if (kind === this.kinds[seat]) return 0
    return this.scoresSum ? this.numbers[kind] : 1
  }
}
