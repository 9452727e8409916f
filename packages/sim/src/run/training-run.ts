import type { Model } from '@townsim/bots/learning/learner'
import type { SavedBot } from '@townsim/bots/learning/saved'
import { BOT_FORMAT } from '@townsim/bots/learning/saved'
import type { TrainingSetup } from '../plan/plan.ts'
import { botLabels, modulesIn } from '../plan/plan.ts'
import type { TrainingStart } from '../play/training.ts'
import { parseJson } from '../text/json.ts'
import { counted } from '../text/words.ts'
import { Arena } from './arena.ts'
import type { Checkpoint } from './checkpoint.ts'
import { Interruption, unlessAborted } from './interruption.ts'
import { tryLearner } from './learner-trial.ts'
import type { PlannedPhase, Report } from './progress.ts'
import type { Executor } from './schedule.ts'
import { withGuessChecked } from './search-trial.ts'
import type { Session } from './session.ts'
import { rulesHash } from './strength.ts'
import type { TrainingOrder } from './training-order.ts'
import { forVariant, noticeOf, optionsInPlay, phaseOf } from './training-order.ts'
import type { Round, SavedProgress, TrainingProgress } from './training-rounds.ts'
import { loadProgress, roundsOf, saveProgress } from './training-rounds.ts'

/** By default a training against costly bots is cut down to about this many microseconds of their play. */
const BUDGET = 60e6
const FEWEST_GAMES = 500
/** A general learner that fails its trial trains on, up to this many times its default length. */
const MOST_STRETCHES = 3
/** The player is kept at this share of its training, so that its trial can tell whether it is still improving. */
const LATE = 0.75

/** What a training needs of the run that it serves. */
export interface TrainerHost {
  executor(): Executor
  checkpoint(): Checkpoint | undefined
}

/** The arena of an order's trial. A co-operative game's seats are all tried together. */
export async function arenaFor(
  session: Session,
  executor: Executor,
  order: TrainingOrder,
  mayGuess: boolean,
): Promise<Arena> {
  const { isSelfPlay, pact } = order
  const table = mayGuess ? await withGuessChecked(session, order.table) : order.table
  const [first] = await session.call('listDeviators', { options: table.options })
  return new Arena(session, executor, table, isSelfPlay && first.length === table.seatLabels.length ? first : pact)
}

/** One training and its trial, from wherever the checkpoint or the cache has them. */
export class TrainingRun {
  private readonly setup: TrainingSetup
  private cacheKey = ''

  constructor(
    private readonly session: Session,
    private readonly owner: TrainerHost,
    private readonly order: TrainingOrder,
    key: string,
  ) {
    const { table, isSelfPlay, pact, seed } = order
    const rotate = isSelfPlay || session.study.rotate
    this.setup = { game: session.game, seed: `${seed}/training`, rotate, variants: [table], key, pact, isSelfPlay }
  }

  async player(phase: PlannedPhase): Promise<SavedBot> {
    const checkpoint = this.owner.checkpoint()
    const kept = checkpoint?.trainings[this.setup.key]
    if (kept && 'model' in kept) return kept
    const cached = await this.readCache()
    const bot = cached && 'model' in cached ? cached : await this.cache(await this.train(phase, kept ?? cached))
    if (checkpoint) checkpoint.trainings[this.setup.key] = bot
    if (this.session.settings.signal?.aborted) throw new Interruption([])
    return bot
  }

