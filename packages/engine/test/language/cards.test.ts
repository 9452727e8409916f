import { describe, expect, test } from 'vitest'
import { deckBuilder, laidOut, sheetWith } from './card-table.ts'

const DECK = ['Gold', 'Estate', 'Silver', 'Smithy', 'Duchy']

/** Plays a card with this text from a hand of a Copper, an Estate and a Village, and then gives these answers. */
function after(text, answers = [], rival = {}) {
  const table = laidOut(text, [
    { hand: ['Test', 'Copper', 'Estate', 'Village'], deck: DECK, discard: ['Curse'] },
    rival,
  ])
  table.play('play Test', ...answers)
  return table
}

test.each([
  ['+2 Actions, +2 Buys', [], { actions: 2, buys: 3 }],
  ['Draw two cards and take an extra action.', [], { actions: 1, deck: DECK.slice(2) }],
  ['+1 VP token, +2 coins', [], { points: 1, coins: 2 }],
  ['You may trash a card from your hand. If you do, draw 2.', ['decline'], { trash: [], deck: DECK }],
  [
    'You may trash a card from your hand. If you do, draw 2.',
    ['accept', 'trash Estate'],
    { trash: ['Estate'], hand: ['Copper', 'Estate', 'Gold', 'Village'] },
  ],
  [
    'Draw 4, then discard 2.',
    ['discard Estate', 'discard Estate'],
    { discard: ['Curse', 'Estate', 'Estate'], deck: ['Duchy'] },
  ],
  [
    'Draw 7 cards',
    [],
    {
      deck: [],
      discard: [],
      hand: ['Copper', 'Curse', 'Duchy', 'Estate', 'Estate', 'Gold', 'Silver', 'Smithy', 'Village'],
    },
  ],
  ['Toss your whole hand, then draw that many plus one.', [], { hand: ['Estate', 'Gold', 'Silver', 'Smithy'] }],
  [
    'Discard any number of cards, then draw 1 for each.',
    ['discard Estate', 'stop'],
    { hand: ['Copper', 'Gold', 'Village'] },
  ],
  ['If you have 2 or fewer cards in hand, +4 gold. If not, +1.', [], { coins: 1 }],
  ['If you have 3 or fewer cards in hand, +4 gold. If not, +1.', [], { coins: 4 }],
  ["Draw a card. If it's an action card, +2 actions; if not, +2 coins.", [], { coins: 2, actions: 0 }],
  ["+1 action. If this is the first card you've played this turn, draw 2.", [], { deck: DECK.slice(2) }],
  ["+1 action. If this is the first card you've played this turn, draw 2.", ['play Village'], { deck: DECK.slice(3) }],
  ['Show your hand. $1 for each Victory card in it.', [], { coins: 1 }],
  ['Keep drawing until you have 6 cards in hand.', [], { deck: DECK.slice(3) }],
  ['Gain a Silver on top of your deck.', [], { deck: ['Silver', ...DECK] }],
  ['Gain a Gold to your hand.', [], { hand: ['Copper', 'Estate', 'Gold', 'Village'] }],
  [
    'Trash a card from your hand. Gain a card costing up to 2 more.',
    ['trash Estate', 'gain Smithy'],
    { discard: ['Curse', 'Smithy'] },
  ],
  ['Scrap a card from your hand and get coins equal to half its cost, rounded up.', ['trash Village'], { coins: 2 }],
  ['Roll 1d1, then name a card, then gain coins equal to the roll.', ['name Smithy'], { coins: 1 }],
  ['Trash a Gold from your hand, then gain coins equal to 5 minus its cost.', [], { coins: 0 }],
  ['Trash this. If you did, gain a Gold.', [], { trash: ['Test'], play: [], discard: ['Curse', 'Gold'] }],
  ['You may discard a Duchy for +3 coins.', [], { coins: 0 }],
  ['You may discard an Estate for +3 coins.', ['accept', 'discard Estate'], { coins: 3 }],
  [
    "You may discard an Estate. If you do, +4 coins. If you don't, gain a Silver.",
    ['decline'],
    { coins: 0, discard: ['Curse', 'Silver'] },
  ],
  [
    "You may discard an Estate. If you do, +4 coins. If you don't, gain a Silver.",
    ['accept', 'discard Estate'],
    { coins: 4, discard: ['Curse', 'Estate'] },
  ],
  ['Pay 2 coins: draw 3 cards. (You do not have to.)', [], { deck: DECK }],
  ['Mill 6 cards', [], { deck: [], discard: ['Curse', ...DECK].sort() }],
  [
    'Choose two: +2 Cards; +1 Action; +$2.',
    ['choose gain 2 coins', 'choose gain 1 action'],
    { coins: 2, actions: 1, deck: DECK },
  ],
  ['Play an action card from your hand twice.', ['play Village'], { actions: 4, deck: DECK.slice(2) }],
  [
    'Look at the top three cards of your deck. Keep one, and the other two go on the bottom in any order.',
    ['put Silver', 'put Gold'],
    { hand: ['Copper', 'Estate', 'Silver', 'Village'], deck: ['Smithy', 'Duchy', 'Gold', 'Estate'] },
  ],
  [
    'Dig through your deck till you hit an Action. Take it, dump the others in your discard.',
    [],
    {
      hand: ['Copper', 'Estate', 'Smithy', 'Village'],
      deck: ['Duchy'],
      discard: ['Curse', 'Estate', 'Gold', 'Silver'],
    },
  ],
  [
    'Look at the top 2 cards of your deck. Trash 1.',
    ['trash Estate'],
    { trash: ['Estate'], deck: ['Gold', 'Silver', 'Smithy', 'Duchy'] },
  ],
])('"%s", answered %j, leaves %j', (text, answers, expected) => {
  expect(after(text, answers).seat()).toMatchObject(expected)
})

