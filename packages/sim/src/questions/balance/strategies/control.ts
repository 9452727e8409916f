// The positive control for strategies, in a game with no cards to plant. The table is made careless enough for a seat to
// gain twice the bar, and a best response that is trained as the others were must find a gain.

import type { BotSpec } from '../../../plan/plan.ts'
import { botFor } from '../../../run/strength.ts'
import { percent } from '../../../statistics/digits.ts'
import { replyOrder } from '../../exploit/best-response.ts'
import { type Control, isFault } from '../control.ts'
import { type Measured, measure, type Sampling } from '../experiments.ts'
import type { Table } from '../table.ts'

const SLIPS = [0.1, 0.25, 0.5]

function careless(table: Table, blunder: number): Table {
  const bots = table.variant.bots.map((bot) => ({
    ...bot,
    label: `${bot.label}:blunder=${blunder}`,
    settings: { ...bot.settings, blunder },
  }))
  return { ...table, variant: { ...table.variant, bots } }
}

/** What the tested seats gain at a table by playing as this bot does. */
export async function gainBy(table: Table, bot: BotSpec, plan: Pick<Sampling, 'phase'> | Sampling): Promise<Measured> {
  const isSettled = ({ least, most }: Measured): boolean => least > table.bar || most < table.bar
  return (
    await measure(table, [{ deviation: { rule: 'bot', bot }, isGain: true }], { series: 'gain', isSettled, ...plan })
  )[0]
}

/** The fewest slips by which the table's own way of playing gains twice the bar. If none is enough, every move is random. */
async function slipsFor(table: Table): Promise<number> {
  for (const slips of SLIPS)
    if (await isFault(table.bar, (plan) => gainBy(careless(table, slips), table.variant.bots[0], plan))) return slips
  return 1
}

export async function strategyControl(table: Table, training: number): Promise<Control> {
  const { session, runner } = table.inquiry
  const slips = await slipsFor(table)
  const planted = careless(table, slips)
  const trainer = await runner.trainerFor(table.variant)
  const [{ model }] = await trainer.trainAll([replyOrder(session, planted.variant, table.seats, training)])
  const { least, worth } = await gainBy(planted, botFor(model), { phase: 'Looking for the planted fault' })
  const isFound = least > table.bar
  const found = isFound
    ? `a strategy worth ${table.payoffs.amount(worth.value ?? 0)}`
    : 'little to gain by that. More training may settle it, unless the game is mostly luck'
  return {
    isFound,
    text: `the table made ${percent(slips)} of its moves at random, and the same search found ${found}`,
  }
}
