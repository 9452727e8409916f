import type { Training } from '@townsim/bots/bot'
import type { SavedBot } from '@townsim/bots/learning/saved'
import type { Options } from '@townsim/engine/options'
import { declaredAmong } from '@townsim/engine/options'
import { sha256 } from '../plan/key.ts'
import type { Variant } from '../plan/plan.ts'
import { botLabels, housesInPlay } from '../plan/plan.ts'
import { counted, listed } from '../text/words.ts'
import type { Session } from './session.ts'

/** What to train. */
export interface TrainingOrder extends Training {
  /** Its bots hold the seats that do not learn, and are those that the result is measured against. */
  readonly table: Variant
  readonly isSelfPlay: boolean
  /** The seats that learn together, from 0. With none, and no self-play, each seat learns in turn. */
  readonly pact: readonly number[]
  /** The part of that training to give, for a first look. It has no trial. */
  readonly part?: number
  readonly isMeasured: boolean
  /** Given the player as soon as it is trained, before its trial. */
  onTrained?(bot: SavedBot): void
}

/** The options that a player is trained for: all that change the play. */
export function optionsInPlay({ info }: Session, { options }: Variant): Options {
  const declared = declaredAmong(info.options, options).filter(([, { kind }]) => kind !== 'assumption')
  return Object.fromEntries(declared.map(([key]) => [key, options[key]]))
}

/** Two orders with one key give the same player. */
export function keyOfOrder(session: Session, order: TrainingOrder): string {
  const { game, study } = session
  const { table, isSelfPlay, pact, seed, games, part, isMeasured } = order
  return sha256(
    JSON.stringify([
      game.hash ?? game.name,
      housesInPlay(game, table.options).map(({ hash, text }) => hash ?? text),
      Object.entries(optionsInPlay(session, table)),
      table.bots.map(({ label, hash, settings, model }) => [label, hash, settings, model]),
      isSelfPlay || study.rotate,
      isSelfPlay,
      pact,
      seed,
      games,
      part,
      isMeasured,
    ]),
  )
}

export function forVariant({ words }: Variant): string {
  return words.length > 0 ? ` for ${words.join(' ')}` : ''
}

function whoLearns({ table, pact }: TrainingOrder): string {
  return pact.length > 0 ? listed(pact.map((seat) => table.seatLabels[seat])) : 'a player'
}

export function phaseOf(order: TrainingOrder): string {
  return `Training ${whoLearns(order)}${forVariant(order.table)}`
}

export function noticeOf(order: TrainingOrder, games: number): string {
  const { table, isSelfPlay, seed } = order
  const how = isSelfPlay ? 'by self-play' : `against ${listed(botLabels(table))}`
  return `Training ${whoLearns(order)} ${how}${forVariant(table)}, on ${counted(games, 'games')} of seed ${seed}.`
}
