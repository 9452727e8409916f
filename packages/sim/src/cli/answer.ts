import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { documentOf, presentationOf, QUESTIONS, render } from '../games/catalogue.ts'
import { fileProblem } from '../node/file-problem.ts'
import type { DiskFiles } from '../node/files.ts'
import { ask } from '../questions/ask.ts'
import type { FILE_FORMATS } from '../report/render.ts'
import type { Host } from '../run/host.ts'
import { savedText } from '../schema/packing.ts'
import type { Result } from '../schema/result.ts'
import type { SessionSettings } from '../study/study.ts'
import { InputError } from '../text/errors.ts'
import { slugOf } from '../text/words.ts'
import type { Arguments } from './arguments.ts'
import { faultIn } from './faults.ts'
import { Outputs, resultOutputs, savedOutput } from './output.ts'
import { ProgressMeter } from './progress.ts'
import type { Request } from './request.ts'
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
  for (const fault of faults) terminal.warn(`--check: ${fault}.`)
  return faults.length > 0 ? EXIT.missed : EXIT.done
}

function prepareFolder(folder: string, files: DiskFiles): void {
  try {
    mkdirSync(files.path(folder), { recursive: true })
  } catch (error) {
    throw new InputError(`--save ${folder}: it cannot be made a folder: ${fileProblem(error)}.`)
  }
  files.checkWritable('--save', join(folder, 'saved.txt'))
}

async function saveExhibits(result: Result, folder: string, terminal: Terminal): Promise<boolean> {
  const fileName = (label: string): string => `${slugOf(label).replace(/[^\p{L}\p{N}]+/gu, '-')}.txt`
  const files = new Map(
    presentationOf(result).exhibits?.map(({ label, text }) => [join(folder, fileName(label)), `${text}\n`]),
  )
  const outputs = new Outputs(terminal, [...files.keys()], ['txt'])
  outputs.spareInputs()
  return outputs.write((_, path) => files.get(path) ?? '')
}

export async function answer(
  { study, settings, flags, out }: Request,
  terminal: Terminal,
  host: Host,
  watcher?: { onReady(): void; onResult(result: Result): void },
): Promise<number> {
  const question = QUESTIONS.find(({ name }) => name === study.command)
  if (flags.check !== undefined && study.target === undefined && !question?.fault && !study.questions)
    throw new InputError('--check: it needs a --target to check against, such as --target 30min.')
  const outputs = resultOutputs(terminal, out, settings.checkpoint)
  const saves = question?.saveBot ? 'bot' : question?.savesSheet ? 'sheet' : undefined
  const saveFile =
    saves && flags.save !== undefined ? savedOutput(terminal, saves, flags.save, out, settings.checkpoint) : undefined
  let saved = ''
  const keep = (text: string): void => {
    saved = text
  }
  let meter: ProgressMeter | undefined
  let troubled = false
  const began = performance.now()
  const [stop, done] = [new AbortController(), new AbortController()]
  const listening: SessionSettings = {
    ...settings,
    signal: stop.signal,
    onReady() {
      watcher?.onReady()
      const isFirst = meter === undefined
      meter?.stop()
      outputs.spareInputs()
      saveFile?.spareInputs()
      if (flags.save !== undefined && !saveFile) prepareFolder(flags.save, terminal.files)
      meter = new ProgressMeter(terminal)
      if (isFirst) terminal.around.stopSignal().addEventListener('abort', () => stop.abort(), { signal: done.signal })
    },
    onProgress: (done, total) => meter?.update(done, total),
    onNotice: (text) => meter?.notice(text),
    onBot: keep,
    onSheet: saveFile && keep,
    onTrouble(text) {
      troubled = true
      meter?.notice(text)
    },
  }
  const result = await ask(study, listening, host).finally(() => {
    meter?.stop()
    done.abort()
  })
  // Threads that are still in a batch would slow all that follows.
  await host.performer.close()
  watcher?.onResult(result)
  if (result.partial) outputs.spareExisting()
  const isSaved = !saveFile || result.partial || (await saveFile.write(() => saved))
  const code = await deliver(result, flags, outputs, terminal)
  if (result.partial) {
    const { checkpoint } = settings
    terminal.warn(
      `Interrupted.${checkpoint === undefined || troubled ? '' : ` The same command resumes from ${checkpoint}.`}`,
    )
    return EXIT.interrupted
  }
  if (!isSaved || (flags.save !== undefined && !saveFile && !(await saveExhibits(result, flags.save, terminal))))
    return EXIT.failed
  if (terminal.around.stderr.isTTY) terminal.warn(`Done in ${((performance.now() - began) / 1000).toFixed(1)} s.`)
  return troubled ? EXIT.failed : code
}
