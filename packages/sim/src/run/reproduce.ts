import { OWN_QUESTIONS } from '../games/registry.ts'
import type { Question } from '../study/study.ts'
import { shellWord } from '../text/words.ts'
import type { Session } from './session.ts'

/** The command that gives a result again, if any can. */
export function commandFor(session: Session, command: Question): string | undefined {
  const { study } = session
  const flag = (name: string, value: unknown): string[] => {
    if (value === undefined) return []
    return String(value).startsWith('-') ? [`--${name}=${value}`] : [`--${name}`, String(value)]
  }
  const words = [
    command,
    ...(OWN_QUESTIONS.has(command) ? [] : [session.game.name]),
    ...session.axes.map(({ key, text }) => `${key}=${text}`),
    ...flag('bots', study.bots && session.bots.map((bot) => bot.label).join()),
    ...flag('target', session.target?.text),
    ...flag('games', session.games),
    ...flag('precision', session.precision),
    ...flag('candidates', study.candidates),
    ...flag('confidence', session.confidence === 0.95 ? undefined : session.confidence),
    ...(session.rotate ? [] : ['--no-rotate']),
    ...flag('seed', session.seed),
  ]
  const typed = session.named.length > 0 ? session.settings.words : words
  return typed && ['townsim', ...typed].map(shellWord).join(' ')
}
