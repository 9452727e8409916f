import type { HouseRule } from '../house-rule.ts'
import { HouseRecord } from '../house-table.ts'
import { Random } from '../random.ts'
import { Crowd } from './crowd.ts'
import { Encounter } from './encounter.ts'
import { MetricCounts } from './record.ts'
import type { Rules } from './rules.ts'
import type { Watcher } from './watcher.ts'

/** The clock, the sides and the tokens: the part of a game that a house rule can read and change. */
export class GameState {
  readonly players: number
  tick = 0
  watcher: Watcher | null = null
  readonly crowd: Crowd
  readonly encounter: Encounter
  readonly houseRecord: HouseRecord | null
  readonly houseLuck = new Random()
  protected readonly record: MetricCounts
  /** Whether any score may have changed in this tick. */
  protected tokensMoved = false

  constructor(
    readonly rules: Rules,
    rule: HouseRule | null,
  ) {
    this.players = rules.players
    this.crowd = new Crowd(rules)
    this.encounter = new Encounter(rules, (loser, winner, kind) => this.noteGift(loser, winner, kind))
    this.record = new MetricCounts(rules)
    this.houseRecord = rule && new HouseRecord(rule)
  }

  score(seat: number): number {
    return this.encounter.purses[seat].score
  }

  houseScored(seat: number, points: number): void {
    this.tokensMoved = true
    this.watcher?.houseGave?.(seat, points)
  }

  private noteGift(loser: number, winner: number, kind: number): void {
    this.tokensMoved = true
    this.record.noteGift(loser, winner, this.encounter.purses[loser].count, this.tick)
    this.watcher?.gave?.(loser, winner, kind)
  }
}
