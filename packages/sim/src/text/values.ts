import { accepts, allowed, type Declaration, durationText } from '@townsim/engine/options'
import { InputError } from './errors.ts'
import { count, didYouMean, quoted } from './words.ts'

/** From what people type to values, and back. */

const SECONDS: Record<string, number> = {}
for (const unit of ['s', 'sec', 'secs', 'second', 'seconds']) SECONDS[unit] = 1
for (const unit of ['m', 'min', 'mins', 'minute', 'minutes']) SECONDS[unit] = 60
for (const unit of ['h', 'hr', 'hrs', 'hour', 'hours']) SECONDS[unit] = 3600

const MOST_SEPARATORS_IN_A_NAME = 16

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i

export function parseNumber(text: string): number | undefined {
  const trimmed = text.trim().replace('−', '-')
  return trimmed.length < 40 && DECIMAL.test(trimmed) ? Number(trimmed) + 0 : undefined
}

/** `30min`, `30 min`, `0.5h`, `1h 30min`; in seconds. A bare number is not a time, except 0. */
export function parseDuration(text: string): number | undefined {
  if (parseNumber(text) === 0) return 0
  const typed = text.trim().toLowerCase()
  if (typed === '' || typed.length > 60) return undefined
  let seconds = 0
  let last = Number.POSITIVE_INFINITY
  const rest = typed.replace(/(\d+(?:\.\d+)?|\.\d+)\s*([a-z]+)\s*/g, (part, amount: string, unit: string) => {
    // Each unit must be smaller than the last: `10s 20s` is a list of two times.
    if (!Object.hasOwn(SECONDS, unit) || SECONDS[unit] >= last) return part
    last = SECONDS[unit]
    seconds += Number(amount) * SECONDS[unit]
    return ''
  })
  return rest === '' ? Number(seconds.toPrecision(12)) : undefined
}

/** The unit of a range's end, which also applies to a bare start, as in 10..30s. It is '' for `1min 30s`. */
export function unitOf(end: string): string {
  return /^[\d.\s]+(\D*)$/.exec(end)?.[1] ?? ''
}

export const COMMA_OR_SPACE = /\s*,\s*|\s+/

/** Splits a list, but keeps together any name that `isWhole` accepts, such as the file `a,b.csv`. */
export function splitAround(text: string, separator: RegExp, isWhole: (name: string) => boolean): string[] {
  const pieces = text.split(new RegExp(`(${separator.source})`))
  const joined = (from: number, to: number): string => pieces.slice(from, to + 1).join('')
  const parts: string[] = []
  for (let from = 0, to = 0; from < pieces.length; from = to + 2) {
    to = Math.min(pieces.length - 1, from + 2 * MOST_SEPARATORS_IN_A_NAME)
    while (to > from && !isWhole(joined(from, to).trim())) to -= 2
    parts.push(joined(from, to).trim())
  }
  return parts
}

/** `10000`, `10,000`, `10_000`, `1e4`, `10k`, `2m`. */
export function parseCount(flag: string, text: string, min: number, max: number): number {
  const typed = text.trim().toLowerCase()
  const plain = /^\d{1,3}([,_ ]\d{3})+$/.test(typed) ? typed.replace(/\D/g, '') : typed
  const times = plain.endsWith('k') ? 1e3 : plain.endsWith('m') ? 1e6 : 1
  // 10.000 is ten thousand in much of the world.
  const ambiguous = /^\d+\.\d{3}$/.test(plain)
  const value = Number(((parseNumber(times > 1 ? plain.slice(0, -1) : plain) ?? Number.NaN) * times).toPrecision(12))
  if (!ambiguous && Number.isInteger(value) && value >= min && value <= max) return value
  throw new InputError(`${flag}: found ${quoted(text)}; it must be a whole number from ${min} to ${count(max)}.`)
}

/** `95%` or `0.95`; with `bare`, a number above 1 is taken as a percentage too. */
export function parseShare(flag: string, text: string, min: number, max: number, bare: boolean): number {
  const number = parseNumber(text.replace(/%\s*$/, '')) ?? Number.NaN
  const value = Number((text.includes('%') || (bare && number > 1) ? number / 100 : number).toPrecision(12))
  if (value >= min && value <= max) return value
  const percent = (share: number): string => `${Number((100 * share).toPrecision(6))}%`
  throw new InputError(
    `${flag}: found ${quoted(text)}; it must be a percentage from ${percent(min)} to ${percent(max)}, with its % sign.`,
  )
}

const BOOLEANS = new Map([
  ...['true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'off'].map((word) => [word, false] as const),
])

export function parseBoolean(text: string): boolean | undefined {
  return BOOLEANS.get(text.trim().toLowerCase())
}

export function readValue(declared: Declaration, text: string): unknown {
  switch (declared.type) {
    case 'duration':
      return parseDuration(text)
    case 'boolean':
      return parseBoolean(text)
    case 'choice':
      return (
        declared.choices.find((choice) => choice === text) ??
        declared.choices.find((choice) => choice.toLowerCase() === text.trim().toLowerCase())
      )
    case 'list':
      return text.trim().split(/\s+/).map(parseNumber)
    case 'sheet':
    case 'module':
      return undefined
    default:
      return parseNumber(declared.unit && text.endsWith(declared.unit) ? text.slice(0, -declared.unit.length) : text)
  }
}

/** The value of any option but a sheet. */
export function parseValue(place: string, declared: Declaration, text: string): unknown {
  const value = readValue(declared, text)
  if (accepts(declared, value)) return value
  let cure = ''
  if (declared.type === 'choice') cure = didYouMean(text, declared.choices)
  if (declared.type === 'duration' && parseNumber(text) !== undefined) cure = ` Give the unit: ${text}s or ${text}min.`
  throw new InputError(`${place}: found ${quoted(text)}; it must be ${allowed(declared)}.${cure}`)
}

/** The text that `parseValue` reads back as this value. */
export function valueText(declared: Declaration, value: unknown): string {
  if (declared.type === 'duration') return durationText(value as number)
  return Array.isArray(value) ? value.join(' ') : String(value)
}

/** Refuses a name that is not among those allowed, with the nearest. */
export function unknownName(place: string, what: string, typed: string, names: readonly string[]): InputError {
  const choices = names.length > 0 ? `The ${what}s are: ${names.join(', ')}.` : `It has no ${what}s.`
  return new InputError(`${place}: there is no ${what} ${quoted(typed)}.${didYouMean(typed, names)}\n${choices}`)
}
