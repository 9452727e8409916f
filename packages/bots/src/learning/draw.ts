/** A place among `count` weights, drawn in proportion to those above 0, or evenly if there are none. */
export function sampleIndex(weights: ArrayLike<number>, at: number, count: number, fraction: number): number {
  const sum = positiveSum(weights, at, count)
  if (sum === 0) return Math.floor(fraction * count)
  let left = fraction * sum
  let last = 0
  for (let place = 0; place < count && left >= 0; place++) {
    if (weights[at + place] <= 0) continue
    left -= weights[at + place]
    last = place
  }
  return last
}

export function positiveSum(weights: ArrayLike<number>, at: number, count: number): number {
  let sum = 0
  for (let place = 0; place < count; place++) if (weights[at + place] > 0) sum += weights[at + place]
  return sum
}
