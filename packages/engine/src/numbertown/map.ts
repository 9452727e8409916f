import { commonest } from '../commonest.ts'

/** A text picture of the field, one string to a row. */
export interface FieldMap {
  readonly rows: readonly string[]
  /** The side of a tile in metres, if the map states it. */
  readonly tile?: number
}

export const WALL = '#'
export const COVER = '%'
export const BASE = 'B'
export const TILES = '.#%B'
export const MOST_SIDE = 400

/** Rows and columns count from 0. */
export interface MapProblem {
  readonly row?: number
  readonly column?: number
  readonly text: string
}

export function notATile(found: string): string {
  return `${found} is not a tile; use . (open), # (wall), % (cover) or B (base camp)`
}

/** Everything that keeps a map from being played. */
export function mapProblems(rows: readonly string[]): MapProblem[] {
  const limit = `a map is at most ${MOST_SIDE} by ${MOST_SIDE} tiles`
  if (rows.length > MOST_SIDE) return [{ row: MOST_SIDE, text: `the map has ${rows.length} rows; ${limit}` }]
  const long = rows.findIndex((tiles) => tiles.length > MOST_SIDE)
  if (long >= 0) return [{ row: long, column: MOST_SIDE, text: `the row has ${rows[long].length} tiles; ${limit}` }]

  const problems: MapProblem[] = []
  const width = commonest(rows.map((tiles) => tiles.length))
  rows.forEach((tiles, row) => {
    const letters = [...tiles]
    if (letters.length !== width)
      problems.push({ row, text: `${letters.length} tiles where the other rows have ${width}` })
    letters.forEach((tile, column) => {
      if (!TILES.includes(tile)) problems.push({ row, column, text: notATile(`"${tile}"`) })
    })
  })
  if (!rows.some((tiles) => tiles.includes(BASE))) problems.push({ text: 'the map has no base camp; mark one tile B' })
  return problems.length > 0 ? problems : cutOffParts(rows)
}

function cutOffParts(rows: readonly string[]): MapProblem[] {
  const width = rows[0].length
  const tiles = rows.join('')
  const reached = new Uint8Array(tiles.length)
  const flood = (from: number): void => {
    const edge = [from]
    for (let tile = edge.pop(); tile !== undefined; tile = edge.pop()) {
      if (tile < 0 || tile >= tiles.length || reached[tile] || tiles[tile] === WALL) continue
      reached[tile] = 1
      edge.push(tile - width, tile + width)
      if (tile % width > 0) edge.push(tile - 1)
      if (tile % width < width - 1) edge.push(tile + 1)
    }
  }
  flood(tiles.indexOf(BASE))
  const problems: MapProblem[] = []
  for (let tile = 0; tile < tiles.length; tile++) {
    if (reached[tile] || tiles[tile] === WALL) continue
    const text = 'this part cannot be reached from base camp; open a way to it, or fill it with #'
    problems.push({ row: Math.floor(tile / width), column: tile % width, text })
    flood(tile)
  }
  return problems
}
