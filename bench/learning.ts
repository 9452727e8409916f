import { join } from 'node:path'
import type { Estimate, Result } from 'townsim/sim'
import { type Goal, games, race, ratios, row, SCRATCH, townsim, usage } from './measure.ts'

const TOWN = 'adventure-town'
const GUILDHALL = `${TOWN} town.cost-shift=6 town.guildhall.cost=7 town.guildhall.income=12`
export const PLANNER = games(100_000, `run ${TOWN} --workers 1`)

export async function ask(command: string): Promise<Result> {
  return JSON.parse((await townsim(`${command} --json`)).out)
}

export function ends({ low, value, high }: Estimate, times = 100): number[] {
  return [low, value, high].map((each) => times * (each ?? Number.NaN))
}

function saved(name: string): string {
  return join(SCRATCH, `${name}.bot.json`)
}

interface Field {
  readonly options?: string
  readonly seats?: number
  readonly rival?: string
}

/** The win share of one bot, with a rival in every other seat, and its interval. */
export async function winsOf(bot: string, count: number, field: Field = {}): Promise<number[]> {
  const { options, seats = 4, rival = 'planner' } = field
  const table = [bot, ...Array(seats - 1).fill(rival)]
  const { variants } = await ask(
    `run ${options ? `${TOWN} ${options}` : TOWN} --bots ${table} --games ${count} --seed bench`,
  )
  return ends(variants[0].bots[0].winShare)
}

export async function amongPlanners(
  what: string,
  bot: string,
  count: number,
  goal: Goal,
  field?: Field,
): Promise<void> {
  row(`${what} wins among planners (95% interval)`, await winsOf(bot, count, field), '%', goal)
}

/** Each training is of a seed of its own, so that none is found in the cache. Its cost includes its closing trial. */
async function trainings(): Promise<void> {
  let seed = 0
  const train = (name: string, flags: string) => async (): Promise<number> => {
    await townsim(`train ${TOWN} ${flags} --seed ${++seed} --save ${saved(name)}`)
    return 1
  }
  const rates = await race(3, {
    planner: PLANNER,
    reply: train('reply', '--bots planner --workers 1'),
    one: train('self', '--workers 1'),
    async two() {
      await townsim(`run ${TOWN} --bots learned:seed=${++seed},learned:seed=${++seed} --games 2000 --workers 2`)
      return 2
    },
  })
  row('`train --bots planner`, in `planner` games', ratios(rates.planner, rates.reply), '', { most: 300_000 })
  await amongPlanners('That best response', saved('reply'), 60_000, { least: 34 })
  row('`train`, in `planner` games', ratios(rates.planner, rates.one), '', { most: 400_000 })
  await amongPlanners('That self-play player', saved('self'), 60_000, { least: 32 })
  row('Two trainings side by side on two workers, against one on one', ratios(rates.two, rates.one), '×', {
    least: 1.7,
  })
  const { megabytes } = await usage(`train ${TOWN} --bots planner --games 300k --save ${saved('long')}`)
  await amongPlanners('A best response trained on 300,000 games', saved('long'), 200_000, { least: 36 })
  row('Peak memory of that training', [megabytes], ' MB', { most: 512 })
}

async function seated(): Promise<void> {
  await amongPlanners('`expert`', 'expert', 60_000, { least: 38 })
  await townsim(`run ${TOWN} --bots learned --games 1`)
  const lone = (bot: string): string => `run ${TOWN} --bots ${bot},planner,planner,planner --workers 1`
  const rates = await race(7, {
    planner: PLANNER,
    learned: games(50_000, lone('learned')),
    expert: games(600, lone('expert')),
  })
  row('A game with one learned seat, in `planner` games', ratios(rates.planner, rates.learned), '', { most: 3 })
  row('A game with one `expert`, in `planner` games', ratios(rates.planner, rates.expert), '', { most: 300 })
  for (const [option, seats] of [
    ['quest.die=unspent', 4],
    ['quest.length=8', 4],
    ['players=7', 7],
  ] as const)
    await amongPlanners(
      `\`${option}\`: \`learned\``,
      'learned',
      14_000,
      { least: 120 / seats },
      { options: option, seats },
    )
  const { variants } = await ask(`run ${TOWN} --bots learned --games 40k`)
  const gaps = variants[0].seats.map(({ winShare }) => Math.abs(100 * (winShare.value ?? 0) - 25))
  row('A `learned` table: the widest gap from a fair share, in points', [Math.max(...gaps)], '', { most: 2.5 })
}

