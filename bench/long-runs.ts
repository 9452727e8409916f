import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { join } from 'node:path'
import { Redis } from 'ioredis'
import { CLI, games, race, ratios, row, SCRATCH, usage } from './measure.ts'

const GAMES = 300_000
const STUDY = 'run adventure-town'

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  server.close()
  return port
}

async function redisWork(redis: Redis): Promise<{ seconds: number; batches: number }> {
  const info = await redis.info('everything')
  const figure = (pattern: RegExp): number => Number(pattern.exec(info)?.[1] ?? 0)
  // BullMQ numbers each job that is added with one INCR.
  return {
    seconds: figure(/used_cpu_sys:([\d.]+)/) + figure(/used_cpu_user:([\d.]+)/),
    batches: figure(/cmdstat_incr:calls=(\d+)/),
  }
}

export async function longRuns(): Promise<void> {
  const port = await freePort()
  const url = `redis://127.0.0.1:${port}`
  const server = spawn('redis-server', ['--bind', '127.0.0.1', '--port', String(port), '--save', ''], {
    cwd: SCRATCH,
    stdio: 'ignore',
  })
  const redis = new Redis(url).on('error', () => {})
  await redis.ping()
  const worker = spawn(process.execPath, [CLI, 'worker', '--queue', url, '--workers', '2'], { stdio: 'ignore' })
  try {
    const checkpoint = join(SCRATCH, 'checkpoint')
    const rates = await race(5, {
      saving: () => games(GAMES, `${STUDY} --workers 2 --checkpoint ${checkpoint}`)().finally(() => rmSync(checkpoint)),
      threads: games(GAMES, `${STUDY} --workers 2`),
      queue: games(GAMES, `${STUDY} --queue ${url}`),
    })
    row('A queue against threads, on the same two cores', ratios(rates.queue, rates.threads), '×', { least: 0.85 })
    row(
      'Time added by `--checkpoint`',
      ratios(rates.threads, rates.saving).map((ratio) => 100 * (ratio - 1)),
      '%',
      { most: 2 },
    )
    const before = await redisWork(redis)
    const { seconds } = await usage(`${STUDY} --games ${GAMES} --queue ${url}`)
    const after = await redisWork(redis)
    const batches = after.batches - before.batches
    row(
      "Redis's processor time for a batch, polling included",
      [(1000 * (after.seconds - before.seconds)) / batches],
      ' ms',
    )
    row("The run's own processor time for a batch, start-up included", [(1000 * seconds) / batches], ' ms')
  } finally {
    redis.disconnect()
    worker.kill()
    server.kill()
  }
}
