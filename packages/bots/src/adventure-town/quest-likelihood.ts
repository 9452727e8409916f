// The likelihood of an opponent's moves under each quest that it may have, taking it for a planner that sometimes
// chooses at random. Each method is given the opponent's view of a snapshot of the table as it stood at the move, and
// may overwrite the quest in that view.

import { ActionSet } from '@townsim/engine/adventure-town/action-set'
import { HEROES } from '@townsim/engine/adventure-town/cards'
import { BUILD } from '@townsim/engine/adventure-town/moves'
import { BUILDING, DRAFTING } from '@townsim/engine/adventure-town/public-state'
import type { Rules } from '@townsim/engine/adventure-town/rules'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import { has, highBit, lowBit } from '@townsim/engine/bits'
import { Random } from '@townsim/engine/random'
import { heroesIn, heroesToCome } from './heuristics.ts'
import { Planner } from './planner.ts'
import { fillIn, NUMBERS, type QuestBelief } from './quest-belief.ts'
import { PRACTISED } from './weights.ts'

/** How often an opponent drafts or buys at random, saves where a planner would buy, and misses a claim. */
const RANDOM_CHOICE = 0.08
const SAVES = 0.08
const MISSED_CLAIM = 0.02
/**
 * Sets of heroes are of one kind if a planner drafts alike for them. That depends on whether they are all housed, and
 * on how many of those in the deck have a building and how many lack one.
 */
const KINDS = 2 * (HEROES + 1) * (HEROES + 1)

export class QuestLikelihood {
  private readonly planner: Planner
  private readonly legal = new ActionSet()
  /** The planner needs a stream for ties, but only its ratings are read. */
  private readonly ties = new Random()
  /** By kind of set and then number, the chance of what was seen; and by kind, whether that has been worked out. */
  private readonly chances = new Float64Array(NUMBERS * KINDS)
  private readonly known = new Uint8Array(KINDS)

  constructor(private readonly rules: Rules) {
    this.planner = new Planner(rules, PRACTISED)
  }

  drafted(belief: QuestBelief, opponent: SeatView, face: number, faces: number): void {
    const { chances, known } = this
    const { sets, needy } = belief
    const ready = heroesToCome(opponent) & opponent.own.hosted
    const hopeful = heroesToCome(opponent) & ~ready
    opponent.table.phase = DRAFTING
    this.legal.oneOfFaces(faces)
    known.fill(0)
    for (let place = 0; place < belief.count; place++) {
      const set = sets[place]
      const kind = 2 * ((HEROES + 1) * heroesIn(set & ready) + heroesIn(set & hopeful)) + Number(needy[place] === 0)
      for (let i = 0; i < NUMBERS && known[kind] === 0; i++) {
        fillIn(opponent.quest, set, set, 2 + i)
        chances[NUMBERS * kind + i] = this.chanceOf(opponent, face)
      }
      known[kind] = 1
      belief.weigh(place, chances, NUMBERS * kind)
    }
  }

  /** The opponent had at least these coins, and chose this building over the others on sale. */
  bought(belief: QuestBelief, opponent: SeatView, building: number, coins: number): void {
    const { rules, legal } = this
    const { table, board, quest } = opponent
    board.coins = Math.max(coins, board.priceOf(rules, building))
    const spendable = Math.min(rules.dearest, board.coins + board.discount)
    table.phase = BUILDING
    legal.passOr(
      BUILD,
      (table.unbuiltLow & rules.affordableLow[spendable]) | lowBit(building),
      (table.unbuiltHigh & rules.affordableHigh[spendable]) | highBit(building),
    )
    for (let place = 0; place < belief.count; place++) {
      quest.wanted = belief.sets[place]
      const isNeeded = (belief.needy[place] & rules.visitors[building]) !== 0
      belief.weighSet(place, isNeeded ? this.chanceOf(opponent, BUILD + building) : RANDOM_CHOICE / legal.count)
    }
  }

  /** The opponent had at least these coins, and bought nothing. */
  saved(belief: QuestBelief, { table, board }: SeatView, coins: number): void {
    const { rules } = this
    const spendable = Math.min(rules.dearest, coins + board.discount)
    const low = table.unbuiltLow & rules.affordableLow[spendable]
    const high = table.unbuiltHigh & rules.affordableHigh[spendable]
    if ((low | high) === 0) return
    let visitors = 0
    for (let hero = 0; hero < HEROES; hero++)
      if (((rules.visitedLow[hero] & low) | (rules.visitedHigh[hero] & high)) !== 0) visitors |= 1 << hero
    for (let place = 0; place < belief.count; place++)
      if ((belief.needy[place] & visitors) !== 0) belief.weighSet(place, SAVES)
  }

  /** The opponent claimed a hero, with dice that serve this set of numbers. */
  claimed(belief: QuestBelief, numbers: number): void {
    for (let i = 0; i < NUMBERS; i++) this.chances[i] = has(numbers, 2 + i) ? 1 : MISSED_CLAIM
    for (let place = 0; place < belief.count; place++) belief.weigh(place, this.chances, 0)
  }

  /** The opponent claimed none of these heroes, though it had buildings for them and dice that serve these numbers. */
  passedUp(belief: QuestBelief, heroes: number, numbers: number): void {
    for (let i = 0; i < NUMBERS; i++) this.chances[i] = has(numbers, 2 + i) ? MISSED_CLAIM : 1
    for (let place = 0; place < belief.count && heroes !== 0; place++)
      if ((belief.sets[place] & heroes) !== 0) belief.weigh(place, this.chances, 0)
  }

  private chanceOf(opponent: SeatView, action: number): number {
    const { planner, legal } = this
    const { worth } = planner
    planner.choose(opponent, legal, this.ties)
    let own = 0
    for (let i = 0; i < legal.count; i++) if (legal.at(i) === action) own = worth[i]
    let equals = 0
    for (let i = 0; i < legal.count; i++) {
      if (worth[i] > own) return RANDOM_CHOICE / legal.count
      equals += Number(worth[i] === own)
    }
    return RANDOM_CHOICE / legal.count + (1 - RANDOM_CHOICE) / equals
  }
}
