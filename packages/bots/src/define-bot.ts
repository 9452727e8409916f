import type { Game } from '@townsim/engine/game'
import { contentOf, RuleError } from '@townsim/engine/plain/content'
import type { PlainView } from '@townsim/engine/plain/table'
import type { Random } from '@townsim/engine/random'
import type { Bot } from './bot.ts'

/** A bot for a game from `defineGame`. It is shown two or more plain moves, and returns one of them. */
export function defineBot<O extends object, S, M>(
  _game: Game<O, PlainView<S, M>>,
  pick: (view: PlainView<S, M>, moves: readonly M[], table: { options: O; random: Random }) => M,
  help?: string,
): Bot<PlainView<S, M>> {
  return {
    help,
    create: ({ options }) => ({
      choose(view, legal, random) {
        const moves: M[] = []
        for (let i = 0; i < legal.count; i++) moves.push(view.move(legal.at(i)))
        const move = pick(view, moves.slice(), { options: options as O, random })
        let place = moves.indexOf(move)
        if (place < 0) place = moves.findIndex((each) => contentOf(each) === contentOf(move))
        if (place >= 0) return legal.at(place)
        throw new RuleError(`it chose ${contentOf(move)}, which is not one of the moves that it was shown`)
      },
      reset() {},
    }),
  }
}
