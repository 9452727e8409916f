// A card is weighed in two ways: by what a seat loses when it alone may not take it, and by what it gains when it is made
// to take it at its first chance. The second finds a good card that the players pass over.

import { median } from 'simple-statistics'
import { countIn } from '../../../plan/tally.ts'
import type { Card } from '../../../play/cards/list.ts'
import { difference, type Estimate, wilson } from '../../../statistics/intervals.ts'
import { type Experiment, type Measured, measure, type Sampling, screen } from '../experiments.ts'
import type { Panel } from '../panel.ts'
import type { Table } from '../table.ts'

/** A card is rare below this share of games, if it is also shown to be under the share from which it is in use. */
export const RARE = 0.01
export const IN_USE = 0.04
/** A card that gives no more than this many times the median card for a coin is no bargain, however much it is missed. */
const FAIR_BUY = 1.5
/** Players want a card if they take it in this share of the games in which it is on offer. */
const WANTED = 0.5

/** A card at one table. */
export interface Worth {
  readonly banned: Measured
  readonly forced: Measured
  /** Whichever of the two shows more. */
  readonly best: Measured
  /** The most that it can be worth in either way. */
  readonly most: number
}

export interface Use {
  /** The shares of games in which some seat could take it, and in which one did. */
  readonly offered: Estimate
  readonly taken: Estimate
}

/**
 * - `needed`: seats miss it, but its numbers make it no bargain, as with the card that gives the points;
 * - `disputed`: the kinds of player disagree on whether it is too strong;
 * - `open`: the games do not show that it is too strong, nor rule that out;
 * - `unused`: no kind of player takes it, nor gains by being made to.
 */
export type Mark = 'too strong' | 'needed' | 'disputed' | 'open' | 'unused'

export interface Weighed {
  readonly card: Card
  /** By table. */
  readonly worths: readonly (Worth & Use)[]
  readonly mark?: Mark
  /** The table whose figure the mark rests on. */
  readonly shownAt: number
}

function experimentsOn(cards: readonly Card[]): Experiment[] {
  return cards.flatMap(({ name }): Experiment[] => [
    { deviation: { rule: 'ban', name } },
    { deviation: { rule: 'take', name }, isGain: true },
  ])
}

function worthsIn(measured: readonly Measured[]): Worth[] {
  return Array.from({ length: measured.length / 2 }, (_, card) => {
    const [banned, forced] = measured.slice(2 * card)
    const isForced = forced.least > Math.max(0, banned.least)
    return { banned, forced, best: isForced ? forced : banned, most: Math.max(banned.most, forced.most) }
  })
}

export async function worthOf(table: Table, card: Card, plan: Sampling): Promise<Worth> {
  return worthsIn(await measure(table, experimentsOn([card]), plan))[0]
}

export function useOf({ variant, tally, result, inquiry }: Table, { name }: Pick<Card, 'name'>): Use {
  const card = variant.takings?.names.indexOf(name) ?? -1
  const [offered, taken] = ['cards/offered', 'cards/taken'].map((counter) =>
    wilson(countIn(tally, counter, card), result.games, inquiry.session.study.confidence),
  )
  return { offered, taken }
}

export function isRare({ taken }: Use): boolean {
  return (taken.value ?? 0) < RARE && (taken.high ?? 1) < IN_USE
}

export function isOutOfReach({ worths }: Weighed): boolean {
  return worths.every(({ offered }) => (offered.value ?? 0) < RARE)
}

/** What the median one of these is worth, or 0 if they are too few to say. */
export function usualWorth(worths: readonly Worth[]): number {
  return worths.length > 2 ? median(worths.map(({ best }) => best.worth.value ?? 0)) : 0
}

/** Whether a card that is worth much is so for being there at all, and not as a bargain. */
async function isNeeded(table: Table, card: Card, { best }: Worth, usual: number): Promise<boolean> {
  if (!card.withoutText)
    return card.value === undefined ? usual > table.bar && (best.worth.value ?? 0) <= usual : card.value <= FAIR_BUY
  const [bare] = await table.inquiry.session.variants.ofTrials(table.variant, [{ options: card.withoutText }])
  const variant = { ...bare, takings: table.variant.takings }
  const plan = { phase: `Trying the ${card.name} without its text`, series: 'bare', games: 2 * best.games }
  const { banned } = await worthOf({ ...table, variant }, card, plan)
  return banned.least > 0 && (difference(best.worth, banned.worth).value ?? 0) < table.bar
}

export async function markOf(
  tables: readonly Table[],
  card: Card,
  worths: Weighed['worths'],
  usual: readonly number[],
): Promise<Mark | undefined> {
  const [[{ bar }], [own, ...others]] = [tables, worths]
  const doubter = worths.findIndex(({ best, most }, index) => (index === 0 && best.least > bar) || most >= 2 * bar)
  if (doubter < 0) return worths.every((each) => isRare(each) && each.forced.least <= 0) ? 'unused' : undefined
  if (await isNeeded(tables[doubter], card, worths[doubter], usual[doubter]))
    return worths[doubter].best.least > 0 ? 'needed' : undefined
  if (own.best.least <= bar) {
    if (!others.some(({ best }) => best.least > bar)) return 'open'
    // Strong players make up for a ban with other cards. Their wanting a bargain bears out what it gives the rest.
    const isWanted = (own.taken.value ?? 0) >= WANTED * (own.offered.value ?? 0) && (own.best.worth.low ?? 0) > 0
    if (isWanted && own.most > bar && card.value !== undefined && card.value > FAIR_BUY) return 'too strong'
    return own.most < 2 * bar ? 'disputed' : 'open'
  }
  // Players who seldom take it have not found its use, and so have no say.
  const denies = ({ taken, most }: Worth & Use): boolean =>
    (taken.value ?? 0) >= (own.taken.value ?? 0) / 2 && most < bar / 2
  return others.some(denies) ? 'disputed' : 'too strong'
}

/** Weighs cards at some of a panel's tables, the first of which counts most. */
export async function weighCards(
  panel: Panel,
  tables: readonly Table[],
  cards = panel.cards?.cards ?? [],
): Promise<Weighed[]> {
  const byTable: Worth[][] = []
  for (const table of tables) {
    const phase = `Weighing the ${panel.cards?.words.card}s, with ${table.name}`
    byTable.push(worthsIn(await screen(table, experimentsOn(cards), phase)))
  }
  const weighed: Weighed[] = []
  for (const [index, card] of cards.entries()) {
    const worths = tables.map((table, place) => ({ ...byTable[place][index], ...useOf(table, card) }))
    const usual = byTable.map((all) => usualWorth(all.toSpliced(index, 1)))
    const mark = await markOf(tables, card, worths, usual)
    const shownAt = mark === 'too strong' ? worths.findIndex(({ best }) => best.least > tables[0].bar) : 0
    weighed.push({ card, worths, mark, shownAt })
  }
  return weighed
}

/** The most valuable first. */
export function marked(weighed: readonly Weighed[], mark: Mark): Weighed[] {
  const worth = ({ worths, shownAt }: Weighed): number => worths[shownAt].best.worth.value ?? 0
  return weighed.filter((each) => each.mark === mark).sort((a, b) => worth(b) - worth(a))
}
