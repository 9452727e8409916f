import { describe, expect, test } from 'vitest'
import { apply, defineGame, legalActions, OVER, Random, startMatch } from '../../src/index.ts'

function step(match, random = new Random()) {
  const legal = legalActions(match)
  apply(match, legal.at(random.below(legal.count)))
}

function playedTo(game, seed, moves) {
  const match = startMatch(game, {}, new Random(seed))
  const random = new Random(~seed)
  for (let move = 0; move < moves; move++) step(match, random)
  return match
}

/** What `read` makes of the states of many guesses. */
function guessesOf(game, match, seat, count, read) {
  const guess = startMatch(game)
  const random = new Random(9)
  return Array.from({ length: count }, () => {
    guess.guess(match.view(seat), random)
    return read(guess.state)
  })
}

/** Each of the expected outcomes comes up, within this part of an equal share, and nothing else does. */
function expectEven(outcomes, expected, within) {
  expect(new Set(outcomes)).toEqual(new Set(expected))
  for (const outcome of expected) {
    const share = (outcomes.filter((each) => each === outcome).length * expected.length) / outcomes.length
    expect(Math.abs(share - 1), String(outcome)).toBeLessThan(within)
  }
}

const subsets = (items, size) =>
  size === 0 ? [[]] : items.flatMap((item, at) => subsets(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]))

const CARDS = ['r1', 'r2', 'r3', 'b1', 'b2', 'b3']
const redsIn = (cards) => cards.filter((card) => card[0] === 'r').length
const textOf = (cards) => cards.toSorted().join()
const heldIn = ({ held }) => textOf(held.cards)

/** Seat 0 sees the three held cards, and makes one move for each of `plays`. */
const clueGame = (...plays) =>
  defineGame({
    name: 'clue',
    players: 3,
    setup({ deck, pile }) {
      const [stock, held] = [deck(CARDS), pile([], 0)]
      stock.deal(held, 3)
      return { stock, held, shown: pile(), told: null, done: 0 }
    },
    moves: () => ['go'],
    play: (state, _move, table) => void plays[state.done++](state, table),
    winners: () => undefined,
  })

describe('a clue about several cards', () => {
  const hands = subsets(CARDS, 3)
  const fitting = (match) => hands.filter((hand) => redsIn(hand) === redsIn(match.state.held.cards)).map(textOf)

  test('in the state leaves the hands that fit it, equally likely', () => {
    const game = clueGame((state) => (state.told = redsIn(state.held.cards)))
    for (const seed of [1, 2, 3]) {
      const match = playedTo(game, seed, 1)
      expectEven(guessesOf(game, match, 1, 2000, heldIn), fitting(match), 0.25)
    }
  })

  test.each([
    ['in the log', ({ held }, { log }) => log(`${redsIn(held.cards)} red`, 1)],
    [
      'as a secret',
      (state, { secret }) => (state.told = secret({ among: [0, 1, 2, 3], value: redsIn(state.held.cards), seenBy: 1 })),
    ],
  ])('%s binds only the seat that is told', (_, tell) => {
    const game = clueGame(tell)
    const match = playedTo(game, 1, 1)
    expectEven(guessesOf(game, match, 1, 2000, heldIn), fitting(match), 0.25)
    expectEven(guessesOf(game, match, 2, 4000, heldIn), hands.map(textOf), 0.25)
  })

  test('still holds when the hand has been shuffled and a card of it shown', () => {
    const game = clueGame(
      (state) => (state.told = redsIn(state.held.cards)),
      ({ held, shown }) => {
        held.shuffle()
        held.deal(shown)
      },
    )
    const match = playedTo(game, 1, 2)
    const reds = guessesOf(game, match, 1, 200, ({ held, shown }) => redsIn([...held.cards, ...shown.cards]))
    expect(new Set(reds)).toEqual(new Set([match.state.told]))
  })

  test('says nothing of a hand that has been dealt again', () => {
    const game = clueGame(
      (state) => (state.told = redsIn(state.held.cards)),
      ({ held, stock }) => {
        held.deal(stock, 3)
        stock.shuffle()
        stock.deal(held, 3)
      },
    )
    expectEven(guessesOf(game, playedTo(game, 1, 2), 1, 4000, heldIn), hands.map(textOf), 0.25)
  })

  test('that no deal can explain leaves guesses that still hold every card', () => {
    let runs = 0
    const game = clueGame((state) => (state.told = redsIn(state.held.cards) + 10 * runs++))
    const all = guessesOf(game, playedTo(game, 1, 1), 1, 20, ({ held, stock }) =>
      textOf([...held.cards, ...stock.cards]),
    )
    expect(new Set(all)).toEqual(new Set([textOf(CARDS)]))
  })
})

