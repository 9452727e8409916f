import type { Reply } from '../../kit/question.ts'
import { gamesFor } from '../../plan/budget.ts'
import type { Variant } from '../../plan/plan.ts'
import { botLabels } from '../../plan/plan.ts'
import { FINISHING, unfinishedShare, unfinishedWarning } from '../../result/unfinished.ts'
import type { Runner } from '../../run/runner.ts'
import type { Session } from '../../run/session.ts'
import { type Answer, conclusion } from '../../schema/conclusion.ts'
import type { EstimateTable, VariantResult } from '../../schema/result.ts'
import { beyondChance } from '../../statistics/claims.ts'
import { percent, withError } from '../../statistics/digits.ts'
import { type Estimate, UNKNOWN } from '../../statistics/intervals.ts'
import { type Choice, choiceText } from '../../study/choices.ts'
import { answerInWords, listed } from '../../text/words.ts'
import type { GeneralQuestion, HostInquiry } from '../general.ts'
import { type Change, changesTo } from './changes.ts'
import { runLadder } from './ladder.ts'
import { type Measure, measureFor } from './measure.ts'

export interface RulingsAnswer extends Answer {
  /** The changes that overturn the verdict. */
  readonly overturn: string[]
  /** Whether the strongest players tried still change the answer. */
  readonly stillMoving?: boolean
}

interface TriedChange {
  readonly change: Change
  readonly result: VariantResult
  readonly baseline: VariantResult
}

/** Plays each change against its own baseline: the study's variant, with whatever the change needs. */
async function tryAll(
  session: Session,
  runner: Runner,
  base: Variant,
  changes: Change[],
  notes: string[],
): Promise<{ first: VariantResult; tried: TriedChange[]; games: number }> {
  const settled = await session.variants.possible(changes)
  const playable = changes.flatMap((change, index) => {
    const variant = settled[index]
    if (typeof variant === 'string') notes.push(`${change.label} could not be tried: ${variant}.`)
    return typeof variant === 'string' ? [] : [{ change, variant }]
  })
  const games = gamesFor(session.study, [base, ...playable.map(({ variant }) => variant)], 5000)
  const baselines: VariantResult[] = []
  const tried: TriedChange[] = []
  for (const needs of new Set(['', ...playable.map(({ change }) => choiceText(change.needs))])) {
    const group = playable.filter(({ change }) => choiceText(change.needs) === needs)
    const [baseline] = needs === '' ? [base] : await session.variants.all([{ choices: group[0].change.needs }])
    const { results } = await runner.run({
      phase: 'Trying each ruling',
      variants: [baseline, ...group.map(({ variant }) => variant)],
      baseline: 0,
      games,
    })
    baselines.push(results[0])
    tried.push(...group.map(({ change }, index) => ({ change, result: results[index + 1], baseline: results[0] })))
  }
  return { first: baselines[0], tried, games }
}

type EffectOf = (result: VariantResult) => Estimate

/** The changes that move the measure, and all that have any effect. */
function beyondChanceIn(
  tried: readonly TriedChange[],
  effectOf: EffectOf,
  confidence: number,
): { moving: TriedChange[]; real: TriedChange[] } {
  // Whether games finish is an effect too, and the only one to be seen where none does.
  const finishing = tried.filter(({ result }) => result.versusBaseline?.finished.value)
  const stands = beyondChance(
    [
      ...tried.map(({ result }) => effectOf(result)),
      ...finishing.map(({ result }) => result.versusBaseline?.finished ?? UNKNOWN),
    ],
    confidence,
  )
  const moving = tried.filter((_, index) => stands[index])
  const real = tried.filter(
    (each) => moving.includes(each) || (finishing.includes(each) && stands[tried.length + finishing.indexOf(each)]),
  )
  return { moving, real }
}

