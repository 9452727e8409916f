import { adventureTownBots, type Bot, createPlayer, mcts, numbertownBots } from '@townsim/bots'
import {
  Actions,
  adventureTown,
  type Game,
  legalActions,
  type Match,
  numbertown,
  OVER,
  Random,
  startMatch,
} from '@townsim/engine'
import { Bench } from 'tinybench'
import connectFour from '../examples/games/connect-four.ts'
import { row } from './measure.ts'

/** A call is quicker than the clock, so each sample makes this many, at as many positions. */
const CALLS = 64

interface Subject {
  readonly game: Game<object>
  readonly bot: Bot
  readonly name: string
  /** Random moves that a game surely outlasts, or nearly. */
  readonly span: number
}

const SUBJECTS: Subject[] = [
  { game: adventureTown, bot: adventureTownBots.planner, name: 'planner', span: 150 },
  { game: numbertown, bot: numbertownBots.opportunist, name: 'opportunist', span: 1000 },
  { game: connectFour, bot: mcts, name: 'mcts', span: 15 },
]

function positionsOf({ game, span }: Subject, random: Random): Match[] {
  return Array.from({ length: CALLS }, () => {
    const match = startMatch(game, {}, random)
    for (let moves = random.below(span); moves > 0; moves--) {
      match.advance(legalActions(match).pick(random))
      if (match.seat === OVER) match.start(random)
    }
    return match
  })
}

/** What one call of `advance`, `guess` and `choose` costs, in this process and once warm. */
export async function calls(): Promise<void> {
  for (const subject of SUBJECTS) {
    const { game, bot, name } = subject
    const random = new Random()
    const positions = positionsOf(subject, random)
    const match = startMatch(game)
    const player = createPlayer(bot, game)
    const legal = new Actions()
    const bench = new Bench({ time: 1000, warmupTime: 500, throws: true })
    bench.add('`advance`, with `legal`', () => {
      for (let call = 0; call < CALLS; call++) {
        if (match.seat === OVER) match.start(random)
        match.advance(legalActions(match, legal).pick(random))
      }
    })
    bench.add('`guess`', () => {
      for (const each of positions) match.guess(each.view(each.seat), random)
    })
    bench.add(`\`choose\` by \`${name}\``, () => {
      for (const each of positions) player.choose(each.view(each.seat), legalActions(each, legal), random)
    })
    for (const { name: call, result } of bench.runSync()) {
      if (result.state !== 'completed') throw new Error(`${game.name}, ${call}: ${result.state}`)
      const { min, p50, p75 } = result.latency
      row(
        `${game.name}: ${call} (fastest to upper quartile)`,
        [min, p50, p75].map((ms) => (1000 * ms) / CALLS),
        ' µs',
      )
    }
  }
}
