import type { GameInfo } from '../plan/plan.ts'
import { spreadsheetIn } from '../sheets/read.ts'
import type { Remarks, SheetFile } from '../sheets/spreadsheet.ts'
import { type Cell, Problems, type Spreadsheet, textOf } from '../sheets/spreadsheet.ts'
import { readDates, readDurations } from '../sheets/times.ts'
import { InputError } from '../text/errors.ts'
import { parseNumber } from '../text/values.ts'
import { count, quoted, singular } from '../text/words.ts'
import type { Choice, OptionReader } from './choices.ts'

/** One real game. It may lack its time, and one that was given up has a length that says nothing of the game's. */
export interface Playtest {
  readonly label: string
  readonly length: number
  readonly seconds?: number
  readonly isFinished: boolean
  /** From 1. */
  readonly winner?: number
  readonly choices: readonly Choice[]
}

const MOST_GAMES = 500
const HEADINGS = {
  length: /^(length|rounds?|turns?)$/,
  time: /^(min(ute)?s?|hours?|hrs|sec(ond)?s|(play ?|total )?time( taken)?|duration)$/,
  date: /^(date|day|when|played( on)?)$/,
  winner: /^(winner|won by|winning seat)$/,
  options: /^(options?|settings?|variant)$/,
}
const UNFINISHED = /^(none|nobody|no ?one|unfinished|abandoned|dnf|stopped|stalled)$/i

