import type { TableClaim } from '../../kit/explainer.ts'
import { isFixed, lengthInWords } from '../../result/length-verdict.ts'
import { lengthsOf, paced } from '../../result/minutes.ts'
import type { Claim, EstimateTable, Target, VariantResult } from '../../schema/result.ts'
import { kindOf } from '../../schema/target.ts'
import { percent, plain, scaleOf, twoDigits, withError } from '../../statistics/digits.ts'
import type { Estimate } from '../../statistics/intervals.ts'
import { difference, mapEstimate, quantile, UNKNOWN } from '../../statistics/intervals.ts'
import { answerInWords, capital, counted, listed } from '../../text/words.ts'

/** Without a target, a length holds if others' is within this part of it, and a table's wins within these points. */
const NEAR_LENGTH = 0.25
const NEAR_WINS = 0.1
const MOSTLY = 0.5

/** What one set of players found. */
export interface Opinion<Found> {
  readonly players: string
  readonly isTrained: boolean
  readonly found: Found
}

type Agrees = boolean | null

/** Whether a figure is within bounds: false only if its whole interval is outside. */
function isWithin(
  { value, low, high }: Estimate,
  least = Number.NEGATIVE_INFINITY,
  most = Number.POSITIVE_INFINITY,
): Agrees {
  if ((low !== null && low > most) || (high !== null && high < least)) return false
  return value !== null && value >= least && value <= most ? true : null
}

/** One dissenting training may only have found a convention of its own, so it takes two, or any other players. */
function verdictOf<Found>(others: readonly Opinion<Found>[], agrees: (found: Found) => Agrees): Agrees {
  if (others.length === 0) return null
  const against = others.filter(({ found }) => agrees(found) === false)
  if (against.length > 1 || against.some(({ isTrained }) => !isTrained)) return false
  return others.every(({ found }) => agrees(found)) ? true : null
}

function allOf(verdicts: readonly Agrees[]): Agrees {
  return verdicts.includes(false) ? false : verdicts.includes(null) ? null : true
}

/** "from 18 (learned) to 24 (greedy)". Only a length can be null, and then the game never finishes. */
function rangeOf<Found>(
  others: readonly Opinion<Found>[],
  figure: (found: Found) => number | null,
  show: (value: number) => string,
): string {
  if (others.length === 0) return 'none could test it'
  const sorted = others
    .map(({ players, found }) => ({ players, value: figure(found) }))
    .sort((a, b) => (a.value ?? 1e15) - (b.value ?? 1e15))
  const [least, most] = [sorted[0], sorted[sorted.length - 1]].map(({ players, value }) => ({
    players,
    text: value === null ? 'never finishes' : show(value),
  }))
  return least.text === most.text
    ? least.text
    : `from ${least.text} (${least.players}) to ${most.text} (${most.players})`
}

/** The claim that a verdict on the target holds with other players. `figures` follows "as". */
function verdictClaim(
  base: VariantResult,
  others: readonly Opinion<VariantResult>[],
  target: Target,
  figures: string,
): Claim {
  const answer = base.verdict?.answer
  const agrees = ({ verdict }: VariantResult): Agrees =>
    verdict?.answer === 'undecided' ? null : verdict?.answer === answer
  return {
    about: kindOf(target),
    text: `${answerInWords(answer)} for ${target.text}, as ${figures}`,
    holds: answer === 'undecided' ? null : verdictOf(others, agrees),
  }
}