describe('an attack', () => {
  const hand = ['Copper', 'Estate', 'Gold', 'Silver', 'Duchy']

  test('is answered by its victim, in the middle of the move', () => {
    const { match, play, seat } = after('Each other player discards down to 3 cards. +2 coins.', [], { hand })
    expect([match.seat, seat().coins]).toEqual([1, 0])
    play('discard Estate', 'discard Duchy')
    expect([match.seat, seat().coins, seat(1).hand]).toEqual([0, 2, ['Copper', 'Gold', 'Silver']])
  })

  test('passes by a seat that holds a Moat, and a gift does not', () => {
    expect(after('Each rival gains a Curse', [], { hand }).seat(1).discard).toEqual(['Curse'])
    expect(after('Each rival gains a Curse', [], { hand: ['Moat'] }).seat(1).discard).toEqual([])
    expect(after('Each rival draws a card', [], { hand: ['Moat'], deck: DECK }).seat(1).hand).toEqual(['Gold', 'Moat'])
  })
})

test('a cost is lower for one purchase, or for the turn, and never below 0', () => {
  const next = after('+1 buy. The next card you buy this turn costs 3 less (not below 0).', ['done', 'buy Smithy'])
  expect([next.seat().coins, next.choices().sort()]).toEqual([0, ['buy Copper', 'buy Curse', 'done']])
  const all = after("Everything's 3 cheaper this turn (min 0). +1 buy", ['done', 'buy Chapel'])
  expect([all.seat().coins, all.choices()]).toEqual([1, expect.arrayContaining(['buy Smithy'])])
})

test('a rule for the next turn happens once, at its start', () => {
  const { play, seat } = after('At the start of your next turn, +3 coins.', ['done', 'done'])
  play('done', 'done')
  expect([seat().turns, seat().coins]).toEqual([1, 3])
  play('done', 'done', 'done', 'done')
  expect([seat().turns, seat().coins]).toEqual([2, 0])
})

test('a rule for this turn waits for its event', () => {
  const { seat } = after('+1 coin, +1 buy. Whenever you buy a Victory card this turn, score 2 points.', [
    'done',
    'buy Estate',
    'buy Copper',
  ])
  expect(seat()).toMatchObject({ points: 2, turns: 0 })
})

test("a card's score counts all its owner's cards", () => {
  const { match } = laidOut('Worth 1 point per 2 Silvers in your deck', [
    { hand: ['Test', 'Silver'], deck: ['Silver', 'Silver'], discard: ['Silver', 'Silver', 'Estate'] },
  ])
  expect(match.score(0)).toBe(3)
})

test('house rules hold for every seat', () => {
  const text = 'At the start of your turn, gain 2 coins.\nWhen you buy a Victory card, gain a Copper.'
  const { play, seat } = laidOut('', [{}, {}], { house: { text } })
  play('done', 'buy Estate', 'done')
  expect([seat().hand, seat(1).coins]).toEqual([['Copper', 'Estate'], 2])
})

test('rules that set each other off without end are refused', () => {
  const text = 'When you discard a card, draw a card, then discard a random card'
  const { play } = laidOut('Discard your hand', [{ hand: ['Test', 'Copper'] }], { house: { text } })
  expect(() => play('play Test')).toThrow(/set each other off without end.*a house rule/)
})

test.each([
  ['Gain 2 cards', /two meanings. Write "draw 2 cards", or "gain 2 cards from the supply"/],
  ['Gain a card costing 4', /two meanings/],
  ['Gain 2 Gold', /two meanings. Write "gain 2 coins", or "gain 2 Gold cards"/],
  ['Discard up to 3 cards. +1 buy and +1 coin for each.', /two meanings/],
  ['Add two Coppers to your discard pile', /from your hand", or "… from the supply/],
  ['If a rival has more points than you, +2 cards', /may or may not take in those of cards/],
  ['A rival with 5 or more cards in hand discards a card', /two meanings. Write "each rival/],
  ['Trash it', /has nothing to refer to/],
  ['Gain a Platinum', /"Platinum" .*is not understood/],
  ['+1 coin. '.repeat(100), /longer than 600 characters/],
])('"%s" is not played', (text, problem) => {
  const sheet = sheetWith(text)
  expect(deckBuilder.cardText.read(sheet, sheet.at(-1))).toEqual({
    rules: [],
    text: '',
    problem: expect.stringMatching(problem),
  })
})
