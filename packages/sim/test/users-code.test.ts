import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { CASES, folderWith, output, ROOT, result, townsim, variant } from './townsim.ts'

const { run } = await import(join(ROOT, 'dist/sim.js'))
const PIG = join(ROOT, 'examples/games/pig.ts')
const inCases = (files = {}) => {
  const cwd = folderWith(files)
  cpSync(CASES, cwd, { recursive: true })
  return cwd
}

/** A race to six in which the state is out of sight, in a closure. */
const closureGame = ({
  seat = 'get seat() { return seat },',
  shared = '',
  own = 'let seat = 0, track = [0, 0]',
  guess = 'seat = view.seat; track = [...view.track]',
}) => `
  ${shared}
  export default { name: 'race', create() { ${own}
    return { players: 2, ${seat}
      start() { seat = 0; track = [0, 0] }, legal(actions) { actions.add(1); actions.add(2) },
      advance(steps) { track[seat] += steps; seat = track[seat] >= 6 ? -1 : 1 - seat },
      view: () => ({ seat, track: [...track] }), guess(view) { ${guess} },
      wins: (seat) => track[seat] >= 6, actionName: String } } }`

describe('code that would make a run wrong ends it with exit 1, and the cause', { tags: 'slow' }, () => {
  const cwd = inCases({
    'async.js': 'export default { async choose(view, legal) { return legal.at(0) } }',
    'async-create.js': 'export default { create: async () => ({ choose: (view, legal) => legal.at(0) }) }',
    'thrower.js': "export default { choose() { throw { code: 7, why: 'no move' } } }",
    'cheat.js': 'export default { choose(view, legal) { view.table.boards[view.seat].coins++; return legal.at(0) } }',
    'late.js':
      'export default { choose(view, legal, random) { if (view.scores[view.seat] === 97) view.scores[1 - view.seat] = 0; return legal.pick(random) } }',
    'stub.js': closureGame({ guess: '' }),
    'one-table.js': closureGame({ shared: 'let seat = 0, track = [0, 0]', own: '' }),
    'no-getter.js': closureGame({ seat: 'seat,' }),
  })
  test.each([
    ['games/no-reset.mjs', /the same game twice had other winners/],
    ['games/no-reset.mjs --games 3', /the same game twice had other winners/],
    ['games/shallow.mjs --bots mcts:iterations=50', /changed the real game. guess\(\) must copy/],
    ['./one-table.js --bots flat:iterations=20', /changed the real game.*state of its own/],
    ['./stub.js --bots mcts:iterations=20', /guess\(\) must give a game that shows the view/],
    ['./no-getter.js', /closure.*get seat\(\)/],
    [`${PIG} --bots bots/vandal.mjs,random`, /bot bots\/vandal.mjs .*wrote to its view/],
    [`${PIG} --bots ./late.js,random`, /writes to its view|wrote to its view/],
    ['adventure-town --bots ./cheat.js,random', /bot .\/cheat.js .*wrote to its view/],
    ['adventure-town --bots ./async.js', /choose\(\) is async/],
    ['adventure-town --bots ./async-create.js', /create\(\) is async/],
    ['adventure-town --bots ./thrower.js', /it threw \{"code":7,"why":"no move"\}/],
  ])('run %s', async (words, message) => {
    expect(await townsim(`run ${words} --workers 1`, { cwd })).toMatchObject({
      code: 1,
      out: '',
      err: expect.stringMatching(message),
    })
  })

  test.each(['./stub.js', 'games/shallow.mjs --bots random', 'games/shallow.mjs --bots learned:training=500'])(
    'but %s plays, since its players never guess',
    async (game) => {
      expect((await variant(`run ${game} --games 200 --workers 1`, { cwd })).endings.won).toBe(200)
    },
  )
})

