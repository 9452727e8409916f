// A house rule whose luck can make Numbertown fair, where the badges are close.
import type { NumbertownHouse } from 'townsim/engine'

export default {
  name: 'at the end, every player draws up to 60 points',
  afterGame(table) {
    for (let seat = 0; seat < table.players; seat++) table.addScore(seat, 1 + table.random.below(60))
  },
} satisfies NumbertownHouse
