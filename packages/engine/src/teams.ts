import type { Match } from './game.ts'

/** Only a method counts: a user's match may have an unrelated field called `team`. */
export function hasTeams(match: Match): boolean {
  return typeof match.team === 'function'
}

/** Who won an ended game, by team. Where a game declares no teams, each seat is one. */
export class Winners {
  /** By seat: 1 if its team won, and the first seat of that team. */
  readonly won: Uint8Array
  readonly captains: Uint8Array
  teams = 0
  winningTeams = 0
  private readonly numbers: (number | string)[]

  constructor(players: number) {
    this.won = new Uint8Array(players)
    this.captains = new Uint8Array(players).map((_, seat) => seat)
    this.numbers = Array(players).fill(0)
  }

  /** A seat's team, as the match gave it: a number or, from untyped code, a name. */
  teamOf(seat: number): number | string {
    return this.numbers[seat]
  }

  /** Nobody wins an unfinished game. A team wins if any of its seats does. */
  read(match: Match, finished: boolean): void {
    const { won, captains } = this
    let winners = 0
    for (let seat = 0; seat < won.length; seat++) winners += won[seat] = finished && match.wins(seat) ? 1 : 0
    this.teams = won.length
    this.winningTeams = winners
    if (!hasTeams(match)) return
    this.readTeams(match)
    for (let seat = 0; seat < won.length; seat++) won[captains[seat]] |= won[seat]
    this.winningTeams = 0
    for (let seat = 0; seat < won.length; seat++) {
      won[seat] = won[captains[seat]]
      if (captains[seat] === seat) this.winningTeams += won[seat]
    }
  }

  readTeams(match: Match): void {
    const { numbers, captains } = this
    this.teams = 0
    for (let seat = 0; seat < numbers.length; seat++) {
      const team = match.team?.(seat) as number | string
      if (!Number.isInteger(team) && typeof team !== 'string')
        throw new RangeError(`team(${seat}) is ${team}; it must be a whole number`)
      numbers[seat] = team
      captains[seat] = numbers.indexOf(team)
      if (captains[seat] === seat) this.teams++
    }
  }

  /** Gives each seat the mean of its team's values. */
  shareWithinTeams(values: Float64Array): void {
    const { captains } = this
    for (let captain = 0; captain < values.length; captain++) {
      let sum = 0
      let size = 0
      for (let seat = captain; seat < values.length; seat++) {
        if (captains[seat] !== captain) continue
        sum += values[seat]
        size++
      }
      for (let seat = captain; size > 1 && seat < values.length; seat++)
        if (captains[seat] === captain) values[seat] = sum / size
    }
  }
}
