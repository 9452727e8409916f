import { prefixed } from './house-rule.ts'
import { ENGLISH } from './language/english/index.ts'
import { type HouseLine, houseLanguage, houseLinesIn, houseNumbers, houseSettings, linesIn } from './language/house.ts'
import type { Language } from './language/language.ts'
import { Refusal } from './language/rule.ts'
import type { Declarations, Options } from './options.ts'

/** As much of a game as its house rules need. */
interface Hosting {
  readonly options?: Declarations
  houseLanguage?(options: never): Language
}

export interface HouseText {
  /** With their numbers as the options set them. */
  readonly lines: readonly HouseLine[]
  /** The options for those numbers, and the values of the game's own options that the rules set. */
  readonly numbers: Declarations
  readonly settings: Options
}

const settingLanguages = new WeakMap<object, Language>()

/** The language of a game that has no words of its own. */
function settingLanguage(game: Hosting): Language {
  const language =
    settingLanguages.get(game) ??
    houseLanguage(game.options ?? {}, {
      vocabularies: ENGLISH,
      settle(rules) {
        if (rules.every(({ is }) => is === 'setting')) return rules
        throw new Refusal(
          'this game has no words for its text, so a house rule can only set an option, as in "Set players to 3"',
        )
      },
    })
  settingLanguages.set(game, language)
  return language
}

export function houseLanguageOf(game: Hosting, options: object): Language {
  return game.houseLanguage?.(options as never) ?? settingLanguage(game)
}

/** The options for the numbers in house rules, before it is known what sheet they will be played with. */
export function houseNumbersOf(game: Hosting, text: string | undefined): Declarations {
  return text === undefined ? {} : houseNumbers(linesIn(houseLanguageOf(game, {}), text))
}

/** What the English of the option `house` comes to. It throws an `OptionError` if any is not understood. */
export function houseTextOf(game: Hosting, given: object): HouseText {
  const options = given as Options
  const { text } = (options.house ?? {}) as { text?: unknown }
  if (typeof text !== 'string') return { lines: [], numbers: {}, settings: {} }
  const language = houseLanguageOf(game, options)
  const lines = houseLinesIn(() => language, options)
  return {
    lines,
    numbers: prefixed('house', houseNumbers(linesIn(language, text))),
    settings: houseSettings(language, lines, options),
  }
}
