import type { Archive } from './archive.ts'

/** An xlsx date is a number of days, known for a date only by its cell's format. */

function isDateFormat(id: number, code: string | undefined): boolean {
  // Without a code it is one of those that ECMA-376 numbers, in part 1, 18.8.30.
  if (code === undefined)
    return [
      [14, 22],
      [27, 36],
      [45, 47],
      [50, 58],
      [71, 81],
    ].some(([first, last]) => id >= first && id <= last)
  return /[dmyhs]/i.test(code.slice(0, 300).replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|general|standard/gi, ''))
}

/** By a cell's style, whether it shows a date or a time. */
export function dateStyles(archive: Archive, path: string): boolean[] {
  const codes = new Map<number, string | undefined>()
  const styles: boolean[] = []
  let inCellStyles = false
  archive.visit(path, {
    open(tag, { numFmtId = '0', formatCode }) {
      const id = Number(numFmtId)
      inCellStyles ||= tag === 'cellXfs'
      if (tag === 'numFmt') codes.set(id, formatCode)
      if (tag === 'xf' && inCellStyles) styles.push(isDateFormat(id, codes.get(id)))
    },
    close(tag) {
      inCellStyles &&= tag !== 'cellXfs'
    },
  })
  return styles
}

/** `2026-03-04`, `00:25:00`, or both. */
export function dateText(days: number, from1904: boolean): string {
  const date = new Date(
    Date.UTC(from1904 ? 1904 : 1899, from1904 ? 0 : 11, from1904 ? 1 : 30) + Math.round(days * 86_400) * 1000,
  )
  const [day = String(days), time] = date.toJSON()?.slice(0, -5).split('T') ?? []
  return [days >= 1 && day, (days < 1 || time !== '00:00:00') && time].filter(Boolean).join(' ')
}
