// A For Sale player who raises by one while the houses differ enough, and sells its best houses when the cheques differ most.
import { defineBot } from 'townsim/bots'
import forSale from './for-sale.ts'

const known = (cards: readonly (number | null)[]) => cards.map(Number).toSorted((a, b) => a - b)

export default defineBot(forSale, ({ seat, state: { people, offer, selling, rounds } }, moves) => {
  const { hand, coins } = people[seat]
  const offered = known(offer.cards)
  const spread = offered[offered.length - 1] - offered[0]
  if (selling) return { card: known(hand.cards)[Math.floor((hand.size * spread) / 16)] }
  const bid = Math.max(...people.map((each) => each.bid)) + 1
  const budget = Math.min(coins, (2 * coins) / (rounds - hand.size))
  return bid <= Math.min(spread / 3, budget) ? { bid } : moves[0]
})
