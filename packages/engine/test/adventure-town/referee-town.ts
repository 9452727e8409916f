import assert from 'node:assert/strict'
import { rankOf, suitOf } from '../../src/adventure-town/cards.ts'

const isSuit = (mark) => !['jack', 'queen', 'king'].includes(mark)
const hasMark = (hero, mark) => mark === suitOf(hero) || mark === rankOf(hero)
const ORDER = "effects come at their event, seat by seat from the leader, and within a seat in the sheet's order"

/** The referee's own account of the buildings, and of the effects that are due. */
export class RefereeTown {
  constructor(options) {
    this.options = options
    const rows = [...options.town, ...(options['start.inn'] ? [{ cost: 0, income: 0, shared: true }] : [])]
    this.buildings = rows.flatMap(({ suit, rank, suits = [suit], ranks = [rank], copies = 1, meaning = [], ...row }) =>
      Array(copies).fill({ ...row, meaning, marks: [...suits, ...ranks].filter(Boolean) }),
    )
    this.shared = [...this.buildings.keys()].filter((building) => this.buildings[building].shared)
    this.due = []
  }

  passives(buildings, kind) {
    return buildings.flatMap((building) => this.buildings[building].meaning.filter((clause) => clause.kind === kind))
  }

  visits(hero, building) {
    const { marks } = this.buildings[building]
    const added = this.passives([building], 'serves').map(({ mark }) => mark)
    if (this.options['visit.match'] === 'either')
      return marks.length === 0 || [...marks, ...added].some((mark) => hasMark(hero, mark))
    const kinds = [isSuit, (mark) => !isSuit(mark)]
    return (
      kinds.every((is) => !marks.some(is) || [...marks, ...added].some((mark) => is(mark) && hasMark(hero, mark))) ||
      kinds.some((is) => !marks.some(is) && added.some((mark) => is(mark) && hasMark(hero, mark)))
    )
  }

  roomsLeft(seat, building) {
    const rooms = Math.max(1, ...this.passives([building], 'claims').map(({ most }) => most))
    return rooms - seat.used.filter((each) => each === building).length
  }

  price(seat, building) {
    return Math.max(
      0,
      this.passives(seat.owned, 'discount').reduce((cost, { most }) => cost - most, this.buildings[building].cost),
    )
  }

  nudgePrice(seat) {
    return this.passives(seat.owned, 'nudges').length > 0 ? 0 : 1
  }

  cue(trigger, index, buildings, party) {
    for (const building of buildings.toSorted((a, b) => a - b)) {
      const { meaning, incomeDice } = this.buildings[building]
      const dice =
        incomeDice && this.options['visit.income'] ? [{ kind: 'gain', trigger: 'income', least: 1, most: 3 }] : []
      for (const clause of [...dice, ...meaning].filter((each) => each.trigger === trigger)) {
        const guests = party?.filter(
          (hero) => this.visits(hero, building) && (!clause.guest || hasMark(hero, clause.guest)),
        )
        this.due.push(...Array(guests?.length ?? 1).fill({ index, building, clause }))
      }
    }
  }

  incomeIsDue() {
    assert.equal(this.due.shift(), 'income', 'income comes after the effects of each round, and before those of visits')
  }

  nothingIsDue() {
    assert.deepEqual(this.due, [], ORDER)
  }

  /** Checks the next effect, and moves its coins. */
  carryOut(seats, index, effect, coins) {
    const { building, clause, index: owner } = this.due.shift() ?? {}
    assert.deepEqual([index, effect.source, effect.clause.kind], [owner, building, clause?.kind], ORDER)
    const seat = seats[index]
    let [least, most] = [0, 0]
    if (clause.kind === 'gain')
      [least, most] = [clause.least, clause.most].map((each) => each * this.times(seat, building, clause.per))
    for (const rival of clause.kind === 'take' ? seats.filter((each) => each !== seat) : []) {
      const taken = Math.min(rival.coins, clause.most)
      rival.coins -= taken
      least = most += taken
    }
    assert(coins >= least && coins <= most, `${clause.text} gives ${least} to ${most}, not ${coins}`)
    seat.coins += coins
  }

  times(seat, building, per) {
    if (!per) return 1
    if (per === 'claim') return seat.used.length
    return seat.owned.filter((other) => {
      const { shared, marks } = this.buildings[other]
      if (per === 'building' || per === 'other building') return per === 'building' || (other !== building && !shared)
      const all = new Set(
        marks.length > 0 ? [...marks, ...this.passives([other], 'serves').map(({ mark }) => mark)] : [],
      )
      return all.has(per) && !(isSuit(per) && [...all].filter(isSuit).length === 4)
    }).length
  }
}
