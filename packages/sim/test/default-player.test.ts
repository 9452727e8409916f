import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { CASES, folderWith, output, result, townsim } from './townsim.ts'

const tiny = (body) => `import { tiny, int, range } from ${JSON.stringify(join(CASES, 'games/tiny.mjs'))}\n${body}`

/** The first seat wins by opening the door that the option names. */
const DOORS = tiny(`export default tiny({ name: 'doors', options: { right: int(1, 0, 2), doors: int(3, 1, 3) },
  init: () => ({ seat: 0 }), legal: (s, o) => range(o.doors), move(s, a) { s.a = a; s.seat = -1 },
  wins: (s, seat, o) => (s.a === o.right) === (seat === 0) })`)

/** Whichever door is opened, a coin decides. */
const COIN = tiny(`export default tiny({ name: 'coin', init: () => ({ seat: 0 }), legal: () => [0, 1],
  move(s, a, random) { s.winner = random.below(2); s.seat = -1 }, wins: (s, seat) => s.winner === seat })`)

/** A solitaire that is won by naming a large number's parity, with a learner of its own that never learns. */
const PARITY = `import { defineGame } from 'townsim/engine'
  const game = defineGame({ name: 'parity', players: 1,
    setup: ({ roll }) => ({ n: roll(1000), won: false }), moves: () => ['even', 'odd'],
    play(state, move) { state.won = move === ['even', 'odd'][state.n % 2] }, winners: ({ won }) => (won ? [0] : []) })
  export default { game, learner: { method: 'dunce', effort: 1, practise() {}, keep: () => [], fits: () => true,
    start: () => ({ shape: null, numbers: new Float32Array(), games: 10 }), player: () => ({ choose: (_, legal) => legal.at(0) }) } }`

/** The first seat calls the top card of a deck that its view shows by mistake. */
const LEAKY = tiny(`export default tiny({ name: 'leaky', legal: () => [0, 1],
  init(o, random) { const deck = range(12); random.shuffle(deck); return { seat: 0, deck } },
  guess: ({ seat, deck }) => ({ seat, deck: [...deck] }),
  move(s, a) { s.isRight = s.deck.pop() % 2 === a; s.seat = -1 }, wins: (s, seat) => s.isRight === (seat === 0) })`)

const cwd = folderWith({ 'leaky.mjs': LEAKY, 'doors.mjs': DOORS, 'coin.mjs': COIN, 'parity.ts': PARITY })

afterEach(() => vi.unstubAllEnvs())

describe('a game with no bot of its own', () => {
  test('is played by a learner that is trained for each variant, and the answer says how that was picked', async () => {
    const found = await result('sweep doors.mjs right=1,2 --games 200 --out doors.html', { cwd })
    expect(found.variants.map(({ bots, seats }) => [bots[0].bot, seats[0].winShare.value])).toEqual([
      ['learned', 1],
      ['learned', 1],
    ])
    expect(found.defaultPlayer.text).toMatch(/a trial on right=1 picked learned .* the search did not prove stronger/)
    expect(found.notes).toContain(found.defaultPlayer.text)
    expect(readFileSync(join(cwd, 'doors.html'), 'utf8')).toContain('the search did not prove stronger')
  })

  test('is played by the search where that beats a learner which failed its trial, in a replay too', async () => {
    const { defaultPlayer, variants, warnings } = await result('run parity.ts --games 100 --target win:90..100%', {
      cwd,
    })
    expect([defaultPlayer.bot, variants[0].verdict.answer, warnings]).toEqual(['search', 'on-target', undefined])
    expect((await result('replay parity.ts', { cwd })).replay.bots).toEqual(['search'])
  })

  test('has that same player for its playtests and a second opinion', { tags: 'slow' }, async () => {
    writeFileSync(join(cwd, 'log.csv'), 'minutes,moves\n2,1\n3,1\n2,1\n')
    const found = await result('run doors.mjs --games 200 --playtests log.csv --second-opinion', { cwd })
    expect([found.defaultPlayer.bot, found.variants[0].bots[0].bot]).toEqual(['learned', 'learned'])
    expect(found.secondOpinion.findings[0]).toMatch(
      /^Asked again with learned:blunder=0.1, search, .* in place of learned/,
    )
  })

  test('passes its trial where the choices make no difference, and is told how to get a verdict on the seats', async () => {
    const { bots, weakness, verdict } = (await result('run coin.mjs --target fair', { cwd })).variants[0]
    expect([bots[0].bot, weakness, verdict.answer]).toEqual(['learned', undefined, 'undecided'])
    expect(verdict.text).toMatch(/all luck, run it with --bots random --target fair/)
    const { variants } = await result('run coin.mjs --bots random --target fair', { cwd })
    expect(variants[0].verdict.answer).toBe('on-target')
  })

  test('is won together where all seats win or none does, though it declares no team', async () => {
    const { variants } = await result('run games/coop.mjs --games 200 --target win:90..100%', { cwd: CASES })
    expect([variants[0].bots[0].bot, variants[0].verdict.answer]).toEqual(['learned', 'on-target'])
  })

  test('gets no player that could read a deck which its view leaks, and no verdict', async () => {
    const { defaultPlayer, variants } = await result('run leaky.mjs --target fair', { cwd })
    expect([defaultPlayer.bot, variants[0].verdict.answer]).toEqual(['random', 'undecided'])
    expect(defaultPlayer.text).toMatch(/might cheat.*deck/)
  })

  test.each(['run doors.mjs doors=1 --games 50', 'describe doors.mjs', 'check doors.mjs'])(
    'trains nothing for %s',
    async (command) => {
      expect(await townsim(command, { cwd })).toMatchObject({ code: 0, err: expect.not.stringContaining('Training') })
    },
  )

  test.each(['tune doors.mjs right=0..2', 'exploit doors.mjs right=1,2', 'run doors.mjs --checkpoint doors.mjs'])(
    'refuses %s before it trains',
    async (command) => {
      expect(await townsim(command, { cwd })).toMatchObject({ code: 2, err: expect.not.stringContaining('Training') })
    },
  )

  test('has the same answer from the cache and from a checkpoint, with no more training', {
    tags: 'slow',
  }, async () => {
    const run = (flags = '') => townsim(`run doors.mjs --games 100 --json ${flags}`, { cwd })
    const { out } = await run('--checkpoint ck')
    expect(await run('--checkpoint ck')).toMatchObject({ out, err: expect.not.stringContaining('Training') })
    expect((await run('--checkpoint ck --bots random')).err).toContain('leave out --bots')
    vi.stubEnv('TOWNSIM_CACHE', join(cwd, 'cache'))
    expect((await run()).out).toBe(out)
    expect(await run()).toMatchObject({ out, err: expect.not.stringContaining('Training') })
    expect(await output(`${JSON.parse(out).reproduce.replace('townsim ', '')} --json`, { cwd })).toBe(out)
  })

  test('shows a rare fault in its rules with a command that replays it', { tags: 'slow' }, async () => {
    const folder = folderWith({
      'rare.mjs': COIN.replace('s.winner =', "if (random.below(300) === 0) throw new Error('a rare slip'); s.winner ="),
    })
    const { code, err } = await townsim('run rare.mjs', { cwd: folder })
    expect([code, err]).toEqual([1, expect.stringMatching(/a rare slip[\s\S]*townsim replay rare.mjs --bots random/)])
  })
})
