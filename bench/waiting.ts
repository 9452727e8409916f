// The work that people wait for, side by side with its yardsticks and with the last release.

import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { amongPlanners, PLANNER, winsOf } from './learning.ts'
import {
  CACHE,
  type Contender,
  execute,
  games,
  inPoints,
  ROOT,
  race,
  ratios,
  row,
  SCRATCH,
  townsim,
  usage,
} from './measure.ts'
import { RELEASE, releasedCommand, releasedFolder } from './released.ts'
import { yardstick } from './speed.ts'

const NEW_VARIANT = 'players=5 quest.nudge=once-a-game'

function uncached(command: string): Contender {
  return async () => {
    rmSync(CACHE, { recursive: true, force: true })
    await townsim(command)
    return 1
  }
}

async function wholeGames(): Promise<void> {
  const [town, field] = ['adventure-town', 'numbertown'].map((game) => `run ${game} --workers 1`)
  const rates = await race(3, {
    users: games(300_000, `${town} --bots examples/bots/any-move.ts`),
    random: games(300_000, `${town} --bots random`),
    yardstick: await yardstick(),
    planner: games(200_000, town),
    field: games(10_000, field),
    before: games(10_000, field, await releasedCommand()),
  })
  row('The C yardstick, random games a second', rates.yardstick, '')
  row('Adventure Town, `random`, against the yardstick', ratios(rates.random, rates.yardstick), '×', { least: 0.9 })
  row("Adventure Town, `planner`, against the yardstick's random games", ratios(rates.planner, rates.yardstick), '×', {
    least: 0.65,
  })
  row("A user's bot that plays at random, against `random`", ratios(rates.users, rates.random), '×', { least: 0.8 })
  row(`Numbertown, against ${RELEASE}`, ratios(rates.field, rates.before), '×', { least: 1.5 })
}

/** The cost is that of seating a trained table: its start-up, its training and its trial. */
async function trainings(): Promise<void> {
  const released = await releasedCommand()
  const seated = (options: string): string => `run adventure-town ${options} --bots learned --games 2 --workers 1`
  const rates = await race(3, {
    planner: PLANNER,
    variant: uncached(seated(NEW_VARIANT)),
    edit: uncached(seated('town.smithy.cost=2')),
  })
  row('A table trained on a new variant, in `planner` games', ratios(rates.planner, rates.variant), '', {
    most: 100_000,
  })
  row('The same after one cost is edited', ratios(rates.planner, rates.edit), '', { most: 30_000 })
  for (const [options, seats] of [
    [NEW_VARIANT, 5],
    ['town.smithy.cost=2', 4],
  ] as const) {
    const file = join(SCRATCH, 'released.bot.json')
    rmSync(file, { force: true })
    await townsim(`train adventure-town ${options} --save ${file}`, [], released)
    await amongPlanners(`\`${options}\`: ${RELEASE}'s player`, file, 20_000, {}, { options, seats })
    await amongPlanners("Today's", 'learned', 20_000, {}, { options, seats })
    const wins = await winsOf('learned', 20_000, { options, seats, rival: file })
    row(`Today's wins among ${RELEASE}'s, of ${seats} seats (95% interval)`, wins, '%')
  }
}

async function opinions(): Promise<void> {
  const sweep = 'sweep adventure-town quest.length=3,4,5 --target 30min'
  const rates = await race(3, { without: uncached(sweep), with: uncached(`${sweep} --second-opinion`) })
  const what = 'The headline sweep with `--second-opinion` and nothing cached, in times of one without'
  row(what, ratios(rates.without, rates.with), '×', { most: 10 })
}

async function searches(): Promise<void> {
  const { out } = await execute(process.execPath, ['bench/duel.js', ROOT, await releasedFolder()])
  const what = `Connect Four: the points of \`mcts\` against ${RELEASE}'s, in the same time (95% interval)`
  const { points, speed }: { points: number[]; speed: number } = JSON.parse(out)
  row(what, inPoints(points), '%', { least: 50 })
  row('Its iterations in that time, against the same', [speed], '×')
}

async function reviews(): Promise<void> {
  rmSync(CACHE, { recursive: true, force: true })
  const { megabytes } = await usage('review adventure-town')
  row('Peak memory of a review of Adventure Town', [megabytes], ' MB', { most: 1024 })
}

export async function waiting(): Promise<void> {
  for (const part of [wholeGames, trainings, opinions, searches, reviews]) await part()
}
