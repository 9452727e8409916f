import { effectText } from '@townsim/engine/adventure-town/effects/english'
import { MOST_CLAUSES, readEffect, sentencesIn } from '@townsim/engine/adventure-town/effects/text'
import type { Building } from '@townsim/engine/adventure-town/sheets'
import { unescapeFormula } from '../../kit/index.ts'
import { isBlank, saysShared } from './town-cells.ts'

const LONGEST = 2000

/** A town's Effect cell, sorted out. */
export interface EffectCell extends Pick<Building, 'effect' | 'written' | 'unplayed'> {
  /** Whether it says that the building starts built, which is a fact of the sheet like its cost. */
  readonly isShared: boolean
}

export function readEffectCell(text: string): EffectCell | string {
  if (text.length > LONGEST) return `it is longer than ${LONGEST} characters; shorten it`
  if (isBlank(text) || /^no (effect|ability)\.?$/i.test(text)) return { isShared: false }
  const written = unescapeFormula(text)
  const sentences = sentencesIn(written)
  const { clauses, problem } = readEffect(sentences.filter((sentence) => !saysShared(sentence)).join('; '))
  if (clauses.length > MOST_CLAUSES) return `it has ${clauses.length} effects; the limit is ${MOST_CLAUSES}`
  return {
    ...(clauses.length > 0 && { effect: effectText(clauses) }),
    written,
    ...(problem && { unplayed: problem }),
    isShared: sentences.some(saysShared),
  }
}

/** The designer's own words, unless a figure in them has been changed. */
export function effectCellOf({ effect = '', written = '', unplayed }: Building): string {
  const cell = readEffectCell(written)
  const played = effectText(readEffect(effect).clauses)
  if (unplayed || (typeof cell !== 'string' && (cell.effect ?? '') === played)) return written
  const flavour = written.match(/\[[^[\]]*\]/g) ?? []
  return [[played, ...sentencesIn(written).filter(saysShared)].filter(Boolean).join('; '), ...flavour].join(' ')
}
