import type { Tally } from './tally.ts'

/**
 * What the survey of moves counts. `game`: a game's totals. `kind` and `card`: how often such a move is made, on offer
 * beside something else, and taken there. `asked`: the decisions that go by two names, or by one. `part`: the choices
 * of one field. `dealt`: the payoff of a seat that starts with a card.
 */
export type Count =
  | readonly ['game', 'moves' | 'choices' | 'options' | 'length' | 'payoff' | `${string}+choices`]
  | readonly ['kind' | 'card', name: string, what: 'made' | 'offered' | 'taken' | 'offered+taken']
  | readonly ['asked', first: string, second: string]
  | readonly ['part' | 'dealt', name: string]

const PREFIX = 'survey/'

export function counterName(count: Count): string {
  return PREFIX + JSON.stringify(count)
}

/** The counts of one sort that a tally holds, by their names in order. */
export function namesIn(tally: Tally, sort: Count[0]): string[] {
  const counts = [...tally.keys()].flatMap((name): Count[] =>
    name.startsWith(PREFIX) ? [JSON.parse(name.slice(PREFIX.length))] : [],
  )
  return [...new Set(counts.flatMap(([its, name]) => (its === sort ? name : [])))].sort()
}
