import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { CASES, folderWith, output, result, townsim } from './townsim.ts'

const tiny = (body) => `import { tiny, range } from ${JSON.stringify(join(CASES, 'games/tiny.mjs'))}\n${body}`

/** Each seat takes one of three gems, and the dearer gem wins. */
const GEMS = `import { defineGame } from 'townsim/engine'
  const GEMS = [3, 1, 4, 2, 5].map((worth, at) => Object.freeze({ name: 'gem ' + at, worth, weight: 1 + (at % 2) }))
  export default defineGame({ name: 'gems', open: true,
    setup: ({ shuffle }) => ({ offers: [0, 1].map(() => shuffle(GEMS).slice(0, 3)), worths: [] }),
    moves: ({ offers }, { seat }) => offers[seat].map((take) => ({ take })),
    play(state, { take }, { endTurn }) { state.worths.push(take.worth); state.offers[0] = []; endTurn() },
    winners: ({ worths: [a, b] }) => (b === undefined ? undefined : a === b ? [0, 1] : [Number(b > a)]) })`

/** A solitaire of 9 locks, each drawn from 500. Every lock has its own key, which can only be learned by heart. */
const LOCKS = tiny(`const keyOf = (lock) => (Math.imul(lock + 1, 0x9e3779b1) >>> 13) % 2
  export default tiny({ name: 'locks', players: 1, goal: 'score', legal: () => [0, 1], view: ({ lock }) => ({ lock }),
    init: (o, random) => ({ seat: 0, lock: random.below(500), tried: 0, opened: 0 }), guess() { throw new Error('not written yet') },
    move(s, key, random) { s.opened += Number(key === keyOf(s.lock)); s.lock = random.below(500); if (++s.tried === 9) s.seat = -1 },
    score: (s) => s.opened, wins: (s) => s.opened === 9 })`)

/** No learner can read a large number's parity, and the game's own bot can. */
const PARITY = tiny(`export default tiny({ name: 'parity', players: 1, legal: () => [0, 1], view: ({ n }) => ({ n }),
    init: (o, random) => ({ seat: 0, n: random.below(1e6) }), move(s, a) { s.won = a === s.n % 2; s.seat = -1 }, wins: (s) => s.won })
  export const bots = { counter: { choose: ({ n }) => n % 2 } }`)

const cwd = folderWith({ 'gems.ts': GEMS, 'locks.mjs': LOCKS, 'parity.mjs': PARITY })

describe('a learner that loses to a simple strategy', () => {
  const LOSS = 'loses to a player who always takes the move with the highest "worth"'

  test('gives no verdict, and the answer names the strategy', async () => {
    const { code, out } = await townsim('run gems.ts --bots learned:training=200 --target fair --check --json', { cwd })
    const [{ verdict }] = JSON.parse(out).variants
    expect([code, verdict.answer]).toEqual([3, 'undecided'])
    expect(verdict.text).toContain(`play is too weak to judge: learned:training=200 ${LOSS}`)
  })

  test('fails train --check, and gives none once it is saved either', { tags: 'slow' }, async () => {
    const { code, out } = await townsim('train gems.ts --games 200 --check --save weak.json --json', { cwd })
    expect([code, JSON.parse(out).train.findings[0]]).toEqual([3, expect.stringContaining(LOSS)])
    expect((await result('run gems.ts --bots weak.json --games 50', { cwd })).variants[0].weakness).toBe(LOSS)
  })

  test('cannot show that nothing is broken', { tags: 'slow' }, async () => {
    const { exploit } = await result('exploit gems.ts --bots mcts:iterations=10 --training 200 --games 1000', { cwd })
    expect(exploit.findings[0]).toMatch(/^Unknown: the learner is too weak.* It loses to a player who/)
  })

  test('passes once it has learned to take the dearest gem too', { tags: 'slow' }, async () => {
    const { variants, warnings } = await result('run gems.ts --bots learned:training=200000 --games 50', { cwd })
    expect([variants[0].weakPlayers, warnings]).toEqual([undefined, undefined])
  })
})

test('a learner that is still improving gives no verdict, and one that has stopped does', async () => {
  const weakness = async (games) =>
    (await result(`run locks.mjs --bots learned:training=${games} --games 50`, { cwd })).variants[0].weakness
  expect(await weakness(24_000)).toBe('was still improving after 24,000 games of training')
  expect(await weakness(250_000)).toBeUndefined()
})

test("a learner that loses to the game's own bot trains on to three times the length, and then fails", {
  tags: 'slow',
}, async () => {
  const { err } = await townsim('train parity.mjs --save long.json', { cwd })
  const { training, weakness } = JSON.parse(readFileSync(join(cwd, 'long.json'), 'utf8'))
  const first = Number(/on ([\d,]+) games of seed/.exec(err)[1].replaceAll(',', ''))
  expect(err.match(/is weaker than counter, so it trains on/g)).toHaveLength(2)
  expect([training.games, weakness.reason]).toEqual([3 * first, 'is weaker than counter'])
  await output('train parity.mjs --games 500 --save short.json', { cwd })
  expect(JSON.parse(readFileSync(join(cwd, 'short.json'), 'utf8')).training.games).toBe(500)
})
