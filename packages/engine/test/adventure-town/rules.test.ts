import { describe, expect, test } from 'vitest'
import { adventureTown } from '../../src/adventure-town/game.ts'
import { fingerprint } from '../../src/copy.ts'
import { apply, startMatch } from '../../src/game.ts'
import { building, scripted } from './script.ts'

const TWO = [{ Bard: 3 }, { Bard: 3 }]
/** A free building that everyone visits. */
const INN = building('Inn', 0)

describe('set-up', () => {
  test('each seat in turn crosses cells without pay, picks heroes, and numbers them in hero order', () => {
    const game = scripted({
      setUp: false,
      players: 2,
      'quest.length': 2,
      'start.crosses': 1,
      'start.coins': 2,
      grid: [[1, 2]],
    })
    expect(game.choices()).toEqual(['cross row 1, column 1', 'cross row 1, column 2'])
    game.play('cross row 1, column 2', 'pick the Bard')
    expect(game.choices()).toHaveLength(11)
    game.play('pick the Rogue')
    expect(game.choices()).toEqual(['write a 2', 'write a 3', 'write a 4', 'write a 5'])
    game.play('write a 5', 'write a 2')
    expect(game.match.view(0).wanted()).toEqual([
      { hero: 3, number: 5 },
      { hero: 11, number: 2 },
    ])
    expect([game.now(), game.coins()]).toEqual(['round 0, seat 2, cross', 2])
    game.play('cross row 1, column 1')
    expect(game.choices()).toContain('pick the Bard')
  })

  test('spread numbers are each used at most a quarter of the quest, rounded up', () => {
    const game = scripted({ setUp: false, 'quest.length': 5, 'quest.numbers': 'spread' })
    game.play('pick', 'pick', 'pick', 'pick', 'pick', 'write a 2')
    expect(game.choices()).toContain('write a 2')
    game.play('write a 2')
    expect(game.choices()).toEqual(['write a 3', 'write a 4', 'write a 5'])
  })

  test('dealt heroes are different and are not chosen', () => {
    const game = scripted({ setUp: false, 'quest.length': 7, 'quest.heroes': 'dealt' })
    expect([game.now(), game.match.view(0).wanted().length]).toEqual(['round 0, seat 1, number', 7])
  })

  test('more crosses than cells are refused', () => {
    expect(() => startMatch(adventureTown, { 'start.crosses': 37 })).toThrow(/start.crosses.*36/)
  })
})

describe('the draft', () => {
  test('a seat chooses among distinct faces, the last die is no decision, and the lead passes on', () => {
    const game = scripted({
      quests: [...TWO, { Bard: 3 }],
      dice: [
        [2, 2, 5],
        [1, 3, 4],
      ],
    })
    expect([game.now(), game.choices()]).toEqual(['round 1, seat 1, draft', ['draft a 2', 'draft a 5']])
    game.play('draft a 5')
    expect(game.now()).toBe('round 2, seat 2, draft')
    game.play('draft a 1')
    expect(game.now()).toBe('round 2, seat 3, draft')
  })

  test.each([
    ['repeat', [1, 2, 1]],
    ['snake', [1, 2, 2]],
  ])('with two dice each, %s asks seats %j', (order, seats) => {
    const game = scripted({ quests: TWO, 'dice.each': 2, 'dice.order': order, dice: [[1, 2, 3, 4]] })
    const asked = seats.map(() => {
      const { seat } = game.match
      game.play('draft')
      return seat + 1
    })
    expect(asked).toEqual(seats)
  })

  test('players × dice.each + dice.spare dice are rolled', () => {
    const match = startMatch(adventureTown, {
      players: 8,
      'dice.each': 2,
      'dice.spare': 8,
      'quest.length': 1,
      'start.crosses': 0,
      'quest.heroes': 'dealt',
    })
    for (let seat = 0; seat < 8; seat++) apply(match, 10)
    expect(match.view(0).pool()).toHaveLength(24)
  })
})

