/** A number that is read from each ended game, and whose mean is reported. */
export interface Metric {
  readonly help: string
  /** Values are tallied in whole units of 1 / scale. Default 1,000. */
  readonly scale?: number
}
