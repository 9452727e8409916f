import { availableParallelism } from 'node:os'
import { durationText, type Options } from '@townsim/engine/options'
import { KITS } from '../games/registry.ts'
import type { Kit } from '../kit/kit.ts'
import { isModulePath, moduleSource } from '../node/sources.ts'
import { Threads } from '../node/threads.ts'
import type { BotSpec, GameInfo, Setting, Source, Variant } from '../plan/plan.ts'
import type { Reading } from '../result/summarise.ts'
import type { Target } from '../schema/result.ts'
import { readBot } from '../study/bots.ts'
import { type Axis, type Choice, choiceText, OptionReader } from '../study/choices.ts'
import type { SessionSettings, Study } from '../study/study.ts'
import { parseTarget } from '../study/target.ts'
import { InputError } from '../text/errors.ts'
import { parseCount, parseShare, parseValue, unknownName } from '../text/values.ts'
import { listed, slugOf } from '../text/words.ts'
import { gamesForPrecision } from './precision.ts'
import { Runner } from './runner.ts'

export const MOST_GAMES = 1_000_000_000
/** By default a variant gets about this many microseconds, and a whole stage at most the second figure. */
const VARIANT_BUDGET = 3.5e6
const STAGE_BUDGET = 30e6

/** A variant before it is checked: choices over the study's fixed ones. */
export interface Sketch {
  readonly label?: string
  readonly choices: readonly Choice[]
  readonly bots?: readonly BotSpec[]
}

/** A study, read and checked, with all that a question needs to put variants to the test. */
export class Session implements Setting, Reading {
  readonly seed: string
  readonly rotate: boolean
  readonly confidence: number
  readonly precision?: number
  readonly games?: number
  readonly target?: Target
  readonly reader: OptionReader
  readonly runner: Runner
  bots: BotSpec[] = []
  /** Every option that the study sets; those with one value; those with several; and its named variants. */
  axes: Axis[] = []
  fixed: Choice[] = []
  swept: Axis[] = []
  named: { label: string; choices: Choice[] }[] = []

  private constructor(
    readonly study: Study,
    readonly settings: SessionSettings,
    readonly game: Source,
    readonly info: GameInfo,
    readonly threads: Threads,
    /** Only a built-in game's: a user's stays in the worker threads. */
    readonly kit: Kit | undefined,
  ) {
    this.seed = String(study.seed ?? 1)
    this.rotate = study.rotate ?? true
    this.confidence = parseShare('--confidence', String(study.confidence ?? 0.95), 0.5, 0.999, true)
    if (study.precision !== undefined)
      this.precision = parseShare('--precision', String(study.precision), 0.0001, 0.25, false)
    if (study.games !== undefined) this.games = parseCount('--games', String(study.games), 1, MOST_GAMES)
    if (study.target !== undefined) this.target = parseTarget(study.target, info.unit)
    this.reader = new OptionReader(info, this.kit, (key) => folderOf(settings, key))
    this.runner = new Runner(this)
  }

  /** Opens a session for some work, and frees its threads afterwards. */
  static async with<T>(study: Study, settings: SessionSettings, work: (session: Session) => Promise<T>): Promise<T> {
    if (!KITS.has(study.game) && !isModulePath(study.game))
      throw unknownName('GAME', 'game', study.game, [...KITS.keys()])
    const game = KITS.has(study.game) ? { name: study.game } : moduleSource(study.game, folderOf(settings, 'game'))
    const threads = new Threads(settings.workers ?? availableParallelism(), settings.patience)
    let session: Session | undefined
    try {
      const info = await threads.run('inspectGame', { game }, true)
      session = new Session(study, settings, game, info, threads, await KITS.get(study.game)?.())
      await session.read()
      return await work(session)
    } finally {
      await Promise.all([threads.close(), session?.runner.close()])
    }
  }

  bot(text: string): Promise<BotSpec> {
    const { game, threads } = this
    return readBot(text, this.info, folderOf(this.settings, 'bots'), (bot) =>
      threads.run('inspectBot', { game, bot }, true),
    )
  }

  /** Checks every sketch, and refuses them all if one cannot be played. */
  async variants(sketches: readonly Sketch[]): Promise<Variant[]> {
    const settled = await this.settle(sketches, true)
    const bad = settled.findIndex((each) => typeof each === 'string')
    if (bad < 0) return settled as Variant[]
    throw new InputError(
      `${settled[bad]}.${sketches.length > 1 ? ` (In the variant ${this.labelOf(sketches[bad])}.)` : ''}`,
    )
  }

  /** The same, for sketches of a question's own making: one that cannot be played gives the reason. */
  async possibleVariants(sketches: readonly Sketch[]): Promise<(Variant | string)[]> {
    return (await this.settle(sketches, false)) as (Variant | string)[]
  }

  /** The one variant of a question that takes no sweep. */
  async soleVariant(command: string, bots = this.bots): Promise<Variant> {
    const several = this.swept[0]?.key ?? (this.named.length > 0 ? 'variants' : undefined)
    if (several)
      throw new InputError(
        `${several}: townsim ${command} takes one value for each option. To compare several, use townsim sweep.`,
      )
    return (await this.variants([{ choices: [], bots }]))[0]
  }

  /** `--games`, or a round number that suits the cost of these variants. */
  gamesFor(variants: readonly Variant[], most = 20_000): number {
    if (this.games) return this.games
    if (this.precision) return gamesForPrecision(this.precision, this.confidence)
    const costs = variants.map((variant) => variant.cost)
    const afford = Math.min(
      most,
      VARIANT_BUDGET / Math.max(...costs),
      STAGE_BUDGET / costs.reduce((sum, cost) => sum + cost),
    )
    const power = 10 ** Math.floor(Math.log10(Math.max(100, afford)))
    return power * ([5, 2].find((times) => times * power <= afford) ?? 1)
  }

