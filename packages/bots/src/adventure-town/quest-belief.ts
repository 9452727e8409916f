// A probability distribution over one opponent's possible quests. A quest is a set of heroes still wanted, and one
// number for them all. Every such quest is enumerated, and unlikely sets are pruned as evidence comes in.

import { Assignment } from '@townsim/engine/adventure-town/assignment'
import { ALL_HEROES } from '@townsim/engine/adventure-town/cards'
import type { Quest } from '@townsim/engine/adventure-town/quest'
import type { Rules } from '@townsim/engine/adventure-town/rules'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import { lowest, withoutLowest } from '@townsim/engine/bits'
import { heroesIn } from './heuristics.ts'

/** There are at most twelve choose six sets of heroes, and each may have any of four numbers. */
const MOST_SETS = 924
export const NUMBERS = 4
/** A set is pruned below this share of the likeliest set's weight, which saves most of the work. */
const PRUNE_RATIO = 0.03
/** No number is ever ruled out, however long the game. */
const FLOOR = 1e-9

/** Gives all of these heroes one number. */
export function fillIn(quest: Quest, wanted: number, numbered: number, number: number): void {
  quest.clear()
  quest.wanted = wanted
  for (let rest = numbered; rest !== 0; rest = withoutLowest(rest)) quest.write(lowest(rest), number)
}

export class QuestBelief {
  count = 0
  /** By place: the set, and its `needy` heroes, those whom one more building would help to house. */
  readonly sets = new Uint16Array(MOST_SETS)
  readonly needy = new Uint16Array(MOST_SETS)
  /** Unnormalized probabilities, by `NUMBERS` × place + number − 2. */
  private readonly weights = new Float64Array(NUMBERS * MOST_SETS)
  /** The running sum of the weights, number by number, and whether it is up to date. */
  private readonly sums = new Float64Array(NUMBERS * MOST_SETS)
  private isSummed = false
  private readonly assignment: Assignment

  constructor(private readonly rules: Rules) {
    this.assignment = new Assignment(rules)
  }

  /** Resets to a uniform prior over the quests that fit what the opponent has claimed. */
  reset(claimed: number): void {
    const left = this.rules.questLength - heroesIn(claimed)
    this.count = 0
    for (let set = 0; set <= ALL_HEROES; set++)
      if (heroesIn(set) === left && (set & claimed) === 0) this.sets[this.count++] = set
    this.weights.fill(1, 0, NUMBERS * this.count)
    this.isSummed = false
  }

  /** Keeps the sets that held the heroes just claimed, less those heroes. If all such sets were pruned, it resets. */
  removeClaimed(heroes: number, claimed: number): void {
    const { sets } = this
    let kept = 0
    for (let place = 0; place < this.count; place++) {
      if ((sets[place] & heroes) !== heroes) continue
      sets[place] ^= heroes
      this.move(place, kept++, 1)
    }
    this.count = kept
    if (kept === 0) this.reset(claimed)
  }

  /** To be called whenever the opponent's unused buildings have changed. */
  updateHousing(opponent: SeatView): void {
    for (let place = 0; place < this.count; place++) {
      this.assignment.homeless(opponent, this.sets[place])
      this.needy[place] = this.assignment.needy
    }
  }

  /** Multiplies one set's quests by their likelihoods, which are in `chances` from `from` on, by number. */
  weigh(place: number, chances: Float64Array, from: number): void {
    for (let i = 0; i < NUMBERS; i++) this.weights[NUMBERS * place + i] *= chances[from + i]
    this.isSummed = false
  }

  /** Like `weigh`, for evidence that says nothing about the number. */
  weighSet(place: number, chance: number): void {
    for (let i = 0; i < NUMBERS; i++) this.weights[NUMBERS * place + i] *= chance
    this.isSummed = false
  }

  /** Samples by the inverse of the cumulative distribution, so evenly spread fractions give a stratified sample. */
  sample(quest: Quest, claimed: number, fraction: number): void {
    const { sums, count } = this
    if (!this.isSummed) this.sum()
    let low = 0
    let high = NUMBERS * count - 1
    for (const target = fraction * sums[high]; low < high; ) {
      const middle = (low + high) >> 1
      if (sums[middle] > target) high = middle
      else low = middle + 1
    }
    const wanted = this.sets[low % count]
    fillIn(quest, wanted, wanted | claimed, 2 + ((low / count) | 0))
  }

  /** Drops the unlikely sets, and rescales the others so that the likeliest weighs 1. */
  prune(): void {
    let most = 0
    for (let place = 0; place < this.count; place++) most = Math.max(most, this.weightOf(place))
    let kept = 0
    for (let place = 0; place < this.count; place++)
      if (this.weightOf(place) >= PRUNE_RATIO * most) this.move(place, kept++, 1 / most)
    this.count = kept
  }

  private weightOf(place: number): number {
    const { weights } = this
    const at = NUMBERS * place
    return weights[at] + weights[at + 1] + weights[at + 2] + weights[at + 3]
  }

  private move(from: number, to: number, scale: number): void {
    const { weights } = this
    this.sets[to] = this.sets[from]
    this.needy[to] = this.needy[from]
    for (let i = 0; i < NUMBERS; i++) weights[NUMBERS * to + i] = scale * weights[NUMBERS * from + i] + FLOOR
    this.isSummed = false
  }

  private sum(): void {
    const { sums, weights, count } = this
    let sum = 0
    for (let i = 0, at = 0; i < NUMBERS; i++) {
      for (let place = 0; place < count; place++) {
        sum += weights[NUMBERS * place + i]
        sums[at++] = sum
      }
    }
    this.isSummed = true
  }
}
