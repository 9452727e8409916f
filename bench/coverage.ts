import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Result } from 'townsim/sim'
import { halfWidth, madeUpLogs, SETTINGS, shareCovered, type Table } from './made-up-logs.ts'
import { SCRATCH, townsim } from './measure.ts'

const LOGS = Number(process.env.LOGS ?? 200)
const SIZES = [3, 5, 10, 30]
/** Those that `--playtests` tries for Adventure Town. */
const PANEL = ['planner', 'greedy', 'rusher', 'tycoon', 'liner', 'random'].concat(
  [0.1, 0.25, 0.5].map((chance) => `planner:blunder=${chance}`),
)
/** The last three are not on the panel. */
const GROUPS = ['planner', 'greedy', 'planner:blunder=0.2', 'greedy:blunder=0.3', 'tycoon,greedy']

async function tableOf(bots: string, games: number, seed: string): Promise<Table> {
  const variants = Object.fromEntries(SETTINGS.map((setting) => [setting, Object.fromEntries([setting.split('=')])]))
  const study = join(SCRATCH, 'settings.json')
  writeFileSync(study, JSON.stringify({ game: 'adventure-town', variants, bots, games, seed }))
  return (JSON.parse((await townsim(`study ${study} --json`)).out) as Result).variants
}

/** How often the intervals that rest on `--playtests` cover a made-up group's true minutes, and how wide they are. */
export async function coverage(): Promise<void> {
  const panel: Table[] = []
  for (const bots of PANEL) panel.push(await tableOf(bots, 2000, '1'))
  const cells: { group: string; hasRounds: boolean; size: number; logs: ReturnType<typeof madeUpLogs> }[] = []
  for (const group of GROUPS) {
    const table = await tableOf(group, 20_000, 'people')
    for (const hasRounds of [true, false])
      for (const size of SIZES)
        cells.push({ group, hasRounds, size, logs: madeUpLogs(table, panel, LOGS, size, hasRounds) })
  }
  const whole = (share: number): string => `${Math.round(100 * share)}%`
  const figures = Object.keys(cells[0].logs[0].trials)
  const print = (what: string, some: typeof cells): void => {
    const logs = some.flatMap((cell) => cell.logs)
    const shown = figures.map((figure) => {
      const trials = logs.map((log) => log.trials[figure])
      return `${whole(shareCovered(trials))} ±${whole(halfWidth(trials))}`
    })
    const passes = (100 * logs.filter((log) => log.passes).length) / logs.length
    console.log(`| ${[what, ...shown, `${passes.toFixed(1)}%`].join(' | ')} |`)
  }
  const nameOf = (hasRounds: boolean): string => (hasRounds ? 'with rounds' : 'times only')
  console.log(`\n| log | ${figures.join(' | ')} | wrongly on target |\n|---|${'--:|'.repeat(figures.length + 1)}`)
  for (const hasRounds of [true, false])
    for (const size of SIZES)
      print(
        `${size} games, ${nameOf(hasRounds)}`,
        cells.filter((cell) => cell.hasRounds === hasRounds && cell.size === size),
      )
  for (const group of GROUPS)
    print(
      `\`${group}\``,
      cells.filter((cell) => cell.group === group),
    )
  for (const cell of cells) print(`\`${cell.group}\`, ${cell.size} games, ${nameOf(cell.hasRounds)}`, [cell])
  const slips = cells.flatMap(({ logs }) => logs).filter((log) => log.slips > 0).length
  console.log(`\nAn honest game was taken for a slip in ${slips} of ${cells.length * LOGS} logs.`)
}
