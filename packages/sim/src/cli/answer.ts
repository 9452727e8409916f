import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { checkWritable } from '../node/files.ts'
import { ask } from '../questions/ask.ts'
import { compose } from '../report/compose.ts'
import { FILE_FORMATS, render } from '../report/render.ts'
import type { Result } from '../schema/result.ts'
import type { Question } from '../study/study.ts'
import { fileProblem, InputError } from '../text/errors.ts'
import { jsonText } from '../text/json.ts'
import { listed, slugOf } from '../text/words.ts'
import type { Arguments } from './arguments.ts'
import { EXIT, Outputs, print, warn } from './output.ts'
import { ProgressMeter } from './progress.ts'
import type { Request } from './request.ts'

/** Aborts on Ctrl-C or a request to end; a second one ends the process at once. */
export function stopSignal(): AbortSignal {
  const stop = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM']) {
    process.on(name, () => {
      // npm passes on the terminal's own Ctrl-C, so one key press can arrive twice.
      if (stop.signal.aborted && performance.now() > stop.signal.reason + 500) process.exit(EXIT.interrupted)
      stop.abort(performance.now())
    })
  }
  return stop.signal
}

/** Prints a result, writes its files, and gives the exit code. */
export async function deliver(
  result: Result,
  flags: Arguments['flags'],
  outputs: Outputs<(typeof FILE_FORMATS)[number]>,
): Promise<number> {
  if (flags.json === undefined) print(compose(result))
  else process.stdout.write(jsonText(result))
  if (!(await outputs.write((format) => render(result, format)))) return EXIT.failed
  if (flags.check === undefined) return EXIT.done
  const missed = result.variants.filter((variant) => variant.verdict?.answer !== 'on-target')
  // A search has done its job if anything that it found is on target.
  if (!result.partial && (result.tune ? result.tune.picks.length > 0 : missed.length === 0)) return EXIT.done
  warn(
    `--check: not on target: ${result.partial ? 'the run is partial' : listed(missed.slice(0, 20).map(({ label }) => label)) || 'no pick'}.`,
  )
  return EXIT.missed
}

function prepareFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true })
  } catch (error) {
    throw new InputError(`--save ${folder}: it cannot be made a folder: ${fileProblem(error)}.`)
  }
  checkWritable('--save', join(folder, 'grid-1.txt'))
}

async function saveGrids({ grids }: Result, folder: string): Promise<boolean> {
  const files = new Map(grids?.best.map(({ label, pips }) => [join(folder, `${slugOf(label)}.txt`), `${pips}\n`]))
  const outputs = new Outputs([...files.keys()], ['txt'])
  outputs.spareInputs()
  return outputs.write((_, path) => files.get(path) ?? '')
}

export async function answer({ command, study, settings, flags, out }: Request): Promise<number> {
  if (flags.check !== undefined && study.target === undefined)
    throw new InputError('--check: it needs a --target to check against, such as --target 30min.')
  const outputs = new Outputs(out, FILE_FORMATS, settings.checkpoint)
  let meter: ProgressMeter | undefined
  let troubled = false
  const began = performance.now()
  const stop = new AbortController()
  const result = await ask(
    { ...study, command: command as Question | undefined },
    {
      ...settings,
      signal: stop.signal,
      onReady() {
        outputs.spareInputs()
        if (flags.save !== undefined) prepareFolder(flags.save)
        meter = new ProgressMeter()
        stopSignal().addEventListener('abort', () => stop.abort())
      },
      onProgress: (done, total) => meter?.update(done, total),
      onNotice: (text) => meter?.notice(text),
      onTrouble(text) {
        troubled = true
        meter?.notice(text)
      },
    },
  ).finally(() => meter?.stop())
  const code = await deliver(result, flags, outputs)
  if (result.partial) {
    const { checkpoint } = settings
    warn(`Interrupted.${checkpoint === undefined || troubled ? '' : ` The same command resumes from ${checkpoint}.`}`)
    return EXIT.interrupted
  }
  if (flags.save !== undefined && !(await saveGrids(result, flags.save))) return EXIT.failed
  if (process.stderr.isTTY) warn(`Done in ${((performance.now() - began) / 1000).toFixed(1)} s.`)
  return troubled ? EXIT.failed : code
}
