import type { Unit } from '../statistics/digits.ts'
import type { Estimate } from '../statistics/intervals.ts'

/** A report before it has a format. All its text is plain, and each renderer keeps it so. */
export interface Document {
  readonly title: string
  readonly subtitle?: string
  readonly blocks: readonly Block[]
}

export type Block =
  | { readonly kind: 'heading' | 'text' | 'pre' | 'symbols'; readonly text: string }
  | { readonly kind: 'answer' | 'caution'; readonly label?: string; readonly text: string }
  | { readonly kind: 'list'; readonly items: readonly string[] }
  | { readonly kind: 'table'; readonly head: readonly string[]; readonly rows: readonly (readonly string[])[] }
  /** Only a page shows it; its figures are in a table too. */
  | { readonly kind: 'chart'; readonly caption: string; readonly chart: Chart }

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