test('a clue that is given in the set-up counts, and luck that is put into secrets stays hidden', () => {
  const game = defineGame({
    name: 'set-up',
    setup({ deck, secret, shuffle, roll }) {
      const stock = deck(CARDS)
      const roles = shuffle(['spy', 'guard']).map((value) => secret({ among: ['spy', 'guard'], value, seenBy: [] }))
      return { stock, roles, die: secret({ among: [1, 2], value: roll(2), seenBy: [] }), trumps: stock.top[0] }
    },
    moves: () => ['go'],
    winners: () => undefined,
  })
  const match = startMatch(game)
  const guessed = guessesOf(
    game,
    match,
    1,
    100,
    ({ stock, roles, die }) => `${stock.top[0]} ${roles[0].value} ${die.value}`,
  )
  const possible = ['spy 1', 'spy 2', 'guard 1', 'guard 2'].map((rest) => `${match.state.trumps} ${rest}`)
  expect(new Set(guessed)).toEqual(new Set(possible))
})

test('a clue counts in a game that has no secret until it is under way', () => {
  const game = defineGame({
    name: 'late',
    setup: () => ({ rolled: 0, die: null, isOdd: null }),
    moves: () => ['go'],
    play(state, _move, { roll, secret }) {
      if (state.rolled === 0) state.rolled = roll()
      else {
        state.die = secret({ among: [1, 2, 3, 4] })
        state.isOdd = state.die.value % 2 === 1
      }
    },
    winners: () => undefined,
  })
  const match = playedTo(game, 1, 2)
  const values = guessesOf(game, match, 0, 400, ({ die }) => die.value)
  expectEven(values, match.state.isOdd ? [1, 3] : [2, 4], 0.25)
})

test('clues about places in a hand follow the cards as others are played', () => {
  const cards = ['r', 'g', 'b'].flatMap((colour) => [1, 1, 2, 2, 3, 4].map((rank) => colour + rank))
  const game = defineGame({
    name: 'fireworks',
    setup({ deck, pile }) {
      const [stock, hand] = [deck(cards), pile([], 1)]
      stock.deal(hand, 4)
      return { stock, hand, played: pile(), clues: [] }
    },
    moves: ({ hand }, { seat }) => (seat === 0 ? [...hand.cards.keys()].map((place) => ({ place })) : ['tell']),
    play({ stock, hand, played, clues }, move, { endTurn }) {
      if (move === 'tell') clues.splice(0, 4, ...hand.cards.map((card) => card[0]))
      else {
        clues.splice(hand.cards.indexOf(hand.cards[move.place]), 1)
        hand.give(hand.cards[move.place], played)
        stock.deal(hand)
      }
      endTurn()
    },
    winners: () => undefined,
  })
  for (const seed of [1, 2, 3]) {
    const match = playedTo(game, seed, 9)
    const colours = guessesOf(game, match, 0, 50, ({ hand }) => String(hand.cards.slice(0, 3).map((card) => card[0])))
    expect(new Set(colours)).toEqual(new Set([String(match.state.clues)]))
  }
})

