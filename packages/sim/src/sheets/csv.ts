/** Text that a spreadsheet would run as a formula, perhaps behind apostrophes that already guard it. */
const FORMULA = /^'*\s*[=+\-@#]/

/** Takes off the apostrophe that `csvText` puts before a formula. */
export function unescapeFormula(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text
}

function csvCell(value: string | number | null): string {
  if (typeof value !== 'string') return String(value ?? '')
  const guarded = FORMULA.test(value) ? `'${value}` : value
  return /[",;|\t\n\r]/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded
}

/** Excel takes a file for UTF-8 only by its byte-order mark, so one is added where it matters. */
export function csvText(rows: readonly (readonly (string | number | null)[])[]): string {
  const text = rows.map((row) => `${row.map(csvCell).join(',')}\n`).join('')
  return /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text
}

/** The content of the file for a sheet that is being edited. If it is not a CSV, each row holds one line. */
export function sheetText({ name, cells }: { name: string; cells: readonly (readonly string[])[] }): string {
  return name.endsWith('.csv') ? csvText(cells) : cells.map(([line = '']) => `${line}\n`).join('')
}
