import { wrap } from '../report/terminal.ts'
import { COMMANDS, type Command, type CommandName, FLAGS } from './commands.ts'

const WIDTH = 100

function entry(term: string, text: string): string {
  return wrap(text, WIDTH, `  ${term.padEnd(19)}`, ' '.repeat(21))
}

function examples(commands: readonly string[]): string[] {
  return ['Examples:', ...commands.map((example) => `  townsim ${example}`), '']
}

export function helpText(name?: CommandName): string {
  if (name === undefined) {
    return [
      ...examples([COMMANDS.sweep.examples[0], COMMANDS.run.examples[1], COMMANDS.describe.examples[0]]),
      'townsim plays a game many times and says, with error bars, how long it takes and who wins.',
      '',
      'Commands:',
      ...Object.entries(COMMANDS).map(([each, { answers }]) => entry(each, answers)),
      '',
      'GAME is adventure-town, numbertown, or the path of your own module.',
      'townsim COMMAND --help gives its flags; townsim --version gives the version.',
      '',
    ].join('\n')
  }
  const command: Command = COMMANDS[name]
  return [
    ...examples(command.examples),
    `Usage: townsim ${name} ${command.usage}`,
    `  ${command.answers}`,
    '',
    'Flags:',
    ...command.flags.map((flag) =>
      entry(`--${flag} ${'value' in FLAGS[flag] ? FLAGS[flag].value : ''}`, FLAGS[flag].help),
    ),
    '',
    ...(command.usage.includes('key=') ? ['townsim describe GAME lists the keys.', ''] : []),
  ].join('\n')
}