describe('spending', () => {
  const grid = [
    [2, 5, 5],
    [5, 3, 4],
  ]

  test('a cell of the face pays cell.pays and spends the die', () => {
    const game = scripted({ grid, 'cell.pays': 3, dice: [[5], [5]] })
    expect(game.choices()).toEqual(['pass', 'cross row 1, column 2', 'cross row 1, column 3', 'cross row 2, column 1'])
    game.play('cross row 2, column 1')
    expect([game.coins(), game.now(), game.choices().length]).toEqual([3, 'round 2, seat 1, spend', 3])
  })

  test.each([
    ['already-crossed', false, 1],
    ['newly-crossed', false, 2],
    ['whole-line', false, 3],
    ['already-crossed', true, 1 + 4],
  ])('with line.pays=%s and line.plus-cell=%s, finishing 2 cells of 3 pays %i', (pays, plus, coins) => {
    const game = scripted({ grid, 'cell.pays': 4, 'line.pays': pays, 'line.plus-cell': plus, dice: [[2], [5], [5]] })
    game.play('cross row 1, column 1', 'finish row 1')
    expect(game.coins() - 4).toBe(coins)
    expect(game.choices()).toEqual(['pass', 'cross row 2, column 1', 'finish column 1'])
  })

  test('a cell, its row and its column are three choices, and two dice of one face add none', () => {
    expect(scripted({ 'dice.each': 2, dice: [[6, 6]] }).choices()).toEqual([
      'pass',
      'cross row 1, column 1',
      'finish row 1',
      'finish column 1',
    ])
  })

  test('a line whose last cell is crossed another way never pays', () => {
    const game = scripted({
      grid: [
        [6, 2],
        [3, 6],
      ],
      dice: [[2], [6], [6]],
    })
    game.play('cross row 1, column 2', 'cross row 1, column 1')
    expect(game.choices()).toEqual(['pass', 'cross row 2, column 2', 'finish column 2'])
  })

  test('a line needs one face, even with two dice that would cover it', () => {
    const game = scripted({
      grid: [
        [2, 3],
        [4, 4],
      ],
      'dice.each': 2,
      dice: [[2, 3]],
    })
    game.play('draft a 2')
    expect(game.choices()).not.toContain('finish row 1')
  })

  test('a seat finishes spending before the next starts, and a pass ends its spending', () => {
    const game = scripted({
      quests: TWO,
      grid: [[6, 6, 6, 2]],
      'dice.each': 2,
      dice: [
        [6, 6, 6, 6],
        [6, 6, 6, 6],
      ],
    })
    game.play('cross')
    expect(game.now()).toBe('round 1, seat 1, spend')
    game.play('cross', 'pass')
    expect([game.now(), game.coins(0), game.coins(1)]).toEqual(['round 2, seat 2, spend', 2, 0])
  })
})

describe('building and income', () => {
  test('a seat pays for one building that it can afford, which nobody else can then have', () => {
    const game = scripted({
      quests: TWO,
      'start.coins': 5,
      town: [building('Inn', 2), building('Mill', 3), building('Keep', 6)],
    })
    expect(game.choices()).toEqual(['pass', 'build the Inn for 2', 'build the Mill for 3'])
    game.play('build the Inn')
    expect([game.coins(), game.now(), game.choices()]).toEqual([
      3,
      'round 1, seat 2, build',
      ['pass', 'build the Mill for 3'],
    ])
  })

  test('town.cost-shift moves every cost, and stops at 0', () => {
    const game = scripted({ 'start.coins': 9, 'town.cost-shift': -3, town: [building('Inn', 2), building('Mill', 7)] })
    expect(game.choices()).toEqual(['pass', 'build the Inn for 0', 'build the Mill for 4'])
  })

  const incomeFrom = (marks, options) =>
    ['Avenger', 'Paladin', 'Rogue', 'Bard'].map((hero) => {
      const game = scripted({
        quests: [{ Druid: 3 }],
        deck: [hero],
        'limit.rounds': 1,
        town: [building('Inn', 0, 2, ...marks)],
        ...options,
      })
      game.play('build')
      return game.coins()
    })

  test('with either, any mark brings a hero; with both, every mark must; with no marks, all come', () => {
    expect(incomeFrom(['hearts', 'jack'])).toEqual([2, 2, 2, 0])
    expect(incomeFrom(['hearts', 'jack'], { 'visit.match': 'both' })).toEqual([2, 0, 0, 0])
    expect(incomeFrom(['hearts'], { 'visit.match': 'both' })).toEqual([2, 2, 0, 0])
    expect(incomeFrom([])).toEqual([2, 2, 2, 2])
    expect(incomeFrom([], { 'visit.income': false })).toEqual([0, 0, 0, 0])
  })

  test('each hero of a party pays, and a building used for a claim still earns', () => {
    const game = scripted({
      quests: [{ Avenger: 2, Bard: 5 }],
      'party.size': 2,
      'limit.rounds': 2,
      dice: [[2]],
      town: [building('Inn', 0, 3), building('Keep', 99)],
    })
    game.play('build', 'claim')
    expect(game.coins()).toBe(12)
  })
})

