import type { NamedQuestion, StageSettings } from '../kit/question.ts'
import { nextLook } from '../plan/budget.ts'
import { hasOwnBot, modulesIn, type Plan, type Variant } from '../plan/plan.ts'
import type { Tally } from '../plan/tally.ts'
import type { StageResult } from '../play/answers.ts'
import { conclusionsOn } from '../result/conclusions.ts'
import { NO_TABLE } from '../result/difficulty.ts'
import type { SummarySettings } from '../result/summarise.ts'
import { isAllRandom, summarise } from '../result/summarise.ts'
import type { Findings, Result, VariantResult } from '../schema/result.ts'
import { FORMAT } from '../schema/version.ts'
import { rounded } from '../statistics/digits.ts'
import { InputError } from '../text/errors.ts'
import { counted } from '../text/words.ts'
import { Checkpoint } from './checkpoint.ts'
import { needsDefaultPlayer, withDefaultPlayer } from './default-player.ts'
import { identityOf } from './identity.ts'
import { Interruption, unlessAborted } from './interruption.ts'
import type { Notes } from './notes.ts'
import { notesOn, randomWarning } from './notes.ts'
import { isPrecise } from './precision.ts'
import { commandFor } from './reproduce.ts'
import { type Executor, playOn } from './schedule.ts'
import type { Session } from './session.ts'
import { onThreads } from './session.ts'
import { termsOf } from './terms.ts'
import { Trainer } from './trainer.ts'
import { choicesShownBy } from './variants.ts'

/** Less work than this, in microseconds, is done sooner without starting a thread. */
const SMALL_JOB = 150_000
/**
 * With one worker, games are played in this thread, unless one takes more microseconds than this and would delay
 * Ctrl-C.
 */
const SLOW_GAME = 20_000

/** At most this many of a stage's variants are rehearsed, spread evenly over it. */
const MOST_REHEARSED = 12

export interface Stage extends StageSettings {
  readonly survey?: boolean
  readonly watch?: boolean
  /** Names games that no stage of another series plays. */
  readonly series?: string
  /** It may stop early, at one of these numbers of games. */
  readonly until?: { readonly looks: readonly number[]; isSettled(results: readonly VariantResult[]): boolean }
  readonly variants: readonly Variant[]
  /** A supporting stage, such as a second opinion. `--precision` and the warnings on players ignore it. */
  readonly isAside?: boolean
}

/** A question's part of a result. The `conclusions` are its own alone. */
export interface QuestionResult
  extends Pick<Result, 'variants' | 'conclusions' | 'partial' | 'secondOpinion' | 'changes' | 'each' | 'readings'> {
  readonly answer?: Findings
  readonly notes?: string[]
}

export function seedOf(seed: string, series: string | undefined): string {
  return series === undefined ? seed : `${seed}/${series}`
}

export function partialNote(games: number): string {
  return `Partial: the run was stopped after ${counted(games, 'games')} a variant of the stage shown.`
}

function meanCost(variants: readonly Variant[]): number {
  return variants.reduce((sum, { cost }) => sum + cost, 0) / variants.length
}

/** Plays a question's stages, on threads or a queue, keeps the checkpoint, and puts the result together. */
export class Runner {
  private checkpoint: Checkpoint | undefined
  private queue: (Executor & { close(): Promise<void> }) | undefined
  private notes: Notes = { notes: [] }
  private isReady = false
  private precise = true
  private choseAtRandom = false
  /** The question's first variant. It is unset until the question has started. */
  private first: Variant | undefined
  private readonly played = new WeakMap<VariantResult, Variant>()
  private readonly trainer: Trainer

  constructor(
    private session: Session,
    private readonly question: NamedQuestion,
  ) {
    this.trainer = new Trainer(session, {
      executor: () => this.queue ?? onThreads(session, true),
      checkpoint: () => this.checkpoint,
    })
  }

  /** The variant that a result of this run came from. */
  variantOf(result: VariantResult): Variant {
    return this.played.get(result) as Variant
  }

  /** Starts on a question whose variants are all the designer's own. */
  async begin(variants: readonly Variant[]): Promise<void> {
    await this.start(variants, true)
  }

