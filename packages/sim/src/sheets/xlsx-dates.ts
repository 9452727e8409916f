import type { Archive } from './archive.ts'

/** An xlsx date or time is a number of days. Only the cell's format marks it as a date (ECMA-376, part 1, 18.8.30 and 31). */

/** A time of `hours`, such as h:mm, or of `minutes`, such as [m] or mm:ss, has no date, however many days it is. */
export type DateStyle = 'date' | 'hours' | 'minutes'

/** The formats that have a number and no code, as ranges of numbers. The first match counts. */
const BUILT_IN: readonly [first: number, last: number, style: DateStyle][] = [
  [18, 21, 'hours'],
  [14, 22, 'date'],
  [27, 36, 'date'],
  [46, 46, 'hours'],
  [45, 47, 'minutes'],
  [50, 58, 'date'],
  [71, 81, 'date'],
]

function styleOf(id: number, code: string | undefined): DateStyle | undefined {
  if (code === undefined) return BUILT_IN.find(([first, last]) => id >= first && id <= last)?.[2]
  // Square brackets hold a colour, a locale or a condition, unless they hold a unit of elapsed time.
  const tokens = code.slice(0, 300).replace(/"[^"]*"|\[(?!(?:h+|m+|s+)\])[^\]]*\]|[\\_*].|general|standard/gi, '')
  if (/[dy]/i.test(tokens)) return 'date'
  if (/h/i.test(tokens)) return 'hours'
  if (/s|\[m/i.test(tokens)) return 'minutes'
  // Away from hours and seconds, m is the month.
  return /m/i.test(tokens) ? 'date' : undefined
}

/** By a cell's style, the kind of date or time that it shows, if any. */
export function dateStyles(archive: Archive, path: string): (DateStyle | undefined)[] {
  const codes = new Map<number, string | undefined>()
  const styles: (DateStyle | undefined)[] = []
  let within = ''
  archive.visit(path, {
    open(tag, { numFmtId = '0', formatCode }) {
      const id = Number(numFmtId)
      // Conditional formats have a `numFmt` too, and named styles an `xf`.
      if (['numFmts', 'cellStyleXfs', 'cellXfs', 'dxfs'].includes(tag)) within = tag
      if (tag === 'numFmt' && within === 'numFmts') codes.set(id, formatCode)
      if (tag === 'xf' && within === 'cellXfs') styles.push(styleOf(id, codes.get(id)))
    },
  })
  return styles
}

/** `2026-03-04`, with any time of day after it. Excel's 1900 system wrongly counts 29 February 1900 as day 60. */
export function dateText(days: number, from1904: boolean): string {
  const start = from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, days < 60 ? 31 : 30)
  const date = new Date(start + Math.round(days * 86_400) * 1000)
  return date.toJSON()?.slice(0, -5).replace('T00:00:00', '').replace('T', ' ') ?? String(days)
}