describe('in a game of code-breaking', () => {
  const hits = (code, tried) => code.filter((peg, at) => peg === tried[at]).length
  const codeGame = (pegs, colours) => {
    const among = [...Array(colours).keys()]
    return defineGame({
      name: 'code',
      players: 1,
      setup: ({ secret }) => ({ code: Array.from({ length: pegs }, () => secret({ among })), rows: [] }),
      moves: () => ['try'],
      play({ code, rows }, _move, { pick }) {
        const tried = code.map(() => pick(among))
        rows.push({ tried, hits: hits(valuesOf({ code }), tried) })
      },
      winners: () => undefined,
    })
  }
  const valuesOf = ({ code }) => code.map(({ value }) => value)
  const fits = (code, { rows }) => rows.every((row) => hits(code, row.tried) === row.hits)

  test('the codes that fit the answers are equally likely', () => {
    const game = codeGame(4, 6)
    const match = playedTo(game, 1, 7)
    const codes = Array.from({ length: 6 ** 4 }, (_, number) => [...number.toString(6).padStart(4, '0')].map(Number))
    const fitting = codes.filter((code) => fits(code, match.state)).map(String)
    expect(fitting.length).toBeLessThan(40)
    expectEven(guessesOf(game, match, 0, 200 * fitting.length, valuesOf).map(String), fitting, 0.3)
  })

  test('a code that fits is found among too many to list', () => {
    const game = codeGame(6, 6)
    const match = playedTo(game, 2, 10)
    expect(guessesOf(game, match, 0, 30, valuesOf).filter((code) => !fits(code, match.state))).toEqual([])
  })
})

describe('in a game of tricks', () => {
  const trickGame = (players, suits, ranks) =>
    defineGame({
      name: 'tricks',
      players,
      setup({ deck, hand, pile, seats }) {
        const stock = deck([...suits].flatMap((suit) => [...ranks].map((rank) => suit + rank)))
        const hands = seats.map((seat) => hand(seat))
        for (const each of hands) stock.deal(each, (suits.length * ranks.length) / players)
        return { hands, played: pile() }
      },
      moves({ hands, played }, { seat }) {
        const led = played.cards[played.size - seat]
        const following = hands[seat].cards.filter((card) => card[0] === led?.[0])
        return (following.length > 0 ? following : hands[seat].cards).map((card) => ({ card }))
      },
      play({ hands, played }, { card }, { seat, endTurn }) {
        hands[seat].give(card, played)
        endTurn()
      },
      winners: ({ hands }) => hands.every(({ size }) => size === 0) && [],
    })

  /** The cards in these hands of a suit that their seat has failed to follow. Seat 0 leads every trick. */
  const revokes = (hands, { cards }) =>
    cards.flatMap((card, at) => {
      const [seat, [led]] = [at % hands.length, cards[at - (at % hands.length)]]
      return card[0] === led ? [] : hands[seat].filter(([suit]) => suit === led)
    })
  const handsIn = ({ hands }) => hands.map(({ cards }) => [...cards])

  test.each([3, 4])('of %i seats, none is given a suit that it did not follow', (players) => {
    const game = trickGame(players, 'CDHS', '23456789TJQK')
    for (const seed of [1, 2]) {
      const match = playedTo(game, seed, 0)
      for (const random = new Random(seed); match.seat !== OVER; step(match, random)) {
        if (match.seat > 0) continue
        const guessed = guessesOf(game, match, 0, 5, handsIn)
        expect(guessed.flatMap((hands) => revokes(hands, match.state.played))).toEqual([])
      }
    }
  })

  test('a deal is found where one in millions fits', () => {
    // Seats 1 and 2 are dealt no spades and seat 0 leads one, so seat 3 has the other ten in its hand of ten.
    const spades = [...'23456789TJQK'].map((rank) => `S${rank}`)
    const others = [...'CDH'].flatMap((suit) => [...'23456789TJQK'].map((rank) => suit + rank)).slice(0, 32)
    const game = defineGame({
      name: 'voids',
      players: 4,
      setup({ deck, hand, pile, seats }) {
        const stock = deck([...spades, ...others])
        const hands = seats.map((seat) => hand(seat))
        const rigged = [[spades[0], ...others.slice(0, 10)], others.slice(10, 21), others.slice(21), spades.slice(1)]
        stock.cards.splice(0, 44, ...rigged.flat().reverse())
        for (const each of hands) stock.deal(each, 11)
        return { hands, played: pile() }
      },
      moves: ({ hands }, { seat }) => {
        const following = hands[seat].cards.filter(([suit]) => suit === 'S')
        return (following.length > 0 ? following : hands[seat].cards).map((card) => ({ card }))
      },
      play({ hands, played }, { card }, { seat, endTurn }) {
        hands[seat].give(card, played)
        endTurn()
      },
      winners: () => undefined,
    })
    const held = guessesOf(game, playedTo(game, 1, 4), 0, 20, ({ hands }) =>
      hands[3].cards.map(([suit]) => suit).join(''),
    )
    expect(new Set(held)).toEqual(new Set(['S'.repeat(10)]))
  })

  test('the deals that fit are about equally likely, even where few do', () => {
    const game = trickGame(4, 'CDHS', '23456')
    const dealsOf = (cards) =>
      subsets(cards, 3).flatMap((first) => {
        const rest = cards.filter((card) => !first.includes(card))
        return subsets(rest, 3).map((second) => [[], first, second, rest.filter((card) => !second.includes(card))])
      })
    const nameOf = (hands) => hands.slice(1).map(textOf).join(' ')
    let rare = 0
    for (let seed = 0; rare < 2; seed++) {
      const match = playedTo(game, seed, 8)
      const deals = dealsOf(handsIn(match.state).slice(1).flat())
      const fitting = deals.filter((hands) => revokes(hands, match.state.played).length === 0)
      if (fitting.length > deals.length / 50 || fitting.length < 10) continue
      rare++
      expectEven(guessesOf(game, match, 0, 80 * fitting.length, handsIn).map(nameOf), fitting.map(nameOf), 0.5)
    }
  })

  test('two deals that look alike to a seat give the same guesses, whatever it guessed before', () => {
    const game = trickGame(3, 'CDH', '23')
    const guessed = new Map()
    let compared = 0
    for (let seed = 0; seed < 600; seed++) {
      const match = playedTo(game, seed, 2)
      if (seed % 2 === 0) guessesOf(game, match, 0, 2, handsIn)
      step(match)
      const view = JSON.stringify(match.view(0))
      const guesses = guessesOf(game, match, 0, 4, handsIn)
      const earlier = guessed.get(view)
      if (earlier && earlier.truth !== String(handsIn(match.state))) compared++
      if (earlier) expect(guesses).toEqual(earlier.guesses)
      else guessed.set(view, { guesses, truth: String(handsIn(match.state)) })
    }
    expect(compared).toBeGreaterThan(100)
  })
})

