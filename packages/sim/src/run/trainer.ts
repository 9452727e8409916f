import type { Training } from '@townsim/bots/bot'
import type { Model } from '@townsim/bots/learning/learner'
import type { SavedBot } from '@townsim/bots/learning/saved'
import { BOT_FORMAT } from '@townsim/bots/learning/saved'
import type { Options } from '@townsim/engine/options'
import { declaredAmong } from '@townsim/engine/options'
import { sha256 } from '../plan/key.ts'
import { numbersIn } from '../plan/numbers.ts'
import type { BotSpec, TrainingSetup, Variant } from '../plan/plan.ts'
import { botLabels, defaultBot, housesInPlay, lineUp, mapBots, modulesIn } from '../plan/plan.ts'
import { parseJson } from '../text/json.ts'
import { counted, listed } from '../text/words.ts'
import type { Checkpoint } from './checkpoint.ts'
import { Interruption, unlessAborted } from './interruption.ts'
import type { PlannedPhase, Report } from './progress.ts'
import type { Executor } from './schedule.ts'
import type { Session } from './session.ts'
import { sideBySide } from './side-by-side.ts'
import { cautionsOn, hasFailed, measureStrength, rulesHash, weakness } from './strength.ts'
import type { TrainingProgress } from './training-rounds.ts'
import { roundsOf } from './training-rounds.ts'

/** By default a training against costly bots is cut down to about this many microseconds of their play. */
const BUDGET = 60e6
const FEWEST_GAMES = 500

/** What to train. */
export interface TrainingOrder extends Training {
  /** Its bots hold the seats that do not learn, and are those that the result is measured against. */
  readonly table: Variant
  readonly isSelfPlay: boolean
  /** The seats that learn together, from 0. With none, and no self-play, each seat learns in turn. */
  readonly pact: readonly number[]
  /** The part of that training to give, for a first look. */
  readonly part?: number
  readonly isMeasured: boolean
  /** Given the player as soon as it is trained, before its trial. */
  onTrained?(bot: SavedBot): void
}

/** What a trainer needs of the run that it serves. */
export interface TrainerHost {
  executor(): Executor
  checkpoint(): Checkpoint | undefined
}

/** Trains players, or finds them in the checkpoint or the cache. Wherever one comes from, it is the same bytes. */
export class Trainer {
  private readonly trained = new Map<string, Promise<SavedBot>>()
  /** What must be said of the players that have been seated. */
  private readonly cautions = new Set<string>()

  constructor(
    private readonly session: Session,
    private readonly grounds: TrainerHost,
  ) {}

  get warnings(): string[] {
    return [...this.cautions]
  }

  /** The same variants, with a model for each bot that wants one. What must be said of them is added to `cautions`. */
  async prepare(variants: readonly Variant[], cautions = this.cautions): Promise<readonly Variant[]> {
    const wanted = variants.flatMap((variant) =>
      variant.bots.filter((bot) => bot.training && !bot.model).map((bot) => ({ variant, bot })),
    )
    for (const variant of variants)
      for (const bot of variant.bots) for (const text of cautionsOn(this.session, variant, bot)) cautions.add(text)
    if (wanted.length === 0 && !variants.some(({ bots }) => bots.some(({ saved }) => saved))) return variants
    const orders: TrainingOrder[] = []
    for (const { variant, bot } of wanted) orders.push(await this.orderFor(variant, bot.training as Training))
    const learned = await this.trainAll(orders)
    for (const [index, { variant, bot }] of wanted.entries())
      for (const text of weakness(this.session, `${bot.label}${forVariant(variant)}`, learned[index]))
        cautions.add(text)
    return variants.map((variant) => {
      const trained = (bot: BotSpec): SavedBot | undefined =>
        learned[wanted.findIndex((each) => each.variant === variant && each.bot === bot)]
      const seated = mapBots(variant, (bot) => ({ ...bot, ...(trained(bot) && { model: trained(bot)?.model }) }))
      const weak = variant.bots.filter((bot) => {
        const tried = trained(bot) ?? bot.saved
        return tried && hasFailed(this.session, tried)
      })
      const weakPlayers = [...new Set(weak.map(({ label }) => label))]
      return weak.length > 0 ? { ...seated, traits: { ...variant.traits, weakPlayers } } : seated
    })
  }

  /** The order for a player that learns against itself, and is measured against the game's default bot. */
  async selfPlay(variant: Variant, training: Training): Promise<TrainingOrder> {
    const { info, bot, variants } = this.session
    const [table] = await variants.reseated([variant], [await bot(defaultBot(info))])
    return { ...training, table, isSelfPlay: true, pact: [], isMeasured: true }
  }

  /**
   * A lone learning seat trains as a best response. Several copies of one would compete for the same things, so they
   * train by self-play.
   */
  private async orderFor(variant: Variant, training: Training): Promise<TrainingOrder> {
    const seats = lineUp(variant)
    const isLone = seats.length > 1 && seats.filter((bot) => bot.training).length === 1
    return { ...(await this.selfPlay(variant, training)), isSelfPlay: !(isLone && training.replies) }
  }

  /** Trains them side by side, about one for each thread. */
  trainAll(orders: readonly TrainingOrder[]): Promise<SavedBot[]> {
    const jobs = orders.map((order) => {
      const phase = this.session.progress.plan(phaseOf(order), { kind: 'training' })
      return () => this.train(order, phase).finally(phase.drop)
    })
    return sideBySide(jobs, () => Math.ceil(this.grounds.executor().room() / 2))
  }

