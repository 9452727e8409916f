/**
 * Fits times to a sum of terms, by Bayes' rule. A few games cannot tell the terms apart, so it starts from their assumed
 * proportions, loosely, and from no idea of their overall scale. Each game's error is a share of its time.
 */

/** How far a term may be from its assumed proportion, and all of them from the first estimate of the scale. */
const LOOSENESS = 0.7
const SCALE = 3
/** The scatter of real games about their pace is taken to be near this share, within a factor of about e either way. */
const USUAL_SCATTER = 0.15
const SCATTERS = Array.from({ length: 41 }, (_, step) => USUAL_SCATTER * Math.exp((step - 28) / 7))

type Matrix = number[][]

export interface Timing {
  /** By term, the seconds that one of it would add to this game. */
  readonly terms: readonly number[]
  readonly seconds: number
}

export interface Fit {
  readonly values: number[]
  /** Independent standard errors: each is a change to all the values. */
  readonly errors: number[][]
  readonly scatter: number
}

function dot(a: readonly number[], b: readonly number[]): number {
  return a.reduce((sum, each, index) => sum + each * b[index], 0)
}

/** The columns of Cholesky's factor. A direction with no spread is left out. */
function directionsOf(covariance: Matrix): Matrix {
  let rest = covariance
  return covariance.flatMap((_, pivot) => {
    if (rest[pivot][pivot] <= 1e-12 * covariance[pivot][pivot]) return []
    const column = rest[pivot].map((each) => each / Math.sqrt(rest[pivot][pivot]))
    rest = rest.map((row, i) => row.map((each, j) => each - column[i] * column[j]))
    return [column]
  })
}

/** Takes in the games one by one, as a Kalman filter does, and gives their log likelihood too. */
function update(
  start: number[],
  spread: Matrix,
  timings: readonly Timing[],
  noises: readonly number[],
): { mean: number[]; covariance: Matrix; likelihood: number } {
  let [mean, covariance, likelihood] = [start, spread, 0]
  for (const [index, { terms, seconds }] of timings.entries()) {
    const gain = covariance.map((row) => dot(row, terms))
    const variance = dot(gain, terms) + noises[index] ** 2
    const surprise = seconds - dot(mean, terms)
    likelihood -= (Math.log(variance) + surprise ** 2 / variance) / 2
    mean = mean.map((each, i) => each + (gain[i] * surprise) / variance)
    covariance = covariance.map((row, i) => row.map((each, j) => each - (gain[i] * gain[j]) / variance))
  }
  return { mean, covariance, likelihood }
}

function fitWith(timings: readonly Timing[], start: number[], free: number[], expected: readonly number[]): Fit {
  const spread = free.map((a, i) => free.map((b, j) => a * b * (SCALE ** 2 + (i === j ? LOOSENESS ** 2 : 0))))
  const fits = SCATTERS.map((scatter) => ({
    scatter,
    ...update(
      start,
      spread,
      timings,
      expected.map((each) => scatter * each),
    ),
  }))
  const logs = fits.map(({ likelihood, scatter }) => likelihood - Math.log(scatter / USUAL_SCATTER) ** 2 / 2)
  const odds = logs.map((each) => Math.exp(each - Math.max(...logs)))
  const average = (read: (fit: (typeof fits)[number]) => number): number =>
    dot(odds, fits.map(read)) / odds.reduce((a, b) => a + b)
  const values = start.map((_, i) => average(({ mean }) => mean[i]))
  const covariance = values.map((a, i) =>
    values.map((b, j) => average((fit) => fit.covariance[i][j] + (fit.mean[i] - a) * (fit.mean[j] - b))),
  )
  return { values, errors: directionsOf(covariance), scatter: average(({ scatter }) => scatter) }
}

/** A value that `isHeld` keeps what was assumed. None comes out below 0. */
export function fitPace(timings: readonly Timing[], assumed: readonly number[], isHeld: readonly boolean[]): Fit {
  const total = (read: (timing: Timing) => number): number => timings.reduce((sum, timing) => sum + read(timing), 0)
  const [held, loose] = [true, false].map((flag) => assumed.map((value, i) => (isHeld[i] === flag ? value : 0)))
  const scale = Math.max(
    1e-3,
    total(({ terms, seconds }) => seconds - dot(terms, held)) / total(({ terms }) => dot(terms, loose)),
  )
  const free = loose.map((value) => scale * value)
  const start = free.map((value, i) => value + held[i])
  const expectedBy = (values: readonly number[]): number[] =>
    timings.map(({ terms }) =>
      dot(
        terms,
        values.map((value) => Math.max(0, value)),
      ),
    )
  // The weights come from a first fit, since a game's own time would favour the games that were short by luck.
  const expected = expectedBy(fitWith(timings, start, free, expectedBy(start)).values)
  const fit = fitWith(timings, start, free, expected)
  let { values } = fit
  for (
    let least = values.indexOf(Math.min(...values));
    values[least] < 0;
    least = values.indexOf(Math.min(...values))
  ) {
    start[least] = free[least] = 0
    values = fitWith(timings, start, free, expected).values
  }
  return { ...fit, values }
}
