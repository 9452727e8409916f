import { severityOf } from './check/error.ts'
import { faultsIn } from './check/faults.ts'
import { type Game, resolveOptions } from './game.ts'

/**
 * Plays random games, and throws an Error that names the first fault, with the game and move that show it. What only
 * looks like a fault, such as a deck in a view, is left to `townsim check`.
 */
export function checkGame<O extends object, View>(
  game: Game<O, View>,
  settings: { options?: Partial<NoInfer<O>>; games?: number } = {},
): void {
  const options = resolveOptions(game, settings.options ?? {})
  for (const { error, shown } of faultsIn(game, options, { games: settings.games ?? 20, isThorough: false })) {
    if (severityOf(error) === 'remark') continue
    const moves = shown?.moves.length
    const where = shown ? ` at game ${shown.seed}${moves ? `, move ${moves + 1}` : ''}` : ''
    throw new Error(`${game.name} fails the check${where}: ${(error as Error).message}`, { cause: error })
  }
}
