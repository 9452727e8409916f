import { expect, test } from 'vitest'
import { apply, defineGame, legalActions, OVER, Random, startMatch } from '../../src/index.ts'

const START = [...Array(7).fill('Copper'), ...Array(3).fill('Estate')]
const FOR_SALE = ['Silver', 'Gold', 'Estate', 'Smithy']

function draw({ deck, hand, discard }, count) {
  for (let i = 0; i < count; i++) {
    if (deck.size === 0) {
      discard.deal(deck, discard.size)
      deck.shuffle()
    }
    deck.deal(hand)
  }
}

/** The card flow of Dominion (Donald X. Vaccarino). `owned` is the tally that `counts` makes needless. */
const deckBuilder = defineGame({
  name: 'deck-builder',
  setup({ seats, deck, hand, pile }) {
    const players = seats.map((seat) => ({
      piles: { deck: deck(START), hand: hand(seat), discard: pile() },
      owned: { Copper: 7, Estate: 3 },
    }))
    for (const { piles } of players) draw(piles, 5)
    return { players, trash: pile(), supply: FOR_SALE.map((card) => pile(Array(40).fill(card))) }
  },
  moves: ({ players }, { seat }) => [
    ...FOR_SALE.map((buy) => ({ buy })),
    ...players[seat].piles.hand.cards.map((play) => ({ play })),
    ...players[seat].piles.hand.cards.slice(4).map((trash) => ({ trash })),
  ],
  play({ players, trash, supply }, move, { seat, endTurn }) {
    const { piles, owned } = players[seat]
    if (move.play) {
      piles.hand.give(move.play, piles.discard)
      if (move.play === 'Smithy') draw(piles, 2)
    } else if (move.trash) {
      piles.hand.give(move.trash, trash)
      if (--owned[move.trash] === 0) delete owned[move.trash]
    } else {
      supply[FOR_SALE.indexOf(move.buy)].deal(piles.discard)
      owned[move.buy] = (owned[move.buy] ?? 0) + 1
      piles.hand.deal(piles.discard, piles.hand.size)
      draw(piles, 5)
      endTurn()
    }
  },
  winners: (_state, { turn }) => turn > 30 && [],
})

function tally(cards) {
  const counts = new Map()
  for (const card of cards) counts.set(card, (counts.get(card) ?? 0) + 1)
  return counts
}

function step(match, random) {
  const legal = legalActions(match)
  apply(match, legal.at(random.below(legal.count)))
}

function expectCountsToBeRight(match) {
  for (const seat of [0, 1]) {
    const { players } = match.view(seat).state
    for (const [name, pile] of Object.entries(match.state.players[seat].piles))
      expect(players[seat].piles[name].counts).toEqual(tally(pile.cards))
    for (const { piles, owned } of players) {
      const total = {}
      for (const { counts, size } of Object.values(piles)) {
        for (const [card, count] of counts) total[card] = (total[card] ?? 0) + count
        expect([...counts.values()].reduce((sum, count) => sum + count, 0)).toBeCloseTo(size, 6)
      }
      for (const card in total) total[card] = Number(total[card].toFixed(6))
      expect(total).toEqual(owned)
    }
  }
}

test("counts give a seat's own deck exactly, and all that each seat owns, in a game and in a guess", () => {
  for (let seed = 0; seed < 4; seed++) {
    const random = new Random(seed)
    const [match, guess] = [startMatch(deckBuilder, {}, new Random(~seed)), startMatch(deckBuilder)]
    while (match.seat !== OVER) {
      expectCountsToBeRight(match)
      guess.guess(match.view(match.seat), random)
      for (let ahead = 0; ahead < 3 && guess.seat !== OVER; ahead++) {
        expectCountsToBeRight(guess)
        step(guess, random)
      }
      step(match, random)
    }
  }
})

test("a rival's hand counts its share of the cards, in one order whatever the deal", () => {
  const seen = new Set()
  for (let seed = 0; seed < 20; seed++) {
    const { hand } = startMatch(deckBuilder, {}, new Random(seed)).view(0).state.players[1].piles
    expect(Object.fromEntries(hand.counts)).toEqual({ Copper: 3.5, Estate: 1.5 })
    seen.add(String([...hand.counts]))
  }
  expect(seen.size).toBe(1)
})

test('counts are the same map until the pile, or what the seat knows of it, changes', () => {
  const match = startMatch(deckBuilder)
  const read = () => {
    const { players, trash } = match.view(0).state
    return [players[0].piles.deck, players[1].piles.hand, trash, players[0].piles.hand].map(({ counts }) => counts)
  }
  const before = read()
  apply(match, legalActions(match).at(FOR_SALE.length))
  expect(read().map((counts, i) => counts === before[i])).toEqual([true, true, true, false])
})
