import { type Fields, RuleError } from './plain/content.ts'

/** Frozen objects are a game's constants: they are shared, never copied. */
function isState(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Object.isFrozen(value)
}

/** State that is nested deeper than this is taken to be circular. */
export const DEEPEST = 500
export const LEADS_BACK =
  'points back to what holds it, and so cannot be copied. Refer to an owner or a neighbour by its number'

/** Copies an object's entries and fields into an empty one of its class. No constructor of the user's is run. */
function fill(blank: object, value: object, copyPart: (part: unknown) => unknown): object {
  if (value instanceof Map)
    for (const [key, part] of value) Map.prototype.set.call(blank, copyPart(key), copyPart(part))
  else if (value instanceof Set) for (const part of value) Set.prototype.add.call(blank, copyPart(part))
  for (const key of Object.keys(value)) (blank as Fields)[key] = copyPart((value as Fields)[key])
  return blank
}

function blankLike(value: object): object {
  const prototype = Object.getPrototypeOf(value)
  if (value instanceof Map) return Object.setPrototypeOf(new Map(), prototype)
  if (value instanceof Set) return Object.setPrototypeOf(new Set(), prototype)
  return Array.isArray(value) ? Object.setPrototypeOf(Array(value.length), prototype) : Object.create(prototype)
}

/** A copy of an object of any class, maps, sets, arrays and their subclasses among them. */
export function copyInstance(value: object, copyPart: (part: unknown) => unknown): object {
  return fill(blankLike(value), value, copyPart)
}

/** A deep copy of plain objects, class instances, arrays and typed arrays. With `copies`, each is copied only once. */
export function clone<T>(value: T, copies?: Map<object, object>, depth = 0): T {
  if (ArrayBuffer.isView(value)) return (value as unknown as Int32Array).slice() as T
  if (!isState(value)) return value
  if (depth > DEEPEST) throw new RuleError(`a part of the state ${LEADS_BACK}`)
  const copyPart = (part: unknown): unknown => (typeof part === 'object' ? clone(part, copies, depth + 1) : part)
  if (copies === undefined)
    return (
      Array.isArray(value) && value.constructor === Array ? value.map(copyPart) : copyInstance(value, copyPart)
    ) as T
  if (copies.has(value)) return copies.get(value) as T
  const blank = blankLike(value)
  copies.set(value, blank)
  return fill(blank, value, copyPart) as T
}

/** A deeply frozen copy of plain data. */
export function readOnly<T>(value: T): T {
  return isState(value) && !ArrayBuffer.isView(value) ? (Object.freeze(copyInstance(value, readOnly)) as T) : value
}

/**
 * Makes `target` equal to `source`, reusing the target's arrays and objects. Its methods and getters stay, and so do
 * its other fields if it is of another class, as a match is beside its view.
 */
export function copyInto<T extends object>(target: T, source: T): void {
  if (ArrayBuffer.isView(target)) {
    ;(target as unknown as Int32Array).set(source as Int32Array)
    return
  }
  if (Array.isArray(target)) target.length = (source as unknown[]).length
  const to = target as Fields
  for (const key in source) {
    const value: unknown = source[key]
    if (typeof value === 'function' || (to[key] === value && typeof value !== 'object' && key in to)) continue
    if (fits(to[key], value)) copyInto(to[key] as object, value as object)
    else put(to, key, clone(value))
  }
  for (const key in to) if (!(key in source) && isStale(to, source, key)) delete to[key]
}

/** Skips a field that has only a getter, since its value is derived from the others. */
function put(target: Fields, key: string, value: unknown): void {
  try {
    target[key] = value
  } catch (error) {
    if (!Object.getOwnPropertyDescriptor(target, key)?.get) throw error
  }
}

function isStale(target: Fields, source: object, key: string): boolean {
  const { value, get } = Object.getOwnPropertyDescriptor(target, key) ?? {}
  return !get && typeof value !== 'function' && isLike(target, source)
}

/**
 * Whether two objects are of one type. Object literals share a class, but a match has methods and its view has none.
 */
function isLike(target: object, source: object): boolean {
  const hasMethods = (value: object): boolean => Object.values(value).some((part) => typeof part === 'function')
  return target.constructor === source.constructor && hasMethods(target) === hasMethods(source)
}

function fits(target: unknown, source: unknown): boolean {
  if (typeof source !== 'object') return false
  if (ArrayBuffer.isView(target))
    return target.constructor === source?.constructor && target.byteLength === (source as Int32Array).byteLength
  return (
    isState(target) &&
    isState(source) &&
    Object.getPrototypeOf(target) === Object.getPrototypeOf(source) &&
    !(source instanceof Map || source instanceof Set)
  )
}

/** A value as text, for comparing it. Frozen parts are not read, unless `frozen` is given to do so. */
export function fingerprint(value: unknown, frozen = (_part: object): unknown => 'fixed'): string {
  return JSON.stringify(value, (_key, part: unknown) => {
    if (ArrayBuffer.isView(part)) return (part as Int32Array).join()
    if (part instanceof Map || part instanceof Set) return [...part]
    if (typeof part === 'bigint') return String(part)
    return typeof part === 'object' && part !== null && Object.isFrozen(part) ? frozen(part) : part
  })
}

/** By prototype, whether its objects have fields that cannot be read. */
const secretive = new WeakMap<object, boolean>()

/** Whether objects of this prototype hold state that can be neither read nor copied. */
export function hasPrivateFields(prototype: object | null): boolean {
  if (prototype === null || prototype === Object.prototype) return false
  let found = secretive.get(prototype)
  if (found === undefined) {
    found = /\.#[\w$]/.test(String(prototype.constructor)) || hasPrivateFields(Object.getPrototypeOf(prototype))
    secretive.set(prototype, found)
  }
  return found
}
