import { InputError, RunError } from '../text/errors.ts'
import { unknownName } from '../text/values.ts'
import { answer, stopSignal } from './answer.ts'
import { expectWords, readArguments } from './arguments.ts'
import { COMMANDS, isCommand } from './commands.ts'
import { EXIT, warn } from './output.ts'
import { machineSettings, requestOf } from './request.ts'

async function carryOut(word: string, rest: readonly string[]): Promise<number> {
  if (!isCommand(word))
    throw unknownName('townsim', 'command', word.startsWith('-') ? word.split('=')[0] : word, Object.keys(COMMANDS))
  const given = readArguments(word, rest)
  if (word === 'report') return (await import('./report.ts')).report(given)
  if (word === 'worker') {
    const { queue, bots } = given.flags
    if (queue === undefined) expectWords({ ...given, words: [] }, 1, 1)
    const { serve } = await import('../queue/worker.ts')
    await serve(
      queue ?? '',
      [...given.words, ...(bots?.split(',') ?? [])],
      machineSettings(given.flags),
      warn,
      stopSignal(),
    )
    return EXIT.interrupted
  }
  if (word === 'describe' && given.words.length + Object.keys(given.options).length === 0)
    return (await import('./describe.ts')).describe({ flags: given.flags, out: given.out })
  const request = await requestOf(given)
  if (request.command === 'describe') return (await import('./describe.ts')).describe(request)
  if (request.command === 'replay') return (await import('./replay.ts')).replay(request)
  if (request.command === 'play') return (await import('./play.ts')).play(request)
  return answer(request)
}

/** Runs a command and gives its exit code. Only a fault in townsim itself shows a stack trace. */
export async function dispatch(word: string, rest: readonly string[]): Promise<number> {
  try {
    return await carryOut(word, rest)
  } catch (error) {
    if (!(error instanceof InputError || error instanceof RunError)) throw error
    warn(error.message)
    return error instanceof InputError ? EXIT.badInput : EXIT.failed
  }
}
