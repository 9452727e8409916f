import { createRequire } from 'node:module'
import { createPlayer, mcts } from '@townsim/bots'
import { apply, legalActions, OVER, Random, startMatch } from '@townsim/engine'
import type { Game, State } from 'boardgame.io'
import type { Result } from 'townsim/sim'
import ours from '../examples/games/connect-four.ts'
import { games, race, ratios, row, townsim } from './measure.ts'

// As its documentation advises for speed: production mode, no undo history, and one game object for all.
process.env.NODE_ENV = 'production'
const require = createRequire(import.meta.url)
const { MCTSBot, RandomBot, Simulate }: typeof import('boardgame.io/ai') = require('boardgame.io/ai')
const { CreateGameReducer, InitializeGame }: typeof import('boardgame.io/internal') = require('boardgame.io/internal')

interface Board {
  /** By column, the players whose discs are in it, from the bottom. */
  columns: string[]
  winner: string | null
}

function hasFour(columns: readonly string[], column: number, player: string): boolean {
  const row = columns[column].length - 1
  const reach = (across: number, up: number): number => {
    let discs = 0
    while (columns[column + (discs + 1) * across]?.[row + (discs + 1) * up] === player) discs++
    return discs
  }
  return reach(0, -1) >= 3 || [-1, 0, 1].some((up) => reach(1, up) + reach(-1, -up) >= 3)
}

const enumerate = ({ columns }: Board) =>
  columns.flatMap((discs, column) => (discs.length < 6 ? [{ move: 'drop', args: [column] }] : []))

const game: Game<Board> = {
  disableUndo: true,
  setup: () => ({ columns: Array(7).fill(''), winner: null }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    drop({ G, playerID }, column: number) {
      const columns = G.columns.with(column, G.columns[column] + playerID)
      return { columns, winner: hasFour(columns, column, playerID) ? playerID : null }
    },
  },
  endIf: ({ G }) =>
    G.winner !== null
      ? { winner: G.winner }
      : G.columns.every((discs) => discs.length === 6)
        ? { draw: true }
        : undefined,
}

const opening: State = InitializeGame({ game, numPlayers: 2 })
const searcher = (iterations: number, seed: number) =>
  new MCTSBot({ game, enumerate, iterations, playoutDepth: 42, seed })

async function randomGames(count: number): Promise<number> {
  const bots = new RandomBot({ enumerate, seed: 1 })
  for (let i = 0; i < count; i++) await Simulate({ game, bots, state: opening })
  return count
}

/** Whole games of self-play, as ours are, since an iteration is cheaper late in a game. */
async function theirIterations(): Promise<number> {
  const { state } = await Simulate({ game, bots: searcher(100, 1), state: opening })
  return 100 * state.G.columns.join('').length
}

async function ourIterations(): Promise<number> {
  const { out } = await townsim(
    'run examples/games/connect-four.ts --bots mcts:iterations=100 --games 3000 --workers 1 --json',
  )
  const { variants }: Result = JSON.parse(out)
  return 100 * 3000 * (variants[0].metrics.decisions.value ?? 0)
}

/** Our share of the points, a draw being half, over games in which each side moves first equally often. */
async function duel(count: number, iterations: number): Promise<number> {
  const reducer = CreateGameReducer({ game })
  const player = createPlayer(mcts, ours, { settings: { iterations } })
  let points = 0
  for (let number = 0; number < count; number++) {
    const match = startMatch(ours)
    const random = new Random(number)
    const rival = searcher(iterations, number + 1)
    for (let state = opening; match.seat !== OVER; ) {
      const playerID = String(match.seat)
      const column: number =
        match.seat === number % 2
          ? player.choose(match.view(match.seat), legalActions(match), random)
          : (await rival.play(state, playerID)).action.payload.args[0]
      state = reducer(state, { type: 'MAKE_MOVE', payload: { type: 'drop', args: [column], playerID } })
      apply(match, column)
      if ((match.seat === OVER) !== (state.ctx.gameover !== undefined)) throw new Error('the two games disagree')
    }
    points += match.wins(number % 2) ? 1 : match.wins(1 - (number % 2)) ? 0 : 0.5
  }
  return points / count
}

export async function peer(): Promise<void> {
  await randomGames(200)
  const rates = await race(5, {
    theirGames: () => randomGames(1000),
    ourGames: games(6_000_000, 'run examples/games/connect-four.ts --workers 1'),
    theirIterations,
    ourIterations,
  })
  row(
    "Connect Four, random games through the harness, against boardgame.io's `Simulate`",
    ratios(rates.ourGames, rates.theirGames),
    '×',
    { least: 1000 },
  )
  row(
    "Connect Four, `mcts` iterations a second, against boardgame.io's `MCTSBot`",
    ratios(rates.ourIterations, rates.theirIterations),
    '×',
    { least: 500 },
  )
  row('Points of `mcts` against `MCTSBot`, 100 iterations each, in 100 games', [100 * (await duel(100, 100))], '%', {
    least: 50,
  })
}
