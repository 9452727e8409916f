import type { VariantResult } from '../schema/result.ts'
import { percent } from '../statistics/digits.ts'
import { counted } from '../text/words.ts'
import { deadEndsInWords } from './dead-ends.ts'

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

/** A warning, if so many games go unfinished that the lengths of the rest would mislead. */
export function unfinishedWarning(variant: VariantResult): string {
  const { endings, games } = variant
  const share = unfinishedShare(variant)
  if (share <= WORRYING) return ''
  const causes = [
    endings.stalled > 0 && `${percent(endings.stalled / games)} stall`,
    endings.limit > 0 && `${percent(endings.limit / games)} reach the limit`,
  ]
  const lead =
    share === 1
      ? 'No game finished'
      : share > 0.5
        ? `It rarely finishes: only ${percent(1 - share)} of games do`
        : `${percent(share)} of games never finish`
  return `${lead} (${causes.filter(Boolean).join(', ')}). `
}

/** The sentence with which a question about these variants must start, if any. The first may be the others' baseline. */
export function unfinishedLead(variants: readonly VariantResult[], baseline?: VariantResult): string | undefined {
  const first = baseline ?? (variants.length === 1 ? variants[0] : undefined)
  if (first && unfinishedWarning(first))
    return [unfinishedWarning(first).trim(), ...(!baseline && oftenStalls(first) ? deadEndsInWords(first) : [])].join(
      ' ',
    )
  const stuck = variants.filter(unfinishedWarning).sort((a, b) => unfinishedShare(b) - unfinishedShare(a))
  const told = stuck
    .slice(0, 3)
    .map(
      (variant) =>
        `With ${variant.label}, ${unfinishedWarning(variant).replace(/^./, (letter) => letter.toLowerCase())}`,
    )
  const more =
    stuck.length > 3 ? `Over ${percent(WORRYING)} never finish in ${counted(stuck.length - 3, 'more variants')}.` : ''
  return (told.join('') + more).trim() || undefined
}
