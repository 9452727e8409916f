import { standingOf } from '@townsim/engine/standing'
import { InputError } from '../text/errors.ts'
import { metricsOf } from './inspect.ts'
import type { Context } from './loader.ts'
import { Outcome } from './outcome.ts'
import { SeatedMatch } from './seated-match.ts'
import type { ReplaySetting } from './story.ts'

export const FINDS = ['typical', 'longest', 'shortest', 'unfinished', 'comeback', 'closest', 'liveliest'] as const
export type Find = (typeof FINDS)[number]

/** How many games `--find` looks through, unless `--games` is given. */
export const SEARCHED = 200

export const FOUND: Readonly<Record<Find, string>> = {
  typical: 'a typical one',
  longest: 'the longest',
  shortest: 'the shortest',
  unfinished: 'the first unfinished one',
  comeback: 'the greatest comeback',
  closest: 'the closest',
  liveliest: 'the liveliest',
}

/** The first game of the median length. */
function typicalGame(games: number, lengthOf: (game: number) => number): number {
  const lengths = new Map<number, { first: number; count: number }>()
  for (let game = 1; game <= games; game++) {
    const length = lengthOf(game)
    const { first = game, count = 0 } = lengths.get(length) ?? {}
    lengths.set(length, { first, count: count + 1 })
  }
  let left = games / 2
  for (const [, { first, count }] of [...lengths].sort(([a], [b]) => a - b)) {
    left -= count
    if (left <= 0) return first
  }
  return 0
}

/** The number of the game that best fits `--find`, the earliest of any tie; or 0 if none fits at all. */
export async function findGame(
  input: ReplaySetting & { find: Find; games: number },
  context: Context,
): Promise<number> {
  const { find, games, variants } = input
  const { kit } = context
  const seated = await SeatedMatch.of(context, input, variants[0])
  const { match } = seated
  const outcome = new Outcome(seated, metricsOf(context))
  const standings = (): number[] => Array.from({ length: match.players }, (_, seat) => standingOf(match, seat))
  const figure = (seat: number): number => match.score?.(seat) ?? match.standing?.(seat) ?? 0
  if ((find === 'comeback' && !match.standing) || (find === 'closest' && !match.standing && !match.score))
    throw new InputError(`--find ${find}: the game does not say who leads. Give it a standing.`)
  /** By seat, the furthest that it has been behind the leader. */
  let deficits: number[] = []
  if (find === 'comeback') {
    seated.onMove = () => {
      const now = standings()
      deficits = now.map((each, seat) => Math.max(deficits[seat] ?? 0, Math.max(...now) - each))
    }
  }
  const bySide = (won: number, read: (seat: number) => number): number[] =>
    [...outcome.won.keys()].filter((seat) => outcome.won[seat] === won).map(read)
  const none = Number.NEGATIVE_INFINITY
  const play = (game: number): Outcome => {
    deficits = []
    seated.begin(game)
    seated.playOut()
    outcome.read()
    return outcome
  }
  if (find === 'typical') return typicalGame(games, (game) => play(game).length)
  const merits: Record<typeof find, () => number> = {
    longest: () => (outcome.finished ? outcome.length : none),
    shortest: () => (outcome.finished ? -outcome.length : none),
    unfinished: () => (outcome.finished ? none : 0),
    comeback: () => Math.max(0, ...bySide(1, (seat) => deficits[seat] ?? 0)) || none,
    closest: () => (outcome.winners === 1 ? Math.max(...bySide(0, figure)) - Math.max(...bySide(1, figure)) : none),
    liveliest: () => outcome.metrics[outcome.metricNames.indexOf(kit.activity ?? 'decisions')],
  }
  let best = { game: 0, merit: none }
  for (let game = 1; game <= games && !(find === 'unfinished' && best.game > 0); game++) {
    play(game)
    const merit = merits[find]()
    if (merit > best.merit) best = { game, merit }
  }
  return best.game
}