/** What a column holds: one of HEADINGS, or an option of the game's, with a sign before it. */
function fieldOf(cell: Cell, { unit, options }: GameInfo): string | undefined {
  const whole = textOf(cell).toLowerCase().replace(/_/g, ' ')
  const heading = whole
    .replace(/ ?[([].*$/, '')
    .replace(/^(#|no\.?|number) ?(of )?|( count| played)$/g, '')
    .replace(/^player$/, 'players')
  if ([unit, singular(unit)].includes(heading)) return 'length'
  const option = Object.keys(options).find((key) => key.toLowerCase() === heading)
  // A column of rounds is no length for a game that counts turns.
  const field = Object.entries(HEADINGS).find(
    ([name, pattern]) => pattern.test(heading) && (name !== 'length' || heading === name),
  )?.[0]
  return field ?? (option && `=${option}`)
}

function fieldsIn(cells: readonly Cell[], info: GameInfo): number {
  return new Set(cells.flatMap((cell) => fieldOf(cell, info) ?? [])).size
}

class PlaytestReader {
  private readonly columns = new Map<string, number>()
  private readonly headerRow: number
  private readonly rows: number[]

  constructor(
    private readonly sheet: Spreadsheet,
    private readonly problems: Problems,
    private readonly info: GameInfo,
    private readonly reader: OptionReader,
  ) {
    const counts = sheet.rows.map((cells) => fieldsIn(cells, info))
    this.headerRow = Math.max(0, counts.indexOf(counts.reduce((a, b) => Math.max(a, b), 0)))
    for (const [column, cell] of sheet.rows[this.headerRow]?.entries() ?? []) {
      const field = fieldOf(cell, info)
      if (field && this.columns.has(field))
        problems.at(this.headerRow, column, `${quoted(textOf(cell))} says what an earlier column does; rename one`)
      else if (field) this.columns.set(field, column)
      else if (textOf(cell)) problems.notPlayed('', `the column ${quoted(textOf(cell))} is not used`)
    }
    for (const [field, heading] of [
      ['length', info.unit],
      ['time', 'minutes'],
    ])
      if (!this.columns.has(field))
        problems.add(
          '',
          `there is no ${heading} column; a sheet of playtests has the headings players, ${info.unit} and minutes`,
        )
    problems.throwIfAny()
    const isFilled = (row: number): boolean => [...this.columns.values()].some((column) => sheet.rows[row][column])
    this.rows = [...sheet.rows.keys()].filter(
      (row) => row > this.headerRow && isFilled(row) && counts[row] < this.columns.size,
    )
  }

  async read(): Promise<Playtest[]> {
    const { problems, rows, info } = this
    const heading = textOf(this.sheet.rows[this.headerRow][this.columns.get('time') ?? 0]).toLowerCase()
    const times = readDurations(
      this.texts('time', true),
      /hour|hrs|\(h\)/.test(heading) ? 3600 : /sec|\(s\)/.test(heading) ? 1 : 60,
    )
    const [dates, lengths, winners, timed] = [
      readDates(this.texts('date', true)),
      this.texts('length'),
      this.texts('winner'),
      this.texts('time', true),
    ]
    const games: Playtest[] = []
    for (const [index, row] of rows.entries()) {
      const refuse = (field: string, text: string): void =>
        problems.at(
          row,
          this.columns.get(field),
          text,
          textOf(this.sheet.rows[this.headerRow][this.columns.get(field) ?? 0]),
        )
      const [time, length] = [
        timed[index] === '' ? undefined : times[index],
        parseNumber(lengths[index].replace(/,0+$| \p{L}+$/u, '')) ?? 0,
      ]
      if (this.sheet.rows[row].some((cell) => /^(grand )?(totals?|sum|average|mean):?$/i.test(textOf(cell))))
        problems.at(row, undefined, 'it looks like a sum and not a game; delete the row')
      if (!Number.isInteger(length) || length < 1)
        refuse('length', `found ${quoted(lengths[index])}; it must be a whole number of ${info.unit}, from 1`)
      if (typeof time === 'string') refuse('time', time)
      else if (time !== undefined && !(time > 0 && time <= 86_400))
        refuse('time', `found ${quoted(timed[index])}; a game takes more than no time, and at most a day`)
      const winner = /^(?:seat|player|p)? ?(\d+)(?:[.,]0+)?$/i.exec(winners[index])?.[1]
      games.push({
        label: `game ${index + 1}${dates[index] ? `, ${dates[index]}` : ''}`,
        length,
        seconds: typeof time === 'number' ? time : undefined,
        isFinished: !UNFINISHED.test(winners[index]),
        winner: winner === undefined ? undefined : Number(winner),
        choices: await this.choicesIn(row, refuse),
      })
    }
    if (rows.length > MOST_GAMES) problems.add('', `it has ${count(rows.length)} games; the limit is ${MOST_GAMES}`)
    if (timed.every((text) => text === '')) problems.add('', 'no game under the header has its time; add one or more')
    if (games.some(({ winner, isFinished }, index) => winners[index] && isFinished && winner === undefined))
      problems.notPlayed('', "winners are used only where they are seats' numbers, from 1")
    return games
  }

  placeOf(game: number): string {
    return `${this.sheet.name}, ${this.problems.row(this.rows[game])}`
  }

  private texts(field: string, mayBeDates = false): string[] {
    const column = this.columns.get(field) ?? -1
    return this.rows.map((row) => {
      const cell = this.sheet.rows[row][column] ?? ''
      if (typeof cell === 'string') return cell
      if (!(mayBeDates && cell.isDate)) this.problems.at(row, column, cell.fault)
      return cell.text ?? ''
    })
  }

  private async choicesIn(row: number, refuse: (field: string, text: string) => void): Promise<Choice[]> {
    const choices: Choice[] = []
    for (const [field, column] of this.columns) {
      const cell = this.sheet.rows[row][column] ?? ''
      if (cell === '' || (field !== 'options' && !field.startsWith('='))) continue
      const text = typeof cell === 'string' ? cell : (cell.text ?? '')
      const pairs =
        field === 'options'
          ? text.split(/[\s;,]+(?=[^\s;,=]+ ?=)/).map((pair) => pair.split(/ ?= ?/))
          : [[field.slice(1), text.replace(/(?<=^\d+)[,.]0+$/, '')]]
      for (const [key, value] of pairs) {
        try {
          if (value === undefined) refuse(field, `found ${quoted(key)}; write options as key=value`)
          else choices.push(await this.reader.choice(key, value))
        } catch (error) {
          if (!(error instanceof InputError)) throw error
          refuse(
            field,
            error.message
              .split('\n')[0]
              .replace(`${key}: `, field === 'options' ? '$&' : '')
              .replace(/\.$/, ''),
          )
        }
      }
    }
    return choices
  }
}

/** Real games from a sheet in any format, with the place of each in it. */
export async function readPlaytests(
  file: SheetFile,
  info: GameInfo,
  options: OptionReader,
): Promise<Remarks & { games: Playtest[]; places: string[] }> {
  const sheet = await spreadsheetIn(file, ({ rows }) =>
    rows.reduce((most, cells) => Math.max(most, fieldsIn(cells, info) - 1), 0),
  )
  const problems = new Problems(sheet)
  const reader = new PlaytestReader(sheet, problems, info, options)
  const games = await reader.read()
  problems.throwIfAny()
  return { games, places: games.map((_, index) => reader.placeOf(index)), ...problems.remarks() }
}
