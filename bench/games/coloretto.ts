// Coloretto (Michael Schacht), one game on the brown table. Add a card to a row or take a row; only three colours count for you.
import { defineGame, type Pile } from 'townsim/engine'

const COLOURS = ['red', 'orange', 'yellow', 'green', 'blue', 'brown', 'grey']
const POINTS = [0, 1, 3, 6, 10, 15, 21]
const LAST_ROUND = 15

type Move = 'draw' | { row: number } | { take: number }

const copies = (card: string, count: number) => Array<string>(count).fill(card)

/** Each joker joins the colour that gains most. */
export function points(cards: readonly string[]): number {
  const joker = cards.indexOf('joker')
  if (joker >= 0) return Math.max(...COLOURS.map((colour) => points(cards.with(joker, colour))))
  const count = (name: string) => cards.filter((card) => card === name).length
  const sets = COLOURS.map((colour) => POINTS[Math.min(6, count(colour))]).toSorted((a, b) => b - a)
  return sets.reduce((sum, set, place) => sum + (place < 3 ? set : -set), 2 * count('plus'))
}

export default defineGame({
  name: 'coloretto',
  players: { min: 4, max: 5, default: 4 },
  setup({ seats, players, deck, pile }) {
    const colours = COLOURS.flatMap((colour, place) => copies(colour, place < players ? 8 : 9))
    return {
      stock: deck([...colours, ...copies('joker', 3), ...copies('plus', 10)]),
      drawn: pile<string>(),
      rows: seats.map((): Pile<string> => pile()),
      gone: [] as number[],
      people: seats.map((seat) => ({ cards: pile([COLOURS[seat]]), isOut: false })),
    }
  },
  moves({ drawn, rows, gone }): Move[] {
    const left = [...rows.keys()].filter((row) => !gone.includes(row))
    const open = left.filter((row) => rows[row].size < 3)
    if (drawn.size > 0) return open.map((row) => ({ row }))
    const takes = left.filter((row) => rows[row].size > 0).map((take) => ({ take }))
    return open.length > 0 ? ['draw', ...takes] : takes
  },
  play(state, move, { seat, seats, players, endTurn }) {
    const { stock, drawn, rows, people } = state
    if (move === 'draw') return stock.deal(drawn)
    if ('row' in move) drawn.deal(rows[move.row])
    else {
      rows[move.take].deal(people[seat].cards, rows[move.take].size)
      state.gone.push(move.take)
      people[seat].isOut = true
    }
    if (state.gone.length === players) {
      if (stock.size < LAST_ROUND) return
      state.gone = []
      for (const each of people) each.isOut = false
      return endTurn(seat)
    }
    endTurn(seats.map((i) => (seat + 1 + i) % players).find((each) => !people[each].isOut))
  },
  winners({ gone, people }, { seats, players }) {
    if (gone.length < players) return undefined
    const scores = people.map(({ cards }) => points(cards.cards))
    return seats.filter((seat) => scores[seat] === Math.max(...scores))
  },
  score: ({ people }, seat) => points(people[seat].cards.cards),
})
