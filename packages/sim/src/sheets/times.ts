import { parseDuration, parseNumber } from '../text/values.ts'
import { quoted } from '../text/words.ts'
import { dateText } from './xlsx-dates.ts'

/** Reads the durations and dates in a playtest log. */

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ')
const CLOCK = /^(\d+):([0-5]\d)(?::([0-5]\d))?(?:[.,]\d+)?$/
/** No game takes this many hours, so a clock that starts with as much is in minutes. */
const MOST_HOURS = 10
/** 19:30, 19.30 or 19h30, from five in the morning. */
const TIME_OF_DAY = /^(0?[5-9]|1\d|2[0-3])[:.h][0-5]\d(:\d\d)?$/
const NOT_NOTED = /^([-–—?]*|0+([.,]0+)?|n\/?a|none|unknown|untimed|not (timed|counted|recorded))$/i

/** What a column's heading says of its times, besides their unit. */
export interface TimeHeading {
  /** It gives the form, as `h:mm` and `minutes:seconds` do, with the unit first. */
  readonly isClock?: boolean
  /** The heading is just `time`, so the column may hold times of day. */
  readonly mayBeTimeOfDay?: boolean
}

/** A figure in lower case without words such as "about", or '' if the cell says that it was not noted. */
export function withoutHedges(text: string): string {
  if (NOT_NOTED.test(text)) return ''
  return text
    .toLowerCase()
    .replace(/^(about|around|roughly|approx(imately|\.)?|ca?\.|[~≈]) ?|[- ]?ish$| or so$|\?$/g, '')
}

/** The parts of a time such as 25:30. A spreadsheet takes that for 25½ hours, and may export it as 1899-12-31 01:30. */
function clockOf(text: string): number[] | undefined {
  const [, day, clock = day ? '0:00:00' : text] = /^(1899-12-3[01])(?:[ t](.*))?$/.exec(text) ?? []
  const parts = CLOCK.exec(clock)?.slice(1).filter(Boolean).map(Number)
  return parts?.with(0, parts[0] + (day === '1899-12-31' ? 24 : 0))
}

/** Seconds from `25`, `25,5`, `25'`, `1h05` or `1 hour and 5 mins.`, where a bare number is in `unit` seconds. */
function secondsIn(text: string, unit: number): number | undefined {
  const plain = text
    .replace(/(?<=^\d+),(?=\d{1,2}(?!\d))/, '.')
    .replace(/(?<=\p{L})(\.?,| and|\.(?!\d))/gu, '')
    .replace(/(?<=\d)['’′]/, 'min')
    .replace(/(?<=\d)["”″]/, 's')
    .replace(/(?<=^\d+ ?h(rs?|ours?)? ?\d\d)$/, 'min')
  const number = parseNumber(plain)
  return number === undefined ? parseDuration(plain) : number * unit
}

/**
 * A column of durations, as seconds or as what is wrong; 0 is a game that was not timed. A bare number is in `unit`
 * seconds. Whether 1:05 is hours or minutes is settled by the heading, or else by the whole column.
 */
export function readDurations(typed: readonly string[], unit: number, heading: TimeHeading = {}): (number | string)[] {
  const texts = typed.map(withoutHedges)
  const clocks = texts.map((text) => clockOf(heading.isClock ? text.replace(/(?<=^\d+)\.(?=\d\d$)/, ':') : text))
  // A spreadsheet makes 35:20:00 of 35:20, so a clock with no seconds may have been typed in two parts.
  const firsts = clocks.flatMap((parts) => (parts && !parts[2] && parts.some(Boolean) ? parts[0] : []))
  const hasTrueHours = clocks.some((parts) => parts?.length === 3 && (parts[2] > 0 || (parts[0] === 0 && parts[1] > 0)))
  const saysMinutes = unit === 1 || (unit === 60 && heading.isClock === true)
  const isInMinutes = unit < 3600 && firsts.some((first) => first >= MOST_HOURS)
  const isOfDay =
    heading.mayBeTimeOfDay && texts.every((text) => text === '' || TIME_OF_DAY.test(text) || /^0?[0-4]:/.test(text))
  return texts.map((text, index) => {
    const [parts, found] = [clocks[index], quoted(typed[index])]
    if (text === '') return 0
    if (/\d ?[ap]\.?m\b/.test(text) || (isOfDay && TIME_OF_DAY.test(text)))
      return `${found} looks like the time of day; give how long the game took, in a column headed minutes`
    if (parts) {
      const [first, second, third = 0] = parts
      const isTwoParts = parts.length === 2 || (third === 0 && first > 0 && (first >= MOST_HOURS || !hasTrueHours))
      if (isTwoParts && (saysMinutes || isInMinutes)) return 60 * first + second
      if (parts.length === 3 || unit === 3600 || firsts.includes(0) || first + second === 0)
        return 3600 * first + 60 * second + third
      return `${found} could be hours or minutes; write ${first}h ${second}min, or ${first}min ${second}s, or put h:mm or mm:ss in the heading`
    }
    if (heading.isClock && /^[\d.,]+$/.test(text) && (unit === 3600 || /\D/.test(text)))
      return `${found} is not in the form that the heading gives; write it with a colon, or with its unit, as 25 min`
    return secondsIn(text, unit) ?? `found ${found}; it must be a time, such as 25, 25 min, 1h 5min or 0:25:00`
  })
}

function isoOf(year: number, month: number, day: number): string | undefined {
  const date = new Date(Date.UTC(year < 100 ? 2000 + year : year, month - 1, day))
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.toISOString().slice(0, 10) : undefined
}

/** A column of dates, as 2026-03-04. Dates only label games, so an ambiguous one such as 03/04/26 is kept as typed. */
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
