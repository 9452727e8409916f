import { SeatList } from './seat-list.ts'

export const NOBODY = -1

/** What the seat to move is being asked. */
export const INTENDING = 0
export const CONSENTING = 1
export const TAGGING = 2
export const DEFECTING = 3
export const ADMITTING = 4
export const PAYING = 5
export const GIVING = 6
export const STAGE_NAMES = ['intent', 'offer', 'tag', 'standoff', 'admit', 'pay', 'give'] as const

/** Two sides in contact, as those present see it. */
export class Meeting {
  stage = INTENDING
  /** Once it is settled, `first` are the winners. */
  readonly first: SeatList
  readonly second: SeatList
  /** Those still to be asked at this stage; once it is settled, the losers still to pay. */
  readonly waiting: SeatList
  /** Those still to accept a defector. */
  readonly hosts: SeatList
  /** The winners whom the loser to move still owes. */
  readonly owed: SeatList
  /** The winner about to get a token. */
  payee = NOBODY
  defector = NOBODY

  constructor(players: number) {
    this.first = new SeatList(players)
    this.second = new SeatList(players)
    this.waiting = new SeatList(players)
    this.hosts = new SeatList(players)
    this.owed = new SeatList(players)
  }

  open(stage: number, first: SeatList, second: SeatList): void {
    this.stage = stage
    this.first.copy(first)
    this.second.copy(second)
    this.waiting.clear()
    this.hosts.clear()
    this.owed.clear()
    this.payee = this.defector = NOBODY
  }

  copy(from: Meeting): void {
    this.open(from.stage, from.first, from.second)
    this.waiting.copy(from.waiting)
    this.hosts.copy(from.hosts)
    this.owed.copy(from.owed)
    this.payee = from.payee
    this.defector = from.defector
  }

  sideOf(seat: number): SeatList {
    return this.first.has(seat) ? this.first : this.second
  }

  against(seat: number): SeatList {
    return this.first.has(seat) ? this.second : this.first
  }

  swapSides(): void {
    this.hosts.copy(this.first)
    this.first.copy(this.second)
    this.second.copy(this.hosts)
    this.hosts.clear()
  }
}
