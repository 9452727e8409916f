import { describe, expect, test } from 'vitest'
import { adventureTown } from '../../src/adventure-town/game.ts'
import { resolveOptions } from '../../src/game.ts'
import { building, scripted } from './script.ts'

const site = (name, effect, more = {}) => ({ ...building(name, 0), effect, ...more })
const shared = (effect, more = {}) => site('Inn', effect, { shared: true, ...more })
const HALL = building('Hall', 99)
/** A die of 1 crosses a cell, so every round stops at a decision. */
const ONES = Array(4).fill([1, 1, 1, 1, 2])

/** Coins after these heroes have come, for one seat that passes on everything. */
function coinsAfter(deck, town, options = {}) {
  const { play, coins } = scripted({ deck, town, grid: ONES, ...options })
  play(...Array(deck.length / (options['party.size'] ?? 1)).fill('pass'))
  return coins()
}

describe('a trigger', () => {
  test.each([
    ['gain 2 coins', 6],
    ['on visit: gain 2 coins', 6],
    ['on holy visit: gain 2 coins', 4],
    ['on king visit: gain 2 coins', 2],
    ['each round: gain 2 coins', 6],
    ['at the end of each round: gain 2 coins', 6],
    ['when built: gain 2 coins', 2],
    ['on line: gain 2 coins', 0],
    ['on claim: gain 2 coins', 0],
  ])('"%s" pays %i after the Avenger, the Cleric and the Rogue', (effect, coins) => {
    expect(coinsAfter(['Avenger', 'Cleric', 'Rogue'], [shared(effect)])).toBe(coins)
  })

  test('on visit comes once for each hero who visits, and each round once for the party', () => {
    const deck = ['Avenger', 'Cleric', 'Rogue']
    const town = [shared('gain 1 coin; each round: gain 10 coins', { suit: 'hearts' }), HALL]
    expect(coinsAfter(deck, town, { 'party.size': 3 })).toBe(12)
  })

  test('when built comes at once, for the buyer alone', () => {
    const town = [site('Mine', 'when built: gain 5 coins'), building('Hut', 0)]
    const { play, coins, now } = scripted({ town, quests: [{ Bard: 3 }, { Bard: 3 }] })
    play('build the Mine')
    expect([coins(0), coins(1), now()]).toEqual([5, 0, 'round 1, seat 2, build'])
  })

  test('the start of a round comes before the roll, and its end after the claims', () => {
    const seen = []
    const note = (table) => seen.push(table.coins(0))
    const house = { afterRoll: note, afterClaim: note, afterRound: note }
    const town = [shared('at the start of each round: gain 1 coin; at the end of each round: gain 10 coins')]
    scripted({ house, town, deck: ['Bard'], dice: [[3]] }).play('claim the Bard')
    expect(seen).toEqual([1, 1, 11])
  })

  test('what the start of a round pays can be spent in that round', () => {
    const town = [shared('at the start of each round: gain 4 coins'), building('Hut', 4)]
    expect(scripted({ town }).now()).toBe('round 1, seat 1, build')
  })

  test('a cross at the start of a round is chosen before the dice are seen', () => {
    const { match, now } = scripted({ town: [shared('at the start of each round: cross off any cell')], grid: ONES })
    expect([now(), match.view(0).pool()]).toEqual(['round 1, seat 1, free-cross', []])
  })

  test('on line comes for a line, and not for a cell', () => {
    const game = (move) => {
      const { play, coins } = scripted({
        town: [shared('on line: gain 5 coins')],
        grid: [
          [1, 1],
          [1, 2],
        ],
      })
      play(move)
      return coins()
    }
    expect([game('finish row 1'), game('cross row 1')]).toEqual([5, 1])
  })

  test('on claim comes for a claim at any building, and counts that claim', () => {
    const town = [shared('on claim: gain 3 coins per claim', { suit: 'hearts' }), site('Hut', '', { shared: true })]
    const { play, coins } = scripted({ town, deck: ['Bard'], dice: [[3]] })
    play('claim the Bard at the Hut')
    expect(coins()).toBe(3)
  })

  test('each round comes before income, and a visit after it', () => {
    const gains = (effect) => {
      const town = [site('Den', `${effect}: take 9 coins from each rival`), shared('', { income: 2 })]
      const { play, coins } = scripted({ town, grid: ONES, quests: [{ Bard: 3 }, { Bard: 3 }] })
      play('pass', 'pass', 'build the Den')
      return [coins(0), coins(1)]
    }
    expect([gains('each round'), gains('on visit')]).toEqual([
      [2, 2],
      [4, 0],
    ])
  })
})

