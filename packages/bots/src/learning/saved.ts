import type { Options } from '@townsim/engine/options'
import { isRecord, isWholeList, type Model } from './model.ts'

export const BOT_FORMAT = 1

/** How a learned player did against the bots that it had to beat. */
export interface Strength {
  readonly answer: 'stronger' | 'level' | 'weaker'
  readonly text: string
}

/** Why a learned player is too weak to judge a game by. Both texts follow the player's name. */
export interface Weakness {
  readonly reason: string
  /** The same, with the figures. */
  readonly text: string
}

/** What a `.bot.json` file holds. It is data, and nothing in it is ever run. */
export interface SavedBot {
  readonly format: typeof BOT_FORMAT
  readonly townsim: 'bot'
  /** The game and the options that it was trained for, and for a user's game the hash of its module. */
  readonly game: string
  readonly module?: string
  readonly options: Options
  /** `against` is empty for self-play. Seats count from 1, and none is any. */
  readonly training: {
    readonly games: number
    readonly seed: string
    readonly against: readonly string[]
    readonly seats: readonly number[]
  }
  readonly strength?: Strength
  /** Null if it passed its trial. One that has not been tried has none, and nor has one from version 0.1.0. */
  readonly weakness?: Weakness | null
  readonly model: Model
}

function isTexts(value: unknown): boolean {
  return Array.isArray(value) && value.every((item) => typeof item === 'string')
}

/** Why some data is not a saved bot, if it is not. Whether its model suits a game is for a learner to say. */
export function problemWithBot(data: unknown): string | undefined {
  if (!isRecord(data) || data.townsim !== 'bot') return 'it is not a saved bot'
  const { format, game, options, training, strength, weakness, model } = data
  if (format !== BOT_FORMAT)
    return `it has format ${JSON.stringify(format)}, and this townsim reads format ${BOT_FORMAT}`
  const parts = {
    game: typeof game === 'string',
    options: isRecord(options),
    training:
      isRecord(training) &&
      Number.isSafeInteger(training.games) &&
      isTexts(training.against) &&
      isWholeList(training.seats),
    strength: strength === undefined || (isRecord(strength) && isTexts([strength.answer, strength.text])),
    weakness: !weakness || (isRecord(weakness) && isTexts([weakness.reason, weakness.text])),
    model: isRecord(model) && typeof model.method === 'string',
    'model.weights':
      isRecord(model) &&
      Array.isArray(model.weights) &&
      model.weights.every((weight) => typeof weight === 'number' && Math.abs(weight) < 1e9),
  }
  const [damaged] = Object.entries(parts).find(([, isWhole]) => !isWhole) ?? []
  return damaged && `its ${damaged} is missing or damaged`
}

/** The file's text: what people may read comes first, and the model is one line at the end. */
export function botText({ model, ...about }: SavedBot): string {
  const fields = Object.entries({ ...about, model }).map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`)
  return `{\n${fields.join(',\n')}\n}\n`
}
