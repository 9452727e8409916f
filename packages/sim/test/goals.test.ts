import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { CASES, expectWithinChance, folderWith, output, result, townsim, variant } from './townsim.ts'

const inCases = { cwd: CASES }

/** A folder with one game, made with the cases' `tiny`. `more` is added to its match. */
function gameOf(definition, more = '{}') {
  return {
    cwd: folderWith({
      'tiny.mjs': readFileSync(join(CASES, 'games/tiny.mjs')),
      'game.mjs': `import { tiny, int } from './tiny.mjs'
        const game = tiny({ name: 'game', init: () => ({ seat: 0 }), legal: () => [0, 1], ${definition} })
        export default { ...game, create: (o) => Object.assign(game.create(o), ${more}) }`,
      'one.mjs': 'export default { choose: () => 1 }',
    }),
  }
}

describe('teams', () => {
  test('one against three is even when each team wins half', async () => {
    const { teams, verdict, sharedWins, bots } = await variant(
      'run games/declared-teams.mjs --target fair --bots random',
      inCases,
    )
    expect(teams.map(({ label }) => label)).toEqual(['team 0 (seat 1)', 'team 1 (seat 2, seat 3, seat 4)'])
    for (const { winShare } of [...teams, ...bots]) expectWithinChance(winShare, 0.5)
    expect([verdict.answer, sharedWins.value]).toEqual(['on-target', 0])
  })

  test('a role that is dealt by lot is found to be unfair, though every seat fares alike', async () => {
    const { teams, seats, fairness } = await variant(
      'run games/declared-teams.mjs heroes=8 hidden=1 --bots random',
      inCases,
    )
    expectWithinChance(teams[1].winShare, 0.8)
    for (const { winShare } of seats) expectWithinChance(winShare, 0.25 * 0.2 + 0.75 * 0.8)
    expect(fairness.text).toMatch(/^Uneven\. With these bots.* team 1 is favoured/)
  })

  test('tune and rulings go by team', async () => {
    const { tune } = await result('tune games/declared-teams.mjs heroes=1..9 --target fair --bots random', inCases)
    expect(tune.picks).toEqual(['heroes=5'])
    const { rulings } = await result('rulings games/declared-teams.mjs heroes=8 --games 200', inCases)
    expect(rulings.findings.join()).toContain('Effects are on the win share of team 1')
  })

  test('why follows the lead by team', async () => {
    // Seats 1 and 2 are a team, and lead from the start. Only seat 2 is ever said to win.
    const folder = gameOf(
      'players: 3, move(s) { s.seat = s.seat === 2 ? -1 : s.seat + 1 }, wins: (s, i) => i === 1',
      '{ team: (seat) => Number(seat === 2), standing: (seat) => [0.9, 0.5, 0.6][seat] }',
    )
    const { why } = await result('why game.mjs --games 20', folder)
    expect(why.tables[0].rows[0].values).toMatchObject({ leaderWins: { value: 1 }, comebacks: { value: 0 } })
    expect(await output('why games/declared-coop.mjs --games 20', inCases)).toContain('nobody leads')
  })

  test('the result is the same on any number of threads', async () => {
    const command = 'run games/declared-teams.mjs hidden=1 --games 3000'
    expect(await result(`${command} --workers 2`, inCases)).toEqual(await result(command, inCases))
  })

  test('a team that is missing from some games leaves fairness undecided', async () => {
    const folder = gameOf(
      'players: 3, move(s, a, r) { s.traitor = r.below(6); s.w = r.below(2); s.seat = -1 }, wins: (s, i) => (i === s.traitor) === (s.w === 1)',
      '{ team(seat) { return Number(seat === this.s.traitor) } }',
    )
    const { teams, fairness } = await variant('run game.mjs --bots random', folder)
    expectWithinChance(teams[1].winShare, 0.5)
    expect(fairness.text).toContain('not every team is in every game')
  })

  test('a field that happens to be called team declares nothing', async () => {
    const folder = gameOf('move(s, a) { s.w = a; s.seat = -1 }, wins: (s, i) => s.w === i', '{ team: [0, 0] }')
    expect((await variant('run game.mjs --games 100 --bots mcts', folder)).seats[0].winShare.value).toBe(1)
  })
})