describe('the deck', () => {
  const flipsOf = (deck, options, rounds = 1) => scripted({ deck, 'limit.rounds': rounds, ...options }).log
  /** A game whose aces and jokers are all awake. */
  const partyAfter = (deck, options) => {
    const game = scripted({ deck, 'limit.rounds': 1, dice: [[6]], ...options })
    game.match.table.dormant = 0
    game.play('pass')
    return game.log.parties[0].length
  }

  test('a dormant ace wakes and makes no room', () => {
    expect(flipsOf(['ace1', 'Rogue']).flips).toEqual(['ace1 wakes', 'Rogue joins'])
  })

  test('a joker stays dormant while an ace is dormant, and wakes once none is', () => {
    expect(flipsOf(['joker1', 'ace1', 'joker2', 'Rogue'], { 'deck.aces': 1 }).flips).toEqual([
      'joker1 sleeps',
      'ace1 wakes',
      'joker2 wakes',
      'Rogue joins',
    ])
  })

  test('an early joker that goes under the deck comes up last, and wakes then', () => {
    const { flips } = flipsOf(
      ['joker1', 'ace1'],
      { 'deck.aces': 1, 'deck.jokers': 1, 'deck.early-joker': 'bottom' },
      13,
    )
    expect([flips[0], flips[13], flips[14]]).toEqual(['joker1 is-buried', 'Bard joins', 'joker1 wakes'])
  })

  test('the first active ace makes room for one more, the first joker for two, and later ones for none', () => {
    expect(
      [['ace1'], ['joker1'], ['ace1', 'Rogue', 'ace2'], ['ace1', 'joker1'], ['joker1', 'ace1']].map((deck) =>
        partyAfter(deck),
      ),
    ).toEqual([2, 3, 2, 2, 3])
    expect(partyAfter(['Rogue', 'joker1'], { 'party.size': 2 })).toBe(4)
  })

  test('with deck.stacking=largest a joker after an ace makes room for two', () => {
    expect(
      [
        ['ace1', 'joker1'],
        ['joker1', 'ace1'],
        ['joker1', 'joker2'],
      ].map((deck) => partyAfter(deck, { 'deck.stacking': 'largest' })),
    ).toEqual([3, 3, 3])
  })

  test('the discards are shuffled only when a card is needed and the deck is empty', () => {
    const bare = { 'deck.aces': 0, 'deck.jokers': 0 }
    expect(flipsOf([], bare, 12).reshuffles).toEqual([])
    expect(flipsOf([], bare, 25).reshuffles).toEqual([12, 24])
  })
})

