import { mean, sum } from 'simple-statistics'

/**
 * Fits a group's real games by Bayes' rule, in logarithms: its pace, which is a sum of terms; how long its games are
 * beside those of some bots; and how single games vary. The unknowns are the log of each term's value, then `stretch`,
 * `response` and `crowding`. They are fitted by an iterated Kalman filter, at each point of a grid of `scatter` and `spread`.
 */

/** A few games cannot tell the terms apart. This is the prior deviation of one's log from its assumed proportion. */
const LOOSENESS = 0.7
/** The prior deviation of all their logs together from the first estimate of the scale. */
const SCALE = 3
/** Other players' games are longer or shorter than the bots' by about this many of the bots' standard deviations. */
const STRETCH = 1.5
/** A change of options lengthens their games by as much as the bots', give or take this share of that. */
const RESPONSE = 0.4
/** Their games gain on the bots' as the number of seats to a power of about this size. */
const CROWDING = 0.15
/** The scatter of times about the pace is taken to be near 15%, and the spread of lengths near that of the bots'. */
const SCATTER: LogNormal = { mean: Math.log(0.15), sd: 1 }
const SPREAD: LogNormal = { mean: 0, sd: 0.35 }
/** Nobody times a game more exactly than this share. */
const LEAST_SCATTER = 0.003
/** Each pass is linear about the last one's answer, and has its grid there: these many standard deviations off. */
const PASSES = 5
const GRID = [-3.2, -2.4, -1.6, -0.8, 0, 0.8, 1.6, 2.4, 3.2]

type Matrix = number[][]

/** A game whose length and time are both known. */
export interface Timing {
  /** By term, the seconds that one of it would add to this game. */
  readonly terms: readonly number[]
  readonly seconds: number
}

/** The mean and standard deviation of the logs of something, such as games' lengths. */
export interface LogNormal {
  readonly mean: number
  readonly sd: number
}

/** A finished game beside those of bots with its options: its length or, failing that, its time. */
export type Comparison = { readonly bots: LogNormal; readonly seats: number } & (
  | { readonly length: number }
  | { readonly seconds: number; termsAt(length: number): number[] }
)

/** Where the bots' log lengths have the mean m, the group's have m + stretch + response × (m − anchor), and `spread` times the deviation. */
export interface Stretch {
  readonly anchor: number
  readonly stretch: number
  readonly response: number
  readonly spread: number
}

export interface Fit {
  readonly values: number[]
  readonly lengths: Stretch
  /** The stretch is more by `crowding` × (the log of the seats − `usualSeats`). */
  readonly crowding: number
  readonly usualSeats: number
  /** Independent standard errors: each is a change to all the values, then to `stretch`, `response` and `crowding`. */
  readonly errors: number[][]
  /** The standard deviation of a game's log time about its pace. */
  readonly scatter: number
  /** The standard error of the log of how much times vary, through `scatter` and `spread` together. */
  readonly spreadError: number
}

/** A measurement, made linear. Its variance is `timed` × scatter² + (`varied` × spread)². */
interface Row {
  readonly slopes: number[]
  readonly value: number
  readonly timed: 0 | 1
  readonly varied: number
}

export function dot(a: readonly number[], b: readonly number[]): number {
  let total = 0
  for (let i = 0; i < a.length; i++) total += a[i] * b[i]
  return total
}

/** The columns of Cholesky's factor. A direction with no spread is left out. */
function directionsOf(covariance: Matrix): Matrix {
  let rest = covariance
  return covariance.flatMap((_, pivot) => {
    if (rest[pivot][pivot] <= 1e-14) return []
    const column = rest[pivot].map((each) => each / Math.sqrt(rest[pivot][pivot]))
    rest = rest.map((row, i) => row.map((each, j) => each - column[i] * column[j]))
    return [column]
  })
}

/** Takes in the rows one by one, from a mean of 0, and gives their log likelihood too. */
function filter(prior: Matrix, rows: readonly Row[], scatter: number, spread: number) {
  const [state, gain, covariance] = [prior.map(() => 0), prior.map(() => 0), prior.map((row) => [...row])]
  let likelihood = 0
  for (const { slopes, value, timed, varied } of rows) {
    for (let i = 0; i < gain.length; i++) gain[i] = dot(covariance[i], slopes)
    const variance = dot(gain, slopes) + timed * scatter ** 2 + (varied * spread) ** 2 + LEAST_SCATTER ** 2
    const surprise = value - dot(state, slopes)
    likelihood -= (Math.log(variance) + surprise ** 2 / variance) / 2
    for (let i = 0; i < gain.length; i++) {
      state[i] += (gain[i] * surprise) / variance
      for (let j = 0; j < gain.length; j++) covariance[i][j] -= (gain[i] * gain[j]) / variance
    }
  }
  return { state, covariance, likelihood, scatter, spread }
}

/** Gives the posterior mean of anything, over a grid about these values of `scatter` and `spread`. */
function posterior(prior: Matrix, rows: readonly Row[], scatters: LogNormal, spreads: LogNormal) {
  const pointsOf = (near: LogNormal, { mean, sd }: LogNormal) =>
    GRID.map((step) => near.mean + step * near.sd).map((log) => [Math.exp(log), -(((log - mean) / sd) ** 2) / 2])
  const fits = pointsOf(scatters, SCATTER).flatMap(([scatter, first]) =>
    pointsOf(spreads, SPREAD).map(([spread, second]) => {
      const fit = filter(prior, rows, scatter, spread)
      return { fit, log: fit.likelihood + first + second }
    }),
  )
  const most = Math.max(...fits.map(({ log }) => log))
  const odds = fits.map(({ log }) => Math.exp(log - most))
  const all = sum(odds)
  return (read: (fit: ReturnType<typeof filter>) => number): number =>
    fits.reduce((total, { fit }, index) => total + odds[index] * read(fit), 0) / all
}

