import type { Player } from '@townsim/bots/bot'
import { Actions } from '@townsim/engine/actions'
import { Random } from '@townsim/engine/random'
import type { Handicap } from '../../plan/plan.ts'
import { FIRST_STREAM } from '../deviants.ts'
import type { Restraint } from '../wrappers.ts'
import type { Lens } from './lens.ts'
import { cardUse } from './lens.ts'

const SLIPS = 0.1

/** A seat's own player under a handicap, which draws from a stream of its own. */
export class Handicapped implements Player, Restraint {
  onLapse: () => void = () => {}
  private usual!: Player
  private decisions = 0
  private readonly stream = new Random()
  private readonly narrowed = new Actions()

  constructor(
    private readonly handicap: Handicap,
    private readonly lens: Lens,
  ) {}

  /** Takes a player's place for one game. */
  of(usual: Player, key: Int32Array, game: number, seat: number): this {
    this.usual = usual
    this.decisions = 0
    this.stream.seedAt(key, game, FIRST_STREAM + seat)
    return this
  }

  /** Only a handicap that shuns a move is sure to leave some games as they were. */
  stops(action: number, legal: Actions): boolean {
    if (!this.shuns(action)) return false
    for (let i = 0; i < legal.count; i++) if (!this.shuns(legal.at(i))) return true
    return false
  }

  choose(view: unknown, legal: Actions, random: Random): number {
    const { lens, stream, usual } = this
    const { rule, name, lapse } = this.handicap
    if (++this.decisions === lapse) this.onLapse()
    if (this.decisions >= lapse) return usual.choose(view, legal, random)
    if (rule === 'part') {
      const action = usual.choose(view, legal, random)
      const others = lens.partsOf(action, legal).find((part) => part.name === name)?.others
      const drawn = others?.[stream.below(others.length)]
      return drawn === undefined || drawn.includes(action) ? action : this.among(drawn, view, random)
    }
    if (rule === 'kind' || rule === 'card') {
      const action = usual.choose(view, legal, random)
      if (!this.stops(action, legal)) return action
      return this.among(
        [...legal].filter((each) => !this.shuns(each)),
        view,
        random,
      )
    }
    const isRandom =
      rule === 'slips' ? stream.fraction() < SLIPS : rule === 'random' || lens.namesOf(legal).includes(name)
    return isRandom ? legal.pick(stream) : usual.choose(view, legal, random)
  }

  private shuns(action: number): boolean {
    const {
      lens,
      handicap: { rule, name },
    } = this
    return rule === 'kind'
      ? lens.kindOf(action) === name
      : lens.cardsOf(action).some((card) => cardUse(lens.kindOf(action), card) === name)
  }

  /** A bot that was written for the whole game may not cope with fewer moves. It then picks one at random. */
  private among(actions: readonly number[], view: unknown, random: Random): number {
    const { narrowed } = this
    if (actions.length === 1) return actions[0]
    narrowed.clear()
    for (const action of actions) narrowed.add(action)
    try {
      const action = this.usual.choose(view, narrowed, random)
      if (actions.includes(action)) return action
    } catch {
      // A fault of its own would have shown in the games that it played freely.
    }
    return narrowed.pick(this.stream)
  }
}
