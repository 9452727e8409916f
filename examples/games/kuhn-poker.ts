import { type Actions, type Game, type Match, OVER, type Random } from 'townsim/engine'

export const PASS = 0
export const BET = 1

/** A seat sees its own card and the betting, as a string of p and b. */
export interface Hand {
  card: number
  betting: string
}

const ENDINGS = ['pp', 'bp', 'bb', 'pbp', 'pbb']

/** Jack, queen and king; one card each, an ante of 1 and at most one bet of 1. */
class KuhnPoker implements Match<Hand> {
  readonly players = 2
  private readonly cards = new Uint8Array(2)
  private betting = ''
  private readonly hand: Hand = { card: 0, betting: '' }

  get seat(): number {
    return ENDINGS.includes(this.betting) ? OVER : this.betting.length % 2
  }

  start(random: Random): void {
    this.guess({ card: random.below(3), betting: '' }, random)
  }

  legal(actions: Actions): void {
    actions.add(PASS)
    actions.add(BET)
  }

  advance(action: number): void {
    this.betting += action === BET ? 'b' : 'p'
  }

  view(seat: number): Hand {
    this.hand.card = this.cards[seat]
    this.hand.betting = this.betting
    return this.hand
  }

  /** The other seat's card is drawn afresh from the two that are left. */
  guess({ card, betting }: Hand, random: Random): void {
    this.betting = betting
    this.cards[this.seat] = card
    this.cards[1 - this.seat] = (card + 1 + random.below(2)) % 3
  }

  wins(seat: number): boolean {
    const folded = this.betting.endsWith('bp')
    return folded ? seat === this.betting.length % 2 : this.cards[seat] > this.cards[1 - seat]
  }

  score(seat: number): number {
    return (this.betting.endsWith('bb') ? 2 : 1) * (this.wins(seat) ? 1 : -1)
  }

  actionName(action: number): string {
    return (this.betting.endsWith('b') ? ['fold', 'call'] : ['check', 'bet'])[action]
  }
}

export default {
  name: 'kuhn-poker',
  goal: 'score',
  create: () => new KuhnPoker(),
  show: ({ card }) => `You hold the ${['jack', 'queen', 'king'][card]}.`,
} satisfies Game<object, Hand>
