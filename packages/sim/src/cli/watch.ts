import { once } from 'node:events'
import { withHost } from '../host.ts'
import type { Input } from '../play/tasks.ts'
import { compare } from '../questions/comparison/compare.ts'
import { figuresIn, figuresOf } from '../questions/comparison/moved.ts'
import type { Host } from '../run/host.ts'
import { findGame } from '../run/session.ts'
import type { Call } from '../run/variants.ts'
import { answerOf } from '../schema/conclusion.ts'
import type { Result } from '../schema/result.ts'
import { InputError, RunError } from '../text/errors.ts'
import { answerInWords, counted } from '../text/words.ts'
import { answer } from './answer.ts'
import type { Arguments } from './arguments.ts'
import type { Request } from './request.ts'
import { requestOf } from './request.ts'
import { EXIT, Terminal } from './terminal.ts'

/** A spreadsheet saves in several steps, so a file must have been still for this long. */
const SETTLING_MS = 200
const NO_FILES = '--watch: this command reads no file, so there is nothing to watch. Give one, as in town=town.csv.'

/** What differs between two answers to one command: verdicts, sheets and figures. */
async function changesBetween(
  before: Result,
  after: Result,
  { study, settings }: Request,
  host: Host,
): Promise<string[]> {
  const game = await findGame(study.game, settings, host)
  const call: Call = (name, input) => host.taskRunner.run(name, { ...input, game } as Input<typeof name>)
  const texts: string[] = []
  for (const [index, now] of (after.parts ?? [after]).entries()) {
    const old = (before.parts ?? [before])[index]
    const answer = answerOf(now)
    for (const variant of answer ? now.variants.slice(0, 1) : now.variants) {
      const earlier =
        old?.variants.find(({ label }) => label === variant.label) ??
        (now.variants.length === 1 || answer ? old?.variants[0] : undefined)
      if (!earlier) continue
      const [last, present] = (
        [
          [old, earlier, 'the last answer'],
          [now, variant, now.variants.length > 1 ? variant.label : 'this one'],
        ] as const
      ).map(([result, each, label]) => ({
        label,
        options: each.options,
        figures: [...figuresOf(each), ...figuresIn(answerOf(result)?.tables ?? [])],
      }))
      const [was, is] = [earlier, variant].map(({ verdict }) => answerInWords(verdict?.answer))
      const { findings } = await compare({ call, study: now }, [present], last)
      texts.push(`${findings[0]}${was && is && was !== is ? ` The verdict was ${was}, and is now ${is}.` : ''}`)
    }
  }
  return texts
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
          const texts =
            last && result && !stop.aborted
              ? await withHost(terminal.files, {}, (other) =>
                  changesBetween(last as Result, result as Result, request, other),
                )
              : []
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
