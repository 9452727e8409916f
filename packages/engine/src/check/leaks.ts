/**
 * Looks for hidden information that a view gives away. Only the designer knows what is secret, so this is a heuristic:
 * it compares the views of several deals, and goes by how decks and hands behave and by what they are called.
 */

import { type Match, OVER } from '../game.ts'
import { PileInView, SecretInView } from '../plain/pile-in-view.ts'
import { type Path, partsOf, pathText } from '../plain/state.ts'
import type { PlainView } from '../plain/table.ts'
import { Random } from '../random.ts'
import { ConformanceError, type Severity } from './error.ts'
import { openShuffleIn } from './open-shuffle.ts'
import { playPicks, randomPicks, started } from './playing.ts'
import { print } from './print.ts'
import type { Subject } from './subject.ts'

const DEALS = 8
const MOVES = 60
const DEEPEST = 4
const MOST_ITEMS = 500
const DECK = /deck|stock|bag|draw/i
const HANDS = /hand|card|hole|role/i
const SECRET = /secret|hidden/i

/** A part of a view, as it was when it was read. */
interface Part {
  readonly text: string
  readonly items?: readonly string[]
  readonly isFrozen: boolean
}

function partsIn(value: unknown, parts = new Map<string, Part>(), path: Path = []): Map<string, Part> {
  if (value instanceof PileInView || value instanceof SecretInView || typeof value === 'function') return parts
  const isObject = typeof value === 'object' && value !== null
  const inner = isObject && path.length < DEEPEST ? partsOf(value) : []
  if (inner.length > MOST_ITEMS) return parts
  const isList = Array.isArray(value) || ArrayBuffer.isView(value)
  const isPieces = inner.some(([, part]) => part instanceof PileInView || part instanceof SecretInView)
  if (!isObject || (isList && !isPieces)) {
    const items = isList ? inner.map(([, item]) => print(item)) : undefined
    parts.set(pathText(path), { text: print(value), items, isFrozen: isList && Object.isFrozen(value) })
  }
  for (const [key, part] of inner) if (!isList || typeof part === 'object') partsIn(part, parts, [...path, key])
  return parts
}

function isInOrder(items: readonly string[]): boolean {
  const steps = items.slice(1).map((item, index) => item.localeCompare(items[index], 'en', { numeric: true }))
  return steps.every((step) => step >= 0) || steps.every((step) => step <= 0)
}

/** For each index of a list, whether its item differs between deals. */
function varying(deals: readonly Part[]): boolean[] {
  return (deals[0].items ?? []).map((item, index) => deals.some(({ items }) => items?.[index] !== item))
}

function isShuffled(deals: readonly Part[]): boolean {
  const [{ items: first = [] }] = deals
  const moved = deals.flatMap(({ items = [] }) => items.filter((item, index) => item !== first[index]))
  const isUnsorted = deals.some(({ items = [] }) => !isInOrder(items))
  return first.length >= 3 && isUnsorted && moved.length >= 0.35 * first.length * (deals.length - 1)
}

/** Whether a list only ever loses items, from one and the same end, and does so often enough for that to be a rule. */
function isDrawnFrom(games: readonly (readonly (Part | undefined)[])[]): boolean {
  const ends = { first: true, last: true }
  let draws = 0
  for (const game of games) {
    for (let move = 1; move < game.length; move++) {
      const [before = [], after = []] = [game[move - 1]?.items, game[move]?.items]
      if (after.length > before.length || after.length === 0) break
      ends.last &&= after.every((item, index) => item === before[index])
      ends.first &&= after.every((item, index) => item === before[index + before.length - after.length])
      if (after.length < before.length) draws++
    }
  }
  return draws >= DEALS && (ends.first || ends.last)
}

function isWholeMatch(match: Match): boolean {
  const view = match.view(match.seat) as Record<string, unknown>
  const fields = Object.entries(match).filter(([, value]) => typeof value !== 'function' && !(value instanceof Random))
  return fields.length > 1 && fields.every(([key, value]) => print(view?.[key]) === print(value))
}

/** Finds something random that every seat is shown, and that looks as if it should be hidden. */
export function leakIn(subject: Subject): ConformanceError | undefined {
  const { game, create, isPlain, onProgress } = subject
  if (game.open) return undefined
  const cure = isPlain
    ? 'If it is face down or secret, make it with table.deck() and deal from that, or with table.secret()'
    : 'If it is face down or secret, leave it out of view() and deal it anew in guess()'
  const finding = (what: string, severity: Severity = 'doubt'): ConformanceError =>
    new ConformanceError(`${what} ${cure}. If it is meant to be seen, give the game open: true`, severity)
  const seesOrder = (name: string, aside = ''): ConformanceError =>
    finding(`every seat sees the order of ${name}, which is shuffled${aside}, so a search knows what is coming.`)
  const shuffled = isPlain && openShuffleIn(subject)
  if (shuffled) return seesOrder(shuffled)
  const match = create()
  const read = (seat: number): Map<string, Part> =>
    partsIn(isPlain ? (match.view(seat) as PlainView).state : match.view(seat))
  const games = Array.from({ length: DEALS }, (_, seed) => {
    if (started(match, seed).seat === OVER) return { views: [new Map<string, Part>()], seats: [] }
    const seats = Array.from({ length: match.players }, (_, seat) => read(seat))
    const views: Map<string, Part>[] = []
    playPicks(match, randomPicks(new Random(-seed), MOVES), () => {
      onProgress()
      views.push(read(match.seat))
    })
    return { views, seats }
  })
  const dealt = [...games[0].views[0].keys()].flatMap((name) => {
    const deals = games.flatMap(({ views }) => views[0].get(name) ?? [])
    const isOpen = games.every(({ views, seats }) =>
      seats.every((view) => view.get(name)?.text === views[0].get(name)?.text),
    )
    const isHeld = !isPlain && deals[0].isFrozen && !HANDS.test(name) && isShuffled(deals)
    return (isOpen || isHeld) && deals.some(({ text }) => text !== deals[0].text) ? [{ name, deals, isHeld }] : []
  })
  for (const { name, deals, isHeld } of dealt) {
    const isDeck = DECK.test(name) || isDrawnFrom(games.map(({ views }) => views.map((view) => view.get(name))))
    if (isHeld || (isDeck && isShuffled(deals))) return seesOrder(name, isHeld ? ' (freezing it hides nothing)' : '')
    const places = varying(deals)
    const isHands = HANDS.test(name) && match.players > 1 && places.length === match.players && places.every(Boolean)
    if (isHands || SECRET.test(name)) return finding(`every seat sees all of ${name}, which is dealt by luck.`)
  }
  if (isPlain || dealt.length === 0) return undefined
  const [{ name }] = dealt
  if (isWholeMatch(started(match, 0)))
    return finding(`the view is the whole match, with ${name}, which is dealt by luck.`)
  const luck = new Random()
  const mark = luck.mark()
  create().guess?.(match.view(match.seat), luck)
  return luck.mark() === mark
    ? finding(`nothing is hidden from any seat, though ${name} is dealt by luck.`, 'remark')
    : undefined
}
