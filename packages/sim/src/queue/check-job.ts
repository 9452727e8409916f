import { declaredAmong, withDefaults } from '@townsim/engine/options'
import { numbersIn } from '../plan/numbers.ts'
import type { Batch, BotSpec, Source, TrainingTask, Variant } from '../plan/plan.ts'
import type { Host } from '../run/host.ts'
import { messageOf, RunError } from '../text/errors.ts'
import { BUILD, job } from './protocol.ts'

/** Why a worker with these modules cannot play for this build and those modules, if it cannot. */
export function refusalOf(build: string, wanted: readonly Source[], modules: readonly Source[]): string | undefined {
  if (build !== BUILD) return `the run has version ${build.slice(0, 40)} and the worker has ${BUILD}`
  const missing = wanted.find(({ hash }) => hash !== undefined && !modules.some((module) => module.hash === hash))
  return missing && `it was given no module with the content of ${missing.name.slice(0, 200)}`
}

/** Turns a job into either kind of batch, checked as strictly as a command line. Its modules are matched, by hash, to the worker's own files. */
export async function checkJob(
  data: unknown,
  modules: readonly Source[],
  { kits, taskRunner }: Host,
): Promise<Batch | TrainingTask> {
  const refuse = (why: string): RunError => new RunError(`A worker refused a job: ${why}.`)
  const build = (data as { build?: unknown } | null)?.build
  if (typeof build === 'string' && build !== BUILD) throw refuse(refusalOf(build, [], modules) ?? '')
  const parsed = job.safeParse(data)
  if (!parsed.success) throw refuse(`${parsed.error.issues[0].path.join('.')}: ${parsed.error.issues[0].message}`)
  const own = <S extends Source>(source: S): S => {
    const refusal = refusalOf(BUILD, [source], modules)
    if (refusal) throw refuse(refusal)
    const { path, files } = modules.find(({ hash }) => hash === source.hash) ?? {}
    return path === undefined ? source : { ...source, path, files }
  }
  const { batch, trainingBatch, models = [] } = parsed.data
  const work = batch ?? trainingBatch
  if (!work) throw refuse('it has no games to play or to train on')
  const ownBot = ({ model, ...bot }: (typeof work.variants)[0]['bots'][0]): BotSpec => ({
    ...own(bot),
    model: model === undefined ? undefined : models[model],
  })
  const game: Source = { ...own(work.game), houses: work.game.houses?.map(own) }
  if (game.hash === undefined && !kits.some((kit) => kit.game.name === game.name))
    throw refuse(`there is no built-in game named ${game.name}`)
  const variants: Variant[] = work.variants.map(({ bots, deviation, ...variant }) => ({
    ...variant,
    bots: bots.map(ownBot),
    deviation: deviation && { ...deviation, bot: deviation.bot && ownBot(deviation.bot) },
  }))
  const named = [...(trainingBatch?.pact ?? []), ...variants.flatMap(({ deviation }) => deviation?.seats ?? [])]
  if (variants.some(({ seatLabels }) => named.some((seat) => seat >= seatLabels.length)))
    throw refuse('it names a seat that the game lacks')
  try {
    const info = await taskRunner.run('inspectGame', { game })
    const seated = variants.flatMap(({ bots, deviation }) => [...bots, ...(deviation?.bot ? [deviation.bot] : [])])
    const distinct = new Map(seated.map(({ model: _, ...bot }) => [JSON.stringify(bot), bot]))
    for (const bot of distinct.values())
      withDefaults((await taskRunner.run('inspectBot', { game, bot })).options, bot.settings)
    // Undeclared options, such as town.mint.cost, have already been applied to their sheet.
    const drafts = variants.map(({ options, bots }) => ({
      bots,
      given: Object.fromEntries(declaredAmong(info.options, options).map(([key]) => [key, options[key]])),
    }))
    const settled = await taskRunner.run('settleDrafts', { game, drafts, all: true })
    for (const [index, facts] of settled.entries()) {
      if (typeof facts === 'string') throw new Error(facts)
      if (facts && facts.seatLabels.length !== variants[index].seatLabels.length)
        throw new Error('its seats do not match its options')
    }
  } catch (error) {
    throw refuse(messageOf(error))
  }
  if (batch) return { ...batch, game, variants }
  const whole = trainingBatch as NonNullable<typeof trainingBatch>
  return { ...whole, game, variants: [variants[0]], shape: whole.shape, numbers: numbersIn(whole.numbers) }
}
