import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { CASES, expectWithinChance, folderWith, output, result, townsim } from './townsim.ts'

/** Each seat buys one card unseen, and scores its points, less its cost, and a roll. The higher score wins. */
const STALL = `import { defineGame } from 'townsim/engine'
  import { readCards } from 'townsim/sim'
  const cards = await readCards(new URL('even.csv', import.meta.url), { cost: 'integer', points: 'integer' })
  export default defineGame({
    name: 'stall',
    options: { cards, lead: { type: 'integer', default: 0, min: 0, max: 20, help: 'points for the first seat' } },
    setup({ endTurn, seats }) { endTurn(seats); return { scores: [] } },
    moves: (_, { options }) => ['pass', ...options.cards.map((buy) => ({ buy }))],
    together(state, moves, { roll, options }) {
      state.scores = moves.map((move, seat) => roll(20) + (seat ? 0 : options.lead) + (move.buy ? move.buy.points - move.buy.cost : 0))
    },
    winners: ({ scores }, { seats }) => (scores.length ? seats.filter((seat) => scores[seat] === Math.max(...scores)) : undefined),
  })`

const sheet = (last) => `Name,Cost,Points,Art\nApple,2,6,red\nBread,3,7,"brown, round"\nCheese,4,8,\n${last},gold\n`
const cwd = folderWith({
  'stall.ts': STALL,
  // Here a card must also be eaten, which a bot that takes the first move listed never does.
  'eaten.ts': STALL.replace('map((buy) => ({ buy }))', 'flatMap((buy) => [{ buy }, { buy, eat: true }])').replace(
    '(move.buy ?',
    '(move.eat ?',
  ),
  'even.csv': sheet('Honey,5,9'),
  'bargain.csv': sheet('Honey,5,17'),
  'renamed.csv': sheet('Nectar,5,17'),
  'first.ts': 'export default { choose: (view, legal) => legal.at(0) }',
})

const brief = (conclusions, kind) => conclusions.filter((each) => each.kind === kind).map(({ status }) => status)

/** The share of games that a seat wins when it is so many points ahead before both roll twenty-sided dice. */
const winShare = (lead) => 1 - (20 - lead) ** 2 / 800

describe('review', { tags: 'slow' }, () => {
  test('calls a sound game fine, with what it rules out and the fault that was planted as a check', async () => {
    const { code, out } = await townsim('review stall.ts --check --json', { cwd })
    const fine = JSON.parse(out).conclusions.filter(({ status }) => status === 'fine')
    expect([code, fine.map(({ kind }) => kind).sort()]).toEqual([0, ['broken-strategy', 'seats', 'too-strong']])
    for (const { text } of fine) expect(text).toMatch(/\d.*As a check/)
  })

  test('leads with a bargain, shows it in a game, and saves a sheet in which it is mended', async () => {
    const { conclusions } = await result('review stall.ts cards=bargain.csv --save mended.csv', { cwd })
    const [{ kind, subject, estimate, fix, replay }] = conclusions
    expect([kind, subject]).toEqual(['too-strong', 'Honey'])
    expectWithinChance(estimate, winShare(8) - 0.5, 0.03)
    const cost = fix.options['cards.honey.cost']
    expect(winShare(Math.abs(17 - cost - 4)) - 0.5).toBeLessThan(0.125)
    expect(readFileSync(join(cwd, 'mended.csv'), 'utf8').replace('\uFEFF', '')).toBe(sheet(`Honey,${cost},17`))
    expect(await output(replay.replace('townsim ', ''), { cwd })).toContain('Honey')
  })

  test('names a head start, its cause and its fix', async () => {
    const { code, out } = await townsim('review stall.ts lead=6 --check --json', { cwd })
    const [{ kind, subject, estimate, fix, text }] = JSON.parse(out).conclusions
    expect([code, kind, subject, fix]).toEqual([3, 'seats', 'seat 1', { options: { lead: 0 } }])
    expectWithinChance(estimate, winShare(6))
    expect(text).toContain('lead=6')
  })

  test('gives no all-clear on the word of players who cannot find a planted fault', async () => {
    const { conclusions } = await result('review eaten.ts cards=bargain.csv --bots first.ts', { cwd })
    expect(['too-strong', 'broken-strategy'].flatMap((kind) => brief(conclusions, kind))).not.toContain('fine')
    expect(conclusions.find(({ kind }) => kind === 'too-strong').text).toMatch(/unknown.*not shown able/)
  })

  test('says that a second sheet is worse, and takes a renamed card for the same card', async () => {
    const { changes } = await result('review stall.ts cards=even.csv,renamed.csv', { cwd })
    expect(changes.verdicts).toMatchObject([{ answer: 'worse', text: expect.stringContaining('Nectar') }])
    expect(changes.findings[0]).toMatch(/Honey is renamed Nectar, points from 9 to 17/)
  })

  test('gives the same bytes on any workers, and from a checkpoint', async () => {
    const command = 'review stall.ts cards=bargain.csv --games 400 --json'
    const once = await output(`${command} --workers 1 --checkpoint ck`, { cwd })
    expect(await output(`${command} --workers 2`, { cwd })).toBe(once)
    expect(await output(`${command} --checkpoint ck`, { cwd })).toBe(once)
  })

  test('finds a move that is all the skill there is, in a game with no bot', async () => {
    const folder = folderWith({
      'bare.mjs': `export { default } from ${JSON.stringify(join(CASES, 'games/wonder.mjs'))}`,
    })
    const [{ kind, text }] = (await result('review bare.mjs --games 1000', { cwd: folder })).conclusions
    expect([kind, text]).toEqual(['broken-strategy', expect.stringMatching(/^One trick.*"build a wonder"/)])
  })

  test('price mends a card of any game with costs', async () => {
    const { changes } = (await result('price stall.ts cards=bargain.csv', { cwd })).price
    expect(changes).toMatchObject([{ building: 'Honey', from: 5 }])
    expect(Math.abs(17 - changes[0].to - 4)).toBeLessThan(3)
  })
})

test('a plain run makes no claim on the seats, and one with --bots makes it of those bots', async () => {
  const seatsIn = async (flags) => (await result(`run numbertown --games 300 ${flags}`)).conclusions
  expect(brief(await seatsIn(''), 'seats')).toEqual(['info'])
  expect(brief(await seatsIn('--bots diplomat'), 'seats')).toEqual(['problem'])
})

test("a sheet's path stands for Adventure Town with that sheet", async () => {
  const named = await result('run adventure-town town=sheets/cheap.csv --games 30', { cwd: CASES })
  expect((await result('run sheets/cheap.csv --games 30', { cwd: CASES })).variants).toEqual(named.variants)
})

test('--save is refused at once for a game with no sheet of cards', async () => {
  expect(await townsim('review numbertown --save x.csv', { cwd })).toMatchObject({
    code: 2,
    err: expect.stringContaining('no sheet of cards'),
  })
})
