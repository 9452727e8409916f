import { standingOf } from '@townsim/engine/standing'
import { Winners } from '@townsim/engine/teams'
import type { Probe } from '../kit/explainer.ts'
import type { Histogram, Moments, Recorder } from '../plan/recorder.ts'
import type { SeatedMatch } from './seated-match.ts'

interface Snapshot {
  readonly length: number
  readonly standings: number[]
}

function soleLeader(standings: number[]): number {
  const top = Math.max(...standings)
  return standings.indexOf(top) === standings.lastIndexOf(top) ? standings.indexOf(top) : -1
}

/** Follows which seat or team leads, by standing or else by score. It looks whenever the length has moved on. */
export class LeadProbe implements Probe {
  private readonly changes: Moments
  /** 1 for yes and 0 for no, over won games. */
  private readonly leaderWins: Histogram
  private readonly comebacks: Histogram
  private snapshots: Snapshot[] = []
  private moves = 0
  private readonly sides: Winners

  constructor(
    private readonly seated: SeatedMatch,
    recorder: Recorder,
    private readonly halfTime: () => number,
  ) {
    this.sides = new Winners(seated.match.players)
    this.changes = recorder.moments('lead/changes')
    this.leaderWins = recorder.histogram('lead/leaderWins')
    this.comebacks = recorder.histogram('lead/comebacks')
  }

  beforeMove(): void {
    const length = this.seated.match.length ?? this.moves++
    if (length !== this.snapshots.at(-1)?.length) this.look(length)
  }

  gameEnded(): void {
    const { match } = this.seated
    this.look(this.seated.length)
    const { sides } = this
    sides.read(match, !match.unfinished?.())
    const captains = [...sides.captains.keys()].filter((seat) => sides.captains[seat] === seat)
    const snapshots = this.snapshots.map(({ length, standings }) => {
      const shared = Float64Array.from(standings)
      if (captains.length < standings.length) sides.shareWithinTeams(shared)
      return { length, standings: captains.map((seat) => shared[seat]) }
    })
    const leaders = snapshots.map(({ standings }) => soleLeader(standings)).filter((side) => side >= 0)
    this.changes.add(leaders.filter((side, i) => i > 0 && side !== leaders[i - 1]).length)
    const half = snapshots.findLast(({ length }) => length <= this.halfTime())?.standings ?? []
    const winners = [...half.keys()].filter((side) => sides.won[captains[side]] === 1)
    if (winners.length > 0) {
      const last = Math.min(...half)
      this.comebacks.add(Number(last < Math.max(...half) && winners.some((side) => half[side] === last)))
      if (soleLeader(half) >= 0) this.leaderWins.add(Number(winners.includes(soleLeader(half))))
    }
    this.snapshots = []
    this.moves = 0
  }

  private look(length: number): void {
    const { match } = this.seated
    this.snapshots.push({
      length,
      standings: Array.from({ length: match.players }, (_, seat) =>
        match.standing ? standingOf(match, seat) : (match.score?.(seat) ?? 0),
      ),
    })
  }
}
