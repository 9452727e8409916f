// Trains Adventure Town's net by advantage actor-critic, with λ-returns and an entropy bonus (Sutton and Barto,
// "Reinforcement Learning", chapters 12 and 13). The actor sees only its seat's view. The critic sees the real match,
// secrets included, three times a round, so that the luck of the dice and the deck stays out of the advantages.

import type { Actions } from '@townsim/engine/actions'
import { REROLLING } from '@townsim/engine/adventure-town/agenda'
import type { AdventureTownMatch } from '@townsim/engine/adventure-town/match'
import { CLAIMING, DRAFTING, NUMBERING } from '@townsim/engine/adventure-town/public-state'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import type { Watcher } from '@townsim/engine/adventure-town/watcher'
import type { Random } from '@townsim/engine/random'
import type { Player } from '../bot.ts'
import type { TrainingEnvironment } from '../learning/learner.ts'
import type { Net } from '../learning/net.ts'
import { BUILT, Critic, DRAFTED, ROLLED } from './critic.ts'
import { FeatureEncoder } from './feature-encoder.ts'
import { Planner } from './planner.ts'
import { PRACTISED, TUNED } from './weights.ts'

/** The λ of the critic's targets, and of the actor's advantages. */
const CRITIC_LAMBDA = 0.7
const ACTOR_LAMBDA = 0.58
/** The discount factor for each round. It is stronger for a seat alone, which has only speed to play for. */
const DISCOUNT = 0.998
const SOLO_DISCOUNT = 0.97
/** Advantages at set-up are scaled up, so that those choices converge a little sooner. */
const SET_UP_WEIGHT = 1.3
/** Rounds of a game that are learned from. */
const MOST_ROUNDS = 150

/** Five numbers for each choice: its first row, its options, the one drawn, the seat, and 8 × round + phase. */
const RECORD = 5

/** Early in training, an unfinished game scores `standing` at this weight, so that a weak table gets a signal. */
const SHAPING = 0.5
/** Early in training, a quest's number gets this much more entropy bonus: only whole games show its value. */
const NUMBER_ENTROPY = 8
/** To decline a claim is nearly always wrong. This keeps it being tried, for the rulings under which it can be right. */
const CLAIM_FLOOR = 0.004

export interface Schedule {
  readonly entropyWeight: number
  /** Falls from 1 at the start of training to 0 half way through. */
  readonly earliness: number
}

export class ActorCriticTrainer implements Watcher {
  readonly players: Player<SeatView>[]
  private readonly critic: Critic
  private readonly choices: Int32Array
  private count = 0
  /** By 3 × round + stage, the critic's first row. */
  private readonly valueRows = new Int32Array(3 * MOST_ROUNDS + 3)
  private rounds = 0
  /** By round and then outcome (each seat's win, or nobody's), the λ-return after that round. */
  private readonly returns: Float64Array
  private readonly ending: Float64Array
  /** By seat, a running mean of its return, which is the baseline for its choices at set-up. */
  readonly baselines: Float32Array
  private isFull = false
  private readonly fallback: Player<SeatView>
  private readonly reroller: Player<SeatView>

  constructor(
    private readonly match: AdventureTownMatch,
    readonly net: Net,
  ) {
    const { rules, players } = match
    this.critic = new Critic(match, net)
    this.choices = new Int32Array((RECORD * net.size.rows) / 2)
    this.returns = new Float64Array((MOST_ROUNDS + 2) * (players + 1))
    this.ending = new Float64Array(players + 1)
    this.baselines = new Float32Array(players)
    this.fallback = new Planner(rules, PRACTISED)
    this.reroller = new Planner(rules, TUNED)
    this.players = match.views.map(() => {
      const encoder = new FeatureEncoder(rules, net)
      return {
        choose: (view, legal, random) => this.choose(encoder, view, legal, random),
        reset: () => encoder.opponents.reset(),
      }
    })
  }

  rolled(): void {
    this.isFull ||=
      this.match.table.round > MOST_ROUNDS || !this.net.holds(this.net.size.rows >> 3, this.net.size.pairs >> 3)
    if (!this.isFull) this.rounds = this.match.table.round
    this.estimate(ROLLED)
  }

