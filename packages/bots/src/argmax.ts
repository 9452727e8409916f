import type { Random } from '@townsim/engine/random'

/**
 * The index of the largest of the first `count` values. Ties are broken at random: taking the first would favour low
 * faces and early rows, and show up as an imbalance in the game.
 */
export function argmax(values: Float64Array, count: number, random: Random): number {
  let best = 0
  let most = values[0]
  let ties = 1
  for (let place = 1; place < count; place++) {
    const each = values[place]
    if (each > most) {
      best = place
      most = each
      ties = 1
    } else if (each === most && random.below(++ties) === 0) best = place
  }
  return best
}
