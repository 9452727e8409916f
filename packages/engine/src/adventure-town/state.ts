import { OVER } from '../game.ts'
import type { HouseRule } from '../house-rule.ts'
import type { HouseRecord } from '../house-table.ts'
import { Random } from '../random.ts'
import { ActionSet } from './action-set.ts'
import { awaitedBy } from './claims.ts'
import { Deck } from './deck.ts'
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

  findAwaited(): void {
    this.awaited = 0
    for (let seat = 0; seat < this.players; seat++) this.awaited |= awaitedBy(this.views[seat])
  }
}
