import { OVER } from '../game.ts'
import type { HouseRule } from '../house-rule.ts'
import type { HouseRecord } from '../house-table.ts'
import { Random } from '../random.ts'
import { ActionSet } from './action-set.ts'
import { awaitedBy } from './claims.ts'
import { cardsGlimpsed, Deck, GLIMPSE_BITS, MOST_GLIMPSED } from './deck.ts'
import { EndCheck } from './end-check.ts'
import { PublicState } from './public-state.ts'
import { Quest, QuestProgress } from './quest.ts'
import type { Rules } from './rules.ts'
import { SeatView } from './view.ts'
import type { Watcher } from './watcher.ts'

/** The whole state of a game, public and secret. The steps of the rules work on it, and it knows none of them. */
export class GameState {
  readonly players: number
  seat = OVER
  watcher: Watcher | null = null
  readonly table: PublicState
  readonly quests: Quest[]
  readonly progress: QuestProgress[]
  readonly views: SeatView[]
  readonly deck = new Deck()
  readonly dice = new Random()
  /** Separate streams for effects' dice and for a house rule, so that adding either changes no other roll. */
  readonly luck = new Random()
  readonly houseLuck = new Random()
  readonly endCheck: EndCheck
  /** The actions of the seat to move. */
  readonly choices = new ActionSet()
  /** A lower bound on the cost of the cheapest unbuilt building, by which poor seats are skipped quickly. */
  cheapest = 0
  /** The heroes that any seat both wants and has a building for. */
  awaited = 0

  constructor(
    readonly rules: Rules,
    rule: HouseRule | null,
  ) {
    this.players = rules.players
    this.table = new PublicState(rules, rule)
    this.endCheck = new EndCheck(rules)
    this.quests = this.table.boards.map(() => new Quest())
    this.progress = this.table.boards.map(() => new QuestProgress(rules))
    const open = rules.options['quest.progress'] === 'public'
    this.views = this.quests.map((quest, seat) => {
      const seen = this.progress.map((progress, other) => (open || other === seat ? progress : null))
      return new SeatView(rules, this.table, seat, quest, this.progress[seat], seen)
    })
  }

  get houseRecord(): HouseRecord | null {
    return this.table.house
  }

  /** Stops play at a seat's decision. It returns false so that a step can end with `return state.waitFor(seat)`. */
  waitFor(seat: number): false {
    this.seat = seat
    return false
  }

  /** Gives a seat a building that nobody has. */
  acquire(view: SeatView, building: number): void {
    view.board.own(this.rules, building)
    view.own.hosted |= this.rules.visitors[building]
    this.table.takeBuilding(building)
    this.awaited |= awaitedBy(view)
    this.endCheck.taken(building)
  }

  /** Crosses a hero off a seat's quest. */
  claim({ rules, board, quest, own }: SeatView, hero: number, building: number): void {
    quest.wanted &= ~(1 << hero)
    own.cross(hero, building)
    own.recount(rules, board)
    this.findAwaited()
    this.endCheck.taken(building)
    if (quest.wanted === 0) this.endCheck.questCompleted()
  }

  rewriteQuest(seat: number, old: number, hero: number, number: number): void {
    const quest = this.quests[seat]
    quest.erase(old)
    quest.wanted |= 1 << hero
    quest.write(hero, number)
    this.findAwaited()
    this.endCheck.reset()
  }

  glimpse(seat: number, count: number): void {
    this.quests[seat].glimpse = this.deck.topCards(Math.max(count, cardsGlimpsed(this.quests[seat].glimpse).length))
  }

  /** A seat exchanges two cards that it has seen. The others no longer know what lies where. */
  reorder(seat: number, first: number, second: number): void {
    this.deck.swap(first, second)
    for (const [other, quest] of this.quests.entries()) if (other !== seat) quest.glimpse = 0
    this.table.buried = 0
    this.glimpse(seat, 0)
  }

  /** So many cards have left the top of the deck. */
  forget(count: number): void {
    for (const quest of this.quests) quest.glimpse = count < MOST_GLIMPSED ? quest.glimpse >> (GLIMPSE_BITS * count) : 0
  }

  discardTop(): void {
    const { deck, table } = this
    if (deck.top === deck.end) return
    const card = 1 << deck.cards[deck.top++]
    table.discards |= card
    table.buried &= ~card
    this.forget(1)
  }

  findAwaited(): void {
    this.awaited = 0
    for (let seat = 0; seat < this.players; seat++) this.awaited |= awaitedBy(this.views[seat])
  }
}
