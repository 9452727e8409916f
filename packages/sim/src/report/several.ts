import type { Block, Document } from '../schema/document.ts'
import type { Result } from '../schema/result.ts'
import { counted } from '../text/words.ts'
import { basisBlocks } from './compose.ts'

/** A part has no front of its own, so its answer moves into its body. */
function withoutFront(block: Block): Block | [] {
  if (!('place' in block) || block.place !== 'front') return block
  return block.kind === 'answer' ? { ...block, place: undefined } : []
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
      ...blocks.flatMap(withoutFront),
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
      kinds: (alike[0] ?? fronts[0]).kinds,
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
