// Plays the text of a game's cards, and its house rules. All that changes during a game is kept in its state.

import { type HouseLine, isForEachSeat } from '../../language/house.ts'
import { type Action, type Rule, stepsIn } from '../../language/rule.ts'
import { begin, DONE, newRun, PAUSED, type Program, Rulebook } from '../../language/rulebook.ts'
import { HOUSE, NO_ANSWER, type Option, type Run, type Span } from '../../language/vocabulary.ts'
import type { Row } from '../card-list.ts'
import { RuleError } from '../content.ts'
import type { PlainMove } from '../definition.ts'
import type { LiveTable } from '../live-table.ts'
import { type Pending, pendingIn, type RaisedEvent, type RunningRule } from '../pending.ts'
import { LivePile } from '../pieces.ts'
import { LOOKING } from './cards.ts'
import type { AnyTextDefinition } from './definition.ts'
import { type CardLanguages, holderOf, wordsFor } from './dialect.ts'
import { SET_UP, TURN_END } from './events.ts'
import { ASIDE, type Card, type CardPile, type CardWorld, type Modifier, NO_CARD } from './meanings.ts'
import { putBack } from './moving.ts'

type CardProgram = Program<CardWorld, Modifier>

/** An internal event, which comes once all that the end of a turn sets off is done. */
const TURN_OVER = 'turn-over'

function looks(rule: Rule): boolean {
  return (
    rule.is === 'triggered' && stepsIn(rule.steps).some((step) => step.is === 'do' && LOOKING.includes(step.verb.is))
  )
}

function moveOf({ kind, about }: Option): PlainMove {
  return { [kind]: about }
}

export class TextPlay implements CardWorld {
  state: unknown
  table!: LiveTable
  mustPause = false
  readonly looksAtDecks: boolean
  readonly ownedPiles: readonly string[]
  private readonly book = new Rulebook<CardWorld, Modifier>()
  private readonly numbers: ReadonlyMap<Card, number>
  /** By card, its rules; the house rules; and which of those are played once for the table. */
  private readonly programs: readonly (readonly CardProgram[])[]
  private readonly house: readonly CardProgram[]
  private readonly forTable: ReadonlySet<CardProgram>
  private readonly pileNames: ReadonlySet<string>
  private readonly columns: ReadonlySet<string | undefined>
  /** The events that some card waits for while it is in play. */
  private readonly awaited: ReadonlySet<string | undefined>
  /** Whether any text counts this turn's events, as "per card played this turn" does. */
  private readonly keepsEvents: boolean
  private readonly scratch = newRun()
  /** A modifier that asks what a card costs is told its printed cost. */
  private isFiguring = false

  constructor(
    private readonly definition: AnyTextDefinition,
    languages: CardLanguages,
    readonly cards: readonly Card[],
    house: readonly HouseLine[],
  ) {
    const { book } = this
    const readings = cards.map((card) => languages.read(card as Row))
    this.numbers = new Map(cards.map((card, number) => [card, number]))
    this.programs = readings.map(({ rules }, card) =>
      rules.map((rule) => book.add(languages.cards.lexicon, rule, card)),
    )
    this.house = house.flatMap(({ rules }) =>
      rules.flatMap((rule) => (rule.is === 'setting' ? [] : book.add(languages.house.lexicon, rule, HOUSE))),
    )
    this.forTable = new Set(
      this.house.filter(({ rule, time }) => rule.is === 'triggered' && !isForEachSeat(languages.house, rule, time)),
    )
    this.pileNames = new Set(definition.piles?.map((pile) => wordsFor(pile)[0]))
    this.ownedPiles = [...this.pileNames, ASIDE].filter((name) => name !== 'trash' && name !== 'supply')
    this.columns = new Set(book.programs.map(({ modifier }) => modifier?.column))
    this.awaited = new Set(
      this.programs.flat().map((program) => (this.isAboutItself(program) ? undefined : program.time?.event)),
    )
    this.looksAtDecks = book.programs.some(({ rule }) => looks(rule))
    this.keepsEvents = [...readings, ...house].some(({ text }) => /(ed|bought) this turn/.test(text))
  }

