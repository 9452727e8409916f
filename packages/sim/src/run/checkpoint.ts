import type { SavedBot } from '@townsim/bots/learning/saved'
import { sha256 } from '../plan/key.ts'
import type { Plan } from '../plan/plan.ts'
import { mapBots } from '../plan/plan.ts'
import { loadTally, type SavedTally, saveTally } from '../plan/tally.ts'
import type { SummarySettings } from '../result/summarise.ts'
import { MOST_SAVED_BYTES, PACKED_FORMAT, pack, unpack } from '../schema/packing.ts'
import type { Result } from '../schema/result.ts'
import { FORMAT, PLAY_VERSION, VERSION } from '../schema/version.ts'
import { decodeUnicode } from '../sheets/text.ts'
import type { Files } from '../study/files.ts'
import { InputError, messageOf } from '../text/errors.ts'
import { parseJson } from '../text/json.ts'
import { count } from '../text/words.ts'
import type { Totals } from './schedule.ts'
import type { SavedProgress, TrainingProgress } from './training-rounds.ts'
import { saveProgress } from './training-rounds.ts'

const SAVE_EVERY_MS = 2000
const LONGEST_GAP_MS = 4000
/** A checkpoint is saved often, so its large options are packed as soon as that saves this many characters. */
const WORTH_PACKING = 2 ** 20
/** So much of a checkpoint's start holds its checksum. */
const HEAD_BYTES = 100

/** What makes a study the one it is, by the name that a refusal gives it. The number of games is no part of it. */
export type Identity = Record<string, string>

export interface SavedStage {
  readonly plan: Plan
  readonly games: number
  readonly tallies: SavedTally[]
  /** Where users' code plays: by rehearsed variant, a hash of each of its first games. */
  readonly rehearsed?: string[][]
}

export interface Saved {
  readonly version: string
  readonly playVersion: number
  readonly identity: Identity
  /** What `report` needs to turn a stage into a result. */
  readonly head: Omit<Result, 'variants'>
  readonly reading: SummarySettings
  /** A question plays one plan after another; each is kept under its place and its content. */
  readonly stages: Record<string, SavedStage>
  /** By key, each player that has been trained, or is being. */
  readonly trainings?: Record<string, SavedBot | SavedProgress>
  /** The stage in play when it was saved. */
  readonly current?: string
  readonly result?: Result
}

/** The JSON in a saved result or checkpoint, or undefined if it is not whole. */
export function readSaved(files: Files, path: string): unknown {
  return unpack(parseJson(decodeUnicode(files.read(path, '.', MOST_SAVED_BYTES))))
}

export function isCheckpoint(json: unknown): boolean {
  return typeof json === 'object' && json !== null && 'checkpoint' in json
}

/** The content of a checkpoint, once it is known to be whole. */
export function savedIn(json: unknown, name: string): Saved {
  const refuse = (why: string): InputError =>
    new InputError(`${name}: ${why}. It is left as it is; name another file, or delete it to start again.`)
  if (!isCheckpoint(json)) throw refuse('it is damaged, or is not a checkpoint')
  const { format, checksum, checkpoint } = json as { format: unknown; checksum: unknown; checkpoint: unknown }
  if (format !== FORMAT && format !== PACKED_FORMAT)
    throw refuse(`it has format ${format}, and this townsim reads up to format ${PACKED_FORMAT}`)
  if (checksum !== sha256(JSON.stringify(checkpoint)))
    throw refuse('it is damaged: its content does not match its checksum')
  return unpack(checkpoint) as Saved
}

/** A plan without the things that may differ between two runs of the same games. */
function planKey(place: number, whole: Plan): string {
  const plan = { ...whole, variants: whole.variants.map(({ traits: _traits, ...variant }) => variant) }
  const { saves, ...packed } = pack(plan)
  // Format 1 could not hold a plan this large.
  const essence = JSON.stringify(saves > MOST_SAVED_BYTES ? packed : plan, (key, value: unknown) =>
    ['path', 'files', 'typed', 'words', 'cost'].includes(key) ? undefined : value,
  )
  return `${place}:${sha256(essence)}`
}

export class Checkpoint {
  readonly trainings: NonNullable<Saved['trainings']>
  /** Trainings that have moved on since they were last turned into text. */
  private readonly unsaved = new Map<string, TrainingProgress>()
  private readonly stages: Record<string, SavedStage>
  private playing: { key: string; plan: Plan; totals: Totals; rehearsed?: string[][] } | undefined
  private place = 0
  private nextSave = 0
  private hasWarned = false
  /** How the file began when this run last read or wrote it. */
  private fileStart: string | undefined

