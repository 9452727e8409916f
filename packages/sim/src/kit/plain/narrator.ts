import { OVER } from '@townsim/engine/game'
import type { PlainMatch } from '@townsim/engine/plain/match'
import type { LivePile, LiveSecret, Watcher } from '@townsim/engine/plain/pieces'
import { ALL_SEEING } from '@townsim/engine/plain/pile-in-view'
import { cardsUsedBy } from '@townsim/engine/plain/used-cards'
import { stateText, valueText } from '@townsim/engine/plain/words'
import { escapeHtml } from '../../text/escape.ts'
import { counted, listed } from '../../text/words.ts'
import type { Narrator, Say } from '../narrator.ts'
import { tablePicture } from './picture.ts'
import { StateDiff } from './state-diff.ts'

type Pile = LivePile<unknown>

/** Cards that went the same way, one after another. Null is one that the viewer did not see. */
interface Transfer {
  readonly from: Pile
  readonly to: Pile
  readonly cards: unknown[]
}

function positionOf(match: PlainMatch, viewer: number): string {
  const view = match.viewFor(viewer)
  // A game's own show() may look up its viewer's hand, so it is given a seat.
  const seat = viewer === ALL_SEEING ? match.table.seat : viewer
  return match.rules.show?.({ ...view, seat, move: view.move }) ?? stateText(view.state)
}

/** Buffers the events of a move and tells them once it is over: only then are new piles named and its secrecy known. */
class PlainNarration implements Watcher {
  private moves: { seat: number; name: string; cards: unknown[] }[] = []
  private news: (Transfer | (() => string))[] = []
  /** Whether this move involved a choice that the viewer did not see; and the cards that the viewer did see. */
  private isSecret = false
  private readonly sighted = new Set<unknown>()
  private readonly diff = new StateDiff(() => this.match.table.seats.map((seat) => this.label(seat)))
  private turn = 0

  constructor(
    private readonly match: PlainMatch,
    private readonly say: Say,
    private readonly pause: () => void,
    private readonly viewer: number,
  ) {}

  acted(seat: number, action: number): void {
    const { match } = this
    const move = match.moveOf(action)
    if (match.table.turn !== this.turn) this.say(`Turn ${match.table.turn}`)
    this.turn = match.table.turn
    this.isSecret ||= match.isChoosingAtOnce
    const isHidden = (card: unknown): boolean =>
      !match.pieces.piles.some(
        (pile) => this.sees(pile.audience) && (pile.audience >> seat) & 1 && pile.cards.includes(card),
      )
    this.moves.push({ seat, name: match.moveName(move), cards: cardsUsedBy(move, match).filter(isHidden) })
  }

  played(): void {
    const { match, say, viewer } = this
    const changed = this.diff.since(match.state)
    if (this.turn === 0 && this.news.length > 0) say('Set-up')
    for (const { seat, name, cards } of this.moves) {
      const isOpen = !this.isSecret && cards.every((card) => this.sighted.has(card))
      const isKnown = this.sees(1 << seat) || isOpen
      say(`  ${match.seatLabel(seat)}${isKnown ? `: ${name}` : ' chooses in secret'}`)
    }
    for (const item of this.news) say(`    ${typeof item === 'function' ? item() : this.transferText(item)}`)
    const isOver = match.seat === OVER
    const isTurnOver = isOver || match.table.turn !== this.turn
    if (!match.rules.show && changed.length > 0) say(`    ${changed.join('; ')}`)
    if (isOver) say('At the end')
    if (isOver || (isTurnOver && match.rules.show))
      for (const line of positionOf(match, viewer).split('\n')) say(`  | ${line}`)
    if (isTurnOver) this.pause()
    this.moves = []
    this.news = []
    this.isSecret = false
    this.sighted.clear()
  }

  drew(what: string, results: readonly unknown[]): void {
    const who = this.turn === 0 ? 'the set-up' : this.moves.length > 1 ? 'the table' : this.label(this.match.table.seat)
    const line = `${who} ${what} ${results.map(valueText).join(', ')}`
    this.news.push(() => line)
  }

