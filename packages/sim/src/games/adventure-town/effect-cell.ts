import { exactly, readAmount } from '@townsim/engine/adventure-town/effects/amount'
import { marksIn, type Terms, TRIGGERS } from '@townsim/engine/adventure-town/effects/clause'
import { DEEDS } from '@townsim/engine/adventure-town/effects/deeds'
import {
  cueOf,
  cueText,
  effectText,
  MOST_CLAUSES,
  readEffect,
  tidied,
} from '@townsim/engine/adventure-town/effects/english'
import { POWERS } from '@townsim/engine/adventure-town/effects/powers'
import type { Building } from '@townsim/engine/adventure-town/sheets'
import { unguarded } from '../../sheets/csv.ts'
import { isBlank, saysShared } from './town-cells.ts'

const LONGEST = 2000

/** A town's Effect cell, sorted out. */
export interface EffectCell extends Pick<Building, 'effect' | 'written'> {
  readonly isShared: boolean
  /** The clauses that will not be played. */
  readonly unread: readonly string[]
}

export function readEffectCell(text: string): EffectCell | string {
  if (text.length > LONGEST) return `it is longer than ${LONGEST} characters; shorten it`
  if (isBlank(text) || /^no (effect|ability)\.?$/i.test(text)) return { isShared: false, unread: [] }
  const written = unguarded(text)
  const { clauses, unread } = readEffect(written)
  if (clauses.length > MOST_CLAUSES) return `it has ${clauses.length} effects; the limit is ${MOST_CLAUSES}`
  return {
    ...(clauses.length > 0 && { effect: effectText(clauses) }),
    written,
    isShared: unread.some(saysShared),
    unread: unread.filter((clause) => !saysShared(clause)),
  }
}

/** The designer's own words, unless a figure in them has been changed. */
export function effectCellOf({ effect = '', written = '' }: Building): string {
  const { clauses, unread } = readEffect(written)
  const played = effectText(readEffect(effect).clauses)
  return effectText(clauses) === played ? written : [played, ...unread].filter(Boolean).join('; ')
}

function runsIn(text: string): Set<string> {
  const letters = ` ${text.replace(/\W+/g, ' ')} `
  return new Set([...letters.slice(2)].map((_, at) => letters.slice(at, at + 3)))
}

/** Dice's coefficient, over runs of three letters. */
function likeness(a: string, b: string): number {
  const [first, second] = [runsIn(a), runsIn(b)]
  return (2 * [...first].filter((run) => second.has(run)).length) / (first.size + second.size)
}

/** The clause most like this one that would play, with its trigger, number and marks where it has any. */
export function nearestForm(clause: string): string {
  const text = tidied(clause.slice(0, 200))
  const words = text.split(' ')
  const found = words
    .map(
      (_, at) =>
        cueOf(
          words
            .slice(0, at + 1)
            .join(' ')
            .replace(/[:,]$/, ''),
        ) ?? cueOf(words.slice(at).join(' ')),
    )
    .find(Boolean)
  const amount = readAmount(/\b\d{0,3}d\d{1,3}\b|\b[1-9]\d{0,2}\b/.exec(text)?.[0] ?? '') ?? exactly(1)
  const marks = marksIn(text.replace(/[^a-z]+/g, ' '))
  const terms: Terms = { amount, per: null, marks: marks.length > 0 ? marks : ['hearts'] }
  const scaled = (['building', 'other building', 'claim'] as const).map((per) =>
    DEEDS.gain.write({ amount, per, marks: [] }),
  )
  const deeds = [
    ...Object.values(DEEDS).map(({ write }) => write(terms)),
    ...(/\b(per|for each|for every)\b/.test(text) ? scaled : []),
  ]
  const cues = found ? [found] : TRIGGERS.map((trigger) => ({ trigger, guests: [] }))
  const best = (forms: string[]): string => forms.reduce((a, b) => (likeness(b, text) > likeness(a, text) ? b : a))
  const plays = (form: string): boolean => readEffect(form).unread.length === 0 && !/\b0\b/.test(form)
  const form = best(
    [...deeds, ...(found ? [] : [...Object.values(POWERS).map(({ write }) => write(terms))])].filter(plays),
  )
  return deeds.includes(form) ? best(cues.map((cue) => `${cueText(cue)}: ${form}`)) : form
}
