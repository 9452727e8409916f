// A Wizard player who bids its wizards, trumps and high cards, wins tricks until it has its bid, and then ducks.
import { defineBot } from 'townsim/bots'
import { best } from './best.ts'
import wizard, { type Card, winnerOf } from './wizard.ts'

export default defineBot(wizard, ({ seat, state: { people, trick, trump } }, moves) => {
  const { hand, bid, tricks } = people[seat]
  const chance = ({ suit, rank }: Card): number => {
    if (suit === 'none') return rank / 14
    return suit === trump ? 0.2 + rank / 20 : (rank / 15) ** 4
  }
  const hoped = (hand.cards as readonly Card[]).reduce((sum, card) => sum + chance(card), 0)
  return best(moves, (move) => {
    if ('bid' in move) return -Math.abs(move.bid - hoped)
    const leads = winnerOf([...(trick.cards as readonly Card[]), move.play], trump) === trick.size
    if (tricks >= Number(bid)) return leads ? -chance(move.play) : 1 + chance(move.play)
    const isLast = trick.size === people.length - 1
    return leads ? 2 + (isLast ? -1 : 1) * chance(move.play) : -chance(move.play)
  })
})
