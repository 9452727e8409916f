import type { Unit } from '../statistics/digits.ts'
import type { Estimate } from '../statistics/intervals.ts'

/** A report before it has a format. All its text is plain, and each renderer keeps it so. */
export interface Document {
  readonly title: string
  readonly subtitle?: string
  readonly blocks: readonly Block[]
  /** What only a page has. */
  readonly front?: Front
}

export type Tone = 'good' | 'bad' | 'unsure'

/** The top of a page: its question, and the one overall answer; and, for its close, what that rests on. */
export interface Front {
  readonly question: string
  readonly answer: string
  readonly tone?: Tone
  /** The kinds of conclusion whose picture it wants, the most wanted first. */
  readonly kinds: readonly string[]
  readonly basis: readonly string[]
  readonly terms: readonly { readonly term: string; readonly meaning: string }[]
}

/** A block that a page has in its front instead, or in its closing section on method; or a heading that begins a part. */
type Place = 'front' | 'method' | 'part'

export type Block =
  | { readonly kind: 'heading' | 'text' | 'pre' | 'symbols'; readonly text: string; readonly place?: Place }
  | {
      readonly kind: 'answer' | 'caution'
      readonly label?: string
      /** The label as a page has it. */
      readonly labelInWords?: string
      readonly text: string
      readonly tone?: Tone
      readonly place?: Place
    }
  | { readonly kind: 'list'; readonly items: readonly string[]; readonly place?: Place }
  | { readonly kind: 'table'; readonly head: readonly string[]; readonly rows: readonly (readonly string[])[] }
  /** Only a page shows it; its figures are in a table too. */
  | {
      readonly kind: 'chart'
      readonly caption: string
      readonly chart: Chart
      /** The kinds of conclusion that it is the picture of. */
      readonly shows?: readonly string[]
    }

export type Chart =
  | {
      readonly type: 'lengths'
      readonly unit: string
      readonly series: { label: string; bars: { from: number; to: number; share: number }[]; bounds: number[] }[]
    }
  | {
      readonly type: 'bars'
      readonly axis: string
      readonly unit: Unit
      readonly rows: { label: string; estimate: Estimate }[]
      readonly reference?: number
    }
  | {
      readonly type: 'line'
      readonly x: string
      readonly y: string
      readonly unit: Unit
      readonly points: { x: number; estimate: Estimate }[]
    }
  | {
      readonly type: 'scatter'
      readonly x: string
      readonly y: string
      readonly unit: Unit
      /** Only the outliers have labels. */
      readonly points: { x: number; estimate: Estimate; label?: string }[]
      readonly reference?: number
    }
  | {
      readonly type: 'grid'
      readonly x: string
      readonly y: string
      readonly unit: Unit
      readonly columns: string[]
      readonly cells: { x: string; y: string; value: number }[]
    }
  | { readonly type: 'map'; readonly rows: readonly string[]; readonly values: readonly (readonly number[])[] }

/** Whether a column holds figures, and so lines up on the right. */
export function isNumeric(rows: readonly (readonly string[])[], column: number): boolean {
  return column > 0 && rows.every((row) => /^([-+–]|\d|$)/.test(row[column] ?? '')) && rows.some((row) => row[column])
}

/** A table's columns in parts that each fit the room, with the first column in all of them. */
export function columnsWithin(widths: readonly number[], room: number): number[][] {
  const parts: number[][] = [[0]]
  for (let column = 1; column < widths.length; column++) {
    const part = parts[parts.length - 1]
    if (part.length > 1 && [...part, column].reduce((sum, each) => sum + widths[each], 0) > room)
      parts.push([0, column])
    else part.push(column)
  }
  return parts
}
