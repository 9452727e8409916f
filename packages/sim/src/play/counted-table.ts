import { watchShared } from '@townsim/engine/check/leftovers'
import type { Probe } from '../kit/explainer.ts'
import { type Batch, modulesIn, type Variant } from '../plan/plan.ts'
import { Recorder } from '../plan/recorder.ts'
import type { Tally } from '../plan/tally.ts'
import { Counting } from './counting.ts'
import { DeviationCounting, payoffOf } from './deviation-counting.ts'
import { GAME, VARIANT } from './heartbeat.ts'
import { metricsOf } from './inspect.ts'
import type { Context } from './loader.ts'
import { Outcome, STALLED } from './outcome.ts'
import { type Baseline, Pairing } from './pairing.ts'
import { attachProbes, ownProbe, surveysOf, watchersOf } from './probes.ts'
import { SeatedMatch } from './seated-match.ts'
import { DeterminismCheck, playRecorded, type Transcript, transcriptOf } from './transcript.ts'

/** Where a user's code plays, one game in so many is played again with no bots. It is prime, so that it visits every seating. */
const AUDIT_EVERY = 61
/** In a batch of more games than this, the first audited game is also played again with its bots. */
const REPEAT_AFTER = 4

/** One variant's games of a batch: played, checked and counted. */
export class CountedTable {
  readonly recorder = new Recorder()
  readonly outcome: Outcome
  readonly variant: Variant
  private readonly counting: Counting
  readonly deviation: DeviationCounting | undefined
  private probes: Probe[] = []
  private pairing: Pairing | undefined
  private first: { game: number; transcript: Transcript } | undefined
  private readonly audit: DeterminismCheck
  private readonly demandUnshared: (() => void) | undefined

  private constructor(
    private readonly batch: Batch,
    readonly index: number,
    private readonly context: Context,
    readonly seated: SeatedMatch,
    /** A table with no bots, where a user's code is checked. */
    private readonly empty: SeatedMatch | null,
  ) {
    const variant = batch.variants[index]
    this.variant = variant
    this.audit = new DeterminismCheck(context.kit, batch.game, variant)
    if (empty && variant.traits?.isPlain) {
      for (const table of [seated, empty]) table.start(batch.from)
      this.demandUnshared = watchShared(seated.match, empty.match)
    }
    this.outcome = new Outcome(seated, metricsOf(context))
    this.counting = new Counting(this.recorder, variant, this.outcome)
    // A kit's trial is judged by the seat's win share, which the pairing counts.
    if (variant.deviation && !variant.deviation.actions)
      this.deviation = new DeviationCounting(this.recorder, variant, this.outcome, seated)
  }

  static async of(batch: Batch, index: number, context: Context): Promise<CountedTable> {
    const variant = batch.variants[index]
    context.heartbeat[VARIANT] = index
    context.heartbeat[GAME] = batch.from
    const seated = await SeatedMatch.of(context, batch, variant)
    const empty = modulesIn(batch.game, [variant]).length > 0 ? await SeatedMatch.of(context, batch, variant) : null
    return new CountedTable(batch, index, context, seated, empty)
  }

  /** What any deviating seats got in the last game. */
  get payoff(): number {
    return this.deviation?.payoff ?? 0
  }

  /** Sets its games against a baseline's, or else has the probes watch them if the batch asks for that. */
  prepare(baseline?: Baseline): this {
    const { batch, recorder, seated, variant, outcome } = this
    const { kit } = this.context
    const payoffAt = (seat: number): number => payoffOf(outcome, variant, [seat], true).payoff
    if (baseline) this.pairing = new Pairing(recorder, variant, outcome, baseline)
    else if (batch.probe) {
      const surveys = batch.survey ? surveysOf(kit, seated, recorder, payoffAt) : []
      this.probes = [...ownProbe(kit, seated, recorder), ...surveys]
    } else if (batch.watch) this.probes = watchersOf(kit, seated, recorder, variant, outcome)
    attachProbes(seated, this.probes)
    return this
  }

  /** `twin` is a table that has just played this very game, which then need not be played again. */
  play(game: number, twin?: SeatedMatch): void {
    const { batch, seated, outcome, probes, empty } = this
    const isAudited = empty !== null && !twin && (game === batch.from || game % AUDIT_EVERY === 0)
    const played = twin ?? seated
    if (played === seated) {
      this.context.heartbeat[VARIANT] = this.index
      seated.isRecording = isAudited
      seated.begin(game)
      seated.playOut()
    }
    outcome.read(played)
    this.counting.add(played.places)
    if (outcome.ending === STALLED) this.counting.addStall(this.context.kit.stallCause?.(played.match))
    this.deviation?.add(game)
    this.pairing?.add(game - batch.from, seated.focus(game), this.payoff)
    for (let i = 0; i < probes.length; i++) probes[i].gameEnded()
    if (isAudited) this.playAgain(game, empty)
  }

  finish(): Tally {
    const { batch, first, context } = this
    const tally = this.recorder.tally()
    context.heartbeat[VARIANT] = this.index
    if (first && batch.to - batch.from >= REPEAT_AFTER)
      this.audit.demandRepeat(first.transcript, playRecorded(context.kit, this.seated, first.game, false))
    this.demandUnshared?.()
    return tally
  }

  private playAgain(game: number, empty: SeatedMatch): void {
    const { seated } = this
    const transcript = transcriptOf(this.context.kit, seated)
    this.audit.demandUntouched(transcript, empty, game, seated.record)
    this.first ??= { game, transcript }
  }
}
