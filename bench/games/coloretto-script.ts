// A Coloretto player who takes a row once it is worth five points, and lays a card where it helps itself more than its rivals.
import { defineBot } from 'townsim/bots'
import { best } from './best.ts'
import coloretto, { points } from './coloretto.ts'

export default defineBot(coloretto, ({ seat, state: { drawn, rows, people } }, moves) => {
  const gain = (who: number, cards: readonly unknown[]) => {
    const held = people[who].cards.cards as string[]
    return points([...held, ...(cards as string[])]) - points(held)
  }
  const rivals = [...people.keys()].filter((who) => who !== seat && !people[who].isOut)
  const lead = (cards: readonly unknown[]) => gain(seat, cards) - Math.max(0, ...rivals.map((who) => gain(who, cards)))
  return best(moves, (move) => {
    if (move === 'draw') return 4.5
    if ('take' in move) return gain(seat, rows[move.take].cards)
    const { cards } = rows[move.row]
    return lead([...cards, drawn.top]) - lead(cards)
  })
})
