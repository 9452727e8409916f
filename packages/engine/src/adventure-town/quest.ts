import { has, highBit, lowBit, lowest, sizeOf, withoutLowest } from '../bits.ts'
import type { Board } from './board.ts'
import type { Rules } from './rules.ts'

/** The set of 2, 3, 4 and 5. */
const ALL_NUMBERS = 0b111100

/** A seat's secret: the heroes that it still wants, and their numbers. */
export class Quest {
  /** The set of heroes not yet claimed. */
  wanted = 0
  /** The set of heroes that have a number. */
  numbered = 0
  /** By face, the set of heroes with that number. */
  readonly exact = new Int32Array(7)
  /** By face, the set of heroes whose number is one away. */
  readonly near = new Int32Array(7)
  /** The cards that the seat has seen on top of the deck, as `Deck.topCards` packs them. */
  glimpse = 0

  clear(): void {
    this.wanted = 0
    this.numbered = this.glimpse = 0
    for (let face = 1; face <= 6; face++) this.exact[face] = this.near[face] = 0
  }

  copy(from: Quest): void {
    this.wanted = from.wanted
    this.numbered = from.numbered
    this.glimpse = from.glimpse
    for (let face = 1; face <= 6; face++) {
      this.exact[face] = from.exact[face]
      this.near[face] = from.near[face]
    }
  }

  write(hero: number, number: number): void {
    this.numbered |= 1 << hero
    this.exact[number] |= 1 << hero
    this.near[number - 1] |= 1 << hero
    this.near[number + 1] |= 1 << hero
  }

  erase(hero: number): void {
    const others = ~(1 << hero)
    this.wanted &= others
    this.numbered &= others
    for (let face = 1; face <= 6; face++) {
      this.exact[face] &= others
      this.near[face] &= others
    }
  }

  /** The hero's number, or 0 if it has none. */
  numberOf(hero: number): number {
    for (let number = 2; number <= 5; number++) if (has(this.exact[number], hero)) return number
    return 0
  }

  /** The set of numbers that the next hero may be given. */
  freeNumbers(rules: Rules): number {
    if (rules.oneNumberServes) return ALL_NUMBERS
    let free = 0
    for (let number = 2; number <= 5; number++)
      if (sizeOf(this.exact[number]) < rules.mostOfOneNumber) free |= 1 << number
    return free
  }

  /** The heroes whose number equals a die that may serve a claim. */
  matched(rules: Rules, board: Board): number {
    return heroesFor(this.exact, rules, board)
  }

  /** The heroes whose number is one away from such a die. */
  nudgeable(rules: Rules, board: Board): number {
    return heroesFor(this.near, rules, board)
  }
}

function heroesFor(byFace: Int32Array, rules: Rules, board: Board): number {
  return rules.unspentOnly
    ? byFace[board.firstUnspent] | byFace[board.secondUnspent]
    : byFace[board.firstDie] | byFace[board.secondDie]
}

/** How far a seat has come. Others see it only with `quest.progress=public`. */
export class QuestProgress {
  /** The set of heroes crossed off. */
  claimed = 0
  /** The set of buildings that can serve no more claims. */
  usedLow = 0
  usedHigh = 0
  nudgesLeft = 0
  /** The set of heroes who visit an unused building of this seat. */
  hosted = 0
  /** By building, the claims that it can still serve. Null in a town where each serves one. */
  readonly rooms: Int32Array | null

  constructor(rules: Rules) {
    this.rooms = rules.hasRooms ? rules.rooms.slice() : null
  }

  clear(rules: Rules, board: Board): void {
    this.claimed = this.usedLow = this.usedHigh = 0
    this.nudgesLeft = rules.nudges
    this.rooms?.set(rules.rooms)
    this.recount(rules, board)
  }

  copy(from: QuestProgress): void {
    if (from.rooms !== null) this.rooms?.set(from.rooms)
    this.claimed = from.claimed
    this.usedLow = from.usedLow
    this.usedHigh = from.usedHigh
    this.nudgesLeft = from.nudgesLeft
    this.hosted = from.hosted
  }

  cross(hero: number, building: number): void {
    this.claimed |= 1 << hero
    if (this.rooms !== null && --this.rooms[building] > 0) return
    this.usedLow |= lowBit(building)
    this.usedHigh |= highBit(building)
  }

  recount(rules: Rules, board: Board): void {
    this.hosted =
      visitorsOf(rules, 0, board.ownedLow & ~this.usedLow) | visitorsOf(rules, 32, board.ownedHigh & ~this.usedHigh)
  }
}

function visitorsOf(rules: Rules, first: number, buildings: number): number {
  let heroes = 0
  for (let rest = buildings; rest !== 0; rest = withoutLowest(rest)) heroes |= rules.visitors[first + lowest(rest)]
  return heroes
}
