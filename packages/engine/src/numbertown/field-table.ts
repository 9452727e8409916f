import type { HouseRule } from '../house-rule.ts'
import { HouseTableBase } from '../house-table.ts'
import type { FieldTable } from './house.ts'
import type { NumbertownOptions } from './options.ts'
import type { GameState } from './state.ts'

/** A purse counts each number in 16 bits. */
const MOST_OF_A_NUMBER = 30_000

export class HouseFieldTable extends HouseTableBase<NumbertownOptions> implements FieldTable {
  constructor(
    private readonly game: GameState,
    rule: HouseRule,
  ) {
    super(game, game.rules.options, rule)
    // Frozen, because a field that a rule added here would not be copied with the game.
    Object.freeze(this)
  }

  get clock(): number {
    return (this.game.tick - this.game.rules.whistle) * this.options.tick
  }
  badge(seat: number): number {
    return this.game.rules.badges[this.seat('badge', seat)]
  }
  gang(seat: number): number[] {
    return this.game.crowd.sideOf(this.seat('gang', seat)).members.list()
  }
  tokens(seat: number): number[] {
    return this.game.encounter.purses[this.seat('tokens', seat)].list()
  }
  score(seat: number): number {
    return this.game.score(this.seat('score', seat))
  }

  addScore(seat: number, points: number): void {
    this.game.encounter.purses[this.seat('addScore', seat)].score += this.whole('addScore', points)
    this.game.houseScored(seat, points)
  }

  addTokens(seat: number, number: number, count: number): void {
    const purse = this.game.encounter.purses[this.seat('addTokens', seat)]
    const kind = this.game.rules.numbers.indexOf(number)
    if (kind < 0) throw new RangeError(`addTokens: no badge has the number ${number}`)
    const { score, tokens } = purse
    if (tokens[kind] + count > MOST_OF_A_NUMBER)
      throw new RangeError(`addTokens: a player can carry at most ${MOST_OF_A_NUMBER} of one number`)
    purse.add(kind, Math.max(0 - tokens[kind], this.whole('addTokens', count)))
    this.game.houseScored(seat, purse.score - score)
  }
}
