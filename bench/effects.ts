import { games, race, ratios, row, townsim } from './measure.ts'
import { released } from './released.ts'

const GAMES = { random: 150_000, planner: 80_000 }

/** What effects and house rules cost, in games that have them and in games that do not. */
export async function effects(): Promise<void> {
  const before = await released()
  for (const [bot, count] of Object.entries(GAMES)) {
    const command = `run adventure-town --bots ${bot} --workers 1`
    const [then, now] = await Promise.all(
      [before, townsim].map(async (run) => {
        const [{ length, seats, metrics }] = JSON.parse((await run(`${command} --games 5000 --json`)).out).variants
        return JSON.stringify([length, seats, metrics])
      }),
    )
    if (then !== now) throw new Error(`${bot} no longer plays the games of the release`)
    const rates = await race(5, {
      before: () => before(`${command} --games ${count} --json`).then(() => count),
      plain: games(count, command),
      effects: games(count, `${command} town=examples/sheets/market-town.csv`),
      house: games(count, `${command} house=examples/house-rules/catch-up.ts`),
    })
    const half = { least: 0.5 }
    row(`\`${bot}\`, no effects, against the same games in the first release`, ratios(rates.plain, rates.before), '×', {
      least: 1,
    })
    row(`\`${bot}\`, the example market town, against the stand-in`, ratios(rates.effects, rates.plain), '×', half)
    row(`\`${bot}\`, under the catch-up rule, against none`, ratios(rates.house, rates.plain), '×', half)
  }
}
