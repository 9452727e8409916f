import { countsIn, type Tally } from '../plan/tally.ts'
import { STALLS } from '../play/counting.ts'
import type { VariantResult } from '../schema/result.ts'
import { percent } from '../statistics/digits.ts'
import { quantile, total } from '../statistics/intervals.ts'
import { lengthsOf, withMinutes } from './minutes.ts'

const MOST_CAUSES = 3

/** When and why games stalled. */
export function deadEndsIn(tally: Tally): VariantResult['deadEnds'] {
  const series = [...tally.keys()]
    .filter((name) => name.startsWith(STALLS))
    .map((name) => ({ cause: name.slice(STALLS.length), lengths: countsIn(tally, name) }))
  const lengths = series.flatMap((each) => each.lengths).sort((a, b) => a[0] - b[0])
  if (lengths.length === 0) return undefined
  const causes = series
    .filter(({ cause }) => cause !== '')
    .map(({ cause, lengths }) => ({ cause, games: total(lengths) }))
    .sort((a, b) => b.games - a.games || (a.cause < b.cause ? -1 : 1))
  return { length: quantile(lengths, total(lengths), 0.5, 0.95).value ?? 0, causes: causes.slice(0, MOST_CAUSES) }
}

/** Sentences on when and why games stall. A result that was saved before that was counted has none. */
export function deadEndsInWords(variant: VariantResult): string[] {
  const { deadEnds, endings } = variant
  if (!deadEnds) return []
  const { length, causes } = deadEnds
  const told = causes.map(({ cause, games }) =>
    games === endings.stalled ? cause : `${cause} (${percent(games / endings.stalled)} of them)`,
  )
  return [
    `Games stall after a median of ${withMinutes(variant, length)}${told.length > 0 ? `, when ${told.join(', or ')}` : ''}.`,
    ...(told.length > 0 ? [] : ['To watch one, use townsim replay with --find unfinished.']),
  ]
}

/** A dead end has no length, so where there are many the median is that of the other games. */
export function finishedInWords(variant: VariantResult): string[] {
  const lengths = lengthsOf(variant)
  const { value } = quantile(lengths, total(lengths), 0.5, 0.95)
  return value === null ? [] : [`those that finish take a median of ${withMinutes(variant, value)}.`]
}
