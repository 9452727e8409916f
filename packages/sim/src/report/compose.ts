import type { NamedQuestion } from '../kit/question.ts'
import { ASIDES, LIVELINESS } from '../result/conclusions.ts'
import { isFixed } from '../result/length-verdict.ts'
import { conclusionsOf } from '../result/migration.ts'
import { answerOf } from '../schema/conclusion.ts'
import type { Block, Document } from '../schema/document.ts'
import type { Conclusion, Exhibit, Findings, Result } from '../schema/result.ts'
import { percent } from '../statistics/digits.ts'
import { capital, counted, shellWord, withTheseBots } from '../text/words.ts'
import { cautionBlocks } from './cautions.ts'
import { firstLines, MOST_PARAGRAPHS } from './first-lines.ts'
import { frontOf } from './front.ts'
import { lengthBlocks } from './lengths.ts'
import { botBlocks, seatBlocks } from './seats.ts'
import { metricBlocks, sweepBlocks } from './sweep.ts'
import { tableBlocks } from './tables.ts'

/** What a result's answer picked. A kit's are stored with it, since its module may not be at hand. */
export function exhibitsOf(result: Result, question: NamedQuestion): Exhibit[] {
  const answer = answerOf(result)
  return (answer && (answer.exhibits ?? question.exhibits?.(answer))) ?? []
}

function paragraphs(texts: readonly (string | undefined)[]): Block[] {
  return texts.flatMap((text) => (text ? { kind: 'answer', text } : []))
}

function tablesOf(found: Findings | undefined): Block[] {
  return found?.tables.flatMap(tableBlocks) ?? []
}

function variantBlocks(result: Result): Block[] {
  const { variants, target } = result
  if (variants.length === 0) return []
  const told = target?.kind === 'fair' || target?.kind === 'lively' || variants.every(isFixed)
  return [
    ...lengthBlocks(result, variants),
    ...sweepBlocks(variants, target),
    ...seatBlocks(variants, told, withTheseBots(!result.secondOpinion)),
    ...botBlocks(variants),
    ...metricBlocks(variants),
  ]
}

function figureBlocks(result: Result, question: NamedQuestion): Block[] {
  const answer = answerOf(result)
  if (!answer) return variantBlocks(result)
  if (result.each)
    return result.each.flatMap((each): Block[] => [
      { kind: 'heading', text: `With ${each.label}`, place: 'part' },
      ...paragraphs(each.findings),
      ...tablesOf(each),
    ])
  const exhibits = exhibitsOf(result, question).flatMap(({ label, text, large }): Block[] => [
    { kind: 'heading', text: capital(label) },
    { kind: large ? 'symbols' : 'pre', text },
  ])
  return [...tablesOf(answer), ...(question.charts?.(answer, result) ?? []), ...exhibits]
}

/** For each problem, the game that shows it and the options that mend it. */
function commandBlocks(conclusions: readonly Conclusion[]): Block[] {
  const isGiven = (fix: Conclusion['fix']): boolean =>
    conclusions.some((each) => each.replay && JSON.stringify(each.fix) === JSON.stringify(fix))
  const problems = conclusions.filter(
    ({ status, headline, replay, fix }) => status === 'problem' && (replay ?? (headline && fix && !isGiven(fix))),
  )
  const blocks = problems.flatMap(({ headline, text, replay, fix, variant }): Block[] => {
    const options = Object.entries(fix?.options ?? {}).map(([key, value]) => shellWord(`${key}=${value}`))
    const lines = [replay && `to watch: ${replay}`, fix && `to mend: ${options.join(' ')}`].filter(Boolean)
    return [
      { kind: 'text', text: `${variant ? `${variant}: ` : ''}${headline ?? text}`, place: 'method' },
      { kind: 'pre', text: lines.join('\n'), place: 'method' },
    ]
  })
  return blocks.length > 0
    ? [{ kind: 'heading', text: 'To see each problem, and to mend it', place: 'method' }, ...blocks]
    : []
}

export function basisBlocks(items: readonly string[]): Block[] {
  return [
    { kind: 'heading', text: 'This rests on', place: 'front' },
    { kind: 'list', items, place: 'front' },
  ]
}

/** The conclusions first; then the figures; then what they rest on. */
export function compose(result: Result, question: NamedQuestion): Document {
  const { variants, target, caveat, partial, secondOpinion, changes, playtests } = result
  const conclusions = conclusionsOf(result, question)
  const games = `${counted(variants[0]?.games ?? 0, 'games')}${variants.length > 1 ? ' a variant' : ''}`
  const basis = result.notes.slice(partial ? 1 : 0).filter((note) => note !== caveat)
  const { front, said } = frontOf(result, question, conclusions, basis)
  const lively = conclusions.filter(({ kind }) => kind === LIVELINESS)
  const section = (text: string, kind: string): Block[] => {
    const texts = conclusions.flatMap((each) => (each.kind === kind ? each.text : []))
    return texts.length > 0 ? [{ kind: 'heading', text }, ...paragraphs(texts)] : []
  }
  return {
    front,
    title: `${result.title}: ${result.command}${result.atRandom ? ', played at random' : ''}${partial ? ' (partial)' : ''}`,
    subtitle: `${games}, ${target ? `target ${target.text}, ` : ''}seed ${result.seed}, ${percent(result.confidence)} intervals.`,
    blocks: [
      ...cautionBlocks(result),
      ...firstLines(result, question, conclusions, said),
      ...paragraphs([caveat]),
      ...(lively.length > MOST_PARAGRAPHS ? [] : lively).map(
        ({ text, variant }): Block => ({ kind: 'answer', label: lively.length > 1 ? variant : undefined, text }),
      ),
      ...section('The playtests', ASIDES.playtests),
      ...section('A second opinion', ASIDES.secondOpinion),
      ...tablesOf(changes),
      ...figureBlocks(result, question),
      ...tablesOf(playtests),
      ...tablesOf(secondOpinion),
      ...commandBlocks(conclusions),
      ...basisBlocks(basis),
    ],
  }
}
