import { CST, isAlias, isMap, isScalar, isSeq, Lexer, LineCounter, type Node, parseDocument } from 'yaml'
import { InputError } from '../text/errors.ts'
import { count, quoted } from '../text/words.ts'
import { LIMITS } from './limits.ts'
import { cellOf, checkSize, type Spreadsheet } from './spreadsheet.ts'

/** YAML or JSON with every value left as it was written, so that `007` stays `007`. Null is the empty text. */
export type Data = string | Data[] | Map<string, Data>

/** The parser's own cost grows with nesting, so gross nesting is refused before it starts. */
function isGrosslyNested(text: string): boolean {
  let depth = 0
  for (const letter of text) {
    if (letter === '[' || letter === '{') depth++
    else if (letter === ']' || letter === '}') depth = Math.max(0, depth - 1)
    if (depth > 10 * LIMITS.nesting) return true
  }
  return /(?:[-?] +){200}/.test(text)
}

/** Turns `//` comments into YAML's, and pasted no-break spaces in indents or after keys into plain ones. */
function tidy(text: string): string {
  return text
    .replace(/^([ \t]*)\/\//gm, '$1# ')
    .replace(/^[ \u00a0]+|(?<=^[\w .\u00a0-]{1,100}:)\u00a0/gm, (spaces) => ' '.repeat(spaces.length))
}

/** Everything that YAML takes for a comment. */
export function commentsIn(typed: string): NonNullable<Spreadsheet['comments']> {
  const comments = []
  let line = 1
  let before = ''
  for (const token of new Lexer().lex(tidy(typed))) {
    if (token.startsWith('#') && before !== CST.SCALAR) comments.push({ line, text: token.trim() })
    line += token.split('\n').length - 1
    before = token
  }
  return comments
}

/** The value of a key among `numeric` is read as a number if it is written as one with a point or an exponent. */
export function readData(typed: string, name: string, numeric: readonly string[] = []): Data {
  const text = tidy(typed)
  const tooDeep = `it is nested deeper than the limit of ${LIMITS.nesting} levels`
  if (isGrosslyNested(text)) throw new InputError(`${name}: ${tooDeep}.`)
  const lines = new LineCounter()
  const refuse = (offset: number | undefined, problem: string): InputError => {
    const { line, col } = lines.linePos(offset ?? 0)
    return new InputError(`${name}, line ${line}, column ${col}: ${problem}.`)
  }
  // Each syntax error is an Error object, and a file can hold a great many: their stacks would cost more than the file.
  const { stackTraceLimit } = Error
  Error.stackTraceLimit = 0
  const document = parseDocument(text, {
    schema: 'failsafe',
    uniqueKeys: false,
    prettyErrors: false,
    lineCounter: lines,
    logLevel: 'error',
  })
  Error.stackTraceLimit = stackTraceLimit
  if (document.errors.length > 0) {
    const tab = /^ *\t/m.exec(text)
    if (tab && !/^\s*[[{]/.test(text)) throw refuse(tab.index, 'it is indented with a tab; YAML needs spaces')
    throw new InputError(
      document.errors
        .slice(0, 10)
        .map((error) => refuse(error.pos[0], error.message.slice(0, 200)).message)
        .join('\n'),
    )
  }

  const anchors = new Map<string, Node>()
  /** By alias, the node that it first stood for, since an anchor's name may be used again. */
  const targets = new Map<Node, Node>()
  let values = 0
  const walk = (node: unknown, depth: number, aliased: boolean): Data => {
    const at = (node as Node | null)?.range?.[0]
    if (depth > LIMITS.nesting) throw refuse(at, tooDeep)
    values += 1 + (isScalar(node) ? String(node.value).length >> 6 : 0)
    if (values > LIMITS.values)
      throw refuse(at, `with its aliases written out, it has more than the limit of ${count(LIMITS.values)} values`)
    if (isAlias(node)) {
      const target = targets.get(node) ?? anchors.get(node.source)
      if (!target) throw refuse(at, `the alias *${node.source} has no anchor above it`)
      targets.set(node, target)
      return walk(target, depth + 1, true)
    }
    if (!aliased && (node as Node | null)?.anchor) anchors.set((node as Node).anchor as string, node as Node)
    if (isSeq(node)) return node.items.map((item) => walk(item, depth + 1, aliased))
    if (!isMap(node))
      return !isScalar(node) || (node.type === 'PLAIN' && /^(null|Null|NULL|~)$/.test(node.source ?? ''))
        ? ''
        : String(node.value ?? '')
    const own = new Map<string, Data>()
    const inherited: [string, Data][] = []
    for (const pair of node.items) {
      const key = walk(pair.key, depth + 1, aliased)
      const value = walk(pair.value, depth + 1, aliased)
      const keyAt = (pair.key as Node | null)?.range?.[0]
      if (typeof key !== 'string') throw refuse(keyAt, 'a key must be plain text')
      if (own.has(key)) throw refuse(keyAt, `the key ${quoted(key)} is given twice; keep one`)
      const isNumber = numeric.includes(key.toLowerCase()) && isScalar(pair.value) && pair.value.type === 'PLAIN'
      if (key !== '<<')
        own.set(key, isNumber && /^-?\d+(\.0+|(\.\d+)?e\+?\d)$/i.test(value as string) ? String(Number(value)) : value)
      for (const parent of key === '<<' ? [value].flat().reverse() : []) {
        if (!(parent instanceof Map)) throw refuse(keyAt, '<< must merge a mapping')
        for (const entry of parent) inherited.push(entry)
      }
    }
    return new Map([...inherited, ...own])
  }
  return walk(document.contents, 0, false)
}

/** The names under which a file may hold a sheet's rows, besides the sheet's own. */
const WRAPPERS = ['rows', 'buildings']

/** Lays data out as a table: records under a header of their keys, lists as rows, and text as lines. */
export function spreadsheetOf(whole: Data, key: string, name: string): Spreadsheet {
  let data = whole
  const settings: string[][] = []
  const notSimulated: string[] = []
  for (const wrapper of [key, ...WRAPPERS]) {
    if (!(data instanceof Map)) break
    const inner = [...data].find(([each]) => each.toLowerCase() === wrapper)?.[1]
    if (inner === undefined) continue
    for (const [each, value] of data) {
      if (each.toLowerCase() === 'tile' && typeof value === 'string') settings.push([`tile=${value}`])
      else if (each.toLowerCase() !== wrapper) notSimulated.push(`${name}: the key ${quoted(each)} is not played.`)
    }
    data = inner
  }
  const text = (value: Data | undefined): string =>
    typeof value === 'string' || value === undefined ? (value ?? '') : '(a list)'
  const named = (entries: Map<string, Data>): Data[] =>
    [...entries].map(([each, value]) => new Map([['name', each], ...(value instanceof Map ? value : [])]))
  const items = typeof data === 'string' ? data.split('\n') : data instanceof Map ? named(data) : data
  checkSize(name, items.length, 0, 0)
  if (!items.some((item) => item instanceof Map)) {
    const rows = [...items.map((item) => (Array.isArray(item) ? item.map(text) : [text(item)])), ...settings]
    const written = rows.map((row) => (row.length === 1 ? row[0] : undefined))
    return { name, style: 'text', rows: rows.map((row) => row.map(cellOf)), written, remarks: { notSimulated } }
  }
  const records = items.map(
    (item) =>
      new Map(item instanceof Map ? [...item].map(([each, value]) => [each.toLowerCase(), value]) : [['name', item]]),
  )
  const header = [...new Set(records.flatMap((record) => [...record.keys()]))]
  checkSize(name, 0, header.length, header.length * records.length)
  return {
    name,
    style: 'entries',
    remarks: { notSimulated },
    rows: [header, ...records.map((record) => header.map((each) => text(record.get(each))))].map((row) =>
      row.map(cellOf),
    ),
  }
}
