// Qwixx (Steffen Benndorf). All may cross the white dice's sum, and the roller a white with a colour; rows go only rightward.
import { defineGame } from 'townsim/engine'

const COLOURS = ['red', 'yellow', 'green', 'blue']
/** A row has places 1 to 11, and the last locks it. */
const LOCK = 11

type Move = 'pass' | { colour: string; place: number }
type Player = { rows: Record<string, { last: number; crosses: number }>; misses: number }

const placeOf = (colour: string, sum: number) => (COLOURS.indexOf(colour) < 2 ? sum - 1 : 13 - sum)
const points = ({ rows, misses }: Player) =>
  Object.values(rows).reduce((sum, { crosses }) => sum + (crosses * (crosses + 1)) / 2, -5 * misses)
const locked = (people: readonly Player[]) =>
  COLOURS.filter((colour) => people.some(({ rows }) => rows[colour].last === LOCK))

function cross({ rows }: Player, move: Move): void {
  if (move !== 'pass')
    rows[move.colour] = { last: move.place, crosses: rows[move.colour].crosses + (move.place === LOCK ? 2 : 1) }
}

export default defineGame({
  name: 'qwixx',
  players: { min: 2, max: 5, default: 2 },
  setup({ seats, dice, endTurn }) {
    const rows = () => Object.fromEntries(COLOURS.map((colour) => [colour, { last: 0, crosses: 0 }]))
    const people = seats.map((): Player => ({ rows: rows(), misses: 0 }))
    endTurn(seats)
    return { people, whites: dice(2, 6), colours: dice(4, 6), roller: 0, isWhite: true, hasCrossed: false }
  },
  moves({ people, whites, colours, isWhite }, { seat }): Move[] {
    const closed = locked(people)
    const crosses = COLOURS.flatMap((colour, die) => {
      const { last, crosses } = people[seat].rows[colour]
      const sums = isWhite ? [whites[0] + whites[1]] : [...new Set(whites)].map((white) => white + colours[die])
      return sums
        .map((sum) => ({ colour, place: placeOf(colour, sum) }))
        .filter(({ place }) => !closed.includes(colour) && place > last && (place < LOCK || crosses >= 5))
    })
    return ['pass', ...crosses]
  },
  together(state, moves, { seats, endTurn }) {
    for (const seat of seats) cross(state.people[seat], moves[seat])
    Object.assign(state, { isWhite: false, hasCrossed: moves[state.roller] !== 'pass' })
    endTurn(state.roller)
  },
  play(state, move, { seat, seats, players, dice, endTurn }) {
    cross(state.people[seat], move)
    if (move === 'pass' && !state.hasCrossed) state.people[seat].misses++
    const next = { whites: dice(2, 6), colours: dice(4, 6), roller: (seat + 1) % players }
    Object.assign(state, next, { isWhite: true, hasCrossed: false })
    endTurn(seats)
  },
  winners({ people }, { seats }) {
    if (locked(people).length < 2 && people.every(({ misses }) => misses < 4)) return undefined
    const scores = people.map(points)
    return seats.filter((seat) => scores[seat] === Math.max(...scores))
  },
  score: ({ people }, seat) => points(people[seat]),
})
