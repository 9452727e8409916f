import { sha256 } from '../plan/key.ts'
import type { Plan } from '../plan/plan.ts'
import { loadTally, type SavedTally, saveTally } from '../plan/tally.ts'
import type { Reading } from '../result/summarise.ts'
import type { Result } from '../schema/result.ts'
import { FORMAT, PLAY_VERSION, VERSION } from '../schema/version.ts'
import { textIn } from '../sheets/text.ts'
import type { Files } from '../study/files.ts'
import { InputError, messageOf } from '../text/errors.ts'
import { parseJson } from '../text/json.ts'
import { count } from '../text/words.ts'
import type { Totals } from './schedule.ts'

const MOST_SAVED_BYTES = 2 ** 27
const SAVE_EVERY_MS = 2000

/** What makes a study the one it is, by the name that a refusal gives it. The number of games is no part of it. */
export type Identity = Record<string, string>

export interface SavedStage {
  readonly plan: Plan
  readonly games: number
  readonly tallies: SavedTally[]
}

export interface Saved {
  readonly version: string
  readonly playVersion: number
  readonly identity: Identity
  /** What `report` needs to turn a stage into a result. */
  readonly head: Omit<Result, 'variants'>
  readonly reading: Reading
  /** A question plays one plan after another; each is kept under its place and its content. */
  readonly stages: Record<string, SavedStage>
  /** The stage in play when it was saved. */
  readonly current?: string
  readonly result?: Result
}

/** The JSON in a saved result or checkpoint, or undefined if it is not whole. */
export function readSaved(files: Files, path: string): unknown {
  return parseJson(textIn(files.read(path, '.', MOST_SAVED_BYTES)))
}

export function isCheckpoint(json: unknown): boolean {
  return typeof json === 'object' && json !== null && 'checkpoint' in json
}

/** The content of a checkpoint, once it is known to be whole. */
export function savedIn(json: unknown, name: string): Saved {
  const refuse = (why: string): InputError =>
    new InputError(`${name}: ${why}. It is left as it is; name another file, or delete it to start again.`)
  if (!isCheckpoint(json)) throw refuse('it is damaged, or is not a checkpoint')
  const { format, checksum, checkpoint } = json as { format: unknown; checksum: unknown; checkpoint: Saved }
  if (format !== FORMAT) throw refuse(`it has format ${format}, and this townsim reads up to format ${FORMAT}`)
  if (checksum !== sha256(JSON.stringify(checkpoint)))
    throw refuse('it is damaged: its content does not match its checksum')
  return checkpoint
}

/** A plan without the things that may differ between two runs of the same games. */
function planKey(place: number, plan: Plan): string {
  const essence = JSON.stringify(plan, (key, value: unknown) =>
    ['path', 'typed', 'words', 'cost'].includes(key) ? undefined : value,
  )
  return `${place}:${sha256(essence)}`
}

export class Checkpoint {
  private readonly stages: Record<string, SavedStage>
  private playing: { key: string; plan: Plan; totals: Totals } | undefined
  private place = 0
  private nextSave = 0
  private troubled = false

  /** Refuses a file that holds another study, or could not be written. */
  constructor(
    private readonly files: Files,
    private readonly path: string,
    private readonly about: Pick<Saved, 'identity' | 'head' | 'reading'>,
    private readonly onTrouble: (text: string) => void,
  ) {
    files.checkWritable('--checkpoint', path)
    this.stages = files.isFile(path) ? this.read().stages : {}
  }

  /** Where the next stage starts from. */
  resume(plan: Plan, games: number): Totals {
    this.keep()
    const key = planKey(this.place++, plan)
    const saved: SavedStage | undefined = this.stages[key]
    if (saved && saved.games > games) {
      throw new InputError(
        `--checkpoint ${this.path}: it already holds ${count(saved.games)} games, more than the ${count(games)} asked for. Raise --games, or read it with townsim report.`,
      )
    }
    const totals = {
      games: saved?.games ?? 0,
      tallies: saved?.tallies.map(loadTally) ?? plan.variants.map(() => new Map()),
    }
    this.playing = { key, plan, totals }
    return totals
  }

  /** Saves every few seconds, and less often if saving would take over 1% of the time. */
  tick(): void {
    const began = performance.now()
    if (began < this.nextSave) return
    this.save()
    this.nextSave = began + Math.max(SAVE_EVERY_MS, 100 * (performance.now() - began))
  }

  /** For a run that ends early: one that has played nothing new leaves the file alone. */
  saveIfPlayed(): void {
    if (this.nextSave > 0) this.save()
  }

  save(result?: Result): void {
    this.keep()
    const saved: Saved = {
      version: VERSION,
      playVersion: PLAY_VERSION,
      ...this.about,
      stages: this.stages,
      current: this.playing?.key,
      result,
    }
    const content = JSON.stringify(saved)
    try {
      if (content.length > MOST_SAVED_BYTES - 1000)
        throw new Error(`${this.path} could not be written: it would be too large to read back.`)
      this.files.write(this.path, `{"format":${FORMAT},"checksum":"${sha256(content)}","checkpoint":${content}}\n`)
      this.troubled = false
    } catch (error) {
      if (!this.troubled) this.onTrouble(messageOf(error))
      this.troubled = true
    }
  }

  private keep(): void {
    if (!this.playing) return
    const { key, plan, totals } = this.playing
    this.stages[key] = { plan, games: totals.games, tallies: totals.tallies.map(saveTally) }
  }

  private read(): Saved {
    const place = `--checkpoint ${this.path}`
    const saved = savedIn(readSaved(this.files, this.path), place)
    if (saved.playVersion !== PLAY_VERSION) {
      throw new InputError(
        `${place}: townsim ${saved.version} saved it, and this version plays differently. Read it with townsim report, or name another file.`,
      )
    }
    const { identity } = this.about
    const changed = Object.keys({ ...saved.identity, ...identity }).filter(
      (key) => saved.identity[key] !== identity[key],
    )
    if (changed.length === 0) return saved
    const was = saved.head.reproduce ? ` It was saved by: ${saved.head.reproduce}\n` : ' '
    throw new InputError(
      `${place}: it belongs to another study; what differs is ${changed.join(', ')}.${was}It is left as it is; name another file.`,
    )
  }
}
