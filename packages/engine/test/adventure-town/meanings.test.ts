import { describe, expect, test } from 'vitest'
import { building, scripted } from './script.ts'

const HALL = building('Hall', 99)
const SEATS = [{ Bard: 3 }, { Bard: 3 }, { Bard: 3 }]

/** Seat 1 of three builds a Den with this text in round 1. No die fits the grid, and nobody can afford the Hall. */
function built(effect, { coins = [0, 0, 0], deck = ['Avenger'], town = [], ...more } = {}) {
  const purses = Object.fromEntries(coins.map((each, seat) => [`seat.${seat + 1}.coins`, each]))
  const game = scripted({
    town: [{ ...building('Den', 0), effect }, ...town, HALL],
    quests: SEATS,
    deck,
    // Each round then stops at its draft.
    dice: [[1, 1, 1], ...Array(9).fill([1, 2, 3])],
    ...purses,
    ...more,
  })
  game.play('build the Den')
  const round = () => game.play('draft a 1', 'draft a 2')
  return { ...game, round, purses: () => [0, 1, 2].map(game.coins) }
}

test.each([
  ['The bank pays you 6 coins each time an adventurer comes in.', [0, 0, 0], 'Avenger', [6, 0, 0]],
  ['+2 coins. Kings tip an extra 2.', [0, 0, 0], 'Cleric', [4, 0, 0]],
  ['+2 coins. Kings tip an extra 2.', [0, 0, 0], 'Avenger', [2, 0, 0]],
  ['Queens pay 5, everyone else pays 2.', [0, 0, 0], 'Paladin', [5, 0, 0]],
  ['Queens pay 5, everyone else pays 2.', [0, 0, 0], 'Cleric', [2, 0, 0]],
  ['If a rival has more gold than you, gain 3.', [2, 2, 3], 'Avenger', [5, 2, 3]],
  ['If a rival has more gold than you, gain 3.', [3, 2, 3], 'Avenger', [3, 2, 3]],
  ['If you have no coins at all, take 5. Otherwise take 1.', [0, 0, 0], 'Avenger', [5, 0, 0]],
  ['If you have no coins at all, take 5. Otherwise take 1.', [1, 0, 0], 'Avenger', [2, 0, 0]],
  ["Gain 1 coin, or 3 if you're the leader.", [0, 0, 0], 'Avenger', [3, 0, 0]],
  ['If your die is even, +3 gold.', [0, 0, 0], 'Avenger', [0, 0, 0]],
  ['Gain 1 coin per 5 you have (max 3).', [14, 0, 0], 'Avenger', [16, 0, 0]],
  ['Gain 1 coin per 5 you have (max 3).', [25, 0, 0], 'Avenger', [28, 0, 0]],
  ['Each other player pays you 2 gold.', [0, 1, 5], 'Avenger', [3, 0, 3]],
  ['All oponents lose 2 coins (to the bank, not to you).', [1, 1, 5], 'Avenger', [1, 0, 3]],
  ['Pickpocket the player on your left for 1, then gain 1 more from the bank.', [0, 4, 4], 'Avenger', [2, 3, 4]],
  ['Gain 5, then give 1 to the player on your right.', [0, 0, 0], 'Avenger', [4, 0, 1]],
  ['Take 2 coins from the richest rival.', [9, 3, 4], 'Avenger', [11, 3, 2]],
  ['The poorest player gains 2 coins.', [1, 0, 0], 'Avenger', [1, 2, 2]],
  ['Everyone loses half their gold, rounded down.', [5, 4, 1], 'Avenger', [3, 2, 1]],
  ['Any rival with 3 or more coins loses 1.', [3, 3, 4], 'Avenger', [3, 2, 3]],
  ['The player gains 2 coins.', [0, 0, 0], 'Avenger', [2, 0, 0]],
  ['Top your purse back up to 5.', [2, 0, 0], 'Avenger', [5, 0, 0]],
  ['You may pay 1 coin to gain 4.', [0, 0, 0], 'Avenger', [0, 0, 0]],
  ['If none of your buildings got a visitor this round, take 2 coins.', [0, 0, 0], 'Avenger', [0, 0, 0]],
])('"%s", with purses of %j and a visit from the %s, leaves %j', (effect, coins, hero, expected) => {
  const { purses, now } = built(effect, { coins, deck: [hero] })
  expect([purses(), now()]).toEqual([expected, 'round 2, seat 2, draft'])
})

describe('a decision', () => {
  test.each([
    ['You may pay 1 coin to gain 4.', 'pay 1 coin', [4, 5, 5]],
    ['You may pay 1 coin to gain 4.', 'decline', [1, 5, 5]],
    ['Choose one: take 3, or take 2 from each rival.', 'take 2 coins', [5, 3, 3]],
    ['Take 2 coins from a rival.', 'choose seat 3', [3, 5, 3]],
    ['Take 2 coins from the richest rival.', 'choose seat 2', [3, 3, 5]],
  ])('"%s", answered "%s", leaves %j', (effect, answer, expected) => {
    const { play, now, purses } = built(effect, { coins: [1, 5, 5] })
    expect(now()).toBe('round 1, seat 1, question')
    play(answer)
    expect(purses()).toEqual(expected)
  })

  test('may be put to each rival in turn', () => {
    const { play, now, purses } = built('Each rival may pay 2 coins to gain 5.', { coins: [0, 2, 3] })
    play('decline')
    expect(now()).toBe('round 1, seat 3, question')
    play('pay 2')
    expect(purses()).toEqual([0, 2, 6])
  })
})

