import assert from 'node:assert/strict'
import { moveOf } from '../../src/adventure-town/moves.ts'
import { membersOf } from '../../src/bits.ts'
import { OVER } from '../../src/game.ts'
import { RefereeTown } from './referee-town.ts'

const texts = (moves) => moves.map((move) => JSON.stringify(move)).sort()
const IN_TURN = 'seats are asked in order from the leader, and every seat that has a choice is asked'

/** Follows a game with plain lists and none of the engine's tables, and checks the engine at every step. */
export class Referee {
  constructor(options, match) {
    this.options = options
    this.match = match
    this.town = new RefereeTown(options)
    const gridOf = (index) => options[`seat.${index + 1}.grid`] ?? options.grid
    this.seats = Array.from({ length: options.players }, (_, index) => ({
      coins: options[`seat.${index + 1}.coins`] ?? options['start.coins'],
      grid: gridOf(index),
      open: gridOf(index).flatMap((faces, row) => faces.map((face, column) => ({ row, column, face }))),
      paid: new Set(),
      owned: [...this.town.shared],
      rerolls: 0,
      used: [],
      nudges: 0,
      crossed: 0,
      quest: [],
    }))
    this.cards = [...Array(12 + options['deck.aces']).keys(), ...[16, 17].slice(0, options['deck.jokers'])]
    this.deckLeft = this.cards.length
    this.dormant = new Set(this.cards.filter((card) => card >= 12))
    this.buried = new Set()
    this.round = 0
    /** The turns still to come in this part of the round, as a seat and a phase. */
    this.turns = this.seats.flatMap((_, seat) => ['cross', 'hero', 'number'].map((phase) => [seat, phase]))
    for (const index of this.seats.keys()) this.town.cue('built', index, this.town.shared)
  }

  fromLeader() {
    return this.seats.map((_, step) => (this.round - 1 + step) % this.seats.length)
  }

  /** The next turn in which there is anything to choose, with its moves. */
  due() {
    for (; this.turns.length > 0; this.turns.shift()) {
      const [seat, phase] = this.turns[0]
      const moves = this.choices(seat, phase)
      const mayPass = ['spend', 'build', 'claim', 'reroll', 'free-cross'].includes(phase)
      if (moves.length > 0) return { seat, phase, moves: mayPass ? [{ kind: 'pass' }, ...moves] : moves }
    }
    return undefined
  }

  asked(legal) {
    const { match } = this
    const due = this.due()
    assert(legal.count > 1, 'a point with one legal action is not a decision')
    assert.deepEqual([match.seat, match.view(match.seat).phase], [due?.seat, due?.phase], IN_TURN)
    assert.deepEqual(texts([...legal].map(moveOf)), texts(due.moves), this.ruleOf(due.phase))
    this.decided = true
  }

  ruleOf(phase) {
    if (phase !== 'number') return `the choices in the ${phase} step are those of the rules`
    return 'numbers run from 2 to 5, and with spread each serves at most a quarter of the quest, rounded up'
  }

  setUpChoices(index, phase) {
    const { options } = this
    const seat = this.seats[index]
    const length = options['quest.length']
    if (phase === 'cross')
      return seat.crossed < options['start.crosses']
        ? seat.open.map(({ row, column }) => ({ kind: 'cell', row, column }))
        : []
    if (phase === 'hero') {
      if (options['quest.heroes'] === 'dealt') {
        seat.quest = this.match
          .view(index)
          .wanted()
          .map(({ hero }) => ({ hero }))
        assert.equal(seat.quest.length, length, 'a dealt quest has quest.length different heroes')
      }
      const free = [...Array(12).keys()].filter((hero) => !seat.quest.some((each) => each.hero === hero))
      return seat.quest.length < length ? free.map((hero) => ({ kind: 'hero', hero })) : []
    }
    const most = options['quest.numbers'] === 'spread' ? Math.ceil(length / 4) : length
    const numbers = [2, 3, 4, 5].filter((number) => seat.quest.filter((each) => each.number === number).length < most)
    return seat.quest.every(({ number }) => number) ? [] : numbers.map((number) => ({ kind: 'number', number }))
  }

  visits(hero, building) {
    return this.town.visits(hero, building)
  }

  unbuilt() {
    return [...this.town.buildings.keys()].filter(
      (building) => !this.seats.some(({ owned }) => owned.includes(building)),
    )
  }

  distance(seat, number) {
    return Math.min(
      ...seat[this.options['quest.die'] === 'any' ? 'dice' : 'unspent'].map((face) => Math.abs(face - number)),
    )
  }

