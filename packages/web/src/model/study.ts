// From the designer's work to a study and its files, just as a command line would give them.

import type { Study } from '@townsim/sim/study/study'
import type { Project } from '@townsim/sim/study/workbench'
import type { FileTable } from '../host/host.ts'
import { fileOf } from './bench.ts'

export const RULES_FILE = 'rules.txt'
/** By kind of question, the command that answers it. */
export const COMMANDS = { length: 'run', wins: 'run', sweep: 'sweep', review: 'review' } as const

export function filesOf({ sheets, house }: Project): FileTable {
  const files = Object.entries(sheets).map(([key, sheet]) => fileOf(key, sheet))
  const rules = house.trim() === '' ? [] : [{ name: RULES_FILE, bytes: new TextEncoder().encode(house) }]
  return new Map([...files, ...rules].map(({ name, bytes }) => [name, bytes]))
}

export function optionsOf({ sheets, options, house }: Project): Record<string, string> {
  return {
    ...Object.fromEntries(Object.entries(options).filter(([key, text]) => text.trim() !== '' && !sheets[key])),
    ...Object.fromEntries(Object.entries(sheets).map(([key, { name }]) => [key, name])),
    ...(house.trim() !== '' && { house: RULES_FILE }),
  }
}

export function studyOf(game: string, project: Project): Study {
  const { kind, target, dial, values, games, bots } = project.question
  const typed = { target: kind === 'wins' ? 'fair' : target, games, bots }
  return {
    command: COMMANDS[kind],
    game,
    options: { ...optionsOf(project), ...(kind === 'sweep' && { [dial]: values }) },
    ...Object.fromEntries(
      Object.entries(typed).flatMap(([key, text]) => (text.trim() === '' ? [] : [[key, text.trim()]])),
    ),
  }
}

/** The study and the flags of a `replay` command that a conclusion gives. */
export function replayIn(command: string): { study: Study; flags: Record<string, string> } {
  const words = (command.match(/(?:'[^']*'|\\'|[^\s'\\])+/g) ?? []).map((word) =>
    word.replace(/'([^']*)'|\\(')/g, '$1$2'),
  )
  const [options, flags]: Record<string, string>[] = [{}, {}]
  for (let at = 3; at < words.length; at++) {
    const [, dashes, key, value] = /^(--)?([^=]*)(?:=(.*))?$/s.exec(words[at]) as string[]
    ;(dashes ? flags : options)[key] = value ?? (key === 'no-rotate' ? '' : words[++at])
  }
  return {
    study: { game: words[2], options, bots: flags.bots, seed: flags.seed, rotate: !('no-rotate' in flags) },
    flags,
  }
}
