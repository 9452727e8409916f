import type { Variant } from '../../../plan/plan.ts'
import type { Dial } from '../../../play/cards/list.ts'
import type { Conclusion } from '../../../schema/result.ts'
import { withFix } from '../fix.ts'
import type { Change, Panel } from '../panel.ts'
import { type Cause, causeOf, isSound, proposedChanges, tryAtTable } from './cause.ts'
import { seatDials } from './control.ts'
import { agreedSide, type SeatVerdict } from './judge.ts'
import { fares, gapsIn, type SideGap, widestLead } from './sides.ts'

const STEPS = [1, 2, 3, 5]
const COST_STEPS = [1, 2, 3, 4, 6, 9]
const ROUGH_GAMES = 400
const MOST_FINALISTS = 3

/** The cause taken away or priced otherwise; and the side, or all the others, given more or less at the start. */
async function candidates(
  panel: Panel,
  { undoing, card }: Cause,
  side: SideGap,
  onlyCosts: boolean,
): Promise<Change[][][]> {
  const { base, inquiry } = panel
  const cost = card?.cost
  const repriced = cost ? [...COST_STEPS, -1, -2].map((step) => [{ dial: cost, to: cost.value + step }]) : []
  const turned = (seats: readonly number[], step: number): { dial: Dial; to: number }[][] =>
    seatDials(inquiry.session, base, 0).map((_, option) =>
      seats
        .map((seat) => seatDials(inquiry.session, base, seat)[option])
        .map((dial) => ({ dial, to: dial.value + step })),
    )
  const others = [...base.seatLabels.keys()].filter((seat) => seat !== side.place)
  const sign = Math.sign(side.lead)
  const evened = STEPS.flatMap((step) => [...turned([side.place], -sign * step), ...turned(others, sign * step)])
  const [costs, starts] = [repriced, base.traits?.hasTeams ? [] : evened].map((group) =>
    group.filter((changes) => changes.every(({ dial, to }) => to >= dial.min && to <= dial.max)),
  )
  return onlyCosts
    ? [costs]
    : [undoing ? [[undoing]] : [], costs, starts, (await proposedChanges(panel)).map((change) => [change])]
}

/** The candidate that leaves the seats most nearly even, if it seems to leave them within the margin. */
async function evenest(panel: Panel, all: readonly Change[][]): Promise<Change[] | undefined> {
  const table = await panel.table()
  let running: { changes: Change[]; variant: Variant }[] = []
  for (const changes of all) {
    const variant = await panel.variantWith(changes, table.variant)
    if (variant) running.push({ changes, variant })
  }
  const { margin } = table.result.fairness
  const rounds = [
    { games: ROUGH_GAMES, within: Math.max(3 * margin, widestLead(table.result) / 2) },
    { games: undefined, within: 1.25 * margin },
  ]
  for (const { games, within } of rounds) {
    const variants = running.map(({ variant }) => variant)
    const results = await tryAtTable(table, variants, 'Trying to even the seats', games)
    running = running
      .map((each, index) => ({ ...each, gap: isSound(results[index], table) ? widestLead(results[index]) : Infinity }))
      .filter(({ gap }) => gap < within)
      .sort((a, b) => a.gap - b.gap)
      .slice(0, MOST_FINALISTS)
  }
  return running[0]?.changes
}

async function isEven(panel: Panel): Promise<boolean> {
  if (await panel.obstacle()) return false
  const [first, ...others] = (await panel.tables()).map(({ result }) => result.fairness.answer)
  return first === 'even' && !others.includes('uneven')
}

/**
 * A problem with the seats, with its cause and any fix. The search goes on from any mending of the
 * `cards`. It gives the panel of the last game that was confirmed.
 */
export async function withSeatFix(
  panel: Panel,
  { conclusion, side }: SeatVerdict,
  cards: { readonly conclusions: readonly Conclusion[]; readonly mending?: { readonly panel: Panel } },
  onlyCosts = false,
): Promise<{ conclusion: Conclusion; mended?: Panel }> {
  const mended = cards.mending?.panel
  if (!side) return { conclusion, mended }
  const cause = await causeOf(panel, side)
  const explained = { ...conclusion, text: `${conclusion.text} ${cause.text}` }
  const fixed = async (even: Panel) => {
    const { result } = await even.table()
    const then = `the seats are then even, and it ${fares(result, gapsIn(result)[side.place])}`
    return { conclusion: withFix(explained, even, then, cards.conclusions), mended: even }
  }
  if (mended && (await isEven(mended))) return fixed(mended)
  const from = mended ?? panel
  const left = mended ? agreedSide((await mended.tables()).map(({ result }) => result)) : side
  const groups = left ? await candidates(from, mended ? await causeOf(mended, left) : cause, left, onlyCosts) : []
  for (const [index, group] of groups.entries()) {
    const changes = await evenest(from, group)
    const tried = changes && (await from.changed(changes, `even-${index + 1}`, { seed: 1 }))
    if (tried && (await isEven(tried))) return fixed(tried)
  }
  const text = `${explained.text} No change ${onlyCosts ? 'of cost ' : ''}was found that evens the seats.`
  return { conclusion: { ...explained, text }, mended }
}
