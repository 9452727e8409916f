import { modulesIn, type Plan, type Variant } from '../plan/plan.ts'
import type { Tally } from '../plan/tally.ts'
import { summarise } from '../result/summarise.ts'
import type { Answer, Result, VariantResult } from '../schema/result.ts'
import { FORMAT } from '../schema/version.ts'
import { rounded } from '../statistics/digits.ts'
import type { Question } from '../study/study.ts'
import { counted } from '../text/words.ts'
import { Checkpoint } from './checkpoint.ts'
import { identityOf } from './identity.ts'
import { isPrecise, nextLook } from './precision.ts'
import { commandFor } from './reproduce.ts'
import { type Executor, playOn } from './schedule.ts'
import type { Session } from './session.ts'

/** Less work than this, in microseconds, is done sooner without starting a thread. */
const SMALL_JOB = 150_000

export interface Stage {
  readonly variants: readonly Variant[]
  readonly games: number
  readonly baseline?: number
  readonly probe?: boolean
  /** Plays on other games than the study's seed gives, to confirm what was picked on those. */
  readonly fresh?: boolean
}

export interface StageResult {
  readonly results: VariantResult[]
  readonly tallies: readonly Tally[]
}

/** Thrown through a question when the run is stopped, with the stage as far as it had got. */
class Interruption extends Error {
  constructor(readonly results: VariantResult[]) {
    super('interrupted')
  }
}

export function partialNote(games: number): string {
  return `Partial: the run was stopped after ${counted(games, 'games')} a variant of the stage shown.`
}

/** Plays a question's stages, on threads or a queue, keeps the checkpoint, and puts the result together. */
export class Runner {
  private command: Question = 'run'
  private checkpoint: Checkpoint | undefined
  private queue: (Executor & { close(): Promise<void> }) | undefined
  private readonly notes = new Set<string>()
  private precise = true
  private started = false

  constructor(private readonly session: Session) {}

  async ask(command: Question, question: (session: Session) => Promise<Answer>): Promise<Result> {
    this.command = command
    try {
      const result = this.result(await question(this.session))
      this.checkpoint?.save(result)
      return result
    } catch (error) {
      this.checkpoint?.saveIfPlayed()
      if (!(error instanceof Interruption)) throw error
      const { results } = error
      return {
        ...this.result({ variants: results, notes: [partialNote(results[0]?.games ?? 0)] }),
        precision: undefined,
        partial: true,
      }
    }
  }

  async run(stage: Stage): Promise<StageResult> {
    const { session } = this
    const { variants, games } = stage
    const { precision, confidence } = session
    const { signal, onProgress } = session.settings
    const seed = stage.fresh ? `${session.seed}/fresh` : session.seed
    const plan: Plan = {
      game: session.game,
      seed,
      rotate: session.rotate,
      variants,
      baseline: stage.baseline ?? null,
      probe: stage.probe ?? false,
    }
    if (!this.started) await this.start(variants)
    const totals = this.checkpoint?.resume(plan, games) ?? { games: 0, tallies: variants.map((): Tally => new Map()) }
    const isEnough = (): boolean =>
      precision !== undefined && isPrecise(variants, totals.tallies, precision, confidence)
    onProgress?.(totals.games * variants.length, games * variants.length)
    await playOn(plan, totals, this.queue ?? this.threadsFor(stage), {
      games,
      signal,
      nextLook: precision === undefined ? () => Number.POSITIVE_INFINITY : nextLook,
      isEnough,
      onProgress: () => {
        onProgress?.(totals.games * variants.length, games * variants.length)
        this.checkpoint?.tick()
      },
    })
    const results = totals.games > 0 ? summarise(session, plan, totals.tallies) : []
    if (signal?.aborted) throw new Interruption(results)
    this.precise = isEnough()
    return { results, tallies: totals.tallies }
  }

  async close(): Promise<void> {
    await this.queue?.close()
  }

  private async start(variants: readonly Variant[]): Promise<void> {
    const { session } = this
    const { checkpoint, queue, onReady, onNotice = () => {}, onTrouble = onNotice } = session.settings
    this.started = true
    for (const note of session.notes(variants)) this.notes.add(note)
    if (checkpoint !== undefined) {
      const { variants: _none, precision: _unknown, ...head } = this.result({ variants: [] })
      const reading = {
        info: { unit: session.info.unit, metrics: session.info.metrics },
        confidence: session.confidence,
        target: session.target,
      }
      this.checkpoint = new Checkpoint(
        checkpoint,
        { identity: identityOf(session, this.command), head, reading },
        onTrouble,
      )
    }
    onReady?.()
    if (queue === undefined) return
    const { QueueClient } = await import('../queue/client.ts')
    this.queue = await QueueClient.open(queue, modulesIn(session.game, [session]), onNotice)
  }

  private threadsFor({ variants, games }: Stage): Executor {
    const { threads, settings } = this.session
    const work = games * variants.reduce((sum, variant) => sum + variant.cost, 0)
    const here = work < SMALL_JOB && (settings.workers ?? 1) === 1
    return { room: () => (here ? 1 : 2 * threads.count), play: (batch) => threads.run('playBatch', batch, here) }
  }

  private result({ variants, notes = [], ...answers }: Answer): Result {
    const { session, command, precise } = this
    const { precision } = session
    const goal = `±${Number((100 * (precision ?? 0)).toPrecision(6))} points`
    const games = counted(variants[0]?.games ?? 0, 'games')
    const stopping = precise
      ? `Every win share is within ${goal} after ${games}.`
      : `The cap of ${games} came before every win share was within ${goal}.`
    return rounded({
      format: FORMAT,
      command,
      game: session.info.name,
      title: session.info.title,
      seed: session.seed,
      confidence: session.confidence,
      target: session.target,
      precision: precision === undefined ? undefined : { goal: precision, reached: precise },
      variants,
      ...answers,
      caveat: session.kit?.caveat,
      notes: [
        ...notes,
        ...(precision !== undefined && variants.length > 0 && !session.settings.signal?.aborted ? [stopping] : []),
        ...this.notes,
      ],
      reproduce: commandFor(session, command),
    })
  }
}
