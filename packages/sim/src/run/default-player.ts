// Who plays a game that has no bot of its own, when the study names none: a learned player, unless the search proves
// stronger. It is picked once, so that a study's variants are compared under one kind of player.

import type { Training } from '@townsim/bots/bot'
import { gamesFor } from '../plan/budget.ts'
import type { BotSpec, Variant } from '../plan/plan.ts'
import { benchmarkBot, hasOwnBot, SEARCH } from '../plan/plan.ts'
import { RunError } from '../text/errors.ts'
import { rehearseSearch } from './search-trial.ts'
import type { DefaultPlayer, Session } from './session.ts'
import { changed } from './session.ts'
import type { Trainer } from './trainer.ts'

/** A fault that a training meets is looked for in at most so many random games. */
const MOST_RETRIED = 2000

/** Whether a study's players are still to be picked. */
export function needsDefaultPlayer({ study, info, defaultPlayer }: Session): boolean {
  return !study.namesBots && !hasOwnBot(info) && !defaultPlayer
}

async function withChoices({ call }: Session, variants: readonly Variant[]): Promise<Variant[]> {
  for (const [index, { options }] of variants.entries())
    if (await call('hasChoices', { options })) return variants.slice(index)
  return []
}

/** No command can replay a game of training. A fault in the rules is better shown by a random game, if one meets it. */
async function meetAtRandom({ study, game, host }: Session, variant: Variant): Promise<void> {
  const { seed, rotate, confidence } = study
  const to = gamesFor({ confidence }, [variant], MOST_RETRIED)
  const batch = { game, seed, rotate, variants: [variant], baseline: null, probe: false, from: 1, to }
  await host.taskRunner.run('playBatch', batch)
}

/** Picks on the first variant that has choices. The others are trained beside it, since they will all be played. */
async function pick(session: Session, trainer: Trainer, all: readonly Variant[]): Promise<DefaultPlayer> {
  const { study, info, call, bot } = session
  const random = await bot('random')
  const variants = await withChoices(session, all)
  const [first] = variants
  if (!first) return { bot: random }
  if (first.traits?.isPlain) await rehearseSearch(session, first)
  else {
    await call('rehearse', { seed: study.seed, rotate: study.rotate, variants: [first], games: 2 })
    // Random play, which gives no verdict, is the only kind that a leak cannot spoil.
    const leak = await call('findLeak', { options: first.options })
    if (leak) return { bot: random, how: `No player was trained, since it might cheat: ${leak}.` }
  }
  const learned = await bot('learned')
  const seated = await session.variants.reseated(variants, [learned])
  await trainer.prepare(seated, new Set()).catch(async (error: unknown) => {
    if (error instanceof RunError) await meetAtRandom(session, first)
    throw error
  })
  const lead = 'The game has no bot of its own, so'
  if (!Object.hasOwn(info.bots, SEARCH)) return { bot: learned, how: `${lead} learned plays it.` }
  const search = await bot(SEARCH)
  const order = await trainer.selfPlay(first, seated[0].bots[0].training as Training)
  const { isStronger, text } = await trainer.trySearch(order, search)
  const winner = isStronger ? search : learned
  const where = all.length > 1 ? ` on ${first.label}` : ''
  return { bot: winner, how: `${lead} a trial${where} picked ${winner.label} to play it: the search ${text}.` }
}

/** The session with its default player seated. `variants` are the study's own, with random players. */
export async function withDefaultPlayer(
  session: Session,
  trainer: Trainer,
  variants: readonly Variant[],
): Promise<Session> {
  const defaultPlayer = await pick(session, trainer, variants)
  return changed(session, { defaultPlayer, study: { ...session.study, bots: [defaultPlayer.bot] } })
}

/** The bot that would play this variant if the study named none. */
export async function usualBot(session: Session, trainer: Trainer, variant: Variant): Promise<BotSpec> {
  const { info, defaultPlayer, bot } = session
  if (hasOwnBot(info)) return bot(benchmarkBot(info))
  if (defaultPlayer) return defaultPlayer.bot
  const atRandom = await session.variants.reseated([variant], [await bot('random')])
  return (await pick(session, trainer, atRandom)).bot
}
