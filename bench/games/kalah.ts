// Kalah (William Julius Champion Jr.), with six pits a side and four seeds in each. A side's pits count towards its store.
import { defineGame } from 'townsim/engine'

const PITS = [0, 1, 2, 3, 4, 5]
const STORE = PITS.length

export type Side = { pits: number[]; store: number }

const seeds = ({ pits }: Side) => pits.reduce((sum, each) => sum + each, 0)
const points = (side: Side) => side.store + seeds(side)

/** Sows a pit round the board, past the rival's store, and makes any capture. */
export function sow(own: Side, rival: Side, pit: number): { again: boolean; captured: number } {
  let place = pit
  let held = own.pits[pit]
  own.pits[pit] = 0
  for (; held > 0; held--) {
    place = (place + 1) % (2 * STORE + 1)
    if (place < STORE) own.pits[place]++
    else if (place === STORE) own.store++
    else rival.pits[place - STORE - 1]++
  }
  const opposite = STORE - 1 - place
  if (place >= STORE || own.pits[place] > 1 || rival.pits[opposite] === 0)
    return { again: place === STORE, captured: 0 }
  const captured = 1 + rival.pits[opposite]
  own.store += captured
  own.pits[place] = 0
  rival.pits[opposite] = 0
  return { again: false, captured }
}

export default defineGame({
  name: 'kalah',
  players: 2,
  setup: ({ seats }) => ({ sides: seats.map((): Side => ({ pits: PITS.map(() => 4), store: 0 })) }),
  moves: ({ sides }, { seat }) => PITS.filter((pit) => sides[seat].pits[pit] > 0).map((pit) => ({ pit })),
  play({ sides }, { pit }, { seat, endTurn }) {
    if (!sow(sides[seat], sides[1 - seat], pit).again) endTurn()
  },
  winners({ sides }, { seats }) {
    if (sides.every((side) => seeds(side) > 0)) return undefined
    return seats.filter((seat) => points(sides[seat]) >= points(sides[1 - seat]))
  },
  score: ({ sides }, seat) => points(sides[seat]),
})
