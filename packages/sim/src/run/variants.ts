import type { Options } from '@townsim/engine/options'
import { declaredAmong } from '@townsim/engine/options'
import type { Trial } from '../kit/evidence.ts'
import type { BotSpec, GameInfo, Variant, VariantFacts } from '../plan/plan.ts'
import type { Input, Output, TaskName } from '../play/tasks.ts'
import { checkLively } from '../result/lively.ts'
import type { Choice } from '../study/choices.ts'
import { choiceText, type OptionReader } from '../study/choices.ts'
import type { ResolvedStudy } from '../study/resolve.ts'
import { InputError } from '../text/errors.ts'
import { slugOf } from '../text/words.ts'

/** Runs a task of one game's. */
export type Call = <Name extends TaskName>(name: Name, input: Omit<Input<Name>, 'game'>) => Promise<Output<Name>>

export interface VariantSource {
  readonly study: ResolvedStudy
  readonly info: GameInfo
  readonly reader: OptionReader
  readonly call: Call
  /** Gives each setting, with its bots, a pace in place of the game's own. */
  pacer?(facts: readonly VariantFacts[], bots: readonly (readonly BotSpec[])[]): Promise<VariantFacts[]>
  bot(name: string): Promise<BotSpec>
}

/** A variant before it is checked: choices over the study's fixed ones. */
export interface VariantSpec {
  /** Options that a kit gives anew. Of a sheet among them, the study's figures are not set a second time. */
  readonly remade?: readonly string[]
  readonly label?: string
  readonly choices: readonly Choice[]
  readonly bots?: readonly BotSpec[]
  /** The choices that its label lists, once they have been merged with the study's. */
  readonly shown?: readonly Choice[]
}

/** By a variant's `words`, which every copy of it shares, all the choices that made it. */
const SPECS = new WeakMap<Variant['words'], VariantSpec>()

function specOf({ words }: Variant): VariantSpec {
  return SPECS.get(words) as VariantSpec
}

/** Where a variant's label lists settings: those, as they were typed. */
export function choicesShownBy(variant: Variant): Record<string, string> | undefined {
  const { shown = [] } = specOf(variant) ?? {}
  const isListed = shown.length > 0 && variant.label === choiceText(shown)
  return isListed ? Object.fromEntries(shown.map(({ key, text }) => [key, text])) : undefined
}

/** Turns specs into variants that are known to be playable. */
export class VariantMaker {
  constructor(private readonly source: VariantSource) {}

  /** Checks every spec, and refuses them all if one cannot be played. */
  async all(specs: readonly VariantSpec[]): Promise<Variant[]> {
    const settled = await this.settle(specs, true)
    const bad = settled.findIndex((each) => typeof each === 'string')
    if (bad < 0) return settled as Variant[]
    throw new InputError(`${settled[bad]}.${specs.length > 1 ? ` (In the variant ${this.labelOf(specs[bad])}.)` : ''}`)
  }

  /** The same, for specs of a question's own making: one that cannot be played gives the reason. */
  async possible(specs: readonly VariantSpec[]): Promise<(Variant | string)[]> {
    return (await this.settle(specs, false)) as (Variant | string)[]
  }

  /** The one variant of a question that takes no sweep. */
  async sole(command: string, bots?: readonly BotSpec[]): Promise<Variant> {
    const { swept, named } = this.source.study
    const several = swept[0]?.key ?? (named.length > 0 ? 'variants' : undefined)
    if (several)
      throw new InputError(
        `${several}: townsim ${command} takes one value for each option. To compare several, use townsim sweep.`,
      )
    return (await this.all([{ choices: [], bots }]))[0]
  }

