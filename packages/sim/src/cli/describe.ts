import { basename, extname } from 'node:path'
import { type Description, describeGame, describeGames } from '../questions/describe.ts'
import { renderDocument } from '../report/render.ts'
import { Session } from '../run/session.ts'
import { InputError } from '../text/errors.ts'
import { jsonText } from '../text/json.ts'
import { EXIT, Outputs, print } from './output.ts'
import type { Request } from './request.ts'

/** A sheet is written to a file that has its name in it, such as my-town.csv. */
function sheetFor({ sheets }: Description, path: string): string {
  const name = basename(path).toLowerCase()
  const named = Object.entries(sheets).filter(([key, { ending }]) => name.includes(key) && ending === extname(name))
  const [only, another] =
    Object.keys(sheets).length === 1
      ? Object.entries(sheets).filter(([, { ending }]) => ending === extname(name))
      : named
  if (only && !another) return only[1].content
  const names = Object.entries(sheets).map(([key, { ending }]) => key + ending)
  throw new InputError(
    `--out ${path}: ${names.length > 0 ? `the name must say which sheet to write, as ${names.join(' or ')} does` : 'there is no sheet to write; use .json, .md or .html'}.`,
  )
}

export async function describe(request: Pick<Request, 'flags' | 'out'> & Partial<Request>): Promise<number> {
  const { study, settings = {}, flags, out } = request
  const outputs = new Outputs(out, ['csv', 'txt', 'json', 'md', 'html'])
  const description = await (study ? Session.with(study, settings, describeGame) : describeGames())
  outputs.spareInputs()
  for (const path of out.filter((each) => /\.(csv|txt)$/i.test(each))) sheetFor(description, path)
  if (flags.json !== undefined) process.stdout.write(jsonText(description.json))
  else print(description.document)
  const written = await outputs.write((format, path) => {
    if (format === 'csv' || format === 'txt') return sheetFor(description, path)
    return format === 'json' ? jsonText(description.json) : renderDocument(description.document, format)
  })
  return written ? EXIT.done : EXIT.failed
}
