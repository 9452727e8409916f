import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { createPlayer, flat, mcts } from '@townsim/bots'
import { type Game, legalActions, OVER, Random, startMatch } from '@townsim/engine'
import type { Result } from 'townsim/sim'
import holdAt20 from '../examples/bots/hold-at-20.ts'
import pig, { HOLD } from '../examples/games/pig.ts'
import { inPoints, ROOT, race, ratios, row, townsim } from './measure.ts'
import { BestReply } from './pig.ts'

const CONNECT_FOUR = 'examples/games/connect-four.ts'

async function variantOf(command: string): Promise<Result['variants'][number]> {
  return (JSON.parse((await townsim(`run ${command} --seed bench --json`)).out) as Result).variants[0]
}

/** The best reply's chance, less what each choice gave away. Its mean is the win rate, with far less noise than counting wins. */
function againstHoldAt20(games: number): void {
  const reply = new BestReply()
  const player = createPlayer(mcts, pig)
  const match = startMatch(pig)
  const [dice, random] = [new Random(1), new Random(2)]
  const chances = Array.from({ length: games }, (_, game) => {
    const seat = game % 2
    let { chance } = reply
    for (match.start(dice); match.seat !== OVER; ) {
      const view = match.view(match.seat)
      const legal = legalActions(match)
      let action = holdAt20.choose(view)
      if (match.seat === seat) {
        action = legal.count === 1 ? legal.at(0) : player.choose(view, legal, random)
        chance -= reply.regret(view.scores[seat], view.scores[1 - seat], view.pot, action === HOLD)
      }
      match.advance(action)
    }
    return chance
  })
  row('Pig: `mcts` against hold-at-20, by exact regret (95% interval)', inPoints(chances), '%', {
    least: 50,
  })
}

async function manyActions(): Promise<void> {
  const path = pathToFileURL(join(ROOT, 'packages/sim/test/fixtures/cases/games/wide.mjs')).href
  const game: Game<{ n: number }> = (await import(path)).default
  const options = { n: 20_000 }
  const match = startMatch(game, options)
  const legal = legalActions(match)
  const [tree, plain] = [mcts, flat].map((bot) => {
    const player = createPlayer(bot, game, { options })
    const random = new Random(1)
    return async (): Promise<number> => {
      for (let decision = 0; decision < 300; decision++) player.choose(match.view(0), legal, random)
      return 300
    }
  })
  const rates = await race(5, { tree, plain })
  row('A decision of `mcts` among 20,000 actions, in decisions of `flat`', ratios(rates.plain, rates.tree), '×', {
    most: 3,
  })
}

export async function search(): Promise<void> {
  const { low, value, high } = (await variantOf(`${CONNECT_FOUR} --bots mcts:iterations=50,random --games 40000`))
    .bots[0].winShare
  const losses = [high, value, low].map((share) => 100 * (1 - (share ?? 0)))
  row('Connect Four: games not won against `random`, at 50 iterations (95% interval)', losses, '%', { most: 0.4 })
  againstHoldAt20(200)
  const turns = async (bot: string, games: number): Promise<number[]> =>
    Object.values((await variantOf(`examples/games/pig.ts players=1 --bots ${bot} --games ${games}`)).length.mean).map(
      Number,
    )
  const [atRandom] = await turns('random', 20_000)
  row(
    'Pig alone: turns that `mcts` takes; the goal is those of `random` (95% interval)',
    await turns('mcts', 200),
    '',
    {
      most: Number(atRandom.toFixed(1)),
    },
  )
  await manyActions()
}
