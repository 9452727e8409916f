import { Actions } from './actions.ts'
import { withHouseOptions } from './house-rule.ts'
import { houseTextOf } from './house-text.ts'
import type { Language } from './language/language.ts'
import type { Metric } from './metric.ts'
import { type Declarations, type Options, withDefaults } from './options.ts'
import { Random } from './random.ts'

export type { Metric }

/** The value of `Match.seat` once the game has ended. */
export const OVER = -1

/** A game in play. It is made once and then restarted in place for game after game. Seats count from 0. */
export interface Match<View = unknown> {
  readonly players: number
  /** The seat to move, or `OVER`. */
  readonly seat: number
  /** How long the game has run, a whole number of the game's `unit`. Left out, it is the number of moves. */
  readonly length?: number
  /** How many moves a search plays ahead before it reads `standing`. Left out, it plays to the end. */
  readonly horizon?: number
  /** Starts a new game. All of its luck comes from `random`, which the match may keep. */
  start(random: Random): void
  /** Adds the actions of the seat to move, at least one, to an empty list. */
  legal(actions: Actions): void
  /** Plays an action that is known to be legal. `apply` is the form that checks. */
  advance(action: number): void
  /** What the seat to move knows. It may be a reused object, valid until the next move. */
  view(seat: number): View
  /** Determinizes: becomes a game that would show this view, drawing all that the view leaves out from `random`. */
  guess(view: View, random: Random): void
  /** Whether the seat is a winner of the ended game. No winner in a finished game is a draw. */
  wins(seat: number): boolean
  actionName(action: number): string
  /** Why the ended game did not finish, if it did not. */
  unfinished?(): 'stalled' | 'limit' | undefined
  /** Tallied to three decimal places. */
  score?(seat: number): number
  /** How the seat stands in a running game, from 0 (lost) to 1 (won). */
  standing?(seat: number): number
  /** The ended game's value of a metric that the game declares. */
  metric?(name: string): number
  seatLabel?(seat: number): string
  /** Seats of one kind are alike in every way, and are pooled when fairness is judged. Left out, it is the label. */
  seatKind?(seat: number): string
  /** Seats with one number win and lose together, and one team is a co-operative game. It may differ between games. */
  team?(seat: number): number
  /** Whether the other seats are kept from knowing that the seat to move chose this action. */
  isSecret?(action: number): boolean
  /** Becomes an independent copy of another match. Needed only where `copyInto` cannot reach the state. */
  copy?(from: this): void
}

/** Seconds at the table: `setup + length × perUnit`. */
export interface Pace {
  readonly setup: number
  readonly perUnit: number
  /** True where the rules fix the clock, so that the pace is no assumption. */
  readonly exact?: boolean
}

/** To win; to score most; or to win as soon as can be, as in a solitaire. */
export type Goal = 'win' | 'score' | 'shortest'

/** Written as a method, so that a game with options of its own is still a `Game<object>`. */
type GoalOf<O> = { of(options: O): Goal }['of']

/** A game: what it declares about itself, and how to create a match of it. */
export interface Game<O extends object = Options, View = unknown> {
  readonly name: string
  readonly title?: string
  /** What `Match.length` counts, in the plural. Default `moves`. */
  readonly unit?: string
  /** What the players play for, and so what searches seek and verdicts judge by. Default `win`. */
  readonly goal?: Goal | GoalOf<O>
  readonly options?: Declarations
  readonly metrics?: Readonly<Record<string, Metric>>
  create(options: O): Match<View>
  /** Checks the options against each other, throwing `OptionError`, and fills in those that follow from others. */
  settle?(options: O, given: ReadonlySet<string>): O
  pace?(options: O): Pace
  /** @internal What its house rules may say. Left out, they can only set options. */
  houseLanguage?(options: O): Language
  /** Says that all the luck of the set-up is meant to be seen by every seat, as in a solitaire dealt face up. */
  readonly open?: boolean
  /** A view as text, for a person at the table. */
  show?(view: View): string
  /** What a learner should read of a view, as a list of numbers. Left out, it reads every number in the view. */
  features?(view: View): ArrayLike<number>
}

export function goalOf<O extends object>(game: Game<O>, options: O): Goal {
  return (typeof game.goal === 'function' ? game.goal(options) : game.goal) ?? 'win'
}

/** Every option of the game, checked: those given, those that its house rules set, and the defaults for the rest. */
export function resolveOptions<O extends object>(game: Game<O>, given: Partial<O>): O {
  const declared = withHouseOptions(game.options ?? {}, given)
  const { numbers, settings } = houseTextOf(game, given)
  const all = { ...given, ...settings }
  const options = withDefaults({ ...declared, ...numbers }, all) as O
  return game.settle?.(options, new Set(Object.keys(all))) ?? options
}

/** A started game, with these options over the defaults. */
export function startMatch<O extends object, View>(
  game: Game<O, View>,
  options: Partial<NoInfer<O>> = {},
  random = new Random(),
): Match<View> {
  const match = game.create(resolveOptions(game, options))
  match.start(random)
  return match
}

/** The actions of the seat to move; none once the game is over. */
export function legalActions(match: Match, actions = new Actions()): Actions {
  actions.clear()
  if (match.seat !== OVER) match.legal(actions)
  return actions
}

const checked = new Actions()

/** Plays an action, or throws and changes nothing if it is not legal. */
export function apply(match: Match, action: number): void {
  if (match.seat === OVER) throw new RangeError(`action ${action} is not legal: the game is over`)
  if (!legalActions(match, checked).has(action)) throw new RangeError(illegal(match, action, checked))
  match.advance(action)
}

export function illegal(match: Match, action: unknown, legal: Actions): string {
  const names = [...legal].slice(0, 12).map((each) => `${each} (${match.actionName(each)})`)
  const found = typeof action === 'string' ? `"${action}"` : String(action)
  return `${found} is not a legal action; the legal ones are ${names.join(', ')}${legal.count > 12 ? ', …' : ''}`
}
