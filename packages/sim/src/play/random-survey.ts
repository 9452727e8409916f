import { type SimpleStrategy, simpleStrategiesOf } from '@townsim/bots/simple/list'
import { rollOut } from '@townsim/engine/check/playing'
import { clone } from '@townsim/engine/copy'
import type { Options } from '@townsim/engine/options'
import { Random } from '@townsim/engine/random'
import { PULSE } from './heartbeat.ts'
import type { Context } from './loader.ts'

/** A choice may be rare, so it is looked for in many games, or in as many moves of long ones. */
const GAMES = 2000
const MOVES = 200_000
const LONGEST_GAME = 10_000

/** Whether a seat ever has more than one move, as far as random games show. */
export function hasChoices({ options }: { options: Options }, { kit, houses, heartbeat }: Context): boolean {
  const match = kit.game.create(houses.inPlay(clone(options)))
  const random = new Random()
  let isFound = false
  let moves = 0
  for (let game = 0; game < GAMES && moves < MOVES && !isFound; game++) {
    match.start(random)
    rollOut(match, random, LONGEST_GAME, (_action, choices) => {
      isFound ||= choices > 1
      heartbeat[PULSE]++
      moves++
    })
  }
  return isFound
}

export function listSimpleStrategies(
  { options, canGuess }: { options: Options; canGuess: boolean },
  { kit, houses }: Context,
): SimpleStrategy[] {
  return simpleStrategiesOf(kit.game, houses.inPlay(clone(options)), canGuess)
}