function lengthClaim(
  base: VariantResult,
  others: readonly Opinion<VariantResult>[],
  target: Target | undefined,
): Claim {
  const q = target?.kind === 'length' ? target.quantile : 0.5
  const lengthOf = (result: VariantResult): Estimate => quantile(lengthsOf(result), result.games, q, 0.95)
  const length = lengthOf(base).value
  const pace = target?.kind === 'length' && target.unit === base.length.unit ? undefined : base.pace
  const show = (value: number): string => (pace ? `${plain(paced(pace, value))} min` : counted(value, base.length.unit))
  const range = `With other players: ${rangeOf(others, (result) => lengthOf(result).value, show)}.`
  const told = lengthInWords(base, length, q)
  if (target?.kind === 'length') return verdictClaim(base, others, target, `${told}. ${range}`)
  const agrees = (result: VariantResult): Agrees => {
    const found = lengthOf(result)
    if (length === null || found.value === null) return length === found.value
    return isWithin(found, Math.floor(length * (1 - NEAR_LENGTH)), Math.ceil(length * (1 + NEAR_LENGTH)))
  }
  return { about: 'length', text: `${told}, give or take a quarter. ${range}`, holds: verdictOf(others, agrees) }
}

function difficultyClaim(
  base: VariantResult,
  others: readonly Opinion<VariantResult>[],
  target: Target | undefined,
): Claim {
  const winsOf = ({ tableWins }: VariantResult): Estimate => tableWins ?? UNKNOWN
  const range = `With other players: ${rangeOf(others, (result) => winsOf(result).value, percent)}.`
  const told = `the table wins ${withError(winsOf(base), 'share')}`
  if (target?.kind === 'win') return verdictClaim(base, others, target, `${told}. ${range}`)
  const holds = verdictOf(others, (result) => isWithin(difference(winsOf(result), winsOf(base)), -NEAR_WINS, NEAR_WINS))
  return { about: 'difficulty', text: `${told}. ${range}`, holds }
}

/** It holds if no side's result moves by more than the margin of fairness, and even never turns uneven or back. */
function seatsClaim(base: VariantResult, others: readonly Opinion<VariantResult>[]): Claim {
  const { answer, margin, by, fairShare } = base.fairness
  const isByScore = by === 'score'
  const fair = isByScore ? 0 : fairShare
  const sidesOf = (result: VariantResult): { label: string; figure: Estimate }[] => {
    const mean = result.seats.reduce((sum, { score }) => sum + (score?.value ?? 0) / result.seats.length, 0)
    if (isByScore)
      return result.seats.map(({ label, score }) => ({
        label,
        figure: mapEstimate(score ?? UNKNOWN, (value) => value - mean),
      }))
    return (result.teams ?? result.seats).map(({ label, winShare }) => ({ label, figure: winShare }))
  }
  const figureOf = (result: VariantResult, label: string): Estimate =>
    sidesOf(result).find((side) => side.label === label)?.figure ?? UNKNOWN
  const bothEven = (result: VariantResult): boolean => answer === 'even' && result.fairness.answer === 'even'
  const sides = sidesOf(base).map(({ label, figure }) => {
    const moveOf = (result: VariantResult): Estimate => difference(figureOf(result, label), figure)
    const holds = verdictOf(others, (result) => bothEven(result) || isWithin(moveOf(result), -margin, margin))
    const turns = others.some(
      ({ found }) => ((figureOf(found, label).value ?? 0) - fair) * ((figure.value ?? 0) - fair) < 0,
    )
    const move = Math.max(0, ...others.map(({ found }) => Math.abs(moveOf(found).value ?? 0)))
    return { label, figure, holds, weight: (holds === false ? 1e6 : 1) * (turns ? 2 : 1) * move }
  })
  const flips = verdictOf(others, ({ fairness }) => [answer, fairness.answer].sort().join() !== 'even,uneven')
  const show = (value: number): string => (isByScore ? `${value > 0 ? '+' : ''}${twoDigits(value)}` : percent(value))
  const gapOf = ({ figure }: (typeof sides)[0]): number => (figure.value ?? 0) - fair
  const sorted = sides.toSorted((a, b) => gapOf(b) - gapOf(a))
  const top = gapOf(sorted[0]) > margin ? sorted[0] : sorted[sorted.length - 1]
  const mover = sides.reduce((a, b) => (b.weight > a.weight ? b : a))
  const ranges = [...new Set(answer === 'uneven' ? [top, mover] : [mover])].map(
    ({ label, figure }) =>
      `${capital(label)} ${isByScore ? 'scores' : 'wins'} ${show(figure.value ?? 0)} here, and with other players ${rangeOf(others, (result) => figureOf(result, label).value, show)}.`,
  )
  const noun = base.teams ? 'teams' : 'seats'
  const told = {
    even: `the ${noun} are even`,
    uneven: `${top.label} is ${gapOf(top) > 0 ? 'favoured' : 'behind'}`,
    undecided: `the ${noun}' results, give or take the margin of fairness`,
  }[answer]
  const always =
    answer === 'uneven' && others.length > 0 && others.every(({ found }) => found.fairness.answer === 'uneven')
      ? ` The ${noun} are uneven with all of them.`
      : ''
  return {
    about: 'seats',
    // Seats that are uneven with every kind of player stay a problem, whichever of them is favoured.
    ...(always && { kind: 'favourite' }),
    text: `${told}. ${ranges.join(' ')}${always}`,
    holds: allOf([flips, ...sides.map(({ holds }) => holds)]),
  }
}

