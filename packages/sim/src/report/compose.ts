import { isFixed } from '../result/length-verdict.ts'
import { unfinishedWarning } from '../result/unfinished.ts'
import type { Block, Document } from '../schema/document.ts'
import type { Findings, Result } from '../schema/result.ts'
import { percent } from '../statistics/digits.ts'
import { capital, counted, withTheseBots } from '../text/words.ts'
import { cautionBlocks } from './cautions.ts'
import { frontOf } from './front.ts'
import { lengthBlocks } from './lengths.ts'
import type { Presentation } from './presentation.ts'
import { answerOf } from './presentation.ts'
import { botBlocks, seatBlocks } from './seats.ts'
import { livelyBlocks, sentences } from './sentences.ts'
import { metricBlocks, sweepBlocks } from './sweep.ts'
import { tableBlocks } from './tables.ts'

function questionBlocks(
  { variants }: Result,
  { findings, tables }: Findings,
  { leadsWithVerdict, blocks = [], exhibits = [] }: Presentation,
): [Block[], Block[]] {
  // The verdict's own sentence starts with this.
  const said = leadsWithVerdict && variants[0] ? unfinishedWarning(variants[0]).trim() : undefined
  const answers = [
    ...(leadsWithVerdict ? sentences(variants.slice(0, 1)) : []),
    ...findings.filter((text) => text !== said).map((text): Block => ({ kind: 'answer', text })),
  ]
  const shown = exhibits.flatMap(({ label, text, large }): Block[] => [
    { kind: 'heading', text: capital(label) },
    { kind: large ? 'symbols' : 'pre', text },
  ])
  return [answers, [...tables.flatMap(tableBlocks), ...blocks, ...shown]]
}

/** A question's answer for each variant of a sweep, after what moved between them. */
function eachBlocks({ each = [], variants }: Result, { leadsWithVerdict }: Presentation): [Block[], Block[]] {
  const parts = each.flatMap(({ label, findings, tables }): Block[] => [
    { kind: 'heading', text: `With ${label}`, place: 'part' },
    ...findings.map((text): Block => ({ kind: 'answer', text })),
    ...tables.flatMap(tableBlocks),
  ])
  return [
    leadsWithVerdict
      ? sentences(variants)
      : each.map(({ label, findings }) => ({ kind: 'answer', label, text: findings[0] })),
    parts,
  ]
}

function variantBlocks(result: Result): [Block[], Block[]] {
  const { variants } = result
  if (variants.length === 0) return [[], []]
  const told = result.target?.kind === 'fair' || result.target?.kind === 'lively' || variants.every(isFixed)
  return [
    sentences(variants),
    [
      ...lengthBlocks(result, variants),
      ...sweepBlocks(variants, result.target),
      ...seatBlocks(variants, told, withTheseBots(!result.secondOpinion)),
      ...botBlocks(variants),
      ...metricBlocks(variants),
    ],
  ]
}

