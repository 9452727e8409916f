// Can't Stop, a game by Sid Sackson. With players=1 it is a solitaire: how few turns do three columns take?
import { defineBot } from 'townsim/bots'
import { defineGame } from 'townsim/engine'

const COLUMNS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
const FREE = -1

const heightOf = (column: number): number => 13 - 2 * Math.abs(column - 7)

interface State {
  /** By seat and column, the steps that are safe; and by column, who has won it. */
  camps: number[][]
  owners: number[]
  /** This turn's steps, which a bad roll loses. */
  runners: { column: number; steps: number }[]
  /** The ways to use the dice just rolled. */
  ways: number[][]
}
type Move = 'roll' | 'stop' | { climb: number[] }

const runnerOn = ({ runners }: State, column: number) => runners.find((runner) => runner.column === column)
const columnsOf = ({ owners }: State, seat: number): number => owners.filter((owner) => owner === seat).length

/** Both sums must be climbed if they can be. */
function waysOf(state: State, seat: number, [a, b, c, d]: number[], runners: number): number[][] {
  const room = (column: number): number =>
    state.owners[column] === FREE
      ? heightOf(column) - state.camps[seat][column] - (runnerOn(state, column)?.steps ?? 0)
      : 0
  const spare = runners - state.runners.length
  const needs = (column: number): number => (runnerOn(state, column) ? 0 : 1)
  const ways: number[][] = []
  for (const first of [a + b, a + c, a + d]) {
    const second = a + b + c + d - first
    const open = [Math.min(first, second), Math.max(first, second)].filter(
      (sum) => room(sum) > 0 && needs(sum) <= spare,
    )
    const areBoth = first === second ? room(first) > 1 : needs(first) + needs(second) <= spare
    if (open.length === 2 && areBoth) ways.push(open)
    else for (const sum of open) ways.push([sum])
  }
  return ways
}

const game = defineGame({
  name: 'cant-stop',
  title: "Can't Stop",
  players: { min: 1, max: 4 },
  options: {
    columns: { type: 'integer', default: 3, min: 1, max: 3, help: 'columns that win' },
    runners: { type: 'integer', default: 3, min: 1, max: 11, help: 'columns that one turn can climb' },
  },
  goal: ({ players }) => (players === 1 ? 'shortest' : 'win'),
  setup: ({ seats }): State => ({
    camps: seats.map(() => Array<number>(13).fill(0)),
    owners: Array<number>(13).fill(FREE),
    runners: [],
    ways: [],
  }),
  moves: ({ ways, runners }): Move[] =>
    ways.length > 0 ? ways.map((climb) => ({ climb: [...climb] })) : runners.length > 0 ? ['roll', 'stop'] : ['roll'],
  play(state, move, { seat, options, dice, log, endTurn }) {
    if (typeof move === 'object') {
      for (const column of move.climb) {
        const runner = runnerOn(state, column)
        if (runner) runner.steps++
        else state.runners.push({ column, steps: 1 })
      }
      state.ways = []
      return
    }
    if (move === 'roll') {
      state.ways = waysOf(state, seat, dice(4), options.runners)
      if (state.ways.length > 0) return
      log('No runner can climb, and the turn is lost.')
    } else {
      for (const { column, steps } of state.runners) {
        state.camps[seat][column] += steps
        if (state.camps[seat][column] < heightOf(column)) continue
        state.owners[column] = seat
        log(`Column ${column} is won.`)
      }
    }
    state.runners = []
    endTurn()
  },
  winners: (state, { seat, options }) => (columnsOf(state, seat) >= options.columns ? [seat] : undefined),
  standing({ camps, owners }, seat, { options }) {
    const open = COLUMNS.filter((column) => owners[column] === FREE || owners[column] === seat)
    const climbed = open.map((column) => camps[seat][column] / heightOf(column)).sort((a, b) => b - a)
    return climbed.slice(0, options.columns).reduce((sum, part) => sum + part, 0) / options.columns
  },
  horizon: 20,
  show({ seat, state: { camps, owners, runners } }) {
    const line = (label: string, cell: (column: number) => number | string): string =>
      label.padEnd(8) + COLUMNS.map((column) => String(cell(column) || '.').padStart(4)).join('')
    const lines = [
      line('column', (column) => column),
      line('top', heightOf),
      ...camps.map((camp, each) =>
        line(`seat ${each + 1}`, (column) => (owners[column] === each ? 'won' : camp[column])),
      ),
    ]
    const reach = runners.map(({ column, steps }) => `${camps[seat][column] + steps} in column ${column}`)
    return [...lines, ...(reach.length > 0 ? [`Runners: ${reach.join(', ')}.`] : [])].join('\n')
  },
})

export default game

export const bots = {
  'rule-of-28': defineBot(
    game,
    ({ seat, state: { camps, runners } }, moves, { options }) => {
      const rarity = (column: number): number => 1 + Math.abs(column - 7)
      const columns = runners.map(({ column }) => column)
      if (moves.includes('stop')) {
        if (runners.some(({ column, steps }) => camps[seat][column] + steps === heightOf(column))) return 'stop'
        if (runners.length < options.runners) return 'roll'
        const all = (holds: (column: number) => boolean): number => Number(columns.every(holds))
        const progress = runners.reduce((sum, { column, steps }) => sum + (steps + 1) * rarity(column), 0)
        const risk =
          2 * all((c) => c % 2 === 1) - 2 * all((c) => c % 2 === 0) + 4 * (all((c) => c < 8) | all((c) => c > 6))
        return progress + risk >= 28 ? 'stop' : 'roll'
      }
      const worth = (move: Move): number => {
        const climb = typeof move === 'object' ? move.climb : []
        const fresh = new Set(climb.filter((column) => !columns.includes(column))).size
        return climb.reduce((sum, column) => sum + 7 - rarity(column), 0) - 6 * fresh
      }
      return moves.reduce((best, move) => (worth(move) > worth(best) ? move : best))
    },
    "after Michael Keller's Rule of 28",
  ),
}
