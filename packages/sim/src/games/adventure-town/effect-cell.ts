import type { Building } from '@townsim/engine/adventure-town/sheets'
import { readEffect } from '@townsim/engine/adventure-town/text/dialects'
import { flavourIn, unescapeFormula, withoutFlavour } from '../../kit/index.ts'
import { isBlank, saysShared } from './town-cells.ts'

const LONGEST = 2000
/** A sentence, with the mark that ends it. A full stop before a digit ends none. */
const SENTENCE = /((?:[^.;；\r\n]|\.(?=\d))+)[.;；\r\n]*/g

/** A town's Effect cell, sorted out. */
export interface EffectCell extends Pick<Building, 'effect' | 'written' | 'unplayed'> {
  /** Whether it says that the building starts built, which is a fact of the sheet like its cost. */
  readonly isShared: boolean
}

function sharedSentences(written: string): string[] {
  return [...withoutFlavour(written).matchAll(SENTENCE)].map(([, words]) => words.trim()).filter(saysShared)
}

/** `names` are those of the town's buildings. */
export function readEffectCell(text: string, names: readonly string[]): EffectCell | string {
  if (text.length > LONGEST) return `it is longer than ${LONGEST} characters; shorten it`
  if (isBlank(text) || /^no (effect|ability)\.?$/i.test(text)) return { isShared: false }
  const written = unescapeFormula(text)
  const rules = withoutFlavour(written).replace(SENTENCE, (sentence, words) =>
    saysShared(words.trim()) ? '' : sentence,
  )
  const { text: effect, problem } = readEffect(rules.trim(), names)
  return {
    ...(effect && { effect }),
    written,
    ...(problem && { unplayed: problem }),
    isShared: sharedSentences(written).length > 0,
  }
}

/** The designer's own words, unless a figure in them has been changed. */
export function effectCellOf({ effect = '', written = '', unplayed }: Building, names: readonly string[]): string {
  const cell = readEffectCell(written, names)
  const played = readEffect(effect, names).text
  if (unplayed || (typeof cell !== 'string' && (cell.effect ?? '') === played)) return written
  return [[played, ...sharedSentences(written)].filter(Boolean).join('; '), ...flavourIn(written)].join(' ')
}
