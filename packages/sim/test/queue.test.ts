import { spawnSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { Queue } from 'bullmq'
import { Redis } from 'ioredis'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { BUILD } from '../src/queue/protocol.ts'
import { folderWith, launch, output, start, townsim, until } from './townsim.ts'

const hasRedis = spawnSync('redis-server', ['--version']).status === 0
if (!hasRedis && process.env.TOWNSIM_TEST_ALL) throw new Error('redis-server is not on the PATH.')
if (!hasRedis) console.warn('Skipping the queue tests: redis-server is not on the PATH.')

const PASSWORD = 'hunter2-secret'
const STUDY = 'sweep adventure-town quest.length=3,4 --bots planner,greedy --games 40000 --json'

describe.skipIf(!hasRedis)('a queue', () => {
  let port
  let url
  let server
  let redis
  let workers
  let fromThreads

  async function startRedis() {
    server = launch(
      'redis-server',
      ['--bind', '127.0.0.1', '--port', String(port), '--save', '', '--requirepass', PASSWORD],
      { cwd: folderWith() },
    )
    await until(() => server.seen.out.includes('Ready to accept'))
  }

  async function stop({ child, done }) {
    child.kill('SIGKILL')
    await done
  }

  async function startWorker(words = '', options = {}) {
    const worker = start(`worker --queue ${url} --workers 1 ${words}`, options)
    workers.push(worker)
    await until(() => worker.seen.err.includes('Ready'))
    return worker
  }

  /** The queue of the one run that is going, and how many of its batches are in a worker's hands. */
  const runId = async () => (await redis.smembers('townsim:runs'))[0]
  const active = async () => redis.llen(`townsim:${await runId()}:active`)
  const underWay = () => until(async () => (await redis.get(`townsim:${await runId()}:id`)) > 8 && (await active()) > 0)

  async function expectSameBytes(run) {
    const { code, out, err } = await run.done
    fromThreads ??= await output(STUDY)
    expect(code, err).toBe(0)
    expect(out).toBe(fromThreads)
    await until(async () => (await redis.dbsize()) === 0)
  }

  beforeEach(async () => {
    const probe = createServer().listen(0, '127.0.0.1')
    await until(() => probe.address())
    port = probe.address().port
    await new Promise((resolve) => probe.close(resolve))
    url = `redis://:${PASSWORD}@127.0.0.1:${port}`
    workers = []
    await startRedis()
    redis = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => 100 }).on('error', () => {})
  })

  afterEach(async () => {
    redis.disconnect()
    await Promise.all([...workers, server].map(stop))
  })

  test('gives the same bytes when one of two workers is killed mid-batch', async () => {
    const [doomed] = await Promise.all([startWorker(), startWorker()])
    const run = start(`${STUDY} --queue ${url}`)
    await until(async () => (await active()) > 2)
    await stop(doomed)
    await expectSameBytes(run)
  })

  test('gives the same bytes when batches are delivered twice', async () => {
    await Promise.all([startWorker(), startWorker()])
    const run = start(`${STUDY} --queue ${url}`)
    await underWay()
    const queue = new Queue(await runId(), { connection: redis, prefix: 'townsim' })
    const jobs = (await queue.getJobs(['active', 'waiting'])).filter(Boolean)
    // Copies under new names, and one batch again under its own name once its first answer has been taken.
    await Promise.all(jobs.map((job) => queue.add('batch', job.data, { jobId: `again-${job.id}` })))
    await until(async () => !(await redis.exists(queue.toKey(jobs[0].id))))
    await queue.add('batch', jobs[0].data, { jobId: jobs[0].id })
    await queue.close()
    expect(jobs.length).toBeGreaterThan(0)
    await expectSameBytes(run)
  })

  test('gives the same bytes when Redis restarts and forgets everything', async () => {
    await Promise.all([startWorker(), startWorker()])
    const run = start(`${STUDY} --queue ${url}`)
    await underWay()
    await stop(server)
    await until(() => run.seen.err.includes('Lost Redis'))
    await startRedis()
    await expectSameBytes(run)
    expect(run.seen.err + workers[0].seen.err).not.toContain(PASSWORD)
  })

  test('says when there is no worker, and goes on when one comes and when one leaves', async () => {
    const run = start(`${STUDY} --queue ${url}`)
    await until(() => run.seen.err.includes('No worker'))
    const first = await startWorker()
    await underWay()
    first.child.kill('SIGINT')
    expect((await first.done).code).toBe(130)
    await startWorker()
    await expectSameBytes(run)
  })

  test('serves every question, keeps runs apart, and saves no password', async () => {
    await startWorker('--patience 20s')
    const cwd = folderWith()
    const commands = [
      'why numbertown --games 20',
      'why adventure-town town.smithy.cost=2 --games 20',
      'rulings adventure-town --games 20',
      'tournament adventure-town --bots planner,random --games 20',
      'tune adventure-town quest.length=2..4 --target 15min --games 50',
      'grids --candidates 3 --games 20',
    ]
    const queued = await Promise.all(
      commands.map((command, index) => output(`${command} --json --queue ${url} --checkpoint ck${index}`, { cwd })),
    )
    expect(queued).toEqual(await Promise.all(commands.map((command) => output(`${command} --json`))))
    expect(queued.join() + readFileSync(join(cwd, 'ck0'))).not.toContain(PASSWORD)
    await until(async () => (await redis.dbsize()) === 0)
  })

  test("plays only a worker's own modules, matched by content", async () => {
    const bot = 'export default { choose: (view, legal, random) => legal.pick(random) }'
    const cwd = folderWith({ 'bot.js': bot })
    const command = 'run adventure-town --bots ./bot.js --games 200 --json'
    await startWorker('./bot.js', { cwd: folderWith({ 'bot.js': `${bot} // another` }) })
    const run = start(`${command} --queue ${url}`, { cwd })
    await until(() => run.seen.err.includes('no module with the content of ./bot.js'))
    await startWorker('./renamed.js', { cwd: folderWith({ 'renamed.js': bot }) })
    expect((await run.done).out).toBe(await output(command, { cwd }))
  })

  test('a worker refuses a job that is malformed, of another version, or names code', async () => {
    const cwd = folderWith({ 'marker.js': "import { writeFileSync } from 'node:fs'\nwriteFileSync('loaded', '')" })
    await startWorker('', { cwd })
    const id = randomUUID()
    await redis.set(`townsim:${id}:notice`, JSON.stringify({ build: BUILD, modules: [] }))
    await redis.sadd('townsim:runs', id)
    const queue = new Queue(id, { connection: redis, prefix: 'townsim' })
    const variant = {
      label: '',
      words: [],
      options: { players: 99 },
      seatLabels: ['a'],
      cost: 1,
      bots: [{ name: 'random', label: 'random', settings: {} }],
    }
    const batch = {
      game: { name: 'adventure-town' },
      seed: '1',
      rotate: true,
      probe: false,
      baseline: null,
      from: 1,
      to: 2,
      variants: [variant],
    }
    for (const [data, message] of [
      [{ build: '0.0.1/0', batch }, /version 0.0.1/],
      [{ build: BUILD, batch: 5 }, /refused a job: batch/],
      [{ build: BUILD, batch }, /players: found 99/],
      [{ build: BUILD, batch: { ...batch, game: { name: './marker.js' } } }, /no built-in game/],
      [{ build: BUILD, batch: { ...batch, game: { name: 'x', path: join(cwd, 'marker.js') } } }, /path/],
      [
        { build: BUILD, batch: { ...batch, game: { name: './marker.js', hash: '0'.repeat(64) } } },
        /no module with the content/,
      ],
    ]) {
      const job = await queue.add('batch', data)
      await until(() => job.isFailed())
      expect((await queue.getJob(job.id)).failedReason).toMatch(message)
    }
    await queue.close()
    expect(existsSync(join(cwd, 'loaded'))).toBe(false)
  })

  test('with a wrong password or no Redis, the run says so and shows no password', async () => {
    const wrong = await townsim(`${STUDY} --queue ${url.replace(PASSWORD, `${PASSWORD}x`)}`)
    const mangled = await townsim(`${STUDY} --queue ${url.replace('redis://', '')}`)
    await stop(server)
    const absent = await townsim(`${STUDY} --queue ${url}`)
    expect([wrong.code, mangled.code, absent.code]).toEqual([1, 2, 1])
    expect(absent.err).toContain(`no Redis answers at redis://127.0.0.1:${port}`)
    expect(wrong.err + mangled.err + absent.err).not.toContain(PASSWORD)
  })
})
