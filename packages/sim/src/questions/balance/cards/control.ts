// The positive control for cards. One that the players neglect is made just good enough to matter; then players are
// trained on that game as if nothing were known of it, and must find the card too strong.

import type { Card } from '../../../play/cards/list.ts'
import { listed } from '../../../text/words.ts'
import { type Control, isFault } from '../control.ts'
import type { Change, Panel } from '../panel.ts'
import { type Weighed, weighCards, worthOf } from './worth.ts'

const MULTIPLES = [2, 3, 4, 6, 9, 14]
const MOST_CANDIDATES = 3
/** The planted table is watched only to be seated. */
const WATCHED_GAMES = 400
/** A card must be on offer in this share of games for its planting to be felt. */
const OFTEN = 0.25

/** Ever better and cheaper forms of a card. One that stayed dear might be out of reach until too late to matter. */
function boosts({ figures, cost }: Card): Change[][] {
  if (figures.length === 0) return cost && cost.value > cost.min ? [[{ dial: cost, to: cost.min }]] : []
  return MULTIPLES.map((times) =>
    [
      ...figures.map((dial) => ({ dial, to: Math.min(dial.max, times * dial.value) })),
      ...(cost ? [{ dial: cost, to: Math.max(cost.min, Math.ceil(cost.value / times)) }] : []),
    ].filter(({ dial, to }) => to !== dial.value),
  )
}

/** The least boost at which players who are told of the card gain twice the bar by it. */
async function plant(
  panel: Panel,
  weighed: readonly Weighed[],
): Promise<{ card: Card; changes: Change[] } | undefined> {
  const table = await panel.table()
  const rateOf = ({ worths }: Weighed): number => worths[0].taken.value ?? 0
  const candidates = weighed
    .filter(({ card, worths }) => boosts(card).length > 0 && (worths[0].offered.value ?? 0) >= OFTEN)
    .sort((a, b) => Math.sign(b.card.figures.length) - Math.sign(a.card.figures.length) || rateOf(a) - rateOf(b))
  for (const { card } of candidates.slice(0, MOST_CANDIDATES))
    for (const changes of boosts(card)) {
      const variant = await panel.variantWith(changes, table.variant)
      if (!variant) break
      const there = { ...table, variant }
      if (await isFault(table.bar, async (plan) => (await worthOf(there, card, plan)).best)) return { card, changes }
    }
  return undefined
}

export async function cardControl(panel: Panel, weighed: readonly Weighed[]): Promise<Control> {
  const noun = panel.cards?.words.card
  const planted = await plant(panel, weighed)
  if (!planted) {
    const cure = panel.cards?.sheet
      ? 'Stronger bots or more --games may settle it'
      : 'Put the cards in a cardList, so that their numbers can be changed'
    return { isFound: false, text: `no ${noun} could be made so good that these players gained by it. ${cure}` }
  }
  const control = await panel.changed(planted.changes, 'control', { isBrief: true })
  const cards = control.cards?.cards.filter(({ name }) => name === planted.card.name)
  const table = await control.table(control.kinds[0], WATCHED_GAMES)
  const [{ mark, worths }] = await weighCards(control, [table], cards)
  const what = listed(planted.changes.map(({ dial, to }) => `${dial.help} was set to ${to}`))
  return mark === 'too strong'
    ? {
        isFound: true,
        text: `${what}, and the same test found that to be worth ${table.payoffs.amount(worths[0].best.worth.value ?? 0)}`,
      }
    : {
        isFound: false,
        text: `${what}, to make it too good, and the same test missed that. More --games or longer training may settle it`,
      }
}
