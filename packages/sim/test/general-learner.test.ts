import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { FIXTURES, folderWith, output, ROOT, townsim, variant } from './townsim.ts'

const LOVE_LETTER = join(ROOT, 'examples/games/love-letter.ts')

const played = (rules, flags) =>
  variant(`run game.ts ${flags}`, {
    cwd: folderWith({
      'game.ts': `import { defineGame } from 'townsim/engine'\nexport default defineGame({ name: 'trial', ${rules} })`,
    }),
  })

describe('the general learner', { tags: 'slow' }, () => {
  test('finds two cards that only work together', async () => {
    // Ten turns of work score about 10. A part costs 3, and a lock with its key and no other part is worth 20.
    const rules = `players: 1, goal: 'score',
      setup: ({ pile }) => ({ shop: pile(['lock', 'key', 'rope', 'lamp', 'map', 'horn', 'bell', 'flag']), own: [pile()], coins: 0 }),
      moves: ({ shop }) => ['work', ...shop.cards.map((buy) => ({ buy }))],
      play(state, move, { roll, endTurn }) {
        if (move === 'work') state.coins += roll(3) - 1
        else state.shop.give(move.buy, state.own[0])
        endTurn()
      },
      winners: (_, { turn }) => (turn === 10 ? [0] : undefined),
      score: ({ own: [own], coins }) => coins - 3 * own.size + (own.size === 2 && own.has('lock') && own.has('key') ? 20 : 0)`
    const { seats } = await played(rules, '--bots learned:training=5000 --games 200')
    // The best play scores 22.
    expect(seats[0].score.low).toBeGreaterThan(20)
  })

  test('plays for a low score where that wins', async () => {
    const rules = `setup: () => ({ penalties: [0, 0], lost: 0 }),
      moves: () => [1, 2, 3, 4].map((take) => ({ take })),
      play(state, { take }, { seat, roll, endTurn }) { state.penalties[seat] += take; state.lost += roll(1000); endTurn() },
      winners: ({ penalties }, { turn, seats }) => turn < 12 ? undefined : seats.filter((seat) => penalties[seat] === Math.min(...penalties)),
      score: ({ penalties }, seat) => penalties[seat], metrics: { penalty: ({ penalties }) => penalties[0] }`
    const { metrics } = await played(rules, '--bots learned:training=1500 --games 200')
    // Six turns cost at least 6, and at random 15.
    expect(metrics.penalty.high).toBeLessThan(6.5)
  })

  test.each(['coloretto', 'six-nimmt'])("does not take the four rows of %s for its four players' own", async (game) => {
    const cwd = folderWith()
    await output(`train ${join(ROOT, `bench/games/${game}.ts`)} --games 40 --save a.bot.json`, { cwd })
    const { roles } = JSON.parse(readFileSync(join(cwd, 'a.bot.json'), 'utf8')).model.shape
    expect([roles['/state/rows'], roles['/state/people'] ?? roles['/state/taken']]).toEqual(['fixed', 'seats'])
  })

  test("reads a plain game's features beside its view", async () => {
    const rules = `players: 1, setup: ({ roll }) => ({ n: roll(1e6), said: -1 }), moves: () => [{ say: 0 }, { say: 1 }],
      play(state, { say }) { state.said = say }, winners: ({ n, said }) => (said === n % 2 ? [0] : []),
      features: ({ state }) => [state.n % 2]`
    const { tableWins } = await played(rules, '--bots learned:training=3000 --games 300')
    expect(tableWins.value).toBeGreaterThan(0.98)
  })

  test('learns a game with piles to the same bytes on any workers, and a damaged model is refused', async () => {
    const cwd = folderWith()
    const read = (name) => readFileSync(join(cwd, name), 'utf8')
    for (const workers of [1, 3])
      await output(`train ${LOVE_LETTER} players=3 --games 1500 --workers ${workers} --save ${workers}.bot.json`, {
        cwd,
      })
    expect(read('3.bot.json')).toBe(read('1.bot.json'))
    const saved = JSON.parse(read('1.bot.json'))
    saved.model.shape.inputs.names.pop()
    writeFileSync(join(cwd, 'cut.bot.json'), JSON.stringify(saved))
    expect(await townsim(`run ${LOVE_LETTER} players=3 --bots cut.bot.json`, { cwd })).toMatchObject({
      code: 2,
      err: expect.stringMatching(/its model is damaged/),
    })
  })

  test('guides a search through a game in which random playouts say nothing', async () => {
    const [game, odds] = ['perudo', 'perudo-odds'].map((name) => join(ROOT, `bench/games/${name}.ts`))
    const { bots } = await variant(`run ${game} --bots search:iterations=20:training=2500,${odds} --games 60`)
    expect(bots[0].winShare.low).toBeGreaterThan(0.25)
  })
})

test('a net that 0.1.0 saved for a plain game plays the games that it played then', async () => {
  const bot = join(FIXTURES, 'bots-1/love-letter.bot.json')
  const { bots, length } = await variant(`run ${LOVE_LETTER} --bots ${bot},random --games 500`)
  expect([bots[0].winShare.value, length.mean.value]).toEqual([0.636, 4.626])
})

test('a long game whose hands draw from the discards can be checked, guesses and all', { tags: 'slow' }, async () => {
  expect((await townsim(`check ${join(ROOT, 'bench/games/lost-cities.ts')} --games 4`)).code).toBe(0)
})
