// Prints how fast one build's `mcts` plays Connect Four against itself. Give it the build's folder.
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { createJiti } from 'jiti'

const ITERATIONS = 1000
/** So early in a game hardly anything is proven, so a search with a solver spends its iterations too. */
const OPENING = 12
const [WARM_UP, GAMES] = [5, 60]

const [engine, bots] = ['engine', 'bots'].map((name) => join(process.argv[2], `dist/${name}.js`))
const { legalActions, OVER, Random, startMatch } = await import(pathToFileURL(engine).href)
const { createPlayer, mcts } = await import(pathToFileURL(bots).href)
const jiti = createJiti(import.meta.url, { alias: { 'townsim/engine': engine }, interopDefault: false })
const game = await jiti.import('../examples/games/connect-four.ts', { default: true })

const match = startMatch(game)
const player = createPlayer(mcts, game, { settings: { iterations: ITERATIONS } })
const random = new Random(1)
const times = []
for (let played = -WARM_UP; played < GAMES; played++) {
  match.start(random)
  for (let move = 0; match.seat !== OVER; move++) {
    const legal = legalActions(match)
    const began = performance.now()
    match.advance(legal.count === 1 ? legal.at(0) : player.choose(match.view(match.seat), legal, random))
    if (played >= 0) times.push({ move, seconds: (performance.now() - began) / 1000 })
  }
}
const rate = (some) => some.length / some.reduce((sum, { seconds }) => sum + seconds, 0)
console.log(
  JSON.stringify({ iterations: ITERATIONS * rate(times.filter(({ move }) => move < OPENING)), moves: rate(times) }),
)
