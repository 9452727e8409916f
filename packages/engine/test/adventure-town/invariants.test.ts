import assert from 'node:assert/strict'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { rankOf, suitOf } from '../../src/adventure-town/cards.ts'
import { adventureTown } from '../../src/adventure-town/game.ts'
import { moveOf } from '../../src/adventure-town/moves.ts'
import { membersOf } from '../../src/bits.ts'
import { legalActions, OVER, resolveOptions } from '../../src/game.ts'
import { Random } from '../../src/random.ts'
import { anyOptions } from './arbitrary.ts'

/** Follows a game with plain lists and none of the engine's tables, and checks the engine at every step. */
class Referee {
  constructor(options, match) {
    this.options = options
    this.match = match
    const cells = options.grid.flatMap((faces, row) => faces.map((face, column) => ({ row, column, face })))
    this.seats = Array.from({ length: options.players }, () => ({
      coins: options['start.coins'],
      open: [...cells],
      paid: new Set(),
      owned: [],
      used: [],
      nudges: 0,
    }))
    this.cards = [...Array(12 + options['deck.aces']).keys(), ...[16, 17].slice(0, options['deck.jokers'])]
    this.deckLeft = this.cards.length
  }

  visits(hero, building) {
    const { suit, rank } = this.options.town[building]
    const marks = [suit && suit === suitOf(hero), rank && rank === rankOf(hero)].filter((mark) => mark !== null)
    return marks.length === 0 || (this.options['visit.match'] === 'both' ? marks.every(Boolean) : marks.some(Boolean))
  }

  unbuilt() {
    return [...this.options.town.keys()].filter((building) => !this.seats.some(({ owned }) => owned.includes(building)))
  }

  distance(seat, number) {
    return Math.min(
      ...seat[this.options['quest.die'] === 'any' ? 'dice' : 'unspent'].map((face) => Math.abs(face - number)),
    )
  }

  choices(index, phase) {
    const seat = this.seats[index]
    const view = this.match.view(index)
    if (phase === 'build')
      return this.unbuilt()
        .filter((building) => this.options.town[building].cost <= seat.coins)
        .map((building) => ({ kind: 'build', building }))
    if (phase === 'claim') {
      const mayNudge =
        seat.coins > 0 &&
        { 'once-a-round': true, 'once-a-game': seat.nudges === 0, never: false }[this.options['quest.nudge']]
      const heroes = view
        .wanted()
        .filter(({ hero, number }) => view.party().includes(hero) && this.distance(seat, number) <= Number(mayNudge))
      return heroes.flatMap(({ hero }) =>
        seat.owned
          .filter((each) => !seat.used.includes(each) && this.visits(hero, each))
          .map((building) => ({ kind: 'claim', hero, building })),
      )
    }
    const lines = ['row', 'column'].flatMap((kind) =>
      [...new Set(seat.open.map((cell) => cell[kind]))]
        .filter((at) => seat.unspent.some((face) => seat.open.every((cell) => cell[kind] !== at || cell.face === face)))
        .map((at) => ({ kind, [kind]: at })),
    )
    return [
      ...seat.open
        .filter(({ face }) => seat.unspent.includes(face))
        .map(({ row, column }) => ({ kind: 'cell', row, column })),
      ...lines,
    ]
  }

  rolled() {
    for (const seat of this.seats) Object.assign(seat, { dice: [], unspent: [], done: new Set() })
  }

  acted(index, action) {
    const seat = this.seats[index]
    const move = moveOf(action)
    const { options } = this
    if (move.kind === 'pass') seat.done.add(this.match.view(index).phase)
    if (move.kind === 'draft')
      [seat.dice, seat.unspent] = [
        [...seat.dice, move.face],
        [...seat.unspent, move.face],
      ]
    if (['cell', 'row', 'column'].includes(move.kind)) this.cross(seat, move)
    if (move.kind === 'build' || move.kind === 'claim') {
      assert(!seat.done.has(move.kind), 'a seat builds and claims at most once a round')
      seat.done.add(move.kind)
    }
    if (move.kind === 'build') {
      assert(this.unbuilt().includes(move.building), 'a building has at most one owner')
      seat.owned.push(move.building)
      seat.coins -= options.town[move.building].cost
    }
    if (move.kind === 'claim') {
      assert(!seat.used.includes(move.building), 'a building serves at most one claim')
      seat.used.push(move.building)
      const nudges = this.distance(seat, this.match.quests[index].numberOf(move.hero))
      seat.coins -= nudges
      seat.nudges += nudges
    }
    assert(seat.coins >= 0, 'coins are never negative')
    assert.equal(this.match.view(index).coins(index), seat.coins, 'coins are the start plus earnings less payments')
  }