  get pending(): Pending {
    return pendingIn(this.state)
  }

  get players(): number {
    return this.table.players
  }

  get period(): number {
    return this.definition.events?.includes(TURN_END) ? this.pending.turns + 1 : this.table.turn
  }

  on(state: unknown, table: LiveTable): this {
    this.state = state
    this.table = table
    this.isFiguring = false
    return this
  }

  begin(table: LiveTable): void {
    if (this.house.some(({ time }) => time?.event === SET_UP)) table.asked.unshift({ event: SET_UP, seat: 0 })
  }

  moves({ run }: RunningRule): PlainMove[] {
    return this.book.options(this, run).map(moveOf)
  }

  /** Goes on with the last task, and takes it off once it is done. It returns whether that has stopped at a question. */
  resume({ run }: RunningRule, move?: PlainMove): boolean {
    const isChosen = ({ kind, about }: Option): boolean => (move as Record<string, unknown>)[kind] === about
    this.mustPause = false
    const answer = move === undefined ? NO_ANSWER : this.book.options(this, run).find(isChosen)?.value
    const stop = this.book.resume(this, run, answer)
    if (stop !== DONE) return stop !== PAUSED
    this.pending.tasks.pop()
    if (this.looksAtDecks && looks(this.book.programs[run.program].rule))
      for (const seat of this.table.seats) putBack(this, seat)
    return false
  }

  /** Queues what an event sets off: the card's own text, then seat by seat the cards in play and granted rules, then house rules. */
  raise(raised: RaisedEvent): void {
    const { event, seat, card } = raised
    const { pending, table, players } = this
    const subject = card ? this.numberOf(card as Card) : NO_CARD
    const queue = (program: CardProgram, owner: number): boolean => this.queue(program, owner, raised, subject)
    this.definition.on?.[event]?.(this.state, card as object, table)
    if (this.keepsEvents && card) pending.events.push(raised)
    for (const program of this.programs[subject] ?? []) if (this.isAboutItself(program)) queue(program, seat)
    for (let after = 0; after < players && this.awaited.has(event); after++) {
      const owner = (seat + after) % players
      const inPlay = this.piles('play', owner).flatMap((pile) => pile.cards)
      // A card does not see itself being played.
      const skipped = event === 'play' && owner === seat ? inPlay.lastIndexOf(card as Card) : -1
      for (const [at, each] of inPlay.entries())
        for (const program of at === skipped ? [] : this.programsOf(each))
          if (!this.isAboutItself(program)) queue(program, owner)
    }
    if (pending.lasting.length > 0)
      pending.lasting = pending.lasting.filter(({ program, seat: owner, until, isOnce }) => {
        const isUsed = queue(this.book.programs[program], owner) && isOnce
        return !isUsed && !(owner === seat && until.includes(event))
      })
    for (const program of this.house)
      for (let after = 0; after < (this.forTable.has(program) ? 1 : players); after++)
        queue(program, (seat + after) % players)
    if (event === TURN_END) table.asked.push({ event: TURN_OVER, seat })
    else if (event === TURN_OVER) Object.assign(pending, { turns: pending.turns + 1, events: [] })
  }

  numberOf(card: Card): number {
    return this.numbers.get(card) ?? NO_CARD
  }

  eventOf(program: number): string | undefined {
    return this.book.programs[program].time?.event
  }

