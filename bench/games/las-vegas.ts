// Las Vegas (Rüdiger Dorn), two rounds. Roll, and send all dice of one face to its casino. Most dice win its best note; ties win none.
import { defineGame, type Pile, type Table } from 'townsim/engine'

const NOTES = [6, 8, 8, 6, 6, 5, 5, 5, 5].flatMap((copies, place) => Array<number>(copies).fill(place + 1))
const DICE = 8
const ROUNDS = 2

type Casino = { notes: number[]; dice: number[]; rolled: number }
type State = {
  bank: Pile<number>
  paid: Pile<number>
  casinos: Casino[]
  hands: number[]
  money: number[]
  round: number
}

/** By seat, what a casino pays. */
export function payouts(notes: readonly number[], dice: readonly number[]): number[] {
  const placed = dice.filter((count) => count > 0 && dice.indexOf(count) === dice.lastIndexOf(count))
  return dice.map((count) => notes[placed.toSorted((a, b) => b - a).indexOf(count)] ?? 0)
}

function openCasinos(state: State, { seats }: Pick<Table<object>, 'seats'>): void {
  state.hands = seats.map(() => DICE)
  state.casinos = Array.from({ length: 6 }, () => {
    const notes: number[] = []
    while (notes.reduce((sum, note) => sum + note, 0) < 5) {
      state.bank.deal(state.paid)
      notes.push(state.paid.top)
    }
    return { notes: notes.sort((a, b) => b - a), dice: seats.map(() => 0), rolled: 0 }
  })
}

function roll({ casinos, hands }: State, seat: number, { dice }: Pick<Table<object>, 'dice'>): void {
  const faces = dice(hands[seat], 6)
  for (const [place, casino] of casinos.entries()) casino.rolled = faces.filter((face) => face === place + 1).length
}

export default defineGame({
  name: 'las-vegas',
  players: { min: 2, max: 5, default: 3 },
  setup(table): State {
    const money = table.seats.map(() => 0)
    const state = { bank: table.deck(NOTES), paid: table.pile<number>(), casinos: [], hands: [], money, round: 1 }
    openCasinos(state, table)
    roll(state, 0, table)
    return state
  },
  moves: ({ casinos }) => casinos.flatMap(({ rolled }, casino) => (rolled > 0 ? [{ casino }] : [])),
  play(state, { casino }, table) {
    const { seat, seats, players } = table
    const { dice, rolled } = state.casinos[casino]
    dice[seat] += rolled
    state.hands[seat] -= rolled
    let next = seats.map((i) => (seat + 1 + i) % players).find((each) => state.hands[each] > 0)
    if (next === undefined) {
      for (const each of state.casinos)
        for (const [who, note] of payouts(each.notes, each.dice).entries()) state.money[who] += note
      if (++state.round > ROUNDS) return
      openCasinos(state, table)
      next = (state.round - 1) % players
    }
    roll(state, next, table)
    table.endTurn(next)
  },
  winners: ({ round, money }, { seats }) =>
    round > ROUNDS && seats.filter((seat) => money[seat] === Math.max(...money)),
  score: ({ money }, seat) => money[seat],
})