/** For each way, a variant with the reading of every ruling that pulls furthest; one that needs another counts only beside it. */
async function extremesOf(
  session: Session,
  base: Variant,
  moving: readonly TriedChange[],
  labels: readonly string[],
  effectOf: EffectOf,
): Promise<{ variant: Variant; choices: Choice[] }[]> {
  const specs = [-1, 1].map((sign, end) => {
    const pulling = moving.filter(
      ({ change, result }) => change.kind === 'ruling' && Math.sign(effectOf(result).value ?? 0) === sign,
    )
    const furthest = pulling.filter(
      ({ change }, index) => pulling.findIndex((other) => other.change.key === change.key) === index,
    )
    const own = furthest.map(({ change }) => change.choices[change.choices.length - 1])
    const choices = own.filter((_, index) =>
      furthest[index].change.needs.every((need) =>
        own.some(({ key, value }) => key === need.key && value === need.value),
      ),
    )
    return { label: labels[end], choices }
  })
  return (await session.variants.possible(specs)).flatMap((variant, end) =>
    typeof variant === 'string' || session.variants.playAlike(variant, base)
      ? []
      : [{ variant, choices: specs[end].choices }],
  )
}

/** Makes tables of changes: each one's effect on the measure, and on the game's `activity` or on whether games finish. */
function tablesOfChanges(
  first: VariantResult,
  measure: Measure,
  activity: string | undefined,
  effectOf: EffectOf,
  remarkOn: (result: VariantResult) => string,
): (name: string, title: string, results: readonly VariantResult[]) => EstimateTable {
  // Fewer rounds can take longer, so a ranking by rounds shows the minutes beside it.
  const isPaced = measure.per === first.length.unit && first.minutes !== undefined
  const columns: EstimateTable['columns'] = [
    { key: 'effect', label: `change in ${measure.name}`, unit: measure.unit },
    ...(isPaced ? [{ key: 'minutes', label: 'change in mean minutes', unit: 'change' as const }] : []),
    activity ? { key: 'other', label: activity, unit: 'change' } : { key: 'other', label: FINISHING, unit: 'points' },
  ]
  const rowOf = (result: VariantResult): EstimateTable['rows'][number] => {
    const { label, versusBaseline: versus } = result
    const other = (activity ? versus?.metrics[activity] : versus?.finished) ?? UNKNOWN
    const values = { effect: effectOf(result), ...(isPaced && { minutes: versus?.minutes ?? UNKNOWN }), other }
    return { label, values, remark: remarkOn(result) || undefined }
  }
  return (name, title, results) => ({
    name,
    title,
    subject: 'change',
    columns,
    rows: results.map(rowOf),
    chart: { bars: 'effect' },
  })
}

