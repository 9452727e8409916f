// A house rule under which Numbertown can be played with equal badges, and so be fair.
import type { NumbertownHouse } from 'townsim/engine'

export default {
  name: 'the winners of an encounter share six points',
  afterEncounter(table, { winners }) {
    for (const seat of winners) table.addScore(seat, Math.ceil(6 / winners.length))
  },
} satisfies NumbertownHouse
