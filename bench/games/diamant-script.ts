// A Diamant player who leaves once the next card is expected to lose it more than it gains.
import { defineBot } from 'townsim/bots'
import diamant from './diamant.ts'

export default defineBot(diamant, ({ seat, state: { cave, path, people, left } }) => {
  const party = people.filter(({ isIn }) => isIn).length
  const stake = people[seat].carried + left / party
  let hope = 0
  for (const [card, count] of cave.counts)
    if (typeof card === 'number') hope += (count * card) / party
    else if (path.cards.includes(card)) hope -= count * stake
  return hope > 0 ? 'stay' : 'leave'
})