  /** An option's value in a variant, or its default; this reaches a sheet's single figures too. */
  presentValue(key: string, variant: Variant | string): unknown {
    const options = typeof variant === 'string' ? {} : variant.options
    const figures = this.kit?.figures
    if (!figures || !this.reader.isFigure(key)) return options[key] ?? this.info.options[key].default
    return figures.declare(options[figures.sheet] ?? this.info.options[figures.sheet].default)[slugOf(key)]?.default
  }

  /** What results on these variants rest on. */
  notes(variants: readonly Variant[]): string[] {
    const notes = [this.kit?.caveat ?? [], ...variants.map(({ options }) => this.kit?.notes?.(options) ?? [])].flat()
    const paces = Object.entries(this.info.options).flatMap(([key, { kind, type }]) => {
      const values = [...new Set(variants.map(({ options }) => options[key]))]
      return kind === 'assumption'
        ? [`${key}=${values.map((value) => (type === 'duration' ? durationText(value as number) : value))}`]
        : []
    })
    if (paces.length > 0)
      notes.push(`Minutes rest on an assumed pace: ${paces.join(', ')}. Time a real game and set your own.`)
    const bots = new Map(
      variants.flatMap((variant) => variant.bots).map((bot) => [bot.name, this.info.bots[bot.name]?.help]),
    )
    const described = [...bots].map(([name, help]) => (help && bots.size < 4 ? `${name} (${help})` : name))
    notes.push(`The players are bots, not people: ${listed(described)}.`)
    if (!this.rotate && variants.some((variant) => variant.bots.length > 1)) {
      notes.push('Bots keep their seats, so a difference between seats may be one between bots.')
    }
    return [...new Set(notes)]
  }

  private async read(): Promise<void> {
    const { study, reader } = this
    for (const [key, setting] of Object.entries(study.options ?? {})) this.axes.push(await reader.axis(key, setting))
    this.fixed = this.axes.filter((axis) => axis.choices.length === 1).map((axis) => axis.choices[0])
    this.swept = this.axes.filter((axis) => axis.choices.length > 1)
    for (const label of this.settings.order ?? Object.keys(study.variants ?? {})) {
      const choices: Choice[] = []
      for (const [key, setting] of Object.entries(study.variants?.[label] ?? {})) {
        if (this.swept.some((axis) => axis.key === key))
          throw new InputError(`variants.${label}.${key}: that option is also swept; set it in one place.`)
        choices.push(await reader.choice(key, setting).catch((error) => within(`variants.${label}`, error)))
      }
      this.named.push({ label, choices })
    }
    const bots = study.bots ?? Object.keys(this.info.bots)[0]
    for (const text of typeof bots === 'string' ? bots.split(',') : bots) this.bots.push(await this.bot(text))
    if (this.bots.length === 0) throw new InputError('--bots: the list is empty; name one or more.')
  }

  private labelOf(sketch: Sketch): string {
    return sketch.label ?? (choiceText(sketch.choices) || choiceText(this.fixed) || 'defaults')
  }

  private async settle(sketches: readonly Sketch[], all: boolean): Promise<(Variant | string | null)[]> {
    const merged = sketches.map(({ choices }) => [
      ...new Map([...this.fixed, ...choices].map((choice) => [choice.key, choice])).values(),
    ])
    const drafts = sketches.map((sketch, index) => ({
      given: this.given(merged[index]),
      bots: sketch.bots ?? this.bots,
    }))
    const settled = await this.threads.run('settleDrafts', { game: this.game, drafts, all }, true)
    return settled.map((facts, index) => {
      if (facts === null || typeof facts === 'string') return facts
      if (this.target?.kind === 'length' && this.target.unit !== this.info.unit && !facts.pace) {
        throw new InputError(
          `--target: ${this.info.title} has no pace, so it has no minutes. Give the target in ${this.info.unit}.`,
        )
      }
      const figures = merged[index].filter(({ key }) => this.reader.isFigure(key)).map(({ key, value }) => [key, value])
      return {
        ...facts,
        options: { ...facts.options, ...Object.fromEntries(figures) },
        label: this.labelOf(sketches[index]),
        words: merged[index].map(({ key, text, typed }) => `${key}=${typed ?? text}`),
        bots: drafts[index].bots,
      }
    })
  }

  /** The options that the game is given: a sheet's single figures are written into the sheet. */
  private given(choices: readonly Choice[]): Options {
    const figures = this.kit?.figures
    const given = Object.fromEntries(
      choices.filter(({ key }) => !this.reader.isFigure(key)).map(({ key, value }) => [key, value]),
    )
    for (const { key, value, text } of choices) {
      if (!figures || !this.reader.isFigure(key)) continue
      const sheet = given[figures.sheet] ?? this.info.options[figures.sheet].default
      const declared = figures.declare(sheet)
      const name = slugOf(key)
      if (!Object.hasOwn(declared, name)) throw unknownName(key, 'figure', key, Object.keys(declared))
      parseValue(key, declared[name], text)
      given[figures.sheet] = figures.set(sheet, name, value as number)
    }
    return given
  }
}

function folderOf({ folder = '.', typed }: SessionSettings, field: string): string {
  return typed?.has(field) ? '.' : folder
}

function within(place: string, error: unknown): never {
  throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error
}