describe('a table that plays together', () => {
  test('loses, and does not draw', async () => {
    const { endings, tableWins } = await variant('run games/declared-coop.mjs --bots random', inCases)
    expectWithinChance(tableWins, 1 / 8)
    expect([endings.drawn, endings.won + endings.lost]).toEqual([0, 20_000])
    expect(await output('replay games/declared-coop.mjs --bots bots/helper.mjs', inCases)).toContain('Won by')
    const folder = gameOf('players: 1, move(s) { s.seat = -1 }, wins: () => false')
    expect(await output('replay game.mjs', folder)).toContain('Lost after 1 move')
  })

  test.each(['declared-coop', 'coop'])('is judged by how often it wins (%s)', async (game) => {
    const { variants } = await result(
      `sweep games/${game}.mjs players=1..3 --target win:20..30% --bots random`,
      inCases,
    )
    expect(variants.map(({ verdict }) => verdict.answer)).toEqual(['too-easy', 'on-target', 'too-hard'])
  })

  test('is tuned to a win rate, and few games decide nothing', async () => {
    const command = 'games/declared-coop.mjs players=1..4 --target win:20..30% --bots random'
    expect((await result(`tune ${command}`, inCases)).tune.picks).toEqual(['players=2'])
    const { verdict } = (await result(`sweep ${command} --games 50`, inCases)).variants[1]
    expect([verdict.answer, verdict.gamesToSettle > 50]).toEqual(['undecided', true])
  })

  test('is not called too hard for games that were cut off', async () => {
    const folder = gameOf(
      "players: 1, move(s, a) { s.a = a; s.seat = -1 }, wins: (s) => s.a === 1, unfinished: (s) => (s.a ? undefined : 'limit')",
    )
    const { verdict } = await variant('run game.mjs --target win:70..90% --bots random', folder)
    expect(verdict.text).toContain('the limit hides the answer')
  })

  test('shows in a tournament that the bot which always helps is better', async () => {
    const { tournament } = await result('tournament games/declared-coop.mjs --bots random,bots/helper.mjs', inCases)
    expect(tournament.dominant).toBe('bots/helper.mjs')
    expectWithinChance(tournament.tables[1].rows[0].values.random, 7 / 8)
  })

  test.each([
    ['adventure-town --games 50 --target win:40..60%', 'no table to win'],
    ['adventure-town --target win:60..40%', 'Write win:40..60%'],
    ['adventure-town --target win:0.4..0.6', 'Write win:40..60%'],
  ])('run %s is refused', async (words, cure) => {
    expect(await townsim(`run ${words}`)).toMatchObject({ code: 2, err: expect.stringContaining(cure) })
  })
})

describe('play for score', () => {
  test('Kuhn poker is uneven by score, though each seat wins half the hands', async () => {
    const { code, out } = await townsim(
      'run examples/games/kuhn-poker.ts --bots flat:iterations=100 --games 4k --target fair --check',
    )
    expect(code).toBe(3)
    expect(out).toMatch(/Uneven by score\. .* seat 1 scores\s+-0\.3/)
  })

  test('a stake is judged against its spread, whatever its scale and whatever luck the seats share', async () => {
    const folder = gameOf(`goal: 'score', options: { edge: int(0, 0, 9), times: int(1, 1, 1000) },
      move(s, a, r) { s.pot = 1000 * r.below(9); s.w = r.below(2); s.seat = -1 }, wins: (s, i) => s.w === i,
      score: (s, i, o) => o.times * (s.pot + (s.w === i ? 10 : 0) + (i ? 0 : o.edge))`)
    const { variants } = await result('sweep game.mjs edge=0,2 times=1,1000 --target fair --bots random', folder)
    expect(variants.map(({ fairness }) => fairness.answer)).toEqual(['even', 'even', 'uneven', 'uneven'])
    expectWithinChance(variants[2].fairness.widestGap, 1)
    expect((await result('tune game.mjs edge=0..4 --target fair --bots random', folder)).tune.picks).toEqual(['edge=0'])
  })

  test('a tournament goes to the bot that scores, and not to the one that wins small pots', async () => {
    // Action 1 wins a tenth of the hands, for 30 each; action 0 wins nine tenths, for 1. A lost hand costs 1.
    const folder =
      gameOf(`goal: 'score', wins: (s, i) => s.w === i, score: (s, i) => (i ? -1 : 1) * (s.w ? -1 : s.a ? 30 : 1),
      move(s, a, r) { s.a = a; s.w = Number(r.below(10) >= (a ? 1 : 9)); s.seat = -1 }`)
    expect((await result('tournament game.mjs --bots random,one.mjs', folder)).tournament.dominant).toBe('one.mjs')
  })

  test('in a race, a tournament goes to the quicker bot', async () => {
    const command = 'tournament examples/games/pig.ts players=1 --bots random,examples/bots/hold-at-20.ts --games 300'
    expect((await result(command)).tournament.dominant).toBe('examples/bots/hold-at-20.ts')
  })
})

