import { conclusion } from '../schema/conclusion.ts'
import type { Conclusion, Target, VariantResult } from '../schema/result.ts'
import { verdictConclusion } from '../schema/target.ts'
import { percent, twoDigits, withError } from '../statistics/digits.ts'
import { capital } from '../text/words.ts'
import { deadEndsInWords, finishedInWords } from './dead-ends.ts'
import { tableWinsInWords } from './difficulty.ts'
import { isFixed, lengthInWords } from './length-verdict.ts'
import { oftenStalls, unfinishedWarning } from './unfinished.ts'
import { provisoFor } from './withheld.ts'

const SEATS = { even: 'fine', uneven: 'problem', undecided: 'unknown' } as const

/** A conclusion on unfinished games, if there are enough of them to worry about. */
export function onUnfinished(variant: VariantResult): Conclusion[] {
  const warning = unfinishedWarning(variant).trim()
  if (!warning) return []
  const text = [warning, ...(oftenStalls(variant) ? deadEndsInWords(variant) : [])].join(' ')
  return [conclusion('stalls', oftenStalls(variant) ? 'problem' : 'unknown', text, { variant: variant.label })]
}

/** How a table that plays together has done, unless it is a lone player who cannot lose. */
function onTable(variant: VariantResult): Conclusion[] {
  const { tableWins, goal, bots, teams, endings } = variant
  if (!tableWins) return []
  if (goal === 'score') {
    const [{ score }] = bots
    return bots.length === 1
      ? [conclusion('difficulty', 'info', `The mean score is ${withError(score)}.`, { estimate: score })]
      : []
  }
  const text = `${capital(tableWinsInWords(variant))}.`
  return teams || endings.lost ? [conclusion('difficulty', 'info', text, { estimate: tableWins })] : []
}

function onSeats({ fairness, seats, teams }: VariantResult): Conclusion {
  if (fairness.isUntested) {
    const shares = (teams ?? seats).map(({ winShare }) => twoDigits(winShare.value ?? 0))
    const headline = `Win shares run from ${percent(Math.min(...shares))} to ${percent(Math.max(...shares))} with the default players.`
    return conclusion('seats', 'info', `${headline} ${fairness.text}`, { headline })
  }
  const seat = fairness.answer === 'uneven' ? seats[(fairness.ahead[0] ?? fairness.behind[0]) - 1] : undefined
  return conclusion('seats', SEATS[fairness.answer], fairness.text, {
    subject: seat?.label ?? null,
    estimate: seat?.winShare,
  })
}

function onLength(variant: VariantResult): Conclusion[] {
  const { length, minutes } = variant
  const proviso = provisoFor({ ...variant, hasNoPlayers: false })
  const texts = oftenStalls(variant) ? finishedInWords(variant) : [`${lengthInWords(variant, length.median.value)}.`]
  return texts.map((text) =>
    conclusion('length', 'info', capital(proviso + text), { estimate: (minutes ?? length).median }),
  )
}

/** A variant's verdict, or else its length. Where the rules fix the length, who wins is said too. */
export function conclusionsOnVariant(variant: VariantResult, target: Target | undefined): Conclusion[] {
  const { verdict, label } = variant
  const table = onTable(variant)
  const winners = table.length === 0 && isFixed(variant) ? [onSeats(variant)] : table
  const found =
    verdict && target
      ? [...(isFixed(variant) && target.kind === 'length' ? winners : []), verdictConclusion(variant, target)]
      : [...onUnfinished(variant), ...winners, ...onLength(variant)]
  const subject = label === 'defaults' ? null : label
  return found.map((each) => ({ ...each, subject: each.subject ?? subject, variant: label }))
}
