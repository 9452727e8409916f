/** What has been learned, as plain data. */
export interface Model<Shape = unknown> {
  /** The learner's name. */
  readonly method: string
  readonly shape: Shape
  readonly weights: readonly number[]
}

// A model may come from any file, so its shape is checked with these before it is played.

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function isWholeList(value: unknown): value is number[] {
  return Array.isArray(value) && value.every(Number.isSafeInteger)
}
