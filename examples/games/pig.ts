import { type Actions, copyInto, type Game, type Match, OVER, Random } from 'townsim/engine'

export const ROLL = 0
export const HOLD = 1

export interface PigView {
  readonly goal: number
  seat: number
  turns: number
  /** The points at stake in this turn. */
  pot: number
  readonly scores: Int32Array
}

/** Roll to add to the pot, or hold to bank it. A 1 loses the pot and ends the turn. */
class Pig implements Match<PigView> {
  private readonly table: PigView
  private dice = new Random()

  constructor(
    readonly players: number,
    goal: number,
  ) {
    this.table = { goal, seat: 0, turns: 1, pot: 0, scores: new Int32Array(players) }
  }

  get seat(): number {
    return this.table.seat
  }

  get length(): number {
    return this.table.turns
  }

  start(random: Random): void {
    this.dice = random
    this.table.seat = this.table.pot = 0
    this.table.turns = 1
    this.table.scores.fill(0)
  }

  legal(actions: Actions): void {
    actions.add(ROLL)
    if (this.table.pot > 0) actions.add(HOLD)
  }

  advance(action: number): void {
    const { table } = this
    const face = action === ROLL ? 1 + this.dice.below(6) : 0
    if (face > 1) table.pot += face
    else {
      if (action === HOLD) table.scores[table.seat] += table.pot
      table.pot = 0
      table.seat = this.wins(table.seat) ? OVER : (table.seat + 1) % this.players
      if (table.seat !== OVER) table.turns++
    }
  }

  view(): PigView {
    return this.table
  }

  guess(view: PigView, random: Random): void {
    copyInto(this.table, view)
    this.dice = random
  }

  wins(seat: number): boolean {
    return this.table.scores[seat] >= this.table.goal
  }

  standing(seat: number): number {
    return Math.min(1, this.table.scores[seat] / this.table.goal)
  }

  actionName(action: number): string {
    return action === ROLL ? 'roll' : `hold ${this.table.pot}`
  }
}

export default {
  name: 'pig',
  unit: 'turns',
  goal: ({ players }) => (players === 1 ? 'shortest' : 'win'),
  options: {
    players: { type: 'integer', default: 2, min: 1, max: 8, help: 'seats at the table' },
    goal: { type: 'integer', default: 100, min: 1, max: 1000, help: 'points that win' },
  },
  create: ({ players, goal }) => new Pig(players, goal),
  show: ({ scores, pot, goal }) => `Scores: ${scores.join(', ')}, to ${goal}. Pot: ${pot}.`,
} satisfies Game<{ players: number; goal: number }, PigView>
