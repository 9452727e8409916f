/** How many of each card a seat can expect in some hidden slots, given the lots and zones of its knowledge. */

/** Some hidden cards, and the zones in which they may lie. Both lists are sorted. */
export interface Lot {
  zones: number[]
  cards: unknown[]
}

const MOST_ROUNDS = 200
const TOLERANCE = 1e-12

/** Where some lots fill a set of zones between them, no other lot can be in those zones (Hall's condition). */
function openZones(lots: readonly Lot[], sizes: readonly number[]): number[][] {
  const open = lots.map(({ zones }) => zones)
  for (const set of open) {
    const isInside = open.map((zones) => zones.every((zone) => set.includes(zone)))
    const cards = lots.reduce((sum, lot, i) => sum + (isInside[i] ? lot.cards.length : 0), 0)
    if (cards < set.reduce((sum, zone) => sum + sizes[zone], 0)) continue
    for (let i = 0; i < open.length; i++) if (!isInside[i]) open[i] = open[i].filter((zone) => !set.includes(zone))
  }
  return open
}

/**
 * By lot, and by place in its list of zones, how many of its cards to expect there. Where lots overlap they are spread
 * by iterative proportional fitting, so that each lot is placed in full and each zone is filled.
 */
export function spreadOf(lots: readonly Lot[], sizes: readonly number[]): number[][] {
  if (lots.every(({ zones }) => zones.length === 1)) return lots.map(({ cards }) => [cards.length])
  const open = openZones(lots, sizes)
  const room = sizes.slice()
  const spread = lots.map(({ zones, cards }, i) => {
    if (open[i].length === 1) room[open[i][0]] -= cards.length
    return zones.map((zone) => (open[i].includes(zone) ? cards.length / open[i].length : 0))
  })
  const loose = [...lots.keys()].filter((i) => open[i].length > 1)
  const filled = sizes.slice()
  for (let round = 0, error = 1; round < MOST_ROUNDS && error > TOLERANCE; round++) {
    filled.fill(0)
    for (const i of loose) for (const [at, zone] of lots[i].zones.entries()) filled[zone] += spread[i][at]
    error = 0
    for (const i of loose) {
      const fitted = lots[i].zones.map((zone, at) => spread[i][at] && (spread[i][at] * room[zone]) / filled[zone])
      const scale = lots[i].cards.length / fitted.reduce((sum, part) => sum + part)
      spread[i] = fitted.map((part) => part * scale)
      error = Math.max(error, Math.abs(scale - 1))
    }
  }
  return spread
}

/** Adds `share` of each card to a tally. It is quickest where equal cards stand together. */
export function addCards(counts: Map<unknown, number>, cards: readonly unknown[], share: number): void {
  for (let from = 0, to = 1; from < cards.length; from = to++) {
    while (to < cards.length && cards[to] === cards[from]) to++
    counts.set(cards[from], (counts.get(cards[from]) ?? 0) + (to - from) * share)
  }
}

/** A tally in an order that says nothing of where the cards lie, with rounding errors taken out of whole numbers. */
export function tidied(counts: Map<unknown, number>, order: (a: unknown, b: unknown) => number): Map<unknown, number> {
  const tidy = new Map<unknown, number>()
  for (const card of [...counts.keys()].sort(order)) {
    const count = counts.get(card) as number
    const whole = Math.round(count)
    if (Math.abs(count - whole) > 1e-9) tidy.set(card, count)
    else if (whole > 0) tidy.set(card, whole)
  }
  return tidy
}