  /** The session with its default player, where a trial on these variants must pick one. The run goes on with that. */
  async seatDefaultPlayer(variants: () => Promise<readonly Variant[]>): Promise<Session> {
    if (!needsDefaultPlayer(this.session)) return this.session
    const own = await variants()
    await this.start(own)
    this.session = await withDefaultPlayer(this.session, this.trainer, own)
    // The question starts afresh, with notes on the players that it has.
    this.first = undefined
    return this.session
  }

  /** The trainer, for a question about this variant. */
  async trainerFor(variant: Variant): Promise<Trainer> {
    if (!this.first) await this.start([variant])
    return this.trainer
  }

  async ask(answering: () => Promise<QuestionResult>): Promise<Result> {
    try {
      const result = this.result(await answering())
      this.checkpoint?.save(result)
      return result
    } catch (error) {
      this.checkpoint?.saveIfPlayed()
      if (!(error instanceof Interruption)) throw error
      const { results, note = partialNote(results[0]?.games ?? 0) } = error
      return this.result({ variants: results, notes: [note], partial: true })
    } finally {
      await this.queue?.close()
    }
  }

  async run(stage: Stage): Promise<StageResult> {
    const { study, game, settings, progress } = this.session
    const { variants, games, until, phase = stage.fresh ? 'Confirming on fresh games' : 'Playing' } = stage
    const { precision, confidence } = study
    const { signal } = settings
    const seed = seedOf(study.seed, stage.fresh ? 'fresh' : stage.series)
    if (!this.first) await this.start(variants)
    const total = games * variants.length
    const playing = progress.plan(phase, { total, cost: meanCost(variants) })
    const plan: Plan = {
      game,
      seed,
      rotate: study.rotate,
      variants: await this.trainer.prepare(variants, stage.isAside ? new Set() : undefined),
      baseline: stage.baseline ?? null,
      probe: stage.probe ?? false,
      ...(stage.survey && { survey: true }),
      ...(stage.watch && { watch: true }),
    }
    const totals = this.checkpoint?.resume(plan, games) ?? { games: 0, tallies: variants.map((): Tally => new Map()) }
    // A series only goes on with players that an earlier stage has rehearsed.
    if (stage.series === undefined) await this.rehearse(plan, games)
    const hasFirst = (): boolean => variants.includes(this.first as Variant)
    const isEnough = (): boolean =>
      precision !== undefined && isPrecise(variants, totals.tallies, precision, confidence)
    const summarised = (): VariantResult[] =>
      summarise(this.summarySettings(), plan, totals.tallies).map((result, index) =>
        Object.assign(result, { choices: choicesShownBy(variants[index]) }),
      )
    await playing.run((report) => {
      report(totals.games * variants.length, total)
      return playOn(plan, totals, this.queue ?? onThreads(this.session, this.isLarge(stage)), {
        games,
        signal,
        nextLook:
          precision === undefined || until
            ? (played) => until?.looks.find((look) => look > played) ?? Infinity
            : nextLook,
        isEnough: until ? () => until.isSettled(summarise(this.summarySettings(), plan, totals.tallies)) : isEnough,
        onProgress: () => {
          report(totals.games * variants.length, total)
          this.checkpoint?.tick()
          if (hasFirst() && !stage.isAside)
            settings.onFigures?.(() =>
              this.result({ variants: summarised(), partial: true, notes: [partialNote(totals.games)] }),
            )
        },
      })
    })
    const results = totals.games > 0 ? summarised() : []
    for (const [index, result] of results.entries()) {
      const variant = variants[index]
      this.played.set(result, variant)
      this.choseAtRandom ||= !stage.isAside && isAllRandom(variant, result)
    }
    if (signal?.aborted) throw new Interruption(results)
    if (study.target?.kind === 'win' && hasFirst() && !results.some(({ tableWins }) => tableWins))
      throw new InputError(`--target: ${NO_TABLE}.`)
    if (!stage.isAside) this.precise = isEnough()
    return { results, tallies: totals.tallies }
  }

