import { spawn } from 'node:child_process'
import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Bench } from 'tinybench'

export const ROOT = join(import.meta.dirname, '..')
export const CLI = join(ROOT, 'dist/cli.js')
export const SCRATCH = mkdtempSync(join(tmpdir(), 'townsim-bench-'))
export const CACHE = join(SCRATCH, 'cache')

/** Extra certificates slow every start of Node, which would flatter any ratio to `node -e 0`. The cache starts empty. */
export const ENVIRONMENT = {
  ...process.env,
  NODE_EXTRA_CA_CERTS: undefined,
  NODE_OPTIONS: undefined,
  TOWNSIM_CACHE: CACHE,
}

export interface Finished {
  readonly out: string
  readonly err: string
}

export function execute(program: string, words: readonly string[]): Promise<Finished> {
  return new Promise((resolve, reject) => {
    const child = spawn(program, words, { cwd: ROOT, env: ENVIRONMENT, stdio: ['ignore', 'pipe', 'pipe'] })
    const seen = { out: '', err: '' }
    for (const [stream, key] of [
      [child.stdout, 'out'],
      [child.stderr, 'err'],
    ] as const) {
      stream.on('data', (text) => {
        seen[key] += text
      })
    }
    child.on('error', reject)
    child.on('close', (code) =>
      code === 0 ? resolve(seen) : reject(new Error(`${program} ${words.join(' ')}: ${seen.err}`)),
    )
  })
}

/** The built command, in a process of its own, so that start-up and warm-up count as they do for a user. */
export function townsim(
  command: string | readonly string[],
  nodeFlags: readonly string[] = [],
  cli = CLI,
): Promise<Finished> {
  return execute(process.execPath, [...nodeFlags, cli, ...(typeof command === 'string' ? command.split(' ') : command)])
}

/** A run's peak memory in MB, and the processor time that it used in seconds. */
export async function usage(command: string, cli = CLI): Promise<{ megabytes: number; seconds: number }> {
  const hook =
    'data:text/javascript,process.on("exit",()=>console.error("USAGE"+JSON.stringify(process.resourceUsage())))'
  const { err } = await townsim(command, ['--import', hook], cli)
  const used: NodeJS.ResourceUsage = JSON.parse(err.slice(err.lastIndexOf('USAGE') + 5))
  return { megabytes: used.maxRSS / 1024, seconds: (used.userCPUTime + used.systemCPUTime) / 1e6 }
}

/** Does some work, and gives how many units that was, or their rate if it timed itself. */
export type Contender = () => Promise<number | { rate: number }>

/** By contender, its units a second in each round. Every round runs them all in turn, so that noise falls on all alike. */
export async function race<Name extends string>(
  rounds: number,
  contenders: Record<Name, Contender>,
): Promise<Record<Name, number[]>> {
  const entries = Object.entries<Contender>(contenders)
  const rates: Record<string, number[]> = Object.fromEntries(entries.map(([name]) => [name, []]))
  for (let round = 0; round < rounds; round++) {
    const bench = new Bench({ iterations: 1, time: 0, warmup: false, throws: true })
    const done = new Map<string, Awaited<ReturnType<Contender>>>()
    for (const [name, work] of round % 2 === 0 ? entries : entries.toReversed())
      bench.add(name, async () => void done.set(name, await work()), { async: true })
    for (const { name, result } of await bench.run()) {
      const work = done.get(name) ?? 0
      if (result.state === 'completed')
        rates[name].push(typeof work === 'number' ? (1000 * work) / result.latency.mean : work.rate)
    }
  }
  return rates
}

export function games(count: number, command: string, cli = CLI): Contender {
  return () => townsim(`${command} --games ${count} --json`, [], cli).then(() => count)
}

export function ratios(over: readonly number[], under: readonly number[]): number[] {
  return over.map((value, round) => value / under[round])
}

/** The mean of some shares in points, between the ends of its 95% interval. */
export function inPoints(shares: readonly number[]): number[] {
  const mean = shares.reduce((sum, share) => sum + share) / shares.length
  const variance = shares.reduce((sum, share) => sum + (share - mean) ** 2, 0) / (shares.length - 1)
  return [-1.96, 0, 1.96].map((errors) => 100 * (mean + errors * Math.sqrt(variance / shares.length)))
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]
}

export interface Goal {
  readonly least?: number
  readonly most?: number
}

/** Prints a row of the table: the median of the rounds, their range, and whether the median meets the goal. */
export function row(what: string, values: readonly number[], unit: string, { least, most }: Goal = {}): void {
  const show = (value: number): string =>
    Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 4 })
  const middle = median(values)
  const range = values.length > 1 ? `${show(Math.min(...values))} to ${show(Math.max(...values))}` : ''
  const goal = [least !== undefined && `≥ ${show(least)}`, most !== undefined && `≤ ${show(most)}`]
    .filter(Boolean)
    .join(', ')
  const met = middle >= (least ?? Number.NEGATIVE_INFINITY) && middle <= (most ?? Number.POSITIVE_INFINITY)
  console.log(`| ${[what, show(middle) + unit, range, goal, goal && (met ? 'met' : '**missed**')].join(' | ')} |`)
}