  piles(name: string, seat: number): CardPile[] {
    if (name === ASIDE) return this.pending.aside.slice(seat, seat + 1) as CardPile[]
    const card = name.startsWith('supply ') ? name.slice('supply '.length) : undefined
    if (card === undefined && !this.pileNames.has(name)) return []
    const [holder, key] = holderOf(this.state, card === undefined ? name : 'supply', seat)
    const found = holder[key] as CardPile | Record<string, CardPile>
    const piles = found instanceof LivePile ? [found] : card === undefined ? Object.values(found) : [found[card]]
    if (piles.every((pile) => pile instanceof LivePile)) return piles
    throw new RuleError(
      `text needs ${name} to be a pile${name.startsWith('supply') ? ': a supply is a record of piles, by card name' : ''}`,
    )
  }

  /** No modifier takes a cost below 0. */
  figure(card: Card, column: string, seat: number): number {
    let figure = Number(card[column] ?? 0)
    if (!this.columns.has(column) || this.isFiguring) return figure
    this.isFiguring = true
    const own = this.programsOf(card).filter(({ modifier }) => modifier?.isOwn)
    for (const { modifier, index } of [...own, ...this.modifiersOf(seat)])
      if (modifier?.column === column)
        figure += modifier.change?.(this, begin(newRun(), index, seat, seat, NO_CARD), card) ?? 0
    this.isFiguring = false
    return column === 'cost' ? Math.max(0, figure) : figure
  }

  announce(event: string, seat: number, card: Card): void {
    if (!this.definition.events?.includes(event)) return
    this.table.asked.push({ event, seat, card })
    this.mustPause = true
  }

  roll(sides: number): number {
    return this.table.roll(sides)
  }

  recall(seat: number, slot: number): number {
    return this.pending.memory[`${seat} ${slot}`] ?? 0
  }

  remember(seat: number, slot: number, value: number): void {
    this.pending.memory[`${seat} ${slot}`] = value
  }

  grant({ seat }: Run, program: number, { until, isOnce }: Span): void {
    this.pending.lasting.push({ program, seat, until: [...until], ...(isOnce && { isOnce }) })
  }

  isShielded(seat: number): boolean {
    return this.modifiersOf(seat).some(({ modifier }) => modifier?.isShield)
  }

  did(_run: Run, { verb }: Action): void {
    // A verb of the game's own may have asked a question.
    if (verb.is.startsWith('verb.own-')) this.mustPause = true
  }

  private programsOf(card: Card): readonly CardProgram[] {
    return this.programs[this.numberOf(card)] ?? []
  }

  /** Whether it waits for something to happen to its own card, wherever that lies. */
  private isAboutItself({ rule, time }: CardProgram): boolean {
    return rule.is === 'triggered' && rule.time.is === `time.${time?.event}`
  }

  private modifiersOf(seat: number): CardProgram[] {
    const inPile = (name: string): CardProgram[] => {
      const holds = ({ modifier }: CardProgram): boolean =>
        modifier !== undefined && !modifier.isOwn && (modifier.pile ?? 'play') === name
      // A hidden pile is read only if that can matter, since whatever the rules read is evidence.
      return this.book.programs.some(holds)
        ? this.piles(name, seat).flatMap((pile) => pile.cards.flatMap((card) => this.programsOf(card).filter(holds)))
        : []
    }
    const granted = this.pending.lasting.flatMap((each) => (each.seat === seat ? this.book.programs[each.program] : []))
    return [...inPile('play'), ...inPile('hand'), ...granted, ...this.house]
  }

  private queue(
    { index, time, source }: CardProgram,
    owner: number,
    { event, seat, card }: RaisedEvent,
    subject: number,
  ): boolean {
    if (time?.event !== event || (time.isOwn && owner !== seat)) return false
    if (time.applies && !time.applies(this, begin(this.scratch, index, owner, seat, subject))) return false
    const run = begin(newRun(), index, owner, seat, subject)
    // A card that was bought or gained is looked for where such cards go.
    const [pile] = card ? this.piles(event === 'play' || event === 'trash' ? event : 'discard', seat) : []
    if (card) run.held = [pile?.index ?? NO_CARD, 1, subject]
    this.table.asked.push({ run, card: this.cards[source] })
    return true
  }
}
