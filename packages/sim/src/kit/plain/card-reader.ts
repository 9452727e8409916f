import { accepts, allowed, type Declaration } from '@townsim/engine/options'
import { type Columns, MOST_COPIES, UNREAD_TEXT } from '@townsim/engine/plain/card-list'
import { isCardText } from '../../sheets/card-text.ts'
import { unescapeFormula } from '../../sheets/csv.ts'
import { type Cell, namesASum, Problems, plainCells, type Spreadsheet, textOf } from '../../sheets/spreadsheet.ts'
import { readValue } from '../../text/values.ts'
import { count, listed, orDidYouMean, quoted, slugOf, someOf } from '../../text/words.ts'
import type { SheetKind } from '../sheet-kind.ts'

export type CardRow = Readonly<Record<string, string | number | boolean>>

export const UNREAD_CURE =
  "it has rules in a column that the game does not read. If the game's code plays them, declare that column as 'text'; if they are no rules, head it Notes"

const LARGEST = 1_000_000
const MOST_CARDS = 10_000
/** Other headings for the columns that every list has, where the game has no column of that name. */
const OTHER_HEADINGS = { name: ['card', 'cardname', 'title'], quantity: ['qty', 'copies', 'count'] }

/** By column, what a cell of it may hold, as an option; or nothing for text. */
export function cellsOf(columns: Columns): Record<string, Declaration | undefined> {
  const declared = Object.entries(columns).map(([key, column]): [string, Declaration | undefined] => {
    if (typeof column !== 'string') return [key, { type: 'choice', choices: column, default: column[0], help: '' }]
    if (column === 'text') return [key, undefined]
    if (column === 'boolean') return [key, { type: column, default: false, help: '' }]
    return [key, { type: column, default: 0, min: -LARGEST, max: LARGEST, help: '' }]
  })
  const quantity: Declaration = { type: 'integer', default: 1, min: 0, max: MOST_COPIES, help: '' }
  return { name: undefined, quantity, ...Object.fromEntries(declared) }
}

/** `Hit points`, `hit_points` and `hitPoints` are one heading. */
function bare(heading: string): string {
  return heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')
}

function keyOf(cell: Cell, keys: readonly string[], header: readonly Cell[]): string | undefined {
  const heading = bare(textOf(cell))
  const isHeaded = (key: string): boolean => header.some((other) => bare(textOf(other)) === key)
  const other = Object.entries(OTHER_HEADINGS).find(([key, names]) => names.includes(heading) && !isHeaded(key))
  return keys.find((key) => bare(key) === heading) ?? other?.[0]
}

/** The first of the rows that name the most columns, and how many that is. */
function findHeader({ rows }: Spreadsheet, keys: readonly string[]): [row: number, found: number] {
  const counts = rows.map((cells) => new Set(cells.flatMap((cell) => keyOf(cell, keys, cells) ?? [])).size)
  const most = counts.reduce((a, b) => Math.max(a, b), 0)
  return [counts.indexOf(most), most]
}

class CardReader {
  private readonly columns = new Map<string, number>()
  private readonly headerRow: number
  private readonly header: readonly Cell[]

  constructor(
    private readonly sheet: Spreadsheet,
    private readonly problems: Problems,
    private readonly cells: Record<string, Declaration | undefined>,
  ) {
    const keys = Object.keys(cells)
    const needed = keys.filter((key) => key !== 'quantity')
    const [row, found] = findHeader(sheet, keys)
    if (found === 0) problems.add('', `no header was found; it needs a row with the headings ${listed(needed)}`)
    problems.throwIfAny()
    this.headerRow = row
    this.header = sheet.rows[row]
    for (const [column, cell] of this.header.entries()) {
      const key = keyOf(cell, keys, this.header)
      if (key !== undefined && this.columns.has(key)) problems.at(row, column, `two columns are the ${key}; rename one`)
      else if (key !== undefined) this.columns.set(key, column)
    }
    const spare = this.header.map(textOf).filter((text) => text && !keyOf(text, keys, this.header))
    for (const key of needed.filter((each) => !this.columns.has(each)))
      problems.at(row, undefined, `there is no ${key} column; add one${orDidYouMean(key, spare)}`)
    problems.throwIfAny()
  }

