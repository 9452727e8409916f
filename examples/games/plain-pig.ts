// The Pig of pig.ts, as plain state and plain moves.
import { defineGame } from 'townsim/engine'

export default defineGame({
  name: 'plain-pig',
  players: { min: 1, max: 8 },
  options: { goal: 100 },
  goal: ({ players }) => (players === 1 ? 'shortest' : 'win'),
  setup: ({ seats }) => ({ scores: seats.map(() => 0), pot: 0 }),
  moves: ({ pot }) => (pot > 0 ? ['roll', 'hold'] : ['roll']),
  play(state, move, { seat, roll, endTurn }) {
    const face = move === 'roll' ? roll() : 0
    if (face > 1) state.pot += face
    else {
      if (move === 'hold') state.scores[seat] += state.pot
      state.pot = 0
      endTurn()
    }
  },
  winners: ({ scores }, { seat, options }) => (scores[seat] >= options.goal ? [seat] : undefined),
  standing: ({ scores }, seat, { options }) => Math.min(1, scores[seat] / options.goal),
})
