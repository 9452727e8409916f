// Sets one build's `mcts` against another's at Connect Four, with the same time for each, and prints the first's points
// in every game, and its iterations in that time, as a multiple of the other's. Give it the two builds' folders.
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { createJiti } from 'jiti'

const ITERATIONS = 500
const [WARM_UP, TIMED, GAMES] = [200, 500, 1500]

async function load(folder) {
  const [engine, bots] = ['engine', 'bots'].map((name) => join(folder, `dist/${name}.js`))
  const jiti = createJiti(import.meta.url, {
    alias: { 'townsim/engine': engine },
    interopDefault: false,
    moduleCache: false,
  })
  const game = await jiti.import('../examples/games/connect-four.ts', { default: true })
  return { ...(await import(pathToFileURL(engine).href)), ...(await import(pathToFileURL(bots).href)), game }
}

/** Each side keeps a match of its own build. */
function seat({ game, createPlayer, mcts, startMatch, legalActions, Random }, iterations) {
  const [match, random] = [startMatch(game), new Random(1)]
  const player = createPlayer(mcts, game, { settings: { iterations } })
  const choose = () => player.choose(match.view(match.seat), legalActions(match), random)
  return { match, random, choose, time: 0 }
}

function play(sides, game) {
  const [{ match }] = sides
  for (const side of sides) side.match.start(side.random)
  while (match.seat >= 0) {
    const side = sides[(match.seat + game) % 2]
    const began = performance.now()
    const action = side.choose()
    side.time += performance.now() - began
    for (const each of sides) each.match.advance(action)
  }
  return match.wins(game % 2) ? 1 : match.wins(1 - (game % 2)) ? 0 : 0.5
}

const playAll = (sides, count) => Array.from({ length: count }, (_, game) => play(sides, game))
const builds = [await load(process.argv[2]), await load(process.argv[3])]
const level = builds.map((build) => seat(build, ITERATIONS))
playAll(level, WARM_UP)
for (const side of level) side.time = 0
playAll(level, TIMED)
const speed = level[1].time / level[0].time
const points = playAll([seat(builds[0], Math.round(ITERATIONS * speed)), level[1]], GAMES)
console.log(JSON.stringify({ points, speed }))
