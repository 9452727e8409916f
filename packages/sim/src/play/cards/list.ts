import type { Declarations, Options } from '@townsim/engine/options'
import { isPlain } from '@townsim/engine/plain/define'
import type { CardWords, KitCard } from '../../kit/cards.ts'
import type { Takings } from '../../plan/plan.ts'
import { slugOf } from '../../text/words.ts'
import type { Context } from '../loader.ts'
import { declareFigures } from '../sheets.ts'
import { plainCards } from './plain.ts'

const WORDS: CardWords = { card: 'card', take: 'take', taken: 'taken' }
/** Figures that say how many there are of a card, and not what it does. */
const COUNTS = ['quantity', 'copies']

/** A number that can be set as an option is. */
export interface Dial {
  readonly key: string
  readonly value: number
  readonly min: number
  readonly max: number
  /** As in "the cost of the Mint". */
  readonly help: string
}

export interface Card extends Omit<KitCard, 'actions'> {
  readonly cost?: Dial
  /** Its other numbers that are above 0. */
  readonly figures: readonly Dial[]
}

/** The cards that a game's seats can take. */
export interface CardSet {
  readonly words: CardWords
  /** The option that holds them, if they come from a sheet. */
  readonly sheet?: string
  readonly cards: readonly Card[]
  readonly takings: Takings
  /** Those whose text is not played. They are given no worth. */
  readonly unplayed: readonly string[]
}

function dialsOf(name: string, sheet: string | undefined, figures: Declarations): Pick<Card, 'cost' | 'figures'> {
  const prefix = slugOf(`${sheet}.${name}.`)
  const dials = Object.entries(figures).flatMap(([key, declared]) =>
    key.startsWith(prefix) && (declared.type === 'integer' || declared.type === 'number')
      ? { key, value: declared.default, min: Math.max(0, declared.min), max: declared.max, help: declared.help }
      : [],
  )
  const figureOf = ({ key }: Dial): string => key.slice(prefix.length)
  return {
    cost: dials.find((dial) => figureOf(dial) === 'cost'),
    figures: dials.filter((dial) => dial.value > 0 && !['cost', ...COUNTS].includes(figureOf(dial))),
  }
}

/** A game's cards: as its kit lists them, or as a plain game's moves and sheets show them. */
export function listCards({ options }: { options: Options }, context: Context): CardSet | undefined {
  const { kit } = context
  const own = kit.cards?.list(options)
  const found = own
    ? { sheet: kit.cards?.sheet, cards: own, kinds: undefined, words: kit.cards?.words }
    : isPlain(kit.game) && plainCards(options, context)
  if (!found) return undefined
  const { sheet, kinds } = found
  const texts = (sheet && kit.sheets?.[sheet]?.texts?.(options)) || []
  const unplayed = texts.flatMap(({ subject, understood }) => (understood === null ? subject : []))
  const played: readonly (Omit<KitCard, 'actions'> & Partial<KitCard>)[] = found.cards.filter(
    ({ name }) => !unplayed.includes(name),
  )
  const figures = declareFigures({ options }, context)
  const names = played.map(({ name }) => name)
  return {
    words: found.words ?? WORDS,
    sheet,
    cards: played.map(({ actions: _, ...card }) => ({ ...card, ...dialsOf(card.name, sheet, figures) })),
    takings: kinds ? { names, kinds } : { names, actions: played.map(({ actions = [] }) => actions) },
    unplayed,
  }
}
