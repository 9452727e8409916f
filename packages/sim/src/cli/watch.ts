import { once } from 'node:events'
import { withHost } from '../host.ts'
import { changesBetween } from '../questions/comparison/between.ts'
import { callerOf, findGame } from '../run/session.ts'
import type { Result } from '../schema/result.ts'
import { InputError, RunError } from '../text/errors.ts'
import { counted } from '../text/words.ts'
import { answer } from './answer.ts'
import type { Arguments } from './arguments.ts'
import type { Request } from './request.ts'
import { requestOf } from './request.ts'
import { EXIT, Terminal } from './terminal.ts'

/** A spreadsheet saves in several steps, so a file must have been still for this long. */
const SETTLING_MS = 200
const NO_FILES = '--watch: this command reads no file, so there is nothing to watch. Give one, as in town=town.csv.'

/** It makes a host of its own, since the one that answered has closed its threads. */
function whatMoved(
  before: Result,
  after: Result,
  { study, settings }: Request,
  { files }: Terminal,
): Promise<string[]> {
  return withHost(files, {}, async (host) => {
    const call = callerOf(await findGame(study.game, settings, host), host)
    return (await changesBetween(before, after, call, 'the last answer')).map((sentences) => sentences.join(' '))
  })
}

/** Answers, and answers again whenever a file that was read is saved, until it is stopped. */
export async function watch(given: Arguments, first: Terminal): Promise<number> {
  const clash = ['json', 'checkpoint', 'save', 'check'].find((name) => given.flags[name] !== undefined)
  if (clash) throw new InputError(`--watch: it does not go with --${clash}; leave one out.`)
  const stop = first.around.stopSignal()
  const around = Object.assign(Object.create(first.around), { stopSignal: () => stop })
  const { watch: watchFiles } = await import('chokidar')
  const watcher = watchFiles([], {
    ignoreInitial: true,
    awaitWriteFinish: { stabilityThreshold: SETTLING_MS, pollInterval: 50 },
  })
  const saves = new EventTarget()
  let isStale = false
  watcher.on('all', (event) => {
    if (event === 'unlink') return
    isStale = true
    saves.dispatchEvent(new Event('save'))
  })
  const watched = new Set<string>()
  const follow = ({ files }: Terminal): void => {
    for (const path of files.inputs) if (watched.size < watched.add(path).size) watcher.add(path)
  }
  let last: Result | undefined
  try {
    while (!stop.aborted) {
      isStale = false
      const terminal = new Terminal(around)
      try {
        const request = await requestOf(given, terminal.files)
        const onReady = (): void => {
          follow(terminal)
          if (watched.size === 0) throw new InputError(NO_FILES)
        }
        await withHost(terminal.files, request.settings, async (host) => {
          let result: Result | undefined
          await answer(request, terminal, host, { onReady, onResult: (found) => (result = found) })
          const texts = last && result && !stop.aborted ? await whatMoved(last, result, request, terminal) : []
          if (texts.length > 0)
            terminal.print({ title: 'What moved', blocks: texts.map((text) => ({ kind: 'answer', text })) })
          last = result
        })
      } catch (error) {
        follow(terminal)
        if (watched.size === 0 || !(error instanceof InputError || error instanceof RunError)) throw error
        terminal.warn(error.message)
      }
      follow(terminal)
      if (isStale || stop.aborted) continue
      terminal.warn(`Watching ${counted(watched.size, 'files')}. Save one to ask again, or press Ctrl-C to stop.`)
      await once(saves, 'save', { signal: stop }).catch(() => {})
    }
    return EXIT.interrupted
  } finally {
    await watcher.close()
  }
}
