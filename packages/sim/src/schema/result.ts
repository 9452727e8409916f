import { z } from 'zod'
import { group, paceErrors } from './fitted.ts'

/** The result JSON. Only what checks a saved result or a user's answer loads this file; the rest takes the types. */

const maybeNumber = z.number().nullable()
const estimate = z.object({ value: maybeNumber, low: maybeNumber, high: maybeNumber })
const estimates = z.record(z.string(), estimate)
const texts = z.array(z.string())
const spread = { mean: estimate, median: estimate, p90: estimate }

const target = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('fair'), text: z.string() }),
  z.object({
    kind: z.literal('lively'),
    text: z.string(),
    isFair: z.boolean(),
    most: z.record(z.string(), z.number()),
  }),
  z.object({ kind: z.literal('win'), text: z.string(), low: z.number(), high: z.number() }),
  z.object({
    kind: z.literal('length'),
    text: z.string(),
    quantile: z.number(),
    unit: z.string(),
    low: maybeNumber,
    high: z.number(),
  }),
])

/** Where the answer is undecided for want of games: about how many, in all, should decide it. */
const gamesToSettle = z.number().optional()

const verdict = z.object({
  answer: z.enum([
    'on-target',
    'too-slow',
    'too-fast',
    'too-hard',
    'too-easy',
    'unfair',
    'dull',
    'stalls',
    'undecided',
  ]),
  text: z.string(),
  /** The share of all games that run over the target, unfinished ones included. */
  over: estimate.optional(),
  /** Seconds for each unit of length at which the target is just met. */
  breakEven: maybeNumber.optional(),
  gamesToSettle,
})

const fairness = z.object({
  answer: z.enum(['even', 'uneven', 'undecided']),
  text: z.string(),
  fairShare: z.number(),
  margin: z.number(),
  /** Seats, from 1, that differ from the fair share beyond chance, by any amount. */
  ahead: z.array(z.number()),
  behind: z.array(z.number()),
  /** What was compared, unless it is single seats' win shares. By score, `margin` and `widestGap` are scores. */
  by: z.enum(['kind', 'team', 'score', 'table']).optional(),
  widestGap: estimate.optional(),
  /** Only the default bot played, so this is a measurement and no verdict on the game. */
  isUntested: z.boolean().optional(),
  gamesToSettle,
})

/** The most that a metric's mean may be in a lively game. In `text`, a # stands for the figure. */
const bound = z.object({ metric: z.string(), most: z.number(), text: z.string() })

const variant = z.object({
  label: z.string(),
  options: z.record(z.string(), z.unknown()),
  /** Where the label lists settings: those, as they were typed. */
  choices: z.record(z.string(), z.string()).optional(),
  games: z.number(),
  /** The cards whose text is not played. */
  unplayed: texts.optional(),
  /** The trained players that failed their trial. */
  weakPlayers: texts.optional(),
  /** Why the first of them failed, to follow its name. */
  weakness: z.string().optional(),
  /** Nobody chose the players, and the game's default ones made every choice at random. */
  hasNoPlayers: z.boolean().optional(),
  goal: z.enum(['score', 'shortest']).optional(),
  endings: z.object({
    won: z.number(),
    drawn: z.number(),
    lost: z.number().optional(),
    stalled: z.number(),
    limit: z.number(),
  }),
  /** Of the games that stalled: the median length at which they did, and the game's reasons, commonest first. */
  deadEnds: z
    .object({ length: z.number(), causes: z.array(z.object({ cause: z.string(), games: z.number() })) })
    .optional(),
  finished: estimate,
  sharedWins: estimate,
  length: z.object({
    unit: z.string(),
    ...spread,
    sd: maybeNumber,
    histogram: z.record(z.string().regex(/^\d+$/), z.number()),
  }),
  minutes: z.object(spread).optional(),
  pace: z.object({ setup: z.number(), perUnit: z.number(), exact: z.boolean().optional() }).optional(),
  /** Where the pace is fitted to playtests: how far off it may be, as independent errors at the result's confidence. */
  paceErrors: paceErrors.optional(),
  group: group.optional(),
  /** The option that does most to set the pace, its value, and the seconds that each of its own adds to a unit of length. */
  paceDial: z.object({ key: z.string(), value: z.number(), weight: z.number() }).optional(),
  lively: z
    .object({ answer: z.enum(['lively', 'dull', 'undecided']), text: z.string(), bounds: z.array(bound) })
    .optional(),
  seats: z
    .array(z.object({ seat: z.number(), label: z.string(), winShare: estimate, score: estimate.optional() }))
    .min(1),
  /** Over the games that each team is in. */
  teams: z.array(z.object({ label: z.string(), winShare: estimate })).optional(),
  /** Where all the seats win or lose together: the share of games that they win. */
  tableWins: estimate.optional(),
  fairness,
  bots: z.array(
    z.object({ bot: z.string(), winShare: estimate, score: estimate.optional(), seats: z.array(estimate).optional() }),
  ),
  metrics: estimates,
  versusBaseline: z
    .object({
      baseline: z.string(),
      length: estimate,
      minutes: estimate.optional(),
      finished: estimate,
      metrics: estimates,
      seats: z.array(z.object({ winShare: estimate, score: estimate.optional() })).optional(),
    })
    .optional(),
  verdict: verdict.optional(),
})

