import { numbersIn, type Reading } from '@townsim/engine/language/language'
import { flavourIn } from '@townsim/engine/language/words'
import type { Declaration, Options } from '@townsim/engine/options'
import { type CardList, type Row, UNREAD_TEXT } from '@townsim/engine/plain/card-list'
import type { PlainGame } from '@townsim/engine/plain/define'
import { csvText } from '../../sheets/csv.ts'
import { counted, slugOf } from '../../text/words.ts'
import { type CardText, type SheetKind, textBlocks } from '../sheet-kind.ts'
import { type CardRow, cardReader, cellsOf, UNREAD_CURE } from './card-reader.ts'

/** How the card list in the option `key` is read, shown, written and swept. */
export function cardSheet(
  key: string,
  { columns, remarks, file }: CardList,
  /** Where the game plays the list's `text` column. */
  cardText?: PlainGame['cardText'],
): SheetKind<readonly CardRow[], Options> {
  const read = cardText?.read
  const cells = cellsOf(columns)
  const head = Object.keys(cells)
  const numbers = Object.entries(cells).filter(
    (entry): entry is [string, Declaration] => entry[1]?.type === 'integer' || entry[1]?.type === 'number',
  )
  const whole = (row: CardRow): CardRow => ({ quantity: 1, ...row })
  const cellsIn = (row: CardRow): (string | number)[] =>
    head.map((column) => {
      const value = whole(row)[column]
      return typeof value === 'boolean' ? (value ? 'yes' : 'no') : value
    })
  const figureKey = (row: CardRow, column: string): string => slugOf(`${key}.${row.name}.${column}`)
  const readingOf = (rows: readonly CardRow[], row: CardRow): Reading | undefined =>
    row.text ? read?.(rows as Row[], row as Row) : undefined
  const textNumbers = (rows: readonly CardRow[], row: CardRow) => {
    const { text = '' } = readingOf(rows, row) ?? {}
    const names = rows.map(({ name }) => String(name))
    return numbersIn(text, names).map((number, place) => ({
      ...number,
      key: figureKey(row, place === 0 ? 'text' : `text-${place + 1}`),
      help: `number ${place + 1} in the text of ${row.name}`,
    }))
  }
  const texts = (options: Options): CardText[] => {
    const rows = options[key] as CardRow[]
    return rows.flatMap((row): CardText[] => {
      const [subject, reading] = [String(row.name), readingOf(rows, row)]
      if (row.quantity === 0) return []
      if (row[UNREAD_TEXT])
        return [{ subject, written: String(row[UNREAD_TEXT]), understood: null, problem: UNREAD_CURE }]
      if (!reading) return []
      const { text, problem } = reading
      return [
        { subject, written: String(row.text), ...(problem ? { understood: null, problem } : { understood: text }) },
      ]
    })
  }
  return {
    ...cardReader(columns),
    remarks,
    file,
    language: cardText && ((_, rows) => cardText.language(rows as Row[])),
    write: (rows) => csvText([head, ...rows.map(cellsIn)]),
    show(options) {
      const rows = (options[key] as CardRow[]).map(whole)
      const isShown = (column: string): boolean => !read || column !== 'text'
      const total = rows.reduce((sum, { quantity }) => sum + Number(quantity), 0)
      const shownCells = (row: CardRow): string[] =>
        cellsIn(row).flatMap((cell, at) => (isShown(head[at]) ? String(cell) : []))
      const settingsOf = (row: CardRow): string[] => textNumbers(rows, row).map((each) => `${each.key}=${each.value}`)
      return [
        { kind: 'table', head: head.filter(isShown), rows: rows.map(shownCells) },
        { kind: 'text', text: `${counted(total, 'cards')} in all.` },
        ...(read ? textBlocks('card', texts(options), rows.flatMap(settingsOf)) : []),
      ]
    },
    texts,
    warnings: (options) =>
      texts(options).flatMap(({ subject, problem }) =>
        problem && problem !== UNREAD_CURE ? `The text of ${subject} is not played, since ${problem}.` : [],
      ),
    figures: {
      types: Object.fromEntries(numbers.map(([column, declared]) => [slugOf(column), declared])),
      declare: (rows) =>
        Object.fromEntries(
          rows.flatMap((row) => [
            ...numbers.map(([column, declared]) => [
              figureKey(row, column),
              { ...declared, default: whole(row)[column], help: `the ${column} of ${row.name}` } as Declaration,
            ]),
            ...textNumbers(rows, row).map(({ key, value, min, help }) => [
              key,
              { type: 'integer', default: value, min, max: 999, help },
            ]),
          ]),
        ),
      set: (rows, figure, value) =>
        rows.map((row) => {
          const [column] = numbers.find(([each]) => figureKey(row, each) === figure) ?? []
          const number = textNumbers(rows, row).find((each) => each.key === figure)
          if (number && number.value !== value)
            return { ...row, text: [number.set(value), ...flavourIn(String(row.text))].join(' ') }
          return column === undefined ? row : { ...row, [column]: value }
        }),
    },
  }
}
