import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { expectWithinChance, folderWith, output, ROOT, result, townsim, variant } from './townsim.ts'

const [LETTER, STOP, LEVEE] = ['love-letter', 'cant-stop', 'levee'].map((name) =>
  join(ROOT, `examples/games/${name}.ts`),
)
const SHEET = readFileSync(join(ROOT, 'examples/games/levee.csv'), 'utf8')

describe('Love Letter', () => {
  // The figures are rough, since they vary with how moves are listed.
  test.each([
    ['random', 0.503],
    ['examples/bots/card-counter.ts', 0.564],
  ])('has the known first-seat share with %s', async (bot, share) => {
    expectWithinChance((await variant(`run ${LETTER} --bots ${bot} --games 10000`)).seats[0].winShare, share)
  })

  test('is played by a trained player by default, and is not called even', async () => {
    const { variants, defaultPlayer } = await result(`run ${LETTER} --workers 2`)
    const [{ bots, fairness, seats }] = variants
    expect(['learned', 'search']).toContain(defaultPlayer.bot)
    expect([bots[0].bot, fairness.answer === 'even']).toEqual([defaultPlayer.bot, false])
    expect(seats[0].winShare.low).toBeGreaterThan(0.5)
  })

  test('is told whole, and to a seat only as far as it saw', async () => {
    const told = (flags) => output(`replay ${LETTER} players=3 --bots random --game 3 ${flags}`)
    const [whole, own] = [await told(''), await told('--seat 2')]
    const draws = (text, seat) =>
      [...text.matchAll(new RegExp(`seat ${seat} gets (.*) from deck`, 'g'))].map(([, card]) => card)
    expect(whole).toMatch(/seat \d is out\./)
    expect(whole).not.toMatch(/a card|hidden/)
    expect(draws(own, 2)).toEqual(draws(whole, 2))
    expect(draws(own, 1)).toEqual(draws(whole, 1).map(() => 'a card'))
    expect(own).toContain('burnt: 1 hidden')
  })
})

test('plain Pig has the exact odds of holding at 20', async () => {
  const cwd = folderWith({
    'hold.ts': `import { defineBot } from 'townsim/bots'
      import pig from '${join(ROOT, 'examples/games/plain-pig.ts')}'
      export default defineBot(pig, ({ seat, state }) => (state.pot >= Math.min(20, 100 - state.scores[seat]) ? 'hold' : 'roll'))`,
  })
  const { seats, length } = await variant(
    `run ${join(ROOT, 'examples/games/plain-pig.ts')} --bots ./hold.ts --games 10000`,
    { cwd },
  )
  expectWithinChance(seats[0].winShare, 0.534698)
  expectWithinChance(length.mean, 19.8666)
})

test("a replay calls a player's things by the seat, and not by their place in a list", async () => {
  const told = await output('replay examples/games/deck-builder.ts --bots random')
  expect(told).toMatch(/seat 2: buy (.+)\n +\1 goes from .* to seat 2's discard\n.*seat 2's buys: 0/)
  expect(told.split('At the end')[0]).not.toContain('players[')
})

test('a choice that is kept secret is not told, in a replay or to a person', async () => {
  const cwd = folderWith({
    'hide.ts': `import { defineGame } from 'townsim/engine'
      export default defineGame({
        name: 'hide',
        setup: (table) => ({ coin: table.secret({ among: ['nowhere'] }), found: false }),
        moves: (_, { seat }) => (seat === 0 ? [{ hide: 'attic' }, { hide: 'cellar' }] : [{ look: 'up' }, { look: 'down' }]),
        play(state, move, { secret, log, endTurn }) {
          if (move.hide) state.coin = secret({ among: ['attic', 'cellar'], value: move.hide })
          else state.found = (state.coin.value === 'attic') === (move.look === 'up')
          log('a whisper', 0)
          endTurn()
        },
        winners: ({ found }, { seat }) => seat === 1 && [Number(found)],
      })`,
  })
  for (const told of [
    await output('replay hide.ts --seat 2', { cwd }),
    await output('play hide.ts --seat 2', { cwd, input: '1\n' }),
  ]) {
    expect(told).toContain('seat 1 chooses in secret')
    expect(told).not.toMatch(/attic|cellar|whisper/)
  }
  expect(await output('replay hide.ts --seat 1', { cwd })).toMatch(/hide (attic|cellar)[\s\S]*whisper/)
})

test('a card that is played face down is not told to a seat that holds its like', async () => {
  const cwd = folderWith({
    'bury.ts': `import { defineGame } from 'townsim/engine'
      export default defineGame({
        name: 'bury',
        setup: ({ seats, hand }) => ({ hands: seats.map((seat) => hand(seat, ['Ace', 'Two'])) }),
        moves: ({ hands }, { seat }) => hands[seat].cards.map((pick) => ({ pick })),
        play() {},
        winners: () => [0],
      })`,
  })
  expect(await output('replay bury.ts --seat 2', { cwd })).toContain('seat 1 chooses in secret')
  await output('replay bury.ts --out bury.html', { cwd })
  expect(readFileSync(join(cwd, 'bury.html'), 'utf8')).not.toContain('u000a')
})