  choices(index, phase) {
    const seat = this.seats[index]
    if (phase === 'free-cross') return seat.open.map(({ row, column }) => ({ kind: 'cell', row, column }))
    if (this.round === 0) return this.setUpChoices(index, phase)
    if (phase === 'reroll')
      return seat.rerolls < this.town.passives(seat.owned, 'reroll').length
        ? [...new Set(seat.dice)].map((face) => ({ kind: 'reroll', face }))
        : []
    if (phase === 'draft') return [...new Set(this.pool)].map((face) => ({ kind: 'draft', face }))
    if (phase === 'build')
      return this.unbuilt()
        .filter((building) => this.town.price(seat, building) <= seat.coins)
        .map((building) => ({ kind: 'build', building }))
    if (phase === 'claim') {
      const mayNudge =
        seat.coins >= this.town.nudgePrice(seat) &&
        { 'once-a-round': true, 'once-a-game': seat.nudges === 0, never: false }[this.options['quest.nudge']]
      const heroes = seat.quest.filter(
        ({ hero, number }) => this.party.includes(hero) && this.distance(seat, number) <= Number(mayNudge),
      )
      return heroes.flatMap(({ hero }) =>
        seat.owned
          .filter((each) => this.town.roomsLeft(seat, each) > 0 && this.visits(hero, each))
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

  /** A round's start and its end each come once, when every turn and effect before them is done. */
  reach(trigger) {
    if (this.reached === trigger) return
    this.reached = trigger
    assert.equal(this.due(), undefined, IN_TURN)
    this.town.nothingIsDue()
    if (trigger === 'start') this.round++
    for (const index of this.fromLeader()) this.town.cue(trigger, index, this.seats[index].owned)
  }

  rolled() {
    const { options } = this
    this.reach('start')
    assert.equal(this.due(), undefined, IN_TURN)
    this.town.nothingIsDue()
    for (const seat of this.seats) Object.assign(seat, { dice: [], unspent: [], done: new Set() })
    this.pool = this.match.view(0).pool()
    this.party = []
    this.extra = 0
    assert.equal(
      this.pool.length,
      options.players * options['dice.each'] + options['dice.spare'],
      'every die is rolled',
    )
    const order = this.fromLeader()
    const second = options['dice.each'] === 1 ? [] : options['dice.order'] === 'snake' ? order.toReversed() : order
    const steps = { draft: [...order, ...second], spend: order, build: order }
    this.turns = Object.entries(steps).flatMap(([phase, seats]) =>
      seats.flatMap((seat) =>
        phase === 'spend'
          ? [
              [seat, 'reroll'],
              [seat, phase],
            ]
          : [[seat, phase]],
      ),
    )
  }

  effected({ owner: index }, effect, _action, coins) {
    if (['start', 'end'].includes(effect.time.event)) this.reach(effect.time.event)
    if (this.round === 0) assert.equal(this.due(), undefined, 'a shared building is built at the end of set-up')
    this.town.carryOut(this.seats, index, effect, coins)
    if (effect.clause.kind === 'cross') this.turns.unshift([index, 'free-cross'])
  }

  acted(index, action) {
    const seat = this.seats[index]
    const move = moveOf(action)
    const due = this.due()
    assert.equal(index, due?.seat, IN_TURN)
    assert(texts(due.moves).includes(JSON.stringify(move)), this.ruleOf(due.phase))
    assert(due.moves.length === 1 || this.decided, `the engine chooses for nobody: ${this.ruleOf(due.phase)}`)
    this.decided = false
    const isFree = due.phase === 'free-cross'
    if (this.round > 0 && !isFree) this.town.nothingIsDue()
    if (isFree || (this.round > 0 && (!['spend', 'reroll'].includes(due.phase) || move.kind === 'pass')))
      this.turns.shift()
    if (move.kind === 'reroll') {
      const dice = this.match.view(index).dice(index)
      const place = seat.dice.indexOf(move.face)
      assert.deepEqual(dice.toSpliced(place, 1), seat.dice.toSpliced(place, 1), 'a reroll changes only the die chosen')
      Object.assign(seat, { dice, unspent: [...dice], rerolls: seat.rerolls + 1 })
    }
    if (move.kind === 'row' || move.kind === 'column') this.town.cue('line', index, seat.owned)
    if (move.kind === 'hero') seat.quest = [...seat.quest, { hero: move.hero }].sort((a, b) => a.hero - b.hero)
    if (move.kind === 'number') seat.quest.find(({ number }) => !number).number = move.number
    if (move.kind === 'draft') {
      this.pool.splice(this.pool.indexOf(move.face), 1)
      seat.dice.push(move.face)
      seat.unspent.push(move.face)
    }
    if (['cell', 'row', 'column'].includes(move.kind)) this.cross(seat, move, isFree)
    if (move.kind === 'build' || move.kind === 'claim') {
      assert(!seat.done.has(move.kind), 'a seat builds and claims at most once a round')
      seat.done.add(move.kind)
    }
    if (move.kind === 'build') {
      assert(this.unbuilt().includes(move.building), 'a building has at most one owner')
      seat.coins -= this.town.price(seat, move.building)
      seat.owned.push(move.building)
      this.town.cue('built', index, [move.building])
    }
    if (move.kind === 'claim') {
      assert(this.town.roomsLeft(seat, move.building) > 0, 'a building serves one claim, or as many as it says')
      this.town.cue('claim', index, seat.owned)
      seat.used.push(move.building)
      const nudges = this.distance(seat, seat.quest.find(({ hero }) => hero === move.hero).number)
      seat.quest = seat.quest.filter(({ hero }) => hero !== move.hero)
      seat.coins -= nudges * this.town.nudgePrice(seat)
      seat.nudges += nudges
    }
    assert(seat.coins >= 0, 'coins are never negative')
    assert.equal(this.match.view(index).coins(index), seat.coins, 'coins are the start plus earnings less payments')
  }

  cross(seat, move, isFree) {
    const { options } = this
    const crossed = seat.open.filter(
      ({ row, column }) => (move.row ?? row) === row && (move.column ?? column) === column,
    )
    seat.open = seat.open.filter((cell) => !crossed.includes(cell))
    seat.crossed++
    if (this.round === 0 && !isFree) return
    if (!isFree) seat.unspent.splice(seat.unspent.indexOf(crossed[0].face), 1)
    if (move.kind === 'cell' || options['line.plus-cell']) seat.coins += options['cell.pays']
    if (move.kind === 'cell') return
    assert(!seat.paid.has(JSON.stringify(move)), 'a line pays at most once')
    seat.paid.add(JSON.stringify(move))
    const whole = move.kind === 'row' ? seat.grid[0].length : seat.grid.length
    seat.coins += { 'already-crossed': whole - crossed.length, 'newly-crossed': crossed.length, 'whole-line': whole }[
      options['line.pays']
    ]
  }

  reshuffled() {
    assert.equal(this.deckLeft, 0, 'only an empty deck is reshuffled')
    this.deckLeft = this.cards.length - this.match.view(0).party().length
  }

  /** What the rules make of a card. */
  flipOf(card) {
    const { options, dormant } = this
    if (card < 12) return this.party.push(card) && 'joins'
    if (dormant.has(card)) {
      if (card < 16 || ![...dormant].some((other) => other < 16)) return dormant.delete(card) && 'wakes'
      return options['deck.early-joker'] === 'bottom' ? 'is-buried' : 'sleeps'
    }
    const room = card < 16 ? 1 : 2
    if (this.extra > 0 && !(options['deck.stacking'] === 'largest' && room > this.extra)) return 'changes-nothing'
    this.extra = room
    return 'makes-room'
  }

  flipped(card, flip) {
    const { table, deck } = this.match
    assert.equal(this.due(), undefined, IN_TURN)
    assert.equal(flip, this.flipOf(card), 'a card joins, wakes, sleeps or makes room as the rules say')
    this.buried[flip === 'is-buried' ? 'add' : 'delete'](card)
    assert.deepEqual(new Set(membersOf(table.buried)), this.buried, 'a joker is buried only until it comes up again')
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
    this.town.nothingIsDue()
    if (this.party.length < this.options['party.size'] + this.extra) return
    const cue = (trigger, party) => {
      for (const index of this.fromLeader()) this.town.cue(trigger, index, this.seats[index].owned, party)
    }
    cue('round')
    cue('income', this.party)
    this.town.due.push('income')
    cue('visit', this.party)
  }

  gathered() {
    this.town.incomeIsDue()
    assert.equal(this.due(), undefined, IN_TURN)
    const party = this.match.view(0).party()
    assert.deepEqual(
      party,
      this.party.toSorted((a, b) => a - b),
      'the party is the heroes flipped, all different',
    )
    assert.equal(party.length, this.options['party.size'] + this.extra, 'a party fills the room that was made')
    for (const seat of this.options['visit.income'] ? this.seats : []) {
      for (const hero of party)
        for (const building of seat.owned)
          if (this.visits(hero, building)) seat.coins += this.town.buildings[building].income
    }
    this.turns = this.fromLeader().map((seat) => [seat, 'claim'])
  }

  /** Hall's condition: every set of heroes visits at least as many rooms. */
  canFinish(index) {
    const seat = this.seats[index]
    const free = [...this.unbuilt(), ...seat.owned].flatMap((each) => Array(this.town.roomsLeft(seat, each)).fill(each))
    const sets = seat.quest.map(({ hero }) =>
      free.reduce((set, building, room) => set | (BigInt(this.visits(hero, building)) << BigInt(room)), 0n),
    )
    const holds = (next, heroes, buildings) =>
      next === sets.length
        ? buildings.toString(2).replaceAll('0', '').length >= heroes
        : holds(next + 1, heroes + 1, buildings | sets[next]) && holds(next + 1, heroes, buildings)
    return holds(0, 0, 0n)
  }

  roundEnded() {
    const { match, options, seats } = this
    this.reach('end')
    assert.equal(this.due(), undefined, IN_TURN)
    this.town.nothingIsDue()
    for (const [index, seat] of seats.entries()) {
      const open = seat.grid.flatMap((faces, row) =>
        faces.flatMap((face, column) => (match.view(0).isOpen(index, row, column) ? [{ row, column, face }] : [])),
      )
      assert.deepEqual(open, seat.open, 'crossed cells stay crossed')
      assert.equal(match.view(0).coins(index), seat.coins)
      assert.deepEqual(match.view(index).wanted(), seat.quest, 'numbers go to the heroes in hero order')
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
