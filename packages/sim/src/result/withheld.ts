import type { VariantResult } from '../schema/result.ts'
import { FEWEST_GAMES } from '../statistics/settling.ts'
import { count, listed, someOf } from '../text/words.ts'

/** Why these games are not the designer's game as players would play it, as a clause; or nothing if they are. */
export function reasonToWithhold({ unplayed, weakPlayers, weakness, hasNoPlayers }: VariantResult): string | undefined {
  if (unplayed) return `the text of ${someOf(unplayed, 4)} is not played`
  if (weakPlayers && weakness) return `play is too weak to judge: ${weakPlayers[0]} ${weakness}`
  if (weakPlayers) return `${listed(weakPlayers)} failed ${weakPlayers.length > 1 ? 'their trials' : 'its trial'}`
  return hasNoPlayers ? 'the game has no bot of its own, and every choice was made at random' : undefined
}

/** What opens a sentence that gives the figures of such games. */
export function provisoFor({ unplayed, weakPlayers, hasNoPlayers }: VariantResult): string {
  if (unplayed) return `without the text of ${someOf(unplayed, 4)}, `
  return weakPlayers ? 'with so weak a player, ' : hasNoPlayers ? 'in random play, ' : ''
}

export function tooFewGames({ games }: VariantResult): string {
  return `there are too few games (${count(games)}); give --games ${FEWEST_GAMES} or more`
}

/** What must open an answer that rests on these variants, if they cannot support one. */
export function unknownLead(variants: readonly VariantResult[], isAboutPlayers = false): string | undefined {
  const unplayed = variants.find((variant) => variant.unplayed)
  if (unplayed) return `No verdict, since ${reasonToWithhold(unplayed)}. The figures are those of the game without it.`
  const [first] = variants
  if (isAboutPlayers || !first) return undefined
  if (first.weakPlayers) return `No verdict, since ${reasonToWithhold(first)}. The figures are those of weak play.`
  return first.games < FEWEST_GAMES ? `No verdict, since there are too few games (${count(first.games)}).` : undefined
}

/** The variant, with its verdicts on seats and liveliness made undecided where its games cannot support them. */
export function withoutUnearned(variant: VariantResult): VariantResult {
  const { fairness, lively, seats, games } = variant
  // Random play is said in every answer, and a claim about seats names its bots.
  const reason = reasonToWithhold({ ...variant, hasNoPlayers: false })
  const unless = (passes: boolean): string | undefined =>
    reason ?? (passes && games < FEWEST_GAMES ? tooFewGames(variant) : undefined)
  const onSeats = seats.length > 1 && fairness.by !== 'table' && unless(fairness.answer === 'even')
  const onLife = lively && unless(lively.answer === 'lively')
  return {
    ...variant,
    ...(onSeats && {
      fairness: {
        ...fairness,
        answer: 'undecided',
        text: `No verdict on the ${variant.teams ? 'teams' : 'seats'}, since ${onSeats}.`,
        ahead: [],
        behind: [],
        gamesToSettle: undefined,
      },
    }),
    ...(onLife && { lively: { ...lively, answer: 'undecided', text: `No verdict on liveliness, since ${onLife}.` } }),
  }
}
