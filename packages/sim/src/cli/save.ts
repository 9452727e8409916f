import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { QUESTIONS, questionOf } from '../games/catalogue.ts'
import { fileProblem } from '../node/file-problem.ts'
import { exhibitsOf } from '../report/compose.ts'
import type { Host } from '../run/host.ts'
import { findGame } from '../run/session.ts'
import type { Result } from '../schema/result.ts'
import { InputError } from '../text/errors.ts'
import { slugOf } from '../text/words.ts'
import { freeName, Outputs, writeOrRescue } from './output.ts'
import { type Objection, unlessBotOf } from './replaceable.ts'
import type { Request } from './request.ts'
import type { Terminal } from './terminal.ts'

/** Where `--save` puts what a question makes. */
export interface Saver {
  /** Takes the text of a bot or a sheet. */
  keep?(text: string): void
  /** Refuses, before the work, what could not be saved after it. */
  check(): void
  /** Saves what there is, even of a run that failed and has no result. Returns whether all went well. */
  save(result?: Result): Promise<boolean>
}

function inFile(path: string, format: string, objection: Objection, request: Request, terminal: Terminal): Saver {
  if (request.out.some((result) => terminal.files.isSame(result, path)))
    throw new InputError(`--save ${path}: --out names that file too; name another.`)
  const output = new Outputs(terminal, [path], [format], objection, request.settings.checkpoint, '--save')
  let kept = ''
  return {
    keep(text) {
      kept = text
    },
    check: () => output.spareInputs(),
    async save(result) {
      if (!result || result.partial) output.spareExisting()
      return kept === '' || output.write(() => kept)
    },
  }
}

/** The files' names come with the answer, and a designer's own grid looks like one of ours, so none is replaced. */
function inFolder(folder: string, terminal: Terminal): Saver {
  return {
    check() {
      try {
        mkdirSync(terminal.files.path(folder), { recursive: true })
      } catch (error) {
        throw new InputError(`--save ${folder}: it cannot be made a folder: ${fileProblem(error)}.`)
      }
      terminal.files.checkWritable('--save', join(folder, 'saved.txt'))
    },
    async save(result) {
      let whole = true
      for (const { label, text } of (result && !result.partial && exhibitsOf(result, questionOf(result))) || []) {
        const wanted = join(folder, `${slugOf(label).replace(/[^\p{L}\p{N}]+/gu, '-')}.txt`)
        const path = freeName(wanted, `${text}\n`, terminal)
        if (path !== wanted) terminal.warn(`${wanted} holds something else, and is left as it is.`)
        whole = writeOrRescue(path, `${text}\n`, terminal) && whole
      }
      return whole
    },
  }
}

export async function saverFor(path: string, request: Request, terminal: Terminal, host: Host): Promise<Saver> {
  const { command = '', game, questions } = request.study
  const info = await host.taskRunner.run('inspectGame', { game: await findGame(game, request.settings, host) })
  const builtIn = questions ? undefined : QUESTIONS.find(({ name }) => name === command)
  if (builtIn?.saveBot) return inFile(path, 'json', unlessBotOf(info.name), request, terminal)
  const question = questions ? undefined : (info.questions[command] ?? builtIn)
  // Even a sheet that we wrote may by now be the designer's only copy.
  if (question?.savesSheet) return inFile(path, 'csv', () => 'may be a sheet of yours', request, terminal)
  if (question?.save) return inFolder(path, terminal)
  throw new InputError(
    `--save: it goes with a single question that makes something, such as train. For this study's result, use --out.`,
  )
}
