import { Actions } from '@townsim/engine/actions'
import { LATER } from '@townsim/engine/chooser'
import { type Match, OVER } from '@townsim/engine/game'
import { type Declarations, type Options, withDefaults } from '@townsim/engine/options'
import { Random } from '@townsim/engine/random'
import { type Bot, type BotContext, optionsOf, type Player, seatBot } from '../bot.ts'

/** A playout with no horizon is still cut here, so that a game without an end cannot hang a search. */
const LONGEST = 100_000

export const SEARCH_OPTIONS: Declarations = {
  iterations: { type: 'integer', default: 1000, min: 1, max: 1_000_000, help: 'games imagined for each decision' },
  rollout: {
    type: 'choice',
    default: 'sensible',
    choices: ['sensible', 'random'],
    help: "who plays them out: the game's sensible bot, if it has one, or random players",
  },
  horizon: { type: 'integer', default: 0, min: 0, max: LONGEST, help: 'moves played out; 0 leaves it to the game' },
}

/** A seat makes some 40 decisions, each with playouts of about half a game. */
export function searchEffort(settings: Options): number {
  return 20 * (settings.iterations as number)
}

/** A private table on which a search guesses at the real game and plays it out. */
export class Playout<View> {
  readonly match: Match<View>
  readonly legal = new Actions()
  /** By seat, the worth of the last playout, and the range that all have fallen in. */
  readonly rewards: Float64Array
  least = 0
  most = 1
  private readonly horizon: number
  private readonly forScore: boolean
  private readonly players: Player<View>[] = []
  private readonly seatOne: (() => Player<View>) | null
  private readonly autoplay: (() => void) | undefined
  /** The stream of the playout under way, and the moves left in it. */
  private random = new Random()
  private left = 0

  constructor(context: BotContext<View>) {
    const { game, options, settings } = context
    this.match = game.create(options)
    this.rewards = new Float64Array(this.match.players)
    this.horizon = (settings.horizon as number) || (this.match.horizon ?? LONGEST)
    this.forScore = game.goal === 'score'
    const bot: Bot<View> | undefined = settings.rollout === 'random' ? undefined : context.sensible
    const own = { game, options, settings: bot ? withDefaults(optionsOf(bot), {}) : {} }
    this.seatOne = bot ? () => seatBot(bot, own) : null
    const seats = Array.from(this.rewards, (_, seat) => ({
      choose: (view: View, legal: Actions) => this.answer(seat, view, legal),
    }))
    this.autoplay = context.autoplay?.(this.match, seats)
  }

  /** Forgets the range of rewards, so that one decision owes nothing to another. */
  begin(): void {
    this.least = 0
    this.most = 1
  }

  /** Fills `legal` for the seat to move. */
  list(): Actions {
    const { legal, match } = this
    legal.clear()
    match.legal(legal)
    if (legal.count === 0) throw new Error(`in a search's guess, the game offered seat ${match.seat + 1} no action`)
    return legal
  }

  /** Plays on to the end or the horizon, and fills `rewards`. */
  finish(random: Random): void {
    const { match, players, seatOne } = this
    for (let seat = 0; seatOne !== null && seat < match.players; seat++) {
      if (players[seat]?.reset) players[seat].reset?.()
      else players[seat] = seatOne()
    }
    if (this.autoplay) {
      this.random = random
      this.left = this.horizon
      this.autoplay()
    } else this.playMoveByMove(random)
    if (this.forScore) this.rewardScores()
    else if (match.seat === OVER) this.rewardWins()
    else
      for (let seat = 0; seat < match.players; seat++) this.rewards[seat] = match.standing?.(seat) ?? 1 / match.players
  }

  private answer(seat: number, view: View, legal: Actions): number {
    if (this.left-- === 0) return LATER
    return this.seatOne === null ? legal.pick(this.random) : this.players[seat].choose(view, legal, this.random)
  }

  private playMoveByMove(random: Random): void {
    const { match, players, seatOne } = this
    for (let left = this.horizon; left > 0 && match.seat !== OVER; left--) {
      const legal = this.list()
      const { seat } = match
      if (seatOne === null) match.advance(legal.pick(random))
      else match.advance(legal.count === 1 ? legal.at(0) : players[seat].choose(match.view(seat), legal, random))
    }
  }

  /** A draw is shared by all; an unfinished game is worth nothing. */
  private rewardWins(): void {
    const { match, rewards } = this
    const finished = match.unfinished?.() === undefined
    let winners = 0
    for (let seat = 0; seat < rewards.length; seat++) winners += rewards[seat] = finished && match.wins(seat) ? 1 : 0
    if (winners === 1 || !finished) return
    for (let seat = 0; seat < rewards.length; seat++)
      rewards[seat] = winners > 0 ? rewards[seat] / winners : 1 / rewards.length
  }

  private rewardScores(): void {
    for (let seat = 0; seat < this.rewards.length; seat++) {
      const score = this.match.score?.(seat) ?? 0
      this.rewards[seat] = score
      this.least = Math.min(this.least, score)
      this.most = Math.max(this.most, score)
    }
  }
}
