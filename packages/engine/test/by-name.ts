import { apply, legalActions } from '../src/game.ts'

/** A match's choices by their names; and a way to play those that begin with some words. */
export function byName(match) {
  const choices = () => [...legalActions(match)].map((action) => match.actionName(action))
  const play = (...names) => {
    for (const name of names) {
      const index = choices().findIndex((choice) => choice.startsWith(name))
      if (index < 0) throw new Error(`"${name}" is not among: ${choices().join('; ')}`)
      apply(match, legalActions(match).at(index))
    }
  }
  return { choices, play }
}
