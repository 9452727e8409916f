import { z } from 'zod'
import { FORMAT } from '../schema/version.ts'
import { InputError } from '../text/errors.ts'
import { didYouMean } from '../text/words.ts'
import { QUESTIONS, type Study } from './study.ts'

const text = z.union([z.string(), z.number()], 'it must be text or a number')
const setting = z.union(
  [z.string(), z.number(), z.boolean(), z.array(z.number())],
  'it must be text, a number, true, false or a list of numbers',
)

const studySchema = z.strictObject({
  $schema: z.string().optional(),
  format: z.literal(FORMAT).optional().describe('The version of this format.'),
  description: z.string().optional().describe('For people; it changes nothing.'),
  command: z.enum(QUESTIONS).optional().describe('Default: sweep if there are several variants, else run.'),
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
  target: z.string().optional().describe('30min, 20rounds, 20..30min, p90:45min or fair.'),
  precision: text.optional().describe('Stop when every win share is within this, such as 0.5%.'),
  candidates: text.optional().describe('For grids: how many to generate.'),
})

/** What a study file may hold besides: the commands that show and do not measure, and where the result goes. */
const fileSchema = studySchema.extend({
  command: z
    .enum([...QUESTIONS, 'replay', 'play', 'describe'])
    .optional()
    .describe('Default: sweep if there are several variants, else run.'),
  game: studySchema.shape.game.optional(),
  number: text.optional().describe('For replay and play: the number of the game.'),
  seat: text.optional().describe('For play: your seat.'),
  check: z.boolean('it must be true or false').optional().describe('Exit 3 unless every variant is on target.'),
  out: z
    .union([z.string(), z.array(z.string())])
    .optional()
    .describe('Files to write the result to.'),
})

export type StudyFile = z.infer<typeof fileSchema>
export const FIELDS = Object.keys(fileSchema.shape)

/** @public The build writes it out. */
export function jsonSchema(): object {
  return { title: 'A townsim study', ...z.toJSONSchema(fileSchema) }
}

function check<Shape extends z.ZodObject>(schema: Shape, value: unknown, name: string): z.infer<Shape> {
  const parsed = schema.safeParse(value)
  if (parsed.success) return parsed.data
  const fields = Object.keys(schema.shape)
  const problems = parsed.error.issues.flatMap((issue) => {
    if (issue.code === 'unrecognized_keys')
      return issue.keys.map(
        (key) =>
          `${name}: there is no field "${key}".${didYouMean(key, fields) || ` The fields are ${fields.join(', ')}.`}`,
      )
    const place = [name, issue.path.join('.')].filter(Boolean).join(', ')
    if (issue.path[0] === 'format')
      return `${place}: this townsim reads format ${FORMAT}. Upgrade townsim, or correct the number.`
    return `${place}: ${issue.code === 'invalid_value' ? `it must be one of ${issue.values.join(', ')}` : issue.message}.`
  })
  throw new InputError(problems.slice(0, 100).join('\n'))
}

export function checkStudy(value: unknown): Study {
  return check(studySchema, value, 'The study')
}

export function checkStudyFile(value: unknown, name: string): StudyFile {
  return check(fileSchema, value, name)
}
