import { hasPrivateFields } from '../copy.ts'
import type { Fields } from './content.ts'
import { LivePile, LiveSecret } from './pieces.ts'

/** Gives what stands for a pile or a secret in a copy, and nothing for any other object. */
export type Exchange = (piece: object) => object | undefined

const fixed = new WeakSet<object>()

/** Whether nothing in a value can change, as in a card. */
function isFixed(value: unknown): boolean {
  if (typeof value !== 'object' || value === null || fixed.has(value)) return true
  if (!Object.isFrozen(value) || value instanceof Map || value instanceof Set) return false
  const holds = Object.values(value).every(isFixed)
  if (holds) fixed.add(value)
  return holds
}

/** A deep copy of a state, which shares only what cannot change. */
export function copyState(value: unknown, exchange: Exchange): unknown {
  if (typeof value !== 'object' || value === null) return value
  const isList = Array.isArray(value)
  const isPlain = isList || value.constructor === Object
  const piece = isPlain ? undefined : exchange(value)
  if (piece !== undefined) return piece
  if (ArrayBuffer.isView(value)) return (value as Int32Array).slice()
  if (!Object.isExtensible(value) && isFixed(value)) return value
  if (isList) {
    const list = value.slice()
    for (let i = 0; i < list.length; i++) if (typeof list[i] === 'object') list[i] = copyState(list[i], exchange)
    return list
  }
  if (value instanceof Map) return new Map(copyState([...value], exchange) as [unknown, unknown][])
  if (value instanceof Set) return new Set(copyState([...value], exchange) as unknown[])
  const copy: Fields = isPlain ? { ...value } : Object.assign(Object.create(Object.getPrototypeOf(value)), value)
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyState(copy[key], exchange)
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

/** Where in a state each object that can change lies, piles and secrets among them. */
export function placesIn(state: unknown, places = new Map<object, Path[]>(), path: Path = []): Map<object, Path[]> {
  if (typeof state !== 'object' || state === null || isFixed(state)) return places
  const earlier = places.get(state)
  places.set(state, [...(earlier ?? []), path])
  if (!earlier && !(state instanceof LivePile || state instanceof LiveSecret || ArrayBuffer.isView(state)))
    for (const [key, part] of partsOf(state)) placesIn(part, places, [...path, key])
  return places
}

/** What about a state would be lost in a copy, and so in a search's guesses. */
export function problemWithState(state: unknown): string | undefined {
  for (const [part, [first, second]] of placesIn(state)) {
    if (part instanceof LivePile) continue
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
