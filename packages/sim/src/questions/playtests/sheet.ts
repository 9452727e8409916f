import { median } from 'simple-statistics'
import type { GameInfo } from '../../plan/plan.ts'
import { spreadsheetIn } from '../../sheets/read.ts'
import type { Cell, Remarks, SheetFile } from '../../sheets/spreadsheet.ts'
import { Problems, type Spreadsheet, textOf } from '../../sheets/spreadsheet.ts'
import { readDates, readDurations, withoutHedges } from '../../sheets/times.ts'
import type { Choice, OptionReader } from '../../study/choices.ts'
import { InputError } from '../../text/errors.ts'
import { parseBoolean, parseNumber } from '../../text/values.ts'
import { count, quoted, slugOf } from '../../text/words.ts'
import { columnsOf, fieldsIn, timeHeading } from './columns.ts'

/** One real game. It may lack its length or its time, and one that was given up says nothing of how long the game is. */
export interface Playtest {
  readonly label: string
  /** Its file and row. */
  readonly place: string
  readonly length?: number
  readonly seconds?: number
  readonly isFinished: boolean
  /** From 1. */
  readonly winner?: number
  readonly choices: readonly Choice[]
}

const MOST_GAMES = 500
const UNFINISHED =
  /^(unfinished|incomplete|not finished|did not finish|abandoned|aborted|gave up|dnf|stopped|stalled)$/i
const NO_WINNER = /^(none|nobody|no ?one)$/i

/** `20`, `20,0` or `about 20 rounds`. What was not noted is 0. */
function countIn(text: string): number | undefined {
  const number = parseNumber(withoutHedges(text).replace(/,0{1,2}$| \p{L}+$/u, '') || '0')
  return number !== undefined && Number.isInteger(number) && number >= 0 ? number : undefined
}

function isTicked(text: string): boolean | undefined {
  return /^(1([.,]0+)?|[yx✓✔])$/i.test(text) || (/^(0([.,]0+)?|n)$/i.test(text) ? false : parseBoolean(text))
}

