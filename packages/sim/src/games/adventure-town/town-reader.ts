import { type Building, MOST_BUILDINGS, sizeOfTown, type Town } from '@townsim/engine/adventure-town/sheets'
import { incomeText } from '@townsim/engine/adventure-town/show'
import {
  type Cell,
  didYouMean,
  namesASum,
  orDidYouMean,
  type Problems,
  plainCells,
  quoted,
  type Spreadsheet,
  slugOf,
  textOf,
} from '../../kit/index.ts'
import { BuildingReader } from './building-reader.ts'
import { effectCellOf } from './effect-cell.ts'
import {
  type Heading,
  headingOf,
  isWeakerHeading,
  namesOtherTime,
  readCoins,
  type SuitAndRank,
  suitAndRankIn,
} from './town-cells.ts'

const NEEDED = ['name', 'cost', 'income'] as const

function headingsIn(cells: readonly Cell[]): number {
  return new Set(cells.map((cell) => headingOf(textOf(cell))).filter(Boolean)).size
}

/** The first of the rows that name the most headings, and how many that is. */
export function findHeader(sheet: Spreadsheet): [row: number, headings: number] {
  const counts = sheet.rows.map(headingsIn)
  const most = Math.max(0, ...counts)
  return [counts.indexOf(most), most]
}

export class TownReader {
  private readonly columns = new Map<Heading, number>()
  private readonly header: readonly Cell[]
  private readonly headerRow: number

  constructor(
    private readonly sheet: Spreadsheet,
    private readonly problems: Problems,
  ) {
    const [row, headings] = findHeader(sheet)
    if (headings === 0) {
      problems.add('', 'no header was found; a town needs a row with the headings name, suit, rank, cost and income')
      throw problems.error()
    }
    this.headerRow = row
    this.header = sheet.rows[row]
    this.readHeader()
    this.problems.throwIfAny()
  }

  read(): Town {
    const { problems } = this
    const town: Building[] = []
    const rowOf = new Map<string, number>()
    const rows = this.bodyRows()
    const names = rows.map((row) => textOf(this.sheet.rows[row][this.columns.get('name') ?? 0]))
    for (const row of rows) {
      const building = new BuildingReader(this.sheet.rows[row], row, this.header, this.columns, problems, names).read()
      this.checkExtraCells(row, building)
      if (row === rows.at(-1) && town.length > 1 && namesASum(building.name)) {
        problems.at(
          row,
          this.columns.get('name'),
          `${quoted(building.name)} looks like a sum and not a building; delete the row, or rename it`,
          'name',
        )
      }
      const first = rowOf.get(slugOf(building.name))
      if (first !== undefined && building.name !== '') {
        const [word, number] = problems.row(first).split(' ')
        problems.add(
          `${word === 'row' ? 'rows' : 'entries'} ${number} and ${problems.row(row).split(' ')[1]}`,
          `two buildings are named ${quoted(building.name)}; rename one`,
        )
      } else rowOf.set(slugOf(building.name), row)
      town.push(building)
    }
    if (town.length === 0) problems.add('', 'there are no buildings under the header; add one or more')
    else if (sizeOfTown(town) === 0) problems.add('', 'every building has 0 copies; give one or more of them a copy')
    let size = 0
    const over = town.findIndex(({ copies = 1 }) => {
      size += copies
      return size > MOST_BUILDINGS
    })
    if (over >= 0) {
      const copies = sizeOfTown(town) === town.length ? '' : ', with their copies'
      problems.at(
        rows[over],
        undefined,
        `the town has ${sizeOfTown(town)} buildings${copies}; the limit is ${MOST_BUILDINGS}`,
      )
    }
    this.reportUnplayed(rows)
    return town
  }

  /** The file's cells, with each building's figures as they are in this town. A column that it lacks is added. */
  rewritten(town: Town): string[][] {
    const rows = plainCells(this.sheet)
    const before = this.read()
    const names = town.map(({ name }) => name)
    const cellsOf = (building: Building): Partial<Record<Heading, string>> => ({
      cost: String(building.cost),
      income: String(incomeText(building)),
      copies: String(building.copies ?? 1),
      effect: effectCellOf(building, names),
    })
    for (const [index, row] of this.bodyRows().entries()) {
      const old = cellsOf(before[index])
      for (const [heading, text] of Object.entries(cellsOf(town[index])) as [Heading, string][]) {
        if (text === old[heading]) continue
        const column = this.columns.get(heading) ?? Math.max(...rows.map(({ length }) => length))
        if (!this.columns.has(heading)) rows[this.headerRow][column] = heading
        this.columns.set(heading, column)
        rows[row][column] = text
      }
    }
    return rows.map((cells) => Array.from(cells, (cell) => cell ?? ''))
  }

