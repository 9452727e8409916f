// A training of Adventure Town's net begins from a prior: a net that was trained once over many towns, rulings and sizes
// of table, by `packages/bots/pretraining`. There are several, trained apart, so that seeds can still disagree.

import { OPTIONS } from '@townsim/engine/adventure-town/options'
import type { Rules } from '@townsim/engine/adventure-town/rules'
import type { Declaration } from '@townsim/engine/options'
import { pricesIn } from './heuristics.ts'
import { PRIOR_WEIGHTS } from './prior-weights.ts'

/**
 * The games that it takes to play as well as a long training from nothing does: where only the sheets and the size of
 * the game are new; under other rulings and dials; and in a game that is unlike any that the priors have played.
 */
export const TRAINING_GAMES = { sheets: 500, rules: 3000, unfamiliar: 13_000 }

/** With fewer buildings than this for each hero on a quest, the game turns on denying them to rivals. */
const PLENTY = 1.25
const SIZES = ['players', 'quest.length']

/**
 * An input's weights are stored as their largest size in hundredths, and then a character for each, whose code is
 * within LEVELS of MIDDLE.
 */
export const MIDDLE = 83
export const LEVELS = 43

/** The weights that a training starts from. Consecutive seeds get different priors. */
export function priorFor(seed: string): number[] {
  const sum = [...seed].reduce((all, letter) => all + letter.charCodeAt(0), 0)
  return PRIOR_WEIGHTS[sum % PRIOR_WEIGHTS.length].flatMap(unpacked)
}

function unpacked(text: string): number[] {
  const [size, letters] = text.split(' ')
  return Array.from(letters, (letter) => ((letter.charCodeAt(0) - MIDDLE) * Number(size)) / (100 * LEVELS))
}

export function trainingGames(rules: Rules): number {
  const { options, players, questLength, costs, incomes, effects } = rules
  const { median } = pricesIn(rules)
  const isFamiliar =
    effects === null &&
    options.house === 'none' &&
    questLength <= 6 &&
    costs.length >= PLENTY * players * questLength &&
    median >= 3 &&
    median <= 12 &&
    Math.max(...incomes) <= 12
  if (!isFamiliar) return TRAINING_GAMES.unfamiliar
  const isChanged = Object.entries<Declaration>(OPTIONS).some(
    ([key, declared]) =>
      !['sheet', 'assumption', 'limit'].includes(declared.kind ?? 'dial') &&
      !declared.perSeat &&
      !SIZES.includes(key) &&
      (options as Record<string, unknown>)[key] !== declared.default,
  )
  return isChanged ? TRAINING_GAMES.rules : TRAINING_GAMES.sheets
}
