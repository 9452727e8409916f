import { accepts, type Declaration } from '#engine/options.ts'
import { percent, withError } from '../result/digits.ts'
import type { Answer, Figures, VariantResult } from '../result/schema.ts'
import type { Variant } from '../run/plan.ts'
import { beyondChance } from '../statistics/claims.ts'
import { type Estimate, UNKNOWN } from '../statistics/intervals.ts'
import { type Choice, choiceText } from '../study/choices.ts'
import { listed } from '../words.ts'
import type { Lab, Sketch } from './lab.ts'
import { playAlike } from './sweep.ts'

/** One change to try: its sketch, and the settings without which it means nothing. */
interface Change extends Sketch {
  readonly kind: 'ruling' | 'model' | 'players'
  readonly key: string
  readonly needs: readonly Choice[]
}

interface Tried {
  readonly change: Change
  readonly result: VariantResult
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

async function changesTo(lab: Lab, base: Variant): Promise<Change[]> {
  const changes: Change[] = []
  for (const [key, declared] of Object.entries(lab.info.options)) {
    const needs = Object.entries(declared.needs ?? {}).flatMap(([other, value]) =>
      base.options[other] === value ? [] : [lab.reader.of(other, value)],
    )
    for (const value of readingsOf(declared, base.options[key])) {
      const choice = lab.reader.of(key, value)
      const label = `${choiceText([choice])}${needs.length > 0 ? ` (given ${choiceText(needs)})` : ''}`
      if (value !== base.options[key])
        changes.push({
          kind: declared.kind === 'model' ? 'model' : 'ruling',
          key,
          label,
          needs,
          choices: [...needs, choice],
        })
    }
  }
  const [usual] = Object.keys(lab.info.bots)
  for (const name of [usual, ...(lab.kit?.strengths ?? [`${usual}:blunder=0.1`, 'random'])]) {
    const isNew =
      name !== base.bots.map((bot) => bot.label).join() && !changes.some((change) => change.label === `--bots ${name}`)
    if (isNew)
      changes.push({
        kind: 'players',
        key: '--bots',
        label: `--bots ${name}`,
        needs: [],
        choices: [],
        bots: [await lab.bot(name)],
      })
  }
  return changes
}

/** What the changes are ranked by: the length or, where the clock is fixed, the favourite's win share. */
function measureFor(base: VariantResult) {
  if (!base.pace?.exact) {
    const { unit } = base.length
    return {
      name: `mean ${unit}`,
      unit: 'change' as const,
      per: unit,
      ends: ['the fastest readings', 'the slowest readings'],
      level: withError(base.length.mean),
      of: (result: VariantResult) => result.versusBaseline?.length,
    }
  }
  const top = base.seats.reduce((a, b) => ((b.winShare.value ?? 0) > (a.winShare.value ?? 0) ? b : a))
  return {
    name: `win share of ${top.label}`,
    unit: 'points' as const,
    per: 'points',
    ends: [`the worst readings for ${top.label}`, `the best readings for ${top.label}`],
    level: withError(top.winShare, 'share'),
    of: (result: VariantResult) => result.versusBaseline?.seats?.[top.seat - 1].winShare,
  }
}

/** Plays each change against its own baseline: the study's variant, with whatever the change needs. */
async function tryAll(
  lab: Lab,
  base: Variant,
  changes: Change[],
  notes: string[],
): Promise<{ first: VariantResult; tried: Tried[]; games: number }> {
  const settled = await lab.possibleVariants(changes)
  const playable = changes.flatMap((change, index) => {
    const variant = settled[index]
    if (typeof variant === 'string') notes.push(`${change.label} could not be tried: ${variant}.`)
    return typeof variant === 'string' ? [] : [{ change, variant }]
  })
  const games = lab.gamesFor([base, ...playable.map(({ variant }) => variant)], 5000)
  const baselines: VariantResult[] = []
  const tried: Tried[] = []
  for (const needs of new Set(['', ...playable.map(({ change }) => choiceText(change.needs))])) {
    const group = playable.filter(({ change }) => choiceText(change.needs) === needs)
    const [baseline] = needs === '' ? [base] : await lab.variants([{ choices: group[0].change.needs }])
    const { results } = await lab.runner.run({
      variants: [baseline, ...group.map(({ variant }) => variant)],
      baseline: 0,
      games,
    })
    baselines.push(results[0])
    tried.push(...group.map(({ change }, index) => ({ change, result: results[index + 1] })))
  }
  return { first: baselines[0], tried, games }
}

export async function rulings(lab: Lab): Promise<Answer> {
  const base = await lab.soleVariant('rulings')
  const notes: string[] = []
  const { first, tried, games } = await tryAll(lab, base, await changesTo(lab, base), notes)
  const measure = measureFor(first)
  const effectOf = (result: VariantResult): Estimate => measure.of(result) ?? UNKNOWN
  const size = (result: VariantResult): number => Math.abs(effectOf(result).value ?? Number.MAX_VALUE)
  tried.sort((a, b) => size(b.result) - size(a.result))
  const stands = beyondChance(
    tried.map(({ result }) => effectOf(result)),
    lab.confidence,
  )
  const real = tried.filter((_, index) => stands[index])

  // Of each ruling, the reading that pulls furthest one way; one that needs another counts only beside it.
  const sketches = [-1, 1].map((sign, end) => {
    const pulling = real.filter(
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
    return {
      label: measure.ends[end],
      choices,
    }
  })
  const combined = (await lab.possibleVariants(sketches)).flatMap((variant, end) => {
    return typeof variant === 'string' || playAlike(lab, variant, base)
      ? []
      : [{ variant, choices: sketches[end].choices }]
  })
  const stage = { variants: [base, ...combined.map(({ variant }) => variant)], baseline: 0, games, fresh: true }
  const together = combined.length > 0 ? (await lab.runner.run(stage)).results.slice(1) : []

  const all = [...tried.map(({ result }) => result), ...together]
  const answer = first.verdict?.answer
  const differs = (result: VariantResult): boolean => result.verdict?.answer !== answer
  const overturn = all.filter(
    (result) => differs(result) && result.verdict?.answer !== 'undecided' && answer !== 'undecided',
  )
  const doubtful = all.filter((result) => differs(result) && !overturn.includes(result))
  const { activity } = lab.kit ?? {}
  const table = (name: string, title: string, results: VariantResult[]): Figures => ({
    name,
    title,
    subject: 'change',
    columns: [
      { key: 'effect', label: `change in ${measure.name}`, unit: measure.unit },
      activity
        ? { key: 'other', label: activity, unit: 'change' }
        : { key: 'other', label: 'points finished', unit: 'points' },
    ],
    rows: results.map((result) => {
      const unclear = !together.includes(result) && !real.some((each) => each.result === result)
      const remark = differs(result)
        ? `makes it ${result.verdict?.answer.replace('-', ' ')}`
        : unclear
          ? 'within chance'
          : undefined
      const other = (activity ? result.versusBaseline?.metrics[activity] : result.versusBaseline?.finished) ?? UNKNOWN
      return { label: result.label, values: { effect: effectOf(result), other }, remark }
    }),
    chart: { bars: 'effect' },
  })
  const ofKind = (kind: Change['kind'], list: Tried[]): VariantResult[] =>
    list.filter(({ change }) => change.kind === kind).map(({ result }) => result)
  const told = (result: VariantResult): string => {
    const unfinished = 1 - (result.finished.value ?? 0)
    return `${result.label} (${withError(effectOf(result), measure.unit)} ${measure.per}${unfinished > 0.05 ? `; ${percent(unfinished)} never finish` : ''})`
  }
  const titles = { ruling: 'Rulings', model: 'Model numbers, halved and doubled', players: 'Other players' }
  const kinds = (['ruling', 'model', 'players'] as const).filter((kind) => ofKind(kind, tried).length > 0)
  const verdicts = (results: VariantResult[]): string =>
    listed(results.map((result) => `${result.label} (${result.verdict?.answer.replace('-', ' ')})`))
  return {
    variants: [first, ...all],
    notes,
    rulings: {
      overturn: overturn.map((result) => result.label),
      findings: [
        ...(answer
          ? [
              overturn.length > 0
                ? `The verdict is overturned by ${verdicts(overturn)}.`
                : 'No change that was tried overturns the verdict.',
            ]
          : []),
        ...(doubtful.length > 0 ? [`Less sure: ${verdicts(doubtful)}.`] : []),
        `Effects are on the ${measure.name}, which is ${measure.level} as things stand.`,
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
      ],
    },
  }
}
