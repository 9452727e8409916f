import { InputError } from '../text/errors.ts'
import { parseBoolean } from '../text/values.ts'
import { didYouMean, quoted } from '../text/words.ts'
import { COMMANDS, type Command, type CommandName, FLAGS, type FlagName } from './commands.ts'

export interface Arguments {
  readonly command: CommandName
  /** What is neither a flag nor a `key=value`. */
  readonly words: string[]
  readonly options: Record<string, string>
  /** A switch that is on has the empty text. */
  readonly flags: Partial<Record<Exclude<FlagName, 'out'>, string>>
  readonly out: string[]
}

/** A word that starts with a dash is a flag, unless it is a negative number. */
const FLAG = /^-(?!\d*\.?\d+$)./s

function takesValue(name: string): boolean {
  return Object.hasOwn(FLAGS, name) && 'value' in FLAGS[name as FlagName]
}

/** By flag, each text given for it; and the other words. All is kept as typed, and checked afterwards. */
function split(typed: readonly string[]): { given: Map<string, string[]>; positionals: string[] } {
  const given = new Map<string, string[]>()
  const positionals: string[] = []
  const rest = [...typed]
  const nextValue = (): string => (FLAG.test(rest[0] ?? '') ? '' : (rest.shift() ?? ''))
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (word === '--') positionals.push(...rest.splice(0))
    else if (!FLAG.test(word)) positionals.push(word)
    else {
      const [, name, attached] = /^--?([^=]*)(?:=(.*))?$/s.exec(word) ?? []
      given.set(name, [...(given.get(name) ?? []), attached ?? (takesValue(name) ? nextValue() : 'true')])
    }
  }
  return { given, positionals }
}

export function readArguments(command: CommandName, typed: readonly string[]): Arguments {
  const { given, positionals } = split(typed)
  const allowed: readonly string[] = (COMMANDS[command] as Command).flags
  const flags: Record<string, string> = {}
  const out: string[] = []
  for (const [name, texts] of given) {
    if (!allowed.includes(name)) {
      const cure =
        name.includes('.') || name === 'players'
          ? ` A game's option is written without dashes: ${name}=VALUE.`
          : didYouMean(
              `--${name}`,
              allowed.map((each) => `--${each}`),
            )
      throw new InputError(
        `--${name}: townsim ${command} has no such flag.${cure}\nIts flags are: ${allowed.map((each) => `--${each}`).join(', ')}.`,
      )
    }
    const flag = FLAGS[name as FlagName]
    if ('value' in flag && texts.includes(''))
      throw new InputError(`--${name}: it needs a value, as in --${name} ${flag.value}.`)
    if (name === 'out') out.push(...texts)
    else if (texts.length > 1) throw new InputError(`--${name}: it is given twice; keep one.`)
    else if ('value' in flag) flags[name] = texts[0]
    else if (parseBoolean(texts[0]) === undefined)
      throw new InputError(`--${name}: found ${quoted(texts[0])}; it takes no value.`)
    else if (parseBoolean(texts[0])) flags[name] = ''
  }
  const words: string[] = []
  const options = new Map<string, string>()
  for (const word of positionals) {
    const [, key, value] = /^([^=/\\]+)=(.*)$/s.exec(word) ?? []
    if (key === undefined) words.push(word)
    else if (options.has(key))
      throw new InputError(`${key}: it is given twice. Keep one, or sweep both: ${key}=${options.get(key)},${value}.`)
    else options.set(key, value)
  }
  return { command, words, options: Object.fromEntries(options), flags, out }
}

/** Refuses words past those that the command takes. */
export function expectWords({ command, words }: Arguments, least: number, most: number): void {
  const usage = `townsim ${command} ${COMMANDS[command].usage}`
  if (words.length < least)
    throw new InputError(`Something is missing: ${usage}\nFor example: townsim ${COMMANDS[command].examples[0]}`)
  if (words.length > most)
    throw new InputError(
      `${quoted(words[most])} was not expected. Write options as key=value, and quote a value that has spaces: ${usage}`,
    )
}
