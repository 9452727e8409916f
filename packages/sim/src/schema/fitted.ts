import { z } from 'zod'

/** What a variant carries of a fit to playtests. Errors are at the fit's `confidence`. */

/** Independent errors: each is a change to the pace, and to the `stretch` and `response` of the group's lengths. */
export const paceErrors = z.array(
  z.object({ setup: z.number(), perUnit: z.number(), stretch: z.number().optional(), response: z.number().optional() }),
)

export const group = z.object({
  confidence: z.number(),
  /** The standard deviation of a game's log time about its pace. */
  scatter: z.number(),
  /** The error of the log of how much games vary. */
  spreadError: z.number(),
  /** The group's lengths beside this variant's, if its bots are those that the real games were set against. */
  lengths: z.object({ anchor: z.number(), stretch: z.number(), response: z.number(), spread: z.number() }).optional(),
})
