import { durationText } from '@townsim/engine/options'
import type { NamedQuestion } from '../kit/question.ts'
import { benchmarkBot, hasOwnBot, type Variant } from '../plan/plan.ts'
import type { Result } from '../schema/result.ts'
import type { Remarks } from '../sheets/spreadsheet.ts'
import { count, listed, someOf } from '../text/words.ts'
import { commandFor } from './reproduce.ts'
import type { Session } from './session.ts'

/** What a result says besides its figures. An empty list of remarks is left out. */
export type Notes = Pick<Result, 'notes' | 'notSimulated' | 'warnings'>

const MOST_WARNINGS = 8

/** Each warning once, with the variants that it is about unless that is all of them. */
function warningsOn(variants: readonly Variant[], warnings: readonly string[][]): string[] {
  const labels = new Map<string, string[]>()
  for (const [index, { label }] of variants.entries())
    for (const warning of warnings[index]) labels.set(warning, [...(labels.get(warning) ?? []), label])
  const told = [...labels].map(([warning, some]) =>
    some.length === variants.length ? warning : `With ${someOf(some, 3)}: ${warning}`,
  )
  const more = told.length - MOST_WARNINGS
  return more > 1
    ? [...told.slice(0, MOST_WARNINGS), `And ${count(more)} more warnings, which townsim describe lists.`]
    : told
}

function unlessEmpty(texts: readonly string[]): string[] | undefined {
  return texts.length > 0 ? [...texts] : undefined
}

/** What must be said of the files that were given, and of those behind any default sheet that these variants play. */
export function remarksOn({ info, remarks }: Session, variants: readonly Variant[]): Remarks {
  const defaults = Object.entries(info.sheets).flatMap(([key, sheet]) =>
    variants.every(({ words }) => words.some((word) => word.startsWith(`${key}=`))) ? [] : (sheet.remarks ?? []),
  )
  const all = (kind: keyof Remarks): string[] => [remarks, ...defaults].flatMap((each) => each[kind])
  return { notSimulated: all('notSimulated'), warnings: all('warnings') }
}

/**
 * What results on these variants rest on. Unless the designer has `swept` them, all but the study's own setting are a
 * question's trials, and no cause for warnings.
 */
export async function notesOn(
  session: Session,
  variants: readonly Variant[],
  swept: boolean,
  onPlayers: readonly string[] = [],
): Promise<Notes> {
  const { study, info, call } = session
  const gather = (some: readonly Variant[]) => call('gatherNotes', { settings: some.map(({ options }) => options) })
  const own = await gather(variants)
  const asked = swept
    ? variants
    : (await session.variants.possible([{ choices: [], bots: variants[0].bots }])).filter(
        (each) => typeof each !== 'string',
      )
  const { warnings } = swept ? own : await gather(asked)
  const notes = [info.caveat ?? [], own.notes].flat()
  const paces = Object.entries(info.options).flatMap(([key, { kind, type }]) => {
    const values = [...new Set(variants.map(({ options }) => options[key]))]
    return kind === 'assumption'
      ? [`${key}=${values.map((value) => (type === 'duration' ? durationText(value as number) : value))}`]
      : []
  })
  if (study.playtests) notes.push(`Minutes rest on the pace of the real games in ${study.playtests}.`)
  else if (paces.length > 0) notes.push(`Minutes rest on an assumed pace: ${paces.join(', ')}. --playtests fits yours.`)
  const houses = info.houses.filter(({ key, name }) => variants.some(({ options }) => options[key] === name))
  if (houses.length > 0) {
    const names = houses.map(({ name, title }) => (title ? `${name} (${title})` : name))
    notes.push(
      `House rules: ${listed(names)}. Searches and learned players play for what a house rule rewards; hand-written bots do not know of it.`,
    )
  }
  const bots = new Map(
    variants
      .flatMap((variant) => variant.bots)
      .map((bot) => [bot.name, bot.saved ? 'a saved bot' : info.bots[bot.name]?.help]),
  )
  const described = [...bots].map(([name, help]) => (help && bots.size < 4 ? `${name} (${help})` : name))
  notes.push(`The players are bots, not people: ${listed(described)}.`)
  if (session.defaultPlayer?.how) notes.push(session.defaultPlayer.how)
  if (!study.rotate && variants.some((variant) => variant.bots.length > 1)) {
    notes.push('Bots keep their seats, so a difference between seats may be one between bots.')
  }
  const read = remarksOn(session, variants)
  return {
    notes: [...new Set(notes)],
    notSimulated: unlessEmpty(read.notSimulated),
    warnings: unlessEmpty([...onPlayers, ...read.warnings, ...warningsOn(asked, warnings)]),
  }
}

/** The warning for a game with choices that `random` has played, unless the study seats others too. */
export function randomWarning(session: Session, question: NamedQuestion): string | undefined {
  const { study, info } = session
  if (study.bots.some(({ name }) => name !== 'random')) return undefined
  const lead = 'Every choice was made at random, so this may not hold for anyone who tries to win.'
  const better = hasOwnBot(info) ? benchmarkBot(info) : 'learned'
  return `${lead} For better players: ${commandFor(session, question, better) ?? `--bots ${better}`}`
}
