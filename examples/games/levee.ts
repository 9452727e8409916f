// Levee: hold back the river together until morning, without showing your cards. They come from levee.csv.
import { defineGame } from 'townsim/engine'
import { readCards } from 'townsim/sim'

const cards = await readCards(new URL('levee.csv', import.meta.url), {
  cost: 'integer',
  pump: 'integer',
  wall: 'integer',
})

type Card = { name: string; cost: number; pump: number; wall: number }

export default defineGame({
  name: 'levee',
  title: 'Levee',
  players: { min: 1, max: 4, default: 3 },
  options: {
    cards,
    hours: 12,
    height: 12,
    hand: { type: 'integer', default: 3, min: 1, max: 6, help: 'cards in a hand' },
  },
  setup(table) {
    const deck = table.deck(table.options.cards)
    const hands = table.seats.map((seat) => table.hand<Card>(seat))
    for (const hand of hands) deck.deal(hand, table.options.hand)
    return { deck, hands, used: table.pile<Card>(), water: 0, wall: 0, supplies: 3 }
  },
  moves({ hands, supplies }, { seat }) {
    const { cards } = hands[seat]
    const plays = cards.filter(({ cost }) => cost <= supplies).map((play) => ({ play }))
    return cards.length > 0 ? [...plays, ...cards.map((sell) => ({ sell }))] : ['wait']
  },
  play(state, move, { seat, roll, log, endTurn }) {
    const { deck, hands, used } = state
    if (move !== 'wait') hands[seat].give('play' in move ? move.play : move.sell, used)
    if (move !== 'wait' && 'play' in move) {
      state.supplies -= move.play.cost
      state.water = Math.max(0, state.water - move.play.pump)
      state.wall += move.play.wall
    } else state.supplies += 2
    deck.deal(hands[seat])
    const rise = Math.max(0, roll() - state.wall)
    log(rise > 0 ? `The water rises by ${rise}.` : 'The wall holds.')
    state.water += rise
    state.wall = Math.max(0, state.wall - 1)
    endTurn()
  },
  team: () => 0,
  winners({ water }, { seats, turn, options }) {
    if (water >= options.height) return []
    return turn >= options.hours ? seats : undefined
  },
  metrics: { water: ({ water }) => water },
})
