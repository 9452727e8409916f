import wrapAnsi from 'wrap-ansi'
import type { Command } from './commands.ts'

/** A command that no group names goes in the one that names none. */
const GROUPS: Readonly<Record<string, readonly string[]>> = {
  'Start here': ['open', 'review', 'run', 'sweep', 'describe', 'replay'],
  'Mend the game': ['price', 'tune'],
  'Look into one thing': [],
  'Play it, or train a player': ['play', 'train'],
  'Keep a question, or an answer': ['study', 'report'],
  'Write a game, or set up a machine': ['check', 'worker', 'completion'],
}

/** The commands, grouped by what a designer wants. */
export function commandList(commands: readonly Pick<Command, 'name' | 'help'>[], width: number): string {
  const grouped = Object.values(GROUPS).flat()
  const indent = 4 + Math.max(...commands.map(({ name }) => name.length))
  const line = ({ name, help }: Pick<Command, 'name' | 'help'>): string =>
    `  ${name}`.padEnd(indent) + wrapAnsi(help, width - indent).replaceAll('\n', `\n${' '.repeat(indent)}`)
  return Object.entries(GROUPS)
    .map(([heading, names]) => {
      const members =
        names.length > 0
          ? names.flatMap((name) => commands.filter((each) => each.name === name))
          : commands.filter(({ name }) => !grouped.includes(name))
      return [`${heading}:`, ...members.map(line)].join('\n')
    })
    .join('\n\n')
}
