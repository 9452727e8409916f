import type { Insight } from '@townsim/engine/adventure-town/match'
import type { Quest } from '@townsim/engine/adventure-town/quest'
import type { Rules } from '@townsim/engine/adventure-town/rules'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import type { Watcher } from '@townsim/engine/adventure-town/watcher'
import { sizeOf } from '@townsim/engine/bits'
import type { Random } from '@townsim/engine/random'
import type { Net } from '../learning/net.ts'
import { BUILT, Critic } from './critic.ts'
import { NetPlayer } from './learner.ts'
import type { OpponentModel } from './opponent-model.ts'
import { Playout } from './playout.ts'
import type { QuestInference } from './quest-inference.ts'

/** By seat, a step that spreads fractions evenly: the square roots of the first primes, less their whole parts. */
const STEPS = Float64Array.from([2, 3, 5, 7, 11, 13, 19, 29], (prime) => Math.sqrt(prime) % 1)

/**
 * Lets the net play the seat on for some rounds, and asks the critic just before a flip. The guesses of one choice are
 * spread evenly over the rivals' quests and the top card, so that few of them give a fair mean.
 */
export class CriticRollout extends Playout implements Watcher, Insight {
  /** After a playout: the seat's chance before the first flip, where no luck has yet come in. */
  glance = 0
  private readonly critic: Critic
  private rounds = 0
  private glances = false
  private flips = 0
  private judged = 0
  /** The guess in hand, from 0; by seat, its fraction of the rival's quests; and the deck that it is cut from. */
  private guesses = 0
  private readonly fractions = new Float64Array(8)
  private readonly cards = new Uint8Array(24)

  constructor(
    rules: Rules,
    opponents: OpponentModel,
    private readonly inference: QuestInference | null,
    private readonly net: Net,
    private readonly player = new NetPlayer(rules, net),
  ) {
    super(rules, opponents, player)
    this.match.watcher = this
    this.critic = new Critic(this.match, net)
  }

  /** Begins a choice, whose playouts will pass so many flips. */
  open(rounds: number, glances: boolean, random: Random): void {
    this.rounds = rounds
    this.glances = glances
    this.guesses = -1
    for (let seat = 0; seat < this.rules.players; seat++) this.fractions[seat] = random.fraction()
  }

  /** Goes on to the guess that every action is next played out in. */
  next(): void {
    const { fractions } = this
    this.guesses++
    for (let seat = 0; seat < this.rules.players; seat++) {
      fractions[seat] += STEPS[seat]
      if (fractions[seat] >= 1) fractions[seat]--
    }
  }

  flipping(): void {
    if (this.flips === 0) this.glance = this.glances ? this.judge() : 0
    if (this.flips++ === this.rounds) this.judged = this.judge()
  }

  suppose(seat: number, quest: Quest): void {
    this.inference?.suppose(seat, quest, this.fractions[seat])
  }

  protected override guess(view: SeatView, random: Random): void {
    if (this.inference === null) super.guess(view, random)
    else this.match.guess(view, random, this)
    this.cutDeck()
  }

  protected begin(): void {
    this.player.encoder.opponents.copy(this.opponents)
    this.flips = this.glance = 0
  }

  protected isFarEnough(): boolean {
    return this.flips > this.rounds
  }

  protected chance(): number {
    const { match } = this
    if (this.isFarEnough()) return this.judged
    let winners = 0
    for (let seat = 0; seat < match.players; seat++) winners += Number(match.wins(seat))
    return match.wins(this.seat) ? 1 / winners : 0
  }

  private judge(): number {
    this.net.clear()
    return this.net.chances[this.critic.judge(BUILT) + this.seat]
  }

  /** One shuffle serves until each of its cards has been on top. Buried jokers stay where they are. */
  private cutDeck(): void {
    const { cards, end } = this.match.deck
    const loose = end - sizeOf(this.match.table.buried)
    const cut = loose === 0 ? 0 : this.guesses % loose
    for (let i = 0; i < loose; i++) {
      if (cut === 0) this.cards[i] = cards[i]
      else cards[i] = this.cards[i + cut < loose ? i + cut : i + cut - loose]
    }
  }
}
