// The game that is open: its workers, what it declares, and what is made of the designer's sheets as they are typed.

import { computed, effect, signal } from '@preact/signals'
import type { GameInfo } from '@townsim/sim/plan/plan'
import type { CheckedWork } from '@townsim/sim/play/editing'
import { sheetText } from '@townsim/sim/sheets/csv'
import type { SheetFile } from '@townsim/sim/sheets/spreadsheet'
import type { Sheet } from '@townsim/sim/study/workbench'
import { messageOf } from '@townsim/sim/text/errors'
import { Bench } from '../host/host.ts'
import { notice, page, project, work } from './work.ts'

export interface OpenGame {
  readonly bench: Bench
  readonly info: GameInfo
  /** By option, and then by the name of a built-in sheet or '' for the game's own. */
  readonly builtIn: Readonly<Record<string, Readonly<Record<string, Sheet>>>>
}

export const open = signal<OpenGame | undefined>(undefined)
export const checked = signal<CheckedWork>({ sheets: {}, house: [], figures: {} })

/** By option, each sheet as it is shown: the designer's own, or else the one that is built in. */
export const sheets = computed((): Record<string, Sheet> => {
  const { sheets: own, options } = project.value
  const shown = Object.entries(open.value?.builtIn ?? {}).map(([key, named]) => [
    key,
    own[key] ?? named[options[key]] ?? named[''],
  ])
  return Object.fromEntries(shown)
})

export function fileOf(key: string, sheet: Sheet): SheetFile {
  return { key, name: sheet.name, bytes: new TextEncoder().encode(sheetText(sheet)) }
}

export function shownFiles(): SheetFile[] {
  return Object.entries(sheets.value).map(([key, sheet]) => fileOf(key, sheet))
}

/** The designer's copy of a sheet must not take the name of a file that the game itself reads. */
export function withFreeName(sheet: Sheet): Sheet {
  const taken = work.value.carried.flatMap(({ files }) => Object.values(files).map(({ name }) => name))
  return taken.includes(sheet.name) ? withFreeName({ ...sheet, name: `my-${sheet.name}` }) : sheet
}

/** The column of a sheet's card text, or -1. */
export function textColumn({ cells }: Sheet, written: readonly string[] = []): number {
  const columnWith = (rows: Sheet['cells'], matches: (cell: string) => boolean): number | undefined =>
    rows.map((row) => row.findIndex(matches)).find((column) => column >= 0)
  const byHeading = columnWith(cells.slice(0, 20), (cell) => /^\s*(effects?|ability|text)\s*$/i.test(cell))
  return byHeading ?? columnWith(cells, (cell) => written.includes(cell.trim())) ?? -1
}

async function builtInSheets(bench: Bench, info: GameInfo, key: string): Promise<Record<string, Sheet>> {
  const names = ['', ...Object.keys(info.sheets[key]?.named ?? {})]
  const opened = await Promise.all(names.map((name) => bench.call('openSheet', { key, named: name })))
  const withText = (sheet: Sheet): Sheet =>
    info.sheets[key]?.hasText && textColumn(sheet) < 0
      ? { ...sheet, cells: sheet.cells.map((row, at) => [...row, at === 0 ? 'effect' : '']) }
      : sheet
  return Object.fromEntries(names.map((name, at) => [name, withFreeName(withText(opened[at]))]))
}

async function loadGame(bench: Bench): Promise<OpenGame> {
  const info = await bench.call('inspectGame', {})
  const keys = Object.keys(info.options).filter(
    (key) => info.options[key].type === 'sheet' && !info.options[key].perSeat,
  )
  const builtIn = await Promise.all(keys.map(async (key) => [key, await builtInSheets(bench, info, key)]))
  return { bench, info, builtIn: Object.fromEntries(builtIn) }
}

/** From now on, opens whichever game is chosen, and checks its sheets and house rules whenever they change. */
export function followGame(): void {
  const game = computed(() => work.value.game)
  const carried = computed(() => work.value.carried.find(({ name }) => name === game.value))
  effect(() => {
    const bench = new Bench(game.value, carried.value, page.script)
    let isChosen = true
    loadGame(bench).then(
      (each) => isChosen && Object.assign(open, { value: each }),
      (error) => isChosen && Object.assign(notice, { value: messageOf(error) }),
    )
    return () => {
      isChosen = false
      open.value = undefined
      checked.value = { sheets: {}, house: [], figures: {} }
      bench.close()
    }
  })
  const typed = computed(() => JSON.stringify([sheets.value, project.value.house]))
  let checking = Promise.resolve()
  effect(() => {
    const [asked, bench] = [typed.value, open.value?.bench]
    // One check runs at a time, and one that has been overtaken is left out.
    checking = checking.then(async () => {
      if (!bench || asked !== typed.value || bench !== open.value?.bench) return
      try {
        checked.value = await bench.call('checkWork', { files: shownFiles(), house: project.value.house })
      } catch (error) {
        if (bench === open.value?.bench) notice.value = messageOf(error)
      }
    })
  })
}
