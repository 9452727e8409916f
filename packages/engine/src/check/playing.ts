import { Actions } from '../actions.ts'
import { legalActions, type Match, OVER } from '../game.ts'
import { isWhole } from '../options.ts'
import { Random } from '../random.ts'
import { digestOf } from './digest.ts'
import { demand } from './error.ts'

/**
 * A seed and a game's first moves. A *pick* is an index into the legal actions, modulo their number, so any list of
 * picks is legal. That is what lets a sequence be shrunk.
 */
export interface MoveSequence {
  readonly seed: number
  readonly picks: readonly number[]
}

/** Moves over which two matches must agree to count as the same. */
const LOOK_AHEAD = 150
/** On average, a move is followed by reading at most this many parts of a view. */
const PARTS_A_MOVE = 200
const actions = new Actions()

export function started<M extends Match>(match: M, seed: number): M {
  match.start(new Random(seed))
  return match
}

export function anyPick(random: Random): number {
  return random.below(720_720)
}

/** The action that a pick stands for. */
export function actionFor(match: Match, pick: number): number {
  demand(isWhole(match.seat, 0, match.players - 1), `the seat to move is ${match.seat}: it must be a seat or OVER`)
  legalActions(match, actions)
  demand(actions.count > 0, `seat ${match.seat + 1} has no legal action`)
  demand(new Set(actions).size === actions.count, 'an action is listed twice')
  const action = actions.at(pick % actions.count)
  demand(typeof match.actionName(action) === 'string', `action ${action} has no name`)
  return action
}

/** By a move's number, from 0, its pick; or undefined, to stop. */
type Picker = (move: number) => number | undefined

export function randomPicks(random: Random, most = Number.POSITIVE_INFINITY): Picker {
  return (move) => (move < most ? anyPick(random) : undefined)
}

/** Plays until the picks or the game run out, checking each list of actions. */
export function playPicks(match: Match, picker: Picker, beforeMove?: (action: number) => void): void {
  for (let move = 0; match.seat !== OVER; move++) {
    const pick = picker(move)
    if (pick === undefined) return
    const action = actionFor(match, pick)
    beforeMove?.(action)
    match.advance(action)
  }
}

/** Plays at most so many random moves with no checks, which is several times as quick as `playPicks`. */
export function rollOut(
  match: Match,
  random: Random,
  most: number,
  beforeMove: (action: number, choices: number) => void,
): void {
  for (let move = 0; move < most && match.seat !== OVER; move++) {
    const action = legalActions(match, actions).pick(random)
    beforeMove(action, actions.count)
    match.advance(action)
  }
}

/** Starts a match, and plays these moves as far as the game goes. */
export function playTo<M extends Match>(match: M, { seed, picks }: MoveSequence, random = new Random(seed)): M {
  match.start(random)
  playPicks(match, (move) => picks[move])
  return match
}

export function choices(match: Match): string {
  return `${match.seat} ${[...legalActions(match, actions)]}`
}

export function position(match: Match): string {
  return `${choices(match)} ${digestOf(match.view(match.seat)).hash}`
}

export function outcome(match: Match): string {
  return String(Array.from({ length: match.players }, (_, seat) => [match.wins(seat), match.score?.(seat)]))
}

/** The stream that picks the random moves of the game with this seed. */
export function pickerFor(seed: number): Random {
  return new Random(seed + 1_000_000)
}

/**
 * Plays random moves, and returns each position met and then the outcome. A large view is read only every few moves,
 * since a difference between two games seldom goes away again.
 */
export function playOn(match: Match, seed: number, moves = LOOK_AHEAD): string[] {
  const positions: string[] = []
  let nextRead = 0
  playPicks(match, randomPicks(pickerFor(seed), moves), () => {
    const move = positions.length
    const view = move === nextRead && move < LOOK_AHEAD ? digestOf(match.view(match.seat)) : undefined
    if (view) nextRead += Math.ceil(view.size / PARTS_A_MOVE)
    positions.push(`${choices(match)} ${view?.hash}`)
  })
  positions.push(match.seat === OVER ? `${outcome(match)} ${match.length}` : '')
  return positions
}

export function same(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((text, i) => text === b[i])
}

/** Names each move, as "seat 1: roll". */
export function movesOf(match: Match, { seed, picks }: MoveSequence): string[] {
  const moves: string[] = []
  try {
    playPicks(
      started(match, seed),
      (move) => picks[move],
      (action) =>
        moves.push(`${match.seatLabel?.(match.seat) ?? `seat ${match.seat + 1}`}: ${match.actionName(action)}`),
    )
  } catch {
    // The last move may throw: that is the fault being reported.
  }
  return moves
}