/** A line across a chart. */
const reference = z.object({ value: z.number(), meaning: z.string() }).optional()

/** A table of estimates. Shares are shown as percentages, and differences of shares as points. */
const estimateTable = z.object({
  name: z.string(),
  title: z.string(),
  caption: z.string().optional(),
  /** The heading over the rows' labels. */
  subject: z.string(),
  columns: z.array(
    z.object({ key: z.string(), label: z.string(), unit: z.enum(['share', 'points', 'number', 'change']) }),
  ),
  rows: z.array(z.object({ label: z.string(), values: estimates, remark: z.string().optional() })),
  /** One column drawn as bars from 0; one against another, with the `named` rows labelled; or all as a grid of shades. */
  chart: z
    .union([
      z.object({ bars: z.string(), reference }),
      z.object({ x: z.string(), y: z.string(), named: texts, reference }),
      z.literal('grid'),
    ])
    .optional(),
  /** The kinds of conclusion that its chart shows. */
  shows: texts.optional(),
})

const conclusion = z.object({
  /** What it is about, such as `length`, `seats` or `too-strong`. */
  kind: z.string(),
  /** The name of the card, seat, bot or variant that it is about. */
  subject: z.string().nullable(),
  status: z.enum(['problem', 'unknown', 'fine', 'info']),
  text: z.string(),
  /** Where the text is long, its point in one sentence. */
  headline: z.string().optional(),
  estimate: estimate.optional(),
  /** About how many fair shares of the game it puts at stake. */
  harm: z.number().optional(),
  /** The command that replays a game which shows it. */
  replay: z.string().optional(),
  /** Options that mend it, as confirmed on fresh games. */
  fix: z.object({ options: z.record(z.string(), z.unknown()) }).optional(),
  /** The label of the variant whose games it rests on, if it is about one alone. */
  variant: z.string().optional(),
  /** `--check` fails if this is a problem, or unknown. */
  checked: z.boolean().optional(),
  /** A second opinion contradicts it, so its status is `unknown`. */
  overturned: z.boolean().optional(),
})

/** A stored answer: the texts of its conclusions, and its tables. */
const findings = { findings: texts, tables: z.array(estimateTable) }

const exhibit = z.object({
  label: z.string(),
  /** It is shown under the tables, and is the content of the file that `--save` writes. */
  text: z.string(),
  /** Whether the text is symbols, to be shown large. */
  large: z.boolean().optional(),
  /** Its row in a CSV. */
  row: z.object({ table: z.string(), measure: z.string(), remark: z.string() }).optional(),
})

/** A question's answer. A result holds it under the question's name, with any further fields. */
export const storedAnswerSchema = z.object({ ...findings, exhibits: z.array(exhibit).optional() })