test.each([
  ['alone', 0],
  ['at once', [0, 1]],
])('a card that is laid face down %s may be any that was legal, whichever it was', (_, movers) => {
  const game = defineGame({
    name: 'face-down',
    setup({ deck, hand, pile, endTurn }) {
      const [stock, held] = [deck(CARDS), hand(0)]
      stock.deal(held, 4)
      endTurn(movers)
      return { stock, held, laid: pile([], 0) }
    },
    moves: ({ held }, { seat }) =>
      seat === 0 && held.size === 4
        ? held.cards.filter(([colour]) => colour === 'r').map((card) => ({ card }))
        : ['wait'],
    play: ({ held, laid }, { card }) => held.give(card, laid),
    together: ({ held, laid }, [{ card }]) => held.give(card, laid),
    winners: () => undefined,
  })
  const [first, ...others] = [1, 2, 3, 4, 5].map((seed) =>
    guessesOf(game, playedTo(game, seed, [movers].flat().length), 1, 600, ({ laid }) => laid.top),
  )
  expectEven(first, ['r1', 'r2', 'r3'], 0.25)
  for (const guesses of others) expect(guesses).toEqual(first)
})

test('the rules are not run again until a player guesses', () => {
  let runs = 0
  const game = clueGame(() => runs++)
  const match = playedTo(game, 1, 1)
  JSON.stringify(match.view(1))
  expect(runs).toBe(1)
})
