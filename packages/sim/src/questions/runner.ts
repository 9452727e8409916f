import { rounded } from '../result/digits.ts'
import type { Answer, Result, VariantResult } from '../result/schema.ts'
import { summarise } from '../result/summarise.ts'
import { Checkpoint } from '../run/checkpoint.ts'
import { modulesIn, type Plan, type Variant } from '../run/plan.ts'
import { isPrecise, nextLook } from '../run/precision.ts'
import { type Executor, playOn } from '../run/schedule.ts'
import type { Tally } from '../run/tally.ts'
import type { Question } from '../study/study.ts'
import { FORMAT } from '../version.ts'
import { counted } from '../words.ts'
import { identityOf } from './identity.ts'
import type { Lab } from './lab.ts'
import { commandFor } from './reproduce.ts'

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

  constructor(private readonly lab: Lab) {}

  async ask(command: Question, question: (lab: Lab) => Promise<Answer>): Promise<Result> {
    this.command = command
    try {
      const result = this.result(await question(this.lab))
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
    const { lab } = this
    const { variants, games } = stage
    const { precision, confidence } = lab
    const { signal, onProgress } = lab.circumstances
    const seed = stage.fresh ? `${lab.seed}/fresh` : lab.seed
    const plan: Plan = {
      game: lab.game,
      seed,
      rotate: lab.rotate,
      variants,
      baseline: stage.baseline ?? null,
      probe: stage.probe ?? false,
    }
    if (!this.started) await this.start(variants)
    const progress = this.checkpoint?.resume(plan, games) ?? { games: 0, tallies: variants.map((): Tally => new Map()) }
    const isEnough = (): boolean =>
      precision !== undefined && isPrecise(variants, progress.tallies, precision, confidence)
    onProgress?.(progress.games * variants.length, games * variants.length)
    await playOn(plan, progress, this.queue ?? this.threadsFor(stage), {
      games,
      signal,
      nextLook: precision === undefined ? () => Number.POSITIVE_INFINITY : nextLook,
      isEnough,
      onProgress: () => {
        onProgress?.(progress.games * variants.length, games * variants.length)
        this.checkpoint?.tick()
      },
    })
    const results = progress.games > 0 ? summarise(lab, plan, progress.tallies) : []
    if (signal?.aborted) throw new Interruption(results)
    this.precise = isEnough()
    return { results, tallies: progress.tallies }
  }

  async close(): Promise<void> {
    await this.queue?.close()
  }

  private async start(variants: readonly Variant[]): Promise<void> {
    const { lab } = this
    const { checkpoint, queue, onReady, onNotice = () => {}, onTrouble = onNotice } = lab.circumstances
    this.started = true
    for (const note of lab.notes(variants)) this.notes.add(note)
    if (checkpoint !== undefined) {
      const { variants: _none, precision: _unknown, ...head } = this.result({ variants: [] })
      const reading = {
        info: { unit: lab.info.unit, metrics: lab.info.metrics },
        confidence: lab.confidence,
        target: lab.target,
      }
      this.checkpoint = new Checkpoint(
        checkpoint,
        { identity: identityOf(lab, this.command), head, reading },
        onTrouble,
      )
    }
    onReady?.()
    if (queue === undefined) return
    const { QueueClient } = await import('../queue/client.ts')
    this.queue = await QueueClient.open(queue, modulesIn(lab.game, [lab]), onNotice)
  }

  private threadsFor({ variants, games }: Stage): Executor {
    const { threads, circumstances } = this.lab
    const work = games * variants.reduce((sum, variant) => sum + variant.cost, 0)
    const here = work < SMALL_JOB && (circumstances.workers ?? 1) === 1
    return { room: () => (here ? 1 : 2 * threads.count), play: (batch) => threads.run('playBatch', batch, here) }
  }

  private result({ variants, notes = [], ...answers }: Answer): Result {
    const { lab, command, precise } = this
    const { precision } = lab
    const goal = `±${Number((100 * (precision ?? 0)).toPrecision(6))} points`
    const games = counted(variants[0]?.games ?? 0, 'games')
    const stopping = precise
      ? `Every win share is within ${goal} after ${games}.`
      : `The cap of ${games} came before every win share was within ${goal}.`
    return rounded({
      format: FORMAT,
      command,
      game: lab.info.name,
      title: lab.info.title,
      seed: lab.seed,
      confidence: lab.confidence,
      target: lab.target,
      precision: precision === undefined ? undefined : { goal: precision, reached: precise },
      variants,
      ...answers,
      caveat: lab.kit?.caveat,
      notes: [
        ...notes,
        ...(precision !== undefined && variants.length > 0 && !lab.circumstances.signal?.aborted ? [stopping] : []),
        ...this.notes,
      ],
      reproduce: commandFor(lab, command),
    })
  }
}
