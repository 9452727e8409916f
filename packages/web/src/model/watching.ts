// One game that is being watched or played. A position is the list of actions that lead to it, so any can be gone back to.

import { signal } from '@preact/signals'
import { type Find, SEARCHED } from '@townsim/sim/play/find-game'
import type { ReplaySetting, Story } from '@townsim/sim/play/story'
import { showing } from '@townsim/sim/questions/replay'
import { openingFrame } from '@townsim/sim/report/replay-page'
import { ASIDES } from '@townsim/sim/result/conclusions'
import type { Host } from '@townsim/sim/run/host'
import { openSession } from '@townsim/sim/run/session'
import type { Conclusion, Result } from '@townsim/sim/schema/result'
import type { Study } from '@townsim/sim/study/study'
import { messageOf, RunError } from '@townsim/sim/text/errors'
import { open } from './bench.ts'
import { type Chances, weighAlong } from './chances.ts'
import { filesOf, optionsOf, replayIn } from './study.ts'
import { project, work } from './work.ts'

export interface Watched {
  /** What is being waited for, or what went wrong. */
  readonly status: string
  readonly isFailed?: boolean
  readonly study: Study
  readonly game?: ReplaySetting
  /** How it was picked. */
  readonly find?: Find
  readonly story?: Story
  readonly frame: number
  /** The seat whose knowledge is shown. */
  readonly viewer?: number
  /** While the viewer is playing: the positions at which it has chosen, for undo. */
  readonly played?: readonly (readonly number[])[]
  readonly chances?: Chances
}

export const watched = signal<Watched | undefined>(undefined)

/** Each step has a host of its own, so that the next can drop whatever it has left waiting. */
let step: { host: Host; stop: AbortController } | undefined

function change(changes: Partial<Watched>): void {
  if (watched.value) watched.value = { ...watched.value, ...changes }
}

function endStep(): void {
  step?.stop.abort()
  void step?.host.taskRunner.close()
  step = undefined
}

async function runStep(
  status: string,
  task: (host: Host, show: typeof change, signal: AbortSignal) => Promise<void>,
): Promise<void> {
  endStep()
  if (!open.value) return
  const own = { host: open.value.bench.hostWith(filesOf(project.value)), stop: new AbortController() }
  const show: typeof change = (changes) => step === own && change(changes)
  step = own
  change({ status, isFailed: false })
  await task(own.host, show, own.stop.signal).catch((error) => show({ status: messageOf(error), isFailed: true }))
}

/** Tells the game from these actions on, and then weighs each seat's chances along it. */
function showStory(
  changes: Partial<Watched>,
  actions?: readonly number[],
  frameOf?: (story: Story) => number,
): Promise<void> {
  const { game, viewer, played, chances: earlier } = { ...watched.value, ...changes } as Watched
  const known = viewer === watched.value?.viewer && game === watched.value?.game ? earlier : undefined
  return runStep('Playing…', async (host, show) => {
    if (!game) return
    const story = await host.taskRunner.run('tellGame', {
      ...game,
      pictures: true,
      viewer,
      actions,
      isPlaying: played !== undefined,
    })
    show({ ...changes, story, status: '', frame: frameOf?.(story) ?? story.frames.length - 1, chances: undefined })
    await weighAlong(host.taskRunner, game, story, viewer, known, (chances) => show({ chances }))
  })
}

/** `flags` are those of `replay`. With a `seat`, that is played from the start. */
export async function openGame(study: Study, flags: Record<string, string>, seat?: number): Promise<void> {
  watched.value = { status: '', frame: 0, study }
  await runStep('Seating the players…', async (host, show, signal) => {
    const onProgress = (done: number, total: number, phase: string): void =>
      show({ status: `${phase}: ${Math.round((100 * done) / total)}%` })
    const session = await openSession(study, { signal, onProgress }, host)
    const { game } = await showing(session, 'replay', Number(flags.game ?? 1), flags)
    const find = flags.find as Find | undefined
    show({ status: 'Looking for the game…' })
    const number = find ? await host.taskRunner.run('findGame', { ...game, find, games: SEARCHED }) : game.number
    if (number === 0) throw new RunError(`There is no such game among the first ${SEARCHED}.`)
    if (signal.aborted) return
    await showStory(
      { game: { ...game, number }, find, viewer: seat, played: seat === undefined ? undefined : [] },
      [],
      seat === undefined ? openingFrame : undefined,
    )
  })
}

/** The designer's game, as it is asked about; in a sweep, with the value that a variant's label names. */
export function ownStudy(label = ''): Study {
  const { dial, values, bots, kind } = project.value.question
  const value = label.startsWith(`${dial}=`) ? label.slice(dial.length + 1) : values.split(/,|\.\./)[0]
  const options = { ...optionsOf(project.value), ...(kind === 'sweep' && label !== '' && { [dial]: value }) }
  return { game: work.value.game, options, bots: bots.trim() || undefined }
}

/** The game that a conclusion names; or else one that is as long, or as stuck, as it says. */
export function openGameFor({ replay, variant, subject, kind, status }: Conclusion, result: Result): Promise<void> {
  if (replay) return openGame(replayIn(replay).study, replayIn(replay).flags)
  const study = ownStudy(variant ?? subject ?? '')
  const [reading] = kind === ASIDES.readings ? (result.readings?.overturn ?? []) : []
  const verdict = (result.variants.find(({ label }) => label === variant) ?? result.variants[0])?.verdict
  const missed = verdict?.answer === 'too-fast' ? 'shortest' : 'longest'
  const finds: Record<string, Find> = { stalls: 'unfinished', length: missed }
  return openGame(
    { ...study, options: { ...study.options, ...Object.fromEntries(reading ? [reading.split('=')] : []) } },
    { find: (status === 'problem' && finds[kind]) || 'typical' },
  )
}

export function closeGame(): void {
  endStep()
  watched.value = undefined
}

export function goTo(frame: number): void {
  change({ frame: Math.max(0, Math.min(frame, (watched.value?.story?.frames.length ?? 1) - 1)) })
}

export function viewAs(viewer: number | undefined): Promise<void> {
  const { story, frame = 0 } = watched.value ?? {}
  return showStory({ viewer }, story?.actions, () => frame)
}

/** Takes a seat at the position that is shown. */
export function takeSeat(seat: number): Promise<void> {
  const { story, frame = 0 } = watched.value ?? {}
  return showStory({ viewer: seat, played: [] }, story?.actions.slice(0, story.frames[frame]?.moves))
}

/** The bots play the game out from here. */
export function leaveSeat(): Promise<void> {
  const { story } = watched.value ?? {}
  return showStory({ played: undefined }, story?.actions, () => (story?.frames.length ?? 1) - 1)
}

export function choose(action: number): Promise<void> {
  const { story, played = [] } = watched.value ?? {}
  const before = story?.actions ?? []
  return showStory({ played: [...played, before] }, [...before, action])
}

export function takeBack(): Promise<void> {
  const { played = [] } = watched.value ?? {}
  return showStory({ played: played.slice(0, -1) }, played.at(-1))
}
