// The language of one game and one sheet of cards.

import { ENGLISH } from '../../language/english/index.ts'
import { resourcePhrase } from '../../language/english/resources.ts'
import { houseLanguage } from '../../language/house.ts'
import { Language, type Reading } from '../../language/language.ts'
import { literal, pluralOf } from '../../language/pattern.ts'
import { quoted } from '../../language/rule.ts'
import type { AnyVocabulary, Paraphrase } from '../../language/vocabulary.ts'
import type { Declarations } from '../../options.ts'
import type { Columns, Row } from '../card-list.ts'
import { RuleError } from '../content.ts'
import { cards, KNOWN_PILES } from './cards.ts'
import type { AnyTextDefinition } from './definition.ts'
import { eventVocabularies } from './events.ts'
import type { Card, CardVocabulary, CardWorld } from './meanings.ts'
import { settleCard, settleHouse } from './settle.ts'
import { wordings } from './wordings.ts'

/** A name, and the other words for it. */
export function wordsFor(declared: string): string[] {
  return declared.split('|').map((word) => word.trim())
}

/** The record that holds a seat's part of this name, and its key there. */
export function holderOf(
  state: unknown,
  name: string,
  seat: number,
): [Record<string | number, unknown>, string | number] {
  const table = state as Record<string, unknown>
  const own = (table.players as Record<string, unknown>[] | undefined)?.[seat]
  if (own?.[name] !== undefined) return [own, name]
  if (table[name] === undefined)
    throw new RuleError(`text needs ${name}, which is in neither state.players[seat] nor the state`)
  return Array.isArray(table[name]) && name !== 'supply' ? [table[name] as never, seat] : [table, name]
}

const singular = (word: string): string => word.replace(/(?<!s)s$/, '')

function named<Phrase>(
  declared: readonly string[] = [],
  phrase: (name: string, words: string[]) => Phrase,
): Record<string, Phrase> {
  return Object.fromEntries(declared.map(wordsFor).map((words) => [words[0], phrase(words[0], words)]))
}

function ownVocabulary({ resources, piles, verbs = {}, counts = {} }: AnyTextDefinition): CardVocabulary {
  return {
    lists: {
      points: 'point* | victory point* | vp*',
      atEnd: 'at [the] end of the game | at game end | at the end | game end',
    },
    phrases: {
      resource: named(resources, (name, words) =>
        resourcePhrase<CardWorld>(words.map(singular), {
          name,
          of({ state }, seat) {
            const [holder, key] = holderOf(state, name, seat)
            return holder[key] as number
          },
          add({ state }, seat, amount) {
            const [holder, key] = holderOf(state, name, seat)
            holder[key] = (holder[key] as number) + amount
          },
        }),
      ),
      pile: named(piles, (name, words) => ({
        says: [KNOWN_PILES[name] ?? [], words.map((word) => `(your | the | <your>) ${literal(word)}`)].flat(),
        means: () => ({ name }),
      })),
      things: named(Object.keys(counts), (noun) => ({
        says: `${literal(singular(noun))}*`,
        means: () => (world: CardWorld, _: unknown, seat: number) => counts[noun](world.state, seat),
      })),
      verb: Object.fromEntries(
        Object.entries(verbs).map(([says, perform], index) => [
          `own-${index}`,
          {
            says: says.replace(/^\w+(?=\s|$)/, '$&~'),
            means: ({ amount, players }) => ({
              players,
              perform(world, run) {
                const given = { seat: run.seat, amount: amount?.(world, run) ?? 0, target: run.target }
                perform(world.state, given, world.table)
              },
            }),
          },
        ]),
      ),
    },
  }
}

/** Cards go by their names, and by the words of any column that has a list of them. */
function sheetVocabulary(columns: Columns, rows: readonly Row[]): CardVocabulary {
  const words = Object.entries(columns).flatMap(([key, column]) =>
    typeof column === 'string' ? [] : column.map((word) => [key, word]),
  )
  const sorts = [...rows.map(({ name }) => ['name', name]), ...words].filter(([, word]) => /\p{L}/u.test(word))
  // "Gain a Gold" is the card and "+2 gold" is coins, but "gain 2 gold" could be either.
  const clashes = rows.flatMap(({ name }): Paraphrase[] =>
    /^(gold|coin|money|cash)$/i.test(name)
      ? [
          [
            `<take> (a | an) ${name} | <take> {number} ${pluralOf(name)}`,
            `gain ({number} | 1) ${name} cards from the supply`,
          ],
          [`<take> {number} ${name}`, 'gain {number} coin*', `gain {number} ${name} card*`],
        ]
      : [],
  )
  return {
    phrases: {
      sort: Object.fromEntries(
        sorts.map(([key, word]) => [
          `${key} ${word}`,
          {
            says: `${literal(word)}~`,
            means: () => (_: unknown, __: unknown, card: Card) => card[key] === word,
          },
        ]),
      ),
    },
    paraphrases: { verb: clashes },
  }
}

/** The two dialects of a game with one sheet. Each is made when it is first needed. */
export class CardLanguages {
  private forCards: Language | undefined
  private forHouse: Language | undefined

  constructor(
    private readonly definition: AnyTextDefinition,
    private readonly declarations: Declarations,
    private readonly columns: Columns,
    private readonly rows: readonly Row[],
  ) {}

  get cards(): Language {
    const usual = this.usualEvent
    this.forCards ??= new Language({
      vocabularies: this.vocabularies(false),
      facts: [...this.facts, 'this'],
      times: usual === undefined ? {} : { usual: `when you ${usual} this` },
      settle: settleCard,
    })
    return this.forCards
  }

  get house(): Language {
    this.forHouse ??= houseLanguage(this.declarations, {
      vocabularies: this.vocabularies(true),
      facts: [...this.facts, 'house'],
      settle: settleHouse,
    })
    return this.forHouse
  }

  read(row: Row): Reading {
    const { text = '' } = row as { text?: string }
    if (text.trim() === '') return { rules: [], text: '' }
    const reading = this.cards.read(text)
    const usual = `time.${this.usualEvent}`
    const idle = reading.rules.find((rule) => rule.is === 'triggered' && rule.time.is === usual)
    if (!idle || this.definition.playable?.(row) !== false) return reading
    const problem = `${quoted(this.cards.writer.rules([idle]))} can never happen to this card. Give it another time, or write "worth 2 points" for what it scores`
    return { rules: [], text: '', problem }
  }

  /** What text with no time waits for. */
  private get usualEvent(): string | undefined {
    return this.definition.events?.find((event) => !event.startsWith('turn-'))
  }

  private get facts(): string[] {
    const piles = (this.definition.piles ?? []).map((pile) => wordsFor(pile)[0])
    return [...piles, 'aside:empty', ...(Object.hasOwn(this.columns, 'points') ? ['scoring'] : [])]
  }

  private vocabularies(isHouse: boolean): AnyVocabulary[] {
    const { definition } = this
    return [
      ...ENGLISH,
      ownVocabulary(definition),
      sheetVocabulary(this.columns, this.rows),
      cards,
      wordings,
      ...eventVocabularies(definition.events ?? [], isHouse),
    ]
  }
}
