import { dirname, isAbsolute, join } from 'node:path'
import { QUESTIONS } from '../games/catalogue.ts'
import { KITS } from '../games/registry.ts'
import { MOST_WORKERS } from '../node/threads.ts'
import { LIMITS } from '../sheets/limits.ts'
import type { Files } from '../study/files.ts'
import type { SessionSettings, Study } from '../study/study.ts'
import { InputError } from '../text/errors.ts'
import { parseCount, parseValue } from '../text/values.ts'
import { type Arguments, expectWords } from './arguments.ts'

/** A command line, or a study file with a command line over it, as one thing. */
export interface Request {
  readonly study: Study
  readonly settings: SessionSettings
  readonly flags: Arguments['flags']
  readonly out: readonly string[]
}

const STUDY_FLAGS = ['games', 'seed', 'bots', 'target', 'confidence', 'precision', 'playtests'] as const

export function machineSettings({ workers, patience }: Arguments['flags']): { workers?: number; patience?: number } {
  const seconds = { type: 'duration', default: 10, min: 0.5, max: 86_400, help: '' } as const
  return {
    workers: workers === undefined ? undefined : parseCount('--workers', workers, 1, MOST_WORKERS),
    patience: patience === undefined ? undefined : (parseValue('--patience', seconds, patience) as number),
  }
}

export async function requestOf(given: Arguments, files: Files): Promise<Request> {
  const { command, words, options, flags, out } = given
  const typedOf = (names: readonly string[]): [string, string][] =>
    names.flatMap((name) => (flags[name] === undefined ? [] : [[name, flags[name]]]))
  const typed = typedOf(STUDY_FLAGS.filter((name) => !command.ownFlags?.includes(name)))
  const own = typedOf(command.ownFlags ?? [])
  const fields = {
    ...Object.fromEntries(typed),
    ...(flags['no-rotate'] !== undefined && { rotate: false }),
    ...(flags['second-opinion'] !== undefined && { secondOpinion: true }),
  }
  const settings = { ...machineSettings(flags), checkpoint: flags.checkpoint, queue: flags.queue }
  expectWords(given, command.game ? 0 : 1, 1)
  if (command.name !== 'study') {
    const study = {
      command: command.name,
      game: words[0] ?? command.game,
      options,
      ...fields,
      flags: Object.fromEntries(own),
    }
    return { study, settings, flags, out }
  }

  const [path] = words
  const folder = dirname(path)
  const [{ parseStudy }, { STUDY_SCHEMA }] = await Promise.all([
    import('../study/study-file.ts'),
    import('../games/study-schema.ts'),
  ])
  const { study: file, order } = parseStudy(files.read(path, '.', LIMITS.structuredBytes), path, STUDY_SCHEMA)
  const implied = QUESTIONS.find(({ name }) => name === file.command)?.game
  const { game = implied, number, seat, check, out: written = [], ...rest } = file
  if (game === undefined)
    throw new InputError(`${path}: it names no game. Add a line such as game: ${KITS[0].game.name}.`)
  const variants = Object.entries(file.variants ?? {}).map(([label, changes]) => [
    label,
    Object.fromEntries(Object.entries(changes).filter(([key]) => !Object.hasOwn(options, key))),
  ])
  const pairs = Object.entries(options).map(([key, value]) => `${key}=${value}`)
  return {
    study: {
      ...rest,
      game,
      options: { ...file.options, ...options },
      variants: Object.fromEntries(variants),
      ...fields,
      flags: { ...file.flags, ...Object.fromEntries(own) },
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
        ...[...typed, ...own].map(([name, value]) => `--${name}=${value}`),
        ...(fields.secondOpinion ? ['--second-opinion'] : []),
        ...(fields.rotate === false ? ['--no-rotate'] : []),
      ],
    },
    flags: { game: number?.toString(), seat: seat?.toString(), ...(check && { check: '' }), ...flags },
    out:
      out.length > 0
        ? out
        : [written].flat().map((name) => (isAbsolute(name) || /^~[/\\]/.test(name) ? name : join(folder, name))),
  }
}
