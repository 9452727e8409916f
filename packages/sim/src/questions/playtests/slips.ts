import { median } from 'simple-statistics'
import { dot } from '../../statistics/pace-fit.ts'
import { botsBeside, type LoggedGame, termsAt } from './group-fit.ts'

/** Finds slips of the pen among real games, by comparing each with the median one, which a slip cannot move. */

/** No honest game is this many times off the others, unless that is within so many of the bots' standard deviations. */
const FACTOR = 3
const DEVIATIONS = 4

/** The log of how many times longer than expected a game was, and how far from the others' that may be. */
type Offset = { log: number; allowed: number } | undefined

/** The log of a game's time over that at the assumed pace. Without a length, it is taken to be as long as the bots'. */
export function timeOffset(game: LoggedGame): Offset {
  const bots = botsBeside(game)
  const length = game.length ?? (bots && Math.exp(bots.mean))
  if (!game.seconds || !length) return undefined
  const values = game.terms.map(({ value }) => value)
  const allowed = Math.max(Math.log(FACTOR), game.length ? 0 : DEVIATIONS * (bots?.sd ?? 0))
  return { log: Math.log(game.seconds / dot(termsAt(game, length), values)), allowed }
}

function lengthOffset(game: LoggedGame): Offset {
  const bots = botsBeside(game)
  if (!bots || !game.length) return undefined
  return { log: Math.log(game.length) - bots.mean, allowed: Math.max(Math.log(FACTOR), DEVIATIONS * bots.sd) }
}

/** The set-up is a guess, so a very short game is also given the benefit of having none. */
function unitOffset({ seconds, length }: LoggedGame): Offset {
  return seconds && length ? { log: Math.log(seconds / length), allowed: Math.log(FACTOR) } : undefined
}

/** Of two that disagree, neither can be trusted, so both are apart. */
function apart(offsets: readonly Offset[]): boolean[] {
  const logs = offsets.flatMap((offset) => offset?.log ?? [])
  const middle = logs.length > 0 ? median(logs) : 0
  const times = logs.length === 2 ? 2 : 1
  return offsets.map((offset) => offset !== undefined && times * Math.abs(offset.log - middle) > offset.allowed)
}

/** By game, whether its time or its length is too far from the others' to be believed. */
export function slipsAmong(games: readonly LoggedGame[]): boolean[] {
  // Games without a length are set against the bots' lengths, which may all be off, so each sort has its own median.
  const [counted, uncounted] = [true, false].map((hasLength) =>
    apart(games.map((game) => (Boolean(game.length) === hasLength ? timeOffset(game) : undefined))),
  )
  const [byUnit, byLength] = [unitOffset, lengthOffset].map((offset) => apart(games.map(offset)))
  return games.map((_, index) => (counted[index] && byUnit[index]) || uncounted[index] || byLength[index])
}