class PlaytestReader {
  private readonly columns: Map<string, number>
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
    const header = sheet.rows[this.headerRow] ?? []
    this.columns = columnsOf(header, this.headerRow, info, problems)
    problems.throwIfAny()
    const isGame = (row: number): boolean =>
      [...this.columns].some(([field, column]) => field !== 'title' && sheet.rows[row][column]) &&
      this.text(row, 'duration') !== this.text(this.headerRow, 'duration') &&
      !(/^(# |note:)/i.test(textOf(sheet.rows[row][0])) && sheet.rows[row].filter(Boolean).length === 1)
    const rows = [...sheet.rows.keys()].filter((row) => row > this.headerRow && isGame(row))
    // An app's log has all the games that its owner played.
    const ours = rows.filter((row) => slugOf(this.text(row, 'title')) === slugOf(info.title))
    this.rows = ours.length > 0 ? rows.filter((row) => ours.includes(row) || !this.text(row, 'title')) : rows
    if (this.rows.length < rows.length)
      problems.notPlayed('', `only its ${count(this.rows.length)} rows for ${info.title} are used`)
    if (ours.length === 0) this.columns.delete('title')
    // These headings also stand over times of day.
    for (const field of ['finished', 'incomplete'])
      if (rows.every((row) => isTicked(this.text(row, field)) === undefined)) this.columns.delete(field)
  }

  get heading(): ReturnType<typeof timeHeading> {
    return timeHeading(this.text(this.headerRow, 'duration'), this.info)
  }

  async read(): Promise<Playtest[]> {
    const { problems, rows, info } = this
    if (rows.length > MOST_GAMES) problems.add('', `it has ${count(rows.length)} games; the limit is ${MOST_GAMES}`)
    problems.throwIfAny()
    const [dates, winners, times] = [readDates(this.texts('date')), this.texts('winner'), this.times()]
    const [lengths, finished] = [this.counts('units', info.unit), this.finished()]
    const games: Playtest[] = []
    for (const [index, row] of rows.entries()) {
      const cells = this.sheet.rows[row]
      if (cells.some((cell) => /^(grand )?(totals?|sum|average|avg|mean|median):?$/i.test(textOf(cell))))
        problems.at(row, undefined, 'it looks like a sum and not a game; delete the row')
      const width = this.sheet.rows[this.headerRow].length
      if (this.sheet.style === 'text' && /^\d/.test(textOf(cells[width])))
        problems.at(
          row,
          width,
          'the row has more cells than the header; put a decimal comma in quotes, or add a heading',
        )
      const winner = /^(?:seat|player|p)? ?(\d+)(?:[.,]0+)?$/i.exec(winners[index])?.[1]
      games.push({
        label: `game ${index + 1}${dates[index] ? `, ${dates[index]}` : ''}`,
        place: `${this.sheet.name}, ${problems.row(row)}`,
        length: lengths[index] || undefined,
        seconds: times[index] || undefined,
        isFinished: finished[index] && !NO_WINNER.test(winners[index]) && !UNFINISHED.test(winners[index]),
        winner: winner === undefined ? undefined : Number(winner),
        choices: await this.choicesIn(row),
      })
    }
    problems.throwIfAny()
    if (!games.some(({ seconds, length, isFinished }) => seconds && (length || isFinished)))
      problems.add('', `no game under the header has its time, and either its ${info.unit} or an end; add one or more`)
    if (games.some(({ winner, isFinished }, index) => winners[index] && isFinished && winner === undefined))
      problems.notPlayed('', "winners are used only where they are seats' numbers, from 1")
    return games
  }

  /** `isPlayersSet` says that the study gives the number of players, so that no column need do so. */
  remarkOnTheRest(isPlayersSet: boolean): void {
    const { problems, headerRow, columns } = this
    const lacksPlayers = Object.hasOwn(this.info.options, 'players') && !columns.has('=players') && !isPlayersSet
    const unused = [...this.sheet.rows[headerRow].map(textOf).entries()].filter(
      ([column, heading]) => heading && ![...columns.values()].includes(column),
    )
    const [column, heading] = unused.find(([, text]) => /players|people|participants|player ?\d/i.test(text)) ?? []
    if (lacksPlayers && heading)
      problems.at(
        headerRow,
        column,
        `${quoted(heading)} may tell how many played, and is not understood; add a column headed players, or give players=N if it never varied`,
      )
    for (const [, text] of unused) problems.notPlayed('', `the column ${quoted(text)} is not used`)
  }

  /** By game, its seconds, or 0. A row of several games gives the time of them all, and counts as one average game. */
  private times(): number[] {
    const { rows, heading } = this
    const [texts, quantities] = [this.texts('duration'), this.counts('quantity', 'games')]
    const totals = readDurations(texts, heading.unit ?? 60, heading).map((time, index) => {
      if (typeof time === 'number' && time >= 0 && time <= 86_400) return time
      const outside = `found ${quoted(texts[index])}; a game takes more than no time, and at most a day`
      this.refuse(rows[index], 'duration', typeof time === 'string' ? time : outside)
      return 0
    })
    const times = totals.map((total, index) => total / (quantities[index] || 1))
    const singles = totals.filter((total, index) => total > 0 && quantities[index] < 2)
    const several = [...rows.keys()].filter((index) => totals[index] > 0 && quantities[index] > 1)
    const between = several.map((index) => Math.sqrt(times[index] * totals[index]))
    if (several.length > 0 && singles.length > 0 && median(between) < median(singles))
      this.refuse(rows[several[0]], 'quantity', 'the time could be that of one game or of all; give each game a row')
    return times
  }

  /** A blank is a game that ended, except in a column of nothing but ticks for those that did. */
  private finished(): boolean[] {
    const [ended, incomplete] = ['finished', 'incomplete'].map((field) =>
      this.texts(field).map((text, index) => {
        if (text && isTicked(text) === undefined)
          this.refuse(this.rows[index], field, `found ${quoted(text)}; it must be yes or no`)
        return isTicked(text)
      }),
    )
    const blank = ended.includes(false) || !ended.includes(true)
    return this.texts('status').map(
      (status, index) => (ended[index] ?? blank) && !incomplete[index] && !UNFINISHED.test(status),
    )
  }

  private counts(field: string, what: string): number[] {
    return this.texts(field).map((text, index) => {
      if (countIn(text) === undefined)
        this.refuse(this.rows[index], field, `found ${quoted(text)}; it must be a whole number of ${what}, or empty`)
      return countIn(text) ?? 0
    })
  }

  private refuse(row: number, field: string, text: string): void {
    this.problems.at(row, this.columns.get(field), text, this.text(this.headerRow, field))
  }

  private cell(row: number, field: string): Cell {
    return this.sheet.rows[row][this.columns.get(field) ?? -1] ?? ''
  }

  private text(row: number, field: string): string {
    const cell = this.cell(row, field)
    return typeof cell === 'string' ? cell : (cell.text ?? '')
  }

  private texts(field: string): string[] {
    return this.rows.map((row) => {
      const cell = this.cell(row, field)
      if (typeof cell === 'string' || (cell.isDate && ['date', 'duration'].includes(field)))
        return this.text(row, field)
      this.refuse(row, field, cell.fault)
      return ''
    })
  }

  private async choicesIn(row: number): Promise<Choice[]> {
    const choices: Choice[] = []
    for (const field of this.columns.keys()) {
      if (field !== 'options' && !field.startsWith('=')) continue
      const [cell, text] = [this.cell(row, field), this.text(row, field)]
      const isFaulty = typeof cell !== 'string' && !cell.isDate
      if (isFaulty) this.refuse(row, field, cell.fault)
      if (isFaulty || text === '') continue
      const pairs =
        field === 'options'
          ? text.split(/[\s;,]+(?=[^\s;,=]+ ?=)/).map((pair) => pair.split(/ ?= ?/))
          : [[field.slice(1), text.replace(/(?<=^\d+)([,.]0+| ?p| players?)$/i, '')]]
      for (const [key, value] of pairs) {
        try {
          if (value === undefined) this.refuse(row, field, `found ${quoted(key)}; write options as key=value`)
          else choices.push(await this.reader.choice(key, value))
        } catch (error) {
          if (!(error instanceof InputError)) throw error
          const reason = error.message.split('\n')[0].replace(`${key}: `, field === 'options' ? '$&' : '')
          this.refuse(row, field, reason.replace(/\.$/, ''))
        }
      }
    }
    return choices
  }
}

/** Real games from a sheet in any format. `namesUnit` says that its heading leaves no doubt of the times' unit. */
export async function readPlaytests(
  file: SheetFile,
  info: GameInfo,
  options: OptionReader,
  isPlayersSet: boolean,
): Promise<Remarks & { games: Playtest[]; namesUnit: boolean }> {
  const sheet = await spreadsheetIn(file, ({ rows }) =>
    rows.reduce((most, cells) => Math.max(most, fieldsIn(cells, info) - 1), 0),
  )
  const problems = new Problems(sheet)
  const reader = new PlaytestReader(sheet, problems, info, options)
  reader.remarkOnTheRest(isPlayersSet)
  const games = await reader.read()
  problems.throwIfAny()
  return { games, namesUnit: reader.heading.unit !== undefined, ...problems.remarks() }
}