/** A study of several questions: each one's overall answer, and then each in full. */
export function composeParts(result: Result, parts: readonly Document[]): Document {
  const fronts = parts.flatMap(({ front }) => front ?? [])
  const judged = fronts.filter(({ tone }) => tone)
  const tone = (['bad', 'unsure', 'good'] as const).find((each) => judged.some((front) => front.tone === each))
  const alike = judged.filter((front) => front.tone === tone)
  const news = tone && { bad: 'Bad news', unsure: 'Not settled', good: 'Good news' }[tone]
  const shared = fronts[0].basis.filter((note) => fronts.every(({ basis }) => basis.includes(note)))
  const body = parts.flatMap(({ blocks, subtitle = '' }, index): Block[] => {
    const own = fronts[index].basis.filter((note) => !shared.includes(note))
    return [
      { kind: 'heading', text: fronts[index].question, place: 'part' },
      { kind: 'text', text: subtitle },
      ...blocks.flatMap((block) =>
        block.kind === 'answer'
          ? { ...block, place: undefined }
          : 'place' in block && block.place === 'front'
            ? []
            : block,
      ),
      ...(own.length > 0 ? [{ kind: 'list', items: own } as const] : []),
    ]
  })
  const cautions = new Map(
    parts.flatMap(({ blocks }) =>
      blocks.flatMap((block) => (block.kind === 'caution' ? [[block.text, block] as const] : [])),
    ),
  )
  return {
    title: `${result.title}: study${result.partial ? ' (partial)' : ''}`,
    subtitle: `${counted(parts.length, 'questions')}.`,
    front: {
      question: result.description ?? `${result.title}, in ${counted(parts.length, 'questions')}`,
      answer: news
        ? `${news} on ${alike.length} of ${counted(judged.length, 'checks')}. ${alike[0].answer}`
        : fronts[0].answer,
      tone,
      basis: shared,
      terms: [...new Map(fronts.flatMap(({ terms }) => terms.map((each) => [each.term, each] as const))).values()],
    },
    blocks: [
      ...cautions.values(),
      ...fronts.map(
        ({ question, answer, tone }): Block => ({
          kind: 'answer',
          text: `${question.replace(/(?<![?.!])$/, '.')} ${answer}`,
          tone,
        }),
      ),
      ...body,
      ...basisBlocks(shared),
    ],
  }
}

function basisBlocks(items: readonly string[]): Block[] {
  return [
    { kind: 'heading', text: 'This rests on', place: 'front' },
    { kind: 'list', items, place: 'front' },
  ]
}

/** The answer first; then the figures; then what they rest on. */
export function compose(result: Result, presentation: Presentation): Document {
  const { variants, target, caveat, partial, secondOpinion: opinion, changes, readings, playtests } = result
  const answer = answerOf(result)
  const [answers, details] = result.each
    ? eachBlocks(result, presentation)
    : answer
      ? questionBlocks(result, answer, presentation)
      : variantBlocks(result)
  const games = `${counted(variants[0]?.games ?? 0, 'games')}${variants.length > 1 ? ' a variant' : ''}`
  const first = partial ? result.notes[0] : undefined
  const aside = (text: string | undefined): Block[] => (text ? [{ kind: 'answer', text }] : [])
  const basis = result.notes.filter((note) => note !== caveat && note !== first)
  const front = frontOf(result, presentation, answer, basis)
  const isInFront = (block: Block): block is Block & { kind: 'answer' } =>
    block.kind === 'answer' &&
    front.answer.includes(block.text) &&
    answers.filter((each) => 'label' in each && each.label).length < 2
  const section = (text: string, found?: Findings): Block[] =>
    found ? [{ kind: 'heading', text }, ...found.findings.flatMap(aside)] : []
  return {
    front,
    title: `${result.title}: ${result.command}${result.atRandom ? ', played at random' : ''}${partial ? ' (partial)' : ''}`,
    subtitle: `${games}, ${target ? `target ${target.text}, ` : ''}seed ${result.seed}, ${percent(result.confidence)} intervals.`,
    blocks: [
      ...aside(first),
      ...cautionBlocks(result),
      ...answers.map((block) => (isInFront(block) ? { ...block, place: 'front' as const } : block)),
      ...(readings?.findings.map(
        (text): Block => ({ kind: 'answer', text, tone: readings.overturn.length > 0 ? 'unsure' : undefined }),
      ) ?? []),
      ...(changes?.findings.flatMap(aside) ?? []),
      ...aside(caveat),
      ...(target?.kind === 'lively' || (answer && !presentation.leadsWithVerdict)
        ? []
        : livelyBlocks(answer && !result.each ? variants.slice(0, 1) : variants)),
      ...section('The playtests', playtests),
      ...section('A second opinion', opinion),
      ...(changes?.tables.flatMap(tableBlocks) ?? []),
      ...details,
      ...[playtests, opinion].flatMap((found) => found?.tables.flatMap(tableBlocks) ?? []),
      ...basisBlocks(basis),
    ],
  }
}