  /** Refuses a file that holds another study, or could not be written. */
  constructor(
    private readonly files: Files,
    private readonly path: string,
    public about: Pick<Saved, 'identity' | 'head' | 'reading'>,
    private readonly onTrouble: (text: string) => void,
  ) {
    files.checkWritable('--checkpoint', path)
    this.fileStart = files.peek(path, HEAD_BYTES)
    const saved = files.isFile(path) ? this.read() : undefined
    this.stages = saved?.stages ?? {}
    this.trainings = saved?.trainings ?? {}
  }

  noteTraining(key: string, progress: TrainingProgress): void {
    this.unsaved.set(key, progress)
    this.tick()
  }

  /** Where the next stage starts from. */
  resume(whole: Plan, games: number): Totals {
    // A model follows from the study, or from a file that is part of its identity.
    const plan = {
      ...whole,
      variants: whole.variants.map((variant) => mapBots(variant, ({ model: _, saved: __, ...bot }) => bot)),
    }
    this.snapshot()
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
    this.playing = { key, plan, totals, rehearsed: saved?.rehearsed }
    return totals
  }

  /** Refuses to go on if the stage's first games no longer go as they did, whatever it is that has changed. */
  vouch(rehearsed: string[][]): void {
    const { playing } = this
    const agrees = rehearsed.every((hashes, index) =>
      hashes.every((hash, game) => hash === (playing?.rehearsed?.[index]?.[game] ?? hash)),
    )
    if (!agrees) {
      throw new InputError(
        `--checkpoint ${this.path}: its first games no longer go as they did, so something that a module reads has changed. It is left as it is; undo the change, or name another file.`,
      )
    }
    if (playing) playing.rehearsed ??= rehearsed
  }

  /** Saves every few seconds: often enough to take 1% of the time, or for a large study up to a fifth. */
  tick(): void {
    const began = performance.now()
    if (began < this.nextSave) return
    this.save()
    const took = performance.now() - began
    this.nextSave = began + Math.max(SAVE_EVERY_MS, Math.min(LONGEST_GAP_MS, 100 * took), 5 * took)
  }

  /** For a run that ends early: one that has played nothing new leaves the file alone. */
  saveIfPlayed(): void {
    if (this.nextSave > 0) this.save()
  }

  save(result?: Result): void {
    this.snapshot()
    const saved: Saved = {
      version: VERSION,
      playVersion: PLAY_VERSION,
      ...this.about,
      stages: this.stages,
      trainings: Object.keys(this.trainings).length > 0 ? this.trainings : undefined,
      current: this.playing?.key,
      result,
    }
    const { saves, ...packed } = pack(saved)
    const format = saves > WORTH_PACKING ? PACKED_FORMAT : FORMAT
    try {
      const content = JSON.stringify(format === FORMAT ? saved : packed)
      if (new TextEncoder().encode(content).length > MOST_SAVED_BYTES - 1000)
        throw new Error(`${this.path} could not be written: it would be too large to read back.`)
      if (![this.fileStart, ''].includes(this.files.peek(this.path, HEAD_BYTES)))
        throw new Error(
          `${this.path} was changed by something else, and is left as it is. Progress is not being saved.`,
        )
      this.files.write(this.path, `{"format":${format},"checksum":"${sha256(content)}","checkpoint":${content}}\n`)
      this.fileStart = this.files.peek(this.path, HEAD_BYTES)
      this.hasWarned = false
    } catch (error) {
      if (!this.hasWarned) this.onTrouble(messageOf(error))
      this.hasWarned = true
    }
  }

  /** Puts the trainings and the stage in play into their saved form. */
  private snapshot(): void {
    for (const [key, progress] of this.unsaved)
      if (!('model' in (this.trainings[key] ?? {}))) this.trainings[key] = saveProgress(progress)
    this.unsaved.clear()
    if (!this.playing) return
    const { key, plan, totals, rehearsed } = this.playing
    this.stages[key] = { plan, games: totals.games, tallies: totals.tallies.map(saveTally), rehearsed }
  }

  private read(): Saved {
    const place = `--checkpoint ${this.path}`
    const saved = savedIn(readSaved(this.files, this.path), place)
    if (saved.playVersion !== PLAY_VERSION) {
      throw new InputError(
        `${place}: it was saved by a townsim that plays differently, so this one cannot add games to it. It is left as it is; read it with townsim report ${this.path}, or name another file to start again.`,
      )
    }
    const { identity } = this.about
    const changed = Object.keys({ ...saved.identity, ...identity }).filter(
      (key) => saved.identity[key] !== identity[key],
    )
    if (changed.length === 0) return saved
    const was = saved.head.reproduce ? ` It was saved by: ${saved.head.reproduce}\n` : ' '
    const bots = saved.identity['--bots']
    const cure = changed.join() === '--bots' ? `${bots ? `add --bots ${bots}` : 'leave out --bots'}, or ` : ''
    throw new InputError(
      `${place}: it belongs to another study; what differs is ${changed.join(', ')}.${was}It is left as it is; ${cure}name another file.`,
    )
  }
}