  /** The trials that a kit asks for, as changes to the sole variant. */
  async ofTrials(base: Variant, trials: readonly Trial[]): Promise<Variant[]> {
    const { reader, bot } = this.source
    const changing = trials.filter((trial) => trial.options ?? trial.bot)
    const bots = await Promise.all(changing.map(async (trial) => (trial.bot ? [await bot(trial.bot)] : base.bots)))
    const specs = changing.map(({ label, options = {} }, index) => ({
      label,
      bots: bots[index],
      remade: Object.keys(options),
      // A sheet that a kit makes has no file, until --save writes it under its label.
      choices: Object.entries(options).map(([key, value]) =>
        reader.declared(key).type === 'sheet'
          ? { key, value, text: `${slugOf(label ?? key)}.txt` }
          : reader.of(key, value),
      ),
    }))
    const changed = await this.all(specs)
    return trials.map((trial) => {
      const variant = changed[changing.indexOf(trial)] ?? { ...base, label: trial.label ?? base.label }
      return trial.steer ? { ...variant, deviation: { seats: [], ...trial.steer } } : variant
    })
  }

  /** These variants, with other bots. */
  async reseated(variants: readonly Variant[], bots: readonly BotSpec[]): Promise<Variant[]> {
    return this.all(variants.map((variant) => ({ ...specOf(variant), label: variant.label, bots })))
  }

  /** A variant with each of these changes in turn. */
  async varied(base: Variant, changes: readonly VariantSpec[]): Promise<(Variant | string)[]> {
    const { choices } = specOf(base)
    return this.possible(
      changes.map((change) => ({ ...change, bots: base.bots, choices: [...choices, ...change.choices] })),
    )
  }

  /** Whether two variants play the same game, however each was asked for. */
  playAlike(a: Variant, b: Variant): boolean {
    return declaredAmong(this.source.info.options, { ...a.options, ...b.options }).every(
      ([key]) => a.options[key] === b.options[key] || JSON.stringify(a.options[key]) === JSON.stringify(b.options[key]),
    )
  }

  private labelOf(spec: VariantSpec): string {
    return spec.label ?? (choiceText(spec.choices) || choiceText(this.source.study.fixed) || 'defaults')
  }

  private async settle(specs: readonly VariantSpec[], all: boolean): Promise<(Variant | string | null)[]> {
    const { study, info, reader, call } = this.source
    const { target } = study
    const valuesOf = (choices: readonly Choice[], areFigures: boolean): Options =>
      Object.fromEntries(
        choices
          .filter(({ key }) => Boolean(reader.sheetOfFigure(key)) === areFigures)
          .map(({ key, value }) => [key, value]),
      )
    const merged = specs.map(({ choices, remade = [] }) => {
      const fixed = study.fixed.filter(({ key }) => !remade.includes(reader.sheetOfFigure(key) ?? ''))
      return [...new Map([...fixed, ...choices].map((choice) => [choice.key, choice])).values()]
    })
    const drafts = merged.map((choices, index) => ({
      given: valuesOf(choices, false),
      figures: choices.flatMap(({ key, text }) => {
        const sheet = reader.sheetOfFigure(key)
        return sheet ? [{ sheet, key, text }] : []
      }),
      bots: specs[index].bots ?? study.bots,
    }))
    const settled = await call('settleDrafts', { drafts, all })
    const playable = settled.filter((each) => each !== null && typeof each !== 'string')
    const paced = await this.source.pacer?.(
      playable,
      playable.map((facts) => drafts[settled.indexOf(facts)].bots),
    )
    return settled.map((found, index) => {
      if (found === null || typeof found === 'string') return found
      const facts = { ...found, ...paced?.[playable.indexOf(found)] }
      if (target?.kind === 'lively') checkLively(target, facts.traits?.lively, info.title)
      if (target?.kind === 'length' && target.unit !== info.unit && !facts.pace)
        throw new InputError(
          `--target: ${info.title} has no pace, so it has no minutes. Give the target in ${info.unit}.`,
        )
      const { trainings, ...rest } = facts
      const variant = {
        ...rest,
        options: { ...facts.options, ...valuesOf(merged[index], true) },
        label: this.labelOf(specs[index]),
        words: merged[index].map(({ key, text, typed }) => `${key}=${typed ?? text}`),
        bots: drafts[index].bots.map((bot, place) => (trainings[place] ? { ...bot, training: trainings[place] } : bot)),
      }
      const { choices, remade, shown = choices.length > 0 ? choices : study.fixed } = specs[index]
      SPECS.set(variant.words, { choices: merged[index], remade, shown })
      return variant
    })
  }
}
