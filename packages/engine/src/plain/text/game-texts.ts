import { houseLinesIn } from '../../language/house.ts'
import type { Declarations, Options } from '../../options.ts'
import { type CardList, isCardList, type Row } from '../card-list.ts'
import { RuleError } from '../content.ts'
import type { AnyTextDefinition } from './definition.ts'
import { CardLanguages } from './dialect.ts'
import type { Card } from './meanings.ts'
import { TextPlay } from './play.ts'

const MEMBERS = ['resources', 'piles', 'events', 'on', 'verbs', 'counts', 'playable']

/** A game's text, for each sheet that it is given. */
export class GameTexts {
  /** The card list that has a `text` column, if one does. */
  readonly option: string | undefined
  private readonly languages = new Map<string, CardLanguages>()

  constructor(
    private readonly definition: AnyTextDefinition,
    private readonly declarations: Declarations,
  ) {
    const stray = Object.keys(definition).find((key) => !MEMBERS.includes(key))
    if (stray !== undefined) throw new RuleError(`text has no member ${stray}. Its members are ${MEMBERS.join(', ')}`)
    const lists = Object.entries(declarations).filter(([, each]) => isCardList(each) && each.columns.text === 'text')
    if (lists.length > 1)
      throw new RuleError(
        `only one card list can have a text column, and ${lists[0][0]} and ${lists[1][0]} both do. Make them one list`,
      )
    this.option = lists[0]?.[0]
  }

  /** Text can name any card of its sheet, so sheets with the same names share a language. */
  languagesFor(rows: readonly Row[]): CardLanguages {
    const key = JSON.stringify(rows.map(({ name }) => name))
    const languages =
      this.languages.get(key) ?? new CardLanguages(this.definition, this.declarations, this.list?.columns ?? {}, rows)
    this.languages.set(key, languages)
    return languages
  }

  languagesOf(given: Options): CardLanguages {
    return this.languagesFor((this.option && (given[this.option] as Row[])) || (this.list?.default ?? []))
  }

  /** `options` are as the rules get them, with each card as often as its quantity says. */
  playOf(given: Options, options: Options): TextPlay {
    const languages = this.languagesOf(given)
    const cards = [...new Set(this.option ? (options[this.option] as Card[]) : [])]
    const house = houseLinesIn(() => languages.house, given)
    return new TextPlay(this.definition, languages, cards, house)
  }

  private get list(): CardList | undefined {
    return this.option ? (this.declarations[this.option] as CardList) : undefined
  }
}
