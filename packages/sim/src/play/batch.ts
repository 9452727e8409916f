import { type Batch, modulesIn } from '../plan/plan.ts'
import { Recorder } from '../plan/recorder.ts'
import type { Tally } from '../plan/tally.ts'
import { Baseline, Counting, Pairing } from './counting.ts'
import { DeviationCounting, payoffOf } from './deviation-counting.ts'
import { GAME, VARIANT } from './heartbeat.ts'
import { metricsOf } from './inspect.ts'
import type { Context } from './loader.ts'
import { Outcome } from './outcome.ts'
import { attachProbes } from './probes.ts'
import { SeatedMatch } from './seated-match.ts'
import type { Transcript } from './transcript.ts'
import { demandRepeat, demandUntouched, playAlone, playRecorded, transcriptOf } from './transcript.ts'

export interface Played {
  /** One for each variant. */
  readonly tallies: Tally[]
  /** How long it took. It sizes later batches, and no result depends on that. */
  readonly seconds: number
}

/** Where a user's code plays, one game in so many is played again with no bots. It is prime, so that it visits every seating. */
const AUDIT_EVERY = 61
/** And the first game of a batch is played again in full, if the batch is long enough for that to cost little. */
const REPEAT_AFTER = 4
const PAUSE_EVERY_MS = 50

/** Makes room for signals and timers, where a batch is played in the thread that must answer them. */
class Pauses {
  private played = 0
  private due = performance.now() + PAUSE_EVERY_MS

  constructor(private readonly pause: () => Promise<void>) {}

  /** Reading the clock costs as much as a small game, so it waits until the games' lengths have mounted up. */
  isDue(length: number): boolean {
    this.played += 10 + length
    if (this.played < 200) return false
    this.played = 0
    return performance.now() > this.due
  }

  async take(): Promise<void> {
    await this.pause()
    this.due = performance.now() + PAUSE_EVERY_MS
  }
}

/** Plays a batch: the one function that does, in this thread, in a worker thread or on another machine. */
export async function playBatch(batch: Batch, context: Context): Promise<Played> {
  const { kit, heartbeat } = context
  const tallies: Tally[] = []
  const pauses = context.pause && new Pauses(context.pause)
  let seconds = 0
  let baseline: Baseline | null = null
  /** By game, what the baseline's deviating seats got. */
  const payoffs: number[] = []
  for (const [index, variant] of batch.variants.entries()) {
    heartbeat[VARIANT] = index
    heartbeat[GAME] = batch.from
    const seated = await SeatedMatch.of(context, batch, variant)
    const recorder = new Recorder()
    const outcome = new Outcome(seated, metricsOf(context))
    const counting = new Counting(recorder, variant, outcome)
    const pairing = baseline && new Pairing(recorder, variant, outcome, baseline)
    const keeping: Baseline | null =
      index === batch.baseline && batch.variants.length > 1
        ? new Baseline(variant, outcome, batch.to - batch.from + 1)
        : null
    const deviation = variant.deviation && new DeviationCounting(recorder, variant, outcome, seated)
    const gains = deviation && pairing && recorder.moments('paired/deviation')
    const payoffAt = (seat: number): number => payoffOf(outcome, variant, [seat], true).payoff
    const probes = batch.probe && !pairing ? attachProbes(kit, seated, recorder, payoffAt) : []
    const modules = modulesIn(batch.game, [variant])
    const empty = modules.length > 0 ? await SeatedMatch.of(context, batch, variant) : null
    let first: Transcript | undefined
    const began = performance.now()
    for (let game = batch.from; game <= batch.to; game++) {
      seated.isRecording = empty !== null && (game === batch.from || game % AUDIT_EVERY === 0)
      seated.begin(game)
      seated.playOut()
      outcome.read()
      counting.add(seated.places)
      keeping?.keep(game - batch.from)
      pairing?.add(game - batch.from, seated.focus(game))
      if (deviation) {
        deviation.add(game)
        if (keeping) payoffs.push(deviation.payoff)
        gains?.add(deviation.payoff - payoffs[game - batch.from])
      }
      for (let i = 0; i < probes.length; i++) probes[i].gameEnded()
      if (seated.isRecording && empty) {
        const transcript = transcriptOf(kit, seated)
        demandUntouched(transcript, playAlone(kit, empty, game, seated.record), modules)
        first ??= transcript
      }
      if (pauses?.isDue(outcome.length)) await pauses.take()
    }
    seconds += (performance.now() - began) / 1000
    tallies.push(recorder.tally())
    baseline ??= keeping
    if (first && batch.to - batch.from >= REPEAT_AFTER)
      demandRepeat(first, playRecorded(kit, seated, batch.from, false), modules)
  }
  return { tallies, seconds }
}
