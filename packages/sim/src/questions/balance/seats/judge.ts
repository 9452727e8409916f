import { countsIn } from '../../../plan/tally.ts'
import { conclusion } from '../../../schema/conclusion.ts'
import type { Conclusion, EstimateTable, VariantResult } from '../../../schema/result.ts'
import { points, twoDigits } from '../../../statistics/digits.ts'
import { capital, count } from '../../../text/words.ts'
import { allClear, unsettled } from '../control.ts'
import type { Panel } from '../panel.ts'
import { replayOf, type Table } from '../table.ts'
import { seatControl } from './control.ts'
import { extremesOf, fares, faresRoundly, gapsIn, inFairShares, rankedSides, type SideGap } from './sides.ts'

const QUESTION = 'the seats are even'

export interface SeatVerdict {
  readonly conclusion: Conclusion
  /** The side that every kind of player puts ahead, or behind. */
  readonly side?: SideGap
}

/** The side that is past the margin at the first table, and on the same side of a fair share at every other. */
export function agreedSide([first, ...others]: readonly VariantResult[]): SideGap | undefined {
  if (first.fairness.answer !== 'uneven') return undefined
  const agrees = ({ place, lead }: SideGap, result: VariantResult): boolean => {
    const { low, high } = gapsIn(result)[place].gap
    return lead > 0 ? (low ?? 0) > 0 : (high ?? 0) < 0
  }
  return extremesOf(first).find(
    (side) => Math.abs(side.lead) > first.fairness.margin && others.every((result) => agrees(side, result)),
  )
}

function byTable(tables: readonly Table[], { place }: SideGap): string {
  return tables.map(({ name, result }) => `with ${name} it ${fares(result, gapsIn(result)[place])}`).join('; ')
}

function onUneven(tables: readonly Table[], side: SideGap): Conclusion {
  const [table] = tables
  const { result, tally } = table
  const headline = `${capital(side.label)} is ${side.lead > 0 ? 'ahead' : 'behind'}: it ${faresRoundly(result, side)}.`
  const [ahead] = rankedSides(result)
  const [[won] = []] = result.teams ? [] : countsIn(tally, `won/${ahead.place}`)
  return conclusion('seats', 'problem', `${headline} ${capital(byTable(tables, side))}.`, {
    subject: side.label,
    headline,
    estimate: side.figure,
    harm: inFairShares(result, side.lead),
    replay: replayOf(table, won ?? 1),
  })
}

function onDoubt(tables: readonly Table[]): Conclusion {
  const uneven = tables.filter(({ result }) => result.fairness.answer === 'uneven')
  if (uneven.length === 0) {
    const games = Math.max(...tables.map(({ result }) => result.fairness.gamesToSettle ?? 0))
    const [side] = extremesOf(tables[0].result)
    const cure = games > 0 ? ` --games ${count(games)} should settle it` : ''
    return unsettled('seats', QUESTION, `${side.label} is near the line: ${byTable(tables, side)}${cure && `.${cure}`}`)
  }
  const sides = uneven.flatMap(({ result }) => extremesOf(result).slice(0, uneven.length))
  const turns = ({ place }: SideGap): boolean =>
    new Set(tables.map(({ result }) => Math.sign(gapsIn(result)[place].lead))).size > 1
  const side = sides.find(turns) ?? sides[0]
  const all =
    uneven.length === tables.length
      ? 'they are uneven for each kind of player, but not in the same way'
      : 'the players disagree'
  return unsettled('seats', QUESTION, `${all}. Take ${side.label}: ${byTable(tables, side)}`, {
    harm: inFairShares(tables[0].result, side.lead),
  })
}

/** The furthest that a side can be from a fair result. Seats that are alike are pooled. */
function boundOf({ result }: Table): number {
  const own = Math.max(...gapsIn(result).flatMap(({ gap }) => [gap.high ?? Infinity, -(gap.low ?? -Infinity)]))
  return result.fairness.widestGap?.high ?? own
}

/** What is amiss with the seats at these tables, or in doubt. */
export function faultInSeats(tables: readonly Table[]): SeatVerdict | undefined {
  const side = agreedSide(tables.map(({ result }) => result))
  if (side) return { conclusion: onUneven(tables, side), side }
  return tables.every(({ result }) => result.fairness.answer === 'even') ? undefined : { conclusion: onDoubt(tables) }
}

/** Whether any seat or team is ahead. Where all win or lose together there is no conclusion. */
export async function judgeSeats(panel: Panel): Promise<SeatVerdict | undefined> {
  const { result } = await panel.table(panel.usual)
  if (result.seats.length === 1 || result.fairness.by === 'table') return undefined
  const obstacle = (await panel.obstacle()) ?? (result.unplayed && 'some text is not played')
  if (obstacle) return { conclusion: unsettled('seats', QUESTION, obstacle) }
  const tables = await panel.tables()
  const fault = faultInSeats(tables)
  if (fault) return fault
  const most = Math.max(...tables.map(boundOf))
  const within =
    result.fairness.by === 'score' ? `${twoDigits(most)} of the table's mean score` : `${points(most)} of a fair share`
  const noun = result.teams ? 'team' : 'seat'
  const words = {
    headline: `The ${noun}s are even.`,
    bound: `With ${panel.names}, every ${noun} is within ${within}.`,
    question: QUESTION,
  }
  return { conclusion: allClear('seats', await seatControl(panel), words) }
}

/** Each side's result with each kind of player. */
export function seatTable(tables: readonly Table[]): EstimateTable {
  const [{ result }] = tables
  const isByScore = result.fairness.by === 'score'
  const [{ figure, lead }] = gapsIn(result)
  return {
    name: 'seats',
    title: isByScore ? 'Scores by seat' : 'Who wins',
    subject: result.teams && !isByScore ? 'team' : 'seat',
    columns: tables.map(({ name }, index) => ({
      key: `table${index + 1}`,
      label: `${isByScore ? 'score' : 'win share'} with ${name}`,
      unit: isByScore ? 'number' : 'share',
    })),
    rows: gapsIn(result).map(({ label, place }) => ({
      label,
      values: Object.fromEntries(
        tables.map((table, index) => [`table${index + 1}`, gapsIn(table.result)[place].figure]),
      ),
    })),
    chart: {
      bars: 'table1',
      reference: { value: (figure.value ?? 0) - lead, meaning: isByScore ? "the table's mean" : 'a fair share' },
    },
    shows: ['seats'],
  }
}
