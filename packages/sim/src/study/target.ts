import type { Target } from '../schema/result.ts'
import { InputError } from '../text/errors.ts'
import { parseDuration, parseNumber, unitOf } from '../text/values.ts'
import { quoted, singular } from '../text/words.ts'

function parseWinTarget(text: string, range: string): Target {
  const ends = /^(\d+(?:\.\d+)?)\s*%?\s*\.\.\s*(\d+(?:\.\d+)?)\s*%$/.exec(range.trim())
  const [low, high] = [Number(ends?.[1]), Number(ends?.[2])]
  if (!(low < high && high <= 100))
    throw new InputError(
      `--target: found ${quoted(text)}; a win rate is a range of percentages, from low to high. Write win:40..60%.`,
    )
  return { kind: 'win', text: `win:${low}..${high}%`, low: low / 100, high: high / 100 }
}

/** `lively`, with `fair+` before it if that is wanted too, and any limits after it: `lively:idleMinutes=8`. */
function parseLivelyTarget(text: string): Target | undefined {
  const [head, ...limits] = text.trim().split(':')
  const words = head
    .toLowerCase()
    .split(/\s*(?:[+,&]|\sand\s|\s)\s*/)
    .sort()
  if (!['lively', 'fair,lively'].includes(words.join())) return undefined
  const most = limits.map((limit) => {
    const [name, figure = ''] = limit.split('=').map((part) => part.trim())
    const value = parseNumber(figure) ?? -1
    if (value < 0)
      throw new InputError(
        `--target: found ${quoted(limit)}; a limit is a name and a number, as in lively:idleMinutes=8.`,
      )
    return [name, value] as const
  })
  const typed = [words.join('+'), ...most.map((pair) => pair.join('='))].join(':')
  return { kind: 'lively', text: typed, isFair: words.length > 1, most: Object.fromEntries(most) }
}

/** `30min`, `20rounds`, `20..30min`, `p90:45min`, `win:40..60%` or `fair`, for a game whose length is in `unit`. */
export function parseTarget(text: string, unit: string): Target {
  const typed = text.trim().toLowerCase()
  if (typed === 'fair') return { kind: 'fair', text: 'fair' }
  const lively = parseLivelyTarget(text)
  if (lively) return lively
  if (/^wins?\b/.test(typed)) return parseWinTarget(text, typed.replace(/^wins?\s*:?/, ''))
  const refuse = (why: string): InputError =>
    new InputError(
      `--target: found ${quoted(text)}; ${why}. Write 30min, 20${unit}, 20..30min, p90:45min, win:40..60% or fair.`,
    )
  const [, percent = '50', range] = /^(?:p(\d+(?:\.\d+)?)\s*:)?(.*)$/s.exec(typed) as RegExpExecArray
  if (Number(percent) < 1 || Number(percent) > 99.9) throw refuse('a quantile runs from p1 to p99.9')
  const ends = range.split('..').map((end) => end.trim())
  const last = ends[ends.length - 1]
  if (parseNumber(last) !== undefined) throw refuse('it needs a unit')
  const word = unitOf(last)
  if (word === '' && parseNumber(ends[0]) && parseDuration(last)) throw refuse('each end needs its unit')
  const inUnits = [unit, singular(unit)].some((name) => name.toLowerCase() === word)
  const bounds = ends.map((end) => {
    if (inUnits) return parseNumber(end.endsWith(word) ? end.slice(0, -word.length) : end) ?? Number.NaN
    return (parseDuration(parseNumber(end) === undefined ? end : end + word) ?? Number.NaN) / 60
  })
  if (bounds.length > 2 || bounds.some((bound) => !Number.isFinite(bound) || bound < 0))
    throw refuse('that is not a length')
  const high = bounds[bounds.length - 1]
  const low = bounds.length === 2 ? bounds[0] : null
  if (high <= 0 || (low !== null && low > high)) throw refuse('a range runs from low to high, and ends above 0')
  const whole = inUnits || bounds.every((bound) => Number.isInteger(100 * bound))
  const span = bounds.map((bound) => Number((whole ? bound : 60 * bound).toPrecision(10))).join('..')
  return {
    kind: 'length',
    text: `${Number(percent) === 50 ? '' : `p${Number(percent)}:`}${span}${inUnits ? unit : whole ? 'min' : 's'}`,
    quantile: Number(percent) / 100,
    unit: inUnits ? unit : 'minutes',
    low,
    high,
  }
}