  private readHeader(): void {
    const { header, headerRow, problems, columns } = this
    header.forEach((cell, column) => {
      const heading = headingOf(textOf(cell))
      if (!heading) return
      if (namesOtherTime(textOf(cell)))
        problems.at(
          headerRow,
          column,
          `${quoted(textOf(cell))} names a time, but this column is played on each visit. Head it ${heading}, and give any other time in an effect, such as "each round: gain 1 coin"`,
        )
      const first = columns.get(heading)
      if (first === undefined || isWeakerHeading(textOf(header[first]), textOf(cell))) columns.set(heading, column)
      else if (!isWeakerHeading(textOf(cell), textOf(header[first])))
        problems.at(
          headerRow,
          column,
          `${quoted(textOf(cell))} and ${quoted(textOf(header[first]))} could each be the ${heading}; rename one`,
        )
    })
    const extra = header.map(textOf).filter((text) => text && !headingOf(text))
    for (const heading of NEEDED.filter((each) => !columns.has(each))) {
      problems.at(
        headerRow,
        undefined,
        `there is no ${heading} column; add one, or head a column ${heading}${orDidYouMean(heading, extra)}`,
      )
    }
  }

  /** Reports each filled column and row that is not part of a building, except titles. */
  private reportUnplayed(body: readonly number[]): void {
    const { sheet, header, headerRow, problems } = this
    const known = new Set(this.columns.values())
    const extra = new Set<number>()
    for (const [row, cells] of sheet.rows.entries()) {
      const filled = [...cells.keys()].filter((column) => cells[column] !== '')
      const texts = filled.map((column) => textOf(cells[column]))
      if (body.includes(row)) for (const column of filled) extra.add(column)
      else if (row < headerRow && this.isLikeBuilding(row))
        problems.at(
          row,
          undefined,
          `${quoted(texts.join(', '))} looks like a building, and is above the header; move it below, or delete it`,
        )
      else if (row > headerRow && filled.length > 0 && !this.isDivider(row))
        problems.notPlayed(problems.row(row), `${quoted(texts.join(', '))} is taken for a note, and is not played`)
    }
    for (const column of [...extra].filter((each) => !known.has(each)).sort((a, b) => a - b)) {
      const heading = textOf(header[column])
      if (heading)
        problems.notPlayed('', `the ${sheet.style === 'entries' ? 'field' : 'column'} ${quoted(heading)} is not played`)
      else problems.notPlayed(problems.place(undefined, column), 'it has no heading, and is not played')
    }
  }

  private isLikeBuilding(row: number): boolean {
    const [name, cost] = (['name', 'cost'] as const).map((heading) =>
      textOf(this.sheet.rows[row][this.columns.get(heading) ?? 0]),
    )
    return name !== '' && typeof readCoins(cost) === 'number'
  }

  /** A line of dashes, or the header again. */
  private isDivider(row: number): boolean {
    const cells = this.sheet.rows[row]
    return (
      cells.every((cell) => typeof cell === 'string' && /^(:?-{3,}:?)?$/.test(cell)) ||
      [...this.columns].every(([heading, column]) => headingOf(textOf(cells[column])) === heading)
    )
  }

  /** The rows that hold buildings: not empty ones, repeats of the header, comments, or a note set apart at the end. */
  private bodyRows(): number[] {
    const { rows } = this.sheet
    const filled = (row: number): Cell[] =>
      [...this.columns.values()].map((column) => rows[row][column] ?? '').filter(Boolean)
    const isRemark = (row: number): boolean =>
      filled(row).length === 1 && /^(#|\/\/|notes?:|source:)/i.test(textOf(filled(row)[0]))
    const isEmptyOrDashes = (row: number): boolean => filled(row).every((cell) => /^:?-{3,}:?$/.test(textOf(cell)))
    const body = [...rows.keys()].filter(
      (row) => row > this.headerRow && !isEmptyOrDashes(row) && !isRemark(row) && !this.isDivider(row),
    )
    const last = body.findLastIndex((row) => filled(row).length > 1 || textOf(filled(row)[0]).split(' ').length < 3)
    return last >= 0 && body[last + 1] > body[last] + 1 ? body.slice(0, last + 1) : body
  }

  /** An extra column is ignored, unless what it holds shows a misspelt heading or a row that has slipped sideways. */
  private checkExtraCells(row: number, building: Building): void {
    const last = this.header.findLastIndex(Boolean)
    this.sheet.rows[row].forEach((cell, column) => {
      const text = textOf(cell)
      const heading = textOf(this.header[column])
      if (text === '' || headingOf(heading)) return
      if (column === last + 1 && this.sheet.style === 'text' && /^\d+$/.test(text)) {
        this.problems.at(
          row,
          column,
          `${quoted(text)} has no heading; if a comma in this row is part of a value, put that value in quotes`,
        )
      }
      const found = suitAndRankIn(text)
      const isLost = (field: keyof SuitAndRank): boolean =>
        Boolean(found?.[field]) &&
        !building[field] &&
        (!this.columns.has(field) || (this.sheet.style === 'entries' && didYouMean(heading, [field]) !== ''))
      const lost = (['suit', 'rank'] as const).find(isLost)
      if (lost)
        this.problems.at(
          row,
          column,
          `${quoted(text)} is a ${lost}, but its heading is ${quoted(heading)}; head it ${lost}`,
        )
    })
  }
}
