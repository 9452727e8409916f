// Asks the designer's question, again after each edit, and compares its answer with the baseline.

import { computed, effect, signal } from '@preact/signals'
import { sha256 } from '@townsim/sim/plan/key'
import { ask } from '@townsim/sim/questions/ask'
import { changesBetween } from '@townsim/sim/questions/comparison/between'
import { openSession } from '@townsim/sim/run/session'
import { savedText, unpack } from '@townsim/sim/schema/packing'
import type { Conclusion, Result } from '@townsim/sim/schema/result'
import type { Project } from '@townsim/sim/study/workbench'
import { messageOf } from '@townsim/sim/text/errors'
import { fileOf, type OpenGame, open, sheets } from './bench.ts'
import { filesOf, optionsOf, studyOf } from './study.ts'
import { edit, project, update, work } from './work.ts'

export interface Running {
  readonly phase: string
  readonly done: number
  readonly total: number
  /** The figures so far; and a review's conclusions, as they are settled. */
  readonly soFar?: Result
  readonly settled: readonly Conclusion[]
}

const TYPING_MS = 120
const REDRAW_MS = 250

export const running = signal<Running | undefined>(undefined)
export const failure = signal('')
export const moved = signal<readonly string[][]>([])

function resultIn(json: string | undefined): Result | undefined {
  return json === undefined ? undefined : (unpack(JSON.parse(json)) as Result)
}

const answerJson = computed(() => project.value.answer?.json)
const baselineJson = computed(() => project.value.baseline)
export const answer = computed(() => resultIn(answerJson.value))
export const baseline = computed(() => resultIn(baselineJson.value))

const studyHash = computed(() => {
  const { sheets: own, house } = project.value
  return sha256(JSON.stringify([studyOf(work.value.game, project.value), own, house]))
})
export const isStale = computed(() => project.value.answer?.asked !== studyHash.value)

let current: { stop: AbortController; close(): Promise<void> } | undefined

/** A run that is stopped gives what it has. */
export function stop(): void {
  current?.stop.abort()
}

function cancel(): void {
  stop()
  void current?.close()
  current = undefined
  running.value = undefined
}

export async function askNow(): Promise<void> {
  cancel()
  if (!open.value) return
  const [design, key] = [project.value, studyHash.value]
  const host = open.value.bench.hostWith(filesOf(design))
  const own = { stop: new AbortController(), close: host.taskRunner.close }
  const report = (news: Partial<Running>): void => {
    if (current === own && running.value) running.value = { ...running.value, ...news }
  }
  let drawnAt = -Infinity
  current = own
  failure.value = ''
  running.value = { phase: 'Reading the game', done: 0, total: 0, settled: [] }
  try {
    const result = await ask(
      studyOf(work.value.game, design),
      {
        signal: own.stop.signal,
        onProgress: (done, total, phase) => report({ done, total, phase }),
        onPhase: ({ name, state, total }) =>
          state === 'begun' && total === 0 && report({ phase: name, done: 0, total }),
        onConclusion: (found) => report({ settled: [...(running.value?.settled ?? []), found] }),
        onFigures(soFar) {
          if (current !== own || performance.now() - drawnAt < REDRAW_MS || design.question.kind === 'review') return
          drawnAt = performance.now()
          report({ soFar: soFar() })
        },
      },
      host,
    )
    if (current === own) update({ answer: { json: savedText(result), asked: key } })
  } catch (error) {
    if (current === own) failure.value = messageOf(error)
  }
  if (current === own) cancel()
}

/** Whether an edit asks the question again by itself. Those that train players do so only with a baseline pinned. */
function isQuick({ question, baseline: pinned }: Project): boolean {
  return question.kind === 'sweep'
    ? question.dial !== '' && question.values.trim() !== ''
    : question.kind === 'length' || pinned !== undefined
}

/** From now on, the answer follows the edits. */
export function followEdits(): void {
  effect(() => {
    if (!studyHash.value || !open.value) return undefined
    failure.value = ''
    const timer = isStale.peek() && isQuick(project.peek()) ? setTimeout(askNow, TYPING_MS) : undefined
    return () => {
      clearTimeout(timer)
      cancel()
    }
  })
  effect(() => {
    const [before, after, game] = [baseline.value, answer.value, open.value]
    let isLatest = true
    moved.value = []
    if (before && after && game && baselineJson.value !== answerJson.value && before.command === after.command)
      changesBetween(before, after, game.bench.call, 'the baseline').then(
        (texts) => isLatest && Object.assign(moved, { value: texts }),
        (error) => isLatest && Object.assign(moved, { value: [[messageOf(error)]] }),
      )
    return () => {
      isLatest = false
    }
  })
}

/** Applies a fix. Figures that belong to a sheet are written into its cells, and the rest become options. */
export async function applyFix({ bench, info }: OpenGame, fix: Readonly<Record<string, unknown>>): Promise<void> {
  const design = project.value
  const typed = Object.entries(fix).map(([key, value]) => [key, String(value)])
  const sheetOf = (key: string): string | undefined =>
    Object.keys(sheets.value).find((each) => key.startsWith(`${each}.`) && !info.options[key])
  const figures = typed.filter(([key]) => sheetOf(key))
  const host = bench.hostWith(filesOf(design))
  try {
    const changed = { ...design.sheets }
    const earlier = Object.entries(optionsOf(design)).filter(([key]) => sheets.value[key])
    const session = await openSession(
      { game: bench.game.name, options: Object.fromEntries([...earlier, ...figures]) },
      {},
      host,
    )
    const { options } = await session.variants.sole('a fix')
    for (const key of new Set(figures.map(([each]) => sheetOf(each) as string))) {
      const file = fileOf(key, sheets.value[key])
      const text = await bench.call('rewriteSheet', { key, file, sheet: options[key] })
      changed[key] = await bench.call('openSheet', { key, file: { ...file, bytes: new TextEncoder().encode(text) } })
    }
    const { sheets: sheetsNow, options: optionsNow } = project.value
    if (sheetsNow !== design.sheets || optionsNow !== design.options)
      throw new Error('The game was changed meanwhile, so the fix was not applied.')
    const kept = Object.entries(design.options).filter(([key]) => !Object.hasOwn(fix, key))
    edit({ sheets: changed, options: Object.fromEntries([...kept, ...typed.filter(([key]) => !sheetOf(key))]) })
    if (!isQuick(project.value)) await askNow()
  } catch (error) {
    failure.value = messageOf(error)
  } finally {
    await host.taskRunner.close()
  }
}
