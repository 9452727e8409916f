type Fields = Record<string, unknown>

/** Frozen objects are a game's fixed tables: they are shared, never copied. */
function isState(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Object.isFrozen(value)
}

/** A deep copy of plain objects, class instances, arrays and typed arrays. */
export function clone<T>(value: T): T {
  if (ArrayBuffer.isView(value)) return (value as unknown as Int32Array).slice() as T
  if (!isState(value)) return value
  if (Array.isArray(value)) return value.map(clone) as T
  if (value instanceof Map) return new Map(clone([...value])) as T
  if (value instanceof Set) return new Set(clone([...value])) as T
  const copy: Fields = Object.create(Object.getPrototypeOf(value))
  for (const key of Object.keys(value)) copy[key] = clone(value[key])
  return copy as T
}

/**
 * Makes `target` equal to `source`, reusing the target's arrays and objects. Its methods and getters stay, and so do its
 * other fields if it is of another class, as a match is beside its view.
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

/** A field that has only a getter follows from others, and cannot be set. */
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

/** A match that is an object literal has methods, and its view has none. */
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

/** The state in a value as text, so that two values can be compared. */
export function fingerprint(value: unknown): string {
  return JSON.stringify(value, (_key, part: unknown) => {
    if (ArrayBuffer.isView(part)) return (part as Int32Array).join()
    if (part instanceof Map || part instanceof Set) return [...part]
    if (typeof part === 'bigint') return String(part)
    return typeof part === 'object' && part !== null && Object.isFrozen(part) ? 'fixed' : part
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
