// Numbertown's house rules in English: modifiers that `Rules` consults, and triggered rules that play as hooks.

import { ENGLISH } from '../../language/english/index.ts'
import { houseLanguage, houseLinesIn, isForEachSeat } from '../../language/house.ts'
import type { Dialect, Language } from '../../language/language.ts'
import { quoted, Refusal, type Rule } from '../../language/rule.ts'
import { begin, newRun, Rulebook } from '../../language/rulebook.ts'
import { HOUSE } from '../../language/vocabulary.ts'
import type { FieldTable, NumbertownHouse } from '../house.ts'
import { type NumbertownOptions, OPTIONS } from '../options.ts'
import { type FieldWorld, fieldWords, type Modifier } from './vocabulary.ts'
import { OPTION_NAMES, wordings } from './wordings.ts'

let language: Language | undefined

/** Players on a field cannot stop to be asked, and nothing is kept for a rule from one event to the next. */
function checkPlayable(rule: Rule, { lexicon, writer }: Language): Rule {
  const book = new Rulebook()
  book.add(lexicon, rule, HOUSE)
  if (book.programs.length > 1 || book.slotCount > 0 || book.programs[0].instructions.some(({ options }) => options))
    throw new Refusal(
      `${quoted(writer.rules([rule]))} has a choice, a limit or a delay, which a rule of Numbertown cannot`,
    )
  return rule
}

export function fieldLanguage(): Language {
  const settle: Dialect['settle'] = (rules, own) => rules.map((rule) => checkPlayable(rule, own))
  language ??= houseLanguage(OPTIONS, { vocabularies: [...ENGLISH, fieldWords, wordings], settle }, OPTION_NAMES)
  return language
}

export class HouseText {
  readonly modifiers: readonly Modifier[]
  private readonly book = new Rulebook<FieldWorld, Modifier>()
  private readonly isForEachSeat: readonly boolean[]

  private constructor(rules: readonly Rule[]) {
    for (const rule of rules) this.book.add(fieldLanguage().lexicon, rule, HOUSE)
    this.modifiers = this.book.programs.flatMap(({ modifier }) => modifier ?? [])
    this.isForEachSeat = this.book.programs.map(
      ({ rule, time }) => rule.is === 'triggered' && isForEachSeat(fieldLanguage(), rule, time),
    )
  }

  /** Null if the options have no text, or text that only sets options. */
  static of(options: NumbertownOptions): HouseText | null {
    const rules = houseLinesIn(fieldLanguage, options).flatMap((line) =>
      line.rules.filter(({ is }) => is !== 'setting'),
    )
    return rules.length > 0 ? new HouseText(rules) : null
  }

  /** The same house rule, with its text played after each of its hooks. */
  hooked(rule: NumbertownHouse<object, object>): NumbertownHouse<object, object> {
    const hooks: NumbertownHouse<object, object> = {
      afterSetUp: (table) => {
        rule.afterSetUp?.(table)
        this.raise('setup', table, [0])
      },
      afterEncounter: (table, clash) => {
        rule.afterEncounter?.(table, clash)
        this.raise('won', table, clash.winners)
        this.raise('lost', table, clash.losers)
      },
      afterGame: (table) => {
        rule.afterGame?.(table)
        this.raise('end', table, [0])
      },
    }
    return Object.assign(Object.create(rule), hooks)
  }

  private raise(event: string, table: FieldTable, actors: readonly number[]): void {
    const { players, random } = table
    const nothing = (): number => 0
    const world: FieldWorld = {
      table,
      players,
      period: 0,
      mustPause: false,
      roll: (sides) => 1 + random.below(sides),
      recall: nothing,
      remember: nothing,
      grant: nothing,
      isShielded: () => false,
    }
    for (const { index, time } of this.book.programs) {
      if (time?.event !== event) continue
      const seats = this.isForEachSeat[index] ? players : 1
      for (const actor of actors)
        for (let seat = 0; seat < seats; seat++) {
          const run = begin(newRun(), index, seat, actor, 0)
          if (time.applies?.(world, run) ?? true) this.book.resume(world, run)
        }
    }
  }
}
