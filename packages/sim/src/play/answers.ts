import type { Options } from '@townsim/engine/options'
import { Random } from '@townsim/engine/random'
import type { Trial } from '../kit/evidence.ts'
import { Evidence } from '../kit/evidence.ts'
import type { Explanation } from '../kit/explainer.ts'
import type { Kit } from '../kit/kit.ts'
import type { Inquiry, Question, Reply, StageSettings } from '../kit/question.ts'
import type { Budget } from '../plan/budget.ts'
import { gamesFor } from '../plan/budget.ts'
import { keyOf } from '../plan/key.ts'
import type { Variant } from '../plan/plan.ts'
import type { Tally } from '../plan/tally.ts'
import { type Answer, stored } from '../schema/conclusion.ts'
import type { EstimateTable, VariantResult } from '../schema/result.ts'
import { withTheseBots } from '../text/words.ts'
import type { Context } from './loader.ts'

/** A stage that has been played: by variant, its result and its tally. */
export interface StageResult {
  readonly results: VariantResult[]
  readonly tallies: readonly Tally[]
}

function evidenceOf({ results, tallies }: StageResult, confidence: number, namesFlag = false): Evidence[] {
  return results.map((result, index) => new Evidence(result, confidence, tallies[index], withTheseBots(namesFlag)))
}

export function proposeTrials({ options }: { options: Options }, { kit }: Context): Trial[] {
  return kit.why?.trials?.(options) ?? []
}

export function explain(
  { stage, confidence, namesFlag }: { stage: StageResult; confidence: number; namesFlag: boolean },
  { kit }: Context,
): Explanation | undefined {
  const [base, ...trials] = evidenceOf(stage, confidence, namesFlag)
  return kit.why?.explain(base, trials)
}

/** By variant, the tables that a kit's probe gives without experiments. */
export function record(
  { stage, confidence }: { stage: StageResult; confidence: number },
  { kit }: Context,
): EstimateTable[][] {
  return evidenceOf(stage, confidence).map((each) => kit.why?.record?.(each) ?? [])
}

export function proposeRanges(
  { options }: { options: Options },
  { kit }: Context,
): ReturnType<NonNullable<Kit['ranges']>> {
  return kit.ranges?.(options) ?? {}
}

/** A game's own question, as far as it has got. */
export interface QuestionProgress extends Budget, Pick<Inquiry, 'target' | 'flags'> {
  readonly question: string
  readonly seed: string
  readonly base: Variant
  readonly played: readonly StageResult[]
}

export type NextStep =
  { readonly reply: Reply } | { readonly trials: readonly Trial[]; readonly settings: StageSettings }

/**
 * Takes a game's own question from its start to its reply, or to the first stage that has not been played. Starting
 * over each time keeps no thread waiting on others, and leaves the question nothing to save in a checkpoint.
 */
export function advanceQuestion(asking: QuestionProgress, { kit }: Context): Promise<NextStep> {
  const { base, target, flags } = asking
  const question = kit.questions?.[asking.question] as Question
  const played = [...asking.played]
  // A saved result is shown without its module, so it must hold the exhibits.
  const whole = (answer: Answer) =>
    question.exhibits ? { ...answer, exhibits: question.exhibits(stored(answer)) } : answer
  return new Promise((resolve, reject) => {
    const inquiry: Inquiry = {
      options: base.options,
      target,
      flags,
      games: (most) => gamesFor(asking, [base], most),
      random(name, number) {
        const random = new Random()
        random.seedAt(keyOf(`${asking.seed}/${name}`), number, 0)
        return random
      },
      async play(trials, settings) {
        const stage = played.shift()
        if (stage) return evidenceOf(stage, asking.confidence)
        resolve({ trials, settings })
        return new Promise(() => {})
      },
    }
    Promise.resolve(question.ask(inquiry))
      .then((reply) => resolve({ reply: { ...reply, answer: whole(reply.answer) } }))
      .catch(reject)
  })
}
