/** Finds state that outlives a game, such as a list at module level, by playing the same seeds twice. */

import { type Match, OVER } from '../game.ts'
import { PlainMatch } from '../plain/match.ts'
import { pathText, placesIn } from '../plain/state.ts'
import { cureForLeftovers } from './advice.ts'
import { demand } from './error.ts'
import { outcome, pickerFor, rollOut, started } from './playing.ts'
import { print } from './print.ts'
import type { Subject } from './subject.ts'

const MOST_MOVES = 2000

/** Records the objects that two started plain matches share. The function returned throws if any has changed since. */
export function watchShared(first: Match, second: Match): () => void {
  if (!(first instanceof PlainMatch && second instanceof PlainMatch)) return () => {}
  const others = placesIn(second.state)
  const shared = [...placesIn(first.state)].filter(([part]) => others.has(part))
  const before = shared.map(([part]) => print(part))
  return () => {
    for (const [index, [part, [path]]] of shared.entries())
      demand(
        print(part) === before[index],
        `state outlives a game: ${pathText(path)} is made once, outside setup(), so each game starts with what the last one left. Make it afresh in setup(), or copy it there with structuredClone()`,
      )
  }
}

/**
 * Plays a random game and returns a digest of it. Errors are left for the run itself to hit, where they can be
 * replayed.
 */
function digestOfGame(match: Match, seed: number, onProgress: () => void): string {
  let hash = 0
  try {
    rollOut(match, pickerFor(seed), MOST_MOVES, (action, choices) => {
      hash = (Math.imul(hash, 31) + action + 7 * choices + match.seat) | 0
      onProgress()
    })
    return match.seat === OVER ? `${hash} ${outcome(match)} ${match.length}` : String(hash)
  } catch {
    return `${hash} fails`
  }
}

/**
 * Plays random games twice over, and throws if anything lasts from one to the next. These must be the first games that
 * the rules play: once a list outside the state has been used up, all games are alike again.
 */
export function demandFreshStart({ game, create, onProgress }: Subject, isEnough: (games: number) => boolean): void {
  const [match, other] = [create(), create()]
  const start = (each: Match, seed: number): boolean => {
    try {
      return started(each, seed) === each
    } catch {
      return false
    }
  }
  if (!start(match, 1) || !start(other, 1)) return
  const demandUnchanged = watchShared(match, other)
  const play = (seed: number): string => (start(match, seed) ? digestOfGame(match, seed, onProgress) : 'fails')
  const games = [digestOfGame(match, 1, onProgress)]
  while (!isEnough(games.length)) games.push(play(games.length + 1))
  demandUnchanged()
  demand(
    games.every((first, index) => play(index + 1) === first),
    `the same seed gave another game: state outlives a game, or it has luck of its own. ${cureForLeftovers(game)}`,
  )
}
