import type { PaceTerm } from '../../play/pace.ts'
import { lengthsOf, logLengths, type Timed } from '../../result/minutes.ts'
import type { VariantResult } from '../../schema/result.ts'
import { studentCritical } from '../../statistics/distributions.ts'
import { type Comparison, dot, fitPace, type LogNormal } from '../../statistics/pace-fit.ts'
import type { Playtest } from './sheet.ts'

/** What was assumed of how games vary counts for about this many games, in the tails of Student's t. */
const PRIOR_GAMES = 3
/** Where the rules fix the length, the bots' games do not vary at all. */
const LEAST_SD = 0.02

/** A real game, with the terms of its pace and some bots' games under its options. */
export interface LoggedGame extends Pick<Playtest, 'length' | 'seconds' | 'isFinished'> {
  readonly terms: readonly PaceTerm[]
  readonly result: Pick<VariantResult, 'length' | 'games' | 'seats'>
}

export interface GroupFit {
  readonly values: number[]
  /** At the study's confidence. */
  readonly errors: number[][]
  /** The fields of a variant with these terms and seats. Its lengths are the group's only if it is played by the `sameBots`. */
  timed(terms: readonly PaceTerm[], seats: number, sameBots: boolean): Required<Timed>
}

/** Nothing, if the game was given up or none of the bots' finished. */
export function botsBeside({ isFinished, result }: LoggedGame): LogNormal | undefined {
  const lengths = lengthsOf(result)
  if (!isFinished || lengths.length === 0) return undefined
  const { mean, sd } = logLengths(lengths)
  return { mean, sd: Math.max(LEAST_SD, sd) }
}

export function termsAt({ terms }: Pick<LoggedGame, 'terms'>, length: number): number[] {
  return terms.map(({ setup, perUnit }) => setup + length * perUnit)
}

/** A last digit may differ between machines, and these figures decide what is tallied. */
function short(value: number, digits = 4): number {
  return Number(value.toPrecision(digits))
}

/** A group's pace and lengths, from its games. A term that `isHeld` keeps its value. */
export function fitGroup(games: readonly LoggedGame[], isHeld: readonly boolean[], confidence: number): GroupFit {
  const timings = games.flatMap(({ length, seconds, terms }) =>
    length && seconds ? { seconds, terms: termsAt({ terms }, length) } : [],
  )
  const comparisons = games.flatMap((game): Comparison[] => {
    const [bots, { length, seconds }, seats] = [botsBeside(game), game, game.result.seats.length]
    if (bots && length) return [{ bots, seats, length }]
    return bots && seconds ? [{ bots, seats, seconds, termsAt: (units) => termsAt(game, units) }] : []
  })
  const assumed = games[0].terms.map(({ value }) => value)
  const fit = fitPace(timings, assumed, isHeld, comparisons)
  // The errors are standard deviations, and t's own is √(ν / (ν − 2)).
  const freedom = Math.max(timings.length, comparisons.length) - 1 + PRIOR_GAMES
  const critical = studentCritical(confidence, freedom) * Math.sqrt((freedom - 2) / freedom)
  const values = fit.values.map((value, index) => (isHeld[index] ? value : short(value, 3)))
  const errors = fit.errors.map((error) => error.map((each) => short(critical * each)))
  const { anchor, stretch, response, spread } = fit.lengths
  const lengths = { anchor: short(anchor), response: short(response), spread: short(spread) }
  return {
    values,
    errors,
    timed(terms, seats, sameBots) {
      const crowd = Math.log(seats) - fit.usualSeats
      const [setups, perUnits] = [terms.map(({ setup }) => setup), terms.map(({ perUnit }) => perUnit)]
      const weighed = (each: readonly number[]) => ({ setup: dot(setups, each), perUnit: dot(perUnits, each) })
      return {
        pace: weighed(values),
        paceErrors: errors.map((error) => ({
          ...weighed(error),
          stretch: short(error[values.length] + crowd * error[values.length + 2]),
          response: error[values.length + 1],
        })),
        group: {
          confidence,
          scatter: short(fit.scatter),
          spreadError: short(critical * fit.spreadError),
          lengths:
            sameBots && comparisons.length > 0
              ? { ...lengths, stretch: short(stretch + crowd * fit.crowding) }
              : undefined,
        },
      }
    },
  }
}