async function ask({ session, runner }: HostInquiry): Promise<Reply<RulingsAnswer>> {
  const base = await session.variants.sole('rulings')
  const notes: string[] = []
  const { first, tried, games } = await tryAll(session, runner, base, await changesTo(session, runner, base), notes)
  const measure = measureFor(first, session.study.target)
  const effectOf = (result: VariantResult): Estimate =>
    measure.change(result, tried.find((each) => each.result === result)?.baseline ?? first) ?? UNKNOWN
  const size = (result: VariantResult): number => Math.abs(effectOf(result).value ?? Number.MAX_VALUE)
  tried.sort((a, b) => size(b.result) - size(a.result))
  const { moving, real } = beyondChanceIn(tried, effectOf, session.study.confidence)

  const combined = await extremesOf(session, base, moving, measure.ends, effectOf)
  const stage = { variants: [base, ...combined.map(({ variant }) => variant)], baseline: 0, games, fresh: true }
  const together = combined.length > 0 ? (await runner.run(stage)).results.slice(1) : []

  const ladder = await runLadder(session, runner, base, first, measure)
  const changed = [...tried.map(({ result }) => result), ...together]
  const known = [`--bots ${botLabels(base)}`, ...changed.map(({ label }) => label)]
  const all = [...changed, ...ladder.results.filter(({ label }) => !known.includes(label))]
  const answer = first.verdict?.answer
  const differs = (result: VariantResult): boolean => result.verdict?.answer !== answer
  const overturn = all.filter(
    (result) => differs(result) && result.verdict?.answer !== 'undecided' && answer !== 'undecided',
  )
  const doubtful = all.filter((result) => differs(result) && !overturn.includes(result))
  const level = measure.level(first)
  const remarkOn = (result: VariantResult): string => {
    const unclear = !together.includes(result) && !real.some((each) => each.result === result)
    const stuck = unfinishedWarning(result) && `${percent(unfinishedShare(result))} never finish`
    const turns = differs(result) && `makes it ${answerInWords(result.verdict?.answer)}`
    return [turns || (unclear && 'within chance'), stuck].filter(Boolean).join('; ')
  }
  const table = tablesOfChanges(first, measure, session.info.activity, effectOf, remarkOn)
  const ofKind = (kind: Change['kind'], list: TriedChange[]): VariantResult[] =>
    list.filter(({ change }) => change.kind === kind).map(({ result }) => result)
  const told = (result: VariantResult): string => {
    const effect = effectOf(result).value !== null && `${withError(effectOf(result), measure.unit)} ${measure.per}`
    const stuck =
      (unfinishedWarning(result) || real.some((each) => each.result === result && !moving.includes(each))) &&
      unfinishedShare(result) > 0
    return `${result.label} (${[effect, stuck && `${percent(unfinishedShare(result))} never finish`].filter(Boolean).join('; ')})`
  }
  const titles = { ruling: 'Rulings', model: 'Model numbers, halved and doubled', players: 'Other players' }
  const kinds = (['ruling', 'model', 'players'] as const).filter((kind) => ofKind(kind, tried).length > 0)
  const verdicts = (results: VariantResult[]): string =>
    listed(results.map((result) => `${result.label} (${answerInWords(result.verdict?.answer)})`))
  const stands =
    answer === 'undecided' ? 'There is no verdict yet to overturn.' : 'No change that was tried overturns the verdict.'
  const onVerdict =
    overturn.length > 0
      ? conclusion('rulings', 'unknown', `The verdict is overturned by ${verdicts(overturn)}.`, { checked: true })
      : conclusion('rulings', 'info', stands)
  return {
    variants: [first, ...all],
    notes,
    answer: {
      overturn: overturn.map((result) => result.label),
      stillMoving: ladder.stillMoving,
      findings: [
        ...(answer ? [onVerdict] : []),
        ...(doubtful.length > 0
          ? [conclusion('rulings', 'unknown', `Less sure: ${verdicts(doubtful)}.`, { checked: true })]
          : []),
        ...(ladder.finding ? [ladder.finding] : []),
        `Effects are on the ${measure.name}, which is ${level?.value === null ? 'unknown' : withError(level, measure.levelUnit)} as things stand.`,
        ...kinds.map((kind) => {
          const largest = ofKind(kind, real).slice(0, 3)
          return `${titles[kind]}: ${largest.length > 0 ? `the largest effects come from ${listed(largest.map(told))}` : 'none has an effect beyond chance'}.`
        }),
        ...together.map(
          (result, end) => `Together, on fresh games, ${told(result)}: ${choiceText(combined[end].choices)}.`,
        ),
      ],
      tables: [
        ...kinds.map((kind) => table(kind, titles[kind], ofKind(kind, tried))),
        ...(together.length > 0 ? [table('together', 'Readings together', together)] : []),
        ...(ladder.table ? [ladder.table] : []),
      ],
    },
  }
}

export const rulings: GeneralQuestion<RulingsAnswer> = {
  help: 'which open readings of the rules change the answer',
  sweeps: 'each',
  title: ({ title }) => `Which open rules of ${title} change the answer?`,
  ask,
  leadsWithVerdict: true,
}
