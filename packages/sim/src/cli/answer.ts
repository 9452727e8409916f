import { documentOf, QUESTIONS, render } from '../games/catalogue.ts'
import { ask } from '../questions/ask.ts'
import type { FILE_FORMATS } from '../report/render.ts'
import type { Host } from '../run/host.ts'
import { savedText } from '../schema/packing.ts'
import type { Result } from '../schema/result.ts'
import type { SessionSettings } from '../study/study.ts'
import { InputError } from '../text/errors.ts'
import { printable } from '../text/words.ts'
import type { Arguments } from './arguments.ts'
import { faultIn } from './faults.ts'
import { type Outputs, resultOutputs } from './output.ts'
import type { Request } from './request.ts'
import { saverFor } from './save.ts'
import { EXIT, type Terminal } from './terminal.ts'

/** Prints a result, writes its files, and gives the exit code. */
export async function deliver(
  result: Result,
  flags: Arguments['flags'],
  outputs: Outputs<(typeof FILE_FORMATS)[number]>,
  terminal: Terminal,
): Promise<number> {
  if (flags.json === undefined) terminal.print(documentOf(result))
  const written = await outputs.write((format) => render(result, format))
  if (flags.json !== undefined) terminal.write(savedText(result))
  if (!written) return EXIT.failed
  if (flags.check === undefined) return EXIT.done
  const faults = (result.parts ?? [result]).flatMap((part) => faultIn(part) ?? [])
  for (const fault of faults) terminal.warn(`--check: ${printable(fault)}`)
  return faults.length > 0 ? EXIT.missed : EXIT.done
}

/** Whether a study has stages that are decided only once others have been played. */
function isOpenEnded({ command = 'run', questions, secondOpinion, playtests }: Request['study']): boolean {
  return !['run', 'sweep', 'tournament', 'train'].includes(command) || Boolean(questions || secondOpinion || playtests)
}

export async function answer(
  request: Request,
  terminal: Terminal,
  host: Host,
  watcher?: { onReady(): void; onResult(result: Result): void },
): Promise<number> {
  const { study, settings, flags, out } = request
  const question = QUESTIONS.find(({ name }) => name === study.command)
  if (flags.check !== undefined && study.target === undefined && !question?.needsNoTarget && !study.questions)
    throw new InputError('--check: it needs a --target to check against, such as --target 30min.')
  const outputs = resultOutputs(terminal, out, settings.checkpoint)
  const saver = flags.save === undefined ? undefined : await saverFor(flags.save, request, terminal, host)
  let isReady = false
  let isCheckpointLost = false
  const began = performance.now()
  const [stop, done] = [new AbortController(), new AbortController()]
  const listening: SessionSettings = {
    ...settings,
    ...terminal.listeners,
    signal: stop.signal,
    onReady() {
      watcher?.onReady()
      if (isReady) return
      isReady = true
      outputs.spareInputs()
      saver?.check()
      terminal.around.stopSignal().addEventListener('abort', () => stop.abort(), { signal: done.signal })
    },
    onConclusion({ kind, status, headline, text }) {
      if (status !== 'info' || kind === 'length') terminal.warn(`So far: ${printable(headline ?? text)}`)
    },
    onBot: saver?.keep,
    onSheet: saver?.keep,
    onTrouble(text) {
      isCheckpointLost = true
      terminal.warn(text)
    },
  }
  const result = await terminal
    .showingProgress(() => ask(study, listening, host), {
      threads: host.taskRunner.threads,
      isOpenEnded: isOpenEnded(study),
    })
    .finally(() => done.abort())
    .catch(async (error: unknown) => {
      await saver?.save()
      throw error
    })
  const isSaved = (await saver?.save(result)) ?? true
  // Threads that are still in a batch would slow all that follows.
  await host.taskRunner.close()
  watcher?.onResult(result)
  if (result.partial) outputs.spareExisting()
  const code = await deliver(result, flags, outputs, terminal)
  if (result.partial) {
    const { checkpoint } = settings
    terminal.warn(
      `Interrupted.${checkpoint === undefined || isCheckpointLost ? '' : ` The same command resumes from ${checkpoint}.`}`,
    )
    return EXIT.interrupted
  }
  if (!isSaved) return EXIT.failed
  if (terminal.around.stderr.isTTY) terminal.warn(`Done in ${((performance.now() - began) / 1000).toFixed(1)} s.`)
  return isCheckpointLost ? EXIT.failed : code
}
