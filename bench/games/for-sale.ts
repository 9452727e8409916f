// For Sale (Stefan Dorra). Bid for houses, then sell them for cheques. Money is in thousands, and coins are open to all.
import { defineGame, type Pile } from 'townsim/engine'

const HOUSES = Array.from({ length: 30 }, (_, i) => i + 1)
const CHEQUES = [0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15].flatMap((cheque) => [cheque, cheque])

type Move = 'pass' | { bid: number } | { card: number }
type Player = { coins: number; bid: number; passed: boolean; hand: Pile<number>; earned: Pile<number> }

const lowest = (pile: Pile<number>) => Math.min(...pile.cards)
const wealth = ({ coins, earned }: Player) => earned.cards.reduce((sum, cheque) => sum + cheque, coins)

export default defineGame({
  name: 'for-sale',
  players: { min: 3, max: 6, default: 4 },
  setup({ players, seats, deck, hand, pile }) {
    const [houses, cheques, offer] = [deck(HOUSES), deck(CHEQUES), pile<number>()]
    houses.deal(offer, players)
    const coins = players > 4 ? 14 : 18
    const people = seats.map((seat): Player => ({ coins, bid: 0, passed: false, hand: hand(seat), earned: pile() }))
    return {
      houses,
      cheques,
      offer,
      sold: pile<number>(),
      people,
      selling: false,
      rounds: players === 3 ? 8 : Math.floor(30 / players),
    }
  },
  moves({ people, selling }, { seat }): Move[] {
    if (selling) return people[seat].hand.cards.map((card) => ({ card }))
    const moves: Move[] = ['pass']
    for (let bid = Math.max(...people.map((each) => each.bid)) + 1; bid <= people[seat].coins; bid++)
      moves.push({ bid })
    return moves
  },
  play(state, move, { seat, seats, players, endTurn }) {
    const { people, offer } = state
    const buy = (buyer: Player, price: number) => {
      offer.give(lowest(offer), buyer.hand)
      Object.assign(buyer, { coins: buyer.coins - price, bid: 0, passed: true })
    }
    if (move === 'pass') buy(people[seat], Math.ceil(people[seat].bid / 2))
    else Object.assign(people[seat], move)
    const [next] = seats.map((i) => (seat + 1 + i) % players).filter((each) => !people[each].passed)
    if (offer.size > 1) return endTurn(next)
    buy(people[next], people[next].bid)
    for (const each of people) each.passed = false
    state.selling = people[next].hand.size === state.rounds
    const stock = state.selling ? state.cheques : state.houses
    stock.deal(offer, players)
    if (state.selling) endTurn(seats)
    else endTurn(next)
  },
  together({ people, offer, cheques, sold }, moves, { seats, players, endTurn, log }) {
    const houses = moves.map((move) => (move as { card: number }).card)
    log(`the houses are ${houses.join(', ')}`)
    for (const seat of seats.toSorted((a, b) => houses[a] - houses[b])) {
      people[seat].hand.give(houses[seat], sold)
      offer.give(lowest(offer), people[seat].earned)
    }
    if (people[0].hand.size === 0) return
    cheques.deal(offer, players)
    endTurn(seats)
  },
  winners({ people, offer }, { seats }) {
    if (offer.size > 0) return undefined
    const ranks = people.map((each) => 100 * wealth(each) + each.coins)
    return seats.filter((seat) => ranks[seat] === Math.max(...ranks))
  },
  score: ({ people }, seat) => wealth(people[seat]),
})