describe.each([
  [LETTER, 'players=2,3', 'players=2..3 --target fair'],
  [`${STOP} columns=1`, 'runners=2,3', 'runners=2..3 --target 12turns'],
  [LEVEE, 'cards.bucket.pump=1,2', 'height=10..11 --target win:40..60%'],
])('every command works on %s', (game, swept, tuned) => {
  const quick = '--bots mcts:iterations=2 --games 12'
  const cwd = folderWith({ 'study.yaml': `game: ${game.split(' ')[0]}\ncommand: run\ngames: 5\nbots: [random]\n` })
  test.each([
    [`run ${game} ${quick} --out run.json --out run.html`, /The median game/],
    ['report run.json', /The median game/],
    [`sweep ${game} ${swept} ${quick}`, /What each change costs/],
    [`tune ${game} ${tuned} --bots random --games 40`, /tune/],
    [`tournament ${game} --bots random,mcts:iterations=2 --games 6`, /mcts:iterations=2/],
    [`why ${game} ${quick}`, /Luck or skill/],
    [`rulings ${game} ${quick}`, /rulings/],
    [`train ${game} --games 60 --bots random --save bot.json`, /Trained/],
    [`run ${game} --bots bot.json --games 10`, /a saved bot/],
    [`exploit ${game} --bots random --training 100 --games 40`, /random/],
    [`replay ${game} --bots random --out game.html`, /Turn 1/],
    [`describe ${game}`, /a modest tree search/],
    [`check ${game} --games 2`, /Passed/],
    ['study study.yaml', /5 games/],
  ])('%s', async (command, expected) => {
    expect(await output(command, { cwd })).toMatch(expected)
  })

  test('play', async () => {
    expect(await output(`play ${game} --bots random`, { input: '1\n2\n'.repeat(3000) })).toMatch(/after \d+ turns?\./)
  })
})

describe('cards from a sheet', () => {
  const cardsOf = async (text) =>
    result(`describe ${LEVEE} cards=cards.csv`, { cwd: folderWith({ 'cards.csv': text }) })

  test('a figure that is set plays as the edited sheet does', async () => {
    const cwd = folderWith({ 'cards.csv': SHEET.replace('Hand pump,6,1,3', 'Hand pump,9,1,5') })
    const played = async (words) => (await variant(`run ${LEVEE} ${words} --bots random --games 300`, { cwd })).endings
    const edited = await played('cards=cards.csv')
    expect(await played('cards.hand-pump.quantity=9 cards.hand-pump.pump=5')).toEqual(edited)
    expect(edited.won).toBeGreaterThan((await played('')).won)
  })

  test('are read under other headings, and what is not played is said', async () => {
    const { options, notSimulated } = await cardsOf(
      'My cards\n\nCard;Qty;Cost;PUMP;wall;Flavour\nMop;2;;1;0;wet\nDam;;3;0;4;\n',
    )
    expect(options.cards).toEqual([
      { name: 'Mop', quantity: 2, cost: 0, pump: 1, wall: 0 },
      { name: 'Dam', quantity: 1, cost: 3, pump: 0, wall: 4 },
    ])
    expect(notSimulated).toEqual([expect.stringContaining('"Flavour" is not played')])
  })

  test.each([
    [SHEET.replace('Timber,4,2', 'Timber,4,two'), /6.*cost.*"two"; it must be a whole number/],
    [SHEET.replace('wall', 'walls'), /no wall column.*Did you mean/],
    [`${SHEET}bucket,1,1,1,1\n`, /has the name "bucket" too/],
    [`${SHEET}Total,28,16,15,9\n`, /looks like a sum/],
  ])('a bad sheet is refused by place (%#)', async (text, message) => {
    const { code, err } = await townsim(`run ${LEVEE} cards=cards.csv`, { cwd: folderWith({ 'cards.csv': text }) })
    expect([code, err]).toEqual([2, expect.stringMatching(message)])
  })
})

describe('townsim check', () => {
  const cwd = folderWith({
    'sum.ts': `import { defineGame } from 'townsim/engine'
      export default defineGame({
        name: 'sum',
        options: { trap: 0 },
        setup: () => ({ sum: 0 }),
        moves: ({ sum }, { options }) => (sum > 0 && sum === options.trap ? [] : [{ add: 1 }, { add: 4 }]),
        play(state, { add }, { endTurn }) { state.sum += add; endTurn() },
        winners: ({ sum }, { seat }) => sum > 20 && [seat],
      })`,
    'open.ts': `import { defineGame } from 'townsim/engine'
      export default defineGame({
        name: 'open',
        setup: (table) => ({ deck: table.shuffle([1, 2, 3, 4, 5, 6]) }),
        moves: () => ['draw', 'burn'],
        play({ deck }, _move, { endTurn }) { deck.pop(); endTurn() },
        winners: ({ deck }) => deck.length === 1 && [deck[0] % 2],
      })`,
  })

  test('names the variant, the fault and the fewest moves, and exits with 1', async () => {
    const { code, out } = await townsim('check sum.ts trap=0,12', { cwd })
    expect(code).toBe(1)
    expect(out.replace(/\s+/g, ' ')).toMatch(
      /1 fault\. Fault, with trap=12: moves\(\) gave seat 2 no move.* 1\. seat 1: add 4 2\. seat 2: add 4 3\. seat 1: add 4 /,
    )
  })

  test('a deck that lies open is a likely fault, and stops a run', async () => {
    const { code, out } = await townsim('check open.ts --json', { cwd })
    expect([code, JSON.parse(out).faults[0].weight]).toEqual([1, 'doubt'])
    expect(await townsim('run open.ts --games 5', { cwd })).toMatchObject({
      code: 1,
      err: expect.stringMatching(/order of deck/),
    })
  })
})
