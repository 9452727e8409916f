/** A dry run of users' code before any game is counted: it plays the first games several times, in different ways. */

import { sha256 } from '../plan/key.ts'
import type { BotSpec, Setting, Variant } from '../plan/plan.ts'
import { isUsers, mapBots, modulesIn } from '../plan/plan.ts'
import { Guard } from './guard.ts'
import { GAME, PULSE, SEAT, THINKING, VARIANT } from './heartbeat.ts'
import type { Context } from './loader.ts'
import { SeatedMatch } from './seated-match.ts'
import { DeterminismCheck, playRecorded, type Transcript } from './transcript.ts'

const MOST_GAMES = 16
/** A rehearsal takes about this long, if two games of each variant allow. No result depends on how many it plays. */
const ENOUGH_MS = 250
/**
 * A fair coin that is tossed at load comes down the same way 8 more times once in 250, and 20 more once in a million.
 */
const FEWEST_LOADS = 8
const MOST_LOADS = 20
const LOADS_MS = 1000
/** Where a game costs more microseconds than this, searches are rehearsed with only a few iterations. */
const SLOW_GAME = 100_000
const FEW_ITERATIONS = 2

export interface Rehearsal extends Setting {
  readonly variants: readonly Variant[]
  /** The most games that the run will play. */
  readonly games: number
}

interface Rehearsed {
  readonly transcript: Transcript
  readonly decisions: readonly number[]
}

/**
 * Plays the first few games twice: guarded, all in one match; and unguarded, each in a new match. Their decisions are
 * then replayed with no bots, forwards and backwards in a third match, where any leftover state builds up.
 */
async function rehearseVariant(rehearsal: Rehearsal, variant: Variant, context: Context): Promise<Transcript[]> {
  const { kit, heartbeat, pause } = context
  const audit = new DeterminismCheck(kit, rehearsal.game, variant)
  const newMatch = (): Promise<SeatedMatch> => SeatedMatch.of(context, rehearsal, variant)
  const [guarded, empty] = [await Guard.seatedMatch(context, rehearsal, variant), await newMatch()]
  const due = performance.now() + ENOUGH_MS / rehearsal.variants.length
  const played: Rehearsed[] = []
  for (let game = 1; game <= MOST_GAMES && (game <= Math.min(2, rehearsal.games) || performance.now() < due); game++) {
    let transcript: Transcript
    try {
      transcript = playRecorded(kit, guarded, game, false)
    } catch (error) {
      // A game that the run will not reach may fail without harm.
      if (game > rehearsal.games) break
      throw error
    }
    audit.demandSameEnd(transcript, guarded)
    audit.demandRepeat(transcript, playRecorded(kit, await newMatch(), game, true))
    played.push({ transcript, decisions: [...guarded.record] })
    await pause?.()
  }
  heartbeat[SEAT] = heartbeat[THINKING] = 0
  const order = [...played.keys()]
  for (const index of [...order, ...order.toReversed()]) {
    heartbeat[GAME] = index + 1
    audit.demandUntouched(played[index].transcript, empty, index + 1, played[index].decisions)
  }
  return played.map(({ transcript }) => transcript)
}

/** Plays the same games with modules that are loaded anew at other times, if they may draw on the clock or the like. */
async function rehearseLoads(
  rehearsal: Rehearsal,
  variant: Variant,
  transcripts: readonly Transcript[],
  context: Context,
): Promise<void> {
  const { loader, heartbeat } = context
  if (!loader.needsReloading(modulesIn(rehearsal.game, [variant]))) return
  const audit = new DeterminismCheck(context.kit, rehearsal.game, variant)
  const began = performance.now()
  for (let load = 0; load < MOST_LOADS && (load < FEWEST_LOADS || performance.now() < began + LOADS_MS); load++)
    await loader.anew(async (other) => {
      heartbeat[PULSE]++
      const kit = await other.kit(rehearsal.game)
      const houses = await other.houses(rehearsal.game, kit)
      const seated = await SeatedMatch.of({ ...context, kit, houses, loader: other }, rehearsal, variant)
      const due = performance.now() + LOADS_MS / MOST_LOADS
      for (let game = 1; game <= transcripts.length && (game === 1 || performance.now() < due); game++)
        audit.demandSameLoad(transcripts[game - 1], playRecorded(kit, seated, game, true))
    })
}

/** The variant with short searches, which make every call into the rules that long ones would; if it needs them. */
function shortened(variant: Variant): Variant | undefined {
  const isLong = (bot: BotSpec): boolean => !isUsers(bot) && Number(bot.settings.iterations) > FEW_ITERATIONS
  if (variant.cost <= SLOW_GAME || !variant.bots.some(isLong)) return undefined
  return mapBots(variant, (bot) =>
    isLong(bot) ? { ...bot, settings: { ...bot.settings, iterations: FEW_ITERATIONS } } : bot,
  )
}

async function rehearseWhole(rehearsal: Rehearsal, variant: Variant, context: Context): Promise<Transcript[]> {
  context.heartbeat[GAME] = 1
  const transcripts = await rehearseVariant(rehearsal, variant, context)
  await rehearseLoads(rehearsal, variant, transcripts, context)
  return transcripts
}

/** Throws if users' code does not play the same game twice. Otherwise it gives, by variant, a hash of each game. */
export async function rehearse(rehearsal: Rehearsal, context: Context): Promise<string[][]> {
  const hashes: string[][] = []
  for (const [index, variant] of rehearsal.variants.entries()) {
    context.heartbeat[VARIANT] = index
    const short = shortened(variant)
    const transcripts = await rehearseWhole(rehearsal, short ?? variant, context).catch(async (error: unknown) => {
      // If the run's own players meet the fault too, it is told of in their game, which can be replayed.
      if (short) await rehearseWhole(rehearsal, variant, context)
      throw error
    })
    hashes.push(transcripts.map((transcript) => sha256(JSON.stringify(transcript)).slice(0, 16)))
  }
  return hashes
}
