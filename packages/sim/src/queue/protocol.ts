import type { Model } from '@townsim/bots/learning/learner'
import { z } from 'zod'
import type { BotSpec, Setting, Source, Variant } from '../plan/plan.ts'
import { DEVIATION_RULES } from '../plan/plan.ts'
import { group, paceErrors } from '../schema/fitted.ts'
import { PLAY_VERSION, VERSION } from '../schema/version.ts'

/**
 * What runs and workers say to each other. Each run has a BullMQ queue of its own under PREFIX, and while it lives it
 * keeps up a notice that tells workers of it. All of a run's keys start with `PREFIX:id:`.
 */
export const PREFIX = 'townsim'
/** A set of the ids of runs. */
export const RUNS = `${PREFIX}:runs`
export const BUILD = `${VERSION}/${PLAY_VERSION}`

/** How long a run's notice and a worker's presence outlast their last renewal. */
export const NOTICE_MS = 30_000
export const PRESENCE_MS = 10_000

export function noticeKey(run: string): string {
  return `${PREFIX}:${run}:notice`
}

/** A hash of presences by worker. */
export function workersKey(run: string): string {
  return `${PREFIX}:${run}:workers`
}

const name = z.string().max(1000)
const hash = z.string().regex(/^[\da-f]{64}$/)
const settings = z.record(z.string(), z.unknown())
const gameNumber = z.number().int().min(1).max(1e9)

export const runId = z.uuid()
export const notice = z.object({ build: name, modules: z.array(z.object({ name, hash })) })
/** `beat` changes while the worker lives, which needs no two clocks to agree. */
export const presence = z.object({
  threads: z.number().int().min(0).max(1000),
  beat: z.number(),
  refusal: name.optional(),
})

/** A module travels as its name and hash. Where it lies on the worker is for the worker alone to say. */
const source = { name, hash: hash.optional(), typed: name.optional() }

/** Where a bot has a model, it is the model's place in the job's list. */
const bot = z.strictObject({ ...source, label: name, settings, model: z.number().int().optional() })
const seats = z.array(z.number().int().min(0).max(254)).max(255)
const numbers = z
  .string()
  .regex(/^[\da-f]*$/)
  .refine(({ length }) => length % 8 === 0)

const variant = z.strictObject({
  label: z.string(),
  words: z.array(z.string()),
  options: settings,
  seatLabels: z.array(z.string()).min(1).max(255),
  pace: z.strictObject({ setup: z.number(), perUnit: z.number(), exact: z.boolean().optional() }).optional(),
  cost: z.number(),
  traits: z
    .strictObject({
      goal: z.enum(['score', 'shortest']),
      hasTeams: z.boolean(),
      kinds: z.array(z.string()).max(255),
      isUnsearchable: z.boolean(),
      isPlain: z.boolean(),
      unplayed: z.array(z.string()),
      weakPlayers: z.array(z.string()),
      weakness: z.string(),
      paceErrors,
      group,
      paceDial: z.strictObject({ key: name, value: z.number(), weight: z.number() }),
      lively: z.array(z.strictObject({ metric: name, most: z.number(), text: z.string() })),
    })
    .partial()
    .optional(),
  bots: z.array(bot).min(1).max(255),
  deviation: z
    .strictObject({
      seats,
      rule: z.enum(DEVIATION_RULES).optional(),
      actions: z.array(z.number().int()).max(1000).optional(),
      name: z.string().optional(),
      bot: bot.optional(),
      without: z.string().optional(),
      only: z.string().optional(),
      limit: z.number().optional(),
      sharesDraws: z.boolean().optional(),
    })
    .optional(),
  takings: z
    .strictObject({
      names: z.array(z.string()),
      actions: z.array(z.array(z.number().int().min(0))).optional(),
      kinds: z.array(z.string()).optional(),
    })
    .optional(),
})

const batchFields = {
  game: z.strictObject({
    ...source,
    houses: z
      .array(z.strictObject({ ...source, key: name, text: z.string().max(60_000).optional() }))
      .max(1000)
      .optional(),
  }),
  seed: z.string(),
  rotate: z.boolean(),
  from: gameNumber,
  to: gameNumber,
}

/** A job holds a batch of games, to count or to train on. */
export const job = z.strictObject({
  build: name,
  models: z.array(z.strictObject({ method: name, shape: z.unknown(), weights: z.array(z.number()) })).optional(),
  batch: z
    .strictObject({
      ...batchFields,
      probe: z.boolean(),
      survey: z.boolean().optional(),
      watch: z.boolean().optional(),
      baseline: z.literal([0, null]),
      variants: z.array(variant).min(1).max(100),
    })
    .refine(({ from, to }) => from <= to && to - from < 100_000, 'its range of games is backwards or too long')
    .optional(),
  trainingBatch: z
    .strictObject({
      ...batchFields,
      variants: z.tuple([variant]),
      key: hash,
      pact: seats,
      isSelfPlay: z.boolean(),
      method: name,
      shape: z.unknown().optional(),
      numbers,
      games: gameNumber,
      before: z.number().int().min(0),
      progress: z.number().min(0).max(1),
    })
    .refine(({ from, to }) => from <= to && to - from < 2_000_000, 'its range of games is backwards or too long')
    .optional(),
})

/** Either kind of batch as it travels: without this machine's paths, and with each model once. */
export function jobFor(
  kind: 'batch' | 'trainingBatch',
  work: Setting & { readonly variants: readonly Variant[] },
): object {
  const models: Model[] = []
  const bare = ({ name, hash, typed }: Source): Source => ({ name, hash, typed })
  const placeOf = (model: Model): number => (models.includes(model) ? models.indexOf(model) : models.push(model) - 1)
  const bareBot = ({ label, settings, model, ...source }: BotSpec): object => ({
    ...bare(source),
    label,
    settings,
    model: model && placeOf(model),
  })
  const variants = work.variants.map(({ bots, deviation, ...variant }) => ({
    ...variant,
    bots: bots.map(bareBot),
    deviation: deviation && { ...deviation, bot: deviation.bot && bareBot(deviation.bot) },
  }))
  const houses = work.game.houses?.map((house) => ({ ...bare(house), key: house.key, text: house.text }))
  return {
    build: BUILD,
    [kind]: { ...work, game: { ...bare(work.game), houses }, variants },
    ...(models.length > 0 && { models }),
  }
}

export const trainingReply = z.strictObject({ shape: z.unknown().optional(), numbers })

export const reply = z.strictObject({
  seconds: z.number(),
  tallies: z.array(z.record(z.string(), z.record(z.string(), z.string().regex(/^-?\d+$/)))),
})
