import { isWhole } from '@townsim/engine/options'
import type { Kit } from '../kit/kit.ts'
import type { StageSettings } from '../kit/own-question.ts'
import { MOST_GAMES } from '../plan/budget.ts'
import type { QuestionInfo } from '../plan/plan.ts'
import { isUsers } from '../plan/plan.ts'
import type { StageResult } from '../play/answers.ts'
import { answerOf } from '../report/presentation.ts'
import type { Runner } from '../run/runner.ts'
import type { Session } from '../run/session.ts'
import type { Answer } from '../schema/result.ts'
import { InputError, RunError } from '../text/errors.ts'
import { checkAnswer } from './check-answer.ts'
import type { Question } from './question.ts'

function checkStage({ games, baseline = 0 }: StageSettings, trials: number, place: string): void {
  if (isWhole(games, 1, MOST_GAMES) && isWhole(baseline, 0, trials - 1)) return
  throw new RunError(
    `${place}: play() needs one or more trials, a whole number of games, and any baseline among the trials.`,
  )
}

async function ask(name: string, session: Session, runner: Runner): Promise<Answer> {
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
      await checkAnswer(game, 'ownReplySchema', reply, `questions.${name}.ask()`)
      const key = session.info.questions[name].savesSheet
      if (key && session.settings.onSheet && !reply.answer.unknown) {
        const file = session.sheets.fileOf(key, study.fixed.find((choice) => choice.key === key)?.text)
        session.settings.onSheet(await call('rewriteSheet', { key, file, sheet: reply.variants[0].options[key] }))
      }
      return { variants: reply.variants, notes: reply.notes, [name]: reply.answer }
    }
    checkStage(step.settings, step.trials.length, `${game.name}, questions.${name}`)
    played.push(await runner.run({ ...step.settings, variants: await variants.ofTrials(base, step.trials) }))
  }
}

/** A game's own question as a record like any other. `builtIn` is its kit, if that can be asked from any thread. */
export function ownQuestion(name: string, info: QuestionInfo, builtIn?: Kit): Question {
  const { help, examples = [], flags = {}, save, savesSheet } = info
  return {
    name,
    game: builtIn?.game.name,
    usage: builtIn ? '[key=value…]' : 'GAME [key=value…]',
    help,
    examples,
    flags,
    save,
    savesSheet,
    title: help ? ({ title }) => `${title}: ${help}` : ({ title }) => `${title}: ${name}`,
    judges: ({ variants }) => (savesSheet ? variants.slice(0, 1) : []),
    identity: (study) => [study.target, ...Object.keys(flags).map((flag) => study.flags[flag])],
    ask: (session, runner) => ask(name, session, runner),
    show(result) {
      const answer = answerOf(result)
      return { exhibits: answer && (answer.exhibits ?? builtIn?.questions?.[name].exhibits?.(answer)) }
    },
  }
}