/** Whether enough of these players' games reach an end to say who wins them. */
export function showsWinners({ finished }: VariantResult): boolean {
  return (finished.value ?? 0) >= MOSTLY
}

/** What any result claims, each set against what other players found. */
export function claimsOn(
  base: VariantResult,
  others: readonly Opinion<VariantResult>[],
  target: Target | undefined,
): Claim[] {
  const finishers = others.filter(({ found }) => showsWinners(found))
  return [
    ...(isFixed(base) && target?.kind !== 'length' ? [] : [lengthClaim(base, others, target)]),
    base.tableWins ? difficultyClaim(base, finishers, target) : seatsClaim(base, finishers),
  ]
}

/** A kit's claim about one of its tables, set against the same table from other players. */
export function tableClaim(
  claim: TableClaim,
  own: readonly EstimateTable[],
  others: readonly Opinion<readonly EstimateTable[]>[],
): Claim {
  const tableIn = (tables: readonly EstimateTable[]): EstimateTable | undefined =>
    tables.find(({ name }) => name === claim.table)
  const cell = (tables: readonly EstimateTable[], row: string): Estimate =>
    tableIn(tables)?.rows.find(({ label }) => label === row)?.values[claim.column] ?? UNKNOWN
  const column = tableIn(own)?.columns.find(({ key }) => key === claim.column)
  const unit = column?.unit ?? 'number'
  const show = (value: number): string =>
    unit === 'share'
      ? percent(value)
      : `${value > 0 && unit !== 'number' ? '+' : ''}${twoDigits(scaleOf(unit) * value)}`
  const rows = claim.rows.map((row) => {
    // Players who never build a building, or never form a gang, have no figure for its worth.
    const testers = others.filter(({ found }) => cell(found, row).value !== null)
    const sign = claim.high === undefined ? -1 : 1
    return {
      row,
      testers,
      holds: verdictOf(testers, (tables) => isWithin(cell(tables, row), claim.low, claim.high)),
      reach: Math.max(-Number.MAX_VALUE, ...testers.map(({ found }) => sign * (cell(found, row).value ?? 0))),
    }
  })
  const [worst] = rows.toSorted((a, b) => Number(b.holds === false) - Number(a.holds === false) || b.reach - a.reach)
  const idle = others.filter((each) => worst && !worst.testers.includes(each)).map(({ players }) => players)
  const untested = idle.length > 0 && idle.length < others.length ? ` It cannot be tested with ${listed(idle)}.` : ''
  const range =
    worst &&
    ` ${capital(worst.row)}, ${column?.label}, with other players: ${rangeOf(worst.testers, (tables) => cell(tables, worst.row).value, show)}.${untested}`
  return {
    about: claim.about,
    kind: claim.kind,
    subject: claim.subject,
    text: `${capital(claim.text)}.${range ?? ''}`,
    holds: allOf(rows.map(({ holds }) => holds)),
  }
}
