/** Determinizes the rivals' secrets for a search: quests and claims that are consistent with what is public. */

import { isIn, lowest, nthOf, sizeOf, withoutLowest } from '../bits.ts'
import type { Random } from '../random.ts'
import type { Board } from './board.ts'
import { ALL_HEROES } from './cards.ts'
import type { Quest, QuestProgress } from './quest.ts'
import type { Rules } from './rules.ts'

function pickFrom(set: number, random: Random): number {
  return nthOf(set, random.below(sizeOf(set)))
}

/** Adds heroes at random until the quest, with those already claimed, is full. */
export function fillQuest(rules: Rules, quest: Quest, claimed: number, random: Random): void {
  for (let held = sizeOf(quest.wanted | claimed); held < rules.questLength; held++) {
    quest.wanted |= 1 << pickFrom(ALL_HEROES & ~(quest.wanted | claimed), random)
  }
}

/**
 * Draws claims that a seat could have made in secret: at most one a round, at its own buildings, and never a winning
 * one.
 */
export function guessProgress(
  rules: Rules,
  board: Board,
  round: number,
  progress: QuestProgress,
  random: Random,
): void {
  progress.clear(rules, board)
  const most = Math.min(rules.questLength, round) - 1
  for (let building = 0; building < rules.town.length && sizeOf(progress.claimed) < most; building++) {
    const guests = rules.visitors[building] & ~progress.claimed
    if (!isIn(building, board.ownedLow, board.ownedHigh) || guests === 0 || random.below(2) === 0) continue
    progress.cross(pickFrom(guests, random), building)
  }
  progress.recount(rules, board)
}

/** Draws a likely quest, assuming that players build for their own heroes and give most of them the same number. */
export function guessQuest(rules: Rules, board: Board, progress: QuestProgress, quest: Quest, random: Random): void {
  const low = board.ownedLow & ~progress.usedLow
  const high = board.ownedHigh & ~progress.usedHigh
  for (let building = 0; building < rules.town.length; building++) {
    if (!isIn(building, low, high)) continue
    const held = quest.wanted | progress.claimed
    const guests = rules.visitors[building] & ~held
    if (guests !== 0 && sizeOf(held) < rules.questLength && random.below(8) > 0) {
      quest.wanted |= 1 << pickFrom(guests, random)
    }
  }
  fillQuest(rules, quest, progress.claimed, random)
  const favourite = 1 << (2 + random.below(4))
  for (let rest = quest.wanted | progress.claimed; rest !== 0; rest = withoutLowest(rest)) {
    const free = quest.freeNumbers(rules)
    quest.write(lowest(rest), pickFrom((free & favourite) !== 0 && random.below(8) > 0 ? favourite : free, random))
  }
}
