import { OWN_QUESTIONS } from '../games/registry.ts'
import { Session } from '../run/session.ts'
import type { Answer, Result } from '../schema/result.ts'
import type { Question, SessionSettings, Study } from '../study/study.ts'
import { InputError } from '../text/errors.ts'
import { runOne, sweep } from './sweep.ts'

export type QuestionLoader = () => Promise<(session: Session) => Promise<Answer>>

/** The questions that can be asked of any game. */
const LOADERS: Partial<Record<Question, QuestionLoader>> = {
  run: async () => runOne,
  sweep: async () => sweep,
  tournament: async () => (await import('./tournament.ts')).tournament,
  why: async () => (await import('./why.ts')).why,
  rulings: async () => (await import('./rulings.ts')).rulings,
  tune: async () => (await import('./tune.ts')).tune,
}

export function ask(study: Study, settings: SessionSettings): Promise<Result> {
  return Session.with(study, settings, async (session) => {
    const command = study.command ?? (session.swept.length + session.named.length > 0 ? 'sweep' : 'run')
    const own = OWN_QUESTIONS.get(command)
    const load = own?.game === session.game.name ? own.load : LOADERS[command]
    if (!load) throw new InputError(`${command}: that question cannot be asked of ${session.info.title}.`)
    return session.runner.ask(command, await load())
  })
}
