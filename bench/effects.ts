import { games, race, ratios, row } from './measure.ts'
import { RELEASE, releasedCommand } from './released.ts'

const GAMES = { random: 150_000, planner: 80_000 }

/** What effects and house rules cost, in games that have them and in games that do not. */
export async function effects(): Promise<void> {
  const released = await releasedCommand()
  for (const [bot, count] of Object.entries(GAMES)) {
    const command = `run adventure-town --bots ${bot} --workers 1`
    const rates = await race(5, {
      before: games(count, command, released),
      plain: games(count, command),
      effects: games(count, `${command} town=examples/sheets/market-town.csv`),
      house: games(count, `${command} house=examples/house-rules/catch-up.ts`),
    })
    const half = { least: 0.5 }
    row(`\`${bot}\`, no effects, against ${RELEASE}`, ratios(rates.plain, rates.before), '×', {
      least: 1,
    })
    row(`\`${bot}\`, the example market town, against the stand-in`, ratios(rates.effects, rates.plain), '×', half)
    row(`\`${bot}\`, under the catch-up rule, against none`, ratios(rates.house, rates.plain), '×', half)
  }
}
