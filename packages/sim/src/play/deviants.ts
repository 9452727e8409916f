import type { Bot, Player } from '@townsim/bots/bot'
import { seatBot } from '@townsim/bots/bot'
import { learnerOf } from '@townsim/bots/learning/learned'
import type { Actions } from '@townsim/engine/actions'
import { clone } from '@townsim/engine/copy'
import type { Match } from '@townsim/engine/game'
import { Random } from '@townsim/engine/random'
import type { Kit } from '../kit/kit.ts'
import { sensibleOf } from '../kit/plain/kit.ts'
import type { Deviation, Variant } from '../plan/plan.ts'
import { quoted } from '../text/words.ts'
import { learnersOf } from './loader.ts'

/** The habit that stands for every difference which has no name. */
export const SKILL = ''
/** The deviants' streams come after those of the most seats that a table can have. */
export const FIRST_STREAM = 1000

/** The one seat that an experiment is made on. It moves on from game to game. */
export function focusOf(game: number, players: number): number {
  return (game - 1) % players
}

/** The seats that deviate in a game: those named, or else the one whose turn it is. */
export function deviates(seats: readonly number[], players: number, game: number, seat: number): boolean {
  return seats.length === 0 ? seat === focusOf(game, players) : seats.includes(seat)
}

/** Asks both a strategy and the table's bot at each decision, and so knows where they differ. */
class Deviant implements Player {
  usual!: Player
  own: Player | undefined
  readonly stream = new Random()

  constructor(private readonly settle: (view: unknown, own: number, usual: number) => number) {}

  choose(view: unknown, legal: Actions, random: Random): number {
    const usual = this.usual.choose(view, legal, random)
    const own = (this.own as Player).choose(view, legal, this.stream)
    return own === usual ? own : this.settle(view, own, usual)
  }
}

/** Seats a deviation's strategy, and notes its habits. */
export class Deviants {
  /** Told of each choice in which the strategy has its way against the table's bot. */
  onHabit: (habit: string, action: number, usual: number) => void = () => {}
  private readonly seats: readonly number[]
  private readonly deviants: Deviant[]
  private readonly create: () => Player

  constructor(kit: Kit, match: Match, { options, deviation, seatLabels }: Variant, bot: Bot) {
    const { seats, without, bot: spec } = deviation as Required<Deviation>
    const { model, settings } = spec
    const context = {
      game: kit.game,
      options: clone(options),
      settings,
      model,
      sensible: sensibleOf(kit),
    }
    const namer = model && learnerOf(learnersOf(kit), model, context)?.habits?.(model, context)
    const settle = (view: unknown, own: number, usual: number): number => {
      const habit = namer
        ? (namer.name(view, own, usual) ?? SKILL)
        : `chooses ${quoted(match.actionName(own).replace(/\d+/g, 'N'))} where the others would not`
      if (habit === without) return usual
      this.onHabit(habit, own, usual)
      return own
    }
    this.seats = seats
    this.deviants = seatLabels.map(() => new Deviant(settle))
    this.create = () => seatBot(bot, context)
  }

  holder(key: Int32Array, game: number, seat: number, usual: Player): Player {
    if (!deviates(this.seats, this.deviants.length, game, seat)) return usual
    const deviant = this.deviants[seat]
    if (deviant.own?.reset) deviant.own.reset()
    else deviant.own = this.create()
    deviant.usual = usual
    deviant.stream.seedAt(key, game, FIRST_STREAM + seat)
    return deviant
  }
}
