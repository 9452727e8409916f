import { decode } from '../sheets/decode.ts'
import { type Data, readData } from '../sheets/structured.ts'
import { InputError } from '../text/errors.ts'
import { parseBoolean, parseNumber } from '../text/values.ts'
import type { StudyFile, StudySchema } from './schema.ts'

/** Lists of plain numbers become numbers, since that is how a list option's one value is told from several. */
function plain(data: Data): unknown {
  if (data instanceof Map) return Object.fromEntries([...data].map(([key, value]) => [key, plain(value)]))
  if (typeof data === 'string') return data
  const numbers = data.map((item) =>
    typeof item === 'string' && String(parseNumber(item)) === item ? Number(item) : undefined,
  )
  return numbers.includes(undefined) ? data.map(plain) : numbers
}

/** `quest: { length: 3 }` is `quest.length: 3`. */
function dotted(data: Data, place: string, prefix = '', into = new Map<string, Data>()): Data {
  if (!(data instanceof Map)) return data === '' ? into : data
  for (const [part, value] of data) {
    const key = prefix + part.trim()
    if (value instanceof Map) dotted(value, place, `${key}.`, into)
    else if (into.has(key)) throw new InputError(`${place}: ${key} is given twice; keep one.`)
    else into.set(key, value)
  }
  return into
}

function field(key: string, data: Data, name: string): unknown {
  if (key === 'options') return plain(dotted(data, `${name}, options`))
  if (key === 'variants' && data instanceof Map) {
    return new Map([...data].map(([label, options]) => [label, plain(dotted(options, `${name}, variants.${label}`))]))
  }
  if (key === 'questions' && Array.isArray(data)) {
    const fieldsOf = (question: Map<string, Data>): object =>
      Object.fromEntries(
        [...question]
          .map(([own, value]) => [own, field(own, value, name)])
          .map(([own, read]) => [own, read instanceof Map ? Object.fromEntries(read) : read]),
      )
    return data.map((question) => (question instanceof Map ? fieldsOf(question) : { command: question }))
  }
  if (typeof data !== 'string') return plain(data)
  if (key === 'format') return parseNumber(data) ?? data
  if (key === 'command') return data.trim().toLowerCase()
  return ['rotate', 'check', 'secondOpinion'].includes(key) ? (parseBoolean(data) ?? data) : data
}

export interface ReadStudy {
  readonly study: StudyFile
  /** The named variants in the file's order, which an object does not keep for names that are numbers. */
  readonly order: string[]
}

export function parseStudy(bytes: Uint8Array, name: string, schema: StudySchema): ReadStudy {
  const data = readData(decode(bytes, name), name, ['seed'])
  if (!(data instanceof Map))
    throw new InputError(`${name}: a study is a YAML or JSON mapping, with fields such as format, game and options.`)
  const fields = new Map<string, unknown>()
  let order: string[] = []
  for (const [typed, value] of data) {
    const key = schema.fields.includes(typed.trim().toLowerCase()) ? typed.trim().toLowerCase() : typed
    if (fields.has(key)) throw new InputError(`${name}: ${key} is given twice; keep one.`)
    if (value === '' && schema.fields.includes(key)) continue
    const read = field(key, value, name)
    if (read instanceof Map) order = [...read.keys()]
    fields.set(key, read instanceof Map ? Object.fromEntries(read) : read)
  }
  return { study: schema.checkFile(Object.fromEntries(fields), name), order }
}
