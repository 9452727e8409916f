import { has, lowest, withoutLowest } from '../bits.ts'
import { Random } from '../random.ts'
import { ALL_ACES, FIRST_JOKER, HEROES } from './cards.ts'
import type { PublicState } from './public-state.ts'
import type { Rules } from './rules.ts'
import type { Flip, Watcher } from './watcher.ts'

/** A glimpse of the deck is one number, with five bits for each card: one more than the card, and the top one lowest. */
export const MOST_GLIMPSED = 6
export const GLIMPSE_BITS = 5

export function cardsGlimpsed(glimpse: number): number[] {
  return glimpse === 0 ? [] : [(glimpse & 31) - 1, ...cardsGlimpsed(glimpse >> GLIMPSE_BITS)]
}

/** The order of the face-down cards, which is secret. Everything else about the cards is public, in `PublicState`. */
export class Deck {
  readonly random = new Random()
  /** The cards from `top` up to `end`, with room behind them for buried jokers. */
  readonly cards = new Uint8Array(24)
  top = 0
  end = 0
  /** The sets of aces and jokers that were flipped for the last party, dormant and active. */
  dormantFlips = 0
  activeFlips = 0

  /** Shuffles every card that is not in sight into a deck, over any buried jokers. */
  shuffle(rules: Rules, table: PublicState): void {
    this.top = this.end = 0
    this.putUnder(rules.cards & ~(table.party | table.discards | table.buried))
    this.random.shuffle(this.cards, this.end)
    this.putUnder(table.buried)
  }

  topCards(count: number): number {
    let glimpse = 0
    for (let at = Math.min(this.end, this.top + count) - 1; at >= this.top; at--)
      glimpse = (glimpse << GLIMPSE_BITS) | (this.cards[at] + 1)
    return glimpse
  }

  /** Exchanges two cards, by their places from the top. */
  swap(first: number, second: number): void {
    const { cards, top } = this
    ;[cards[top + first], cards[top + second]] = [cards[top + second], cards[top + first]]
  }

  /** Brings the cards of a glimpse to the top. */
  stack(glimpse: number): void {
    for (const [place, card] of cardsGlimpsed(glimpse).entries())
      this.swap(place, this.cards.indexOf(card, this.top) - this.top)
  }

  /** Flips cards until the party is complete. */
  gather(rules: Rules, table: PublicState, watcher: Watcher | null, size = rules.partySize): void {
    let extra = 0
    this.dormantFlips = this.activeFlips = 0
    for (let heroes = 0; heroes < size + extra; ) {
      if (this.top === this.end) {
        table.discards = 0
        table.reshuffles++
        this.shuffle(rules, table)
        watcher?.reshuffled?.()
      }
      const card = this.cards[this.top++]
      let flip: Flip = 'joins'
      if (card < HEROES) {
        table.party |= 1 << card
        heroes++
      } else if (has(table.dormant, card)) {
        this.dormantFlips |= 1 << card
        flip = this.flipDormant(rules, table, card)
      } else {
        this.activeFlips |= 1 << card
        const room = card < FIRST_JOKER ? 1 : 2
        const counts = extra === 0 || (rules.largestCounts && room > extra)
        if (counts) extra = room
        flip = counts ? 'makes-room' : 'changes-nothing'
        table.discards |= 1 << card
      }
      watcher?.flipped?.(card, flip)
    }
  }

  private flipDormant(rules: Rules, table: PublicState, card: number): Flip {
    const early = card >= FIRST_JOKER && (table.dormant & ALL_ACES) !== 0
    if (early && rules.jokerToBottom) {
      table.buried |= 1 << card
      this.putUnder(1 << card)
      return 'is-buried'
    }
    table.buried &= ~(1 << card)
    table.discards |= 1 << card
    if (early) return 'sleeps'
    table.dormant &= ~(1 << card)
    return 'wakes'
  }

  private putUnder(cards: number): void {
    let { end } = this
    for (let rest = cards; rest !== 0; rest = withoutLowest(rest)) this.cards[end++] = lowest(rest)
    this.end = end
  }
}
