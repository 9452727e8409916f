import type { Metric } from '../metric.ts'
import type { Encounter } from './encounter.ts'
import { NOBODY } from './meeting.ts'
import type { Purse } from './purse.ts'
import type { Rules } from './rules.ts'

export const METRICS = {
  encounters: { help: 'tags and standoffs', scale: 1 },
  encountersEach: { help: 'encounters that the average player is in' },
  emptyEncounters: { help: 'encounters in which no token moved', scale: 1 },
  tokensMoved: { help: 'tokens that changed hands', scale: 1 },
  gangsFormed: { help: 'times that two lone players became a gang', scale: 1 },
  upsets: { help: 'wins of a gang over a side with a higher badge than any of its own', scale: 1 },
  standoffs: { help: 'encounters at equal totals', scale: 1 },
  defections: { help: 'standoffs ended by a defector', scale: 1 },
  timeInGangs: { help: 'share of the playing time that the average player spends in a gang', scale: 100_000 },
  ranOut: { help: 'players who were ever without tokens', scale: 1 },
  endOnNothing: { help: 'players who end with a score of 0', scale: 1 },
  idleMinutes: { help: "the average player's longest wait between tokens won or lost" },
  decidedMinute: { help: 'the minute of play of the last change of leader' },
  badgeCorrelation: { help: 'correlation of badge with score, from -1 to 1', scale: 100_000 },
} as const satisfies Record<string, Metric>

/** The counts behind one game's metrics. */
export class MetricCounts {
  encounters = 0
  emptyEncounters = 0
  tokensMoved = 0
  gangsFormed = 0
  upsets = 0
  standoffs = 0
  defections = 0
  /** Ticks of play, summed over the players in gangs. */
  gangTicks = 0
  private present = 0
  private decidedAt = 0
  private readonly leading: Uint8Array
  private readonly ranOut: Uint8Array
  private readonly lastToken: Int32Array
  private readonly longestWait: Int32Array

  constructor(private readonly rules: Rules) {
    this.leading = new Uint8Array(rules.players)
    this.ranOut = new Uint8Array(rules.players)
    this.lastToken = new Int32Array(rules.players)
    this.longestWait = new Int32Array(rules.players)
  }

  clear(): void {
    this.encounters = this.emptyEncounters = this.tokensMoved = this.gangsFormed = this.upsets = 0
    this.standoffs = this.defections = this.gangTicks = this.present = 0
    this.decidedAt = this.rules.whistle
    this.leading.fill(1)
    this.ranOut.fill(0)
    this.lastToken.fill(this.rules.whistle)
    this.longestWait.fill(0)
  }

  noteGift(loser: number, winner: number, tokensLeft: number, tick: number): void {
    if (tokensLeft === 0) this.ranOut[loser] = 1
    this.endWait(loser, tick)
    this.endWait(winner, tick)
  }

  noteEncounter(encounter: Encounter, present: number): void {
    const { badges } = this.rules
    const { first, second, defector } = encounter.meeting
    this.encounters++
    this.present += present
    this.tokensMoved += encounter.tokensMoved
    if (encounter.tokensMoved === 0) this.emptyEncounters++
    if (encounter.wasStandoff) this.standoffs++
    if (encounter.result !== 'settled') return
    if (defector !== NOBODY) this.defections++
    if (badges[this.rules.highestOf(second)] > badges[this.rules.highestOf(first)]) this.upsets++
  }

  /** Called at the end of a tick in which tokens moved. */
  noteLeaders(purses: readonly Purse[], tick: number): void {
    const top = topScore(purses)
    for (let seat = 0; seat < purses.length; seat++) {
      const leads = purses[seat].score === top ? 1 : 0
      if (leads !== this.leading[seat]) this.decidedAt = tick + 1
      this.leading[seat] = leads
    }
  }

  /** `end` is the tick at which the game ended. */
  value(name: keyof typeof METRICS, purses: readonly Purse[], end: number): number {
    const { players, whistle, options } = this.rules
    let sum = 0
    switch (name) {
      case 'encountersEach':
        return this.present / players
      case 'timeInGangs':
        return this.gangTicks / players / Math.max(1, end - whistle)
      case 'ranOut':
        for (let seat = 0; seat < players; seat++) sum += this.ranOut[seat]
        return sum
      case 'endOnNothing':
        return purses.filter(({ score }) => score === 0).length
      case 'idleMinutes':
        for (let seat = 0; seat < players; seat++) sum += Math.max(this.longestWait[seat], end - this.lastToken[seat])
        return (sum * options.tick) / players / 60
      case 'decidedMinute':
        return ((this.decidedAt - whistle) * options.tick) / 60
      case 'badgeCorrelation':
        return correlation(this.rules.badges, purses)
      default:
        return this[name]
    }
  }

  private endWait(seat: number, tick: number): void {
    this.longestWait[seat] = Math.max(this.longestWait[seat], tick - this.lastToken[seat])
    this.lastToken[seat] = tick
  }
}

export function topScore(purses: readonly Purse[]): number {
  let top = 0
  for (let seat = 0; seat < purses.length; seat++) top = Math.max(top, purses[seat].score)
  return top
}

/** Pearson's r, taken as 0 where all badges or all scores are equal. */
function correlation(badges: Int32Array, purses: readonly Purse[]): number {
  const n = badges.length
  let x = 0
  let y = 0
  let xx = 0
  let yy = 0
  let xy = 0
  for (let seat = 0; seat < n; seat++) {
    const { score } = purses[seat]
    x += badges[seat]
    y += score
    xx += badges[seat] * badges[seat]
    yy += score * score
    xy += badges[seat] * score
  }
  const spread = (n * xx - x * x) * (n * yy - y * y)
  return spread > 0 ? (n * xy - x * y) / Math.sqrt(spread) : 0
}
