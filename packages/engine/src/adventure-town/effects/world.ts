import { isIn } from '../../bits.ts'
import type { Action } from '../../language/rule.ts'
import { begin, DONE, newRun, PAUSED } from '../../language/rulebook.ts'
import { HOUSE, NO_ANSWER, type Option, type Run } from '../../language/vocabulary.ts'
import { MOST_GLIMPSED } from '../deck.ts'
import { BUILD, CLAIM } from '../moves.ts'
import type { GameState } from '../state.ts'
import type { TownWorld } from '../text/meanings.ts'
import type { SeatView } from '../view.ts'
import type { Effect, Effects } from './effects.ts'

/** Text that doubles a purse each round must not overflow it. */
const LARGEST_PURSE = 2 ** 29

/** The events that a rule's own actions can raise. */
export interface Raiser {
  built(view: SeatView, building: number): boolean
  claimed(view: SeatView, building: number, hero: number): boolean
  reshuffled(): void
}

/** Carries out the effect that is on the agenda, and gives its text the game to work on. */
export class TextWorld implements TownWorld {
  readonly players: number
  mustPause = false
  /** The coins that the effect's owner had after its last action. */
  private coins = 0
  private readonly run: Run
  /** For a modifier or a trigger's filter, which take no steps. */
  private readonly scratch = newRun()

  constructor(
    readonly state: GameState,
    private readonly effects: Effects,
    private readonly raiser: Raiser,
  ) {
    this.players = state.players
    this.run = state.table.agenda.run as Run
  }

  get period(): number {
    return this.state.table.round
  }

  /** An effect whose building has gone since it was triggered does nothing. */
  start(effect: Effect, seat: number, actor: number, subject: number): void {
    const { agenda, boards } = this.state.table
    const { source } = effect
    begin(this.run, effect.index, seat, actor, subject)
    agenda.isRunning =
      !this.effects.isRich ||
      source === HOUSE ||
      effect.isGranted ||
      isIn(source, boards[seat].ownedLow, boards[seat].ownedHigh)
  }

  /** Goes on with the effect, as far as it can without an answer. It returns the options of a question that has several. */
  resume(choice = NO_ANSWER): readonly Option[] | undefined {
    const { run } = this
    const { agenda, boards } = this.state.table
    this.coins = boards[run.owner].coins
    let stop = this.effects.book.resume(this, run, choice)
    while (stop !== DONE && stop !== PAUSED && stop.length === 1)
      stop = this.effects.book.resume(this, run, stop[0].value)
    agenda.isRunning = stop !== DONE
    return stop === DONE || stop === PAUSED ? undefined : stop
  }

  options(): readonly Option[] {
    return this.effects.book.options(this, this.run)
  }

  /** Whether an event sets an effect off for a seat. */
  applies({ time, index }: Effect, seat: number, actor: number, subject: number): boolean {
    if (time?.isOwn && seat !== actor) return false
    return time?.applies?.(this, begin(this.scratch, index, seat, actor, subject)) ?? true
  }

  /** How often a rule has been granted to a seat since this was last asked. */
  takeGrants({ index }: Effect, seat: number): number {
    const slot = this.effects.book.slotCount + index
    const times = this.recall(seat, slot)
    this.remember(seat, slot, 0)
    return times
  }

  /** Works out what each building now costs a seat. Rises come before reductions, so that a floor holds. */
  reprice(seat: number): void {
    const { table, rules } = this.state
    const { prices, extras, discount, ownedLow, ownedHigh } = table.boards[seat]
    if (prices === null || extras === null) return
    prices.set(rules.costs)
    for (const { source, index, modifier } of this.effects.pricing) {
      if (source !== HOUSE && !modifier?.forBuyers && !isIn(source, ownedLow, ownedHigh)) continue
      const run = begin(this.scratch, index, seat, seat, 0)
      for (let building = 0; building < prices.length; building++)
        prices[building] = modifier?.price?.(this, run, building, prices[building]) ?? prices[building]
    }
    for (let building = 0; building < prices.length; building++) prices[building] -= discount + extras.voucher
  }

  roll(sides: number): number {
    const { luck, houseLuck } = this.state
    return 1 + (this.effects.all[this.run.program].source === HOUSE ? houseLuck : luck).below(sides)
  }

  recall(seat: number, slot: number): number {
    return this.state.table.agenda.memory?.[8 * slot + seat] ?? 0
  }

  remember(seat: number, slot: number, value: number): void {
    ;(this.state.table.agenda.memory as Int32Array)[8 * slot + seat] = Math.min(LARGEST_PURSE, value)
  }

  grant({ seat }: Run, program: number): void {
    const slot = this.effects.book.slotCount + program
    this.remember(seat, slot, this.recall(seat, slot) + 1)
  }

  isShielded(seat: number): boolean {
    return this.state.table.boards[seat].extras?.isShielded === true
  }

  did(run: Run, action: Action): void {
    const { watcher, table } = this.state
    if (watcher === null) return
    const gained = table.boards[run.owner].coins - this.coins
    this.coins += gained
    watcher.effected?.(run, this.effects.all[run.program], action, gained)
  }

  addCoins(seat: number, coins: number): void {
    const { table, watcher } = this.state
    const board = table.boards[seat]
    board.coins = Math.min(LARGEST_PURSE, board.coins + coins) | 0
    if (watcher !== null && this.effects.all[this.run.program].source === HOUSE) watcher.houseGave?.(seat, coins)
  }

  build(seat: number, building: number, price: number): void {
    const view = this.state.views[seat]
    view.board.coins -= price
    this.state.acquire(view, building)
    this.state.watcher?.granted?.(seat, BUILD + building)
    this.raiser.built(view, building)
  }

  claim(seat: number, hero: number, building: number): void {
    const view = this.state.views[seat]
    this.state.claim(view, hero, building)
    this.state.watcher?.granted?.(seat, CLAIM + 64 * hero + building)
    this.raiser.claimed(view, building, hero)
  }

  /** A shared building is lost to one seat alone, and cannot be handed on. */
  disown(seat: number, building: number, heir?: number): void {
    const { state } = this
    const { rules, board, own } = state.views[seat]
    if (!isIn(building, board.ownedLow, board.ownedHigh) || (heir !== undefined && rules.sites[building].isShared))
      return
    board.disown(rules, building)
    own.recount(rules, board)
    if (heir !== undefined) {
      state.table.boards[heir].own(rules, building)
      state.progress[heir].recount(rules, state.table.boards[heir])
    }
    state.findAwaited()
    state.endCheck.reset()
  }

  reshuffle(): void {
    const { state } = this
    const { table, rules } = state
    table.discards = table.buried = 0
    table.reshuffles++
    state.deck.shuffle(rules, table)
    state.forget(MOST_GLIMPSED)
    state.watcher?.reshuffled?.()
    this.raiser.reshuffled()
  }
}
