// Lost Cities (Reiner Knizia), one round. Play or discard a card, then draw. A card of value 0 is a wager.
import { defineGame, type Pile } from 'townsim/engine'

const COLOURS = ['yellow', 'blue', 'white', 'green', 'red']
const CARDS = COLOURS.flatMap((colour) => [0, 0, 0, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((value) => ({ colour, value })))

export type Card = { colour: string; value: number }
type Move = { play: Card } | { discard: Card } | { take: string } | 'draw'

function worth({ cards }: Pile<Card>): number {
  if (cards.length === 0) return 0
  const wagers = cards.filter(({ value }) => value === 0).length
  return cards.reduce((sum, { value }) => sum + value, -20) * (1 + wagers) + (cards.length >= 8 ? 20 : 0)
}

const points = (expeditions: Record<string, Pile<Card>>) =>
  Object.values(expeditions).reduce((sum, each) => sum + worth(each), 0)

export default defineGame({
  name: 'lost-cities',
  players: 2,
  setup({ seats, deck, hand, pile }) {
    const byColour = () => Object.fromEntries(COLOURS.map((colour) => [colour, pile<Card>()]))
    const stock = deck(CARDS)
    const hands = seats.map((seat) => hand<Card>(seat))
    for (const each of hands) stock.deal(each, 8)
    return { stock, hands, expeditions: seats.map(byColour), discards: byColour(), justDiscarded: '' }
  },
  moves({ hands, expeditions, discards, justDiscarded }, { seat }): Move[] {
    const { cards } = hands[seat]
    if (cards.length < 8) {
      const open = COLOURS.filter((colour) => discards[colour].size > 0 && colour !== justDiscarded)
      return ['draw', ...open.map((take) => ({ take }))]
    }
    const playable = cards.filter(({ colour, value }) =>
      expeditions[seat][colour].cards.every((laid) => laid.value <= value),
    )
    return [...playable.map((play) => ({ play })), ...cards.map((discard) => ({ discard }))]
  },
  play(state, move, { seat, endTurn }) {
    const hand = state.hands[seat]
    state.justDiscarded = ''
    if (move === 'draw') state.stock.deal(hand)
    else if ('take' in move) state.discards[move.take].deal(hand)
    else if ('play' in move) hand.give(move.play, state.expeditions[seat][move.play.colour])
    else {
      hand.give(move.discard, state.discards[move.discard.colour])
      state.justDiscarded = move.discard.colour
    }
    if (hand.size === 8) endTurn()
  },
  winners({ stock, expeditions }, { seats, turn }) {
    // Two players who draw only from the discards would never finish, so the round is then scored as it stands.
    if (stock.size > 0 && turn < 200) return undefined
    const scores = expeditions.map(points)
    return seats.filter((seat) => scores[seat] === Math.max(...scores))
  },
  score: ({ expeditions }, seat) => points(expeditions[seat]),
})
