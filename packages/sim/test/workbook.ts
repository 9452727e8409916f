import { strToU8, zipSync } from 'fflate'

/** A small xlsx with shared strings. A cell is text, a number, or `{ xml }` for all that follows its reference. */
export function workbook(sheets, after = '') {
  const strings = []
  const cell = (value, reference) => {
    if (value === '' || value === null) return ''
    if (value.xml) return `<c r="${reference}" ${value.xml}</c>`
    return typeof value === 'number'
      ? `<c r="${reference}"><v>${value}</v></c>`
      : `<c r="${reference}" t="s"><v>${strings.push(value) - 1}</v></c>`
  }
  const names = Object.keys(sheets)
  const parts = Object.values(sheets).map((rows, index) => {
    const body = rows.map(
      (cells, row) =>
        `<row r="${row + 1}">${cells.map((value, column) => cell(value, (column < 26 ? '' : 'A') + String.fromCharCode(65 + (column % 26)) + (row + 1))).join('')}</row>`,
    )
    return [`xl/worksheets/s${index}.xml`, `<worksheet><sheetData>${body.join('')}</sheetData>${after}</worksheet>`]
  })
  const files = [
    ...parts,
    [
      'xl/workbook.xml',
      `<workbook><sheets>${names.map((name, index) => `<sheet name="${name}" r:id="id${index}"/>`).join('')}</sheets></workbook>`,
    ],
    [
      'xl/_rels/workbook.xml.rels',
      `<Relationships>${names.map((_, index) => `<Relationship Id="id${index}" Target="worksheets/s${index}.xml"/>`).join('')}</Relationships>`,
    ],
    [
      'xl/sharedStrings.xml',
      `<sst>${strings.map((text) => `<si><t>${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</t></si>`).join('')}</sst>`,
    ],
  ]
  return zipSync(Object.fromEntries(files.map(([path, xml]) => [path, strToU8(xml)])))
}
