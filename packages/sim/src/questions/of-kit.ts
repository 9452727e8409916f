import { isWhole } from '@townsim/engine/options'
import type { NamedQuestion, Question, Reply, StageSettings } from '../kit/question.ts'
import { MOST_GAMES } from '../plan/budget.ts'
import { isUsers } from '../plan/plan.ts'
import type { StageResult } from '../play/answers.ts'
import { conclusionsIn } from '../schema/conclusion.ts'
import { InputError, RunError } from '../text/errors.ts'
import { checkAnswer } from './check-answer.ts'
import type { HostInquiry } from './general.ts'

function checkStage({ games, baseline = 0 }: StageSettings, trials: number, place: string): void {
  if (isWhole(games, 1, MOST_GAMES) && isWhole(baseline, 0, trials - 1)) return
  throw new RunError(
    `${place}: play() needs one or more trials, a whole number of games, and any baseline among the trials.`,
  )
}

async function ask(name: string, { session, runner }: HostInquiry): Promise<Reply> {
  const { study, game, variants, call } = session
  const { seed, target, flags, games, precision, confidence } = study
  if (isUsers(game) && name in (await import('../schema/result.ts')).resultSchema.shape)
    throw new InputError(`${game.name}: a result has a field named ${name}, so a question cannot be. Rename it.`)
  const base = await variants.sole(name)
  const played: StageResult[] = []
  for (;;) {
    const step = await call('advanceQuestion', {
      question: name,
      seed,
      target,
      flags,
      games,
      precision,
      confidence,
      base,
      played,
    })
    if ('reply' in step) {
      const { reply } = step
      await checkAnswer(game, 'replySchema', reply, `questions.${name}.ask()`)
      const key = session.info.questions[name].savesSheet
      const [first] = conclusionsIn(reply.answer.findings, name)
      if (key && session.settings.onSheet && first?.status !== 'unknown') {
        const file = session.sheets.fileOf(key, study.fixed.find((choice) => choice.key === key)?.text)
        session.settings.onSheet(await call('rewriteSheet', { key, file, sheet: reply.variants[0].options[key] }))
      }
      return { variants: reply.variants, notes: reply.notes, answer: reply.answer }
    }
    checkStage(step.settings, step.trials.length, `${game.name}, questions.${name}`)
    played.push(await runner.run({ ...step.settings, variants: await variants.ofTrials(base, step.trials) }))
  }
}

/** A kit's question, asked in whichever thread has the kit. `game` is the kit's, if it is built in. */
export function kitQuestion(name: string, question: Omit<Question, 'ask'>, game?: string): NamedQuestion<HostInquiry> {
  const { help, flags = {}, savesSheet } = question
  return {
    ...question,
    name,
    game,
    usage: game && '[key=value…]',
    title: ({ title }) => `${title}: ${help || name}`,
    judges: (variants) => (savesSheet ? variants.slice(0, 1) : []),
    identity: (study) => [study.target, ...Object.keys(flags).map((flag) => study.flags[flag])],
    ask: (inquiry) => ask(name, inquiry),
  }
}
