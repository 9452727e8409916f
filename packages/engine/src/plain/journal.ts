import { KNOWN, type SeatKnowledge } from './seat-knowledge.ts'

/** In place of a slot, it marks an entry as a mix. */
const MIX = -1
/** Past this length every seat catches up, so that a very long game does not fill the memory. */
const LONGEST = 30_000

/**
 * What the seats have seen and lost track of, in order. Counting cards is slow and most players never ask, so a seat's
 * knowledge is brought up to date from here only when it is read.
 */
export class Journal {
  private atStart: (seat: number) => SeatKnowledge | null = () => null
  /** By seat, once it has been read. */
  private knowledge: (SeatKnowledge | null)[] = []
  /** A sight is [seats, slot]. A mix is [seats, MIX, count, …slots]. Each slot's card is at its index in `cards`. */
  private readonly entries: number[] = []
  private readonly cards: unknown[] = []
  private length = 0
  /** By seat, how much of the journal its knowledge has taken in. */
  private read: number[] = []

  /** `atStart` gives null for the rivals in a guess, who then know no more than a spectator does. */
  restart(atStart: (seat: number) => SeatKnowledge | null): void {
    this.atStart = atStart
    if (this.knowledge.length > 0) [this.knowledge, this.read] = [[], []]
    this.length = 0
  }

  /** Starts from what the seats know by another journal, or by this one. */
  restartFrom(other: Journal, players: number, slots: number): void {
    const known = Array.from({ length: players }, (_, seat) => other.knowledgeOf(seat, slots)?.copy() ?? null)
    this.restart((seat) => known[seat])
  }

  get isLong(): boolean {
    return this.length > LONGEST
  }

  see(seats: number, slot: number, card: unknown): void {
    this.write(seats, null)
    this.write(slot, card)
  }

  mix(seats: number, slots: readonly number[], cards: readonly unknown[]): void {
    this.write(seats, null)
    this.write(MIX, null)
    this.write(slots.length, null)
    for (let i = 0; i < slots.length; i++) this.write(slots[i], cards[i])
  }

  /** `slots` is how many the game has. */
  knowledgeOf(seat: number, slots: number): SeatKnowledge | null {
    const { entries, cards, length } = this
    this.knowledge[seat] ??= this.atStart(seat)
    const knowledge = this.knowledge[seat]
    if (knowledge === null) return null
    while (knowledge.zoneOf.length < slots) knowledge.zoneOf.push(KNOWN)
    for (let at = this.read[seat] ?? 0; at < length; ) {
      const isIn = ((entries[at] >> seat) & 1) === 1
      if (entries[at + 1] === MIX) {
        const end = at + 3 + entries[at + 2]
        if (isIn) knowledge.mix(entries.slice(at + 3, end), cards.slice(at + 3, end))
        at = end
      } else {
        if (isIn) knowledge.see(entries[at + 1], cards[at + 1])
        at += 2
      }
    }
    this.read[seat] = length
    return knowledge
  }

  private write(entry: number, card: unknown): void {
    this.entries[this.length] = entry
    this.cards[this.length++] = card
  }
}