test('counters stay on a building from round to round', () => {
  const { round, coins } = built('Put a barrel on this. At 3 barrels, clear them and gain 10 gold.')
  const seen = [coins(), ...Array.from({ length: 5 }, () => round() ?? coins())]
  expect(seen).toEqual([0, 0, 10, 10, 10, 20])
})

test("a rival's build sets off a trigger, and the owner's does not", () => {
  const { play, coins } = built('Whenever an opponent builds, you get 1 coin.', { town: [building('Hut', 0)] })
  expect(coins()).toBe(0)
  play('build the Hut')
  expect(coins()).toBe(1)
})

test('a seat that may not build next round builds in the round after', () => {
  const { round, now, play } = built("When built: gain 7 coins. When built: you can't build next round.", {
    town: [building('Hut', 5)],
  })
  round()
  expect(now()).toBe('round 3, seat 3, draft')
  round()
  expect(now()).toBe('round 3, seat 1, build')
  play('build the Hut')
})

test('a die that is flipped after the draft serves a claim with its new face', () => {
  const dice = [
    [1, 1, 1],
    [4, 4, 4],
  ]
  const { play, match } = built('After drafting you may flip your die over.', { dice, deck: ['Avenger', 'Bard'] })
  play('flip', 'claim the Bard')
  expect(match.wins(0)).toBe(true)
})

test('a hero can be bought off a quest, whatever the die', () => {
  const effect = 'If the visitor is on your quest, you may pay 6 coins to cross them off whatever your die says.'
  const { play, match, coins } = built(effect, { coins: [7, 0, 0], deck: ['Bard'] })
  play('pay 6')
  expect([match.wins(0), coins()]).toEqual([true, 1])
})

test('a look at the deck is for one seat alone, and cards come in the order that it puts them', () => {
  const deck = ['Avenger', 'Paladin', 'Cleric', 'Rogue']
  const { play, match, log, round } = built('When built: look at the next 3 cards and put them back in any order.', {
    deck,
  })
  expect([match.view(0).glimpse(), match.view(1).glimpse()]).toEqual([[0, 1, 2], []])
  play('put the Cleric', 'put the Avenger')
  round()
  round()
  expect(log.parties).toEqual([['Cleric'], ['Avenger'], ['Paladin']])
})

test('a building that is removed does nothing more', () => {
  const { round, coins, match } = built('Gain 5 coins, then remove this building.')
  round()
  expect([coins(), match.view(0).owned(0)]).toEqual([5, []])
})

test('a building that serves no claim still pays', () => {
  const position = (effect) =>
    built(effect, {
      dice: [
        [3, 3, 3],
        [1, 2, 3],
      ],
      deck: ['Bard'],
    })
  expect(position('Pays 4').choices()).toContain('claim the Bard at the Den')
  const { now, coins } = position("Pays 4. It can't be used for your quest.")
  expect([now(), coins()]).toEqual(['round 2, seat 2, draft', 4])
})

test('a limit counts the visits of one round', () => {
  expect(built('Gain 3 (max once per round)', { 'party.size': 3 }).coins()).toBe(3)
  expect(built('Gain 3', { 'party.size': 3 }).coins()).toBe(9)
})

describe('a house rule', () => {
  const under = (text, more) => built('', { house: { text }, ...more })

  test.each([
    ['If you pass instead of building, take a coin.', [0, 0, 0], [0, 1, 1]],
    ['At the end of each round, the poorest player gains 2 coins.', [1, 0, 3], [1, 2, 3]],
    ['At the end of each round, lose coins down to 12.', [20, 12, 3], [12, 12, 3]],
    ['Whenever a player builds, everyone else gains 2 gold.', [0, 0, 0], [0, 2, 2]],
    ['Whoever goes last in round one starts with 2 extra gold.', [0, 0, 0], [0, 0, 2]],
  ])('"%s" turns purses of %j into %j in a round', (text, coins, expected) => {
    expect(under(text, { coins }).purses()).toEqual(expected)
  })

  test('sets an option', () => {
    expect(
      scripted({ house: { text: 'Everyone starts with 5 coins.' }, dice: [[1, 2]], quests: SEATS.slice(1) }).coins(1),
    ).toBe(5)
  })

  test('changes prices, with a floor', () => {
    const town = [building('Hut', 2), building('Barn', 5)]
    const view = under('All buildings are 2 cheaper (min. cost 1).', { town }).match.view(1)
    expect([1, 2].map((each) => view.price(each))).toEqual([1, 3])
  })

  test('ends the game after a round, for whoever has the most', () => {
    const { round, match } = under('The game ends after round 2. Most coins wins.', { coins: [0, 4, 3] })
    round()
    expect([match.length, [0, 1, 2].map((seat) => match.wins(seat))]).toEqual([2, [false, true, false]])
  })
})

test('a building that sets itself off without end is refused', () => {
  expect(() => built('When the deck is reshuffled, reshuffle the deck.')).toThrow(/without end/)
})
