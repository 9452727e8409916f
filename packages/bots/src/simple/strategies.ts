// Strategies that a designer could write down in a line, made from a game's own moves. None is meant to be good: they
// are the bar that a learned player must clear before its play says anything about a game.

import type { Actions } from '@townsim/engine/actions'
import { goalOf, type Match, OVER } from '@townsim/engine/game'
import type { PlainMove } from '@townsim/engine/plain/definition'
import type { PlainView } from '@townsim/engine/plain/table'
import { isSeatField, moveParts } from '@townsim/engine/plain/words'
import { Random } from '@townsim/engine/random'
import { standingOf } from '@townsim/engine/standing'
import type { Bot, BotContext } from '../bot.ts'
import { isRecord } from '../learning/model.ts'

/** `greedy` guesses the game anew for each move that it tries, so it tries no more than this many. */
const MOST_TRIED = 24
/** A strategy may never end a game, as by always passing. After so many decisions in one, it plays at random. */
const PATIENCE = 1000
const WORST = Number.NEGATIVE_INFINITY

/** How much a strategy likes the legal action at a place. */
type Preference = (view: unknown, legal: Actions, place: number) => number

/** The numbers in a move, by name: its own fields, other than seats, and the columns of any cards in it, summed. */
export function numbersIn(move: PlainMove): Map<string, number> {
  const numbers = new Map<string, number>()
  const add = (name: string, value: unknown, depth: number): void => {
    if (Array.isArray(value)) for (const item of value) add(name, item, depth)
    else if (isRecord(value) && depth === 0) for (const [key, part] of Object.entries(value)) add(key, part, 1)
    else if (typeof value === 'number' && !isSeatField(name)) numbers.set(name, (numbers.get(name) ?? 0) + value)
  }
  for (const [name, value] of moveParts(move).fields) add(name, value, 0)
  return numbers
}

function byMove(liking: (move: PlainMove) => number): Preference {
  return (view, legal, place) => liking((view as PlainView<unknown, PlainMove>).move(legal.at(place)))
}

/** What a seat has straight after its move. */
function worthTo(seat: number, match: Match, isForScore: boolean): number {
  if (isForScore) return match.score?.(seat) ?? 0
  if (match.seat === OVER) return match.wins(seat) ? Number.MAX_VALUE : -Number.MAX_VALUE
  return standingOf(match, seat, match.score?.(seat))
}

function greedy(_subject: string, { game, options }: BotContext, random: Random): Preference {
  const match = game.create(options)
  const isForScore = goalOf(game, options) === 'score'
  const luck = new Random()
  return (view, legal, place) => {
    if (place >= MOST_TRIED) return WORST
    // Every move of a decision is tried on the same guess.
    luck.copy(random)
    try {
      match.guess(view, luck)
      const { seat } = match
      match.advance(legal.at(place))
      return worthTo(seat, match, isForScore)
    } catch {
      // Nobody asked for this player, so a game whose guess() is unfinished still has its answer.
      return WORST
    }
  }
}

/** By rule, the preference for a subject: a number's name, a kind of move, or an action. */
const RULES = {
  first: () => (_view, _legal, place) => -place,
  last: () => (_view, _legal, place) => place,
  action: (action) => (_view, legal, place) => Number(legal.at(place) === Number(action)),
  kind: (kind) => byMove((move) => Number(moveParts(move).kind === kind)),
  highest: (name) => byMove((move) => numbersIn(move).get(name) ?? WORST),
  lowest: (name) => byMove((move) => -(numbersIn(move).get(name) ?? -WORST)),
  greedy,
} satisfies Record<string, (subject: string, context: BotContext, random: Random) => Preference>

export type SimpleRule = keyof typeof RULES

const NAME = /^simple strategy (\w+): (.*)$/s

/** The name by which `simpleBot` finds a strategy, on any thread or machine. */
export function simpleName(rule: SimpleRule, subject = ''): string {
  return `simple strategy ${rule}: ${subject}`
}

/** The bot of that name, if it is one. It takes the move that it likes best, and breaks ties at random. */
export function simpleBot(name: string): Bot | undefined {
  const [, rule = '', subject] = NAME.exec(name) ?? []
  if (!Object.hasOwn(RULES, rule)) return undefined
  return {
    create(context) {
      const luck = new Random()
      const liking: Preference = RULES[rule as SimpleRule](subject, context, luck)
      let decisions = 0
      return {
        choose(view, legal, random) {
          if (++decisions > PATIENCE) return legal.pick(random)
          luck.seedFrom(random)
          const likings = Array.from({ length: legal.count }, (_, place) => liking(view, legal, place))
          const most = likings.reduce((best, each) => Math.max(best, each), WORST)
          const best = [...legal].filter((_, place) => !(likings[place] < most))
          return best[random.below(best.length)]
        },
        reset() {
          decisions = 0
        },
      }
    },
  }
}
