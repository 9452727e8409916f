import { basename, extname } from 'node:path'
import { KITS } from '../games/registry.ts'
import { type Description, describeGame, describeGames } from '../questions/describe.ts'
import { renderDocument } from '../report/render.ts'
import type { Host } from '../run/host.ts'
import { openSession } from '../run/session.ts'
import { InputError } from '../text/errors.ts'
import { jsonText } from '../text/json.ts'
import type { Arguments } from './arguments.ts'
import { Outputs } from './output.ts'
import { unlessResult } from './replaceable.ts'
import type { Request } from './request.ts'
import { EXIT, type Terminal } from './terminal.ts'

/** The text of the sheet that a path asks for. Among several, its name must say which, as my-town.csv does. */
function sheetFor({ sheets }: Description, path: string): string {
  const name = basename(path).toLowerCase()
  const all = Object.entries(sheets)
  const [only, another] = all.filter(
    ([key, { ending }]) => ending === extname(name) && (all.length === 1 || name.includes(key)),
  )
  if (only && !another) return only[1].content
  const names = all.map(([key, { ending }]) => key + ending)
  throw new InputError(
    `--out ${path}: ${names.length > 0 ? `the name must say which sheet to write, as ${names.join(' or ')} does` : 'there is no sheet to write; use .json, .md or .html'}.`,
  )
}

async function show(
  description: Description,
  { flags, out }: Pick<Request, 'flags' | 'out'>,
  terminal: Terminal,
): Promise<number> {
  const outputs = new Outputs(terminal, out, ['csv', 'txt', 'json', 'md', 'html'], (text, format, path) => {
    if (format !== 'csv' && format !== 'txt') return unlessResult(text, format)
    return text === sheetFor(description, path).replace(/^\ufeff/, '')
      ? undefined
      : 'holds another sheet, which would be lost'
  })
  for (const path of out.filter((each) => /\.(csv|txt)$/i.test(each))) sheetFor(description, path)
  if (flags.json !== undefined) terminal.write(jsonText(description.json))
  else terminal.print(description.document)
  const written = await outputs.write((format, path) => {
    if (format === 'csv' || format === 'txt') return sheetFor(description, path)
    return format === 'json' ? jsonText(description.json) : renderDocument(description.document, format)
  })
  return written ? EXIT.done : EXIT.failed
}

export function listGames(given: Arguments, terminal: Terminal): Promise<number> {
  return show(describeGames(KITS), given, terminal)
}

export async function describe(request: Request, terminal: Terminal, host: Host): Promise<number> {
  return show(await describeGame(await openSession(request.study, request.settings, host)), request, terminal)
}
