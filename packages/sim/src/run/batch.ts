import { RunError } from '../errors.ts'
import { metricsOf } from '../games/inspect.ts'
import type { Kit, Probe } from '../games/kit.ts'
import { loadKit } from '../games/load.ts'
import { Baseline, Counting, Pairing } from './counting.ts'
import { LeadProbe } from './lead.ts'
import { Outcome } from './outcome.ts'
import { type Batch, modulesIn } from './plan.ts'
import { GAME, type Pulse, VARIANT } from './pulse.ts'
import { Recorder } from './recorder.ts'
import { Sitting } from './sitting.ts'
import type { Tally } from './tally.ts'

export interface Played {
  /** One for each variant. */
  readonly tallies: Tally[]
  /** How long it took. It sizes later batches, and no result depends on that. */
  readonly seconds: number
}

async function probesFor(kit: Kit, sitting: Sitting, recorder: Recorder): Promise<Probe[]> {
  const { match } = sitting
  const insight = await kit.insight?.()
  const halfTime = (): number => insight?.halfTime?.(match) ?? sitting.length / 2
  return [
    ...(insight ? [insight.probe(match, recorder)] : []),
    ...(match.standing && match.players > 1 ? [new LeadProbe(sitting, recorder, halfTime)] : []),
  ]
}

/** Plays a batch: the one function that does, in this thread, in a worker thread or on another machine. */
export async function playBatch(batch: Batch, pulse: Pulse): Promise<Played> {
  const kit = await loadKit(batch.game)
  const tallies: Tally[] = []
  let seconds = 0
  let baseline: Baseline | null = null
  for (const [index, variant] of batch.variants.entries()) {
    pulse[VARIANT] = index
    pulse[GAME] = batch.from
    const sitting = await Sitting.of(kit, batch, variant, pulse)
    const recorder = new Recorder()
    const outcome = new Outcome(sitting, metricsOf(kit))
    const counting = new Counting(recorder, variant, outcome)
    const pairing = baseline && new Pairing(recorder, variant, outcome, baseline)
    const keeping: Baseline | null =
      index === batch.baseline && batch.variants.length > 1
        ? new Baseline(variant, outcome, batch.to - batch.from + 1)
        : null
    const probes = batch.probe && !pairing ? await probesFor(kit, sitting, recorder) : []
    const began = performance.now()
    let firstTrace = 0
    for (let game = batch.from; game <= batch.to; game++) {
      sitting.begin(game)
      sitting.playOut()
      outcome.read()
      counting.add(sitting.places)
      keeping?.keep(game - batch.from)
      pairing?.add(game - batch.from, sitting.focus(game))
      for (let i = 0; i < probes.length; i++) probes[i].gameEnded()
      if (game === batch.from) firstTrace = sitting.trace
    }
    seconds += (performance.now() - began) / 1000
    tallies.push(recorder.tally())
    baseline ??= keeping
    const modules = modulesIn(batch.game, [variant])
    if (modules.length > 0)
      checkRepeats(
        sitting,
        batch.from,
        firstTrace,
        modules.map((module) => module.name),
      )
  }
  return { tallies, seconds }
}

/** A module that carries state from game to game, or has luck of its own, would make results depend on the workers. */
function checkRepeats(sitting: Sitting, game: number, trace: number, modules: string[]): void {
  sitting.begin(game)
  sitting.play()
  if (sitting.trace === trace) return
  throw new RunError(
    `it went differently when played again. ${modules.join(' or ')} keeps something from game to game, or uses ` +
      'Math.random or the clock: keep state in the match or the player, and draw only from the stream that is handed in',
  )
}
