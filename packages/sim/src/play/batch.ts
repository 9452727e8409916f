import { type Batch, modulesIn } from '../plan/plan.ts'
import { Recorder } from '../plan/recorder.ts'
import type { Tally } from '../plan/tally.ts'
import { RunError } from '../text/errors.ts'
import { Baseline, Counting, Pairing } from './counting.ts'
import { GAME, VARIANT } from './heartbeat.ts'
import { metricsOf } from './inspect.ts'
import type { Context } from './loader.ts'
import { Outcome } from './outcome.ts'
import { attachProbes } from './probes.ts'
import { SeatedMatch } from './seated-match.ts'

export interface Played {
  /** One for each variant. */
  readonly tallies: Tally[]
  /** How long it took. It sizes later batches, and no result depends on that. */
  readonly seconds: number
}

/** Plays a batch: the one function that does, in this thread, in a worker thread or on another machine. */
export async function playBatch(batch: Batch, context: Context): Promise<Played> {
  const { kit, heartbeat } = context
  const tallies: Tally[] = []
  let seconds = 0
  let baseline: Baseline | null = null
  for (const [index, variant] of batch.variants.entries()) {
    heartbeat[VARIANT] = index
    heartbeat[GAME] = batch.from
    const seated = await SeatedMatch.of(context, batch, variant)
    const recorder = new Recorder()
    const outcome = new Outcome(seated, metricsOf(kit))
    const counting = new Counting(recorder, variant, outcome)
    const pairing = baseline && new Pairing(recorder, variant, outcome, baseline)
    const keeping: Baseline | null =
      index === batch.baseline && batch.variants.length > 1
        ? new Baseline(variant, outcome, batch.to - batch.from + 1)
        : null
    const probes = batch.probe && !pairing ? attachProbes(kit, seated, recorder) : []
    const began = performance.now()
    let firstTrace = 0
    for (let game = batch.from; game <= batch.to; game++) {
      seated.begin(game)
      seated.playOut()
      outcome.read()
      counting.add(seated.places)
      keeping?.keep(game - batch.from)
      pairing?.add(game - batch.from, seated.focus(game))
      for (let i = 0; i < probes.length; i++) probes[i].gameEnded()
      if (game === batch.from) firstTrace = seated.trace
    }
    seconds += (performance.now() - began) / 1000
    tallies.push(recorder.tally())
    baseline ??= keeping
    const modules = modulesIn(batch.game, [variant])
    if (modules.length > 0)
      checkRepeats(
        seated,
        batch.from,
        firstTrace,
        modules.map((module) => module.name),
      )
  }
  return { tallies, seconds }
}

/** A module that carries state from game to game, or has luck of its own, would make results depend on the workers. */
function checkRepeats(seated: SeatedMatch, game: number, trace: number, modules: string[]): void {
  seated.begin(game)
  seated.play()
  if (seated.trace === trace) return
  throw new RunError(
    `it went differently when played again. ${modules.join(' or ')} keeps something from game to game, or uses ` +
      'Math.random or the clock: keep state in the match or the player, and draw only from the stream that is handed in',
  )
}
