import { InputError } from '../errors.ts'
import { OWN_QUESTIONS } from '../games/registry.ts'
import type { Answer, Result } from '../result/schema.ts'
import type { Circumstances, Question, Study } from '../study/study.ts'
import { Lab } from './lab.ts'
import { runOne, sweep } from './sweep.ts'

export type QuestionLoader = () => Promise<(lab: Lab) => Promise<Answer>>

/** The questions that can be asked of any game. */
const LOADERS: Partial<Record<Question, QuestionLoader>> = {
  run: async () => runOne,
  sweep: async () => sweep,
  tournament: async () => (await import('./tournament.ts')).tournament,
  why: async () => (await import('./why.ts')).why,
  rulings: async () => (await import('./rulings.ts')).rulings,
  tune: async () => (await import('./tune.ts')).tune,
}

export function ask(study: Study, circumstances: Circumstances): Promise<Result> {
  return Lab.with(study, circumstances, async (lab) => {
    const command = study.command ?? (lab.swept.length + lab.named.length > 0 ? 'sweep' : 'run')
    const own = OWN_QUESTIONS.get(command)
    const load = own?.game === lab.game.name ? own.load : LOADERS[command]
    if (!load) throw new InputError(`${command}: that question cannot be asked of ${lab.info.title}.`)
    return lab.runner.ask(command, await load())
  })
}
