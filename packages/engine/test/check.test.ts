import { describe, expect, test } from 'vitest'
import { faultsIn } from '../src/check/faults.ts'
import { resolveOptions } from '../src/game.ts'
import { checkGame, defineGame, OVER } from '../src/index.ts'

const faultsOf = (game) =>
  [...faultsIn(game, resolveOptions(game, {}), { games: 10, isThorough: true })].map(({ weight, error, shown }) => ({
    weight,
    problem: error.message,
    moves: shown?.moves,
  }))

const CARDS = [1, 2, 3, 4, 5, 6, 7, 8]

/** Each seat holds two cards, plays one and draws. The highest total wins. */
class Duel {
  players = 2
  seat = 0
  deck = []
  hands = [[], []]
  played = [[], []]

  start(random) {
    this.deck = [...CARDS]
    random.shuffle(this.deck)
    this.hands = [this.deck.splice(0, 2), this.deck.splice(0, 2)]
    this.played = [[], []]
    this.seat = 0
  }
  legal(actions) {
    for (const card of this.hands[this.seat].toSorted()) actions.add(card)
  }
  advance(card) {
    const { seat } = this
    this.hands[seat] = [...this.hands[seat].filter((each) => each !== card), ...this.deck.slice(0, 1)]
    this.deck = this.deck.slice(1)
    this.played[seat].push(card)
    this.seat = this.played[1].length === 3 ? OVER : 1 - seat
  }
  view(seat) {
    return { seat: this.seat, hand: this.hands[seat].toSorted(), played: structuredClone(this.played) }
  }
  unseen({ hand, played }, random) {
    const cards = CARDS.filter((card) => ![...hand, ...played.flat()].includes(card))
    random?.shuffle(cards)
    return cards
  }
  guess(view, random) {
    const cards = this.unseen(view, random)
    this.seat = view.seat
    this.hands[view.seat] = [...view.hand]
    this.hands[1 - view.seat] = cards.splice(0, 2)
    this.played = structuredClone(view.played)
    this.deck = cards
  }
  wins(seat) {
    const [own, other] = [seat, 1 - seat].map((each) => this.played[each].reduce((a, b) => a + b))
    return own > other
  }
  actionName(card) {
    return `play ${card}`
  }
}

const gameOf = (Match, more) => ({ name: 'duel', create: () => new Match(), ...more })

describe('in a hand-written game, the check finds', () => {
  test('nothing, where nothing is wrong', () => expect(faultsOf(gameOf(Duel))).toEqual([]))

  test('a guess that never shuffles', () => {
    class Sorted extends Duel {
      unseen(view) {
        return super.unseen(view)
      }
    }
    const problem = expect.stringMatching(/never shuffles/)
    expect(faultsOf(gameOf(Sorted))).toEqual([{ weight: 'fault', problem, moves: [] }])
    expect(() => checkGame(gameOf(Sorted))).toThrow(/never shuffles/)
  })

  test('a guess that draws luck only on its first call', () => {
    class Once extends Duel {
      unseen(view, random) {
        this.order ??= super.unseen({ hand: [], played: [] }, random)
        return this.order.filter((card) => super.unseen(view).includes(card))
      }
    }
    expect(faultsOf(gameOf(Once))[0]).toMatchObject({
      weight: 'fault',
      problem: expect.stringMatching(/anew each time/),
    })
  })

  test('a guess that reads the deal from a frozen part of the view', () => {
    class Frozen extends Duel {
      view(seat) {
        return { ...super.view(seat), rest: Object.freeze([...this.hands[1 - seat], ...this.deck]) }
      }
      unseen({ rest }) {
        return [...rest]
      }
    }
    expect(faultsOf(gameOf(Frozen))).toEqual([
      { weight: 'doubt', problem: expect.stringMatching(/order of rest.*freezing it hides nothing/) },
    ])
  })

  test('actions that are numbered by their place in a hand', () => {
    class ByPlace extends Duel {
      legal(actions) {
        for (const place of this.hands[this.seat].keys()) actions.add(place)
      }
      advance(place) {
        super.advance(this.hands[this.seat][place])
      }
      actionName(place) {
        return `play ${this.hands[this.seat][place]}`
      }
    }
    const problem = expect.stringMatching(/in one guess and "play \d" in another/)
    expect(faultsOf(gameOf(ByPlace))).toContainEqual({ weight: 'fault', problem, moves: [] })
  })

  test('a view that is the whole match, or a copy of it, unless the game is declared open', () => {
    class Whole extends Duel {
      view() {
        return this
      }
    }
    class Copied extends Duel {
      view() {
        return structuredClone({ ...this })
      }
      guess(view) {
        Object.assign(this, structuredClone(view))
      }
    }
    expect(faultsOf(gameOf(Whole))[0].problem).toMatch(/holds the match itself/)
    expect(faultsOf(gameOf(Copied))).toEqual([{ weight: 'doubt', problem: expect.stringMatching(/order of deck/) }])
    expect(faultsOf(gameOf(Copied, { open: true }))).toEqual([])
  })

  test('a late fault, by the fewest moves that show it', () => {
    let count
    const create = () => ({
      players: 1,
      seat: 0,
      start() {
        count = this.seat = 0
      },
      legal: (actions) => [1, 2, 5].forEach((step) => void actions.add(step)),
      advance(step) {
        count += step
        if (count === 25) throw new Error('25 was forgotten')
        if (count > 25) this.seat = OVER
      },
      view: () => count,
      wins: () => true,
      actionName: (step) => `add ${step}`,
    })
    expect(faultsOf({ name: 'sum', create })).toEqual([
      { weight: 'fault', problem: '25 was forgotten', moves: Array(5).fill('seat 1: add 5') },
    ])
  })

  test('no fault in an object literal with a getter', () => {
    const create = () => ({
      players: 2,
      pile: { left: 0, turn: 0 },
      get seat() {
        return this.pile.left === 0 ? OVER : this.pile.turn
      },
      start() {
        this.pile = { left: 9, turn: 0 }
      },
      legal(actions) {
        for (let take = 1; take <= Math.min(2, this.pile.left); take++) actions.add(take)
      },
      advance(take) {
        this.pile = { left: this.pile.left - take, turn: 1 - this.pile.turn }
      },
      view() {
        return this.pile
      },
      guess(pile) {
        this.pile = { ...pile }
      },
      wins(seat) {
        return seat !== this.pile.turn
      },
      actionName: String,
    })
    expect(faultsOf({ name: 'nim', create })).toEqual([])
    expect(() => checkGame({ name: 'nim', create })).not.toThrow()
  })
})

