import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { CLI, ENVIRONMENT, games, race, ratios, row } from '../measure.ts'

/** Seconds until a review of Adventure Town, with nothing cached, gives its first conclusion; and until it ends. */
async function timeReview(): Promise<[number, number]> {
  const began = performance.now()
  const child = spawn(process.execPath, [CLI, 'review', 'adventure-town', '--workers', '1'], {
    env: { ...ENVIRONMENT, TOWNSIM_CACHE: 'off' },
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  let first = Number.NaN
  child.stderr.on('data', (text) => {
    if (Number.isNaN(first) && String(text).includes('So far:')) first = performance.now()
  })
  const [code] = await once(child, 'close')
  if (code !== 0) throw new Error(`review adventure-town exited with ${code}.`)
  return [(first - began) / 1000, (performance.now() - began) / 1000]
}

export async function reviewCost(): Promise<void> {
  const firsts: number[] = []
  const rates = await race(3, {
    planner: games(100_000, 'run adventure-town --workers 1'),
    async review() {
      const [first, whole] = await timeReview()
      firsts.push(1 / first)
      return { rate: 1 / whole }
    },
  })
  row('A review of Adventure Town, in `planner` games', ratios(rates.planner, rates.review), '', { most: 2_000_000 })
  row('Its first conclusion, in `planner` games', ratios(rates.planner, firsts), '', { most: 100_000 })
}
