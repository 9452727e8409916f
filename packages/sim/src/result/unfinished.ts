import type { VariantResult } from '../schema/result.ts'
import { percent } from '../statistics/digits.ts'
import { capital, counted } from '../text/words.ts'

/** Above this share of unfinished games, that is the first thing to say. */
export const WORRYING = 0.05

/** The heading over a change in the share of games that finish. */
export const FINISHING = 'more games in 100 that finish'

export function unfinishedShare({ endings, games }: VariantResult): number {
  return (endings.stalled + endings.limit) / games
}

export function oftenStalls({ endings, games }: VariantResult): boolean {
  return endings.stalled / games > WORRYING
}

function unfinishedInWords(variant: VariantResult): string {
  const { endings, games } = variant
  const share = unfinishedShare(variant)
  const causes = [
    endings.stalled > 0 && `${percent(endings.stalled / games)} stall`,
    endings.limit > 0 && `${percent(endings.limit / games)} reach the limit`,
  ]
  const lead =
    share === 1
      ? 'no game finished'
      : share > 0.5
        ? `it rarely finishes: only ${percent(1 - share)} of games do`
        : `${percent(share)} of games never finish`
  return `${lead} (${causes.filter(Boolean).join(', ')})`
}

/** A warning, if so many games go unfinished that the lengths of the rest would mislead. */
export function unfinishedWarning(variant: VariantResult): string {
  return unfinishedShare(variant) > WORRYING ? `${capital(unfinishedInWords(variant))}. ` : ''
}

/** Sentences on those of these variants that have a worrying share of unfinished games, if any do. */
export function unfinishedAmong(variants: readonly VariantResult[]): string | undefined {
  const stuck = variants.filter(unfinishedWarning).sort((a, b) => unfinishedShare(b) - unfinishedShare(a))
  const told = stuck.slice(0, 3).map((variant) => `With ${variant.label}, ${unfinishedInWords(variant)}. `)
  const more =
    stuck.length > 3 ? `Over ${percent(WORRYING)} never finish in ${counted(stuck.length - 3, 'more variants')}.` : ''
  return (told.join('') + more).trim() || undefined
}
