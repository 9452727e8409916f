import { type Game, goalOf, legalActions, type Match, OVER } from '@townsim/engine/game'
import { isPlain } from '@townsim/engine/plain/define'
import type { PlainMatch } from '@townsim/engine/plain/match'
import { moveParts } from '@townsim/engine/plain/words'
import { Random } from '@townsim/engine/random'
import { numbersIn, type SimpleRule, simpleName } from './strategies.ts'

/** The moves are read from random games: so many, or fewer if they are long. */
const GAMES = 50
const MOVES = 3000
/** So many of the commonest numbers, and of the commonest kinds of move or actions, get strategies. */
const MOST_NUMBERS = 8
const MOST_KINDS = 10
const LONGEST_SUBJECT = 100

export interface SimpleStrategy {
  /** The name of its bot. */
  readonly name: string
  /** What follows "a player who". */
  readonly text: string
}

/** Counts the decisions at which each subject told some moves from others. */
class Subjects {
  private readonly counts = new Map<string, number>()

  /** `moves` holds, for each legal move, its value of each subject that it has. */
  add(moves: readonly ReadonlyMap<string, unknown>[]): void {
    for (const subject of new Set(moves.flatMap((move) => [...move.keys()])))
      if (subject.length <= LONGEST_SUBJECT && moves.some((move) => move.get(subject) !== moves[0].get(subject)))
        this.counts.set(subject, (this.counts.get(subject) ?? 0) + 1)
  }

  commonest(most: number): string[] {
    return [...this.counts]
      .sort(([, a], [, b]) => b - a)
      .slice(0, most)
      .map(([subject]) => subject)
  }
}

function atRandomDecisions(match: Match, onDecision: (actions: number[]) => void): void {
  const random = new Random()
  for (let game = 0, moves = 0; game < GAMES && moves < MOVES; game++)
    for (match.start(random); match.seat !== OVER && moves < MOVES; moves++) {
      const legal = legalActions(match)
      if (legal.count > 1) onDecision([...legal])
      match.advance(legal.pick(random))
    }
}

function strategy(rule: SimpleRule, subject: string, text: string): SimpleStrategy {
  return { name: simpleName(rule, subject), text }
}

function byMoves(match: PlainMatch): SimpleStrategy[] {
  const [numbers, kinds] = [new Subjects(), new Subjects()]
  atRandomDecisions(match, (actions) => {
    const moves = actions.map((action) => match.moveOf(action))
    numbers.add(moves.map(numbersIn))
    kinds.add(moves.map((move) => new Map([[moveParts(move).kind, true]])))
  })
  return [
    ...numbers
      .commonest(MOST_NUMBERS)
      .flatMap((name) =>
        (['highest', 'lowest'] as const).map((end) =>
          strategy(end, name, `always takes the move with the ${end} "${name}"`),
        ),
      ),
    ...kinds.commonest(MOST_KINDS).map((kind) => strategy('kind', kind, `chooses "${kind}" whenever it can`)),
  ]
}

function byActions(match: Match): SimpleStrategy[] {
  const seen = new Subjects()
  const names = new Map<string, string>()
  atRandomDecisions(match, (actions) => {
    for (const action of actions) if (!names.has(`${action}`)) names.set(`${action}`, match.actionName(action))
    seen.add(actions.map((action) => new Map([[`${action}`, true]])))
  })
  return seen
    .commonest(MOST_KINDS)
    .map((action) => strategy('action', action, `chooses "${names.get(action)}" whenever it can`))
}

/** A game's simple strategies. The same options always give the same list. */
export function simpleStrategiesOf(game: Game<object>, options: object, canGuess: boolean): SimpleStrategy[] {
  const match = game.create(options)
  const isByStanding = match.standing && goalOf(game, options) !== 'score'
  const aim = isByStanding ? 'leaves it standing best' : match.score && 'scores most at once'
  return [
    ...(isPlain(game) ? byMoves(match as PlainMatch) : byActions(match)),
    ...(aim && canGuess ? [strategy('greedy', '', `always takes the move that ${aim}`)] : []),
    strategy('first', '', 'always takes the first move listed'),
    strategy('last', '', 'always takes the last move listed'),
  ]
}
