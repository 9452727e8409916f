import { rmSync } from 'node:fs'
import { dense } from './dense.ts'
import { CACHE, execute, games, ROOT, race, ratios, row, townsim } from './measure.ts'
import { RELEASE, released, releasedFolder } from './released.ts'
import { yardstick } from './speed.ts'

async function wholeGames(): Promise<void> {
  const town = 'run adventure-town --workers 1'
  const rates = await race(5, {
    users: games(300_000, `${town} --bots examples/bots/any-move.ts`),
    random: games(300_000, `${town} --bots random`),
    yardstick: await yardstick(),
    planner: games(200_000, town),
    field: games(12_000, 'run numbertown --bots opportunist --workers 1'),
  })
  row('The C yardstick, random games a second', rates.yardstick, '')
  row('Adventure Town, `random`, against the yardstick', ratios(rates.random, rates.yardstick), '×', { least: 1 })
  row("Adventure Town, `planner`, against the yardstick's random games", ratios(rates.planner, rates.yardstick), '×', {
    least: 0.7,
  })
  row("A user's bot that plays at random, against `random`", ratios(rates.users, rates.random), '×', { least: 0.8 })
  row('A Numbertown game of 12 `opportunist`s, in yardstick games', ratios(rates.yardstick, rates.field), '', {
    most: 15,
  })
}

async function searches(): Promise<void> {
  const folders = [ROOT, await releasedFolder()]
  const found = { iterations: [] as number[], moves: [] as number[] }
  for (let round = 0; round < 7; round++) {
    const rates: Record<keyof typeof found, number>[] = []
    for (const build of round % 2 === 0 ? [0, 1] : [1, 0])
      rates[build] = JSON.parse((await execute(process.execPath, ['bench/iterations.js', folders[build]])).out)
    for (const key of ['iterations', 'moves'] as const) found[key].push(rates[0][key] / rates[1][key])
  }
  row(`Connect Four, \`mcts\` iterations a second in the opening, against ${RELEASE}`, found.iterations, '×', {
    least: 1.25,
  })
  row('The same for moves a second, over whole games', found.moves, '×')
}

async function reasons(): Promise<void> {
  const before = await released()
  const command = 'why adventure-town --games 5000 --workers 1'
  const rates = await race(3, {
    before: () => before(command).then(() => 1),
    // Left to itself, `why` gives the buildings those 5,000 games.
    now: () => townsim('why adventure-town --workers 1').then(() => 1),
  })
  row(`\`why adventure-town\`, the whole command, against ${RELEASE}`, ratios(rates.now, rates.before), '×', {
    least: 3,
  })
}

async function opinions(): Promise<void> {
  const sweep = 'sweep adventure-town quest.length=3,4,5 --target 30min'
  const rates = await race(3, {
    without: () => townsim(sweep).then(() => 1),
    with: () => {
      rmSync(CACHE, { recursive: true, force: true })
      return townsim(`${sweep} --second-opinion`).then(() => 1)
    },
  })
  row(
    'The headline sweep with `--second-opinion` and nothing cached, in times of one without',
    ratios(rates.without, rates.with),
    '×',
    { most: 40 },
  )
}

/** The work that people wait for. */
export async function waiting(): Promise<void> {
  for (const part of [wholeGames, searches, reasons, dense, opinions]) await part()
}
