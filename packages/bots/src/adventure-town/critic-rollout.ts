// The expert's evaluator: a truncated rollout that ends in the critic's estimate, as in Tesauro and Galperin's "On-line
// Policy Improvement using Monte-Carlo Search" (1996). The net plays the searching seat, and planners play the others.
// A decision's determinizations are stratified over the opponents' quests and the top card, so a few give a fair mean.

import type { Actions } from '@townsim/engine/actions'
import { AdventureTownMatch, autoplay, type QuestSampler } from '@townsim/engine/adventure-town/match'
import type { Quest } from '@townsim/engine/adventure-town/quest'
import type { Rules } from '@townsim/engine/adventure-town/rules'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import type { Watcher } from '@townsim/engine/adventure-town/watcher'
import { sizeOf } from '@townsim/engine/bits'
import { type Chooser, LATER } from '@townsim/engine/chooser'
import type { Match } from '@townsim/engine/game'
import { Random } from '@townsim/engine/random'
import type { Net } from '../learning/net.ts'
import type { FlatEvaluator } from '../search/flat.ts'
import { BUILT, Critic } from './critic.ts'
import { NetPlayer } from './learner.ts'
import type { OpponentModel } from './opponent-model.ts'
import { Planner } from './planner.ts'
import type { QuestInference } from './quest-inference.ts'
import { PRACTISED } from './weights.ts'

/** By seat, the step of a low-discrepancy sequence: the fractional part of the square root of a prime. */
const STEPS = Float64Array.from([2, 3, 5, 7, 11, 13, 19, 29], (prime) => Math.sqrt(prime) % 1)

export class CriticRollout implements FlatEvaluator<SeatView>, Chooser<SeatView>, Watcher, QuestSampler {
  readonly match: AdventureTownMatch
  staticValue = 0
  private readonly playOn: () => void
  private readonly critic: Critic
  private readonly player: NetPlayer
  /** One for each seat, since each caches what it last worked out. */
  private readonly planners: Planner[]
  private readonly ties = new Random()
  /** These three are set by `begin`, for the current decision. */
  private seat = 0
  private rounds = 0
  private wantsStaticValue = false
  /** By seat, where its low-discrepancy sequence starts. */
  private readonly offsets = new Float64Array(STEPS.length)
  /** The shuffle that the samples are cut from. */
  private readonly cards = new Uint8Array(24)
  /** The rest describe the current rollout. */
  private sample = 0
  private tieSeed = 0
  private flips = 0
  private moves = 0
  /** The row of the critic's last estimate. */
  private valuesAt = 0

  constructor(
    private readonly rules: Rules,
    private readonly opponents: OpponentModel,
    private readonly inference: QuestInference | null,
    private readonly net: Net,
  ) {
    this.match = new AdventureTownMatch(rules)
    this.match.watcher = this
    this.playOn = autoplay(this.match, Array(rules.players).fill(this))
    this.critic = new Critic(this.match, net)
    this.player = new NetPlayer(rules, net)
    this.planners = this.match.views.map(() => new Planner(rules, PRACTISED))
  }

  /** Starts a decision whose rollouts pass `rounds` flips of the deck, and are judged just before the next. */
  begin(seat: number, rounds: number, wantsStaticValue: boolean, random: Random): void {
    this.seat = seat
    this.rounds = rounds
    this.wantsStaticValue = wantsStaticValue
    for (let each = 0; each < this.rules.players; each++) this.offsets[each] = random.fraction()
  }

  determinize(view: SeatView, sample: number, random: Random): void {
    const { match, inference, opponents } = this
    this.sample = sample
    this.flips = this.moves = this.staticValue = 0
    this.player.encoder.opponents.copy(opponents)
    match.guess(view, random, inference && this)
    if (inference === null && this.rules.oneNumberServes)
      for (let seat = 0; seat < match.players; seat++)
        if (seat !== view.seat) opponents.renumber(seat, match.quests[seat], random)
    if (view.quest.glimpse === 0) this.cutDeck()
  }

  suppose(seat: number, quest: Quest): void {
    this.inference?.suppose(seat, quest, (this.offsets[seat] + this.sample * STEPS[seat]) % 1)
  }

  evaluate(_match: Match<SeatView>, values: Float64Array, random: Random): number {
    this.tieSeed = random.next() >> 2
    this.playOn()
    for (let seat = 0; seat < values.length; seat++) values[seat] = this.net.chances[this.valuesAt + seat]
    return this.moves
  }

  choose(view: SeatView, legal: Actions): number {
    const { table, seat } = view
    const { ties, tieSeed } = this
    if (this.flips > this.rounds) return LATER
    this.moves++
    // A tie must fall the same way at the same point of every action's rollout, or ties would drown the comparison.
    const point = Math.imul(tieSeed + 64 * table.round + 8 * table.phase + seat, 0x9e3779b1)
    ties.set(tieSeed | 1, point, tieSeed | 1, tieSeed | 1)
    return (seat === this.seat ? this.player : this.planners[seat]).choose(view, legal, ties)
  }

  flipping(): void {
    if (this.flips === 0 && this.wantsStaticValue) this.staticValue = this.net.chances[this.estimate() + this.seat]
    if (this.flips++ === this.rounds) this.valuesAt = this.estimate()
  }

  private estimate(): number {
    this.net.clear()
    return this.critic.estimate(BUILT)
  }

  /** One shuffle serves until each of its cards has been on top. Buried jokers stay where they are. */
  private cutDeck(): void {
    const { cards, end } = this.match.deck
    const loose = end - sizeOf(this.match.table.buried)
    const cut = loose === 0 ? 0 : this.sample % loose
    for (let i = 0; i < loose; i++) {
      if (cut === 0) this.cards[i] = cards[i]
      else cards[i] = this.cards[i + cut < loose ? i + cut : i + cut - loose]
    }
  }
}
