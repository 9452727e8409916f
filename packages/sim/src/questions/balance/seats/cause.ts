// Why a seat is ahead or behind. A setting or a card is the cause if most of the gap goes when it is taken away.

import type { Variant } from '../../../plan/plan.ts'
import { countIn } from '../../../plan/tally.ts'
import type { Card } from '../../../play/cards/list.ts'
import type { VariantResult } from '../../../schema/result.ts'
import { percent, twoDigits } from '../../../statistics/digits.ts'
import { shellWord } from '../../../text/words.ts'
import type { Change, Panel } from '../panel.ts'
import { gamesWithin, seriesOf, type Table } from '../table.ts'
import { flawIn } from './flaw.ts'
import { fares, gapsIn, type SideGap } from './sides.ts'

const MOST_CARDS = 3
const MOST_SETTINGS = 6
const TRYING = { games: 2000, budget: 1.5e6 }

export interface Cause {
  readonly text: string
  /** The change that takes a setting away. */
  readonly undoing?: Change
  readonly card?: Card
}

interface Suspect extends Omit<Cause, 'text'> {
  readonly variant: Variant
  /** Given how the side fares without it. */
  text(fares: string): string
}

export async function tryAtTable(
  table: Table,
  variants: readonly Variant[],
  phase: string,
  most = TRYING.games,
): Promise<VariantResult[]> {
  const { inquiry } = table
  if (variants.length === 0) return []
  const games = Math.min(most, gamesWithin(inquiry, table.variant, most, TRYING.budget))
  return (
    await inquiry.runner.run({ variants, games, phase, series: seriesOf(table, `seats-${games}`), isAside: true })
  ).results
}

/** Whether a changed game mostly finishes, and is as much of a game as the table's own. */
export function isSound(result: VariantResult, table: Table): boolean {
  return (result.finished.value ?? 0) > 0.5 && !flawIn(table.inquiry.session.info, result, table.result)
}

/** The numbers that the study has set, each put back to its default. */
async function settings(panel: Panel, table: Table): Promise<Suspect[]> {
  const { study, reader } = panel.inquiry.session
  const suspects: Suspect[] = []
  for (const { key } of study.fixed.filter((each) => each.key !== 'players' && !reader.sheetOfFigure(each.key))) {
    const [declared, value] = [reader.declared(key), table.variant.options[key]]
    if (
      (declared.type !== 'integer' && declared.type !== 'number') ||
      declared.kind === 'limit' ||
      value === declared.default
    )
      continue
    const undoing = {
      dial: { key, value: Number(value), min: declared.min, max: declared.max, help: key },
      to: declared.default,
    }
    const variant = await panel.variantWith([undoing], table.variant)
    if (variant)
      suspects.push({
        variant,
        undoing,
        text: (then) => `That is because of ${key}=${value}: at ${undoing.to} it ${then}.`,
      })
  }
  return suspects.slice(0, MOST_SETTINGS)
}

/** Each of the other settings that the game's kit proposes. */
export async function proposedChanges({ base: { options }, inquiry: { session } }: Panel): Promise<Change[]> {
  return Object.entries(await session.call('proposeRanges', { options })).flatMap(([key, values]) => {
    const dial = { key, value: session.reader.of(key, options[key]).text, help: key }
    return values.filter((to) => to !== dial.value).map((to) => ({ dial, to }))
  })
}

/** The kit's proposed settings, each tried in place of the present one. */
async function rules(panel: Panel, table: Table): Promise<Suspect[]> {
  const suspects: Suspect[] = []
  for (const change of await proposedChanges(panel)) {
    const variant = await panel.variantWith([change], table.variant)
    const setting = shellWord(`${change.dial.key}=${change.to}`)
    if (variant)
      suspects.push({ variant, text: (then) => `That comes from ${change.dial.key}: with ${setting} it ${then}.` })
  }
  return suspects
}

/** The cards that the side is first to take most unlike the others, each banned for the whole table. */
function cards({ cards: set }: Panel, { tally, variant, result }: Table, side: SideGap): Suspect[] {
  if (!set || result.teams) return []
  const seats = [...variant.seatLabels.keys()]
  const skews = set.cards.map((card, index) => {
    const first = countIn(tally, `cards/first/${side.place}`, index) / result.games
    const usual = countIn(tally, 'cards/taken', index) / result.games / seats.length
    return { card, first, skew: Math.sign(side.lead) * (first - usual) }
  })
  return skews
    .filter(({ skew }) => skew > 0)
    .sort((a, b) => b.skew - a.skew)
    .slice(0, MOST_CARDS)
    .map(({ card, first }) => ({
      card,
      variant: { ...variant, deviation: { seats, rule: 'ban', name: card.name } },
      text: (then) =>
        `That is because it is ${first > 0 ? '' : 'never '}first to ${set.words.take} the ${card.name}${first > 0 ? ` in ${side.lead > 0 ? '' : 'only '}${percent(twoDigits(first))} of games` : ''}: if nobody may ${set.words.take} that, it ${then}.`,
    }))
}

export async function causeOf(panel: Panel, side: SideGap): Promise<Cause> {
  const table = await panel.table()
  for (const suspects of [await settings(panel, table), cards(panel, table, side), await rules(panel, table)]) {
    const variants = suspects.map(({ variant }) => variant)
    const results = await tryAtTable(table, variants, 'Looking for the cause')
    const [best] = suspects
      .map((suspect, index) => ({ suspect, result: results[index], after: gapsIn(results[index])[side.place] }))
      .filter(({ result, after }) => after.lead / side.lead < 0.5 && isSound(result, table))
      .sort((a, b) => Math.abs(a.after.lead) - Math.abs(b.after.lead))
    if (best) return { ...best.suspect, text: best.suspect.text(fares(best.result, best.after)) }
  }
  const none = panel.cards ? `No one setting or ${panel.cards.words.card}` : 'No one setting'
  return { text: `${none} accounts for that, so look to the order of play and to what it starts with.` }
}
