import { relative } from 'node:path'
import type { Setting, Source, Variant } from '../plan/plan.ts'
import { shellWord } from '../text/words.ts'

/**
 * Where play has got to, written as it goes into memory that another thread can read. It tells a watchdog that nothing
 * is moving, and an error whom to blame.
 */
export type Heartbeat = Int32Array

export const STARTED = 0
export const VARIANT = 1
/** 0 before any game. */
export const GAME = 2
export const MOVE = 3
/** The seat to move, from 1, or 0 between moves. */
export const SEAT = 4
/** 1 while a bot has the floor, 0 while the game has. */
export const THINKING = 5
/** From here on, by seat, the bot's place in the line-up. */
export const PLACES = 6

export const MOST_SEATS = 255

export function newHeartbeat(): Heartbeat {
  return new Int32Array(new SharedArrayBuffer(4 * (PLACES + MOST_SEATS)))
}

function typed(source: Source): string {
  if (source.path === undefined) return source.name
  const path = relative('.', source.path)
  return path.startsWith('..') ? source.path : `./${path}`
}

function replayCommand(setting: Setting, variant: Variant, game: number): string {
  const bots = variant.bots.map((bot) => typed(bot) + bot.label.slice(bot.name.length)).join(',')
  const flags = [
    '--bots',
    bots,
    `--seed=${setting.seed}`,
    ...(setting.rotate ? [] : ['--no-rotate']),
    '--game',
    String(game),
  ]
  return ['townsim', 'replay', typed(setting.game), ...variant.words, ...flags].map(shellWord).join(' ')
}

/** A failure's message: who, where, what, and the command that shows it. */
export function blame(setting: Setting, variants: readonly Variant[], heartbeat: Heartbeat, what: string): string {
  const variant = variants[heartbeat[VARIANT]]
  const game = Math.max(1, heartbeat[GAME])
  const seat = heartbeat[SEAT]
  const bot = heartbeat[THINKING] === 1 ? variant.bots[heartbeat[PLACES + seat - 1] % variant.bots.length] : undefined
  // A built-in bot runs a user's game in its head, so the fault is still the game's.
  const inSearch = bot !== undefined && bot.path === undefined && setting.game.path !== undefined
  const who = bot && !inSearch ? `The bot ${bot.label}` : `The game ${setting.game.name}`
  const where = `${seat > 0 ? `at seat ${seat} ` : ''}in game ${game}${inSearch ? `, while ${bot.label} was choosing` : ''}`
  return `${who} failed ${where}: ${what}\nTo see it: ${replayCommand(setting, variant, game)}`
}
