import type { Training } from '@townsim/bots/bot'
import type { SavedBot, Weakness } from '@townsim/bots/learning/saved'
import { sha256 } from '../plan/key.ts'
import type { BotSpec, Variant } from '../plan/plan.ts'
import { benchmarkBot, lineUp, mapBots, modulesIn, SEARCH } from '../plan/plan.ts'
import { parseJson } from '../text/json.ts'
import { trySearch } from './search-trial.ts'
import type { SearchVerdict, Session } from './session.ts'
import { sideBySide } from './side-by-side.ts'
import { cautionsOn, trialWarnings, weaknessOf } from './strength.ts'
import type { TrainingOrder } from './training-order.ts'
import { forVariant, keyOfOrder, phaseOf } from './training-order.ts'
import type { TrainerHost } from './training-run.ts'
import { arenaFor, TrainingRun } from './training-run.ts'

function remembered<T>(memory: Map<string, Promise<T>>, key: string, find: () => Promise<T>): Promise<T> {
  const found = memory.get(key) ?? find()
  memory.set(key, found)
  return found
}

/** Trains players, or finds them in the checkpoint or the cache. Wherever one comes from, it is the same bytes. */
export class Trainer {
  /** What must be said of the players that have been seated. */
  private readonly cautions = new Set<string>()

  constructor(
    private readonly session: Session,
    private readonly owner: TrainerHost,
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
    const weaknesses: (Weakness | null)[] = []
    for (const [index, { variant, bot }] of wanted.entries()) {
      const trained = learned[index]
      const isRescued = trained.weakness && bot.name === SEARCH && (await this.trySearch(orders[index], bot)).isStronger
      weaknesses.push(isRescued ? null : (trained.weakness ?? null))
      const name = `${bot.label}${forVariant(variant)}`
      for (const text of isRescued ? [] : trialWarnings(name, trained, weaknesses[index])) cautions.add(text)
    }
    return variants.map((variant) => {
      const placeOf = (bot: BotSpec): number => wanted.findIndex((each) => each.variant === variant && each.bot === bot)
      const seated = mapBots(variant, (bot) =>
        placeOf(bot) < 0 ? bot : { ...bot, model: learned[placeOf(bot)].model },
      )
      const weak = variant.bots.flatMap((bot) => {
        const weakness = bot.saved ? weaknessOf(this.session, variant, bot.saved) : weaknesses[placeOf(bot)]
        return weakness ? { label: bot.label, ...weakness } : []
      })
      if (weak.length === 0) return seated
      const weakPlayers = [...new Set(weak.map(({ label }) => label))]
      return { ...seated, traits: { ...variant.traits, weakPlayers, weakness: weak[0].reason } }
    })
  }

  /** The order for a player that learns against itself, and is measured against the game's own bot or random play. */
  async selfPlay(variant: Variant, training: Training): Promise<TrainingOrder> {
    const { info, bot, variants } = this.session
    const [table] = await variants.reseated([variant], [await bot(benchmarkBot(info))])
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
    const { session, owner } = this
    const jobs = orders.map((order) => {
      const key = keyOfOrder(session, order)
      const phase = session.progress.plan(phaseOf(order), { kind: 'training' })
      const train = (): Promise<SavedBot> => new TrainingRun(session, owner, order, key).player(phase)
      return () => remembered(session.trained, key, train).finally(phase.drop)
    })
    return sideBySide(jobs, () => Math.ceil(owner.executor().room() / 2))
  }

  /** Whether a search proves stronger than the player of this order, whose model it may use. */
  async trySearch(order: TrainingOrder, search: BotSpec): Promise<SearchVerdict> {
    const { session, owner } = this
    const { cache } = session.host
    const [learned] = await this.trainAll([order])
    const key = sha256(JSON.stringify([keyOfOrder(session, order), search.settings, learned]))
    const modules = modulesIn(session.game, [order.table])
    return remembered(session.searchVerdicts, key, async () => {
      const cached = parseJson((await cache.get(key, modules)) ?? '') as SearchVerdict | undefined
      if (cached) return cached
      const verdict = await trySearch(await arenaFor(session, owner.executor(), order, true), search, learned)
      await cache.put(key, modules, JSON.stringify(verdict))
      return verdict
    })
  }
}
