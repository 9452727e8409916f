import { spawnSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { createServer as createTlsServer } from 'node:tls'
import { Queue } from 'bullmq'
import { Redis } from 'ioredis'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { BUILD } from '../src/queue/protocol.ts'
import { whyUnsuitable } from '../src/queue/redis.ts'
import { folderWith, launch, output, start, townsim, until } from './townsim.ts'

const hasRedis = spawnSync('redis-server', ['--version']).status === 0
if (!hasRedis && process.env.TOWNSIM_TEST_ALL) throw new Error('redis-server is not on the PATH.')
if (!hasRedis) console.warn('Skipping the queue tests: redis-server is not on the PATH.')

const PASSWORD = 'hunter2-secret'
const STUDY = 'sweep adventure-town quest.length=3,4 --bots planner,greedy --games 15000 --json'

test.each([
  ['redis_version:4.0.14\r\n', /has version 4.0.14/],
  ['redis_version:10.0.0\r\nredis_mode:sentinel\r\n', /address of the master/],
  ['redis_version:7.0.15\r\nrole:slave\r\n', /address of the master/],
])('a Redis whose INFO is %j cannot hold a queue', (info, why) => {
  expect(whyUnsuitable(info)).toMatch(why)
})

describe.skipIf(!hasRedis)('a queue', { tags: 'slow' }, () => {
  let port
  let url
  let server
  let redis
  let workers
  let fromThreads

  async function startRedis(password = PASSWORD, ...more) {
    server = launch(
      'redis-server',
      ['--bind', '127.0.0.1', '--port', String(port), '--save', '', '--requirepass', password, ...more],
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

  test('trains, hunts and plays to the same bytes, though a worker is killed', async () => {
    const command =
      'exploit adventure-town players=2 quest.length=2 --bots learned:training=1500 --training 600 --games 200 --json'
    const [doomed] = await Promise.all([startWorker(), startWorker()])
    const run = start(`${command} --queue ${url}`)
    await underWay()
    await stop(doomed)
    expect(await run.done).toMatchObject({ code: 0, out: await output(command) })
  })

  test("carries a learner's shape as it grows", async () => {
    const game = 'packages/sim/test/fixtures/cases/games/growing-learner.mjs'
    const [here, there] = ['here', 'there'].map((name) => join(folderWith(), `${name}.json`))
    await startWorker(game)
    expect((await start(`train ${game} --save ${there} --queue ${url}`).done).code).toBe(0)
    await output(`train ${game} --save ${here}`)
    expect(readFileSync(there, 'utf8')).toBe(readFileSync(here, 'utf8'))
  })

  test('trains, tries and picks a default player to the same bytes', async () => {
    const game = 'examples/games/kuhn-poker.ts'
    const command = `run ${game} --games 300 --json`
    await startWorker(game)
    expect(await start(`${command} --queue ${url}`).done).toMatchObject({ code: 0, out: await output(command) })
  })

  test('plays house rules in English, with no file at the worker', async () => {
    const command = 'sweep adventure-town house=none,examples/house-rules/catch-up.txt --games 300 --json'
    await startWorker()
    expect(await start(`${command} --queue ${url}`).done).toMatchObject({ code: 0, out: await output(command) })
  })

  test('plays under a house rule that the worker has been given', async () => {
    const house = 'examples/house-rules/catch-up.ts'
    const command = `sweep adventure-town house=none,${house} house.coins=2 seat.2.coins=3 --games 300 --json`
    await startWorker(house)
    expect(await start(`${command} --queue ${url}`).done).toMatchObject({ code: 0, out: await output(command) })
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

  test('a worker refuses to play a module that was edited after it started', async () => {
    const bot = 'export default { choose: (view, legal) => legal.at(0) }'
    const theirs = folderWith({ 'bot.js': bot })
    await startWorker('./bot.js', { cwd: theirs })
    writeFileSync(join(theirs, 'bot.js'), bot.replace('0', 'legal.count - 1'))
    expect(
      await townsim(`run adventure-town --bots ./bot.js --games 20 --queue ${url}`, {
        cwd: folderWith({ 'bot.js': bot }),
      }),
    ).toMatchObject({
      code: 1,
      err: expect.stringContaining('has changed since'),
    })
  })

  test('gives the same bytes when the list of waiting batches is lost, and takes a URL with spaces around it', async () => {
    const run = start([...STUDY.split(' '), '--queue', ` ${url} `])
    await until(async () => (await redis.del(`townsim:${await runId()}:wait`)) > 0)
    await startWorker()
    await expectSameBytes(run)
  })

  test('a worker whose user lacks INFO, from the start or later, says so and ends', async () => {
    await redis.acl('SETUSER', 'lender', 'on', `>${PASSWORD}`, '~*', '&*', '+@all')
    const limited = url.replace('//', '//lender')
    const worker = start(`worker --queue ${limited}`)
    await until(() => worker.seen.err.includes('Ready'))
    await redis.acl('SETUSER', 'lender', '-info')
    workers.push(start(`${STUDY} --queue ${url}`))
    for (const { done } of [worker, start(`worker --queue ${limited}`)])
      expect(await done).toMatchObject({ code: 1, err: expect.stringContaining('Its user needs all commands, INFO') })
  })

  test('a Redis that falls silent is reported, and one that comes back with another password ends the run', async () => {
    const worker = await startWorker()
    const run = start(`${STUDY.replace('15000', '1e8')} --queue ${url}`)
    await underWay()
    server.child.kill('SIGSTOP')
    await until(() => [run, worker].every(({ seen }) => seen.err.includes('has stopped answering')))
    await stop(server)
    await startRedis('another')
    for (const { done } of [run, worker]) {
      const { code, err } = await done
      expect([code, err]).toEqual([1, expect.stringContaining('Its password has changed')])
      expect(err).not.toContain(PASSWORD)
    }
  })

  test('takes the password from the environment, as it is, and works in another database', async () => {
    const password = 'p@ss/#%41 word'
    await redis.config('SET', 'requirepass', password)
    url = `redis://127.0.0.1:${port}/3`
    const given = { env: { ...process.env, TOWNSIM_QUEUE_PASSWORD: password } }
    const command = 'run adventure-town --games 50 --json'
    await startWorker('', given)
    expect(await start(`${command} --queue ${url}`, given).done).toMatchObject({ code: 0, out: await output(command) })
    expect(await townsim(`${command} --queue ${url}`)).toMatchObject({
      code: 1,
      err: expect.stringContaining('Put its password in TOWNSIM_QUEUE_PASSWORD'),
    })
  })

  test.each([
    ['/99', [], /has no database 99/],
    ['?db=99', [], /has no database 99/],
    ['?keyPrefix=a', [], /cannot set "keyPrefix"/],
    ['', ['--cluster-enabled', 'yes'], /is part of a cluster/],
    ['', ['--maxmemory-policy', 'allkeys-lru'], /Set that to noeviction/],
  ])('refuses a URL that ends %j, of a Redis with %j', async (ending, settings, why) => {
    await stop(server)
    // A cluster also listens 10,000 ports higher, and there are only 65,535.
    if (settings.includes('--cluster-enabled')) port = 20_000 + (port % 2000)
    await startRedis(PASSWORD, ...settings)
    for (const command of [STUDY, 'worker']) {
      const { code, err } = await townsim(`${command} --queue redis://:${PASSWORD}@127.0.0.1:${port}${ending}`)
      expect([code, err]).toEqual([2, expect.stringMatching(why)])
      expect(err).not.toContain(PASSWORD)
    }
  })

  test.each([
    ['min-replicas-to-write', 'NOREPLICAS'],
    ['maxmemory', 'OOM'],
  ])('a worker rests while %s makes Redis refuse writes, and then works again', async (setting, error) => {
    const worker = await startWorker()
    const run = start(`${STUDY} --queue ${url}`)
    await underWay()
    run.child.kill('SIGSTOP')
    await redis.config('SET', setting, '1')
    await until(() => worker.seen.err.includes(error))
    // Time is told by the worker's own PINGs, one a second.
    await redis.config('RESETSTAT')
    await until(async () => /cmdstat_ping:calls=[3-9]/.test(await redis.info('commandstats')))
    const stats = await redis.info('commandstats')
    const scripts = [...stats.matchAll(/^cmdstat_eval\w*:calls=(\d+)/gm)].map(([, calls]) => Number(calls))
    expect(scripts.reduce((sum, calls) => sum + calls, 0)).toBeLessThan(50)
    await redis.config('SET', setting, '0')
    run.child.kill('SIGCONT')
    await expectSameBytes(run)
  })

  test('REDISS:// is TLS, with the name of the server', async () => {
    const cwd = folderWith()
    const [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(cwd, name))
    const request =
      'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost'
    expect(spawnSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert]).status).toBe(0)
    await stop(server)
    await startRedis(
      PASSWORD,
      '--port',
      '0',
      '--tls-port',
      String(port),
      '--tls-cert-file',
      cert,
      '--tls-key-file',
      key,
      '--tls-auth-clients',
      'no',
    )
    url = `REDISS://:${PASSWORD}@localhost:${port}`
    const trusting = { env: { ...process.env, NODE_EXTRA_CA_CERTS: cert } }
    const command = 'run adventure-town --games 50 --json'
    const worker = await startWorker('', trusting)
    expect((await start(`${command} --queue ${url}`, trusting).done).out).toBe(await output(command))
    expect(await townsim(`${command} --queue ${url}`)).toMatchObject({
      code: 1,
      err: expect.stringContaining('certificate'),
    })

    // Redis does not tell what name it was sent, so a plain TLS server takes its place.
    await stop(server)
    const names = []
    const SNICallback = (name, done) => done(new Error(names.push(name)))
    const listener = createTlsServer({ key: readFileSync(key), cert: readFileSync(cert), SNICallback }).listen(
      port,
      '127.0.0.1',
    )
    await until(() => names.length > 0).finally(() => listener.close())
    expect([names[0], worker.seen.err]).toEqual(['localhost', expect.stringContaining('Ready at rediss://localhost')])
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
