// Wizard (Ken Fisher), one deal of five cards. Bid your tricks and take exactly so many. A turned wizard means no trumps here.
import { defineGame, type Pile } from 'townsim/engine'

const SUITS = ['red', 'blue', 'green', 'yellow']
const [JESTER, WIZARD] = [0, 14]
const TRICKS = 5
const CARDS = SUITS.flatMap((suit) =>
  Array.from({ length: 15 }, (_, rank) => ({ suit: rank === JESTER || rank === WIZARD ? 'none' : suit, rank })),
)

export type Card = (typeof CARDS)[number]
type Move = { bid: number } | { play: Card }
type Player = { hand: Pile<Card>; bid: number | null; tricks: number }

const ledIn = (trick: readonly Card[]) => trick.find(({ rank }) => rank !== JESTER)?.suit ?? 'none'
const points = ({ bid, tricks }: Player) => (bid === tricks ? 20 + 10 * tricks : -10 * Math.abs((bid ?? 0) - tricks))

/** The place in a trick of the card that wins it. */
export function winnerOf(trick: readonly Card[], trump: string): number {
  const powers = trick.map(({ suit, rank }) => {
    if (suit === 'none') return 10 * rank
    return suit === trump ? 20 + rank : suit === ledIn(trick) ? rank : 0
  })
  return powers.indexOf(Math.max(...powers))
}

export default defineGame({
  name: 'wizard',
  players: { min: 3, max: 6, default: 4 },
  setup({ seats, deck, hand, pile }) {
    const [stock, gone] = [deck(CARDS), pile<Card>()]
    const people = seats.map((seat): Player => ({ hand: hand(seat), bid: null, tricks: 0 }))
    for (const each of people) stock.deal(each.hand, TRICKS)
    stock.deal(gone)
    return { stock, gone, trick: pile<Card>(), people, trump: gone.top.suit }
  },
  moves({ people, trick }, { seat }): Move[] {
    const { hand, bid } = people[seat]
    if (bid === null) return Array.from({ length: TRICKS + 1 }, (_, each) => ({ bid: each }))
    const led = ledIn(trick.cards)
    const mustFollow = led !== 'none' && hand.cards.some(({ suit }) => suit === led)
    return hand.cards.filter(({ suit }) => !mustFollow || suit === led || suit === 'none').map((play) => ({ play }))
  },
  play({ people, trick, gone, trump }, move, { seat, players, endTurn }) {
    if ('bid' in move) people[seat].bid = move.bid
    else people[seat].hand.give(move.play, trick)
    if (trick.size < players) return endTurn()
    const winner = (seat + 1 + winnerOf(trick.cards, trump)) % players
    people[winner].tricks++
    trick.deal(gone, players)
    endTurn(winner)
  },
  winners({ people }, { seats }) {
    if (people.some(({ hand }) => hand.size > 0)) return undefined
    return seats.filter((seat) => people.every((each) => points(each) <= points(people[seat])))
  },
  score: ({ people }, seat) => points(people[seat]),
})
