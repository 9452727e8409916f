import type { Kit } from '../kit/kit.ts'
import type { NamedQuestion } from '../kit/question.ts'
import { isUsers } from '../plan/plan.ts'
import type { Host } from '../run/host.ts'
import { Runner } from '../run/runner.ts'
import type { Session } from '../run/session.ts'
import { openSession } from '../run/session.ts'
import type { Result } from '../schema/result.ts'
import type { FoundStudy, SessionSettings } from '../study/study.ts'
import { InputError } from '../text/errors.ts'
import { unknownName } from '../text/values.ts'
import { listed } from '../text/words.ts'
import { askEach } from './each-variant.ts'
import type { HostInquiry } from './general.ts'
import { GENERAL } from './list.ts'
import { kitQuestion } from './of-kit.ts'
import { pickedOn } from './picked-on.ts'
import { concluded } from './reply.ts'
import { tryReadings } from './rulings/readings.ts'
import { askAll } from './several.ts'

const ANY_GAME: readonly NamedQuestion<HostInquiry>[] = Object.entries(GENERAL).map(([name, question]) => ({
  ...question,
  name,
}))

/** The questions of any game, and those of these built-in kits. */
export function questionsOf(kits: readonly Kit[]): NamedQuestion<HostInquiry>[] {
  const own = kits.flatMap(({ game, questions = {} }) =>
    Object.entries(questions).map(([name, question]) => kitQuestion(name, question, game.name)),
  )
  const withCards = kits.find(({ cards }) => cards)?.game.name
  return [...ANY_GAME.map((question) => (question.needsCards ? { ...question, game: withCards } : question)), ...own]
}

function questionFor(name: string, { info, game, host }: Session): NamedQuestion<HostInquiry> {
  if (Object.hasOwn(info.questions, name))
    return kitQuestion(name, info.questions[name], isUsers(game) ? undefined : game.name)
  const general = ANY_GAME.find((question) => question.name === name)
  if (general) return general
  if (questionsOf(host.kits).some((question) => question.name === name))
    throw new InputError(`${name}: that question cannot be asked of ${info.title}.`)
  throw unknownName('command', 'question', name, Object.keys({ ...GENERAL, ...info.questions }))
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
  if (opened.study.secondOpinion && !question.takesSecondOpinion) {
    const takers = ANY_GAME.flatMap(({ name, takesSecondOpinion }) => (takesSecondOpinion ? name : []))
    throw new InputError(`secondOpinion: ${question.name} takes none. It is for ${listed(takers)}.`)
  }
  const fitted =
    study.playtests === undefined
      ? opened
      : await (await import('./playtests/session.ts')).withPlaytests(opened, study.playtests, question)
  const runner = new Runner(fitted, question)
  const isSwept = question.sweeps === 'each' && swept.length + named.length > 0
  return runner.ask(async () => {
    const session = question.isAboutPlayers ? fitted : await runner.seatDefaultPlayer(() => pickedOn(fitted, question))
    const inquiry = { session, runner }
    const replied = isSwept ? await askEach(question, inquiry) : concluded(await question.ask(inquiry), question)
    return { ...replied, readings: await tryReadings(session, runner, question.judges?.(replied.variants) ?? []) }
  })
}
