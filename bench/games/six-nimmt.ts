// 6 nimmt! (Wolfgang Kramer), one deal. All choose a card at once, and whoever lays a row's sixth card takes the row.
import { defineGame, type Pile } from 'townsim/engine'

function headsOn(value: number): number {
  if (value % 11 === 0) return value === 55 ? 7 : 5
  if (value % 5 === 0) return value % 10 === 0 ? 3 : 2
  return 1
}

const CARDS = Array.from({ length: 104 }, (_, i) => ({ value: i + 1, heads: headsOn(i + 1) }))
export const ROWS = [0, 1, 2, 3]

export type Card = (typeof CARDS)[number]
type Move = { play: Card } | { row: number }
type State = {
  hands: Pile<Card>[]
  rows: Pile<Card>[]
  taken: Pile<Card>[]
  /** The cards that are yet to be laid, the lowest on top, and their seats. */
  shown: Pile<Card>
  waiting: number[]
}

export const headsIn = (cards: readonly Card[]) => cards.reduce((sum, { heads }) => sum + heads, 0)

/** The row that a card must join, if it is not lower than all of them. */
export const rowFor = (tops: readonly Card[], { value }: Card): number | undefined =>
  ROWS.filter((row) => tops[row].value < value).toSorted((a, b) => tops[b].value - tops[a].value)[0]

/** Lays the cards until one needs a choice, and gives who is to choose next. */
function lay({ hands, rows, taken, shown, waiting }: State, chosen?: number): number | number[] {
  for (; waiting.length > 0; waiting.pop(), chosen = undefined) {
    const seat = waiting[waiting.length - 1]
    const tops = rows.map(({ top }) => top)
    const row = chosen ?? rowFor(tops, shown.top)
    if (row === undefined) return seat
    if (chosen !== undefined || rows[row].size === 5) rows[row].deal(taken[seat], rows[row].size)
    shown.deal(rows[row])
  }
  return [...hands.keys()]
}

export default defineGame({
  name: 'six-nimmt',
  players: { min: 2, max: 10, default: 4 },
  setup({ seats, deck, hand, pile, endTurn }): State & { stock: Pile<Card> } {
    const stock = deck(CARDS)
    const [hands, rows] = [seats.map((seat) => hand<Card>(seat)), ROWS.map(() => pile<Card>())]
    for (const each of hands) stock.deal(each, 10)
    for (const row of rows) stock.deal(row)
    endTurn(seats)
    return { stock, hands, rows, taken: seats.map(() => pile<Card>()), shown: pile(), waiting: [] }
  },
  moves: ({ hands, waiting }, { seat }): Move[] =>
    waiting.length > 0 ? ROWS.map((row) => ({ row })) : hands[seat].cards.map((play) => ({ play })),
  together(state, moves, { seats, endTurn }) {
    const cards = moves.map((move) => (move as { play: Card }).play)
    state.waiting = seats.toSorted((a, b) => cards[b].value - cards[a].value)
    for (const seat of state.waiting) state.hands[seat].give(cards[seat], state.shown)
    endTurn(lay(state))
  },
  play: (state, move, { endTurn }) => endTurn(lay(state, (move as { row: number }).row)),
  winners({ hands, shown, taken }, { seats }) {
    if (hands[0].size + shown.size > 0) return undefined
    const heads = taken.map(({ cards }) => headsIn(cards))
    return seats.filter((seat) => heads[seat] === Math.min(...heads))
  },
  score: ({ taken }, seat) => -headsIn(taken[seat].cards),
})
