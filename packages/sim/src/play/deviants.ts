import type { Player } from '@townsim/bots/bot'
import type { Actions } from '@townsim/engine/actions'
import { Random } from '@townsim/engine/random'
import type { Deviation } from '../plan/plan.ts'
import type { DeviationPolicy, Deviator, OnHabit } from './deviation-policies.ts'

/** The deviants' streams come after those of the most seats that a table can have. */
const FIRST_STREAM = 1000

/** The one seat that an experiment is made on. It moves on from game to game. */
export function focusOf(game: number, players: number): number {
  return (game - 1) % players
}

/** The seats that deviate in a game: those named, or else the one whose turn it is. */
export function deviates(seats: readonly number[], players: number, game: number, seat: number): boolean {
  return seats.length === 0 ? seat === focusOf(game, players) : seats.includes(seat)
}

class Deviant implements Player, Deviator {
  usual!: Player
  own: Player | undefined
  readonly stream = new Random()
  decisions = 0

  constructor(
    private readonly policy: DeviationPolicy,
    private readonly limit: number,
    private readonly onLimit: () => void,
  ) {}

  choose(view: unknown, legal: Actions, random: Random): number {
    if (++this.decisions === this.limit) this.onLimit()
    if (this.decisions >= this.limit) return this.usual.choose(view, legal, random)
    return this.policy.choose(this, view, legal, random)
  }
}

/** Puts a policy between a table's deviating seats and their bots. It is the one way to make a seat play otherwise. */
export class Deviants {
  /** Told of each choice in which another bot has its way against the table's. */
  onHabit: OnHabit = () => {}
  /** Told when a seat has made so many decisions that it goes back to its own bot. */
  onLimit: () => void = () => {}
  private readonly deviants: Deviant[]

  constructor(
    private readonly deviation: Pick<Deviation, 'seats' | 'limit'>,
    players: number,
    private readonly policy: DeviationPolicy,
  ) {
    const { limit = Number.POSITIVE_INFINITY } = deviation
    this.deviants = Array.from({ length: players }, () => new Deviant(policy, limit, () => this.onLimit()))
  }

  /** Who holds a seat in a game. */
  holder(key: Int32Array, game: number, seat: number, usual: Player): Player {
    if (!deviates(this.deviation.seats, this.deviants.length, game, seat)) return usual
    const deviant = this.deviants[seat]
    deviant.usual = usual
    deviant.decisions = 0
    deviant.stream.seedAt(key, game, FIRST_STREAM + seat)
    this.policy.begin?.(deviant)
    return deviant
  }
}
