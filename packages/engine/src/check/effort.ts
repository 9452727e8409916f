/**
 * Shares out a check's effort. It goes by counted work and never by the clock, so that a check finds the same faults on
 * any machine. The unit is the work of reading one part of a view.
 */

import { legalActions, type Match } from '../game.ts'
import { Random } from '../random.ts'
import { digestOf } from './digest.ts'
import type { MoveSequence } from './playing.ts'

/** The work of listing one legal action. */
const LISTING = 30
/** Positions of each game at which properties are tried. */
const POSITIONS = 6
/** A property that plays on from a position is tried at fewer of them, if their games' work would come to more. */
const WORK_A_GAME = 300_000
/** The budgets for shrinking a fault: in work, and in attempts. */
const WORK_TO_SHRINK = { play: 60e6, position: 15e6 }
const MOST_ATTEMPTS = { play: 5000, position: 250 }
/** However small a game is, a move is this much work. */
const LEAST_WORK = 200

/** A random game, and about how much work it is to play it again. */
export interface PlayedGame extends MoveSequence {
  readonly work: number
}

/** The work of a move from this position. */
export function workAt(match: Match): number {
  return Math.max(LEAST_WORK, digestOf(match.view(match.seat)).size + LISTING * legalActions(match).count)
}

/** Positions drawn from each game: `all` of them, or `some`, which for a small game are the same. */
export function positionsIn(games: readonly PlayedGame[], which: 'all' | 'some'): PlayedGame[] {
  return games.flatMap(({ seed, picks, work }) => {
    if (picks.length === 0) return []
    const picker = new Random(-seed)
    const length = which === 'all' ? POSITIONS : Math.min(POSITIONS, Math.max(1, Math.floor(WORK_A_GAME / work)))
    return Array.from({ length }, () => ({ seed, work, picks: picks.slice(0, picker.below(picks.length)) }))
  })
}

/** How many attempts to spend on shrinking a fault that showed in the play of this game, or at a position of it. */
export function attemptsToShrink({ work }: PlayedGame, shownIn: 'play' | 'position'): number {
  return Math.min(MOST_ATTEMPTS[shownIn], WORK_TO_SHRINK[shownIn] / (LEAST_WORK + work))
}
