import { clone } from '@townsim/engine/copy'
import type { Game, Metric } from '@townsim/engine/game'
import { resolveOptions } from '@townsim/engine/game'
import { type HouseRule, membersOfRule, prefixed, problemWithRule, TEXT_HOUSE } from '@townsim/engine/house-rule'
import { houseNumbersOf } from '@townsim/engine/house-text'
import { type Declaration, type Declarations, OptionError, type Options } from '@townsim/engine/options'
import type { Exports } from '../kit/bots.ts'
import type { House, HouseInfo } from '../plan/plan.ts'
import { InputError } from '../text/errors.ts'
import { unknownName } from '../text/values.ts'

export interface LoadedHouse extends House {
  readonly rule: HouseRule
}

export function asHouse(house: House, { default: rule }: Exports, game: Game<object>): LoadedHouse {
  const declared = game.options?.[house.key] ?? TEXT_HOUSE
  if (declared?.type !== 'module') throw new InputError(`${house.key}: ${game.name} takes no house rule there.`)
  const { known, stray } =
    typeof rule === 'object' && rule ? membersOfRule(rule, declared.hooks) : { known: [], stray: undefined }
  if (stray !== undefined) throw unknownName(house.name, 'hook', stray, known)
  const problem = problemWithRule(rule, declared.hooks)
  if (problem) throw new InputError(`${house.name}, its default export: ${problem}.`)
  return { ...house, rule: rule as HouseRule }
}

/**
 * Merges two house rules' options of the same name into one that allows the values of both. Each rule's own limits are
 * checked when it is played.
 */
function widened(key: string, a: Declaration, b: Declaration): Declaration {
  if (a.type !== b.type)
    throw new InputError(`${key}: one house rule declares it as ${a.type}, and another as ${b.type}; rename one.`)
  if ('min' in a && 'min' in b) return { ...a, min: Math.min(a.min, b.min), max: Math.max(a.max, b.max) }
  return 'choices' in a && 'choices' in b ? { ...a, choices: [...new Set([...a.choices, ...b.choices])] } : a
}

/** A study's house rules, loaded. Options name a rule by its path, since they cross threads; a match needs the rule itself. */
export class Houses {
  constructor(
    private readonly houses: readonly LoadedHouse[],
    private readonly game: Game<object>,
  ) {}

  get info(): HouseInfo[] {
    return this.houses.map(({ key, name, rule }) => ({
      key,
      name,
      title: rule.name,
      metrics: Object.keys(prefixed(key, rule.metrics)),
    }))
  }

  get options(): Declarations {
    const { houses, game } = this
    const all: Record<string, Declaration> = houses.length > 0 && !game.options?.house ? { house: TEXT_HOUSE } : {}
    for (const { key, rule } of houses) {
      const own = prefixed(key, { ...rule.options, ...houseNumbersOf(game, rule.text) })
      for (const [name, declared] of Object.entries(own))
        all[name] = Object.hasOwn(all, name) ? widened(name, all[name], declared) : declared
    }
    return all
  }

  get metrics(): Record<string, Metric> {
    return Object.assign({}, ...this.houses.map(({ key, rule }) => prefixed(key, rule.metrics)))
  }

  /** The options with each house rule in place of its path. */
  inPlay(options: Options): Options {
    const used = this.used(options)
    return used.length === 0 ? options : { ...options, ...Object.fromEntries(used.map(({ key, rule }) => [key, rule])) }
  }

  /** The same from a copy of the options, which a user's code is then free to change. */
  copyInPlay(options: Options): Options {
    return this.inPlay(clone(options))
  }

  /** Every option, checked. Those of a rule that is not in play mean nothing, and are left out. */
  resolve(game: Game<object>, given: Options): Options {
    const used = this.used(given)
    const { options: anyRules } = this
    const { options: ownRules } = new Houses(used, game)
    const meant = Object.entries(this.inPlay(given)).filter(
      ([key]) => Object.hasOwn(ownRules, key) || !Object.hasOwn(anyRules, key),
    )
    try {
      return {
        ...resolveOptions(game, Object.fromEntries(meant)),
        ...Object.fromEntries(used.map(({ key, name }) => [key, name])),
      }
    } catch (error) {
      if (!(error instanceof OptionError && error.option === 'house' && used.length > 0)) throw error
      throw new OptionError(used[0].name, error.message.replace(/^house: /, ''))
    }
  }

  private used(options: Options): LoadedHouse[] {
    return this.houses.filter(({ key, name }) => options[key] === name)
  }
}