  private train(order: TrainingOrder, phase: PlannedPhase): Promise<SavedBot> {
    const { game, info, study } = this.session
    const { table, isSelfPlay, pact, seed, games, part, isMeasured } = order
    const options = declaredAmong(info.options, table.options).flatMap(([key, { kind }]) =>
      kind === 'assumption' ? [] : [[key, table.options[key]]],
    )
    const rivals = table.bots.map(({ label, hash, settings, model }) => [label, hash, settings, model])
    const key = sha256(
      JSON.stringify([
        game.hash ?? game.name,
        housesInPlay(game, table.options).map(({ hash }) => hash),
        options,
        rivals,
        isSelfPlay || study.rotate,
        isSelfPlay,
        pact,
        seed,
        games,
        part,
        isMeasured,
      ]),
    )
    const bot = this.trained.get(key) ?? this.fetch(key, order, Object.fromEntries(options), phase)
    this.trained.set(key, bot)
    return bot
  }

  private async fetch(key: string, order: TrainingOrder, options: Options, phase: PlannedPhase): Promise<SavedBot> {
    const { game, info, host, study, settings, call } = this.session
    const { table, isSelfPlay, pact, seed } = order
    const checkpoint = this.grounds.checkpoint()
    const kept = checkpoint?.trainings[key]
    if (kept && 'model' in kept) return kept
    const modules = modulesIn(game, [table])
    const setup: TrainingSetup = {
      game,
      seed: `${seed}/training`,
      rotate: isSelfPlay || study.rotate,
      variants: [table],
      key,
      pact,
      isSelfPlay,
    }
    // A module may read more than its hash covers, so its first games are part of what it is known by.
    const rehearsed =
      modules.length > 0 ? await this.unlessStopped(call('rehearse', { ...setup, seed, games: 2 })) : [[]]
    const cacheKey = [key, ...rehearsed[0].slice(0, 2)].join()
    const keep = async (made: SavedBot): Promise<SavedBot> => {
      const text = JSON.stringify(made)
      await host.cache.put(cacheKey, modules, text)
      return JSON.parse(text) as SavedBot
    }
    let bot = parseJson((await host.cache.get(cacheKey, modules)) ?? '') as SavedBot | undefined
    if (bot === undefined) {
      const { model, games } = await phase.run((report) => this.learn(setup, order, report))
      const training = { games, seed, against: isSelfPlay ? [] : botLabels(table), seats: pact.map((seat) => seat + 1) }
      const module = rulesHash(game, table.options)
      bot = await keep({ format: BOT_FORMAT, townsim: 'bot', game: info.name, module, options, training, model })
    }
    order.onTrained?.(bot)
    if (order.isMeasured && !bot.strength) {
      const { model, ...about } = bot
      const [first] = await call('listDeviators', { options: table.options })
      const seats = isSelfPlay && first.length === table.seatLabels.length ? first : pact
      const strength = await measureStrength(this.session, table, seats, model, this.grounds.executor())
      bot = await keep({ ...about, strength, model })
    }
    if (checkpoint) checkpoint.trainings[key] = bot
    if (settings.signal?.aborted) throw new Interruption([])
    return bot
  }

  private async learn(
    setup: TrainingSetup,
    order: TrainingOrder,
    report: Report,
  ): Promise<{ model: Model; games: number }> {
    const { host, settings, call } = this.session
    const checkpoint = this.grounds.checkpoint()
    const { method, ...start } = await this.unlessStopped(host.taskRunner.run('startTraining', setup, { large: true }))
    const usual = order.isSelfPlay
      ? start.games
      : Math.min(start.games, Math.max(FEWEST_GAMES, BUDGET / order.table.cost))
    const games = Math.ceil((order.games || usual) * (order.part ?? 1))
    const kept = checkpoint?.trainings[setup.key]
    let progress: TrainingProgress =
      kept && 'round' in kept
        ? { ...kept, numbers: numbersIn(kept.numbers) }
        : { round: 0, shape: start.shape, numbers: start.numbers }
    if (order.part === undefined) settings.onNotice?.(noticeOf(order, games))
    const rounds = roundsOf(games).slice(progress.round)
    report(rounds[0]?.before ?? games, games)
    for (const round of rounds) {
      const { shape, numbers } = progress
      const taught = await this.unlessStopped(
        this.grounds.executor().practise({ ...setup, ...round, method, shape, numbers }),
      )
      progress = { ...taught, round: progress.round + 1 }
      checkpoint?.noteTraining(setup.key, progress)
      report(round.to, games)
    }
    return { model: await call('keepModel', { method, ...progress }), games }
  }

  private async unlessStopped<T>(work: Promise<T>): Promise<T> {
    const done = await unlessAborted(work, this.session.settings.signal)
    if (done === undefined) throw new Interruption([], 'Partial: the run was stopped before a training had finished.')
    return done
  }
}

function forVariant({ words }: Variant): string {
  return words.length > 0 ? ` for ${words.join(' ')}` : ''
}

function whoLearns({ table, pact }: TrainingOrder): string {
  return pact.length > 0 ? listed(pact.map((seat) => table.seatLabels[seat])) : 'a player'
}

function phaseOf(order: TrainingOrder): string {
  return `Training ${whoLearns(order)}${forVariant(order.table)}`
}

function noticeOf(order: TrainingOrder, games: number): string {
  const { table, isSelfPlay, seed } = order
  const how = isSelfPlay ? 'by self-play' : `against ${listed(botLabels(table))}`
  return `Training ${whoLearns(order)} ${how}${forVariant(table)}, on ${counted(games, 'games')} of seed ${seed}.`
}
