import type { Setting, Variant } from '../plan/plan.ts'
import { housesInPlay, isUsers, modulesIn, typedBot } from '../plan/plan.ts'
import { shellWord } from '../text/words.ts'
import type { Heartbeat } from './heartbeat.ts'
import { GAME, PLACES, SEAT, THINKING, VARIANT } from './heartbeat.ts'

/** The command that replays a game: by its number, or by what `--find` should look for. */
export function replayWords(setting: Setting, variant: Variant, game: number | string): string[] {
  const bots = variant.bots.map(typedBot).join(',')
  const flags = [
    '--bots',
    bots,
    `--seed=${setting.seed}`,
    ...(setting.rotate ? [] : ['--no-rotate']),
    typeof game === 'number' ? '--game' : '--find',
    String(game),
  ]
  return ['townsim', 'replay', setting.game.typed ?? setting.game.name, ...variant.words, ...flags]
}

/** A failure's message: who, where, what, and the command that shows it. */
export function blame(setting: Setting, variants: readonly Variant[], heartbeat: Heartbeat, what: string): string {
  const variant = variants[heartbeat[VARIANT]]
  const game = Math.max(1, heartbeat[GAME])
  const seat = heartbeat[SEAT]
  const bot = heartbeat[THINKING] === 1 ? variant.bots[heartbeat[PLACES + seat - 1] % variant.bots.length] : undefined
  // A built-in bot may be simulating a user's game when it fails, so the game is blamed.
  const houses = housesInPlay(setting.game, variant.options).map(({ name }) => ` under the house rule ${name}`)
  const inSearch = bot !== undefined && !isUsers(bot) && (isUsers(setting.game) || houses.length > 0)
  const who = bot && !inSearch ? `The bot ${bot.label}` : `The game ${setting.game.name}${houses.join('')}`
  const where = `${seat > 0 ? `at seat ${seat} ` : ''}in game ${game}${inSearch ? `, while ${bot.label} was choosing` : ''}`
  // No command line can name a value that a program handed in.
  const canBeTyped =
    !variant.deviation?.rule && modulesIn(setting.game, [variant]).every((source) => source.typed !== undefined)
  return `${who} failed ${where}: ${what}${canBeTyped ? `\nTo see it: ${replayWords(setting, variant, game).map(shellWord).join(' ')}` : ''}`
}
