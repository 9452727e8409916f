import { dirname, isAbsolute, join } from 'node:path'
import { KITS, OWN_QUESTIONS } from '../games/registry.ts'
import { MOST_WORKERS } from '../node/threads.ts'
import type { Question, SessionSettings, Study } from '../study/study.ts'
import { InputError } from '../text/errors.ts'
import { parseCount, parseValue } from '../text/values.ts'
import { type Arguments, expectWords } from './arguments.ts'

/** A command line, or a study file with a command line over it, as one thing. */
export interface Request {
  readonly command: Question | 'replay' | 'play' | 'describe' | undefined
  readonly study: Study
  readonly settings: SessionSettings
  readonly flags: Arguments['flags']
  readonly out: readonly string[]
}

const STUDY_FLAGS = ['games', 'seed', 'bots', 'target', 'confidence', 'precision', 'candidates'] as const

export function machineSettings({ workers, patience }: Arguments['flags']): { workers?: number; patience?: number } {
  const seconds = { type: 'duration', default: 10, min: 0.5, max: 86_400, help: '' } as const
  return {
    workers: workers === undefined ? undefined : parseCount('--workers', workers, 1, MOST_WORKERS),
    patience: patience === undefined ? undefined : (parseValue('--patience', seconds, patience) as number),
  }
}

/** The game that a command belongs to, if it belongs to one. */
function ownerOf(command: string | undefined): string | undefined {
  return OWN_QUESTIONS.get(command)?.game
}

export async function requestOf(given: Arguments): Promise<Request> {
  const { command, words, options, flags, out } = given
  const typed = STUDY_FLAGS.flatMap((name) => (flags[name] === undefined ? [] : [[name, flags[name]] as const]))
  const fields = { ...Object.fromEntries(typed), ...(flags['no-rotate'] !== undefined && { rotate: false }) }
  const settings = { ...machineSettings(flags), checkpoint: flags.checkpoint, queue: flags.queue }
  expectWords(given, ownerOf(command) ? 0 : 1, 1)
  if (command !== 'study') {
    return {
      command: command as Request['command'],
      study: { game: words[0] ?? ownerOf(command), options, ...fields },
      settings,
      flags,
      out,
    }
  }

  const [path] = words
  const folder = dirname(path)
  const { study: file, order } = (await import('../study/file.ts')).readStudy(path)
  const { command: asked, game = ownerOf(asked), number, seat, check, out: written = [], ...rest } = file
  if (game === undefined)
    throw new InputError(`${path}: it names no game. Add a line such as game: ${[...KITS.keys()][0]}.`)
  const variants = Object.entries(file.variants ?? {}).map(([label, own]) => [
    label,
    Object.fromEntries(Object.entries(own).filter(([key]) => !Object.hasOwn(options, key))),
  ])
  const pairs = Object.entries(options).map(([key, value]) => `${key}=${value}`)
  return {
    command: asked,
    study: {
      ...rest,
      game,
      options: { ...file.options, ...options },
      variants: Object.fromEntries(variants),
      ...fields,
    },
    settings: {
      ...settings,
      folder,
      order,
      typed: new Set([...Object.keys(options), ...Object.keys(fields)]),
      words: [
        'study',
        path,
        ...pairs,
        ...typed.map(([name, value]) => `--${name}=${value}`),
        ...(fields.rotate === false ? ['--no-rotate'] : []),
      ],
    },
    flags: { game: number?.toString(), seat: seat?.toString(), ...(check && { check: '' }), ...flags },
    out: out.length > 0 ? out : [written].flat().map((name) => (isAbsolute(name) ? name : join(folder, name))),
  }
}
