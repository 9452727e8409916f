import type { GameInfo } from '../../plan/plan.ts'
import { type Cell, type Problems, textOf } from '../../sheets/spreadsheet.ts'
import type { TimeHeading } from '../../sheets/times.ts'
import { quoted, singular } from '../../text/words.ts'

/** What the columns of a sheet of playtests hold, by their headings. An option's field is its key after an `=`. */

const UNITS: readonly [seconds: number, name: RegExp][] = [
  [3600, /^(hh?|hrs?|hours?)$/],
  [60, /^(mm?|mins?|minutes?)$/],
  [1, /^(ss?|secs?|seconds)$/],
]
/** Words that leave a heading's meaning as it is, as in "How many players were there?" */
const FILLER =
  /^(number|num|no|nr|n|of|how|many|count|total|game|play(ed|ing)?|the|this|did|it|take|taken|took|last|was|were|there|in|and|elapsed|approx)$/
/** `length` and `time` are loose words, whose meaning depends on the other columns. */
const FIELDS = {
  duration: /^(duration|long|playtime)$/,
  length: /^length$/,
  time: /^time$/,
  date: /^(date|day|when|on|timestamp|date ?time)$/,
  winner: /^(winner|won by|who won|winning seat)$/,
  options: /^(options?|settings?|variant)$/,
  incomplete: /^(incomplete|unfinished|abandoned|dnf)$/,
  finished: /^(finish(ed)?|completed?)$/,
  status: /^(status|result|outcome)$/,
  quantity: /^(quantity|qty|plays|games|times)$/,
  title: /^(name|title|objectname)$/,
}

function wordsOf(heading: string): string[] {
  const spaced = heading
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .replace(/(?<!time|duration|length| )\(s\)/, 's')
    .replace(/['’]|\d+ ?(?:h|min|sec)\w*/g, '')
    .replace(/^(?:num|n)(?=(?:player|round|turn)s$)|(?<=player|round|turn)count$/, ' ')
  return spaced.match(/[\p{L}\d]+/gu) ?? []
}

function unitsIn(words: readonly string[]): number[] {
  return words.flatMap((word) => UNITS.find(([, name]) => name.test(word))?.[0] ?? [])
}

function fieldOf(cell: Cell, { unit, options }: GameInfo): string | undefined {
  const [, heading, aside] = /^([^([]*)(.*)$/.exec(textOf(cell).slice(0, 200)) as RegExpExecArray
  const [words, all] = [wordsOf(heading), wordsOf(heading + aside)]
  if (/\b(per|each|start|end)\b/i.test(aside)) return undefined
  const core = words.filter((word) => !FILLER.test(word) && unitsIn([word]).length === 0).join(' ')
  const counts = (text: string): boolean => [unit, singular(unit)].includes(text)
  if (counts(words.join(' ')) || counts(core) || (/^length\b/.test(core) && all.some(counts))) return 'units'
  const field = Object.entries(FIELDS).find(([, pattern]) => pattern.test(core))?.[0]
  const hasUnit = unitsIn(all).length > 0
  if (core === '' && hasUnit && all.join('').length > 2) return 'duration'
  if (field === 'length' || field === 'time')
    return hasUnit || (field === 'time' && words.some((word) => /^(total|taken|elapsed|play|playing)$/.test(word)))
      ? 'duration'
      : field
  const names = [words.join(' '), core.replace(/^(player|people)$/, 'players')]
  const option = Object.keys(options).find((key) => names.includes(wordsOf(key).join(' ')))
  if (option && field !== 'duration') return `=${option}`
  return field ?? { game: 'title', played: 'date' }[words.join(' ')]
}

export function fieldsIn(cells: readonly Cell[], info: GameInfo): number {
  return new Set(cells.flatMap((cell) => fieldOf(cell, info) ?? [])).size
}

/** What the heading of a column of times says of them, as `Duration (h:mm)` does. */
export function timeHeading(cell: Cell, info: GameInfo): TimeHeading & { unit?: number } {
  const [unit, smaller] = unitsIn(wordsOf(textOf(cell)))
  const isClock = smaller === unit / 60
  return { unit, isClock, mayBeTimeOfDay: fieldOf(cell, info) === 'time' }
}

/** By field, its column. The game's length is under `units`, and its time under `duration`. */
export function columnsOf(
  header: readonly Cell[],
  row: number,
  info: GameInfo,
  problems: Problems,
): Map<string, number> {
  const columns = new Map<string, number>()
  for (const [column, cell] of header.entries()) {
    const field = fieldOf(cell, info)
    if (field && !columns.has(field)) columns.set(field, column)
    else if (field && !['date', 'title', 'status'].includes(field))
      problems.at(row, column, `${quoted(textOf(cell))} says what an earlier column does; rename one`)
  }
  const settle = (loose: string, field: string): void => {
    const column = columns.get(loose)
    if (column !== undefined && !columns.has(field)) columns.set(field, column)
    columns.delete(loose)
  }
  // BoardGameGeek's logs have `length` for minutes, beside `quantity` and `incomplete`.
  if (columns.has('units') || (columns.has('quantity') && columns.has('incomplete'))) settle('length', 'duration')
  settle('time', 'duration')
  if (columns.has('duration')) settle('length', 'units')
  else if (columns.has('length'))
    problems.at(
      row,
      columns.get('length'),
      `a length could be ${info.unit} or minutes; head the column with one of those`,
    )
  else
    problems.add(
      '',
      `there is no minutes column; a sheet of playtests has the headings players, ${info.unit} and minutes`,
    )
  return columns
}