test('ordinary bots play, afresh each game', { tags: 'slow' }, async () => {
  const choose = 'legal.at(seen++ % legal.count)'
  const bots = {
    'plain.js': `export default { create() { let seen = 0; return { choose: (view, legal) => ${choose} } } }`,
    'closure.js': `const make = (seen) => ({ choose: (view, legal) => ${choose} })\nexport default make(0)`,
    'argument.ts': `class Bot { #seen: number; constructor(seen = 5) { this.#seen = seen }\n choose(view, legal) { return ${choose.replace('seen', 'this.#seen')} } }\nconst bot = new Bot(0)\nexport default bot as object`,
    'class.js': `export default class { seen = 0; choose(view, legal) { return ${choose.replace('seen', 'this.seen')} } }`,
    'game.js': `export { adventureTown as default } from 'townsim/engine'\nconst make = (seen) => ({ choose: (view, legal) => ${choose} })\nexport const bots = { counter: make(0) }`,
  }
  const cwd = inCases(bots)
  const lengthWith = async (words) => (await variant(`run ${words} players=2 --games 30 --workers 1`, { cwd })).length
  const expected = await lengthWith('adventure-town --bots ./plain.js')
  expect(await lengthWith('adventure-town --bots bots/arrow.ts,./closure.js')).toEqual(expected)
  expect(await lengthWith('adventure-town --bots ./argument.ts,./class.js')).toEqual(expected)
  expect(await lengthWith('./game.js')).toEqual(expected)
  expect(await lengthWith('adventure-town --bots bots/private-field.ts')).toEqual(
    await lengthWith('adventure-town --bots random'),
  )
})

describe("a module's identity", { tags: 'slow' }, () => {
  const edit = (file, change) => (cwd) => writeFileSync(join(cwd, file), change(readFileSync(join(cwd, file), 'utf8')))
  const files = {
    'bare.ts':
      "import { last } from './h'\nexport default { choose: (view, legal) => legal.at(last ? legal.count - 1 : 0) }",
    'h.mjs': 'export const last = true\n',
    'lazy.js':
      "import { readFileSync } from 'node:fs'\nexport default { create() { const { skill } = JSON.parse(readFileSync(new URL('bots/weights.json', import.meta.url))); return { choose: (view, legal) => legal.at(skill * (legal.count - 1)) } } }",
  }
  const weights = edit('bots/weights.json', () => '{"skill":0}')
  const resumed = async (bot, change) => {
    const cwd = inCases(files)
    const command = `run adventure-town --bots ${bot},random --checkpoint ck --workers 1`
    await output(`${command} --games 4`, { cwd })
    change(cwd)
    return townsim(`${command} --games 8`, { cwd })
  }

  test.each([
    ['a file that it reads as it loads', 'bots/from-file.ts', weights, /content of the module bots\/from-file.ts/],
    [
      'an import with no extension',
      './bare.ts',
      edit('h.mjs', () => 'export const last = false'),
      /content of the module/,
    ],
    [
      'what it reads later, by the games that it then plays',
      './lazy.js',
      weights,
      /first games no longer go as they did/,
    ],
  ])('covers %s', async (_name, bot, change, message) => {
    expect(await resumed(bot, change)).toMatchObject({ code: 2, err: expect.stringMatching(message) })
  })

  test('does not depend on its line ends', async () => {
    const toWindows = (cwd) => {
      for (const file of ['bare.ts', 'h.mjs']) edit(file, (text) => text.replaceAll('\n', '\r\n'))(cwd)
    }
    expect((await resumed('./bare.ts', toWindows)).code).toBe(0)
  })

  test.each(['bots/from-file.ts', './lazy.js'])('keeps --out from a file that %s reads', async (bot) => {
    const cwd = inCases(files)
    // It passes for a result, so only its being read can save it.
    const weights = '{"format":1,"command":"run","game":"mine","skill":1}\n'
    writeFileSync(join(cwd, 'bots/weights.json'), weights)
    const { code, err } = await townsim(
      `run adventure-town --bots ${bot} --games 2 --workers 1 --out bots/weights.json`,
      { cwd },
    )
    expect([code > 0, err]).toEqual([true, expect.stringContaining('this command reads that file')])
    expect(readFileSync(join(cwd, 'bots/weights.json'), 'utf8')).toBe(weights)
  })
})

test('editing a result changes no later run', async () => {
  const study = { game: 'adventure-town', games: 20 }
  const first = await run(study)
  const kept = structuredClone(first)
  for (const building of first.variants[0].options.town) building.cost = 99
  first.variants[0].options.grid[0].fill(1)
  first.variants[0].length.mean.value = 0
  expect(await run(study)).toEqual(kept)
})

test('a game that uses up its options does so only at its own table', async () => {
  const game = `export default { name: 'deck', options: { cards: { type: 'sheet', default: [['head'], ['a'], ['b']], help: '' } },
    create({ cards }) { cards.shift(); return { players: 1, seat: -1, length: cards.length, start() {}, legal() {}, advance() {}, view() {}, wins: () => true, actionName: String } } }`
  const { variants } = await result('run ./deck.js --games 50', { cwd: folderWith({ 'deck.js': game }) })
  expect([variants[0].length.histogram, variants[0].options.cards.length]).toEqual([{ 2: 50 }, 3])
})
