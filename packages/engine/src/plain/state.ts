import { copyInstance, DEEPEST, hasPrivateFields, LEADS_BACK } from '../copy.ts'
import { type Fields, RuleError } from './content.ts'
import { LivePile, LiveSecret } from './pieces.ts'

/** Gives the replacement for a pile or a secret in a copy, and undefined for any other object. */
export type PieceMapper = (piece: object) => object | undefined

const fixed = new WeakSet<object>()

/** Whether nothing in a value can change, as in a card. */
function isFixed(value: unknown): boolean {
  if (typeof value !== 'object' || value === null || fixed.has(value)) return true
  if (!Object.isFrozen(value) || value instanceof Map || value instanceof Set) return false
  // Marked before it is searched, since frozen data may be circular, as a map of neighbouring cities is.
  fixed.add(value)
  const holds = Object.values(value).every(isFixed)
  if (!holds) fixed.delete(value)
  return holds
}

/** A deep copy of a state, which shares only what cannot change. */
export function copyState(value: unknown, mapPiece: PieceMapper, depth = 0): unknown {
  if (typeof value !== 'object' || value === null) return value
  const isList = Array.isArray(value)
  const isPlain = value.constructor === (isList ? Array : Object)
  const piece = isPlain ? undefined : mapPiece(value)
  if (piece !== undefined) return piece
  if (ArrayBuffer.isView(value)) return (value as Int32Array).slice()
  if (!Object.isExtensible(value) && isFixed(value)) return value
  if (depth > DEEPEST) throw new RuleError(`a part of the state ${LEADS_BACK}`)
  if (!isPlain) return copyInstance(value, (part) => copyState(part, mapPiece, depth + 1))
  if (isList) {
    const list = value.slice()
    for (let i = 0; i < list.length; i++)
      if (typeof list[i] === 'object') list[i] = copyState(list[i], mapPiece, depth + 1)
    return list
  }
  const copy: Fields = { ...value }
  for (const key in value) {
    const part = (value as Fields)[key]
    if (typeof part === 'object') copy[key] = copyState(part, mapPiece, depth + 1)
  }
  return copy
}

/** The keys and places that lead to a part of a state. */
export type Path = readonly (string | number)[]

/** As the rules would write it: `hands[1].cards`. */
export function pathText(path: Path): string {
  const text = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`)).join('')
  return text.replace(/^\./, '') || 'the state'
}

export function partsOf(value: object): [string | number, unknown][] {
  if (value instanceof Map) return [...value].map(([key, part]) => [String(key), part])
  const isList = Array.isArray(value) || value instanceof Set || ArrayBuffer.isView(value)
  return isList ? [...[...(value as unknown[])].entries()] : Object.entries(value)
}

/** Each mutable object in a state, piles and secrets included, with the paths that lead to it. */
export function placesIn(state: unknown, places = new Map<object, Path[]>(), path: Path = []): Map<object, Path[]> {
  if (typeof state !== 'object' || state === null || isFixed(state)) return places
  const earlier = places.get(state)
  places.set(state, [...(earlier ?? []), path])
  if (!earlier && !(state instanceof LivePile || state instanceof LiveSecret || ArrayBuffer.isView(state)))
    for (const [key, part] of partsOf(state)) placesIn(part, places, [...path, key])
  return places
}

/** A message about the first part of a state that a copy, and so a search's guess, would get wrong. */
export function problemWithState(state: unknown): string | undefined {
  for (const [part, [first, second]] of placesIn(state)) {
    if (part instanceof LivePile) {
      if (part.cards.length === part.slots.length) continue
      return `${pathText(first)}.cards was written to. A pile changes only by deal(), give(), swap() and shuffle()`
    }
    if (second && first.every((step, at) => step === second[at])) return `${pathText(second)} ${LEADS_BACK}`
    if ([Date, RegExp, WeakMap, WeakSet, Promise].some((kind) => part instanceof kind))
      return `${pathText(first)} is a ${part.constructor.name}, which cannot be copied. Keep numbers, text, lists, records, maps and sets in the state`
    if (second)
      return `in the state, ${pathText(first)} and ${pathText(second)} are one object, and in a copy they would be two. Give each its own, or keep it once and refer to it by its number`
    if (hasPrivateFields(Object.getPrototypeOf(part)))
      return `${pathText(first)} has #private fields, which cannot be copied. Use ordinary ones`
    const getter = Object.entries(Object.getOwnPropertyDescriptors(part)).find(([, field]) => field.get)
    if (getter)
      return `${pathText([...first, getter[0]])} is a getter, which a copy would turn into a value. Write it as a function of the state`
  }
  return undefined
}
