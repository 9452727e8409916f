import { InputError } from '../text/errors.ts'
import { parseBoolean } from '../text/values.ts'
import { didYouMean, quoted } from '../text/words.ts'
import type { Command } from './commands.ts'
import type { Split } from './parser.ts'

export interface Arguments {
  readonly command: Command
  /** What is neither a flag nor a `key=value`. */
  readonly words: string[]
  readonly options: Record<string, string>
  /** A switch that is on has the empty text. */
  readonly flags: Partial<Record<string, string>>
  readonly out: string[]
}

/** The key and the value of a word that is an option, and not the name of a file with an = in it. */
function optionIn(word: string, isFile: (path: string) => boolean): string[] {
  return (isFile(word) ? undefined : /^([^=/\\]+)=(.*)$/s.exec(word)?.slice(1)) ?? []
}

/**
 * Through PowerShell's shims, `players=3,4,5` can arrive as the words `players=3`, `4` and `5`. Once a command has its
 * game or file, words that follow an option or `--bots` can be nothing else, and are joined to it again.
 */
export function rejoined(
  typed: readonly string[],
  commands: readonly Command[],
  isFile: (path: string) => boolean,
): string[] {
  const command = commands.find(({ name }) => name === typed[0])
  if (!command || !/^\[?(GAME|FILE|key)/.test(command.usage)) return [...typed]
  const words = [typed[0]]
  let hasSubject = false
  let isOpen = false
  for (const [index, word] of typed.slice(1).entries()) {
    const before = /^--?([^=]+)$/.exec(typed[index])?.[1] ?? ''
    const isFlag = /^-(?!\.?\d)/.test(word)
    const isValue = Object.hasOwn(command.flags, before) && command.flags[before].value !== undefined
    const isOption = !isFlag && !isValue && /^[^:]*=/.test(word) && optionIn(word, isFile).length > 0
    const isBare = !isFlag && !isValue && !isOption
    if (isBare && isOpen && hasSubject) words.push(`${words.pop()} ${word}`)
    else {
      words.push(word)
      hasSubject ||= isBare
      isOpen = isOption || (isValue && before === 'bots')
    }
  }
  return words
}

/** Checks what yargs has split. */
export function readArguments({ command, given, positionals }: Split, isFile: (path: string) => boolean): Arguments {
  const allowed = Object.keys(command.flags)
  const flags: Record<string, string> = {}
  const out: string[] = []
  for (const [name, texts] of given) {
    if (!allowed.includes(name)) {
      const dashed = allowed.map((each) => `--${each}`)
      const cure =
        name.includes('.') || name === 'players'
          ? ` A game's option is written without dashes: ${name}=VALUE.`
          : didYouMean(`--${name}`, dashed)
      throw new InputError(
        `--${name}: townsim ${command.name} has no such flag.${cure}\nIts flags are: ${dashed.join(', ')}.`,
      )
    }
    const flag = command.flags[name]
    if (flag.value && texts.includes(''))
      throw new InputError(`--${name}: it needs a value, as in --${name} ${flag.value}.`)
    if (name === 'out') out.push(...texts)
    else if (texts.length > 1) throw new InputError(`--${name}: it is given twice; keep one.`)
    else if (flag.value) flags[name] = texts[0]
    else if (parseBoolean(texts[0]) === undefined)
      throw new InputError(`--${name}: found ${quoted(texts[0])}; it takes no value.`)
    else if (parseBoolean(texts[0])) flags[name] = ''
  }
  const words: string[] = []
  const options = new Map<string, string>()
  for (const word of positionals) {
    const [key, value] = optionIn(word, isFile)
    if (key === undefined) words.push(word)
    else if (options.has(key))
      throw new InputError(`${key}: it is given twice. Keep one, or sweep both: ${key}=${options.get(key)},${value}.`)
    else options.set(key, value)
  }
  return { command, words, options: Object.fromEntries(options), flags, out }
}

/** Refuses words past those that the command takes. */
export function expectWords({ command, words }: Arguments, least: number, most: number): void {
  const usage = `townsim ${command.name} ${command.usage}`
  if (words.length < least)
    throw new InputError(
      `Something is missing: ${usage}${command.examples.length > 0 ? `\nFor example: townsim ${command.examples[0]}` : ''}`,
    )
  if (words.length > most)
    throw new InputError(
      `${quoted(words[most])} was not expected. Write options as key=value, and quote a value that has spaces: ${usage}`,
    )
}
