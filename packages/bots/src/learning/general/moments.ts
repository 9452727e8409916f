/** The running mean and variance of about the last so many values. */
export class Moments {
  constructor(
    public count = 0,
    public mean = 0,
    public variance = 0,
  ) {}

  /** The standard deviation, or 1 while nothing has varied. */
  get spread(): number {
    return this.variance < 1e-12 ? 1 : Math.sqrt(this.variance)
  }

  /** The constructor's arguments, to restore it from. */
  saved(): number[] {
    return [this.count, this.mean, this.variance]
  }

  add(value: number, window: number): void {
    if (this.count < window) this.count++
    const gap = value - this.mean
    const share = 1 / this.count
    this.mean += gap * share
    this.variance = (1 - share) * (this.variance + share * gap * gap)
  }

  zScore(value: number): number {
    return (value - this.mean) / this.spread
  }
}
