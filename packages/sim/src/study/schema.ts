import { z } from 'zod'
import type { Flag } from '../plan/plan.ts'
import { FORMAT } from '../schema/version.ts'
import { InputError } from '../text/errors.ts'
import { capital, didYouMean } from '../text/words.ts'
import type { Study } from './study.ts'

const text = z.union([z.string(), z.number()], 'it must be text or a number')
const setting = z.union(
  [z.string(), z.number(), z.boolean(), z.array(z.number())],
  'it must be text, a number, true, false or a list of numbers',
)

const singleSchema = z.strictObject({
  $schema: z.string().optional(),
  format: z.literal(FORMAT).optional().describe('The version of this format.'),
  description: z.string().optional().describe('What it asks, in your own words. It is the title of its page.'),
  command: z
    .string()
    .optional()
    .describe('Any command that names a game. Default: sweep if there are several variants, else run.'),
  game: z
    .string('it must name a game, or the path of a module')
    .describe('A built-in game, or the path of a module, whose code is then run.'),
  options: z
    .record(z.string(), z.union([setting, z.array(setting)], 'it must be a value or a list of values'))
    .optional()
    .describe('A list, "a,b,c" or "2..6" gives several values.'),
  variants: z
    .record(z.string(), z.record(z.string(), setting))
    .optional()
    .describe('Named variants, each with its own options.'),
  games: text.optional().describe('Games for each variant.'),
  seed: text.optional(),
  bots: z
    .union([z.string(), z.array(z.string())], 'it must be a bot or a list of bots')
    .optional()
    .describe('Repeated to fill the seats. The path of a module runs its code.'),
  rotate: z.boolean('it must be true or false').optional().describe('False keeps bots in their seats.'),
  confidence: text.optional(),
  target: z
    .string()
    .optional()
    .describe('30min, 20rounds, 20..30min, p90:45min, win:40..60%, fair, lively or fair+lively.'),
  precision: text.optional().describe('Stop when every win share is within this, such as 0.5%.'),
  secondOpinion: z.boolean('it must be true or false').optional().describe('Ask again with other players.'),
  playtests: z.string().optional().describe('A sheet of real games, to which the pace and the bots are fitted.'),
  flags: z.record(z.string(), text).optional().describe("The flags of a game's own question, by name."),
})

const questionSchema = singleSchema.omit({ $schema: true, format: true, game: true })

function listOf<Question extends z.ZodObject>(question: Question): z.ZodOptional<z.ZodArray<Question>> {
  return z
    .array(question, 'it must be a list of questions')
    .min(1, 'it must list one or more questions')
    .max(50)
    .optional()
    .describe('Several questions, for one page. Each takes from the study whatever it does not say itself.')
}

/** What a study file may hold besides: what the commands that show one game need, and where the result goes. */
const fileSchema = singleSchema.extend({
  questions: listOf(questionSchema),
  game: singleSchema.shape.game.optional(),
  number: text.optional().describe('For replay and play: the number of the game.'),
  seat: text.optional().describe('For play: your seat.'),
  check: z.boolean('it must be true or false').optional().describe('Exit 3 unless every variant is on target.'),
  out: z
    .union([z.string(), z.array(z.string())])
    .optional()
    .describe('Files to write the result to.'),
})

/** The fields that one question among several cannot have. */
const OF_THE_WHOLE = Object.keys(fileSchema.shape).filter((field) => !(field in questionSchema.shape))

export type StudyFile = z.infer<typeof fileSchema>

/** Zod silently drops a key named `__proto__` from a record. */
function hasProtoKey(value: unknown): boolean {
  return Object.entries(value ?? {}).some(
    ([key, part]) => key === '__proto__' || (typeof part === 'object' && hasProtoKey(part)),
  )
}

function check<Shape extends z.ZodObject>(schema: Shape, value: unknown, name: string): z.infer<Shape> {
  const parsed = schema.safeParse(value)
  if (parsed.success && hasProtoKey(value))
    throw new InputError(`${name}: no option, flag or variant can be named __proto__. Correct or remove it.`)
  if (parsed.success) return parsed.data
  const problems = parsed.error.issues.flatMap((issue) => {
    const fields = Object.keys(schema.shape).filter((field) => issue.path.length === 0 || !OF_THE_WHOLE.includes(field))
    if (issue.code === 'unrecognized_keys')
      return issue.keys.map(
        (key) =>
          `${[name, ...issue.path].join(', ')}: there is no field "${key}".${didYouMean(key, fields) || ` The fields are ${fields.join(', ')}.`}`,
      )
    const place = [name, issue.path.join('.')].filter(Boolean).join(', ')
    if (issue.path[0] === 'format')
      return `${place}: this townsim reads format ${FORMAT}. Upgrade townsim, or correct the number.`
    return `${place}: ${issue.code === 'invalid_value' ? `it must be one of ${issue.values.join(', ')}` : issue.message}.`
  })
  throw new InputError(problems.slice(0, 100).join('\n'))
}

/** Checks studies. The flags of the built-in games' own questions are fields too, and are moved into `flags`. */
export class StudySchema {
  readonly fields: readonly string[]
  private readonly own: Record<string, z.ZodType>
  private readonly study: z.ZodObject
  private readonly file: z.ZodObject

  constructor(ownFlags: Readonly<Record<string, Flag>>) {
    this.own = Object.fromEntries(
      Object.entries(ownFlags).map(([name, { help }]) => [name, text.optional().describe(`${capital(help)}.`)]),
    )
    const added = { questions: listOf(questionSchema.extend(this.own)), ...this.own }
    this.study = singleSchema.extend(added)
    this.file = fileSchema.extend(added)
    this.fields = Object.keys(this.file.shape)
  }

  check(value: unknown): Study {
    return this.withFlags(check(this.study, value, 'The study')) as unknown as Study
  }

  checkFile(value: unknown, name: string): StudyFile {
    return this.withFlags(check(this.file, value, name))
  }

  /** For editors. */
  toJSON(): object {
    return { title: 'A townsim study', ...z.toJSONSchema(this.file) }
  }

  private withFlags(study: Record<string, unknown>): Record<string, unknown> {
    const given = Object.entries(study).filter(([, value]) => value !== undefined)
    const moved = Object.fromEntries(given.filter(([key]) => Object.hasOwn(this.own, key)))
    const rest = Object.fromEntries(given.filter(([key]) => !Object.hasOwn(this.own, key)))
    if (Array.isArray(rest.questions)) rest.questions = rest.questions.map((question) => this.withFlags(question))
    return { ...rest, flags: { ...(study.flags as object), ...moved } }
  }
}