describe('a triggered effect', () => {
  test.each([
    ['building', 4],
    ['other building', 2],
    ['holy building', 2],
    ['king building', 0],
    ['claim', 0],
  ])('gain 1 coin per %s pays %i, with a shared holy inn, a holy hut and a shed', (per, expected) => {
    const town = [
      shared('', { suit: 'hearts' }),
      building('Hut', 0, 0, 'hearts'),
      building('Shed', 0),
      site('Bank', `when built: gain 1 coin per ${per}`),
      building('Spare', 0),
    ]
    const { play, coins } = scripted({ town })
    play('build the Hut', 'build the Shed', 'build the Bank')
    expect(coins()).toBe(expected)
  })

  test('dice show every face, from a stream of their own', () => {
    const game = (effect) => {
      const { match, log, play, coins } = scripted({ town: [shared(effect)], grid: ONES })
      const pays = Array.from({ length: 40 }, () => {
        const before = coins()
        play('pass')
        return coins() - before
      })
      return { pays: new Set(pays), rest: [log, match.dice.next()] }
    }
    const rolled = game('each round: gain 1d3 coins')
    expect(rolled.pays).toEqual(new Set([1, 2, 3]))
    expect(rolled.rest).toEqual(game('').rest)
  })

  test('take gets as much as each rival has', () => {
    const quests = Array(3).fill({ Bard: 3 })
    const town = [site('Den', 'when built: take 2 coins from each rival'), building('Hut', 0)]
    const { play, coins } = scripted({ town, quests, 'seat.2.coins': 1, 'seat.3.coins': 5 })
    play('build the Den')
    expect([0, 1, 2].map(coins)).toEqual([3, 0, 3])
  })

  test('cross off any cell is a decision with a pass, pays cell.pays, and is never a line', () => {
    const town = [shared('on visit: cross off any cell')]
    const { play, coins, choices, now } = scripted({ town, grid: [[5, 6]], 'cell.pays': 2 })
    expect([now(), choices()]).toEqual([
      'round 1, seat 1, free-cross',
      ['pass', 'cross row 1, column 1', 'cross row 1, column 2'],
    ])
    play('pass', 'cross row 1, column 2')
    expect([now(), coins(), choices()]).toEqual(['round 3, seat 1, free-cross', 2, ['pass', 'cross row 1, column 1']])
  })
})

describe('a passive effect', () => {
  test.each([
    ['either', { suit: 'spades' }, 'also serves holy heroes', 6],
    ['either', { suit: 'spades' }, 'also serves kings', 6],
    ['either', {}, 'also serves kings', 12],
    ['both', { suit: 'spades', rank: 'king' }, 'also serves holy heroes', 2],
    ['both', { rank: 'king' }, 'also serves holy heroes', 6],
  ])('with visit.match=%s, %j that "%s" has %i visitors', (match, marks, effect, visitors) => {
    const view = scripted({ town: [site('Hut', effect, marks)], 'visit.match': match }).match.view(0)
    expect([...Array(12).keys()].filter((hero) => view.visits(hero, 0))).toHaveLength(visitors)
  })

  test('serves 2 claims serves one a round, and counts twice against a stall', () => {
    const game = (effect) =>
      scripted({
        town: [shared(effect)],
        quests: [{ Avenger: 3, Bard: 3 }],
        deck: [
          'Avenger',
          'Bard',
          ...'Rogue Druid Wizard Ranger Cleric Paladin Warrior Marshall Barbarian Spellsword'.split(' '),
        ],
        dice: Array(30).fill([3]),
        'party.size': 2,
      })
    const [single, double] = [game('serves 1 claim'), game('serves 2 claims')]
    single.play('claim the Avenger')
    double.play('claim the Avenger')
    expect([single.match.unfinished(), double.match.table.round > 1]).toEqual(['stalled', true])
    double.play('claim the Bard')
    expect(double.match.wins(0)).toBe(true)
  })

  test('nudges are free needs no coin, and quest.nudge still limits them', () => {
    const game = (nudge) =>
      scripted({
        town: [shared('nudges are free')],
        deck: ['Bard'],
        dice: [[4]],
        'quest.nudge': nudge,
        'limit.rounds': 1,
      })
    const { play, coins, match } = game('once-a-round')
    play('claim the Bard')
    expect([coins(), match.wins(0), game('never').now()]).toEqual([0, true, 'over'])
  })

  test('discounts are for later purchases, add up, and stop at 0', () => {
    const town = [
      site('Quarry', 'buildings cost 2 less', { cost: 3, copies: 2 }),
      building('Hut', 1),
      building('Hall', 6),
    ]
    const { play, coins, choices } = scripted({ town, 'start.coins': 6 })
    play('build the Quarry for 3', 'build the Quarry for 1')
    expect([coins(), choices()]).toEqual([2, ['pass', 'build the Hut for 0', 'build the Hall for 2']])
  })

  test('a reroll is offered before spending until it is taken, and its face counts for claims', () => {
    const town = [shared('once a game, reroll your die')]
    const { play, choices, match, now } = scripted({ town, deck: ['Avenger', 'Bard'], 'quest.nudge': 'never' })
    play('pass')
    expect([now(), choices()]).toEqual(['round 2, seat 1, reroll', ['pass', 'reroll the 1']])
    match.luck.below = () => 2
    play('reroll', 'claim the Bard')
    expect(match.wins(0)).toBe(true)
  })
})

