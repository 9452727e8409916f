import type { Player } from '@townsim/bots/bot'
import type { TrainingEnvironment } from '@townsim/bots/learning/learner'
import type { Game, Match } from '@townsim/engine/game'
import { hasTeams } from '@townsim/engine/teams'
import type { Kit } from '../kit/kit.ts'
import type { TrainingSetup } from '../plan/plan.ts'
import { DEFAULT_SCALE } from '../plan/tally.ts'
import { DRAWN, Outcome } from './outcome.ts'
import type { SeatedMatch } from './seated-match.ts'

/** A seated match as a learner sees it. */
export class SeatedEnvironment implements TrainingEnvironment {
  readonly game: Game<object>
  readonly options: object
  readonly match: Match
  readonly pact: readonly number[]
  readonly isSelfPlay: boolean
  readonly seed: string
  readonly payoffs: Float64Array
  private readonly outcome: Outcome
  private readonly forScore: boolean
  /** Who learns, by the number of the game. */
  private readonly turns: readonly (readonly number[])[]
  private players: readonly Player[] = []

  constructor(
    kit: Kit,
    readonly seated: SeatedMatch,
    { variants: [variant], pact, isSelfPlay, seed }: TrainingSetup,
    /** The game is co-operative, though it declares no teams. */
    private readonly winsAsOne: boolean,
  ) {
    const seats = [...variant.seatLabels.keys()]
    this.game = kit.game
    this.options = seated.options
    this.match = seated.match
    this.pact = pact
    this.isSelfPlay = isSelfPlay
    this.seed = seed
    this.payoffs = new Float64Array(seats.length)
    this.outcome = new Outcome(seated, { decisions: { help: '' } })
    this.forScore = variant.traits?.goal === 'score'
    this.turns = isSelfPlay ? [seats] : pact.length > 0 ? [pact] : seats.map((seat) => [seat])
    seated.standIn = (game, seat, usual) => {
      if (!this.learners(game).includes(seat)) return usual
      this.players[seat].reset?.()
      return this.players[seat]
    }
  }

  get length(): number {
    return this.seated.length
  }

  learners(game: number): readonly number[] {
    return this.turns[(game - 1) % this.turns.length]
  }

  /** A draw is a fair share each, except against the game itself. An unfinished game is worth nothing to anyone. */
  play(game: number, players: readonly Player[]): void {
    const { outcome, payoffs, pact } = this
    const { won, sides, scores } = outcome
    this.players = players
    this.seated.begin(game)
    this.seated.playOut()
    outcome.read()
    const draw = outcome.ending === DRAWN && !outcome.isLost && !this.winsAsOne ? 1 / sides.teams : 0
    const win = this.winsAsOne ? 1 : 1 / outcome.winners
    for (let seat = 0; seat < payoffs.length; seat++)
      payoffs[seat] = this.forScore ? scores[seat] / DEFAULT_SCALE : won[seat] === 1 ? win : draw
    if (this.forScore && hasTeams(this.match)) sides.shareWithinTeams(payoffs)
    const mean = pact.reduce((sum, seat) => sum + payoffs[seat] / pact.length, 0)
    for (const seat of pact) payoffs[seat] = mean
  }
}
