// One round of Love Letter, a game by Seiji Kanai, with its 16 cards.
import { defineGame } from 'townsim/engine'

const RANKS = ['Guard', 'Priest', 'Baron', 'Handmaid', 'Prince', 'King', 'Countess', 'Princess'] as const
const COPIES = [5, 2, 2, 2, 2, 1, 1, 1]
type Card = (typeof RANKS)[number]
type Move = { play: Card; target?: number; naming?: Card }

const rankOf = (card: Card): number => RANKS.indexOf(card) + 1
const CARDS = RANKS.flatMap((card, index) => Array<Card>(COPIES[index]).fill(card))

export default defineGame({
  name: 'love-letter',
  title: 'Love Letter',
  players: { min: 2, max: 4 },
  setup(table) {
    const deck = table.deck(CARDS)
    const [burnt, aside] = [table.deck<Card>([]), table.pile<Card>()]
    const hands = table.seats.map((seat) => table.hand<Card>(seat))
    deck.deal(burnt)
    deck.deal(aside, table.players === 2 ? 3 : 0)
    for (const hand of [...hands, hands[0]]) deck.deal(hand)
    const played = table.seats.map(() => table.pile<Card>())
    return { deck, burnt, aside, hands, played, safe: table.seats.map(() => false) }
  },
  moves({ hands, safe }, { seat, seats }) {
    const hand = hands[seat]
    if (hand.has('Countess') && (hand.has('King') || hand.has('Prince'))) return [{ play: 'Countess' }] as Move[]
    const rivals = seats.filter((other) => other !== seat && hands[other].size > 0 && !safe[other])
    const moves: Move[] = []
    for (const play of new Set(hand.cards)) {
      const isAimed = play === 'Guard' || play === 'Priest' || play === 'Baron' || play === 'King'
      const targets = play === 'Prince' ? [...rivals, seat] : isAimed ? rivals : []
      if (targets.length === 0) moves.push({ play })
      for (const target of targets) {
        if (play === 'Guard') for (const naming of RANKS.slice(1)) moves.push({ play, target, naming })
        else moves.push({ play, target })
      }
    }
    return moves
  },
  play({ deck, burnt, hands, played, safe }, { play, target, naming }, { seat, players, log, endTurn }) {
    const knockOut = (loser: number): void => {
      hands[loser].deal(played[loser])
      log(`seat ${loser + 1} is out.`)
    }
    hands[seat].give(play, played[seat])
    safe[seat] = play === 'Handmaid'
    if (play === 'Princess') knockOut(seat)
    if (target !== undefined) {
      const [mine, theirs] = [hands[seat], hands[target]]
      if (theirs.top === naming) knockOut(target)
      if (play === 'Priest' || play === 'Baron') theirs.show(seat)
      if (play === 'King') mine.swap(theirs)
      if (play === 'Baron') {
        mine.show(target)
        if (mine.top !== theirs.top) knockOut(rankOf(mine.top) < rankOf(theirs.top) ? seat : target)
      }
      if (play === 'Prince' && theirs.top === 'Princess') knockOut(target)
      else if (play === 'Prince') {
        theirs.deal(played[target])
        ;(deck.size > 0 ? deck : burnt).deal(theirs)
      }
    }
    let next = (seat + 1) % players
    while (hands[next].size === 0) next = (next + 1) % players
    if (hands.filter((hand) => hand.size > 0).length > 1) deck.deal(hands[next])
    endTurn(next)
  },
  /** The round is over when nobody could draw. The highest card wins, and then the highest total of cards played. */
  winners({ hands, played }, { seats }) {
    if (hands.some((hand) => hand.size === 2)) return undefined
    const total = (seat: number): number => played[seat].cards.reduce((sum, card) => sum + rankOf(card), 0)
    const worth = seats.map((seat) => (hands[seat].size > 0 ? 100 * rankOf(hands[seat].top) + total(seat) : 0))
    return seats.filter((seat) => worth[seat] === Math.max(...worth))
  },
})
