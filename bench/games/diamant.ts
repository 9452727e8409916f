// Diamant (Bruno Faidutti and Alan R. Moon). After each card, all in the cave choose at once to go on or to bank their gems.
import { defineGame, type Pile, type Table } from 'townsim/engine'

const GEMS = [1, 2, 3, 4, 5, 5, 7, 7, 9, 11, 11, 13, 14, 15, 17]
const TRAPS = ['snake', 'spider', 'lava', 'boulder', 'ram'].flatMap((trap) => [trap, trap, trap])
const EXPEDITIONS = 5

type Card = number | string
type Player = { isIn: boolean; carried: number; banked: number }
type State = Record<'cave' | 'path' | 'removed', Pile<Card>> & { people: Player[]; left: number; expedition: number }

/** Turns cards up until there is a choice to make, or the last expedition is over. */
function explore(state: State, { seats, endTurn }: Pick<Table<object>, 'seats' | 'endTurn'>): void {
  const { cave, path, removed, people } = state
  while (state.expedition <= EXPEDITIONS) {
    const party = seats.filter((seat) => people[seat].isIn)
    if (party.length > 0) {
      cave.deal(path)
      const card = path.top
      if (typeof card === 'number') {
        for (const seat of party) people[seat].carried += Math.floor(card / party.length)
        state.left += card % party.length
      }
      if (typeof card === 'number' || path.cards.indexOf(card) === path.size - 1) {
        endTurn(party)
        return
      }
      path.deal(removed)
    }
    path.deal(cave, path.size)
    cave.shuffle()
    for (const each of people) Object.assign(each, { isIn: true, carried: 0 })
    Object.assign(state, { left: 0, expedition: state.expedition + 1 })
  }
}

export default defineGame({
  name: 'diamant',
  players: { min: 3, max: 8, default: 4 },
  setup(table): State {
    const people = table.seats.map(() => ({ isIn: true, carried: 0, banked: 0 }))
    const [cave, path, removed] = [table.deck<Card>([...GEMS, ...TRAPS]), table.pile<Card>(), table.pile<Card>()]
    const state = { cave, path, removed, people, left: 0, expedition: 1 }
    explore(state, table)
    return state
  },
  moves: () => ['stay', 'leave'],
  together(state, moves, table) {
    const leavers = state.people.filter((_, seat) => moves[seat] === 'leave')
    for (const each of leavers) {
      each.banked += each.carried + Math.floor(state.left / leavers.length)
      Object.assign(each, { isIn: false, carried: 0 })
    }
    if (leavers.length > 0) state.left %= leavers.length
    explore(state, table)
  },
  winners({ expedition, people }, { seats }) {
    if (expedition <= EXPEDITIONS) return undefined
    return seats.filter((seat) => people.every(({ banked }) => banked <= people[seat].banked))
  },
  score: ({ people }, seat) => people[seat].banked,
})
