import { z } from 'zod'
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
const game = z.number().int().min(1).max(1e9)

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

export const job = z.strictObject({
  build: name,
  batch: z
    .strictObject({
      game: z.strictObject(source),
      seed: z.string(),
      rotate: z.boolean(),
      probe: z.boolean(),
      baseline: z.literal([0, null]),
      from: game,
      to: game,
      variants: z
        .array(
          z.strictObject({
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
              })
              .partial()
              .optional(),
            bots: z
              .array(z.strictObject({ ...source, label: name, settings }))
              .min(1)
              .max(255),
            steer: z
              .strictObject({ rule: z.enum(['force', 'forbid']), actions: z.array(z.number().int()).max(1000) })
              .optional(),
          }),
        )
        .min(1)
        .max(100),
    })
    .refine(({ from, to }) => from <= to && to - from < 100_000, 'its range of games is backwards or too long'),
})

export const reply = z.strictObject({
  seconds: z.number(),
  tallies: z.array(z.record(z.string(), z.record(z.string(), z.string().regex(/^-?\d+$/)))),
})
