import { adventureTown, legalActions, OVER, Random, startMatch } from '@townsim/engine'
import { autoplay } from '@townsim/engine/adventure-town/match'
import { resolveOptions } from '@townsim/engine/game'
import { withDefaults } from '@townsim/engine/options'
import { expect, test } from 'vitest'
import { optionsOf } from '../src/bot.ts'
import { adventureTownBots, flat, mcts } from '../src/index.ts'

test.each([
  ['mcts', mcts, {}],
  ['mcts', mcts, { horizon: 7 }],
  ['flat', flat, { rollout: 'random' }],
  ['flat', flat, { horizon: 1 }],
])('%s plays the same whether or not its playouts play themselves (%#)', (_name, bot, given) => {
  const options = resolveOptions(adventureTown, { players: 2, 'quest.length': 2, 'limit.rounds': 40 })
  const settings = withDefaults(optionsOf(bot), { iterations: 12, ...given })
  const [quick, slow] = [autoplay, undefined].map((way) => {
    const player = bot.create({
      game: adventureTown,
      options,
      settings,
      sensible: adventureTownBots.planner,
      autoplay: way,
    })
    const match = startMatch(adventureTown, options)
    const random = new Random(2)
    const actions = []
    while (match.seat !== OVER) {
      actions.push(player.choose(match.view(match.seat), legalActions(match), random))
      match.advance(actions.at(-1))
    }
    return actions
  })
  expect(quick.length).toBeGreaterThan(20)
  expect(quick).toEqual(slow)
})
