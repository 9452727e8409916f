import type { Grammar } from 'ohm-js'

/** `makeRecipe` builds a grammar from the data that `Grammar.toRecipe` writes, a hundred times as fast as from source. */
export function loadOhm(): { makeRecipe(recipe: unknown): Grammar }
