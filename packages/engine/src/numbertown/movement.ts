import { Random } from '../random.ts'
import type { Crowd, FieldSide } from './crowd.ts'
import type { Field } from './field.ts'
import { FIRST_DIAGONAL, HALT } from './ground.ts'
import { Legs, runTogether } from './legs.ts'
import { NOBODY } from './meeting.ts'
import { CHASE, EXPLORE, FLEE, HIDE, OFFER, WAIT } from './moves.ts'
import { STRAIGHT } from './path-finder.ts'
import { type Rules, STEP } from './rules.ts'
import { SeatList } from './seat-list.ts'

const DIAGONAL_STEP = 1414
/** A fleeing side compares only this many landmarks, as a person in a hurry would. */
const ESCAPES = 6

/** Turns intents into steps, substep by substep, and keeps each side's trail through the tick. */
export class Movement {
  readonly random = new Random()
  readonly legs: Legs[]
  /** By leader, the steps taken this tick. */
  readonly steps: Int32Array
  /** By (substeps + 1) × leader + substep, the tile stood on. */
  private readonly trails: Int32Array
  private readonly pursuers: SeatList
  private readonly paces: Int32Array
  /** How many areas of width `roam` fit in the map. The nearest of that many random landmarks is about `roam` away. */
  private readonly patches: number

  constructor(
    private readonly rules: Rules,
    private readonly field: Field,
  ) {
    this.legs = Array.from(rules.badges, () => new Legs())
    this.steps = new Int32Array(rules.players)
    this.trails = new Int32Array(rules.players * (rules.substeps + 1))
    this.pursuers = new SeatList(rules.players)
    this.paces = new Int32Array(rules.players)
    const patches = Math.round(field.ground.walkable.length * (rules.options.tile / rules.options.roam) ** 2)
    this.patches = Math.max(1, Math.min(field.landmarks.length >> 2, patches)) | 0
  }

  intend(crowd: Crowd, side: FieldSide, intent: number, target: number, tick: number): void {
    if (intent === FLEE) {
      const keepsOn = side.intent === FLEE && side.target === target && tick < side.until
      if (!keepsOn) side.landmark = this.escape(side.tile, crowd.sideOf(target).tile)
    } else if (intent === EXPLORE && (side.intent !== EXPLORE || tick >= side.until)) {
      side.landmark = this.nearestOf(tick < this.rules.whistle ? 1 : this.patches, side.tile)
    }
    side.intent = intent
    side.target = target
    side.until = intent === EXPLORE ? this.rules.end : tick + this.rules.attention
  }

  /** Everyone moves at once: a pursuer aims at where its quarry stood a substep ago, so their order does not matter. */
  move(crowd: Crowd, tick: number): void {
    const { rules, pursuers } = this
    for (let i = 0; i < crowd.leaders.size; i++) {
      const side = crowd.sides[crowd.leaders.seats[i]]
      const pace = side.intent >= CHASE ? runTogether(rules, this.legs, side.members, tick) : rules.walk
      this.trails[side.leader * (rules.substeps + 1)] = side.tile
      this.steps[side.leader] = 0
      if (side.intent === CHASE || side.intent === OFFER) {
        pursuers.add(side.leader)
        this.paces[side.leader] = pace
      } else this.travel(side, pace)
    }
    if (pursuers.size === 0) return
    for (let substep = 1; substep <= rules.substeps; substep++) {
      for (let i = 0; i < pursuers.size; i++) this.pursue(crowd, crowd.sides[pursuers.seats[i]], substep)
    }
    pursuers.clear()
  }

  /** The tile on which two sides stood together or crossed paths this tick, or NOBODY. */
  meetingPlace(a: number, b: number): number {
    const { trails } = this
    const { substeps } = this.rules
    for (
      let substep = 1, i = a * (substeps + 1) + 1, j = b * (substeps + 1) + 1;
      substep <= substeps;
      substep++, i++, j++
    ) {
      // Two steps with one midpoint are a swap of tiles or a crossing of diagonals.
      if (trails[i] === trails[j] || trails[i] + trails[i - 1] === trails[j] + trails[j - 1]) return trails[i]
    }
    return NOBODY
  }

  /**
   * `stride` gains a whole tick's pace at each substep, to stay a whole number, so a step costs its length × substeps.
   */
  private travel(side: FieldSide, pace: number): void {
    const { field, trails } = this
    const { substeps } = this.rules
    const start = side.leader * (substeps + 1)
    let { tile, stride } = side
    let substep = 1
    const route = side.intent === WAIT ? null : side.intent === HIDE ? field.toCover : field.routeTo(side.landmark)
    if (route !== null) {
      let steps = 0
      let direction = route[field.ground.blockIndex(tile)]
      for (; substep <= substeps && direction !== HALT; substep++) {
        stride += pace
        const cost = substeps * (direction < FIRST_DIAGONAL ? STEP : DIAGONAL_STEP)
        if (stride >= cost) {
          stride -= cost
          tile += field.ground.steps[direction]
          direction = route[field.ground.blockIndex(tile)]
          steps++
        }
        trails[start + substep] = tile
      }
      if (direction === HALT && side.intent !== HIDE) side.until = 0
      side.tile = tile
      side.stride = stride
      this.steps[side.leader] = steps
    }
    for (; substep <= substeps; substep++) trails[start + substep] = tile
  }

  private pursue(crowd: Crowd, side: FieldSide, substep: number): void {
    const { substeps } = this.rules
    const quarry = this.trails[crowd.leaderOf[side.target] * (substeps + 1) + substep - 1]
    const direction = this.field.stepToward(side.tile, quarry)
    if (direction !== HALT) {
      side.stride += this.paces[side.leader]
      const cost = substeps * (direction < FIRST_DIAGONAL ? STEP : DIAGONAL_STEP)
      if (side.stride >= cost) {
        side.stride -= cost
        side.tile += this.field.ground.steps[direction]
        this.steps[side.leader]++
      }
    }
    this.trails[side.leader * (substeps + 1) + substep] = side.tile
  }

  /** The nearest of some landmarks drawn at random, other than one underfoot. */
  private nearestOf(draws: number, tile: number): number {
    const { landmarks, ground } = this.field
    let best = this.random.below(landmarks.length)
    for (let i = 1; i < draws; i++) {
      const other = this.random.below(landmarks.length)
      const apart = ground.apart(tile, landmarks[other])
      if (apart > 0 && apart < ground.apart(tile, landmarks[best])) best = other
    }
    return best
  }

  /** A landmark that the side is much nearer to than the threat is, and not so near that it is a dead end. */
  private escape(tile: number, threat: number): number {
    const { field } = this
    const count = field.landmarks.length
    // Landmarks are numbered in random order, so a run of them is as good as separate draws.
    const first = this.random.below(count)
    let best = 0
    let bestLead = -0x3fffffff
    for (let i = 0; i < ESCAPES; i++) {
      const landmark = (first + i) % count
      const length = field.lengthTo(landmark, tile)
      const lead = 4 * (field.lengthTo(landmark, threat) - length) + Math.min(length, 16 * STRAIGHT)
      if (lead > bestLead) {
        best = landmark
        bestLead = lead
      }
    }
    return best
  }
}
