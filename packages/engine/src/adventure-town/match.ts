import type { Actions } from '../actions.ts'
import { has, sizeOf } from '../bits.ts'
import { type Autoplay, OneAnswer } from '../chooser.ts'
import { type Match, OVER } from '../game.ts'
import { houseMetric, ruleIn } from '../house-table.ts'
import { optionText } from '../language/rulebook.ts'
import type { Option } from '../language/vocabulary.ts'
import type { Random } from '../random.ts'
import { ANSWERING, NO_QUESTION } from './agenda.ts'
import { Assignment } from './assignment.ts'
import type { TextWorld } from './effects/world.ts'
import { Events } from './events.ts'
import { fillQuest, guessProgress, guessQuest } from './guess.ts'
import type { AdventureTownHouse } from './house.ts'
import { ANSWER, LINE, moveName, NUMBER, PASS } from './moves.ts'
import { CLAIMING, PublicState } from './public-state.ts'
import type { Quest } from './quest.ts'
import { beginRound, playRounds } from './round.ts'
import type { Rules } from './rules.ts'
import { type Seats, seatsFor } from './seat.ts'
import { setUp } from './set-up.ts'
import { GameState } from './state.ts'
import { SECRET } from './text/verbs.ts'
import type { SeatView } from './view.ts'

export interface QuestSampler {
  suppose(seat: number, quest: Quest): void
}

/** A game of Adventure Town. The order of play is in `set-up.ts` and `round.ts`. */
export class AdventureTownMatch extends GameState implements Match<SeatView> {
  private readonly blank: PublicState
  private readonly assignment: Assignment
  /** Used by `advance` as every seat's chooser, so that play stops at the next decision. */
  private readonly answer = new OneAnswer()
  /** A #private field, so that `copyInto` does not follow the circular list of seats. */
  readonly #moveByMove: Seats
  /** Null in a game with neither effects nor a house rule. */
  readonly #events: Events | null

  constructor(rules: Rules, rule = ruleIn<AdventureTownHouse<object, object>>(rules.options)) {
    super(rules, rule)
    this.blank = new PublicState(rules, rule)
    this.assignment = new Assignment(rules)
    this.#moveByMove = seatsFor(
      this.views,
      this.views.map(() => this.answer),
    )
    this.#events = rules.effects === null && rule === null ? null : new Events(this, rule)
  }

  get length(): number {
    return this.table.round
  }

  start(random: Random): void {
    this.table.copy(this.blank)
    this.reseed(random)
    for (let seat = 0; seat < this.players; seat++) {
      this.progress[seat].clear(this.rules, this.table.boards[seat])
      this.deal(seat, random)
    }
    this.resume()
  }

  /** With `insight`, a bot supplies its own guess of each rival's quest. */
  guess(view: SeatView, random: Random, insight: QuestSampler | null = null): void {
    const { rules, table } = this
    table.copy(view.table)
    this.reseed(random)
    if (view.quest.glimpse !== 0) this.deck.stack(view.quest.glimpse)
    for (let seat = 0; seat < this.players; seat++) {
      const seen = view.progress[seat]
      const quest = this.quests[seat]
      if (seen) this.progress[seat].copy(seen)
      else guessProgress(rules, table.boards[seat], table.round, this.progress[seat], random)
      quest.clear()
      if (seat === view.seat) quest.copy(view.quest)
      else if (table.round === 0 && seat > table.turn) this.deal(seat, random)
      else if (insight !== null) insight.suppose(seat, quest)
      else guessQuest(rules, table.boards[seat], this.progress[seat], quest, random)
    }
    this.resume()
  }

  view(seat: number): SeatView {
    return this.views[seat]
  }

  legal(actions: Actions): void {
    this.choices.listInto(actions)
  }

  advance(action: number): void {
    this.answer.action = action
    this.playOn(this.#moveByMove)
  }

  /** Plays to the end, or until a seat will answer later. */
  playOn(seats: Seats): void {
    const { table } = this
    const events = this.#events
    do {
      if (events !== null && !events.resolve(seats)) return
      if (table.round === 0) {
        if (!setUp(this, seats) || events?.setUpDone()) continue
        this.findAwaited()
        if (!beginRound(this, events)) continue
      }
      playRounds(this, events, seats)
    } while (table.agenda.isDue)
  }

  wins(seat: number): boolean {
    const { house, agenda } = this.table
    return house?.winners?.includes(seat) ?? (this.quests[seat].wanted === 0 || has(agenda.winners, seat))
  }

  metric(name: string): number {
    return houseMetric(ruleIn(this.rules.options), this.table.house, name)
  }

  unfinished(): 'stalled' | 'limit' | undefined {
    return this.endCheck.unfinished
  }

  /** A claim counts in full, and a building that is ready for one counts half. */
  standing(seat: number): number {
    const { quest, own } = this.views[seat]
    const homeless = this.assignment.homeless(this.views[seat], quest.wanted)
    return (sizeOf(own.claimed) + (sizeOf(quest.wanted) - homeless) / 2) / this.rules.questLength
  }

  actionName(action: number): string {
    const option = this.optionOf(action)
    if (option) return optionText(option)
    const { rules, seat } = this
    return moveName(action, rules.town, (building) =>
      seat === OVER ? rules.costs[building] : this.views[seat].price(building),
    )
  }

  isSecret(action: number): boolean {
    if (this.table.agenda.question !== NO_QUESTION) return this.optionOf(action)?.kind === SECRET
    if (this.table.phase === CLAIMING) return action === PASS || this.rules.options['quest.progress'] === 'secret'
    return action >= NUMBER && action < LINE
  }

  /** The game as its text sees it, if it has any. */
  get text(): TextWorld | null {
    return this.#events?.world ?? null
  }

  /** Gives a seat a building for nothing, as if it had built it. */
  present(seat: number, building: number): void {
    this.acquire(this.views[seat], building)
    this.#events?.built(this.views[seat], building)
  }

  private optionOf(action: number): Option | undefined {
    return this.table.agenda.question === ANSWERING
      ? this.text?.options().find(({ value }) => value === action - ANSWER)
      : undefined
  }

  private reseed(random: Random): void {
    this.dice.seedFrom(random)
    this.deck.random.seedFrom(random)
    if (this.rules.effects !== null) this.luck.seedBeside(this.dice)
    if (this.table.house !== null) this.houseLuck.seedBeside(this.deck.random)
    this.deck.shuffle(this.rules, this.table)
  }

  private deal(seat: number, random: Random): void {
    this.quests[seat].clear()
    if (this.rules.options['quest.heroes'] === 'dealt') fillQuest(this.rules, this.quests[seat], 0, random)
  }

  /** Recomputes the cached values from the position, and plays on to the next decision. */
  private resume(): void {
    this.cheapest = 0
    this.findAwaited()
    this.endCheck.reset()
    this.playOn(this.#moveByMove)
  }
}

export const autoplay: Autoplay = (match, choosers) => {
  const town = match as AdventureTownMatch
  const seats = seatsFor(town.views, choosers)
  return () => {
    if (town.seat !== OVER) town.playOn(seats)
  }
}
