import type { Probe } from '../../kit/explainer.ts'
import type { Histogram, Recorder } from '../../plan/recorder.ts'
import type { SeatedMatch } from '../seated-match.ts'
import type { TakingReader } from './taking-reader.ts'

const NOBODY = -1

/** Counts the games in which each card is on offer and is taken, and which seat gets it first. */
export class CardProbe implements Probe {
  private readonly offered: Histogram
  private readonly taken: Histogram
  private readonly firstBySeat: Histogram[]
  /** By card, in the game in hand. */
  private readonly isOffered: Uint8Array
  private readonly firstTaker: Int16Array

  constructor(
    private readonly seated: SeatedMatch,
    recorder: Recorder,
    private readonly reader: TakingReader,
  ) {
    const { length } = reader.takings.names
    this.offered = recorder.histogram('cards/offered')
    this.taken = recorder.histogram('cards/taken')
    this.firstBySeat = recorder.histograms('cards/first', seated.match.players)
    this.isOffered = new Uint8Array(length)
    this.firstTaker = new Int16Array(length).fill(NOBODY)
  }

  beforeMove(seat: number, action: number): void {
    const { reader, isOffered, firstTaker } = this
    const { legal } = this.seated
    for (let i = 0; i < legal.count; i++) for (const card of reader.cardsOf(legal.at(i))) isOffered[card] = 1
    for (const card of reader.cardsOf(action)) if (firstTaker[card] === NOBODY) firstTaker[card] = seat
  }

  gameEnded(): void {
    for (const [card, seat] of this.firstTaker.entries()) {
      if (this.isOffered[card] === 1) this.offered.add(card)
      if (seat === NOBODY) continue
      this.taken.add(card)
      this.firstBySeat[seat].add(card)
    }
    this.isOffered.fill(0)
    this.firstTaker.fill(NOBODY)
  }
}
