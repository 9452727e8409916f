// Guilds, a small worker-placement game. Each round every seat takes one free site, and a die adds to its points.
import { cardList, defineGame } from 'townsim/engine'

type Site = { name: string; cost: number; coins: number; points: number }

export const SITES: readonly Site[] = [
  { name: 'Quarry', cost: 0, coins: 3, points: 0 },
  { name: 'Docks', cost: 1, coins: 4, points: 0 },
  { name: 'Tavern', cost: 0, coins: 2, points: 1 },
  { name: 'Market', cost: 1, coins: 2, points: 2 },
  { name: 'Shrine', cost: 1, coins: 0, points: 3 },
  { name: 'Forge', cost: 2, coins: 0, points: 4 },
  { name: 'Library', cost: 3, coins: 0, points: 5 },
  { name: 'Theatre', cost: 4, coins: 0, points: 6 },
  { name: 'Castle', cost: 6, coins: 0, points: 8 },
]

export default defineGame({
  name: 'guilds',
  players: { min: 2, max: 4, default: 3 },
  options: {
    sites: cardList({ cost: 'integer', coins: 'integer', points: 'integer' }, SITES),
    laps: { type: 'integer', default: 3, min: 1, max: 6, help: 'rounds that each seat begins' },
    purse: { type: 'integer', default: 2, min: 0, max: 40, help: 'coins that the first seat starts with' },
    die: { type: 'integer', default: 6, min: 2, max: 12, help: 'sides of the die' },
  },
  setup: ({ seats, pile, options, players }) => ({
    players: seats.map((seat) => ({ coins: seat === 0 ? options.purse : 2, points: 0 })),
    free: pile<Site>(options.sites),
    taken: pile<Site>(),
    roundsLeft: options.laps * players,
    placed: 0,
  }),
  moves: ({ players, free }, { seat }) => [
    'rest',
    ...free.cards.flatMap((take) => (take.cost <= players[seat].coins ? { take } : [])),
  ],
  play(state, move, { seat, players, options, roll, endTurn }) {
    const player = state.players[seat]
    if (move !== 'rest') {
      state.free.give(move.take, state.taken)
      player.coins += move.take.coins - move.take.cost
      player.points += move.take.points
    }
    player.points += roll(options.die)
    if (++state.placed < players) return endTurn()
    state.taken.deal(state.free, state.taken.size)
    state.placed = 0
    state.roundsLeft--
    endTurn((seat + 2) % players)
  },
  score: ({ players }, seat) => players[seat].points,
  winners({ players, roundsLeft }, { seats }) {
    const most = Math.max(...players.map(({ points }) => points))
    return roundsLeft > 0 ? undefined : seats.filter((seat) => players[seat].points === most)
  },
})
