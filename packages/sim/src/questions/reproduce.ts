import { OWN_QUESTIONS } from '../games/registry.ts'
import type { Question } from '../study/study.ts'
import { shellWord } from '../words.ts'
import type { Lab } from './lab.ts'

/** The command that gives a result again, if any can. */
export function commandFor(lab: Lab, command: Question): string | undefined {
  const { study } = lab
  const flag = (name: string, value: unknown): string[] => {
    if (value === undefined) return []
    return String(value).startsWith('-') ? [`--${name}=${value}`] : [`--${name}`, String(value)]
  }
  const words = [
    command,
    ...(OWN_QUESTIONS.has(command) ? [] : [lab.game.name]),
    ...lab.axes.map(({ key, text }) => `${key}=${text}`),
    ...flag('bots', study.bots && lab.bots.map((bot) => bot.label).join()),
    ...flag('target', lab.target?.text),
    ...flag('games', lab.games),
    ...flag('precision', lab.precision),
    ...flag('candidates', study.candidates),
    ...flag('confidence', lab.confidence === 0.95 ? undefined : lab.confidence),
    ...(lab.rotate ? [] : ['--no-rotate']),
    ...flag('seed', lab.seed),
  ]
  const typed = lab.named.length > 0 ? lab.circumstances.words : words
  return typed && ['townsim', ...typed].map(shellWord).join(' ')
}
