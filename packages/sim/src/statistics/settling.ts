import { count } from '../text/words.ts'
import { normalCritical } from './distributions.ts'

/** No verdict passes on fewer games: one in ten could reach a dead end and none be seen. */
export const FEWEST_GAMES = 30

/** With this many standard errors to spare, four runs in five clear the line. */
const SPARE = 0.8416

/**
 * About how many games would put a whole interval on one side of a line, if the truth were `distance` from it. The
 * interval reaches `arm` from its estimate after so many `games`.
 */
export function gamesToClear(distance: number, arm: number, games: number, confidence: number): number {
  return games * ((arm * (1 + SPARE / normalCritical(confidence))) / distance) ** 2
}

/** A round number, well above the games already played. */
export function roundedUp(needed: number, games: number): number {
  const least = Math.max(needed, 1.5 * games, FEWEST_GAMES)
  const power = 10 ** Math.floor(Math.log10(least))
  return Math.ceil(least / power) * power
}

export function settlingText(games: number): string {
  return `About ${count(games)} games should settle it.`
}
