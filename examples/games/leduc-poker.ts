import { type Actions, type Game, type Match, OVER, type Random } from 'townsim/engine'

const FOLD = 0
const CALL = 1
const RAISE = 2
const RANKS = ['jack', 'queen', 'king']

/** A seat sees its own rank, the board's once it is turned, and the betting: f, c and r, with a / between the rounds. */
export interface Hand {
  card: number
  board: number | null
  betting: string
}

/** Two jacks, queens and kings; an ante of 1; a card each and one on the board; raises of 2 and then 4, two a round. */
class LeducPoker implements Match<Hand> {
  readonly players = 2
  seat = 0
  /** The two seats' ranks, then the board's, then the rest of the deck. */
  private cards = [0, 0, 1, 1, 2, 2]
  private betting = ''
  private round = ''
  private stakes = [1, 1]
  private folded = OVER

  start(random: Random): void {
    this.cards = [0, 0, 1, 1, 2, 2]
    random.shuffle(this.cards)
    this.replay('')
  }

  legal(actions: Actions): void {
    if (this.round.endsWith('r')) actions.add(FOLD)
    actions.add(CALL)
    if (!this.round.endsWith('rr')) actions.add(RAISE)
  }

  advance(action: number): void {
    const { seat, stakes } = this
    const isSecondRound = this.betting.includes('/')
    const endsRound = action === CALL && this.round !== ''
    if (action === FOLD) this.folded = seat
    else stakes[seat] = stakes[1 - seat] + (action === CALL ? 0 : isSecondRound ? 4 : 2)
    this.betting += endsRound ? 'c/' : 'fcr'[action]
    this.round = endsRound ? '' : this.round + 'fcr'[action]
    this.seat = action === FOLD || (endsRound && isSecondRound) ? OVER : this.round.length % 2
  }

  view(seat: number): Hand {
    return { card: this.cards[seat], board: this.betting.includes('/') ? this.cards[2] : null, betting: this.betting }
  }

  guess({ card, board, betting }: Hand, random: Random): void {
    const unseen = [0, 0, 1, 1, 2, 2]
    for (const seen of board === null ? [card] : [card, board]) unseen.splice(unseen.indexOf(seen), 1)
    random.shuffle(unseen)
    this.replay(betting)
    this.cards = [unseen[0], unseen[0], board ?? unseen[1]]
    this.cards[this.seat] = card
  }

  /** A pair with the board beats any single card. */
  wins(seat: number): boolean {
    const strength = (card: number): number => (card === this.cards[2] ? 3 : card)
    return this.folded === OVER ? strength(this.cards[seat]) > strength(this.cards[1 - seat]) : this.folded !== seat
  }

  score(seat: number): number {
    return this.wins(seat) ? this.stakes[1 - seat] : this.wins(1 - seat) ? -this.stakes[seat] : 0
  }

  actionName(action: number): string {
    return (this.round.endsWith('r') ? ['fold', 'call', 'raise'] : ['fold', 'check', 'bet'])[action]
  }

  private replay(betting: string): void {
    this.seat = 0
    this.betting = this.round = ''
    this.stakes = [1, 1]
    this.folded = OVER
    for (const move of betting) if (move !== '/') this.advance('fcr'.indexOf(move))
  }
}

export default {
  name: 'leduc-poker',
  goal: 'score',
  create: () => new LeducPoker(),
  show: ({ card, board }) => `You hold a ${RANKS[card]}.${board === null ? '' : ` The board is a ${RANKS[board]}.`}`,
} satisfies Game<object, Hand>
