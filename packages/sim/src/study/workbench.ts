// The work that a workbench holds, and how it lies in a page. Results are kept as the text that `--json` prints.

import { z } from 'zod'
import { InputError } from '../text/errors.ts'
import { parseJson } from '../text/json.ts'

export const WORK_FORMAT = 1

const texts = z.record(z.string(), z.string())

const sheet = z.object({
  /** The file that stands for it in a command. */
  name: z.string(),
  cells: z.array(z.array(z.string())),
})

const question = z.object({
  kind: z.enum(['length', 'wins', 'sweep', 'review']),
  /** As they would be typed. What is empty is left to townsim. */
  target: z.string(),
  dial: z.string(),
  values: z.string(),
  games: z.string(),
  bots: z.string(),
})

const project = z.object({
  /** By option, the sheets that are the designer's own. */
  sheets: z.record(z.string(), sheet),
  options: texts,
  house: z.string(),
  question,
  /** `asked` is a hash of all that it was asked with. */
  answer: z.object({ json: z.string(), asked: z.string() }).optional(),
  baseline: z.string().optional(),
})

/** A user's game with all that it loads. Files go by made-up URLs, which say nothing of the machine that they came from. */
const carried = z.object({
  /** Its path in a command, from its own folder. */
  name: z.string(),
  title: z.string(),
  hash: z.string(),
  entry: z.string(),
  files: z.record(
    z.string(),
    z.object({
      name: z.string(),
      base64: z.string(),
      /** Of a module: the body of a function that runs it, and the file that each of its imports names. */
      code: z.string().optional(),
      imports: texts.optional(),
    }),
  ),
})

const work = z.object({
  format: z.literal(WORK_FORMAT),
  /** It tells one page's work from another's, in a browser's storage. */
  id: z.string(),
  /** Set once the page has been saved from a browser. */
  savedBy: z.string().optional(),
  game: z.string(),
  carried: z.array(carried),
  projects: z.record(z.string(), project),
})

export type Sheet = z.infer<typeof sheet>
export type Question = z.infer<typeof question>
export type Project = z.infer<typeof project>
export type CarriedGame = z.infer<typeof carried>
export type Work = z.infer<typeof work>

export const NEW_PROJECT: Project = {
  sheets: {},
  options: {},
  house: '',
  question: { kind: 'length', target: '', dial: '', values: '', games: '', bots: '' },
}

const IN_PAGE = /(?<=<script type="application\/json" id="work">)[^<]*/

export function workIn(data: unknown, name: string): Work {
  const format = (data as Partial<Work> | undefined)?.format
  if (typeof format === 'number' && format > WORK_FORMAT)
    throw new InputError(
      `${name}: it has format ${format}, and this townsim reads up to format ${WORK_FORMAT}. Upgrade townsim.`,
    )
  const checked = work.safeParse(data)
  if (!checked.success) throw new InputError(`${name}: it is not a page that the workbench saved, or it is damaged.`)
  return checked.data
}

export function workInPage(html: string, name: string): Work {
  return workIn(parseJson(IN_PAGE.exec(html)?.[0] ?? ''), name)
}

/** The same page, with other work in it. */
export function pageWith(html: string, held: Work): string {
  return html.replace(IN_PAGE, () => JSON.stringify(held).replaceAll('<', '\\u003c'))
}
