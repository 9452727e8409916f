// The default evaluator of `flat` and `mcts`: a Monte Carlo rollout, in which the game's sensible bot or random players
// play on to the end. At a horizon it stops, and reads each seat's standing or score.

import { Actions } from '@townsim/engine/actions'
import { type Autoplay, LATER } from '@townsim/engine/chooser'
import { type Game, goalOf, type Match, OVER } from '@townsim/engine/game'
import { type Declarations, type Options, withDefaults } from '@townsim/engine/options'
import { RuleError } from '@townsim/engine/plain/content'
import { cureForEndless } from '@townsim/engine/plain/define'
import { standingOf } from '@townsim/engine/standing'
import { type Bot, type BotContext, type GameSize, optionsOf, type Player, seatBot } from '../bot.ts'
import type { CommonRandom } from './common-random.ts'
import type { Evaluator } from './evaluator.ts'

/** A rollout that has no horizon, and is still going after this many moves, is taken to have no end. */
export const MAX_MOVES = 100_000

const ROUNDING = 1e-6

export const SEARCH_OPTIONS: Declarations = {
  iterations: { type: 'integer', default: 1000, min: 1, max: 1_000_000, help: 'games imagined for each decision' },
  rollout: {
    type: 'choice',
    default: 'sensible',
    choices: ['sensible', 'random'],
    help: "who plays them out: the game's sensible bot, if it has one, or random players",
  },
  horizon: { type: 'integer', default: 0, min: 0, max: MAX_MOVES, help: 'moves played out; 0 leaves it to the game' },
}

/** Each of a seat's decisions has rollouts of about half a game. */
export function searchEffort(settings: Options, { decisions }: GameSize): number {
  return (decisions * (settings.iterations as number)) / 2
}

/** Fills `legal` for the seat to move in an imagined game. */
export function listLegal(match: Match, legal: Actions): Actions {
  legal.clear()
  match.legal(legal)
  return legal.count > 0 ? legal : refuseNoAction(match)
}

function refuseNoAction(match: Match): never {
  throw new Error(`in a search's guess, the game offered seat ${match.seat + 1} no action`)
}

function refuseEndless(game: Game<object>): never {
  throw new RuleError(
    `a game that the search imagined did not end within ${MAX_MOVES} moves. ${cureForEndless(game)}. If it ends only when it is played well, give it a standing and a horizon`,
  )
}

/** A win is worth 1, so a standing above 1 would make a search put off winning. */
function chanceOf(match: Match, seat: number): number {
  const standing = standingOf(match, seat, 1 / match.players)
  if (standing > -ROUNDING && standing < 1 + ROUNDING) return standing
  throw new RuleError(
    `standing() gave ${standing} for seat ${seat + 1}; it must give a number from 0 (lost) to 1 (won)`,
  )
}

export class RolloutEvaluator<View> implements Evaluator<View> {
  private readonly legal = new Actions()
  private readonly horizon: number
  private readonly isForScore: boolean
  private readonly players: Player<View>[] = []
  private readonly makePlayer: (() => Player<View>) | null
  private readonly autoplays = new Map<Match<View>, () => void>()
  /** Moves left in the rollout under way. */
  private left = 0

  constructor(
    private readonly context: BotContext<View>,
    private readonly luck: CommonRandom,
  ) {
    const { game, options, settings } = context
    this.horizon = settings.horizon as number
    this.isForScore = goalOf(game, options) === 'score'
    const bot: Bot<View> | undefined = settings.rollout === 'random' ? undefined : context.sensible
    const own = { game, options, settings: bot ? withDefaults(optionsOf(bot), {}) : {} }
    this.makePlayer = bot ? () => seatBot(bot, own) : null
  }

  evaluate(match: Match<View>, values: Float64Array): number {
    const { players, makePlayer } = this
    for (let seat = 0; makePlayer !== null && seat < match.players; seat++) {
      if (players[seat]?.reset) players[seat].reset?.()
      else players[seat] = makePlayer()
    }
    const horizon = this.horizon || (match.horizon ?? MAX_MOVES)
    this.left = horizon
    if (this.context.autoplay) this.autoplayOf(match)()
    else this.playMoveByMove(match)
    if (match.seat !== OVER && !this.horizon && match.horizon === undefined) refuseEndless(this.context.game)
    for (let seat = 0; match.seat !== OVER && seat < match.players; seat++)
      values[seat] = this.isForScore ? (match.score?.(seat) ?? 0) : chanceOf(match, seat)
    return horizon - this.left
  }

  private autoplayOf(match: Match<View>): () => void {
    let playOn = this.autoplays.get(match)
    if (playOn === undefined) {
      const seats = Array.from({ length: match.players }, (_, seat) => ({
        choose: (view: View, legal: Actions) => this.answer(seat, view, legal),
      }))
      playOn = (this.context.autoplay as Autoplay)(match, seats)
      this.autoplays.set(match, playOn)
    }
    return playOn
  }

  private answer(seat: number, view: View, legal: Actions): number {
    const { luck } = this
    if (this.left === 0) return LATER
    this.left--
    luck.turnTo(seat)
    return this.makePlayer === null ? legal.pick(luck.random) : this.players[seat].choose(view, legal, luck.random)
  }

  private playMoveByMove(match: Match<View>): void {
    const { players, legal, luck } = this
    const { random } = luck
    const isRandom = this.makePlayer === null
    let { left } = this
    for (let seat = match.seat; left > 0 && seat !== OVER; seat = match.seat) {
      left--
      luck.turnTo(seat)
      listLegal(match, legal)
      if (isRandom) match.advance(legal.pick(random))
      else match.advance(legal.count === 1 ? legal.at(0) : players[seat].choose(match.view(seat), legal, random))
    }
    this.left = left
  }
}
