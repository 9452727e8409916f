// The work in hand: what the designer has typed and been told. It is kept in the browser, and edits can be undone.

import { computed, effect, signal } from '@preact/signals'
import { NEW_PROJECT, type Project, pageWith, type Work, workIn, workInPage } from '@townsim/sim/study/workbench'
import { messageOf } from '@townsim/sim/text/errors'
import { update as updateStored } from 'idb-keyval'

/** What an edit can change. */
export type Design = Pick<Project, 'sheets' | 'options' | 'house'>

interface Kept {
  readonly stamp: string
  readonly work: unknown
}

const MOST_UNDONE = 200
/** Typing in one place is one edit, unless it pauses for this long. */
const PAUSE_MS = 1500
const UNKEPT = 'This browser cannot keep your work through a reload, so use Save page.'

/** The page as it was loaded, and its script. */
export const page = { html: '', script: '' }
export const work = signal<Work>({ format: 1, id: '', game: '', carried: [], projects: {} })
export const project = computed(() => work.value.projects[work.value.game] ?? NEW_PROJECT)
/** News for the top of the page. */
export const notice = signal('')
export const history = signal({ past: [] as Design[], future: [] as Design[] })

let lastEdit = { place: '', at: 0 }

const newId = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-')

export function update(changes: Partial<Project>): void {
  const { game, projects } = work.value
  work.value = { ...work.value, projects: { ...projects, [game]: { ...project.value, ...changes } } }
}

function design(): Design {
  const { sheets, options, house } = project.value
  return { sheets, options, house }
}

/** An undoable change. `place` names the field that is being typed in, so that its keystrokes make one edit. */
export function edit(changes: Partial<Design>, place = ''): void {
  const { past } = history.value
  const isSameEdit = place !== '' && place === lastEdit.place && performance.now() - lastEdit.at < PAUSE_MS
  history.value = { past: isSameEdit ? past : [...past.slice(-MOST_UNDONE), design()], future: [] }
  lastEdit = { place, at: performance.now() }
  update(changes)
}

/** Undoes an edit, or does again one that was undone. */
export function travel(to: 'past' | 'future'): void {
  const from = to === 'past' ? 'future' : 'past'
  const target = history.value[to].at(-1)
  if (!target) return
  history.value = { ...history.value, [to]: history.value[to].slice(0, -1), [from]: [...history.value[from], design()] }
  lastEdit.place = ''
  update(target)
}

export function chooseGame(game: string): void {
  history.value = { past: [], future: [] }
  work.value = { ...work.value, game }
}

/** The page with its work inside. It has an id of its own, so that it opens as it was saved. */
export function savedPage(): string {
  return pageWith(page.html, { ...work.value, id: newId(), savedBy: 'a browser' })
}

/** Keeps the work in the browser. Of two tabs that show one page, neither writes over what it has not seen. */
async function persist(key: string): Promise<void> {
  const seen = new Set<string>()
  let latest: Kept | undefined
  const reconcile = (kept: Kept | undefined): Kept => {
    if (kept && !seen.has(kept.stamp)) {
      work.value = workIn(kept.work, 'The work that this browser kept')
      latest = { stamp: kept.stamp, work: work.value }
    }
    if (latest?.work !== work.value) latest = { stamp: newId(), work: work.value }
    seen.add(latest.stamp)
    return latest
  }
  const sync = (): Promise<void> =>
    updateStored(key, reconcile).catch((error) => {
      notice.value = `${messageOf(error)} ${UNKEPT}`
    })
  await sync()
  effect(() => void (work.value && sync()))
  addEventListener('focus', sync)
}

/** Loads the work saved in the page, or the later version of it that this browser has kept. */
export async function loadWork(): Promise<void> {
  page.html = `<!doctype html>\n${document.documentElement.outerHTML}`
  page.script = document.getElementById('code')?.textContent ?? ''
  work.value = workInPage(page.html, 'This page')
  await persist(`townsim ${work.value.id}`)
}
