import type { Player } from '@townsim/bots/bot'
import { Actions } from '@townsim/engine/actions'
import { GUESS_SHARES, MOVES_PEEK, NO_GUESS, STATE_OUTSIDE } from '@townsim/engine/check/advice'
import { demandCopyable } from '@townsim/engine/check/reading'
import { fingerprint } from '@townsim/engine/copy'
import type { Game, Match } from '@townsim/engine/game'
import { legalActions } from '@townsim/engine/game'
import { isPlain } from '@townsim/engine/plain/define'
import type { Random } from '@townsim/engine/random'
import type { Setting, Variant } from '../plan/plan.ts'
import { isUsers } from '../plan/plan.ts'
import { RunError } from '../text/errors.ts'
import type { Context } from './loader.ts'
import { screenPositions } from './screening.ts'
import { SeatedMatch } from './seated-match.ts'

/** Guesses at each decision whose legal actions are compared with the real ones. */
const GUESSES_COMPARED = 3

/** How many of a seat's decisions in one game are checked. Checking is slow, and a game may be endless. */
const MOST_GUARDED = 2000

const GUESS_DIFFERS =
  'guess() must give a game that shows the view, with the same seat to move and the same legal actions, and it did not. Mend it, or use bots that do not search'
const PLAIN_SHARES = `playing an imagined game changed the real one. ${STATE_OUTSIDE}`
const BOT_WRITES = 'it wrote to its view, and so changed the real game. Copy what you need to change'

/** Whether a value is data alone. A view with methods may rightly change itself when it is read. */
function isData(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return typeof value !== 'function'
  if (Object.isFrozen(value)) return true
  if (depth > 20) return false
  if (Array.isArray(value) || value instanceof Map || value instanceof Set)
    return [...value].every((part) => isData(part, depth + 1))
  const prototype = Object.getPrototypeOf(value) ?? Object.prototype
  const hasMethods =
    prototype !== Object.prototype &&
    (Object.getOwnPropertyNames(prototype).length > 1 || Object.getPrototypeOf(prototype) !== Object.prototype)
  const fields = Object.values(Object.getOwnPropertyDescriptors(value))
  return !hasMethods && fields.every((field) => !field.get && isData(field.value, depth + 1))
}

function sorted(actions: Actions): string {
  return Int32Array.from(actions).sort().join()
}

/**
 * Checks each decision of a rehearsal or a replay, so that a fault is caught where it happens: a bot that writes to its
 * view, or a guess that differs from the real game or shares state with it.
 */
export class Guard {
  /** The game that the bots are given to search in. Its guesses are checked. */
  private readonly imagined: Game<object>
  private readonly isPlainGame: boolean
  private readonly actions = new Actions()
  /** The decision that is being made. */
  private asked: { view: unknown; seat: number; legal: string; guesses: number; check(): void } | undefined

  private constructor(
    game: Game<object>,
    private readonly isUsersGame: boolean,
    private readonly screen: () => void,
  ) {
    this.isPlainGame = isPlain(game)
    this.imagined = isUsersGame
      ? Object.assign(Object.create(game), { create: (options: object) => this.checked(game.create(options)) })
      : game
  }

  /** A seated match in which every decision that involves a user's code is checked. */
  static async seatedMatch(context: Context, setting: Setting, variant: Variant): Promise<SeatedMatch> {
    const screen = (): void => screenPositions(context, variant.options)
    if (isPlain(context.kit.game)) screen()
    const guard = new Guard(context.kit.game, isUsers(setting.game), screen)
    const seated = await SeatedMatch.of(context, setting, variant, guard.imagined)
    seated.guard = (player, isUsersBot) => guard.around(player, isUsersBot, seated.match)
    return seated
  }

  private around(player: Player, isUsersBot: boolean, match: Match): Player {
    if (!isUsersBot && !this.isUsersGame) return player
    let decisions = 0
    return {
      choose: (view, legal, random) => {
        if (++decisions > MOST_GUARDED) return player.choose(view, legal, random)
        const { seat } = match
        demandCopyable(match)
        const offered = this.isUsersGame ? sorted(legalActions(match, this.actions)) : ''
        const isFixed = !this.isUsersGame || this.isPlainGame || isData(view)
        const before = isFixed ? fingerprint(view) : ''
        const check = (): void => {
          if (match.seat === seat && (!isFixed || fingerprint(match.view(seat)) === before)) return
          if (asked.guesses === 0) throw new RunError(isUsersBot ? BOT_WRITES : GUESS_SHARES)
          throw new RunError(this.isPlainGame ? PLAIN_SHARES : GUESS_SHARES)
        }
        const asked = { view, seat, legal: offered, guesses: 0, check }
        this.asked = asked
        const action = player.choose(view, legal, random)
        this.asked = undefined
        check()
        return action
      },
    }
  }

  private checked(match: Match): Match {
    const { guess } = match
    const checking = (view: unknown, random: Random): void => {
      const { asked } = this
      if (typeof guess !== 'function') throw new RunError(`${NO_GUESS}. Write one, or use bots that do not search`)
      const isReal = asked !== undefined && view === asked.view
      if (isReal && asked.guesses > 0 && asked.guesses < GUESSES_COMPARED) asked.check()
      guess.call(match, view, random)
      if (!isReal) return
      const isSame =
        match.seat === asked.seat &&
        (asked.guesses >= GUESSES_COMPARED || sorted(legalActions(match, this.actions)) === asked.legal)
      if (!isSame) throw new RunError(this.isPlainGame ? MOVES_PEEK : GUESS_DIFFERS)
      // A leak in a hand-written view is harmless until a search uses it, so it is looked for at the first guess.
      if (asked.guesses++ === 0) this.screen()
    }
    Reflect.set(match, 'guess', checking)
    return match
  }
}
