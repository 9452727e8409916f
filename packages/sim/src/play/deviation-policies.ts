import { type Bot, type Player, seatBot } from '@townsim/bots/bot'
import { learnerOf } from '@townsim/bots/learning/learned'
import type { Model } from '@townsim/bots/learning/learner'
import { Actions } from '@townsim/engine/actions'
import { clone } from '@townsim/engine/copy'
import type { Match } from '@townsim/engine/game'
import type { Options } from '@townsim/engine/options'
import type { Random } from '@townsim/engine/random'
import { sensibleOf } from '../kit/bots.ts'
import type { Kit } from '../kit/kit.ts'
import type { BotSpec, Deviation } from '../plan/plan.ts'
import { quoted } from '../text/words.ts'
import { learnersOf } from './loader.ts'
import type { MoveClassifier } from './moves/classifier.ts'

/** What a deviating seat does in place of its bot's choice, under each rule. */

const SLIPS = 0.1

/** A deviating seat in one game: the table's player for it, any player of its own, and a stream of its own. */
export interface Deviator {
  readonly usual: Player
  own: Player | undefined
  readonly stream: Random
}

export interface DeviationPolicy {
  begin?(seat: Deviator): void
  choose(seat: Deviator, view: unknown, legal: Actions, random: Random): number
}

const narrowed = new Actions()

/** A bot that was written for the whole game may not cope with fewer moves. It then picks one at random. */
export function chooseAmong(
  actions: readonly number[],
  { usual, stream }: Deviator,
  view: unknown,
  random: Random,
): number {
  if (actions.length === 1) return actions[0]
  narrowed.clear()
  for (const action of actions) narrowed.add(action)
  try {
    const action = usual.choose(view, narrowed, random)
    if (actions.includes(action)) return action
  } catch {
    // A fault of its own would have shown in the games that it played freely.
  }
  return narrowed.pick(stream)
}

/** Leaves some decisions, or one field of a move, to chance. */
export class Randomizing implements DeviationPolicy {
  constructor(
    private readonly deviation: Deviation,
    private readonly classifier: MoveClassifier,
  ) {}

  choose(seat: Deviator, view: unknown, legal: Actions, random: Random): number {
    const { usual, stream } = seat
    const { rule, name = '' } = this.deviation
    if (rule === 'part') {
      const action = usual.choose(view, legal, random)
      const others = this.classifier.partsOf(action, legal).find((part) => part.name === name)?.others
      const drawn = others?.[stream.below(others.length)]
      return drawn === undefined || drawn.includes(action) ? action : chooseAmong(drawn, seat, view, random)
    }
    const isRandom =
      rule === 'slips' ? stream.fraction() < SLIPS : rule === 'random' || this.classifier.namesOf(legal).includes(name)
    return isRandom ? legal.pick(stream) : usual.choose(view, legal, random)
  }
}

/** The habit that stands for every difference which has no name. */
export const SKILL = ''

export type OnHabit = (habit: string, action: number, usual: number) => void

/** Plays another bot. The table's is asked too, and each kind of choice in which they differ is named as a habit. */
export function substituting(
  { kit, match, options }: { kit: Kit; match: Match; options: Options },
  { bot: spec, without, only }: Deviation,
  bot: Bot,
  tableModel: Model | undefined,
  onHabit: OnHabit,
): DeviationPolicy {
  const { model, settings } = spec as BotSpec
  const context = { game: kit.game, options: clone(options), settings, model, sensible: sensibleOf(kit) }
  const trained = only === undefined ? model : tableModel
  const namer = trained && learnerOf(learnersOf(kit), trained, context)?.habits?.(trained, context)
  const habitOf = (view: unknown, action: number, instead: number): string | undefined =>
    namer
      ? namer.name(view, action, instead)
      : `chooses ${quoted(match.actionName(action).replace(/\d+/g, 'N'))} where the others would not`
  return {
    begin(seat) {
      if (seat.own?.reset) seat.own.reset()
      else seat.own = seatBot(bot, context)
    },
    choose(seat, view, legal, random) {
      const usual = seat.usual.choose(view, legal, random)
      const own = (seat.own as Player).choose(view, legal, seat.stream)
      if (own === usual) return own
      if (only !== undefined) {
        const trainedHabit = habitOf(view, usual, own)
        if (trainedHabit !== undefined) onHabit(trainedHabit, usual, own)
        return trainedHabit === only ? own : usual
      }
      const habit = habitOf(view, own, usual) ?? SKILL
      if (habit === without) return usual
      onHabit(habit, own, usual)
      return own
    },
  }
}
