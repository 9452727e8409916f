import { RunError } from '../text/errors.ts'
import { jsonText } from '../text/json.ts'

/**
 * Format 2 is format 1 with each large option, such as a map, written once: `{ "format": 2, "shared": [...], "packed": ... }`.
 * Within `packed`, an option's value `{ "$shared": n }` stands for `shared[n]`. It is used only for what would otherwise be
 * too large, so that most files stay in the format that programs already read.
 */

export const PACKED_FORMAT = 2
/** The most that townsim reads back, and so the most that it writes. */
export const MOST_SAVED_BYTES = 2 ** 27
const LARGE = 200

export interface Packed {
  readonly format: typeof PACKED_FORMAT
  readonly shared: unknown[]
  readonly packed: unknown
}

type Fields = Record<string, unknown>

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null
}

/** A copy in which every value of every variant's options has been changed. */
function mapOptions(value: unknown, change: (option: unknown) => unknown): unknown {
  const mapped = (fields: Fields, each: (part: unknown, key: string) => unknown): Fields =>
    Object.fromEntries(Object.entries(fields).map(([key, part]) => [key, each(part, key)]))
  if (Array.isArray(value)) return value.map((item) => mapOptions(item, change))
  if (!isFields(value)) return value
  return mapped(value, (part, key) => {
    if (key === 'options' && isFields(part)) return mapped(part, change)
    return key === 'tallies' ? part : mapOptions(part, change)
  })
}

/** The packed form, and about how many characters that saves. */
export function pack(value: unknown): Packed & { readonly saves: number } {
  const shared: unknown[] = []
  const places = new Map<string, number>()
  const texts = new WeakMap<object, string>()
  let saves = 0
  const packed = mapOptions(value, (option) => {
    if (!isFields(option)) return option
    const text = texts.get(option) ?? JSON.stringify(option)
    texts.set(option, text)
    if (text.length < LARGE && !('$shared' in option)) return option
    if (places.has(text)) saves += text.length
    else places.set(text, shared.push(option) - 1)
    return { $shared: places.get(text) }
  })
  return { format: PACKED_FORMAT, shared, packed, saves }
}

/** What was packed; anything else is given back as it is. */
export function unpack(json: unknown): unknown {
  if (!isFields(json) || json.format !== PACKED_FORMAT || !Array.isArray(json.shared)) return json
  const { shared } = json
  return mapOptions(json.packed, (option) =>
    isFields(option) && '$shared' in option ? shared[Number(option.$shared)] : option,
  )
}

function fits(text: string): boolean {
  return (
    text.length <= MOST_SAVED_BYTES &&
    (3 * text.length <= MOST_SAVED_BYTES || new TextEncoder().encode(text).length <= MOST_SAVED_BYTES)
  )
}

/** A result as the text of a file that can be read back. */
export function savedText(result: object): string {
  const { saves, ...packed } = pack(result)
  const forms = [() => jsonText(result), () => jsonText(packed), () => jsonText(packed, 0)]
  for (const form of forms.slice(saves > MOST_SAVED_BYTES ? 1 : 0)) {
    try {
      const text = form()
      if (fits(text)) return text
    } catch (error) {
      if (!(error instanceof RangeError)) throw error
    }
  }
  throw new RunError(
    `As JSON the result would be over ${MOST_SAVED_BYTES / 2 ** 20} MB, too large to read back. Write a .csv, or sweep fewer values.`,
  )
}
