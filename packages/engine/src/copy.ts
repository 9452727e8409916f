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

/** Makes `target` equal to `source`, an object of the same shape, reusing the target's arrays and objects. */
export function copyInto<T extends object>(target: T, source: T): void {
  if (ArrayBuffer.isView(target)) {
    ;(target as unknown as Int32Array).set(source as Int32Array)
    return
  }
  if (Array.isArray(target)) target.length = (source as unknown[]).length
  const to = target as Fields
  for (const key in source) {
    const value: unknown = source[key]
    if (typeof value === 'function') continue
    if (typeof value !== 'object') to[key] = value
    else if (fits(to[key], value)) copyInto(to[key] as object, value as object)
    else to[key] = clone(value)
  }
}

function fits(target: unknown, source: unknown): boolean {
  if (ArrayBuffer.isView(target)) return ArrayBuffer.isView(source) && target.byteLength === source.byteLength
  return isState(target) && isState(source) && !(source instanceof Map || source instanceof Set)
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
