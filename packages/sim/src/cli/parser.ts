import yargs, { type Arguments, type Argv } from 'yargs'
import { Parser } from 'yargs/helpers'
import { KITS } from '../games/registry.ts'
import { VERSION } from '../schema/version.ts'
import { capital } from '../text/words.ts'
import { commandList } from './command-list.ts'
import type { Command } from './commands.ts'

/** A command line as yargs splits it, with every value as it was typed. */
export interface Split {
  readonly command: Command
  /** By flag, each text given for it. */
  readonly given: ReadonlyMap<string, readonly string[]>
  readonly positionals: readonly string[]
}

/** Every guess is switched off: `--games 10,000` must not become NaN, nor `--quest.length` an object. */
const AS_TYPED = {
  'boolean-negation': false,
  'camel-case-expansion': false,
  'dot-notation': false,
  'parse-numbers': false,
  'parse-positional-numbers': false,
  'short-option-groups': false,
}

/** yargs has this method, and its types do not. */
type Configurable = Argv & { usageConfiguration(settings: { 'hide-types': boolean }): Argv }

const WIDTH = 100
const SUMMARY = 'townsim plays a game many times and says, with error bars, what is wrong with it.'
const COMPLETION = { name: 'completion', help: 'a script that completes commands, flags and options in bash or zsh' }

/** What can follow a command: its flags, a built-in game, and then that game's options. */
function completions(command: Command, [game, ...rest]: readonly string[]): string[] {
  if ((rest.at(-1) ?? game)?.startsWith('-')) return Object.keys(command.flags).map((flag) => `--${flag}`)
  const kit = KITS.find((each) => each.game.name === (command.game ?? game))
  if (kit) return Object.keys(kit.game.options ?? {}).map((key) => `${key}=`)
  return command.usage.includes('GAME') ? KITS.map((each) => each.game.name) : []
}

/** yargs looks flags up in plain objects, and keeps `_` and `$0` for itself. Such a name passes through behind a mask. */
const MASK = '\0'

function masked(word: string): string {
  const [, name = '', rest] = /^--?([^=]+)(.*)$/s.exec(word) ?? []
  return name in Object.prototype || ['_', '$0'].includes(name) ? `--${MASK}${name}${rest}` : word
}

/** Keeps a switch from swallowing the next word, and a value from losing quotation marks that are part of it. */
function guarded(typed: readonly string[], flags: Command['flags']): string[] {
  const end = typed.includes('--') ? typed.indexOf('--') : typed.length
  return typed.flatMap((word, index) => {
    const [, name = '', value] = /^--?([^=]+)(?:=(.*))?$/s.exec(word) ?? []
    if (index >= end) return word
    if (!Object.hasOwn(flags, name)) return masked(word)
    if (value === undefined) return flags[name].value ? `--${name}` : `--${name}=true`
    return /^["']/.test(value) ? [`--${name}`, value] : `--${name}=${value}`
  })
}

function newParser(): Argv {
  return (yargs() as Configurable)
    .usageConfiguration({ 'hide-types': true })
    .scriptName('townsim')
    .parserConfiguration(AS_TYPED)
    .locale('en')
    .updateStrings({ 'Options:': 'Flags:' })
    .wrap(WIDTH)
    .help('help', 'print this help')
    .alias('help', 'h')
    .version('version', 'print the version', VERSION)
}

/** Each command has a parser of its own, because yargs lays out the whole help whenever it runs a subcommand. */
function parserFor({ name, usage, help, flags }: Command): Argv {
  const parser = newParser()
  for (const [flag, { value, help: text }] of Object.entries(flags))
    parser.option(flag, { type: 'string', describe: value ? `${value}: ${text}` : text })
  return parser
    .usage(`Usage: townsim ${name} ${usage}\n${capital(help)}.`)
    .epilogue(usage.includes('key=') ? 'townsim describe GAME lists the keys.' : '')
}

/** For a line that names no command. yargs's list of commands has no groups, so ours is put in after the summary. */
function overviewParser(): Argv {
  const games = KITS.map(({ game }) => game.name).join(', ')
  return newParser()
    .usage(SUMMARY)
    .epilogue(
      `GAME is ${games}, the path of a sheet, or that of your own module.\ntownsim COMMAND --help gives its flags.`,
    )
    .completion(COMPLETION.name, false)
}

async function completionsAfter(typed: readonly string[], commands: readonly Command[]): Promise<readonly string[]> {
  const command = typed.length > 2 ? commands.find(({ name }) => name === typed[1]) : undefined
  if (command) return completions(command, typed.slice(2))
  const parser = newParser()
  for (const { name, help } of commands) parser.command(name, help)
  // yargs would leave out a command that is typed in full. The shell picks those that fit.
  const words = [...typed.slice(0, -1), typed.at(-1)?.startsWith('-') ? '--' : '']
  return parser.completion(COMPLETION.name, COMPLETION.help).getCompletion(words.map(masked))
}

/** Help leads with examples, which yargs would put last. */
function examplesFor(words: readonly string[], commands: readonly Command[]): string {
  const of = (name: string): readonly string[] | undefined => commands.find((each) => each.name === name)?.examples
  const examples = words.map(of).find(Boolean) ?? [of('review')?.[0], of('sweep')?.[0], of('run')?.[1]]
  return examples.length > 0 ? `Examples:\n${examples.map((example) => `  townsim ${example}\n`).join('')}\n` : ''
}

/** A command to carry out; or the help, the version or completions, to print; or nothing, if no command is named. */
export async function split(
  typed: readonly string[],
  commands: readonly Command[],
): Promise<Split | string | undefined> {
  if (typed[0] === '--get-yargs-completions')
    return (await completionsAfter(typed.slice(1), commands)).map((word) => `${word}\n`).join('')
  const named = (word: unknown): Command | undefined => commands.find(({ name }) => name === word)
  const wantsHelp = typed.length === 0 || typed[0] === 'help'
  const words = wantsHelp ? [...typed.slice(1).map(masked), '--help'] : guarded(typed, named(typed[0])?.flags ?? {})
  const command = named(Parser(words, { configuration: AS_TYPED, boolean: ['help', 'h', 'version'] })._[0])
  const [{ _: positionals, $0: _script, ...flags }, output] = await new Promise<[Arguments, string]>(
    (resolve, reject) => {
      const parser = command ? parserFor(command) : overviewParser()
      void parser.parse(words, {}, (error, parsed, text) => (error ? reject(error) : resolve([parsed, text])))
    },
  )
  if (output) {
    const listed = output.replace(SUMMARY, () => `${SUMMARY}\n\n${commandList([...commands, COMPLETION], WIDTH)}`)
    return `${output.includes('\nFlags:') ? examplesFor(words, commands) : ''}${listed.trimEnd()}\n`
  }
  const given = new Map<string, string[]>()
  for (const [name, texts] of Object.entries(flags)) given.set(name.replace(MASK, ''), [texts].flat().map(String))
  return command && { command, given, positionals: positionals.slice(1).map(String) }
}