describe('in a plain game, the check finds', () => {
  const duel = (changes) =>
    defineGame({
      name: 'duel',
      setup(table) {
        const deck = table.deck(CARDS)
        const hands = table.seats.map((seat) => table.hand(seat))
        for (const hand of hands) deck.deal(hand, 2)
        return { deck, hands, played: table.pile() }
      },
      moves: ({ hands }, { seat }) => hands[seat].cards.map((play) => ({ play })),
      play({ deck, hands, played }, { play }, { seat, endTurn }) {
        hands[seat].give(play, played)
        deck.deal(hands[seat])
        endTurn()
      },
      winners: ({ played }) => (played.size === 6 ? [played.top % 2] : undefined),
      ...changes,
    })
  const counter = { setup: () => ({ count: 0 }), moves: () => ['a', 'b'], winners: ({ count }) => count > 5 && [0] }
  const tick = (state, _move, { endTurn }) => {
    state.count++
    endTurn()
  }
  const shared = []

  test('nothing, where nothing is wrong', () => expect(faultsOf(duel())).toEqual([]))

  test.each([
    [
      'moves that read a hidden card',
      {
        moves: ({ hands, deck }, { seat }) =>
          hands[seat].cards.slice(deck.cards[0] > 4 ? 1 : 0).map((play) => ({ play })),
      },
      /depend on what it cannot see/,
    ],
    [
      'a deck kept as a list',
      {
        setup: (table) => ({ stack: table.shuffle(CARDS), count: 0 }),
        moves: () => ['a', 'b'],
        play(state, move, table) {
          state.stack.pop()
          tick(state, move, table)
        },
        winners: counter.winners,
      },
      /order of stack.*table\.deck\(\)/,
    ],
    [
      'luck of its own',
      { ...counter, play: (state, _, { endTurn }) => endTurn(Math.random() < 0.5 ? state.count++ % 2 : 0) },
      /only from the table/,
    ],
    [
      'moves that change the state',
      { ...counter, moves: (state) => [`a${state.count++}`, 'b'], play: tick },
      /moves\(\) changed/,
    ],
    [
      'one list in two places',
      { ...counter, setup: () => ({ count: 0, rows: Array(2).fill([]) }), play: tick },
      /rows\[0\] and rows\[1\] are one object/,
    ],
    [
      'state that outlives a game',
      {
        ...counter,
        setup: () => ({ count: 0, shared }),
        play: (state, move, table) => tick(state, shared.push(move), table),
      },
      /afresh/,
    ],
    [
      'a seat with no move',
      { ...counter, moves: ({ count }) => (count === 3 ? [] : ['a', 'b']), play: tick },
      /gave seat 2 no move/,
    ],
    ['a turn that never passes', { ...counter, play: (state) => state.count++ }, /seat 2 never moved.*endTurn/],
    ['no end', { ...counter, play: tick, winners: () => undefined }, /does not end/],
  ])('%s', (_name, changes, problem) => expect(faultsOf(duel(changes))[0].problem).toMatch(problem))
})
