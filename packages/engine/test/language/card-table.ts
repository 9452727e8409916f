import deckBuilder from '../../../../examples/games/deck-builder.ts'
import { resolveOptions } from '../../src/game.ts'
import { Random } from '../../src/random.ts'
import { byName } from '../by-name.ts'

export { deckBuilder }

/** The example's sheet, with a Test card for each of these texts: Test, Test2 and so on. */
export function sheetWith(...texts) {
  const tests = texts.map((text, at) => ({
    name: `Test${at > 0 ? at + 1 : ''}`,
    quantity: 10,
    kind: 'action',
    cost: 3,
    coins: 0,
    points: 0,
    text,
  }))
  return [...deckBuilder.options.cards.default, ...tests]
}

/**
 * The deck-builder, with each seat's piles laid out by name and nothing else in them. A deck is given from the top.
 */
export function laidOut(texts, seats, given = {}) {
  const options = resolveOptions(deckBuilder, { players: seats.length, cards: sheetWith(...[texts].flat()), ...given })
  const match = deckBuilder.create(options)
  match.start(new Random(1))
  const { players, supply, trash } = match.state
  for (const [seat, { hand = [], deck = [], discard = [] }] of seats.entries()) {
    const me = players[seat]
    for (const pile of [me.hand, me.deck]) pile.deal(trash, pile.size)
    for (const [pile, names] of [
      [me.hand, hand],
      [me.deck, deck.toReversed()],
      [me.discard, discard],
    ])
      for (const name of names) supply[name].deal(pile)
  }
  for (const card of trash.cards.slice()) trash.give(card, supply[card.name])
  const namesIn = (pile) => pile.cards.map(({ name }) => name)
  const { choices, play } = byName(match)
  const seat = (index = 0) => {
    const { hand, deck, discard, play, ...rest } = match.state.players[index]
    return {
      ...rest,
      hand: namesIn(hand).sort(),
      deck: namesIn(deck).reverse(),
      discard: namesIn(discard).sort(),
      play: namesIn(play),
      trash: namesIn(match.state.trash).sort(),
    }
  }
  return { match, choices, play, seat }
}
