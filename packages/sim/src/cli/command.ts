import { withHost } from '../host.ts'
import { kitQuestion } from '../questions/of-kit.ts'
import { splitBots } from '../study/bots.ts'
import { InputError, RunError } from '../text/errors.ts'
import { unknownName } from '../text/values.ts'
import { answer } from './answer.ts'
import type { Arguments } from './arguments.ts'
import { expectWords, readArguments, rejoined } from './arguments.ts'
import { check } from './check.ts'
import type { Command } from './commands.ts'
import { COMMANDS, commandOf } from './commands.ts'
import { describe, listGames } from './describe.ts'
import { split } from './parser.ts'
import { play } from './play.ts'
import { replay } from './replay.ts'
import { machineSettings, requestOf } from './request.ts'
import type { Surroundings } from './terminal.ts'
import { EXIT, Terminal } from './terminal.ts'

/** The commands. If the one typed is not common to all games and a module follows it, that module's questions are added. */
async function commandsFor([name, game = '']: readonly string[], terminal: Terminal): Promise<readonly Command[]> {
  const { files } = terminal
  const isGeneral = (word: string): boolean => COMMANDS.some((command) => command.name === word && !command.game)
  if (isGeneral(name) || !/\.[cm]?[jt]s$/.test(game) || !files.isFile(game)) return COMMANDS
  const { questions } = await withHost(files, {}, (host) =>
    terminal.showingProgress(async () =>
      host.taskRunner.run('inspectGame', { game: await host.findModule(game, '.') }),
    ),
  )
  const own = Object.entries(questions).filter(([each]) => !isGeneral(each))
  return [
    ...COMMANDS.filter((command) => !own.some(([each]) => each === command.name)),
    ...own.map(([each, info]) => commandOf(kitQuestion(each, info))),
  ]
}

async function serveQueue(given: Arguments, terminal: Terminal): Promise<number> {
  const { queue, bots } = given.flags
  // Without --queue, this throws the command's usage.
  if (queue === undefined) expectWords({ ...given, words: [] }, 1, 1)
  const { serve } = await import('../queue/worker.ts')
  const modules = [...given.words, ...(bots ? splitBots(bots, (path) => terminal.files.isFile(path)) : [])]
  await withHost(terminal.files, machineSettings(given.flags), (host) =>
    serve(queue ?? '', modules, host, (text) => terminal.warn(text), terminal.around.stopSignal()),
  )
  return EXIT.interrupted
}

async function carryOut(given: Arguments, terminal: Terminal): Promise<number> {
  const { command, words, options } = given
  if (command.name === 'report') return (await import('./report.ts')).report(given, terminal)
  if (command.name === 'open') return (await import('./open.ts')).open(given, terminal)
  if (command.name === 'worker') return serveQueue(given, terminal)
  if (command.name === 'describe' && words.length + Object.keys(options).length === 0) return listGames(given, terminal)
  if (given.flags.watch !== undefined && !command.ownFlags?.includes('watch'))
    return (await import('./watch.ts')).watch(given, terminal)
  const request = await requestOf(given, terminal.files)
  const asked = request.study.command
  // One thread for a person, because the game lives in it between turns.
  if (asked === 'play')
    return withHost(terminal.files, { ...request.settings, workers: 1 }, (host) => play(request, terminal, host))
  const act = Object.entries({ describe, replay, check }).find(([name]) => name === asked)?.[1]
  return withHost(terminal.files, request.settings, (host) =>
    act ? terminal.showingProgress(() => act(request, terminal, host)) : answer(request, terminal, host),
  )
}

/** Runs a command line and gives its exit code. Only a fault in townsim itself throws. */
export async function runCommand(typed: readonly string[], around: Surroundings): Promise<number> {
  const terminal = new Terminal(around)
  try {
    const commands = await commandsFor(typed, terminal)
    const isFile = (path: string): boolean => terminal.files.isFile(path)
    const parsed = await split(rejoined(typed, commands, isFile), commands)
    if (parsed === undefined) {
      const word = typed[0].startsWith('-') ? typed[0].split('=')[0] : typed[0]
      const names = commands.map(({ name }) => name)
      throw unknownName('townsim', 'command', word, names)
    }
    if (typeof parsed !== 'string') return await carryOut(readArguments(parsed, isFile), terminal)
    terminal.write(parsed)
    return EXIT.done
  } catch (error) {
    if (!(error instanceof InputError || error instanceof RunError)) throw error
    terminal.warn(error.message)
    return error instanceof InputError ? EXIT.badInput : EXIT.failed
  }
}
