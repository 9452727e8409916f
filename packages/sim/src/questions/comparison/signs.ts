// What makes one version of a game better or worse than another.

import type { Variant } from '../../plan/plan.ts'
import { ranked } from '../../result/conclusions.ts'
import { oftenStalls, unfinishedShare } from '../../result/unfinished.ts'
import type { Conclusion, VariantResult } from '../../schema/result.ts'
import { asksForFairness } from '../../schema/target.ts'
import { percent, points, twoDigits } from '../../statistics/digits.ts'
import { difference } from '../../statistics/intervals.ts'
import { answerInWords, listed } from '../../text/words.ts'
import { IN_USE, isRare, useOf } from '../balance/cards/worth.ts'
import { Panel } from '../balance/panel.ts'
import { widestLead } from '../balance/seats/sides.ts'
import type { Table } from '../balance/table.ts'
import type { HostInquiry } from '../general.ts'
import type { Sign, SignFinder } from './compare.ts'

/** A fault that both versions have counts as changed if its harm is this many times as much in one of them. */
const MUCH_MORE = 1.5

function roundly(share: number | null): string {
  return percent(Number((share ?? 0).toPrecision(share && share < 0.01 ? 1 : 2)))
}

/** Between two reviews: the problems that came, went, grew or shrank. One that only became unknown has not gone. */
export const signsInReviews: SignFinder<{ conclusions: readonly Conclusion[] }> = (before, after, renamed) => {
  const earlier = before.conclusions.map((each) => ({ ...each, subject: each.subject && renamed(each.subject) }))
  const twinOf = (found: Conclusion, among: readonly Conclusion[], status: string): Conclusion | undefined =>
    among.find(
      (other) =>
        other.status === status &&
        other.kind === found.kind &&
        (other.subject === found.subject || other.subject === null || found.kind === 'seats'),
    )
  const told = ({ headline, text }: Conclusion): string => `"${(headline ?? text).replace(/\.$/, '')}"`
  const came = ranked(after.conclusions).flatMap((found): Sign | [] => {
    if (found.status !== 'problem') return []
    const was = twinOf(found, earlier, 'problem')
    if (!was)
      return twinOf(found, earlier, 'unknown') ? [] : { isBetter: false, text: `it has a new problem, ${told(found)}` }
    const ratio = (found.harm ?? 1) / (was.harm ?? 1)
    if (Math.max(ratio, 1 / ratio) < MUCH_MORE) return []
    return { isBetter: ratio < 1, text: `${told(was)} has become ${told(found)}` }
  })
  const gone = ranked(earlier).filter(
    (was) =>
      was.status === 'problem' &&
      !twinOf(was, after.conclusions, 'problem') &&
      !twinOf(was, after.conclusions, 'unknown'),
  )
  return [...came, ...gone.map((was) => ({ isBetter: true, text: `it no longer has the problem ${told(was)}` }))]
}

/** How a figure moved between one table of each version. A positive `direction` is for the better. */
interface Shift {
  readonly subject: string
  readonly direction: number
  /** It has crossed the line between sound and faulty. */
  readonly isTelling: boolean
  readonly text: string
  /** The same, to follow the text of another table's. */
  readonly brief: string
}

function shiftsAt(before: Table, after: Table, renamed: (name: string) => string, taken = 'taken'): Shift[] {
  const cards = (before.variant.takings?.names ?? []).flatMap((name) => {
    const subject = renamed(name)
    if (!after.variant.takings?.names.includes(subject)) return []
    const [was, now] = [useOf(before, { name }), useOf(after, { name: subject })]
    const { low, high } = difference(now.taken, was.taken)
    const direction = (low ?? 0) > 0 ? 1 : (high ?? 0) < 0 ? -1 : 0
    const [less, more] = direction > 0 ? [was, now] : [now, was]
    const [from, to] = [was, now].map((use) => roundly(use.taken.value))
    const text = `the ${subject} ${direction > 0 ? 'rises' : 'falls'} from ${from} ${taken} to ${to}`
    return {
      subject,
      direction,
      isTelling: isRare(less) && (more.taken.value ?? 0) >= IN_USE,
      text,
      brief: from === to ? `stays at ${to}` : `goes from ${from} to ${to}`,
    }
  })
  const [was, now] = [before, after].map(({ result }) => widestLead(result))
  const { margin, by } = after.result.fairness
  const brief = `goes from ${[was, now].map((gap) => (by === 'score' ? twoDigits(gap) : points(gap))).join(' to ')}`
  const isUneven = (now > was ? after : before).result.fairness.answer === 'uneven'
  const direction = Math.abs(now - was) > margin / 2 ? Math.sign(was - now) : 0
  const text = `the widest gap between a seat and a fair result ${brief}`
  return [...cards, { subject: '', direction, isTelling: isUneven && Math.abs(now - was) > margin, text, brief }]
}

function onEndings(before: VariantResult, after: VariantResult): Sign[] {
  if (oftenStalls(before) !== oftenStalls(after)) {
    const [was, now] = [before, after].map((result) => roundly(unfinishedShare(result)))
    return [{ isBetter: oftenStalls(before), text: `the games that never finish go from ${was} to ${now}` }]
  }
  const [was, now] = [before, after].map(({ verdict }) => verdict?.answer ?? 'undecided')
  if (was === now || [was, now].includes('undecided') || ![was, now].includes('on-target')) return []
  return [{ isBetter: now === 'on-target', text: `it is ${answerInWords(now)}, where it was ${answerInWords(was)}` }]
}

/**
 * Between two sheets: whether games end, the target, the cards that fall out of use, and the seats. What the usual
 * players show of balance is put to the rest of the panel. A question about length does not wait for that, and so leaves it out.
 */
export function signsAtTables(inquiry: HostInquiry): SignFinder<VariantResult & { variant: Variant }> {
  const { target, namesBots } = inquiry.session.study
  return async (before, after, renamed) => {
    const signs = onEndings(before, after)
    const isAboutLength = target && !asksForFairness(target) && !namesBots
    if (isAboutLength || before.seats.length !== after.seats.length) return signs
    const [old, now] = [await Panel.of(inquiry, before.variant), await Panel.of(inquiry, after.variant)]
    const shifts = async (place: number): Promise<Shift[]> =>
      shiftsAt(await old.table(old.kinds[place]), await now.table(now.kinds[place]), renamed, now.cards?.words.taken)
    const usual = old.kinds.indexOf(old.usual)
    const telling = (await shifts(usual)).filter(({ isTelling }) => isTelling)
    if (telling.length === 0 || (await old.obstacle()) || (await now.obstacle())) return signs
    const others = old.kinds.length > 1 ? await shifts(1 - usual) : []
    const tested = telling.map(({ subject, direction, text }): Sign => {
      const other = others.find((each) => each.subject === subject)
      const told = [
        `${text} with ${old.usual.name}`,
        ...(other ? [`${other.brief} with ${old.kinds[1 - usual].name}`] : []),
      ]
      return { isBetter: other && other.direction !== direction ? undefined : direction > 0, text: listed(told) }
    })
    return [...signs, ...tested]
  }
}