  acted(): void {
    const { table, rules } = this.match
    if (table.phase === DRAFTING && table.turn === rules.drafts - 1) this.estimate(DRAFTED)
  }

  flipping(): void {
    this.estimate(BUILT)
  }

  /** Learns from the game that has ended. */
  learnFromGame(
    environment: TrainingEnvironment,
    learners: readonly number[],
    { entropyWeight, earliness }: Schedule,
  ): void {
    const { net, match, returns, valueRows, choices, rounds, baselines } = this
    const { chances } = net
    const outcomes = match.players + 1
    const discount = match.players > 1 ? DISCOUNT : SOLO_DISCOUNT
    this.readEnding(environment, SHAPING * earliness)
    for (let outcome = 0; outcome < outcomes; outcome++) {
      let critic = this.ending[outcome]
      let actor = critic
      for (let round = rounds; round >= 1; round--) {
        const built = chances[valueRows[3 * round + BUILT] + outcome]
        const toNobody = outcome === match.players ? 1 - discount : 0
        critic = discount * critic + toNobody
        actor = discount * actor + toNobody
        net.setDelta(valueRows[3 * round + BUILT] + outcome, critic - built)
        critic = built + CRITIC_LAMBDA * (critic - built)
        for (let stage = ROLLED; stage < BUILT; stage++) {
          const row = valueRows[3 * round + stage] + outcome
          net.setDelta(row, critic - chances[row])
        }
        returns[round * outcomes + outcome] = actor
        actor = built + ACTOR_LAMBDA * (actor - built)
      }
      returns[outcome] = critic
    }
    for (let at = 0; at < this.count; at += RECORD) {
      const seat = choices[at + 3]
      const round = choices[at + 4] >> 3
      const phase = choices[at + 4] & 7
      const later = returns[round * outcomes + seat]
      let advantage = SET_UP_WEIGHT * (later - baselines[seat])
      if (round > 0) {
        const built = chances[valueRows[3 * round + BUILT] + seat]
        const before = chances[valueRows[3 * round + (phase === DRAFTING ? ROLLED : DRAFTED)] + seat]
        advantage = phase === CLAIMING ? later - built : built - before + ACTOR_LAMBDA * (later - built)
      }
      const entropy = entropyWeight * (phase === NUMBERING ? 1 + NUMBER_ENTROPY * earliness : 1)
      const floor = phase === CLAIMING ? CLAIM_FLOOR : 0
      net.reinforce(choices[at], choices[at + 1], choices[at + 2], advantage, entropy, floor)
    }
    for (const seat of learners) baselines[seat] += (returns[seat] - baselines[seat]) / 16
    net.backward()
    this.count = this.rounds = 0
    this.isFull = false
  }

  private readEnding({ payoffs }: TrainingEnvironment, shaping: number): void {
    const { match, ending } = this
    const isUnfinished = match.unfinished() !== undefined
    let nobody = 1
    for (let seat = 0; seat < match.players; seat++) {
      ending[seat] = isUnfinished ? (shaping * match.standing(seat)) / match.players : payoffs[seat]
      nobody -= ending[seat]
    }
    ending[match.players] = nobody
  }

  private estimate(stage: number): void {
    if (!this.isFull) this.valueRows[3 * this.rounds + stage] = this.critic.estimate(stage)
  }

  private choose(encoder: FeatureEncoder, view: SeatView, legal: Actions, random: Random): number {
    const { net, choices } = this
    // A game that overflows the tape has all but stalled, so a planner plays out the rest.
    if (this.isFull) return this.fallback.choose(view, legal, random)
    if (view.table.agenda.question === REROLLING) return this.reroller.choose(view, legal, random)
    encoder.encode(view, legal)
    const row = net.weigh()
    const place = net.draw(row, legal.count, random)
    choices[this.count++] = row
    choices[this.count++] = legal.count
    choices[this.count++] = place
    choices[this.count++] = view.seat
    choices[this.count++] = 8 * view.table.round + view.table.phase
    return legal.at(place)
  }
}