  private async start(variants: readonly Variant[], isSwept = this.question.sweeps === 'own'): Promise<void> {
    const { session, question } = this
    const { study, host, game } = session
    const { checkpoint, queue, onReady, onNotice = () => {}, onTrouble = onNotice } = session.settings
    this.first = variants[0]
    this.notes = await notesOn(session, variants, isSwept)
    if (checkpoint !== undefined) {
      const { variants: _none, precision: _unknown, conclusions: _open, ...head } = this.result({ variants: [] })
      const about = { identity: identityOf(session, question), head, reading: this.summarySettings() }
      this.checkpoint ??= new Checkpoint(host.files, checkpoint, about, onTrouble)
      this.checkpoint.about = about
    }
    if (this.isReady) return
    this.isReady = true
    onReady?.()
    if (queue !== undefined) this.queue = await host.openQueue(queue, modulesIn(game, [study]), onNotice)
  }

  private summarySettings(): SummarySettings {
    const { info, study } = this.session
    const limits = Object.keys(info.options).filter((key) => info.options[key].kind === 'limit')
    return {
      info: { unit: info.unit, metrics: info.metrics, limits, ...(info.houses.length > 0 && { houses: info.houses }) },
      confidence: study.confidence,
      target: study.target,
      namesFlag: this.question.takesSecondOpinion && !study.secondOpinion,
      isRandomByDefault: (!study.namesBots && !hasOwnBot(info)) || undefined,
    }
  }

  /** Tries users' code on a few games before any is counted, and holds a checkpoint to the games that it saw. */
  private async rehearse({ game, seed, rotate, variants: all }: Plan, games: number): Promise<void> {
    const { host, settings, study, progress } = this.session
    if (modulesIn(game, [study]).length === 0) return
    const variants = all.filter((_, index) => index % Math.ceil(all.length / MOST_REHEARSED) === 0)
    const hashes = await progress.during('Trying a few games first', () =>
      unlessAborted(host.taskRunner.run('rehearse', { game, seed, rotate, variants, games }), settings.signal),
    )
    if (hashes) this.checkpoint?.vouch(hashes)
  }

  private isLarge({ variants, games }: Stage): boolean {
    const work = games * variants.length * meanCost(variants)
    const { workers } = this.session.settings
    if (workers === 1) return work >= SMALL_JOB && variants.some(({ cost }) => cost > SLOW_GAME)
    return work >= SMALL_JOB || workers !== undefined
  }

  private result({ variants, notes = [], conclusions = [], answer, partial, ...parts }: QuestionResult): Result {
    const { session, question, precise } = this
    const { study, info, playtests, defaultPlayer } = session
    const { precision } = study
    const goal = `±${Number((100 * (precision ?? 0)).toPrecision(6))} points`
    const games = counted(variants[0]?.games ?? 0, 'games')
    const stopping = precise
      ? `Every win share is within ${goal} after ${games}.`
      : `The cap of ${games} came before every win share was within ${goal}.`
    const weak = this.choseAtRandom ? randomWarning(session, question) : undefined
    const warnings = [weak ?? [], this.trainer.warnings, this.notes.warnings ?? []].flat()
    const findings = [answer, ...Object.values(parts), playtests].flat().flatMap((found) => found?.findings ?? [])
    const result: Result = {
      format: FORMAT,
      command: question.name,
      game: info.name,
      title: info.title,
      description: study.description,
      terms: termsOf(session, [...variants.map(({ label }) => label), ...findings, ...this.notes.notes]),
      seed: study.seed,
      confidence: study.confidence,
      target: study.target,
      partial,
      precision: precision === undefined || partial ? undefined : { goal: precision, reached: precise },
      notSimulated: this.notes.notSimulated,
      warnings: warnings.length > 0 ? warnings : undefined,
      atRandom: weak ? true : undefined,
      defaultPlayer:
        defaultPlayer?.how === undefined ? undefined : { bot: defaultPlayer.bot.label, text: defaultPlayer.how },
      conclusions,
      variants,
      ...(answer && { [question.name]: answer }),
      ...parts,
      playtests,
      caveat: info.caveat,
      notes: [
        ...notes,
        ...(precision !== undefined && variants.length > 0 && !session.settings.signal?.aborted ? [stopping] : []),
        ...this.notes.notes,
      ],
      reproduce: commandFor(session, question),
    }
    return rounded({ ...result, conclusions: conclusionsOn(result, question, conclusions) })
  }
}
