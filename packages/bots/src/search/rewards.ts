import { type Goal, type Match, OVER } from '@townsim/engine/game'
import { RuleError } from '@townsim/engine/plain/content'
import { hasTeams, Winners } from '@townsim/engine/teams'

/** Taken from a win and added to a loss for each unit of length. It is small enough only to break ties. */
const LENGTH_PENALTY = 1e-7
/** Where the goal is `shortest`, the share of a win that does not depend on its length. */
const FINISH_SHARE = 0.2

/** Turns a simulated game into each seat's reward, by the game's goal, and tracks their range within a decision. */
export class Rewards {
  readonly values: Float64Array
  /** The outright winner (of a team, its first seat), if no other result could be better for it; or else OVER. */
  victor = OVER
  private readonly least: Float64Array
  private readonly most: Float64Array
  private readonly winners: Winners
  /** Scores are normalized by the first score and first difference seen, so their offset and scale do not matter. */
  private origin = Number.NaN
  private unit = 0

  constructor(
    players: number,
    private readonly goal: Goal,
  ) {
    this.values = new Float64Array(players)
    this.least = new Float64Array(players)
    this.most = new Float64Array(players)
    this.winners = new Winners(players)
  }

  /** Forgets the last decision. */
  begin(): void {
    this.least.fill(Number.POSITIVE_INFINITY)
    this.most.fill(Number.NEGATIVE_INFINITY)
    this.origin = Number.NaN
    this.unit = 0
  }

  /** How far apart a seat's rewards have been. */
  range(seat: number): number {
    return Math.max(0, this.most[seat] - this.least[seat])
  }

  /** Whether the game last read is the best that there can be for this seat. */
  isVictory(seat: number): boolean {
    return this.winners.captains[seat] === this.victor
  }

  /** Reads an ended game, `length` after the decision; or takes an evaluator's `values` for one that is still going. */
  read(match: Match, length: number): void {
    const { values, winners, least, most } = this
    this.victor = OVER
    if (match.seat === OVER && this.goal !== 'score') this.readWins(match, length)
    else {
      if (match.seat === OVER) for (let seat = 0; seat < values.length; seat++) values[seat] = match.score?.(seat) ?? 0
      if (hasTeams(match)) {
        winners.readTeams(match)
        winners.shareWithinTeams(values)
      }
      if (this.goal === 'score') this.rescale()
      // An unfinished position must never be worth more than finishing.
      else if (this.goal === 'shortest') for (let seat = 0; seat < values.length; seat++) values[seat] *= FINISH_SHARE
    }
    for (let seat = 0; seat < values.length; seat++) {
      if (values[seat] < least[seat]) least[seat] = values[seat]
      if (values[seat] > most[seat]) most[seat] = values[seat]
    }
  }

  /** A draw gives each team an equal share, or 0 in a co-operative game. Any win is better, an outright one best. */
  private readWins(match: Match, length: number): void {
    const { values, winners } = this
    const finished = match.unfinished?.() === undefined
    winners.read(match, finished)
    const { won, teams, winningTeams } = winners
    const draw = teams > 1 ? 1 / teams : 0
    let win = draw + (1 - draw) / winningTeams - LENGTH_PENALTY * length
    if (this.goal === 'shortest' && winningTeams > 0) {
      this.unit ||= 3 * (length + 1)
      win *= FINISH_SHARE + ((1 - FINISH_SHARE) * this.unit) / (this.unit + length)
    } else if (winningTeams === 1)
      for (let seat = won.length - 1; seat >= 0; seat--) if (won[seat] === 1) this.victor = seat
    const loss = winningTeams > 0 ? LENGTH_PENALTY * length : finished ? draw : 0
    for (let seat = 0; seat < values.length; seat++) values[seat] = won[seat] === 1 ? win : loss
  }

  private rescale(): void {
    const { values } = this
    for (let seat = 0; seat < values.length; seat++) {
      if (!Number.isFinite(values[seat]))
        throw new RuleError(`score() gave ${values[seat]} in a game that the search imagined; it must give a number`)
      if (Number.isNaN(this.origin)) this.origin = values[seat]
      this.unit ||= Math.abs(values[seat] - this.origin)
      // Rounding drops the last bits, in which the same scores at another scale would differ.
      values[seat] = this.unit === 0 ? 0 : Math.fround((values[seat] - this.origin) / this.unit)
    }
  }
}
