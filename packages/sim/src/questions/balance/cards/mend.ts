// Looks for the smallest changes at which no card is too strong or unused. Each is picked with the players at hand, and
// then put to players who are trained afresh; if those overturn it, they pick the next.

import type { Card, Dial } from '../../../play/cards/list.ts'
import type { Change, Panel } from '../panel.ts'
import type { Table } from '../table.ts'
import { keepingTarget } from './on-target.ts'
import { IN_USE, isOutOfReach, marked, usualWorth, type Weighed, type Worth, weighCards, worthOf } from './worth.ts'

const RISES = [1, 2, 3, 4, 5, 6, 8, 10, 13, 16, 20, 25, 32, 45]
const MOST_ATTEMPTS = 3
const SIZING_GAMES = 1200
/** A change aims at these parts of the bar, or of the usual card's worth if that is more, so that it holds with other players. */
const AIM = 0.6
const AIM_OF_USUAL = 0.8
const LESS_TAKEN = 0.75

/** A changed game, as fresh players found it. */
export interface Mending {
  readonly panel: Panel
  readonly weighed: readonly Weighed[]
}

/** What may be changed. */
export type Scope = 'cost' | 'numbers'

interface Tried {
  readonly change: Change
  readonly worth: Worth
  readonly isTaken: boolean
}

/** The first of some values that passes, by bisection. */
async function firstPassing(
  panel: Panel,
  table: Table,
  earlier: readonly Change[],
  card: Card,
  { dial, values }: { dial: Dial; values: readonly number[] },
  passes: (tried: Tried) => boolean,
): Promise<Tried | undefined> {
  let found: Tried | undefined
  for (let [low, high] = [0, values.length]; low < high; ) {
    const middle = (low + high) >> 1
    const change = { dial, to: values[middle] }
    const variant = await panel.variantWith([...earlier, change], table.variant)
    const plan = { phase: `Trying ${dial.help} at ${change.to}`, series: 'mend', games: SIZING_GAMES }
    const worth = variant && (await worthOf({ ...table, variant }, card, plan))
    const seats = table.seats.length > 0 ? 1 : table.variant.seatLabels.length
    const tried = worth && { change, worth, isTaken: seats * worth.banned.rate >= 2 * IN_USE }
    if (tried && passes(tried)) [found, high] = [tried, middle]
    else low = middle + 1
  }
  return found
}

function downFrom({ value, min }: Dial): number[] {
  const steps = Math.min(16, Math.ceil(value - min))
  return Array.from({ length: steps }, (_, step) =>
    Math.max(min, Math.round(value - ((step + 1) * (value - min)) / steps)),
  )
}

async function weaken(
  { panel, weighed }: Mending,
  earlier: readonly Change[],
  { card, worths, shownAt }: Weighed,
  scope: Scope,
): Promise<Change | undefined> {
  const table = await panel.table(panel.kinds[shownAt])
  const { bar } = table
  const { cost, figures } = card
  const usual = usualWorth(weighed.flatMap((each) => (each.card === card ? [] : each.worths[shownAt])))
  const aim = Math.max(AIM * bar, card.value === undefined ? AIM_OF_USUAL * usual : 0)
  // Where the usual card is needed, a last resort is missed at any price. It is enough that players begin to pass it over.
  const passedOver = usual > bar && card.value === undefined ? LESS_TAKEN * worths[shownAt].banned.rate : 0
  const ladders = [
    ...(cost ? [{ dial: cost, values: RISES.map((rise) => cost.value + rise).filter((to) => to <= cost.max) }] : []),
    ...(scope === 'numbers' ? figures.toSorted((a, b) => b.value - a.value) : []).map((dial) => ({
      dial,
      values: downFrom(dial),
    })),
  ]
  const isModest = ({ worth: { banned, forced } }: Tried): boolean =>
    banned.rate < passedOver || [banned, forced].every(({ worth }) => (worth.value ?? 0) < aim)
  let untaken: Change | undefined
  for (const ladder of ladders) {
    const tried = await firstPassing(panel, table, earlier, card, ladder, isModest)
    if (tried?.isTaken) return tried.change
    untaken ??= tried?.change
  }
  // Players who are trained for it may yet take it.
  return untaken
}

