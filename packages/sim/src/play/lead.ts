import type { Probe } from '../kit/explainer.ts'
import type { Histogram, Moments, Recorder } from '../plan/recorder.ts'
import type { SeatedMatch } from './seated-match.ts'

interface Moment {
  readonly length: number
  readonly standings: number[]
}

function soleLeader(standings: number[]): number {
  const top = Math.max(...standings)
  return standings.indexOf(top) === standings.lastIndexOf(top) ? standings.indexOf(top) : -1
}

/** Follows who leads, in any game that says how its seats stand. It looks whenever the length has moved on. */
export class LeadProbe implements Probe {
  private readonly changes: Moments
  /** 1 for yes and 0 for no, over won games. */
  private readonly leaderWins: Histogram
  private readonly comebacks: Histogram
  private moments: Moment[] = []
  private moves = 0

  constructor(
    private readonly seated: SeatedMatch,
    recorder: Recorder,
    private readonly halfTime: () => number,
  ) {
    this.changes = recorder.moments('lead/changes')
    this.leaderWins = recorder.histogram('lead/leaderWins')
    this.comebacks = recorder.histogram('lead/comebacks')
  }

  beforeMove(): void {
    const length = this.seated.match.length ?? this.moves++
    if (length !== this.moments.at(-1)?.length) this.look(length)
  }

  gameEnded(): void {
    const { match } = this.seated
    this.look(this.seated.length)
    const leaders = this.moments.map((moment) => soleLeader(moment.standings)).filter((seat) => seat >= 0)
    this.changes.add(leaders.filter((seat, i) => i > 0 && seat !== leaders[i - 1]).length)
    const half = this.moments.findLast((moment) => moment.length <= this.halfTime())?.standings ?? []
    const winners = [...half.keys()].filter((seat) => !match.unfinished?.() && match.wins(seat))
    if (winners.length > 0) {
      const last = Math.min(...half)
      this.comebacks.add(Number(last < Math.max(...half) && winners.some((seat) => half[seat] === last)))
      if (soleLeader(half) >= 0) this.leaderWins.add(Number(winners.includes(soleLeader(half))))
    }
    this.moments = []
    this.moves = 0
  }

  private look(length: number): void {
    const { match } = this.seated
    this.moments.push({
      length,
      standings: Array.from({ length: match.players }, (_, seat) => match.standing?.(seat) ?? 0),
    })
  }
}
