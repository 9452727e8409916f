import type { Declaration } from '@townsim/engine/options'
import { accepts, declaredName } from '@townsim/engine/options'
import type { GameInfo, House } from '../plan/plan.ts'
import { InputError } from '../text/errors.ts'
import { parseValue, readValue, unitOf, unknownName, valueText } from '../text/values.ts'
import { count, quoted, slugOf } from '../text/words.ts'
import { splitHouses } from './houses.ts'
import type { SheetFinder } from './sheet-finder.ts'
import type { Typed } from './study.ts'

export const MOST_VARIANTS = 5000

/** One option set to one value. */
export interface Choice {
  readonly key: string
  readonly value: unknown
  /** The value as results show it, and as it must be typed from the working folder. */
  readonly text: string
  readonly typed?: string
}

/** The values that one option takes in a study. */
export interface Axis {
  readonly key: string
  readonly choices: readonly Choice[]
  /** As it goes into the command that reproduces the study. */
  readonly text: string
  /** Whether the values are a range of numbers, in order. */
  readonly isRange: boolean
}

export function choiceText(choices: readonly Choice[]): string {
  return choices.map(({ key, text }) => `${key}=${text}`).join(' ')
}

export function tooManyVariants(found: number): InputError {
  return new InputError(
    `That is ${count(found)} variants; the limit is ${count(MOST_VARIANTS)}. Sweep fewer values, or search with townsim tune.`,
  )
}

/** Every combination, with the last axis turning fastest. */
export function combinations<T>(axes: readonly (readonly T[])[]): T[][] {
  const total = axes.reduce((product, axis) => product * axis.length, 1)
  if (total > MOST_VARIANTS) throw tooManyVariants(total)
  return axes.reduce<T[][]>((rows, axis) => rows.flatMap((row) => axis.map((item) => [...row, item])), [[]])
}

/** A range of times or real numbers has this many steps. */
const STEPS = 20
/** The most values in a range of whole numbers. */
const LONGEST_RANGE = 100_000

/** Reads a game's options from what was typed. */
export class OptionReader {
  constructor(
    private readonly info: GameInfo,
    private readonly sheets: SheetFinder,
    private readonly houses: readonly House[],
  ) {}

  /** A sheet's single figures are known only once the sheet is, so until then they are any whole number. */
  declared(key: string): Declaration {
    const { options } = this.info
    const name = declaredName(options, key)
    if (name !== undefined) return options[name]
    if (Object.hasOwn(options, key))
      throw new InputError(`${key}: put a seat's number for the N, as in ${key.replace('.N.', '.2.')}.`)
    const sheet = this.sheetOfFigure(key)
    if (sheet) {
      const [, typed] =
        Object.entries(this.info.sheets[sheet].figureTypes ?? {}).find(([end]) => slugOf(key).endsWith(`.${end}`)) ?? []
      return typed ?? { type: 'integer', default: 0, min: 0, max: 999, help: '' }
    }
    const { message } = unknownName(key, 'option', key, Object.keys(options))
    const house = Object.keys(options).find((each) => options[each].type === 'module')
    const cure = `\nTo try a rule that is none of these, write it as a house rule and give ${house}=rules.txt: see House rules in the manual.`
    throw new InputError(message + (house ? cure : ''))
  }

  /** The option that holds the sheet of which this key names a single figure, if it does. */
  sheetOfFigure(key: string): string | undefined {
    if (declaredName(this.info.options, key) || key.split('.').length < 3) return undefined
    return Object.entries(this.info.sheets).find(
      ([sheet, { hasFigures }]) => hasFigures && key.startsWith(`${sheet}.`),
    )?.[0]
  }

  of(key: string, value: unknown): Choice {
    return { key, value, text: valueText(this.declared(key), value) }
  }

  async choice(key: string, setting: Typed): Promise<Choice> {
    const declared = this.declared(key)
    const text = Array.isArray(setting) ? setting.join(' ') : String(setting)
    if (declared.type === 'module') {
      const house = this.houses.find((each) => each.key === key && each.name === text)
      return { key, value: text, text, typed: house?.typed }
    }
    if (declared.type !== 'sheet') return this.of(key, parseValue(key, declared, text))
    return { key, value: (await this.sheets.read(key, text)).value, text, typed: this.sheets.typed(key, text) }
  }