  cross(seat, move) {
    const { options } = this
    const crossed = seat.open.filter(
      ({ row, column }) => (move.row ?? row) === row && (move.column ?? column) === column,
    )
    seat.open = seat.open.filter((cell) => !crossed.includes(cell))
    if (this.match.table.round === 0) return
    seat.unspent.splice(seat.unspent.indexOf(crossed[0].face), 1)
    if (move.kind === 'cell' || options['line.plus-cell']) seat.coins += options['cell.pays']
    if (move.kind === 'cell') return
    assert(!seat.paid.has(JSON.stringify(move)), 'a line pays at most once')
    seat.paid.add(JSON.stringify(move))
    const whole = move.kind === 'row' ? options.grid[0].length : options.grid.length
    seat.coins += { 'already-crossed': whole - crossed.length, 'newly-crossed': crossed.length, 'whole-line': whole }[
      options['line.pays']
    ]
  }

  reshuffled() {
    assert.equal(this.deckLeft, 0, 'only an empty deck is reshuffled')
    this.deckLeft = this.cards.length - this.match.view(0).party().length
  }

  flipped(_card, flip) {
    const { table, deck } = this.match
    if (flip !== 'is-buried') this.deckLeft--
    const cards = [...deck.cards.subarray(deck.top, deck.end), ...membersOf(table.discards), ...membersOf(table.party)]
    assert.deepEqual(
      cards.sort((a, b) => a - b),
      this.cards,
      'the cards are all there, once each',
    )
    const dormant = membersOf(table.dormant)
    assert(
      !dormant.some((card) => card < 16) || this.cards.every((card) => card < 16 || dormant.includes(card)),
      'no joker is awake while an ace is dormant',
    )
  }

  gathered() {
    const party = this.match.view(0).party()
    const extra = party.length - this.options['party.size']
    assert(extra >= 0 && extra <= 2, 'a party has party.size to party.size + 2 different heroes')
    for (const seat of this.options['visit.income'] ? this.seats : []) {
      for (const hero of party)
        for (const building of seat.owned)
          if (this.visits(hero, building)) seat.coins += this.options.town[building].income
    }
    for (const [index, seat] of this.seats.entries()) seat.couldClaim = this.choices(index, 'claim').length > 0
  }

  /** Hall's condition: every set of heroes visits at least as many buildings. */
  canFinish(index) {
    const seat = this.seats[index]
    const free = [...this.unbuilt(), ...seat.owned.filter((each) => !seat.used.includes(each))]
    const sets = this.match
      .view(index)
      .wanted()
      .map(({ hero }) =>
        free.reduce((set, building) => set | (BigInt(this.visits(hero, building)) << BigInt(building)), 0n),
      )
    const holds = (next, heroes, buildings) =>
      next === sets.length
        ? buildings.toString(2).replaceAll('0', '').length >= heroes
        : holds(next + 1, heroes + 1, buildings | sets[next]) && holds(next + 1, heroes, buildings)
    return holds(0, 0, 0n)
  }

  roundEnded() {
    const { match, options, seats } = this
    for (const [index, seat] of seats.entries()) {
      const open = options.grid.flatMap((faces, row) =>
        faces.flatMap((face, column) => (match.view(0).isOpen(index, row, column) ? [{ row, column, face }] : [])),
      )
      assert.deepEqual(open, seat.open, 'crossed cells stay crossed')
      assert.equal(match.view(0).coins(index), seat.coins)
      assert.equal(seat.done.has('claim'), seat.couldClaim, 'a seat that can claim is asked')
    }
    const won = seats.some(({ used }) => used.length === options['quest.length'])
    if (won) assert(match.length >= options['quest.length'], 'no game is won before round quest.length')
    const ending = won
      ? 'won'
      : !seats.some((_, index) => this.canFinish(index))
        ? 'stalled'
        : match.length === options['limit.rounds']
          ? 'limit'
          : 'running'
    assert.equal(match.seat === OVER ? (match.unfinished() ?? 'won') : 'running', ending)
  }
}

test('every invariant holds, and the choices are those of the rules, over generated options, towns and grids', () => {
  const endings = new Set()
  fc.assert(
    fc.property(anyOptions, fc.nat(), (given, seed) => {
      const options = resolveOptions(adventureTown, given)
      const match = adventureTown.create(options)
      const referee = new Referee(options, match)
      const random = new Random(seed)
      match.watcher = referee
      match.start(new Random(-seed))
      while (match.seat !== OVER) {
        const legal = legalActions(match)
        const { phase } = match.view(match.seat)
        assert(legal.count > 1, 'a point with one legal action is not a decision')
        if (['spend', 'build', 'claim'].includes(phase)) {
          const texts = (moves) => moves.map((move) => JSON.stringify(move)).sort()
          assert.deepEqual(
            texts([...legal].map(moveOf)),
            texts([{ kind: 'pass' }, ...referee.choices(match.seat, phase)]),
          )
        }
        match.advance(legal.pick(random))
      }
      endings.add(match.unfinished() ?? 'won')
    }),
    { numRuns: 2 * fc.readConfigureGlobal().numRuns },
  )
  expect(endings).toEqual(new Set(['won', 'stalled', 'limit']))
})
