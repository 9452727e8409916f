import { type SimpleStrategy, simpleStrategiesOf } from '@townsim/bots/simple/list'
import { rollOut } from '@townsim/engine/check/playing'
import { type Match, OVER } from '@townsim/engine/game'
import type { Options } from '@townsim/engine/options'
import { Random } from '@townsim/engine/random'
import { hasTeams } from '@townsim/engine/teams'
import { PULSE } from './heartbeat.ts'
import type { Context } from './loader.ts'

/** What is looked for may be rare, so it is looked for in many games, or in as many moves of long ones. */
const GAMES = 2000
const MOVES = 200_000
const LONGEST_GAME = 10_000

/** Plays random games, and gives the first answer that `read` has at the end of one. */
function survey<Answer>(
  { kit, houses, heartbeat }: Context,
  options: Options,
  read: (match: Match, hadChoice: boolean) => Answer | undefined,
): Answer | undefined {
  const match = kit.game.create(houses.copyInPlay(options))
  const random = new Random()
  for (let game = 0, moves = 0; game < GAMES && moves < MOVES; game++) {
    let hadChoice = false
    match.start(random)
    rollOut(match, random, LONGEST_GAME, (_action, choices) => {
      hadChoice ||= choices > 1
      heartbeat[PULSE]++
      moves++
    })
    const answer = read(match, hadChoice)
    if (answer !== undefined) return answer
  }
  return undefined
}

/** Whether a seat ever has more than one move, as far as random games show. */
export function hasChoices({ options }: { options: Options }, context: Context): boolean {
  return survey(context, options, (_match, hadChoice) => hadChoice || undefined) ?? false
}

/** Whether a game that declares no teams is co-operative all the same: all its seats win, or none does. */
export function winsAsOne(context: Context, options: Options): boolean {
  let isEverWon = false
  const isRuledOut = survey(context, options, (match) => {
    if (match.players === 1 || hasTeams(match)) return true
    if (match.seat !== OVER || match.unfinished?.()) return undefined
    const winners = Array.from({ length: match.players }, (_, seat) => match.wins(seat)).filter(Boolean).length
    isEverWon ||= winners > 0
    return winners % match.players > 0 || undefined
  })
  return isEverWon && !isRuledOut
}

export function listSimpleStrategies(
  { options, canGuess }: { options: Options; canGuess: boolean },
  { kit, houses }: Context,
): SimpleStrategy[] {
  return simpleStrategiesOf(kit.game, houses.copyInPlay(options), canGuess)
}