  private async train(planned: PlannedPhase, saved: SavedProgress | undefined): Promise<SavedBot> {
    const { session, order, setup } = this
    const { table, isSelfPlay, isMeasured, part } = order
    const start = await session.progress.during('Reading the game', () =>
      this.unlessStopped(session.host.taskRunner.run('startTraining', setup, { large: true })),
    )
    const usualGames = isSelfPlay ? start.games : Math.min(start.games, Math.max(FEWEST_GAMES, BUDGET / table.cost))
    const games = Math.ceil((order.games || usualGames) * (part ?? 1))
    const isTried = part === undefined && (isMeasured || start.isGeneral)
    const stretches = start.isGeneral && !order.games ? MOST_STRETCHES : 1
    const roundsEach = roundsOf(games, 0).length
    let progress: TrainingProgress = saved
      ? loadProgress(saved)
      : { round: 0, shape: start.shape, numbers: start.numbers }
    let notice = noticeOf(order, games)
    // A training that has begun a stretch has failed the trials of those before it.
    for (let stretch = Math.max(0, Math.ceil(progress.round / roundsEach) - 1); ; stretch++) {
      const rounds = roundsOf(games, stretch)
      const phase = stretch === 0 ? planned : session.progress.plan(`${phaseOf(order)} further`, { kind: 'training' })
      const played = progress.round - stretch * roundsEach
      if (played < roundsEach && part === undefined) session.settings.onNotice?.(notice)
      progress = await phase.run((report) => this.play(start, rounds, played, progress, report))
      const { model, ...about } = this.saved(await this.modelOf(start, progress), (stretch + 1) * games)
      order.onTrained?.({ ...about, model })
      if (!isTried) return { ...about, model }
      await this.cache(saveProgress(progress))
      const { earlier } = progress
      const candidate = { model, earlier, games: about.training.games, usualGames, isSelfPlay, isMeasured }
      const arena = await arenaFor(session, this.owner.executor(), order, start.isGeneral)
      const { strength, weakness, mayImprove } = await tryLearner(arena, candidate)
      if (!mayImprove || stretch + 1 === stretches) return { ...about, strength, weakness, model }
      notice = `The player${forVariant(table)} ${weakness?.reason}, so it trains on for ${counted(games, 'games')}.`
    }
  }

  /** Plays the rounds of a stretch, except those already `played`. */
  private async play(
    start: TrainingStart,
    rounds: readonly Round[],
    played: number,
    from: TrainingProgress,
    report: Report,
  ): Promise<TrainingProgress> {
    const { setup, owner } = this
    const [{ before, games }] = rounds
    const late = start.isGeneral ? rounds.findLast((round) => round.progress <= LATE) : undefined
    let progress = from
    for (const round of rounds.slice(played)) {
      report(round.before - before, games - before)
      const { shape, numbers } = progress
      const earlier = round === late ? await this.modelOf(start, progress) : progress.earlier
      const task = { ...setup, ...round, method: start.method, shape, numbers }
      progress = {
        ...(await this.unlessStopped(owner.executor().practise(task))),
        round: progress.round + 1,
        earlier,
      }
      owner.checkpoint()?.noteTraining(setup.key, progress)
    }
    report(games - before, games - before)
    return progress
  }

  private modelOf({ method }: TrainingStart, { shape, numbers }: TrainingProgress): Promise<Model> {
    return this.session.call('keepModel', { method, shape, numbers })
  }

  private saved(model: Model, games: number): SavedBot {
    const { session } = this
    const { table, isSelfPlay, pact, seed } = this.order
    return {
      format: BOT_FORMAT,
      townsim: 'bot',
      game: session.info.name,
      module: rulesHash(session.game, table.options),
      options: optionsInPlay(session, table),
      training: { games, seed, against: isSelfPlay ? [] : botLabels(table), seats: pact.map((seat) => seat + 1) },
      model,
    }
  }

  /** The cache holds the player, or a training whose trial was cut short. */
  private async readCache(): Promise<SavedBot | SavedProgress | undefined> {
    const { setup, order } = this
    const { host, call } = this.session
    const modules = modulesIn(setup.game, setup.variants)
    const rehearsal = { seed: order.seed, rotate: setup.rotate, variants: setup.variants, games: 2 }
    // A module may read more than its hash covers, so its first games are part of what it is known by.
    const [hashes] = modules.length > 0 ? await this.unlessStopped(call('rehearse', rehearsal)) : [[]]
    this.cacheKey = [setup.key, ...hashes.slice(0, 2)].join()
    return parseJson((await host.cache.get(this.cacheKey, modules)) ?? '') as SavedBot | SavedProgress | undefined
  }

  /** Gives what it is given as the cache would, so that a result is the same with or without one. */
  private async cache<Kept extends SavedBot | SavedProgress>(kept: Kept): Promise<Kept> {
    const text = JSON.stringify(kept)
    await this.session.host.cache.put(this.cacheKey, modulesIn(this.setup.game, this.setup.variants), text)
    return JSON.parse(text) as Kept
  }

  private async unlessStopped<T>(work: Promise<T>): Promise<T> {
    const done = await unlessAborted(work, this.session.settings.signal)
    if (done === undefined) throw new Interruption([], 'Partial: the run was stopped before a training had finished.')
    return done
  }
}
