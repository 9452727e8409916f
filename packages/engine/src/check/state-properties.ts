/**
 * Properties of a match's state: matches share none of it, a copy plays like its original, and a view is not the match.
 */

import { copyInto } from '../copy.ts'
import type { Match } from '../game.ts'
import { partsOf } from '../plain/state.ts'
import { Random } from '../random.ts'
import { STATE_OUTSIDE } from './advice.ts'
import { ConformanceError, demand } from './error.ts'
import { playOn, playTo, same, started } from './playing.ts'
import type { Property } from './subject.ts'

export const matchesAreApart: Property = ({ create, isPlain }, sequence) => {
  const expected = playOn(playTo(create(), sequence), 1)
  const match = playTo(create(), sequence)
  playOn(started(create(), ~sequence.seed), 2)
  demand(
    same(playOn(match, 1), expected),
    `playing one match changed another, as it would a copy: they share state. ${isPlain ? STATE_OUTSIDE : 'Keep all that changes in the match that create() returns'}`,
  )
}

function leadsBack(value: unknown, holders: readonly unknown[] = []): boolean {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value) || ArrayBuffer.isView(value)) return false
  return holders.includes(value) || partsOf(value).some(([, part]) => leadsBack(part, [...holders, value]))
}

export const copiesPlayAlike: Property = ({ create, isPlain }, sequence) => {
  const expected = playOn(playTo(create(), sequence), 1)
  const copy = started(create(), 0)
  const original = playTo(create(), sequence)
  if (copy.copy) copy.copy(original)
  else if (leadsBack(original))
    throw new ConformanceError(
      'copyInto() cannot copy a match whose parts point back at each other: give it a copy(from)',
      'library-only',
    )
  else copyInto(copy, original)
  const isAlike = same(playOn(copy, 1), expected)
  const problem = 'a copy plays differently from its original'
  if (!isAlike && !copy.copy)
    throw new ConformanceError(
      `${problem}. State in a closure or a #private field cannot be copied: keep it in ordinary fields, or give the match a copy(from)`,
      'library-only',
    )
  const cure =
    '. Compare the records of the state by what they say, and not with === or indexOf; or freeze those that never change'
  demand(isAlike, problem + (isPlain ? cure : ''))
  demand(same(playOn(original, 1), expected), 'playing a copy changed its original: they share state')
}

function reaches(value: unknown, match: Match, visited: Set<unknown>): boolean {
  if (value === match || value instanceof Random) return true
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value) || visited.has(value)) return false
  visited.add(value)
  return Object.getPrototypeOf(value) === match || Object.values(value).some((part) => reaches(part, match, visited))
}

export const viewIsItsOwn: Property = ({ create }, sequence) => {
  const match = playTo(create(), sequence)
  demand(
    !reaches(match.view(match.seat), match, new Set()),
    'the view holds the match itself or a random stream. Give it only what the seat may know',
  )
}
