import type { Bound, Target, VariantResult } from '../schema/result.ts'
import { withError } from '../statistics/digits.ts'
import type { Estimate } from '../statistics/intervals.ts'
import { UNKNOWN } from '../statistics/intervals.ts'
import { InputError } from '../text/errors.ts'
import { unknownName } from '../text/values.ts'

const WORDS = {
  lively: 'Lively',
  dull: 'Not lively',
  undecided: 'Too near the line to call lively or not, on this many games',
}

/** A game is lively if every bounded metric's whole interval is within its bound, and dull if one is wholly past it. */
export function judgeLively(
  metrics: Readonly<Record<string, Estimate>>,
  bounds: readonly Bound[],
  target?: Target,
): VariantResult['lively'] {
  const judged = bounds.map(({ metric, most: usual, text }) => {
    const most = (target?.kind === 'lively' ? target.most[metric] : undefined) ?? usual
    const { low, high } = metrics[metric] ?? UNKNOWN
    const told = `${text.replace('#', () => withError(metrics[metric]))} (the limit is ${Number(most.toPrecision(3))})`
    return { told, isOver: (low ?? 0) > most, isWithin: high !== null && high <= most }
  })
  const answer = judged.some(({ isOver }) => isOver)
    ? 'dull'
    : judged.every(({ isWithin }) => isWithin)
      ? 'lively'
      : 'undecided'
  return { answer, text: `${WORDS[answer]}: ${judged.map(({ told }) => told).join(', and ')}.`, bounds: [...bounds] }
}

export function checkLively(
  { most }: Extract<Target, { kind: 'lively' }>,
  bounds: readonly Bound[] | undefined,
  title: string,
): void {
  if (!bounds) throw new InputError(`--target: ${title} does not say what makes it lively. Use fair, or a length.`)
  const names = bounds.map(({ metric }) => metric)
  const stray = Object.keys(most).find((name) => !names.includes(name))
  if (stray !== undefined) throw unknownName('--target', 'limit', stray, names)
}