const answer = storedAnswerSchema.extend({ findings: z.array(z.union([z.string(), conclusion])) })

/** What a kit's question gives. */
export const replySchema = z.object({ variants: z.array(variant), answer, notes: texts.optional() })

/** What a kit's `why` gives. */
export const explanationSchema = answer.extend({
  tooStrong: texts.optional(),
  map: z.object({ rows: texts, encounters: z.array(z.array(z.number())) }).optional(),
  claims: z
    .array(
      z.object({
        about: z.string(),
        text: z.string(),
        table: z.string(),
        column: z.string(),
        rows: texts,
        low: z.number().optional(),
        high: z.number().optional(),
      }),
    )
    .optional(),
})

const claim = z.object({
  about: z.string(),
  text: z.string(),
  /** Null where the games played do not settle it. */
  holds: z.boolean().nullable(),
  /** The conclusions that it tests. With no `kind`, that is what it is `about`. */
  ...conclusion.pick({ kind: true, subject: true, variant: true }).partial().shape,
})

const singleSchema = z.object({
  format: z.literal(1),
  command: z.string(),
  game: z.string(),
  title: z.string(),
  /** The study's own words for what it asks. */
  description: z.string().optional(),
  /** What the options that the study sets mean, and its bots, for a reader who has never seen them. */
  terms: z.array(z.object({ term: z.string(), meaning: z.string() })).optional(),
  seed: z.string(),
  confidence: z.number(),
  target: target.optional(),
  /** The run was stopped early; `variants` is then the stage that it had reached. */
  partial: z.boolean().optional(),
  precision: z.object({ goal: z.number(), reached: z.boolean() }).optional(),
  /** Each column, row or key that was read and not played. */
  notSimulated: texts.optional(),
  /** What was played, and may not be what was meant. */
  warnings: texts.optional(),
  /** The game has choices, and every one was made at random. */
  atRandom: z.boolean().optional(),
  /** For a game with no bot of its own and no `--bots`: the one that was picked, and a sentence on how. */
  defaultPlayer: z.object({ bot: z.string(), text: z.string() }).optional(),
  /** The worst come first. A result of version 0.1.0 has none, and they are worked out when it is shown. */
  conclusions: z.array(conclusion).optional(),
  variants: z.array(variant),
  secondOpinion: z.object({ ...findings, claims: z.array(claim) }).optional(),
  /** In a sweep of sheets, or of a question: the edits, and what they moved. */
  changes: z
    .object({
      ...findings,
      /** How each variant compares with the baseline. */
      verdicts: z
        .array(z.object({ label: z.string(), answer: z.enum(['better', 'worse', 'mixed', 'alike']), text: z.string() }))
        .optional(),
    })
    .optional(),
  /** In a sweep of a question: its whole answer for each variant. */
  each: z.array(z.looseObject({ label: z.string(), ...findings })).optional(),
  /** Whether one ruling, read another way, would overturn a verdict. */
  readings: z.object({ ...findings, isTried: z.boolean(), overturn: texts }).optional(),
  playtests: z.object({ ...findings, nearestBot: z.string().nullable() }).optional(),
  /** The one of the notes that is shown before any figure. */
  caveat: z.string().optional(),
  notes: texts,
  reproduce: z.string().optional(),
})

/** A study that asks several questions has a whole result for each, and no variants of its own. */
export const resultSchema = singleSchema.extend({ parts: z.array(singleSchema).optional() })

export type Result = z.infer<typeof resultSchema>
export type VariantResult = z.infer<typeof variant>
export type Target = z.infer<typeof target>
export type Verdict = z.infer<typeof verdict>
export type Fairness = z.infer<typeof fairness>
export type EstimateTable = z.infer<typeof estimateTable>
export type Bound = z.infer<typeof bound>
export type Claim = z.infer<typeof claim>
export type Exhibit = z.infer<typeof exhibit>
export type Conclusion = z.infer<typeof conclusion>
export type Changes = NonNullable<Result['changes']>
export type Findings = z.infer<typeof storedAnswerSchema>