  said(line: string, seats = this.match.pieces.everyone): void {
    if (this.sees(seats)) this.news.push(() => line)
  }

  moved(card: unknown, from: Pile, to: Pile, seats: number, isPicked: boolean): void {
    const isSeen = this.sees(seats)
    if (isSeen) this.sighted.add(card)
    else if (isPicked) this.isSecret = true
    const last = this.news.at(-1)
    if (typeof last === 'object' && last.from === from && last.to === to) last.cards.push(isSeen ? card : null)
    else this.news.push({ from, to, cards: [isSeen ? card : null] })
  }

  swapped(first: Pile, second: Pile): void {
    const held = [first, second].map((pile) => (this.sees(pile.audience) ? this.cardsText(pile.cards) : ''))
    const now = (pile: Pile, index: number): string =>
      held[index] ? `; ${this.nameOf(pile)} is now ${held[index]}` : ''
    this.news.push(
      () => `${this.nameOf(first)} and ${this.nameOf(second)} are swapped${now(first, 0)}${now(second, 1)}`,
    )
  }

  shuffled(pile: Pile): void {
    if (pile.size > 1) this.news.push(() => `${this.nameOf(pile)} is shuffled`)
  }

  shown(pile: Pile, cards: readonly unknown[], seats: number): void {
    const isSeen = this.sees(seats | pile.audience)
    if (isSeen) for (const card of cards) this.sighted.add(card)
    const what = this.cardsText(cards.map((card) => (isSeen ? card : null)))
    this.news.push(() => `${what} in ${this.nameOf(pile)}: shown to ${this.seatsText(seats)}`)
  }

  told(secret: LiveSecret<unknown>, seats: number, isChosen: boolean): void {
    const isSeen = this.sees(secret.seen)
    if (isChosen && !isSeen) this.isSecret = true
    const what = isSeen ? valueText(secret.value) : 'a secret'
    this.news.push(() => `${this.diff.nameOf(secret) ?? 'a value'} is ${what}, seen by ${this.seatsText(seats)}`)
  }

  private sees(seats: number): boolean {
    return this.viewer === ALL_SEEING || ((seats >> this.viewer) & 1) === 1
  }

  private label(seat: number): string {
    return this.match.seatLabel(seat)
  }

  private seatsText(seats: number): string {
    if (seats === this.match.pieces.everyone) return 'all'
    return (
      listed(this.match.table.seats.filter((seat) => (seats >> seat) & 1).map((seat) => this.label(seat))) || 'nobody'
    )
  }

  private cardsText(cards: readonly unknown[]): string {
    const unseen = cards.filter((card) => card === null).length
    const named = cards.filter((card) => card !== null).map(valueText)
    return listed([...named, ...(unseen > 0 ? [unseen === 1 ? 'a card' : counted(unseen, 'cards')] : [])]) || 'nothing'
  }

  private nameOf(pile: Pile): string {
    const isSole = pile.owner >= 0 && this.match.pieces.piles.filter(({ owner }) => owner === pile.owner).length === 1
    return isSole ? `${this.label(pile.owner)}'s hand` : (this.diff.nameOf(pile) ?? 'a pile set aside')
  }

  private transferText({ from, to, cards }: Transfer): string {
    const what = this.cardsText(cards)
    return to.owner >= 0 && from.owner !== to.owner
      ? `${this.label(to.owner)} gets ${what} from ${this.nameOf(from)}`
      : `${what} ${cards.length > 1 ? 'go' : 'goes'} from ${this.nameOf(from)} to ${this.nameOf(to)}`
  }
}

function picture(match: PlainMatch, viewer: number): string {
  if (!match.rules.show) return tablePicture(match, match.viewFor(viewer).state as object)
  return `<pre>${positionOf(match, viewer).split('\n').map(escapeHtml).join('\n')}</pre>`
}

/** The narrator of any game from `defineGame`. */
export const plainNarrator: Narrator<PlainMatch> = {
  narrate(match, say, pause, viewer = ALL_SEEING) {
    match.watcher = new PlainNarration(match, say, pause, viewer)
    return undefined
  },
  picture: (match) => picture(match, ALL_SEEING),
  pictureFor: picture,
}
