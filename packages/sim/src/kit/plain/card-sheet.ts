import type { Declaration, Options } from '@townsim/engine/options'
import { type CardList, UNREAD_TEXT } from '@townsim/engine/plain/card-list'
import { csvText } from '../../sheets/csv.ts'
import { counted, slugOf } from '../../text/words.ts'
import type { SheetKind } from '../sheet-kind.ts'
import { type CardRow, cardReader, cellsOf, UNREAD_CURE } from './card-reader.ts'

/** How the card list in the option `key` is read, shown, written and swept. */
export function cardSheet(key: string, { columns, remarks }: CardList): SheetKind<readonly CardRow[], Options> {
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
  return {
    ...cardReader(columns),
    remarks,
    write: (rows) => csvText([head, ...rows.map(cellsIn)]),
    show(options) {
      const rows = (options[key] as CardRow[]).map(whole)
      const total = rows.reduce((sum, { quantity }) => sum + Number(quantity), 0)
      return [
        { kind: 'table', head, rows: rows.map((row) => cellsIn(row).map(String)) },
        { kind: 'text', text: `${counted(total, 'cards')} in all.` },
      ]
    },
    texts: (options) =>
      (options[key] as CardRow[])
        .filter((row) => row[UNREAD_TEXT] && row.quantity !== 0)
        .map((row) => ({
          subject: String(row.name),
          written: String(row[UNREAD_TEXT]),
          understood: null,
          problem: UNREAD_CURE,
        })),
    figures: {
      types: Object.fromEntries(numbers.map(([column, declared]) => [slugOf(column), declared])),
      declare: (rows) =>
        Object.fromEntries(
          rows.flatMap((row) =>
            numbers.map(([column, declared]) => [
              figureKey(row, column),
              { ...declared, default: whole(row)[column], help: `the ${column} of ${row.name}` } as Declaration,
            ]),
          ),
        ),
      set: (rows, figure, value) =>
        rows.map((row) => {
          const [column] = numbers.find(([each]) => figureKey(row, each) === figure) ?? []
          return column === undefined ? row : { ...row, [column]: value }
        }),
    },
  }
}
