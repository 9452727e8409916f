import type { Kit } from '../kit/kit.ts'
import { isUsers } from '../plan/plan.ts'
import type { Host } from '../run/host.ts'
import { Runner } from '../run/runner.ts'
import type { Session } from '../run/session.ts'
import { openSession } from '../run/session.ts'
import type { Result } from '../schema/result.ts'
import type { FoundStudy, SessionSettings } from '../study/study.ts'
import { InputError } from '../text/errors.ts'
import { unknownName } from '../text/values.ts'
import { exploit } from './exploit/question.ts'
import { ownQuestion } from './own.ts'
import type { Question } from './question.ts'
import { rulings } from './rulings/question.ts'
import { tryReadings } from './rulings/readings.ts'
import { run } from './run/question.ts'
import { askAll } from './several.ts'
import { sweep } from './sweep/question.ts'
import { askEach } from './swept.ts'
import { tournament } from './tournament/question.ts'
import { train } from './train/question.ts'
import { tune } from './tune/question.ts'
import { why } from './why/question.ts'

/** The questions that can be asked of any game. */
const GENERAL: readonly Question[] = [run, sweep, tournament, why, rulings, tune, train, exploit]

/** Those, and the own questions of these built-in games. */
export function questionsOf(kits: readonly Kit[]): Question[] {
  const own = kits.flatMap((kit) =>
    Object.entries(kit.questions ?? {}).map(([name, info]) => ownQuestion(name, info, kit)),
  )
  return [...GENERAL, ...own]
}

function questionFor(name: string, { info, game, host }: Session): Question {
  const general = GENERAL.find((question) => question.name === name)
  if (general) return general
  const builtIn = host.kits.find((kit) => kit.game.name === game.name && !isUsers(game))
  if (Object.hasOwn(info.questions, name)) return ownQuestion(name, info.questions[name], builtIn)
  if (questionsOf(host.kits).some((question) => question.name === name))
    throw new InputError(`${name}: that question cannot be asked of ${info.title}.`)
  throw unknownName('command', 'question', name, [...GENERAL.map((each) => each.name), ...Object.keys(info.questions)])
}

export async function ask(study: FoundStudy, settings: SessionSettings, host: Host): Promise<Result> {
  if (study.questions) return askAll(study, (part, own) => ask(part, own, host), settings)
  const opened = await openSession(study, settings, host)
  const { swept, named, flags } = opened.study
  const question = questionFor(study.command ?? (swept.length + named.length > 0 ? 'sweep' : 'run'), opened)
  // A study may hold a built-in question's flag whatever it asks, but no name that nothing reads.
  const known = [question, ...questionsOf(host.kits)].flatMap((each) => Object.keys(each.flags ?? {}))
  const stray = Object.keys(flags).find((flag) => !known.includes(flag))
  if (stray !== undefined) throw unknownName(question.name, 'flag', stray, Object.keys(question.flags ?? {}))
  if (opened.study.secondOpinion && !question.reconsiders)
    throw new InputError(`secondOpinion: ${question.name} takes none. It is for run, sweep, why and tune.`)
  const session =
    study.playtests === undefined
      ? opened
      : await (await import('./playtests/session.ts')).withPlaytests(opened, study.playtests, question)
  const runner = new Runner(session, question)
  const isSwept = question.takesSweeps && swept.length + named.length > 0
  return runner.ask(async () => {
    const answer = await (isSwept ? askEach(question, session, runner) : question.ask(session, runner))
    const judged = question.judges?.(answer) ?? []
    return { ...answer, readings: await tryReadings(session, runner, judged) }
  })
}
