import { withDefaults } from '@townsim/engine/options'
import type { Batch, Source } from '../plan/plan.ts'
import type { Host } from '../run/host.ts'
import { messageOf, RunError } from '../text/errors.ts'
import { BUILD, job } from './protocol.ts'

/** Why a worker with these modules cannot play for this build and those modules, if it cannot. */
export function refusalOf(build: string, wanted: readonly Source[], modules: readonly Source[]): string | undefined {
  if (build !== BUILD) return `the run has version ${build.slice(0, 40)} and the worker has ${BUILD}`
  const missing = wanted.find(({ hash }) => hash !== undefined && !modules.some((module) => module.hash === hash))
  return missing && `it was given no module with the content of ${missing.name.slice(0, 200)}`
}

/** Turns a job into a batch, checked as strictly as a command line. Its modules become the worker's own files. */
export async function vet(data: unknown, modules: readonly Source[], { kits, performer }: Host): Promise<Batch> {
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
  const { batch } = parsed.data
  const game: Source = own(batch.game)
  if (game.hash === undefined && !kits.some((kit) => kit.game.name === game.name))
    throw refuse(`there is no built-in game named ${game.name}`)
  const variants = batch.variants.map((variant) => ({ ...variant, bots: variant.bots.map(own) }))
  try {
    const info = await performer.run('inspectGame', { game })
    for (const bot of new Map(
      variants.flatMap(({ bots }) => bots).map((each) => [JSON.stringify(each), each]),
    ).values()) {
      withDefaults((await performer.run('inspectBot', { game, bot })).options, bot.settings)
    }
    // Options that the game does not declare are a sheet's single figures, and are in the sheet already.
    const drafts = variants.map(({ options, bots }) => ({
      bots,
      given: Object.fromEntries(Object.keys(info.options).map((key) => [key, options[key]])),
    }))
    const settled = await performer.run('settleDrafts', { game, drafts, all: true })
    for (const [index, facts] of settled.entries()) {
      if (typeof facts === 'string') throw new Error(facts)
      if (facts && facts.seatLabels.length !== variants[index].seatLabels.length)
        throw new Error('its seats do not match its options')
    }
  } catch (error) {
    throw refuse(messageOf(error))
  }
  return { ...batch, game, variants }
}
