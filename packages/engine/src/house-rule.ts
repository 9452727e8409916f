import type { Metric } from './metric.ts'
import { type Declarations, OptionError, problemWithDeclarations } from './options.ts'

/** What any game's house rule may have besides its hooks. */
export interface HouseRule<State extends object = object> {
  /** What it does, in a few words. */
  readonly name?: string
  /** Rules in English, one to a line. */
  readonly text?: string
  /** Each is set as `house.NAME`, and read from `table.settings`. */
  readonly options?: Declarations
  /** Each is added to with `table.count`, and shown as `house.NAME`. */
  readonly metrics?: Readonly<Record<string, Metric>>
  /** What `table.state` starts each game as. It is plain data, and every seat may know it. */
  readonly state?: State
}

const PARTS = { name: 'string', text: 'string', options: 'object', metrics: 'object', state: 'object' }

/** The members that a house rule may have, and the first unknown one that it does have. */
export function membersOfRule(rule: object, hooks: readonly string[]): { known: string[]; stray: string | undefined } {
  const known = [...hooks, ...Object.keys(PARTS)]
  const prototype = Object.getPrototypeOf(rule) ?? Object.prototype
  const methods = prototype === Object.prototype ? [] : Object.getOwnPropertyNames(prototype)
  return {
    known,
    stray: [...Object.keys(rule), ...methods].find((key) => key !== 'constructor' && !known.includes(key)),
  }
}

export function problemWithRule(rule: unknown, hooks: readonly string[]): string | undefined {
  const cure = `it must be an object with any of the hooks ${hooks.join(', ')}`
  if (typeof rule !== 'object' || rule === null || Array.isArray(rule) || rule instanceof Promise) return cure
  const { stray } = membersOfRule(rule, hooks)
  if (stray !== undefined) return `there is no hook "${stray}"; ${cure}`
  const types = { ...Object.fromEntries(hooks.map((hook) => [hook, 'function'])), ...PARTS }
  for (const [key, type] of Object.entries(types)) {
    const part: unknown = (rule as Record<string, unknown>)[key]
    if (part !== undefined && (typeof part !== type || part === null))
      return `its ${key} must be ${type === 'object' ? 'an' : 'a'} ${type}`
    if (part?.constructor?.name === 'AsyncFunction') return `its ${key} is async; a hook must do its work at once`
  }
  const { options = {}, metrics = {} } = rule as HouseRule
  const [file] = Object.entries(options).find(([, declared]) => ['sheet', 'module'].includes(declared?.type)) ?? []
  const [vague] = Object.entries(metrics).find(([, metric]) => typeof metric?.help !== 'string') ?? []
  if (file) return `its option ${file} cannot be a file; import the data in the module`
  return vague ? `its metric ${vague} must be { help: 'what it counts' }` : problemWithDeclarations(options)
}

/** A house rule's options or metrics, under the names that they have in the game. */
export function prefixed<Part>(key: string, parts: Readonly<Record<string, Part>> = {}): Record<string, Part> {
  return Object.fromEntries(Object.entries(parts).map(([name, part]) => [`${key}.${name}`, part]))
}

/** A game that declares no `house` takes one all the same, if that has only text. */
export const TEXT_HOUSE = { type: 'module', default: 'none', hooks: [], help: 'house rules in English' } as const

/** A game's declared options, plus those that are declared by any house rule among the given values. */
export function withHouseOptions(declared: Declarations, given: object): Declarations {
  const declarations: Declarations = { ...declared, ...('house' in given && { house: declared.house ?? TEXT_HOUSE }) }
  const more = Object.entries(given).flatMap(([key, rule]) => {
    const declaration = Object.hasOwn(declarations, key) ? declarations[key] : undefined
    if (declaration?.type !== 'module' || typeof rule === 'string') return []
    const problem = problemWithRule(rule, declaration.hooks)
    if (problem) throw new OptionError(key, problem)
    return [prefixed(key, (rule as HouseRule).options)]
  })
  return Object.assign({}, declarations, ...more)
}
