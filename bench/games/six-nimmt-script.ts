// A 6 nimmt! player who plays close above a short row, weighing the risk by the row's heads, and takes the cheapest row.
import { defineBot } from 'townsim/bots'
import { best } from './best.ts'
import sixNimmt, { type Card, headsIn, rowFor } from './six-nimmt.ts'

export default defineBot(sixNimmt, ({ state: { rows, hands } }, moves) => {
  const heads = rows.map(({ cards }) => headsIn(cards as readonly Card[]))
  const tops = rows.map(({ top }) => top as Card)
  return best(moves, (move) => {
    if ('row' in move) return -heads[move.row]
    const row = rowFor(tops, move.play)
    if (row === undefined) return -Math.min(...heads)
    const between = ((hands.length - 1) * (move.play.value - tops[row].value - 1)) / 100
    return -heads[row] * Math.min(1, between ** (5 - rows[row].size))
  })
})