/** Players who go by habit do not notice a new price, so it is enough that one who is made to take the card loses nothing. */
async function cheapen(panel: Panel, earlier: readonly Change[], card: Card): Promise<Change | undefined> {
  const goesByHabit = panel.isTrained && !panel.inquiry.session.info.hasLearner
  const isWanted = ({ isTaken, worth: { forced } }: Tried): boolean =>
    isTaken || (goesByHabit && forced.rate >= IN_USE && (forced.worth.value ?? 0) >= 0)
  const ladder = card.cost && { dial: card.cost, values: downFrom(card.cost) }
  return ladder && (await firstPassing(panel, await panel.table(), earlier, card, ladder, isWanted))?.change
}

/** The cards that were too strong, and that a change has left neither shown to be so nor mended, though still in use. */
async function stillInDoubt(present: Mending, now: Mending): Promise<Weighed[]> {
  const doubtful: Weighed[] = []
  for (const { card } of marked(present.weighed, 'too strong')) {
    const own = now.weighed.find((each) => each.card.name === card.name)
    if (own && own.mark !== 'too strong' && isInUse(own) && !(await isTamed(present, now, own))) doubtful.push(own)
  }
  return doubtful
}

/** A bargain can be why another card goes unused, so bargains are mended first. */
async function propose(present: Mending, now: Mending, unused: readonly string[], scope: Scope): Promise<Change[]> {
  const { panel, weighed } = now
  const changes: Change[] = []
  for (const strong of [...marked(weighed, 'too strong'), ...(await stillInDoubt(present, now))]) {
    const change = await weaken(now, changes, strong, scope)
    if (change) changes.push(change)
  }
  const seldomTaken = weighed.filter((each) => !each.mark && !isInUse(each))
  for (const { card } of [...marked(weighed, 'unused'), ...seldomTaken]) {
    if (!unused.includes(card.name)) continue
    const change = await cheapen(panel, changes, card)
    if (change) changes.push(change)
  }
  return changes
}

/**
 * The last changed game that was tried, if any change was found; and the dials that were left alone to keep the target.
 * `unused` names the cards to make cheaper.
 */
export async function mendCards(
  present: Mending,
  unused: readonly string[],
  scope: Scope,
): Promise<{ mending?: Mending; spared: string[] }> {
  let now = present
  const spared: string[] = []
  for (let attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) {
    // A bargain may have been what paid for a dear card.
    const cheapened = [...marked(present.weighed, 'too strong'), ...now.weighed.filter(isOutOfReach)]
    const wanted = await propose(present, now, [...unused, ...cheapened.map(({ card }) => card.name)], scope)
    const changes = wanted.length > 0 ? await keepingTarget(present.panel, now.panel, wanted) : []
    spared.push(...wanted.flatMap((change) => (changes.includes(change) ? [] : change.dial.key)))
    if (changes.length === 0) break
    const panel = await now.panel.changed(changes, `fix-${attempt}`, { seed: 1 })
    if (await panel.obstacle()) break
    now = { panel, weighed: await weighCards(panel, await panel.tables()) }
  }
  return { mending: now === present ? undefined : now, spared }
}

function isInUse({ worths }: Weighed): boolean {
  return worths.some(({ taken }) => (taken.value ?? 0) >= IN_USE)
}

/** Whether a card of the changed game is under the bar, or is missed only for being needed. */
async function isTamed(present: Mending, { panel }: Mending, own: Weighed): Promise<boolean> {
  const before = present.weighed.find(({ card }) => card.name === own.card.name)
  const [was, now] = [before, own].map((each) => each?.worths[before?.shownAt ?? 0].best.worth.value ?? 0)
  // A card can cease to be a bargain by a change to others, and be as strong as it was.
  if (own.mark === 'needed') return before?.mark !== 'too strong' || now < was / 2
  return !own.mark && now < 1.25 * (await panel.table()).bar
}

/** Whether a card is in use and under the bar, in a game to which the changes have brought no new fault. */
export async function isMended(present: Mending, now: Mending, name: string): Promise<boolean> {
  const own = now.weighed.find(({ card }) => card.name === name)
  const wasStrong = marked(present.weighed, 'too strong').map(({ card }) => card.name)
  const isNew = marked(now.weighed, 'too strong').some(({ card }) => !wasStrong.includes(card.name))
  return own !== undefined && !isNew && isInUse(own) && isTamed(present, now, own)
}