describe('claims', () => {
  const atClaim = (face, options) => {
    const game = scripted({ deck: ['Bard'], dice: [[face]], 'limit.rounds': 1, town: [INN], ...options })
    game.play('build')
    return game
  }

  test('a matching die claims the hero for nothing, and a finished quest wins', () => {
    const game = atClaim(3, { 'start.coins': 1 })
    expect(game.choices()).toEqual(['pass', 'claim the Bard at the Inn'])
    game.play('claim')
    expect([game.now(), game.match.wins(0), game.match.unfinished(), game.coins()]).toEqual([
      'over',
      true,
      undefined,
      1,
    ])
  })

  test('a die one off claims by a nudge, which needs and costs a coin', () => {
    const game = atClaim(4, { 'start.coins': 1 })
    game.play('claim')
    expect([game.match.wins(0), game.coins()]).toEqual([true, 0])
    expect(atClaim(4).now()).toBe('over')
    expect(atClaim(5, { 'start.coins': 9 }).now()).toBe('over')
    expect(atClaim(4, { 'start.coins': 9, 'quest.nudge': 'never' }).now()).toBe('over')
  })

  test("the round's income can pay for the nudge", () => {
    expect(atClaim(2, { town: [building('Inn', 0, 1)] }).now()).toBe('round 1, seat 1, claim')
  })

  test('a nudge is never paid when the other die matches', () => {
    const game = scripted({ deck: ['Bard'], 'dice.each': 2, dice: [[2, 3]], 'start.coins': 1, town: [INN] })
    game.play('draft a 2', 'build', 'claim')
    expect(game.coins()).toBe(1)
  })

  test.each([
    ['once-a-round', 'round 2, seat 1, claim'],
    ['once-a-game', 'over'],
  ])('after one nudge, %s leads to: %s', (nudge, next) => {
    const game = scripted({
      quests: [{ Avenger: 2, Paladin: 2 }],
      'quest.nudge': nudge,
      'start.coins': 5,
      'limit.rounds': 2,
      town: [INN, building('Mill', 0)],
    })
    game.play('build', 'claim', 'build')
    expect(game.now()).toBe(next)
  })

  test.each([
    ['any', 'cross', true],
    ['unspent', 'cross', false],
    ['unspent', 'pass', true],
  ])('with quest.die=%s and a %s, a claim is offered: %s', (die, spend, offered) => {
    const game = scripted({
      deck: ['Bard'],
      dice: [[3]],
      grid: [[3]],
      'quest.die': die,
      'limit.rounds': 1,
      town: [INN],
    })
    game.play(spend, 'build')
    expect(game.now().endsWith('claim')).toBe(offered)
  })

  test('the choice is a pair of hero and building, once a round, and the building is then used', () => {
    const game = scripted({
      quests: [{ Cleric: 2, Rogue: 2, Warrior: 2 }],
      'party.size': 2,
      dice: [[2], [2], [2]],
      town: [INN, building('Mill', 0), building('Keep', 99)],
    })
    game.play('build the Inn', 'build the Mill')
    expect(game.choices()).toEqual([
      'pass',
      'claim the Cleric at the Inn',
      'claim the Cleric at the Mill',
      'claim the Rogue at the Inn',
      'claim the Rogue at the Mill',
    ])
    game.play('claim the Cleric at the Inn')
    expect([game.now(), game.choices()]).toEqual(['round 3, seat 1, claim', ['pass', 'claim the Warrior at the Mill']])
  })
})

describe('the end', () => {
  test('seats that finish in one round all win', () => {
    const game = scripted({ quests: TWO, deck: ['Bard'], dice: [[3, 3]], town: [INN, building('Mill', 0)] })
    game.play('build', 'build', 'claim', 'claim')
    expect([game.match.wins(0), game.match.wins(1), game.match.length]).toEqual([true, true, 1])
  })

  test('a game stalls when no seat can give each hero a different building', () => {
    const quests = [{ Avenger: 3, Paladin: 3 }]
    const shrine = building('Shrine', 99, 0, 'hearts')
    const ending = (town) => {
      const { match } = scripted({ quests, town, 'limit.rounds': 5 })
      return [match.unfinished(), match.length]
    }
    expect(ending([shrine, building('Forge', 99, 0, 'spades')])).toEqual(['stalled', 1])
    expect(ending([building('Fletcher', 99, 0, null, 'jack'), shrine])).toEqual(['limit', 5])
  })

  test('a game goes on while any one seat can still finish', () => {
    const { match } = scripted({
      quests: [{ Bard: 3 }, { Cleric: 3 }],
      town: [building('Shrine', 99, 0, 'hearts')],
      'limit.rounds': 7,
    })
    expect([match.unfinished(), match.length]).toEqual(['limit', 7])
  })
})

test('apply refuses an illegal action and changes nothing', () => {
  const match = startMatch(adventureTown)
  const before = fingerprint(match)
  for (const action of [0, 1, 128, -1, 64.5, Number.NaN])
    expect(() => apply(match, action)).toThrow(/not a legal action/)
  expect(fingerprint(match)).toBe(before)
})
