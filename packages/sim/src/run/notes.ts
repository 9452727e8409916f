import { durationText } from '@townsim/engine/options'
import type { Variant } from '../plan/plan.ts'
import { listed } from '../text/words.ts'
import type { Session } from './session.ts'

/** What results on these variants rest on. */
export async function notesOn({ study, info, call }: Session, variants: readonly Variant[]): Promise<string[]> {
  const own = await call('gatherNotes', { settings: variants.map(({ options }) => options) })
  const notes = [info.caveat ?? [], own].flat()
  const paces = Object.entries(info.options).flatMap(([key, { kind, type }]) => {
    const values = [...new Set(variants.map(({ options }) => options[key]))]
    return kind === 'assumption'
      ? [`${key}=${values.map((value) => (type === 'duration' ? durationText(value as number) : value))}`]
      : []
  })
  if (paces.length > 0)
    notes.push(`Minutes rest on an assumed pace: ${paces.join(', ')}. Time a real game and set your own.`)
  const bots = new Map(variants.flatMap((variant) => variant.bots).map((bot) => [bot.name, info.bots[bot.name]?.help]))
  const described = [...bots].map(([name, help]) => (help && bots.size < 4 ? `${name} (${help})` : name))
  notes.push(`The players are bots, not people: ${listed(described)}.`)
  if (!study.rotate && variants.some((variant) => variant.bots.length > 1)) {
    notes.push('Bots keep their seats, so a difference between seats may be one between bots.')
  }
  return [...new Set(notes)]
}
