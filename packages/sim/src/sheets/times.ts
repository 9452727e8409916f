import { parseDuration, parseNumber } from '../text/values.ts'
import { quoted } from '../text/words.ts'
import { dateText } from './xlsx-dates.ts'

/** The ways in which people and spreadsheets write how long a game took, and when. */

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ')
const CLOCK = /^(\d+):([0-5]\d)(?::([0-5]\d))?$/
/** No game takes this many hours, so a clock that starts with as much is in minutes. */
const MOST_HOURS = 10

/** A spreadsheet holds 25:30 as 25 and a half hours, which is a time on the day after its first. */
function clockOf(text: string): number[] | undefined {
  const [, day, clock = text] = /^(1899-12-31|1900-01-0\d|1904-01-0\d)(?: (.*))?$/.exec(text) ?? []
  const days = day ? Math.round((Date.parse(day) - Date.parse(day < '1904' ? '1899-12-30' : '1904-01-01')) / 864e5) : 0
  const parts = CLOCK.exec(clock === day ? '0:00:00' : clock)
    ?.slice(1)
    .filter(Boolean)
    .map(Number)
  return parts?.with(0, parts[0] + 24 * days)
}

/**
 * A column of durations, as seconds or as what is wrong. A bare number is in `unit` seconds. Whether 1:05 is hours or
 * minutes is settled by the whole column.
 */
export function readDurations(texts: readonly string[], unit: number): (number | string)[] {
  const clocks = texts.map(clockOf)
  const firsts = clocks.flatMap((parts) => (parts?.length === 2 || parts?.[2] === 0 ? parts[0] : []))
  const isInMinutes = firsts.some((first) => first >= MOST_HOURS)
  return texts.map((text, index) => {
    const parts = clocks[index]
    if (parts) {
      const [first, second, third = 0] = parts
      if (isInMinutes && third === 0 && (first > 0 || parts.length === 2)) return 60 * first + second
      if (parts.length === 3 || firsts.includes(0)) return 3600 * first + 60 * second + third
      return `${quoted(text)} could be hours or minutes; write ${first}h ${second}min, or ${first}min ${second}s`
    }
    const plain = text
      .toLowerCase()
      .replace(/(?<=^\d+),(?=\d{1,2}(?!\d))/, '.')
      .replace(/(?<=^\d+ ?h ?\d\d)$/, 'min')
      .replace(/(?<=mins?|hrs?)\.$/, '')
    const number = parseNumber(plain)
    return (
      (number === undefined ? parseDuration(plain) : number * unit) ??
      `found ${quoted(text)}; it must be a time, such as 25, 25 min, 1h 5min or 0:25:00`
    )
  })
}

function isoOf(year: number, month: number, day: number): string | undefined {
  const date = new Date(Date.UTC(year < 100 ? 2000 + year : year, month - 1, day))
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.toISOString().slice(0, 10) : undefined
}

/** A column of dates, as 2026-03-04. A date only names its game, so one that the column does not settle stays as it is. */
export function readDates(texts: readonly string[]): string[] {
  const numbers = texts.map((text) => /^(\d{1,2})[/.-](\d{1,2})[/.-](\d{4}|\d\d)\b/.exec(text)?.slice(1).map(Number))
  const [isDayFirst, isMonthFirst] = [0, 1].map((place) => numbers.some((parts) => parts && parts[place] > 12))
  return texts.map((text, index) => {
    const [a, b, year] = numbers[index] ?? []
    if (year !== undefined) {
      const isSettled = isDayFirst !== isMonthFirst || a === b || /^\d+\./.test(text)
      return (isSettled && (isMonthFirst ? isoOf(year, a, b) : isoOf(year, b, a))) || text
    }
    const iso = /^(\d{4})[/.-](\d{1,2})[/.-](\d{1,2})(?!\d)/.exec(text)?.slice(1).map(Number)
    if (iso) return isoOf(iso[0], iso[1], iso[2]) ?? text
    if (/^[45]\d{4}$/.test(text)) return dateText(Number(text), false)
    const month = MONTHS.findIndex((name) => new RegExp(`(?<![a-z])${name}`, 'i').test(text)) + 1
    const [day, last] = text.match(/\d+/g)?.map(Number) ?? []
    return (month > 0 && last !== undefined && isoOf(last, month, day)) || text
  })
}
