import type { Actions } from '@townsim/engine/actions'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import { Random } from '@townsim/engine/random'
import type { CriticRollout } from './critic-rollout.ts'
import { placeOfBest } from './rating.ts'
import { Shortlist } from './shortlist.ts'

const STARTERS = 4
/** The worth of an action that has dropped out. */
const OUT = Number.NEGATIVE_INFINITY

/** How one kind of choice is searched. Figures are in wins, but for `margin`. */
export interface Inquiry {
  /** The flips that a playout passes. */
  readonly rounds: number
  /** How far behind the best an action may be scored by the net, and what a point of score counts for. */
  readonly margin: number
  readonly point: number
  /** The share of the critic's first glance that is believed. With the score, it is as sure as `trust` playouts. */
  readonly glance: number
  readonly trust: number
  /** How far two actions usually differ in one playout. */
  readonly noise: number
  /** An action drops out once it could not pass the leader by `trifle`, even with `errors` standard errors on its side. */
  readonly errors: number
  readonly trifle: number
}

/** The usual noise counts as so many playouts, since the first few often show none. */
const USUAL = 4

/** Plays the best-scored actions out on the same luck, for as long as the choice is open and matters. */
export class Contest {
  readonly shortlist = new Shortlist(STARTERS)
  /** By starter: its latest playout, the sums of its playouts and glances, and what it seems worth. */
  private readonly latest = new Float64Array(STARTERS)
  private readonly totals = new Float64Array(STARTERS)
  private readonly glances = new Float64Array(STARTERS)
  private readonly worth = new Float64Array(STARTERS)
  /** By two starters, the sum of the squares of their differences. */
  private readonly squares = new Float64Array(STARTERS * STARTERS)
  private readonly luck = new Random()
  private readonly sameLuck = new Random()

  constructor(
    private readonly foresight: CriticRollout,
    private readonly iterations: number,
  ) {}

  winner(view: SeatView, legal: Actions, inquiry: Inquiry, random: Random): number {
    const { shortlist, worth, squares } = this
    const { trust, noise, errors, trifle } = inquiry
    const count = shortlist.fill(legal, inquiry.margin, random)
    let left = count
    let leader = 0
    this.foresight.open(inquiry.rounds, inquiry.glance > 0, random)
    worth.fill(0)
    squares.fill(0)
    this.totals.fill(0)
    this.glances.fill(0)
    for (let played = 1; played <= this.iterations && left > 1; played++) {
      this.playOut(view, count, random)
      this.reckon(count, played, inquiry)
      leader = placeOfBest(worth, count, random)
      for (let i = 0; i < count; i++) {
        if (i === leader || worth[i] === OUT) continue
        const variance = (squares[STARTERS * leader + i] + USUAL * noise * noise) / (played + USUAL)
        if (worth[i] + errors * Math.sqrt(variance / (played + trust)) > worth[leader] + trifle) continue
        worth[i] = OUT
        left--
      }
    }
    return shortlist.actions[leader]
  }

  private playOut(view: SeatView, count: number, random: Random): void {
    const { foresight, latest, luck, sameLuck } = this
    foresight.next()
    luck.seedFrom(random)
    for (let i = 0; i < count; i++) {
      if (this.worth[i] === OUT) continue
      sameLuck.copy(luck)
      latest[i] = foresight.chanceAfter(view, this.shortlist.actions[i], sameLuck)
      this.totals[i] += latest[i]
      this.glances[i] += foresight.glance
    }
  }

  private reckon(count: number, played: number, { point, glance, trust }: Inquiry): void {
    const { worth, latest } = this
    for (let i = 0; i < count; i++) {
      if (worth[i] === OUT) continue
      const expected = point * this.shortlist.behind[i] + (glance * this.glances[i]) / played
      worth[i] = (trust * expected + this.totals[i]) / (trust + played)
      for (let other = 0; other < count; other++) {
        const gap = latest[i] - latest[other]
        this.squares[STARTERS * i + other] += gap * gap
      }
    }
  }
}