  async axis(key: string, setting: Typed | readonly Typed[]): Promise<Axis> {
    const declared = this.declared(key)
    const parts = this.split(key, declared, setting)
    if (parts.length === 0) throw new InputError(`${key}: the list of values is empty; give one or more.`)
    if (parts.length > MOST_VARIANTS) throw tooManyVariants(parts.length)
    const lists: Choice[][] = []
    const texts: string[] = []
    for (const part of parts) {
      const range = typeof part === 'string' ? this.range(key, declared, part) : undefined
      const list = range ?? [await this.choice(key, part)]
      lists.push(list)
      texts.push(range ? `${list[0].text}..${list[list.length - 1].text}` : (list[0].typed ?? list[0].text))
      if (lists.length > 1 && lists.flat().length > MOST_VARIANTS) throw tooManyVariants(lists.flat().length)
    }
    const choices = lists.flat()
    const seen = new Set<string>()
    const twice = choices.find(({ text }) => seen.size === seen.add(text).size)
    if (twice) throw new InputError(`${key}: ${quoted(twice.text)} is given twice; list each value once.`)
    return { key, choices, text: texts.join(','), isRange: lists.length === 1 && choices.length > 1 }
  }

  private split(key: string, declared: Declaration, setting: Typed | readonly Typed[]): readonly Typed[] {
    if (typeof setting === 'string') {
      if (declared.type === 'sheet') return this.sheets.split(key, setting)
      if (declared.type === 'module')
        return splitHouses(setting, (name) => this.houses.some((house) => house.name === name))
      if (declared.type === 'list' && /^\s*\d+(\s*,\s*\d+)+\s*$/.test(setting)) {
        throw new InputError(
          `${key}: commas separate variants; write one list with spaces: ${key}="${setting.replace(/\s*,\s*/g, ' ')}".`,
        )
      }
      // PowerShell turns 3,4,5 into 3 4 5.
      const isSeveral = (part: string): boolean =>
        declared.type !== 'list' &&
        !accepts(declared, readValue(declared, part)) &&
        part
          .split(/\s+/)
          .every((each) => each.split('..').every((end) => end !== '' && readValue(declared, end) !== undefined)) &&
        !/ 0\d\d\b/.test(part)
      return setting
        .split(',')
        .map((part) => part.trim())
        .flatMap((part) => (isSeveral(part) ? part.split(/\s+/) : part))
    }
    if (!Array.isArray(setting)) return [setting as Typed]
    return declared.type === 'list' && setting.every((item) => typeof item === 'number') ? [setting] : setting
  }

  private range(key: string, declared: Declaration, text: string): Choice[] | undefined {
    const ends = text.split('..')
    if (ends.length !== 2 || !['integer', 'number', 'duration'].includes(declared.type)) return undefined
    // In 10..30s the unit serves both ends.
    const unit = declared.type === 'duration' && /^[\d.\s]+$/.test(ends[0]) ? unitOf(ends[1]) : ''
    const [low, high] = [ends[0] + unit, ends[1]].map((end) => parseValue(key, declared, end) as number)
    if (low > high) throw new InputError(`${key}: found ${quoted(text)}; a range runs from low to high.`)
    const step = declared.type === 'integer' ? 1 : roundStep((high - low) / STEPS)
    const steps = low === high ? 0 : Math.ceil((high - low) / step - 1e-9)
    if (steps >= LONGEST_RANGE) throw tooManyVariants(steps + 1)
    return Array.from({ length: steps + 1 }, (_, i) =>
      this.of(key, i === steps ? high : Number((low + i * step).toPrecision(12))),
    )
  }
}

/** The first of 1, 2, 5, 10, 20 … (or their tenths) that is at least this large. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least))
  return power * ([1, 2, 5].find((times) => power * times >= least - 1e-12) ?? 10)
}