async function knownAnswers(): Promise<void> {
  for (const [game, value, within] of [
    ['kuhn-poker', -1 / 18, 0.005],
    ['leduc-poker', -0.0856, 0.015],
  ] as const) {
    const { variants } = await ask(`run examples/games/${game}.ts --bots learned --games 4e6`)
    const score = ends(variants[0].seats[0].score as Estimate, 1)
    row(`${game}: the first seat's score under \`learned\` (95% interval)`, score, '', {
      least: value - within,
      most: value + within,
    })
  }
  const { variants } = await ask('run examples/games/pig.ts --bots learned,examples/bots/hold-at-20.ts --games 200k')
  row('Pig: `learned` against hold-at-20 (95% interval)', ends(variants[0].bots[0].winShare), '%', { least: 52.5 })
  const letter = await ask(
    'run examples/games/love-letter.ts players=2 --bots learned,examples/bots/card-counter.ts --games 40k',
  )
  row(
    'Love Letter: `learned` against the card counter (95% interval)',
    ends(letter.variants[0].bots[0].winShare),
    '%',
    { least: 53.6 },
  )
}

function yes(what: string, isSo: boolean | undefined): void {
  console.log(`| ${what} | ${isSo ? 'yes' : 'no'} | | yes | ${isSo ? 'met' : '**missed**'} |`)
}

async function exploits(): Promise<void> {
  const { exploit: town } = await ask(`exploit ${GUILDHALL}`)
  yes(
    '`exploit` calls a planted Guildhall broken, and names saving for it',
    town?.broken && /: saves for the Guildhall/.test(town.findings[1]),
  )
  const { exploit: field } = await ask('exploit numbertown --bots opportunist')
  row(
    `Numbertown: the pact found against \`opportunist\`, of ${field?.best.seats.join(' and ')} (95% interval)`,
    ends(field?.best.after as Estimate),
    '%',
    { least: 65 },
  )
  const { exploit: learned } = await ask(`exploit ${TOWN} --bots learned`)
  row(
    "A best response's gain against a `learned` table, in points (95% interval)",
    ends(learned?.best.gain as Estimate),
    '',
    { most: 3 },
  )
  const { exploit: kuhn } = await ask('exploit examples/games/kuhn-poker.ts --bots examples/bots/kuhn-equilibrium.ts')
  yes('Nothing is broken there, or in Kuhn poker at equilibrium', learned?.broken === false && kuhn?.broken === false)
}

async function opinions(): Promise<void> {
  for (const [command, about, holds] of [
    [`run ${TOWN} players=7`, 'seats', false],
    [`why ${TOWN} --bots planner`, 'buildings', false],
    ['run numbertown', 'seats', false],
    [`run ${TOWN} --target 30min`, 'length', true],
  ] as const) {
    const { secondOpinion } = await ask(`${command} --second-opinion`)
    const claim = secondOpinion?.claims.find((each) => each.about === about)
    yes(
      `\`${command} --second-opinion\`: ${about} ${holds ? 'holds' : 'depend on the players'}`,
      claim?.holds === holds,
    )
  }
}

/** They stand apart, so that one can be run alone. */
export const LEARNING = { training: trainings, seated, 'known-answers': knownAnswers, exploits, opinions }
