import { ask, ends } from './learning.ts'
import { CLI, type Goal, ratios, row, usage } from './measure.ts'
import { RELEASE, releasedCommand } from './released.ts'

const SEEDS = [1, 2, 3].slice(0, Number(process.env.BENCH_SEEDS ?? 3))

interface Benchmark {
  readonly game: string
  readonly seats: number
  /** By script, the percentage that `learned` should win. The search meets the first. */
  readonly goals: Readonly<Record<string, number>>
}

function fair(game: string, seats: number): Benchmark {
  return { game, seats, goals: { [`${game}-script`]: 100 / seats } }
}

const DOMINION: Benchmark = { game: 'dominion', seats: 2, goals: { 'dominion-money': 80, 'dominion-witch': 55 } }
const OTHERS: readonly Benchmark[] = [
  { game: 'perudo', seats: 2, goals: { 'perudo-odds': 65 } },
  fair('for-sale', 4),
  fair('lost-cities', 2),
  fair('kalah', 2),
  fair('six-nimmt', 4),
  fair('coloretto', 4),
  // The learner has not been tuned to the rest. Once it is, a fair test needs new games.
  fair('diamant', 4),
  fair('wizard', 4),
  fair('las-vegas', 3),
  fair('qwixx', 2),
]

const file = (name: string): string => `bench/games/${name}.ts`

async function share(
  { game, seats }: Benchmark,
  bot: string,
  script: string,
  count: number,
  goal: Goal,
): Promise<void> {
  const bots = [bot, ...Array(seats - 1).fill(file(script))]
  const { variants } = await ask(`run ${file(game)} --bots ${bots} --games ${count} --seed bench`)
  row(
    `${game}: \`${bot}\` against ${script}, ${count} games (95% interval)`,
    ends(variants[0].bots[0].winShare),
    '%',
    goal,
  )
}

/** Each seed is trained once, and is then found in the run's cache, as the first is by the search. */
async function shares(benchmark: Benchmark): Promise<void> {
  const goals = Object.entries(benchmark.goals)
  await Promise.all(
    SEEDS.map(async (seed) => {
      for (const [script, least] of goals) await share(benchmark, `learned:seed=${seed}`, script, 1000, { least })
    }),
  )
  await share(benchmark, 'search', goals[0][0], 40, { least: 50 / benchmark.seats })
}

/** Games a CPU second. The difference of two runs leaves start-up out. */
async function scriptedRate(cli: string): Promise<number> {
  const [few, many] = [200, 2200]
  const command = `run ${file('dominion')} --bots ${file('dominion-money')} --workers 1 --json`
  const seconds = async (count: number) => (await usage(`${command} --games ${count}`, cli)).seconds
  return (many - few) / ((await seconds(many)) - (await seconds(few)))
}

/** The training that is timed comes first, so that it is not found in the cache, and the shares then use it. */
async function dominion(): Promise<void> {
  const released = await releasedCommand()
  const now: number[] = []
  const before: number[] = []
  for (let round = 0; round < 3; round++) {
    now.push(await scriptedRate(CLI))
    before.push(await scriptedRate(released))
  }
  row(`dominion: scripted games a CPU second, against ${RELEASE}`, ratios(now, before), '×', { least: 3 })
  const { seconds } = await usage(`run ${file('dominion')} --bots learned:seed=1 --games 2 --workers 1`)
  row(
    `dominion: the CPU time of a training and its trial, in ${RELEASE}'s scripted games`,
    before.map((rate) => rate * seconds),
    '',
    { most: 10_000 },
  )
  await shares(DOMINION)
}

/** A suite for each game, so that one can be run alone. */
export const PLAYERS = { dominion, ...Object.fromEntries(OTHERS.map((each) => [each.game, () => shares(each)])) }
