import { sha256 } from '../plan/key.ts'
import type { Setting, Variant } from '../plan/plan.ts'
import { modulesIn } from '../plan/plan.ts'
import { Guard } from './guard.ts'
import { GAME, SEAT, THINKING, VARIANT } from './heartbeat.ts'
import type { Context } from './loader.ts'
import { SeatedMatch } from './seated-match.ts'
import type { Transcript } from './transcript.ts'
import { demandRepeat, demandUntouched, playAlone, playRecorded } from './transcript.ts'

const MOST_GAMES = 16
/** A rehearsal takes about this long, if two games of each variant allow. No result depends on how many it plays. */
const ENOUGH_MS = 250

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
 * Plays the first few games twice: guarded at every decision, all at one table; and plainly, each at a new table. Their
 * decisions are then made again with no bots, back and forth at a third, where anything left over soon mounts up.
 */
async function rehearseVariant(rehearsal: Rehearsal, variant: Variant, context: Context): Promise<Transcript[]> {
  const { kit, heartbeat, pause } = context
  const modules = modulesIn(rehearsal.game, [variant])
  const table = (): Promise<SeatedMatch> => SeatedMatch.of(context, rehearsal, variant)
  const [guarded, empty] = [await Guard.table(context, rehearsal, variant), await table()]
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
    demandRepeat(transcript, playRecorded(kit, await table(), game, true), modules)
    played.push({ transcript, decisions: [...guarded.record] })
    await pause?.()
  }
  heartbeat[SEAT] = heartbeat[THINKING] = 0
  const order = [...played.keys()]
  for (const index of [...order, ...order.toReversed()]) {
    heartbeat[GAME] = index + 1
    demandUntouched(played[index].transcript, playAlone(kit, empty, index + 1, played[index].decisions), modules)
  }
  return played.map(({ transcript }) => transcript)
}

/** Throws if users' code does not play the same game twice. Otherwise it gives, by variant, a hash of each game tried. */
export async function rehearse(rehearsal: Rehearsal, context: Context): Promise<string[][]> {
  const hashes: string[][] = []
  for (const [index, variant] of rehearsal.variants.entries()) {
    context.heartbeat[VARIANT] = index
    context.heartbeat[GAME] = 1
    const transcripts = await rehearseVariant(rehearsal, variant, context)
    hashes.push(transcripts.map((transcript) => sha256(JSON.stringify(transcript)).slice(0, 16)))
  }
  return hashes
}
