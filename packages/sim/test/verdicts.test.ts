import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { folderWith, output, result, townsim, variant } from './townsim.ts'

/** A roll of 1 to 100 decides all: up to `stuck` the game stalls after 2 turns, and otherwise it is won after 5. */
const game = (more = '') => `import { defineGame } from 'townsim/engine'
const game = defineGame({
  name: 'marsh',
  unit: 'turns',
  options: { stuck: { type: 'integer', default: 0, min: 0, max: 100, help: 'games in 100 that stall' } },
  setup: ({ options, roll }) => ({ turns: 0, isStuck: roll(100) <= options.stuck, winner: roll(2) - 1 }),
  moves: () => ['go'],
  play(state, _, { endTurn }) { state.turns++; endTurn() },
  winners: ({ turns, isStuck, winner }) => (isStuck && turns === 2 ? 'stalled' : turns === 5 ? [winner] : undefined),
})
export default { game, ${more} }`
const cwd = folderWith({ 'marsh.ts': game(), 'told.ts': game("stallCause: () => 'the cart is in the mud'") })

describe('dead ends', () => {
  test.each([
    ['stuck=40 --target 10turns', 'stalls'],
    ['stuck=40 --target 3turns', 'stalls'],
    ['stuck=100 --target 10turns', 'stalls'],
    ['stuck=40 --target fair', 'stalls'],
    ['stuck=2 --target p99:10turns', 'stalls'],
    ['stuck=2 --target 10turns', 'on-target'],
    ['stuck=2 --target 3turns', 'too-slow'],
    ['stuck=5 --target 10turns', 'undecided'],
  ])('%s is %s', async (words, answer) => {
    const { verdict } = await variant(`run marsh.ts ${words} --games 4000 --bots random`, { cwd })
    expect(verdict.answer, verdict.text).toBe(answer)
  })

  test('the verdict says when games stall, and why if the kit knows', async () => {
    const { verdict, deadEnds, endings } = await variant('run told.ts stuck=40 --target 10turns --bots random', { cwd })
    expect(deadEnds).toEqual({ length: 2, causes: [{ cause: 'the cart is in the mud', games: endings.stalled }] })
    expect(verdict.text).toMatch(/after a median of 2 turns, when the cart is in the mud.*median of 5 turns/)
  })

  test('a town that is too small for its quests stalls, and is not said to run over', async () => {
    const { code, out } = await townsim('run adventure-town quest.length=8 --target 60min --games 500 --check --json')
    const [{ verdict }] = JSON.parse(out).variants
    expect([code, verdict.answer]).toEqual([3, 'stalls'])
    expect(verdict.text).toMatch(/the town has sold out/)
    expect(verdict.text).not.toMatch(/run over/)
  })
})

describe('no evidence gives no verdict', () => {
  test.each([
    ['run adventure-town --target 2h --games 10', /too few games/],
    [
      'run numbertown players=6 play=5min --bots learned:training=1 --target 2h --games 200',
      /too weak to judge: learned:training=1 is weaker than diplomat/,
    ],
    ['run adventure-town limit.rounds=15 --target fair', /cut off/],
    ['run examples/games/pig.ts --bots learned:training=1 --target 1000turns --games 200', /too weak to judge/],
    [
      'exploit examples/games/pig.ts --bots examples/bots/hold-at-20.ts --training 1 --games 1000',
      /learner is too weak/,
    ],
    ['exploit adventure-town --training 1 --games 5', /too few games/],
    ['exploit adventure-town limit.rounds=1 --training 1 --games 100', /No game finished/],
    ['price --games 50 --target 2h', /too few games/],
  ])('%s', async (command, reason) => {
    const { code, out } = await townsim(`${command} --check`)
    expect([code, out.replace(/\s+/g, ' ')]).toEqual([3, expect.stringMatching(reason)])
    expect(out).not.toMatch(/None found|Leave the costs/)
  })

  test('random play that was asked for has its verdict', async () => {
    const { verdict } = await variant('run examples/games/pig.ts --bots random --target 1000turns --games 200')
    expect(verdict.answer).toBe('on-target')
  })

  test('a saved bot that failed its trial gives none either', async () => {
    const cwd = folderWith()
    await output('train numbertown players=6 play=5min --games 1 --save weak.bot.json', { cwd })
    const found = await variant('run numbertown players=6 play=5min --bots ./weak.bot.json --target 2h --games 100', {
      cwd,
    })
    expect([found.weakPlayers, found.verdict.answer]).toEqual([['./weak.bot.json'], 'undecided'])
  })

  test.each([
    ['--games 1', /too few games/],
    ['limit.rounds=1 --games 100', /no game finishes/],
    ['limit.rounds=12 --games 300', /cut off/],
  ])('with %s, no building is judged or priced', async (words, reason) => {
    const both = await Promise.all([result(`price ${words}`), result(`why adventure-town ${words}`)])
    const [{ price }, { why }] = both
    expect([price.changes, why.neverBuilt, why.tooStrong]).toEqual([[], [], []])
    for (const { conclusions } of both)
      expect(conclusions).toContainEqual(
        expect.objectContaining({ status: 'unknown', text: expect.stringMatching(reason) }),
      )
  })
})

test.each([
  'adventure-town --bots learned:training=1',
  'adventure-town quest.length=2,3 --bots learned:training=1',
  'numbertown players=4 --bots learned:training=1',
])('why %s has an answer', async (words) => {
  const { why } = await result(`why ${words} --games 10`)
  expect(why.tables.map(({ name }) => name)).toContain('decisions')
})

describe("a page's headline is true under any title", () => {
  const headline = async (words) => {
    const cwd = folderWith()
    await output(`${words} --out page.html`, { cwd })
    const page = readFileSync(`${cwd}/page.html`, 'utf8')
    return /class="answer overall[^>]*>(?:<span.*?<\/span>)?(.*?)<\/p>/.exec(page)[1]
  }

  test.each([
    ['quest.length=3,4,5 --target 30min', /^With quest length 3, 4 or 5, Adventure Town fits in 30 minutes\./],
    ['quest.length=3,4 --target 5min', /^With quest length 3 or 4, Adventure Town is too slow to fit in 5 minutes\./],
    ['quest.length=4,8 --target 1h', /fits in 60 minutes\. With quest length 8, it reaches a dead end too often\./],
  ])('of a sweep of %s', async (words, expected) => {
    expect(await headline(`sweep adventure-town ${words} --games 300`)).toMatch(expected)
  })

  test('of why, it is about the buildings', async () => {
    expect(await headline('why adventure-town town.smithy.cost=99 --games 600 --bots tycoon')).toMatch(
      /^The .* is not worth the cost: nobody wants to build it/,
    )
  })
})
