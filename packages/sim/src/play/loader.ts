import type { Bot } from '@townsim/bots/bot'
import { ANY_GAME_LEARNERS, learnedBot } from '@townsim/bots/learning/learned'
import type { Learner } from '@townsim/bots/learning/learner'
import { random } from '@townsim/bots/random'
import { flat } from '@townsim/bots/search/flat'
import { mcts } from '@townsim/bots/search/mcts'
import { search } from '@townsim/bots/search/search'
import { simpleBot } from '@townsim/bots/simple/strategies'
import { isPlain } from '@townsim/engine/plain/define'
import type { Exports } from '../kit/bots.ts'
import { asBot } from '../kit/bots.ts'
import { asKit } from '../kit/check.ts'
import type { Kit } from '../kit/kit.ts'
import type { Source } from '../plan/plan.ts'
import { type House, isSavedBot, isUsers } from '../plan/plan.ts'
import { InputError, messageOf, RunError } from '../text/errors.ts'
import type { Heartbeat } from './heartbeat.ts'
import { asHouse, Houses, type LoadedHouse } from './houses.ts'
import { usersFrames } from './thrown.ts'

export const ANY_GAME_BOTS: Readonly<Record<string, Bot>> = { random, flat, mcts }

export function learnersOf(kit: Kit): readonly Learner[] {
  return kit.learner ? [kit.learner] : ANY_GAME_LEARNERS
}

/** Every bot that has a name in a game. Its own win any clash. */
export function botsOf(kit: Kit): Record<string, Bot> {
  const isGeneral = !kit.learner || isPlain(kit.game)
  return { ...ANY_GAME_BOTS, ...(isGeneral && { search }), learned: learnedBot(learnersOf(kit)), ...kit.bots }
}

/** What a thread of its own can do to find luck that a module draws from outside the seed. */
export interface Reloading {
  mayDrawOutside(source: Source): boolean
  importAnew(source: Source): Promise<Exports>
  atAnotherTime(work: () => Promise<void>): Promise<void>
}

/** Finds the kit or the bot that a source stands for. */
export class Loader {
  private readonly modules = new Map<string | undefined, Promise<Exports>>()
  private readonly examined = new Set<string | undefined>()

  constructor(
    readonly builtIn: readonly Kit[],
    private readonly importModule: (source: Source) => Promise<Exports>,
    private readonly reloading?: Reloading,
  ) {}

  /**
   * Whether any of these modules may draw on the clock or the like as it loads. It is true at most once for a module.
   */
  needsReloading(sources: readonly Source[]): boolean {
    const fresh = sources.filter(({ hash }) => !this.examined.has(hash))
    for (const { hash } of fresh) this.examined.add(hash)
    return fresh.some((source) => this.reloading?.mayDrawOutside(source))
  }

  /** Lends some work a loader that has loaded nothing yet, while the clock shows another time. */
  async anew(work: (loader: Loader) => Promise<void>): Promise<void> {
    const { builtIn, reloading } = this
    await reloading?.atAnotherTime(() => work(new Loader(builtIn, reloading.importAnew)))
  }

  async kit(source: Source): Promise<Kit> {
    if (isUsers(source)) return asKit(await this.exportsOf(source), this.builtIn, source.name)
    const kit = this.builtIn.find(({ game }) => game.name === source.name)
    if (!kit) throw new InputError(`there is no game named ${source.name}`)
    return kit
  }

  async houses({ houses = [] }: Source, { game }: Kit): Promise<Houses> {
    const load = async (house: House): Promise<LoadedHouse> =>
      asHouse(house, house.text === undefined ? await this.exportsOf(house) : { default: { text: house.text } }, game)
    return new Houses(await Promise.all(houses.map(load)), game)
  }

  async bot(source: Source, kit: Kit): Promise<Bot> {
    if (isUsers(source)) return asBot(await this.exportsOf(source), ['default'], `${source.name}: its default export`)
    const simple = simpleBot(source.name)
    if (simple) return simple
    if (isSavedBot(source.name)) return { ...learnedBot(learnersOf(kit)), options: {}, training: undefined }
    const bots = botsOf(kit)
    if (!Object.hasOwn(bots, source.name)) throw new InputError(`there is no bot named ${source.name}`)
    return bots[source.name]
  }

  private async exportsOf(source: Source): Promise<Exports> {
    const id = source.path ?? source.hash
    const loading = this.modules.get(id) ?? this.importModule(source)
    this.modules.set(id, loading)
    try {
      return await loading
    } catch (error) {
      if (error instanceof RunError || error instanceof InputError) throw error
      throw new RunError([`${source.name} failed to load: ${messageOf(error)}`, ...usersFrames(error)].join('\n'))
    }
  }
}

/** What a task has at hand in the thread that performs it. */
export interface Context {
  readonly kit: Kit
  readonly houses: Houses
  readonly loader: Loader
  readonly heartbeat: Heartbeat
  /** In a thread that has other things to do: lets them happen, and throws if the run has been stopped. */
  readonly pause?: () => Promise<void>
}
