import { botLabels, lineUp, type Variant } from '../plan/plan.ts'
import type { Histogram, Moments, Recorder } from '../plan/recorder.ts'
import { DEFAULT_SCALE, GAP_SCALE } from '../plan/tally.ts'
import { RunError } from '../text/errors.ts'
import type { Outcome } from './outcome.ts'

const FINER = GAP_SCALE / DEFAULT_SCALE
const MOST_TEAMS = 1000

interface TeamCounters {
  /** The winning teams, or 0 for a loss. */
  readonly wins: Histogram
  readonly seats: Histogram
  readonly gap: Moments | null
}

/** What is counted besides, of a game with teams or one that is played for score. */
export class GoalCounting {
  /** 2 × the teams, plus 1 if the table lost. */
  private readonly tables: Histogram | null
  private readonly teams = new Map<number | string, TeamCounters>()
  /** What each seat plays for: its score, or the mean of its team's. Empty unless the goal is score. */
  private readonly stakes: Float64Array
  /** By seat, its stake less the mean of all the teams'; and by bot, the mean stake of its seats. */
  private readonly gaps: Moments[]
  private readonly bots: Moments[]
  private readonly botAt: number[]
  private readonly seatsByBot: number[]
  private readonly sums: Float64Array

  constructor(
    private readonly recorder: Recorder,
    variant: Variant,
    private readonly outcome: Outcome,
  ) {
    const forScore = variant.traits?.goal === 'score'
    const labels = botLabels(variant)
    this.tables = variant.traits?.hasTeams ? recorder.histogram('goal/tables') : null
    this.stakes = new Float64Array(forScore ? outcome.scores.length : 0)
    this.gaps = recorder.momentsEach('goal/gap', this.stakes.length)
    this.bots = recorder.momentsEach('goal/bot', forScore ? labels.length : 0)
    this.botAt = lineUp(variant).map((bot) => labels.indexOf(bot.label))
    this.seatsByBot = labels.map((_, bot) => this.botAt.filter((each) => each === bot).length)
    this.sums = new Float64Array(labels.length)
  }

  add(places: Uint8Array): void {
    const { outcome, stakes, sums } = this
    const { sides, won } = outcome
    let mean = 0
    if (stakes.length > 0) {
      stakes.set(outcome.scores)
      if (this.tables) sides.shareWithinTeams(stakes)
      for (let seat = 0; seat < stakes.length; seat++) if (sides.captains[seat] === seat) mean += stakes[seat]
      mean /= sides.teams
      sums.fill(0)
      for (let seat = 0; seat < stakes.length; seat++) {
        this.gaps[seat].add(Math.round(FINER * (stakes[seat] - mean)))
        sums[this.botAt[places[seat]]] += stakes[seat]
      }
      for (let bot = 0; bot < sums.length; bot++)
        this.bots[bot].add(Math.round((FINER * sums[bot]) / this.seatsByBot[bot]))
    }
    if (this.tables === null) return
    this.tables.add(2 * sides.teams + Number(outcome.isLost))
    for (let seat = 0; seat < won.length; seat++) {
      const team = this.countersOf(sides.teamOf(seat))
      team.seats.add(seat)
      if (sides.captains[seat] !== seat) continue
      team.wins.add(won[seat] * outcome.winners)
      team.gap?.add(Math.round(FINER * (stakes[seat] - mean)))
    }
  }

  private countersOf(team: number | string): TeamCounters {
    const { recorder, teams } = this
    let counters = teams.get(team)
    if (counters !== undefined) return counters
    if (teams.size === MOST_TEAMS)
      throw new RunError(`team() has given over ${MOST_TEAMS} numbers; a team must keep its number from game to game`)
    counters = {
      wins: recorder.histogram(`goal/team/wins/${team}`),
      seats: recorder.histogram(`goal/team/seats/${team}`),
      gap: this.stakes.length > 0 ? recorder.moments(`goal/team/gap/${team}`) : null,
    }
    teams.set(team, counters)
    return counters
  }
}
