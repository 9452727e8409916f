import { Actions } from '../actions.ts'
import { type Game, legalActions, type Match, OVER } from '../game.ts'
import { isPlain } from '../plain/define.ts'
import { PlainMatch } from '../plain/match.ts'
import { pathText, placesIn } from '../plain/state.ts'
import { demand, outcome, pickerFor, started } from './line.ts'
import { print } from './print.ts'
import { STATE_OUTSIDE } from './state-tests.ts'

const MOST_MOVES = 2000
const legal = new Actions()

/** How a game of this kind comes to play the same way twice. */
export function cureForLeftovers(game: Game<object>): string {
  return isPlain(game)
    ? `${STATE_OUTSIDE}. Draw luck only from the table`
    : 'Reset everything in start(), keep all that changes in the match, and draw luck only from the stream that start() is given'
}

/** Notes what the states of two started plain matches have in common. The function returned throws if that has changed. */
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

/** A random game in brief. Its errors are left for a game of the run to show, which can then be replayed. */
function briefly(match: Match, seed: number, onMove: () => void): string {
  const random = pickerFor(seed)
  let hash = 0
  try {
    for (let move = 0; move < MOST_MOVES && match.seat !== OVER; move++) {
      const action = legalActions(match, legal).pick(random)
      hash = (Math.imul(hash, 31) + action + 7 * legal.count + match.seat) | 0
      match.advance(action)
      onMove()
    }
    return match.seat === OVER ? `${hash} ${outcome(match)} ${match.length}` : String(hash)
  } catch {
    return `${hash} fails`
  }
}

/**
 * Plays random games twice over, and throws if anything lasts from one to the next. These must be the first games that
 * the rules play: once a list outside the state has been used up, all games are alike again.
 */
export function demandAfresh(
  game: Game<object>,
  create: () => Match,
  { isEnough, onMove }: { isEnough(games: number): boolean; onMove(): void },
): void {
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
  const play = (seed: number): string => (start(match, seed) ? briefly(match, seed, onMove) : 'fails')
  const games = [briefly(match, 1, onMove)]
  while (!isEnough(games.length)) games.push(play(games.length + 1))
  demandUnchanged()
  demand(
    games.every((first, index) => play(index + 1) === first),
    `the same seed gave another game: state outlives a game, or it has luck of its own. ${cureForLeftovers(game)}`,
  )
}