/** A value that `isHeld` keeps what was assumed. */
export function fitPace(
  timings: readonly Timing[],
  assumed: readonly number[],
  isHeld: readonly boolean[],
  comparisons: readonly Comparison[] = [],
): Fit {
  const size = assumed.length
  const overGames = (read: (game: Comparison) => number): number =>
    comparisons.length > 0 ? mean(comparisons.map(read)) : 0
  const anchor = overGames(({ bots }) => bots.mean)
  const usualSeats = overGames(({ seats }) => Math.log(seats))
  const seen = comparisons.flatMap((game) => ('length' in game ? Math.log(game.length) - game.bots.mean : []))
  // Lengths that are far from the bots' are believed, and not pulled back.
  const reach = Math.max(STRETCH * overGames(({ bots }) => bots.sd), seen.length > 0 ? Math.abs(mean(seen)) : 0)
  const doubts = [...isHeld.map((held) => (held ? 0 : LOOSENESS)), reach, RESPONSE, CROWDING]
  const prior = doubts.map((doubt, i) =>
    doubts.map((_, j) => (i === j ? doubt ** 2 : 0) + (isHeld[i] === false && isHeld[j] === false ? SCALE ** 2 : 0)),
  )
  const timed = [
    ...timings,
    ...comparisons.flatMap((game) =>
      'length' in game ? [] : { ...game, terms: game.termsAt(Math.exp(game.bots.mean)) },
    ),
  ]
  const scale = Math.exp(mean(timed.map(({ terms, seconds }) => Math.log(seconds / dot(terms, assumed)))))
  const valuesAt = (state: readonly number[]): number[] =>
    assumed.map((value, i) => (isHeld[i] ? value : value * scale * Math.exp(state[i])))

  const rowsAt = (state: readonly number[]): Row[] => {
    const values = valuesAt(state)
    const ofTime = (terms: readonly number[], seconds: number, ofLength: number[], varied: number): Row => {
      const paced = dot(terms, values)
      const slopes = [...terms.map((term, i) => (term * values[i]) / paced), ...ofLength]
      return { slopes, value: Math.log(seconds / paced) + dot(slopes, state), timed: 1, varied }
    }
    const compared = comparisons.map((game): Row => {
      const { mean: usual, sd } = game.bots
      const ofLength = [1, usual - anchor, Math.log(game.seats) - usualSeats]
      const slopes = [...assumed.map(() => 0), ...ofLength]
      if ('length' in game) return { slopes, value: Math.log(game.length) - usual, timed: 0, varied: sd }
      const terms = game.termsAt(Math.exp(usual + dot(slopes, state)))
      const inPlay = 1 - dot(game.termsAt(0), values) / dot(terms, values)
      return ofTime(
        terms,
        game.seconds,
        ofLength.map((slope) => inPlay * slope),
        inPlay * sd,
      )
    })
    return [...timings.map(({ terms, seconds }) => ofTime(terms, seconds, [0, 0, 0], 0)), ...compared]
  }

  let state = doubts.map(() => 0)
  let average: ReturnType<typeof posterior> = () => 0
  let [scatters, spreads] = [SCATTER, SPREAD]
  const next = (last: LogNormal, key: 'scatter' | 'spread'): LogNormal => {
    const middle = average((fit) => Math.log(fit[key]))
    // A grid cannot show a doubt that is much finer than its own steps.
    return { mean: middle, sd: Math.sqrt(average((fit) => (Math.log(fit[key]) - middle) ** 2) + last.sd ** 2 / 12) }
  }
  for (let pass = 0; pass < PASSES; pass++) {
    average = posterior(prior, rowsAt(state), scatters, spreads)
    ;[scatters, spreads] = [next(scatters, 'scatter'), next(spreads, 'spread')]
    state = state.map((_, i) => average((fit) => fit.state[i]))
  }
  const values = valuesAt(state)
  const covariance = state.map((a, i) =>
    state.map((b, j) => average((fit) => fit.covariance[i][j] + (fit.state[i] - a) * (fit.state[j] - b))),
  )
  // Times alone show how much games vary in all, and not whether their lengths or their pace does.
  const varied = overGames(({ bots }) => bots.sd)
  const inAll = (fit: { scatter: number; spread: number }): number => Math.hypot(fit.scatter, varied * fit.spread)
  const logInAll = average((fit) => Math.log(inAll(fit)))
  const part = (read: (fit: { scatter: number; spread: number }) => number): number =>
    Math.exp(logInAll) * Math.sqrt(average((fit) => (read(fit) / inAll(fit)) ** 2))
  return {
    values,
    lengths: { anchor, stretch: state[size], response: state[size + 1], spread: part(({ spread }) => spread) },
    crowding: state[size + 2],
    usualSeats,
    errors: directionsOf(covariance).map((error) => error.map((each, i) => each * (values[i] ?? 1))),
    scatter: part(({ scatter }) => scatter),
    spreadError: Math.sqrt(average((fit) => (Math.log(inAll(fit)) - logInAll) ** 2)),
  }
}
