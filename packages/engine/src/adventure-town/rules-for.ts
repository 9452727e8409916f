import type { AdventureTownOptions } from './options.ts'
import { Rules } from './rules.ts'
import { LANGUAGES } from './text/dialects.ts'

const rulesByOptions = new WeakMap<AdventureTownOptions, Rules>()

/** Matches and bots that share one options object share its tables. */
export function rulesFor(options: AdventureTownOptions): Rules {
  const rules = rulesByOptions.get(options) ?? new Rules(options, LANGUAGES)
  rulesByOptions.set(options, rules)
  return rules
}