describe('seats that are alike', () => {
  const lottery = (tickets) =>
    gameOf(
      `players: 4, move(s, a, r) { s.w = ${JSON.stringify(tickets)}[r.below(${tickets.length})]; s.seat = -1 }, wins: (s, i) => s.w === i`,
      "{ seatKind: (seat) => (seat < 3 ? 'peasant' : 'king') }",
    )

  test('are pooled', async () => {
    const { fairness } = await variant('run game.mjs --bots random', lottery([0, 1, 2, 3, 3]))
    expect(fairness).toMatchObject({ by: 'kind', ahead: [4], behind: [1, 2, 3] })
    expect(fairness.text).toContain('peasant (each of 3 seats) is furthest behind')
  })

  test('are kept apart if their results show that they are not', async () => {
    const { fairness } = await variant('run game.mjs', lottery([0, 0, 1, 3]))
    expect(fairness).toMatchObject({ answer: 'uneven', ahead: [1], behind: [3] })
  })

  test('include equal badges', async () => {
    const { fairness } = await variant(['run', 'numbertown', 'players=4', 'badges=1 1 9 9', 'play=3min', '--games=300'])
    expect(fairness.by).toBe('kind')
  })
})

describe('weak players', () => {
  test('random play is told in the first line, with a command that works', async () => {
    const out = await output('run games/coop.mjs --bots random --games 100', inCases)
    expect(out.split('\n')[0]).toContain('played at random')
    const better = await result(out.match(/^ {2}townsim (run .* --seed 1)$/m)[1], inCases)
    expect([better.atRandom, better.variants[0].endings.drawn]).toEqual([undefined, 0])
  })

  test('a game with no choices has no such warning', async () => {
    const folder = gameOf('legal: () => [0], move(s) { s.seat = -1 }, wins: () => true')
    expect((await result('run game.mjs --games 10', folder)).warnings).toBeUndefined()
  })

  test('rulings finds that a search overturns the verdict of random play, and that it has stopped moving', async () => {
    const folder = gameOf('move(s, a) { s.w = a; s.seat = -1 }, wins: (s, i) => s.w === i')
    const { variants, rulings } = await result('rulings game.mjs --target fair --bots random', folder)
    expect(variants[0].verdict.answer).toBe('on-target')
    expect(rulings).toMatchObject({
      overturn: [
        '--bots learned',
        '--bots learned:blunder=0.1',
        '--bots mcts:iterations=30',
        '--bots mcts:iterations=300',
      ],
      stillMoving: false,
    })
  })

  test('rulings says when the answer is still moving at the top', async () => {
    const { rulings } = await result('rulings examples/games/tic-tac-toe.ts --bots random --target fair --games 300')
    expect(rulings.stillMoving).toBe(true)
  })

  test('rulings says so when it cannot search', async () => {
    const folder = gameOf('move(s, a) { s.w = a; s.seat = -1 }, wins: (s, i) => s.w === i', '{ guess: undefined }')
    expect((await result('rulings game.mjs', folder)).rulings.findings.join()).toContain(
      'Stronger players were not tried',
    )
  })
})
