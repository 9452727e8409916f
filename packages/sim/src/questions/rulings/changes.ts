import { accepts, type Declaration } from '@townsim/engine/options'
import type { Variant } from '../../plan/plan.ts'
import { usualBot } from '../../run/default-player.ts'
import type { Runner } from '../../run/runner.ts'
import type { Session } from '../../run/session.ts'
import type { VariantSpec } from '../../run/variants.ts'
import { type Choice, choiceText } from '../../study/choices.ts'

/** One change to try: its variant, and the settings without which it means nothing. */
export interface Change extends VariantSpec {
  readonly kind: 'ruling' | 'model' | 'players'
  readonly key: string
  readonly needs: readonly Choice[]
}

function readingsOf(declared: Declaration, present: unknown): readonly unknown[] {
  if (declared.kind === 'model' && typeof present === 'number') {
    const values = [present / 2, present * 2].map((value) => (declared.type === 'integer' ? Math.round(value) : value))
    return values.filter((value) => accepts(declared, value))
  }
  if (declared.kind !== 'ruling') return []
  return (
    declared.compare ??
    (declared.type === 'choice' ? declared.choices : declared.type === 'boolean' ? [false, true] : [])
  )
}

/** Each other reading of each ruling, and each model number halved and doubled. */
export function readingsFor(session: Session, base: Variant): Change[] {
  const changes: Change[] = []
  for (const [key, declared] of Object.entries(session.info.options)) {
    const kind = declared.kind === 'model' ? 'model' : 'ruling'
    const needs = Object.entries(declared.needs ?? {}).flatMap(([other, value]) =>
      base.options[other] === value ? [] : [session.reader.of(other, value)],
    )
    for (const value of readingsOf(declared, base.options[key])) {
      const choice = session.reader.of(key, value)
      const label = `${choiceText([choice])}${needs.length > 0 ? ` (given ${choiceText(needs)})` : ''}`
      if (value !== base.options[key]) changes.push({ kind, key, label, needs, choices: [...needs, choice] })
    }
  }
  return changes
}

/** Every change that `rulings` tries: the other readings, and other players. */
export async function changesTo(session: Session, runner: Runner, base: Variant): Promise<Change[]> {
  const changes = readingsFor(session, base)
  const { label: usual } = await usualBot(session, await runner.trainerFor(base), base)
  // Random play is the foot of the ladder, and a weaker form of it is no other player.
  const strengths = session.info.strengths ?? (usual === 'random' ? [] : [`${usual}:blunder=0.1`])
  for (const name of [...(usual === 'random' ? [] : [usual]), ...strengths]) {
    const label = `--bots ${name}`
    const isNew = name !== base.bots.map((bot) => bot.label).join() && !changes.some((each) => each.label === label)
    if (isNew)
      changes.push({ kind: 'players', key: '--bots', label, needs: [], choices: [], bots: [await session.bot(name)] })
  }
  return changes
}
