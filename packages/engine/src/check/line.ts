import { Actions } from '../actions.ts'
import { legalActions, type Match, OVER } from '../game.ts'
import { isWhole } from '../options.ts'
import { Random } from '../random.ts'
import { print } from './print.ts'

/** A game's first moves. Each is a place among the legal actions, counted round, so that any list of them is legal. */
export interface Line {
  readonly seed: number
  readonly picks: readonly number[]
}

/** A broken promise, as against an error that the game threw. */
export class Breach extends Error {}

/** It keeps no command from working. */
export class Aside extends Breach {}

/** It cannot trouble townsim, though it may a program that uses the game. */
export class Nuisance extends Aside {}

export function demand(holds: boolean, problem: string): void {
  if (!holds) throw new Breach(problem)
}

/** Moves over which two matches must agree to count as the same. */
const LOOK_AHEAD = 150
const actions = new Actions()

export function started<M extends Match>(match: M, seed: number): M {
  match.start(new Random(seed))
  return match
}

export function anyPick(random: Random): number {
  return random.below(720_720)
}

/** The action that a pick stands for. */
export function picked(match: Match, pick: number): number {
  demand(isWhole(match.seat, 0, match.players - 1), `the seat to move is ${match.seat}: it must be a seat or OVER`)
  legalActions(match, actions)
  demand(actions.count > 0, `seat ${match.seat + 1} has no legal action`)
  demand(new Set(actions).size === actions.count, 'an action is listed twice')
  const action = actions.at(pick % actions.count)
  demand(typeof match.actionName(action) === 'string', `action ${action} has no name`)
  return action
}

/** Starts a match, and plays a line as far as the game goes. */
export function reach<M extends Match>(match: M, { seed, picks }: Line, random = new Random(seed)): M {
  match.start(random)
  for (let move = 0; move < picks.length && match.seat !== OVER; move++) match.advance(picked(match, picks[move]))
  return match
}

export function choices(match: Match): string {
  return `${match.seat} ${[...legalActions(match, actions)]}`
}

export function position(match: Match): string {
  return `${choices(match)} ${print(match.view(match.seat))}`
}

export function outcome(match: Match): string {
  return String(Array.from({ length: match.players }, (_, seat) => [match.wins(seat), match.score?.(seat)]))
}

/** The stream from which the game of a seed has its random moves. */
export function pickerFor(seed: number): Random {
  return new Random(seed + 1_000_000)
}

/** Plays random moves, and returns each position met and then the outcome. */
export function playOn(match: Match, seed: number, moves = LOOK_AHEAD): string[] {
  const random = pickerFor(seed)
  const story: string[] = []
  for (let move = 0; match.seat !== OVER && move < moves; move++) {
    const action = picked(match, anyPick(random))
    story.push(move < LOOK_AHEAD ? position(match) : choices(match))
    match.advance(action)
  }
  story.push(match.seat === OVER ? `${outcome(match)} ${match.length}` : '')
  return story
}

export function same(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((line, i) => line === b[i])
}

/** "seat 1: roll", for each move that can be made. */
export function movesOf(match: Match, { seed, picks }: Line): string[] {
  const moves: string[] = []
  try {
    started(match, seed)
    for (let move = 0; move < picks.length && match.seat !== OVER; move++) {
      const action = picked(match, picks[move])
      moves.push(`${match.seatLabel?.(match.seat) ?? `seat ${match.seat + 1}`}: ${match.actionName(action)}`)
      match.advance(action)
    }
  } catch {
    // The fault is the reason for telling them.
  }
  return moves
}