test('a shared building cannot be bought, and serves one claim for each seat', () => {
  const quests = [{ Bard: 3 }, { Bard: 3 }]
  const { play, match } = scripted({ town: [HALL], 'start.inn': true, quests, deck: ['Bard'], dice: [[3, 3]] })
  play('claim the Bard at the Inn', 'claim the Bard at the Inn')
  expect([match.wins(0), match.wins(1), match.length]).toEqual([true, true, 1])
})

test.each([
  [{ town: [site('Den', 'fly')] }, /Den's effect is not played, since "fly" is not understood/],
  [{ town: [site('Den', '', { copies: 64 }), HALL] }, /65 buildings/],
  [{ town: [site('Den', '', { copies: 64 })], 'start.inn': true }, /start.inn/],
  [{ 'seat.5.coins': 1 }, /no such seat/],
  [{ 'seat.2.grid': [[1]] }, /size of seat.2.grid, 1/],
  [{ house: { afterRond() {} } }, /no hook "afterRond"/],
])('a program that gives %j is refused', (options, message) => {
  expect(() => resolveOptions(adventureTown, options)).toThrow(message)
})

describe('a house rule', () => {
  test('is called at each event, after the effects of that event', () => {
    const calls = []
    const note = (name) => [
      name,
      (table, ...rest) => calls.push([name, table.round, table.coins(0), ...rest].join(' ')),
    ]
    const house = Object.fromEntries(adventureTown.options.house.hooks.map(note))
    const town = [
      building('Spare', 99),
      site('Mine', 'when built: gain 1 coin; on visit: gain 10 coins; on claim: gain 100 coins'),
    ]
    scripted({ house, town, grid: [[3]], deck: ['Bard'], dice: [[3]] }).play('finish row', 'build', 'claim')
    expect(calls).toEqual([
      'afterSetUp 0 0 0 0 0',
      'afterRoll 1 0 0 0 0',
      'afterLine 1 0 0 0 0',
      'afterBuild 1 1 0 1 0',
      'afterVisit 1 11 0 1 11',
      'afterClaim 1 111 0 1 11',
      'afterRound 1 111 0 0 0',
    ])
  })

  test('ends the game before the test for the end, and counts deck cycles', () => {
    const house = { afterRound: (table) => table.cycles === 2 && table.end([1]) }
    const { match } = scripted({
      house,
      quests: [{ Bard: 3 }, { Bard: 3 }],
      'deck.aces': 0,
      'deck.jokers': 0,
      'limit.rounds': 24,
    })
    expect([match.length, match.unfinished(), match.wins(0), match.wins(1)]).toEqual([24, undefined, false, true])
  })

  test('crosses a cell, offers one, and takes no more coins than there are', () => {
    const afterSetUp = (table) => [table.cross(0, 0, 0), table.offerCross(0), table.addCoins(0, -5)]
    const { choices, coins } = scripted({ house: { afterSetUp }, grid: [[5, 6]], 'start.coins': 2 })
    expect([choices(), coins()]).toEqual([['pass', 'cross row 1, column 2'], 0])
  })
})
