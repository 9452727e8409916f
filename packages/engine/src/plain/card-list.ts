import type { Declaration } from '../options.ts'
import { RuleError } from './content.ts'

/** What a column of a card list holds: one of these, or one of some words. */
type Column = 'integer' | 'number' | 'text' | 'boolean' | readonly string[]
export type Columns = Readonly<Record<string, Column>>

type CellOf<C> = C extends 'integer' | 'number'
  ? number
  : C extends 'boolean'
    ? boolean
    : C extends readonly (infer Word)[]
      ? Word
      : string

/** One kind of card. `quantity` is how many there are of it, by default 1. */
export type Row<C extends Columns = Record<never, never>> = { readonly name: string; readonly quantity?: number } & {
  readonly [Key in keyof C]: CellOf<C[Key]>
}

/** An option that a spreadsheet can replace, and whose every figure can be swept. */
export interface CardList<C extends Columns = Columns> {
  readonly type: 'sheet'
  readonly kind: 'sheet'
  readonly help: string
  readonly columns: C
  readonly default: readonly Row<C>[]
  /** @internal Cautions about the file that the default was read from. */
  readonly remarks?: Readonly<Record<'notSimulated' | 'warnings', readonly string[]>>
  /** @internal The file that its default came from. */
  readonly file?: {
    readonly key: string
    readonly name: string
    readonly bytes: Uint8Array
    readonly worksheet?: string
  }
}

export const MOST_COPIES = 999

/** The key under which a row keeps rules text from a column that the game does not read. */
export const UNREAD_TEXT = 'unread text'

/** Cards as typed records. The rules get them as a list in which each stands as often as its quantity says. */
export function cardList<const C extends Columns>(columns: C, rows: readonly NoInfer<Row<C>>[]): CardList<C> {
  for (const [key, column] of Object.entries(columns)) {
    if (key === 'name' || key === 'quantity')
      throw new RuleError(`every card list has a ${key}, so leave that out of its columns`)
    if (!Array.isArray(column) && !['integer', 'number', 'text', 'boolean'].includes(column as string))
      throw new RuleError(`the column ${key} must be 'integer', 'number', 'text', 'boolean' or a list of words`)
  }
  const help = `a sheet with the columns ${['name', 'quantity', ...Object.keys(columns)].join(', ')}`
  return { type: 'sheet', kind: 'sheet', help, columns, default: rows }
}

export function isCardList(declared: Declaration): declared is CardList {
  return declared.type === 'sheet' && 'columns' in declared
}

/** V8 compares two property names by address, and other texts, such as those read from a file, letter by letter. */
function asPropertyName(cell: unknown): unknown {
  return typeof cell === 'string' ? Object.keys({ [cell]: 0 })[0] : cell
}

/** Each row's card, as often as its quantity says. */
export function cardsIn(rows: readonly Row[], intern: (card: object) => object): object[] {
  return rows.flatMap((row) => {
    const cells = Object.entries(row).filter(([key]) => key !== 'quantity' && key !== UNREAD_TEXT)
    const card = Object.fromEntries(cells.map(([key, cell]) => [key, asPropertyName(cell)]))
    return Array<object>(row.quantity ?? 1).fill(intern(card))
  })
}
