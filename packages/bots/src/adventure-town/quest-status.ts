import { Assignment } from '@townsim/engine/adventure-town/assignment'
import type { Board } from '@townsim/engine/adventure-town/board'
import { ALL_ACES, ALL_HEROES } from '@townsim/engine/adventure-town/cards'
import type { Quest } from '@townsim/engine/adventure-town/quest'
import type { Rules } from '@townsim/engine/adventure-town/rules'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import { lowest, sizeOf, withoutLowest } from '@townsim/engine/bits'
import { EffectValues } from './effect-values.ts'
import { cheapestFor, heroesIn, heroesToCome, NO_PRICE, nextHeroes, pricesIn } from './heuristics.ts'
import { textWorths } from './planner.ts'

/** Maps [0, ∞) to [0, 1), with `half` going to ½. Unlike a cap, it keeps large values apart. */
export function squash(value: number, half: number): number {
  return value / (value + half)
}

/**
 * Features of one seat's quest, cached until they change. "Soon" means before the next shuffle. A hero is "housed" if
 * it can be matched with an unused building of its own, and otherwise "homeless".
 */
export class QuestStatus {
  /** The heroes who may come next, and each one's chance of coming this round. */
  deck = 0
  chance = 0
  /** Those of them who may come first, for all that the seat has seen of the deck. */
  private next = 0
  /** How many heroes are left, how many of them are not in the deck, and how many lack a building. */
  left = 0
  waiting = 0
  homeless = 0
  homelessSoon = 0
  /** The number that most of them have. */
  number = 2
  /** The heroes whom one more building would help to house: of the whole quest, and of those in the deck. */
  needy = 0
  needySoon = 0
  /** The wanted heroes in the deck that visit none of the seat's unused buildings. */
  exposed = 0
  /** The cheapest building that would house one more, and one more of those in the deck. */
  price = NO_PRICE
  priceSoon = NO_PRICE
  /** What a visit pays on average, from a hero in the deck and from any hero. */
  incomeSoon = 0
  income = 0
  /** The median cost of a building. */
  readonly unit: number
  readonly assignment: Assignment
  readonly effectValues: EffectValues
  private readonly seen = new Int32Array(7).fill(-1)

  constructor(private readonly rules: Rules) {
    this.assignment = new Assignment(rules)
    this.effectValues = new EffectValues(rules, textWorths(rules))
    this.unit = pricesIn(rules).median
  }

  update(view: SeatView): this {
    const { seen } = this
    const { table, board, quest, own } = view
    // Effects depend on more than the cache key holds, so with them nothing is cached.
    const isSameQuest =
      this.rules.effects === null &&
      seen[0] === quest.wanted &&
      seen[1] === board.ownedLow &&
      seen[2] === board.ownedHigh &&
      seen[3] === own.usedLow &&
      seen[4] === own.usedHigh
    if (!isSameQuest) this.readQuest(view)
    if (!isSameQuest || seen[5] !== table.discards || seen[6] !== table.dormant) this.readDeck(view)
    this.number = commonestNumber(quest)
    this.price = cheapestFor(view, this.needy)
    this.priceSoon = this.needySoon === this.needy ? this.price : cheapestFor(view, this.needySoon)
    return this
  }

  /** The wanted heroes in the deck that a die would serve, with a nudge if one is to be had. */
  servedBy({ quest, own }: SeatView, face: number, mayPay: boolean): number {
    return quest.wanted & this.next & (quest.exact[face] | (mayPay && own.nudgesLeft > 0 ? quest.near[face] : 0))
  }

  /** Like `servedBy`, for the dice that the seat holds and may still claim with. */
  servedByHeld(view: SeatView, mayPay: boolean): number {
    const { rules, board } = view
    const first = rules.unspentOnly ? board.firstUnspent : board.firstDie
    const second = rules.unspentOnly ? board.secondUnspent : board.secondDie
    return this.servedBy(view, first, mayPay) | this.servedBy(view, second, mayPay)
  }

  private readQuest(view: SeatView): void {
    const { seen, assignment } = this
    const { board, quest, own } = view
    seen[0] = quest.wanted
    seen[1] = board.ownedLow
    seen[2] = board.ownedHigh
    seen[3] = own.usedLow
    seen[4] = own.usedHigh
    this.left = heroesIn(quest.wanted)
    this.homeless = assignment.homeless(view, quest.wanted)
    this.needy = assignment.needy
    this.effectValues.setView(view)
    this.income = this.meanIncome(board, ALL_HEROES)
  }

  private readDeck(view: SeatView): void {
    const { rules, assignment } = this
    const { table, board, quest, own } = view
    this.seen[5] = table.discards
    this.seen[6] = table.dormant
    this.deck = heroesToCome(view)
    this.next = nextHeroes(view)
    const heroes = heroesIn(this.deck)
    const awake = rules.cards & ~(ALL_HEROES | table.dormant | table.discards)
    const room = sizeOf(awake) + sizeOf(awake & ~ALL_ACES)
    this.chance = Math.min(1, (rules.partySize * (1 + room / (heroes + sizeOf(awake)))) / heroes)
    const soon = quest.wanted & this.deck
    this.waiting = this.left - heroesIn(soon)
    this.exposed = soon & ~own.hosted
    this.homelessSoon = this.homeless === 0 ? 0 : assignment.homeless(view, soon)
    this.needySoon = this.homelessSoon === 0 ? 0 : assignment.needy
    this.incomeSoon = this.meanIncome(board, this.deck)
  }

  private meanIncome(board: Board, heroes: number): number {
    let sum = this.effectValues.earnings(heroes)
    for (let rest = heroes; rest !== 0; rest = withoutLowest(rest)) sum += board.income[lowest(rest)]
    return sum / heroesIn(heroes)
  }
}

function commonestNumber({ exact, wanted }: Quest): number {
  let commonest = 2
  let most = heroesIn(exact[2] & wanted)
  for (let number = 3; number <= 5; number++) {
    const heroes = heroesIn(exact[number] & wanted)
    if (heroes <= most) continue
    commonest = number
    most = heroes
  }
  return commonest
}
