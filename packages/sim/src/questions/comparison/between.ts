import type { Call } from '../../run/variants.ts'
import { answerOf } from '../../schema/conclusion.ts'
import type { Result } from '../../schema/result.ts'
import { answerInWords } from '../../text/words.ts'
import { differences } from './compare.ts'
import { figuresIn, figuresOf } from './moved.ts'

/** What differs between two answers to one question: verdicts, sheets and figures. Each variant has its sentences. */
export async function changesBetween(
  before: Result,
  after: Result,
  call: Call,
  earlierLabel: string,
): Promise<string[][]> {
  const texts: string[][] = []
  for (const [index, now] of (after.parts ?? [after]).entries()) {
    const old = (before.parts ?? [before])[index]
    const answer = answerOf(now)
    for (const variant of answer ? now.variants.slice(0, 1) : now.variants) {
      const earlier =
        old?.variants.find(({ label }) => label === variant.label) ??
        (now.variants.length === 1 || answer ? old?.variants[0] : undefined)
      if (!earlier) continue
      const [last, present] = (
        [
          [old, earlier, earlierLabel],
          [now, variant, now.variants.length > 1 ? variant.label : 'this one'],
        ] as const
      ).map(([result, each, label]) => ({
        label,
        options: each.options,
        figures: [...figuresOf(each), ...figuresIn(answerOf(result)?.tables ?? [])],
      }))
      const [was, is] = [earlier, variant].map(({ verdict }) => answerInWords(verdict?.answer))
      const { sentences } = await differences({ call, study: now }, last, present)
      texts.push(was && is && was !== is ? [...sentences, `The verdict was ${was}, and is now ${is}.`] : sentences)
    }
  }
  return texts
}
