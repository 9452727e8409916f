import { type FieldMap, MOST_SIDE, mapProblems, notATile, TILES } from '@townsim/engine/numbertown/map'
import { MAPS } from '@townsim/engine/numbertown/maps'
import { type NumbertownOptions, OPTIONS } from '@townsim/engine/numbertown/options'
import {
  type Alphabet,
  findPicture,
  type Problems,
  parseNumber,
  pictureFit,
  quoted,
  type SheetKind,
  type Spreadsheet,
  textOf,
} from '../../kit/index.ts'

const isTile = (text: string): boolean => text.length === 1 && TILES.includes(text.toUpperCase())

const ALPHABET: Alphabet = {
  name: 'tiles',
  isGlyph: isTile,
  inPlaceOfSpaces: '# (wall) or . (open)',
  split(text, alone) {
    // Spreadsheets turn three dots into an ellipsis, and guard a leading sign with an apostrophe.
    const letters = [
      ...text
        .slice(0, 4 * MOST_SIDE)
        .replaceAll('…', '...')
        .replace(/ |^'/g, ''),
    ]
    const tiles = letters.filter(isTile).length
    const isProse = /\p{L}{2}.* |^\W+ \p{L}{2}/u.test(text.slice(0, 200)) && 2 * tiles <= letters.length
    return letters.length > 1 && !isProse && (alone ? tiles > 0 : tiles === letters.length) ? letters : undefined
  },
}

/** Takes out a line such as `tile: 2 m`, and gives the size that it states. */
function takeTileSize(sheet: Spreadsheet, problems: Problems): [Spreadsheet, number | undefined] {
  let tile: number | undefined
  const rows = sheet.rows.map((cells, row) => {
    const line = cells.slice(0, 20).map(textOf).filter(Boolean).join(' ')
    const stated = /^tile(?: size)?\s*[:= ]\s*(.*)$/i.exec(line)?.[1]
    if (stated === undefined) return cells
    const size = parseNumber(stated.replace(/ ?(m|met(re|er)s?)$/i, '').replace(/(?<=^\d+)[, ](?=\d+$)/, '.'))
    const { min, max } = OPTIONS.tile
    if (size === undefined || size < min || size > max)
      problems.at(
        row,
        undefined,
        `the tile size is ${quoted(stated)}; it must be from ${min} to ${max} m, as in tile: 5 m`,
      )
    else if (tile !== undefined) problems.at(row, undefined, 'the tile size is given twice; keep one')
    tile = size
    return []
  })
  return [{ ...sheet, rows }, tile]
}

function read(whole: Spreadsheet, problems: Problems): FieldMap {
  const [sheet, tile] = takeTileSize(whole, problems)
  const long = sheet.rows.findIndex((cells) => cells.some((cell) => textOf(cell).length > 4 * MOST_SIDE))
  if (long >= 0)
    problems.at(long, undefined, `the row is too long; a map is at most ${MOST_SIDE} by ${MOST_SIDE} tiles`)
  const picture = long >= 0 ? [] : findPicture(sheet, ALPHABET, problems)
  if (picture.length === 0 && long < 0)
    problems.add('', 'no map was found; draw it with . (open), # (wall), % (cover) and B (base camp)')
  const rows = picture.map(({ row, glyphs }) => {
    const tiles = glyphs.map(({ cell, column }) => {
      if (typeof cell === 'string' && isTile(cell)) return cell.toUpperCase()
      problems.at(row, column, typeof cell === 'string' ? notATile(quoted(cell)) : cell.fault)
      return '.'
    })
    return tiles.join('')
  })
  // Ragged rows have been reported already; squaring them lets the rest be checked at the same time.
  const width = Math.max(0, ...rows.map((tiles) => tiles.length))
  const squared = rows.map((tiles) => tiles.padEnd(width, '#'))
  for (const { row, column, text } of rows.length > 0 ? mapProblems(squared) : []) {
    if (row === undefined) problems.add('', text)
    else problems.at(picture[row].row, column === undefined ? undefined : picture[row].glyphs[column]?.column, text)
  }
  return tile === undefined ? { rows } : { rows, tile }
}

export const mapSheet: SheetKind<FieldMap, NumbertownOptions> = {
  named: MAPS,
  ending: '.txt',
  fit: (sheet) => pictureFit(sheet, ALPHABET),
  read,
  write: ({ rows, tile }) => `${[...(tile === undefined ? [] : [`tile: ${tile} m`]), ...rows].join('\n')}\n`,
  show: ({ map: { rows }, tile }) => [
    {
      kind: 'text',
      text: `${rows[0].length} by ${rows.length} tiles of ${tile} m: ${rows[0].length * tile} m by ${rows.length * tile} m.`,
    },
    { kind: 'pre', text: rows.join('\n') },
  ],
}
