// Homestead, a small deck-builder. A hand plays itself, and then buys one card from the supply. The weather adds a roll of points.
import { cardList, defineGame, type Pile } from 'townsim/engine'

type Card = { name: string; cost: number; coins: number; draw: number; points: number }
type Player = Record<'deck' | 'hand' | 'discard', Pile<Card>> & { coins: number; points: number }

const HAND = 5
const COPIES = 12
const PENNY: Card = { name: 'Penny', cost: 0, coins: 1, draw: 0, points: 0 }
const WEEDS: Card = { name: 'Weeds', cost: 0, coins: 0, draw: 0, points: 0 }

export const CARDS: readonly Card[] = [
  { name: 'Hens', cost: 3, coins: 2, draw: 0, points: 0 },
  { name: 'Goats', cost: 5, coins: 1, draw: 1, points: 0 },
  { name: 'Bees', cost: 4, coins: 2, draw: 0, points: 1 },
  { name: 'Cart', cost: 6, coins: 1, draw: 2, points: 0 },
  { name: 'Cattle', cost: 5, coins: 3, draw: 0, points: 0 },
  { name: 'Dairy', cost: 6, coins: 3, draw: 0, points: 1 },
  { name: 'Meadow', cost: 4, coins: 0, draw: 0, points: 3 },
  { name: 'Orchard', cost: 6, coins: 0, draw: 0, points: 5 },
  { name: 'Vineyard', cost: 7, coins: 1, draw: 0, points: 5 },
  { name: 'Farmhouse', cost: 8, coins: 0, draw: 0, points: 7 },
  { name: 'Manor', cost: 9, coins: 0, draw: 0, points: 8 },
]

function playHand(player: Player): void {
  const { deck, hand, discard } = player
  hand.deal(discard, hand.size)
  for (let due = HAND; due > 0 && deck.size + discard.size > 0; due--) {
    if (deck.size === 0) {
      discard.deal(deck, discard.size)
      deck.shuffle()
    }
    const before = hand.cards.reduce((sum, { draw }) => sum + draw, 0)
    deck.deal(hand)
    due += hand.cards.reduce((sum, { draw }) => sum + draw, 0) - before
  }
  player.coins = hand.cards.reduce((sum, { coins }) => sum + coins, 0)
}

export default defineGame({
  name: 'homestead',
  players: { min: 2, max: 4, default: 2 },
  options: {
    cards: cardList({ cost: 'integer', coins: 'integer', draw: 'integer', points: 'integer' }, CARDS),
    turns: { type: 'integer', default: 12, min: 4, max: 30, help: 'turns for each seat' },
    dowry: { type: 'integer', default: 0, min: 0, max: 40, help: 'points that the last seat starts with' },
  },
  setup(table) {
    const players = table.seats.map((seat) => ({
      deck: table.deck<Card>([...Array(7).fill(PENNY), ...Array(3).fill(WEEDS)]),
      hand: table.hand<Card>(seat),
      discard: table.pile<Card>(),
      coins: 0,
      points: seat === table.players - 1 ? table.options.dowry : 0,
    }))
    const supply = table.pile<Card>(table.options.cards.flatMap((card) => Array(COPIES).fill(card)))
    playHand(players[0])
    return { players, supply, turnsLeft: table.options.turns * table.players }
  },
  moves: ({ players, supply }, { seat, options }) => [
    'pass',
    ...options.cards.filter((card) => card.cost <= players[seat].coins && supply.has(card)).map((buy) => ({ buy })),
  ],
  play(state, move, { seat, players, roll, endTurn }) {
    const player = state.players[seat]
    if (move !== 'pass') {
      state.supply.give(move.buy, player.discard)
      player.points += move.buy.points
    }
    player.points += roll(8)
    state.turnsLeft--
    playHand(state.players[(seat + 1) % players])
    endTurn()
  },
  score: ({ players }, seat) => players[seat].points,
  winners({ players, turnsLeft }, { seats }) {
    const most = Math.max(...players.map(({ points }) => points))
    return turnsLeft > 0 ? undefined : seats.filter((seat) => players[seat].points === most)
  },
})
