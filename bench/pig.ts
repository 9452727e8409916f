const GOAL = 100
const HOLDS_AT = 20
/** Rounds of value iteration for each pair of scores, in which turns that score nothing lead back to the same pair. */
const ROUNDS = 60

/** The exact chances of the best reply to hold-at-20, in two-player Pig. */
export class BestReply {
  /** By own score, the rival's, and the pot, when it is to move; and by the two scores, as the rival's turn starts. */
  private readonly moving = new Float64Array(GOAL ** 3)
  private readonly waiting = new Float64Array(GOAL ** 2)

  constructor() {
    for (let own = GOAL - 1; own >= 0; own--)
      for (let rival = GOAL - 1; rival >= 0; rival--)
        for (let round = 0; round < ROUNDS; round++) this.improve(own, rival)
  }

  /** Its chance of winning, starting half the games. */
  get chance(): number {
    return (this.best(0, 0, 0) + this.waiting[0]) / 2
  }

  /** How much of that chance a choice gives away. */
  regret(own: number, rival: number, pot: number, holds: boolean): number {
    return this.best(own, rival, pot) - (holds ? this.hold(own, rival, pot) : this.roll(own, rival, pot))
  }

  private best(own: number, rival: number, pot: number): number {
    return own + pot >= GOAL ? 1 : this.moving[(own * GOAL + rival) * GOAL + pot]
  }

  private hold(own: number, rival: number, pot: number): number {
    return own + pot >= GOAL ? 1 : this.waiting[(own + pot) * GOAL + rival]
  }

  private roll(own: number, rival: number, pot: number): number {
    let sum = this.waiting[own * GOAL + rival]
    for (let face = 2; face <= 6; face++) sum += this.best(own, rival, pot + face)
    return sum / 6
  }

  private improve(own: number, rival: number): void {
    const byPot = new Float64Array(HOLDS_AT + 6)
    for (let pot = byPot.length - 1; pot >= 0; pot--) {
      if (rival + pot >= GOAL) continue
      let sum = this.best(own, rival, 0)
      for (let face = 2; face <= 6 && pot < HOLDS_AT; face++) sum += byPot[pot + face]
      byPot[pot] = pot < HOLDS_AT ? sum / 6 : this.best(own, rival + pot, 0)
    }
    this.waiting[own * GOAL + rival] = byPot[0]
    for (let pot = GOAL - own - 1; pot >= 0; pot--)
      this.moving[(own * GOAL + rival) * GOAL + pot] = Math.max(
        this.roll(own, rival, pot),
        pot > 0 ? this.hold(own, rival, pot) : 0,
      )
  }
}
