// The positive control for seats: one seat is given a head start, and the same players, on no more games, must show the
// seats to be uneven.

import type { Variant } from '../../../plan/plan.ts'
import type { Dial } from '../../../play/cards/list.ts'
import type { Session } from '../../../run/session.ts'
import { counted } from '../../../text/words.ts'
import type { Control } from '../control.ts'
import type { Panel } from '../panel.ts'
import { gamesWithin, playForSeats, type Table } from '../table.ts'
import { extremesOf, faresRoundly, inFairShares, rankedSides } from './sides.ts'

const STEPS = [1, 2, 3, 5, 8]
/** Where a game has no dial for one seat, the others make so many of their first choices at random. */
const LOST_CHOICES = [1, 3, 9, 27, 81, 243]
const MOST_OPTIONS = 6
const SIZING = { games: 500, budget: 1e6 }
/** In fair shares: the head start that is aimed for, and the least that will do. */
const SIZE = 0.4
const LEAST_SIZE = 0.25

/** The whole numbers that can be set for one seat, from 0. */
export function seatDials({ info }: Session, { options }: Variant, seat: number): Dial[] {
  return Object.entries(info.options).flatMap(([name, declared]) => {
    if (!declared.perSeat || declared.type !== 'integer') return []
    const key = name.replace('.N.', `.${seat + 1}.`)
    return { key, value: Number(options[key] ?? declared.default), min: declared.min, max: declared.max, help: key }
  })
}

interface HeadStart {
  readonly text: string
  seat(table: Table): Promise<Variant | undefined>
}

/** Ever larger head starts for the first seat; and last, rises in other numbers, which may favour some seat. */
function headStarts(panel: Panel): HeadStart[] {
  const { base, inquiry } = panel
  const raising = (dial: Dial): HeadStart[] =>
    STEPS.map((step) => dial.value + step)
      .filter((to) => to <= dial.max)
      .map((to) => ({
        text: `${dial.key} was set to ${to}`,
        seat: ({ variant }: Table) => panel.variantWith([{ dial, to }], variant),
      }))
  const seats = [...base.seatLabels.keys()].slice(1)
  const byChance = LOST_CHOICES.map((choices) => ({
    text: `the rivals of ${base.seatLabels[0]} made ${counted(choices, 'opening choices')} at random`,
    seat: async ({ variant }: Table) => ({
      ...variant,
      deviation: { seats, rule: 'random' as const, limit: choices + 1 },
    }),
  }))
  const byOption = Object.entries(inquiry.session.info.options)
    .flatMap(([key, declared]) =>
      declared.type === 'integer' && !declared.perSeat && declared.kind !== 'limit' && key !== 'players'
        ? { key, value: Number(base.options[key]), min: declared.min, max: declared.max, help: key }
        : [],
    )
    .slice(0, MOST_OPTIONS)
  return [...seatDials(inquiry.session, base, 0).flatMap(raising), ...byChance, ...byOption.flatMap(raising)]
}

async function headStartFor(panel: Panel): Promise<HeadStart | undefined> {
  const table = await panel.table()
  const { inquiry } = panel
  let best: { start: HeadStart; size: number } | undefined
  for (const start of headStarts(panel)) {
    const variant = await start.seat(table)
    if (!variant) continue
    const games = Math.min(SIZING.games, gamesWithin(inquiry, variant, SIZING.games, SIZING.budget))
    const phase = 'Giving a seat a head start, as a check'
    const [result] = (
      await inquiry.runner.run({ variants: [variant], games, series: 'head-start', phase, isAside: true })
    ).results
    const [{ gap, lead }] = rankedSides(result)
    const low = gap.low ?? 0
    const size = low > 0 ? inFairShares(result, lead) : 0
    if (size >= SIZE && low > result.fairness.margin) return start
    if (size >= (best?.size ?? LEAST_SIZE)) best = { start, size }
  }
  return best?.start
}

export async function seatControl(panel: Panel): Promise<Control> {
  const table = await panel.table()
  if (!table.result.metrics.decisions.value)
    return { isFound: true, text: 'the game was seen to have no choices, so no player can have missed anything' }
  const start = await headStartFor(panel)
  if (!start)
    return {
      isFound: false,
      text: 'no head start could be given that they made use of. Stronger bots or more --games may settle it. If the game is all luck, run it with --bots random --target fair',
    }
  const variant = (await start.seat(table)) as Variant
  const phase = 'Looking for the head start'
  const [result] = (await playForSeats(panel.inquiry, variant, phase, 'control', table.result.games)).results
  const [side] = extremesOf(result)
  return result.fairness.answer === 'uneven'
    ? {
        isFound: true,
        text: `${start.text}, and the same test found that ${side.label} then ${faresRoundly(result, side)}`,
      }
    : { isFound: false, text: `${start.text}, and the same test missed that. More --games may settle it` }
}