  read(): CardRow[] {
    const { sheet, problems, columns } = this
    const filled = [...sheet.rows.keys()].filter((row) => row !== this.headerRow && sheet.rows[row].some(Boolean))
    const body = this.bodyRows()
    const rowOf = new Map<string, number>()
    const cards = body.map((row) => {
      const card: CardRow = Object.fromEntries(Object.keys(this.cells).map((key) => [key, this.cell(row, key)]))
      const name = String(card.name)
      const first = rowOf.get(slugOf(name))
      const refuse = (text: string): void => problems.at(row, columns.get('name'), text, 'name')
      if (name === '') refuse('it is empty; every card needs a name')
      else if (first !== undefined)
        refuse(`${problems.row(first)} has the name ${quoted(name)} too; rename one, or keep one row with a quantity`)
      else if (row === body.at(-1) && body.length > 1 && namesASum(name))
        refuse(`${quoted(name)} looks like a sum and not a card; delete the row, or rename it`)
      rowOf.set(slugOf(name), first ?? row)
      const unread = this.unreadText(row)
      return unread ? { ...card, [UNREAD_TEXT]: unread } : card
    })
    const total = cards.reduce((sum, { quantity }) => sum + Number(quantity), 0)
    if (cards.length === 0) problems.add('', 'there are no cards under the header; add one or more')
    if (total > MOST_CARDS) problems.add('', `it has ${count(total)} cards; the limit is ${count(MOST_CARDS)}`)
    this.remarkOnTheRest(body, filled)
    return cards
  }

  /** The sheet's own cells, with the numbers of these cards where they differ. */
  rewritten(cards: readonly CardRow[]): string[][] {
    const rows = plainCells(this.sheet)
    for (const [index, row] of this.bodyRows().entries())
      for (const [key, column] of this.columns)
        if (cards[index][key] !== this.cell(row, key)) rows[row][column] = String(cards[index][key])
    return rows.map((cells) => Array.from(cells, (cell) => cell ?? ''))
  }

  private bodyRows(): number[] {
    const { rows } = this.sheet
    const played = [...this.columns.values()]
    return [...rows.keys()].filter((row) => row > this.headerRow && played.some((column) => rows[row][column]))
  }

  /** Rules in a column that the game does not read, with their heading. */
  private unreadText(row: number): string {
    const played = [...this.columns.values()]
    return this.sheet.rows[row]
      .map((cell, column) => [textOf(this.header[column]), played.includes(column) ? '' : textOf(cell)])
      .filter(([heading, text]) => isCardText(heading, text))
      .map(([heading, text]) => (heading ? `${heading}: ${text}` : text))
      .join('; ')
  }

  /** An empty cell is 0, no, or a quantity of 1. */
  private cell(row: number, key: string): string | number | boolean {
    const column = this.columns.get(key)
    const cell = (column !== undefined && this.sheet.rows[row][column]) || ''
    const declared = this.cells[key]
    if (typeof cell !== 'string') {
      this.problems.at(row, column, cell.fault, key)
      return `row ${row}`
    }
    if (!declared) return unescapeFormula(cell)
    if (cell === '' && declared.type !== 'choice') return declared.default as number | boolean
    const value = readValue(declared, unescapeFormula(cell))
    if (accepts(declared, value)) return value as string | number | boolean
    const near = declared.type === 'choice' ? orDidYouMean(cell, declared.choices) : ''
    this.problems.at(row, column, `found ${quoted(cell)}; it must be ${allowed(declared)}${near}`, key)
    return 0
  }

  private isLikeCard(row: number): boolean {
    return [...this.columns].every(([key, column]) => {
      const [text, declared] = [textOf(this.sheet.rows[row][column]), this.cells[key]]
      return text === '' ? key !== 'name' : !declared || accepts(declared, readValue(declared, text))
    })
  }

  private remarkOnTheRest(body: readonly number[], filled: readonly number[]): void {
    const { sheet, problems, header } = this
    const played = new Set(this.columns.values())
    const spare = new Set(body.flatMap((row) => sheet.rows[row].flatMap((cell, column) => (cell ? column : []))))
    const names = [...spare]
      .filter((column) => !played.has(column))
      .sort((a, b) => a - b)
      .map((column) => (textOf(header[column]) ? quoted(textOf(header[column])) : String(column + 1)))
    const [columns, are] = names.length > 1 ? ['columns', 'are'] : ['column', 'is']
    if (names.length > 0)
      problems.notPlayed(
        '',
        `the ${columns} ${someOf(names)} ${are} not played: the game reads ${listed(Object.keys(this.cells))}`,
      )
    if (body.some((row) => this.unreadText(row))) problems.notPlayed('', UNREAD_CURE)
    const cards = new Set(body)
    for (const row of filled) {
      const isTitle = row < this.headerRow && sheet.rows[row].filter(Boolean).length === 1
      if (row < this.headerRow && !isTitle && this.isLikeCard(row))
        problems.at(row, undefined, 'it looks like a card, and is above the header; move it below, or delete it')
      else if (!cards.has(row) && !isTitle) problems.notPlayed(problems.row(row), 'it is not read as a card')
    }
  }
}

export function cardReader(columns: Columns): SheetKind<readonly CardRow[]> {
  const cells = cellsOf(columns)
  return {
    fit: (sheet) => findHeader(sheet, Object.keys(cells))[1],
    read: (sheet, problems) => new CardReader(sheet, problems, cells).read(),
    rewrite: (sheet, cards) => new CardReader(sheet, new Problems(sheet), cells).rewritten(cards),
  }
}
