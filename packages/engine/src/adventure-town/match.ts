import type { Actions } from '../actions.ts'
import { has, highBit, lowBit, lowest, sizeOf, withoutLowest } from '../bits.ts'
import { type Match, OVER } from '../game.ts'
import { Random } from '../random.ts'
import type { Board } from './board.ts'
import { Deck } from './deck.ts'
import { listFaces, oneDie, onlyFace, roll } from './dice.ts'
import { fillQuest, guessProgress, guessQuest } from './guess.ts'
import { Housing } from './housing.ts'
import { BUILD, CELL, CLAIM, claimedBuilding, claimedHero, LINE, moveName, NUMBER, PASS } from './moves.ts'
import { Progress, Quest } from './quest.ts'
import { NO_FACE, type Rules } from './rules.ts'
import { applySetUp, listSetUp, onlySetUp, setUpStep } from './set-up.ts'
import { BUILDING, CLAIMING, DRAFTING, SPENDING, Table } from './table.ts'
import { SeatView } from './view.ts'
import type { Watcher } from './watcher.ts'

const NOTHING_LEFT = 2 ** 31 - 1

/**
 * The order of play. Each `ask…` method goes on from a turn to the next seat that has a real choice, and returns
 * false when its step has ended for all seats.
 */
export class AdventureTownMatch implements Match<SeatView> {
  readonly players: number
  seat = OVER
  watcher: Watcher | null = null
  readonly table: Table
  readonly quests: Quest[]
  readonly progress: Progress[]
  readonly deck = new Deck()
  private readonly dice = new Random()
  private readonly blank: Table
  private readonly views: SeatView[]
  private readonly housing: Housing
  private ending: 'stalled' | 'limit' | undefined = undefined
  /** Only a building or a claim can end a game early. */
  private mayHaveEnded = true
  /** The cells or the buildings open to the seat to move, kept from finding that it has a choice. */
  private offeredLow = 0
  private offeredHigh = 0
  /** Fewer coins than this are known to buy nothing. */
  private cheapest = 0
  /** The heroes that any seat both wants and has a building for. */
  private awaited = 0

  constructor(readonly rules: Rules) {
    this.players = rules.players
    this.table = new Table(rules)
    this.blank = new Table(rules)
    this.housing = new Housing(rules)
    this.quests = this.table.boards.map(() => new Quest())
    this.progress = this.table.boards.map(() => new Progress())
    const open = rules.options['quest.progress'] === 'public'
    this.views = this.quests.map((quest, seat) => {
      const seen = this.progress.map((progress, other) => (open || other === seat ? progress : null))
      return new SeatView(rules, this.table, seat, quest, this.progress[seat], seen)
    })
  }

  get length(): number {
    return this.table.round
  }

  start(random: Random): void {
    this.table.copy(this.blank)
    this.shake(random)
    for (let seat = 0; seat < this.players; seat++) {
      this.progress[seat].clear(this.rules)
      this.deal(seat, random)
    }
    this.awaited = 0
    this.askSetUp()
  }

  guess(view: SeatView, random: Random): void {
    const { rules, table } = this
    table.copy(view.table)
    this.shake(random)
    this.seat = view.seat
    for (let seat = 0; seat < this.players; seat++) {
      const seen = view.progress[seat]
      const quest = this.quests[seat]
      if (seen) this.progress[seat].copy(seen)
      else guessProgress(rules, table.boards[seat], table.round, this.progress[seat], random)
      quest.clear()
      if (seat === view.seat) quest.copy(view.quest)
      else if (table.round === 0 && seat > view.seat) this.deal(seat, random)
      else guessQuest(rules, table.boards[seat], this.progress[seat], quest, random)
    }
    this.findAwaited()
    if (table.phase === SPENDING) this.askSpend(table.turn)
    if (table.phase === BUILDING) this.askBuild(table.turn)
  }

  view(seat: number): SeatView {
    return this.views[seat]
  }

  legal(actions: Actions): void {
    const { phase, pool } = this.table
    if (phase === DRAFTING) listFaces(pool, actions)
    else if (phase === SPENDING || phase === BUILDING) {
      actions.passOr(phase === SPENDING ? CELL : BUILD, this.offeredLow, this.offeredHigh)
      if (phase === SPENDING) actions.addEach(LINE, this.table.boards[this.seat].finishable())
    } else if (phase === CLAIMING) this.listClaims(actions)
    else listSetUp(this.rules, phase, this.table.boards[this.seat], this.quests[this.seat], actions)
  }

  advance(action: number): void {
    const { table, seat } = this
    const { phase, turn } = table
    if (phase === DRAFTING) {
      this.draft(seat, turn, action)
      if (this.askDraft(turn + 1)) return
    } else if (phase < DRAFTING) {
      this.setUp(action)
      this.askSetUp()
      return
    } else {
      const board = table.boards[seat]
      const coins = board.coins
      if (action >= CLAIM) this.claim(board, claimedHero(action), claimedBuilding(action))
      else if (action >= BUILD) this.build(board, action - BUILD)
      else if (action >= CELL) board.spendOnCell(this.rules, action - CELL)
      else if (action >= LINE) board.spendOnLine(this.rules, action - LINE)
      this.watcher?.acted?.(seat, action, board.coins - coins)
      if (phase === SPENDING) {
        const spendsOn = (board.firstUnspent | board.secondUnspent) !== NO_FACE && action !== PASS
        if (this.askSpend(spendsOn ? turn : turn + 1)) return
      } else if (phase === BUILDING ? this.askBuild(turn + 1) : this.askClaim(turn + 1)) return
    }
    this.playOnAfter(phase)
  }

  wins(seat: number): boolean {
    return this.quests[seat].wanted === 0
  }

  unfinished(): 'stalled' | 'limit' | undefined {
    return this.ending
  }

  /** A claim counts in full, and a building that is ready for one counts half. */
  standing(seat: number): number {
    const board = this.table.boards[seat]
    const { claimed, usedLow, usedHigh } = this.progress[seat]
    const { wanted } = this.quests[seat]
    const housed = sizeOf(wanted) - this.housing.house(wanted, board.ownedLow & ~usedLow, board.ownedHigh & ~usedHigh)
    return (sizeOf(claimed) + housed / 2) / this.rules.questLength
  }

  actionName(action: number): string {
    return moveName(action, this.rules.town)
  }

  isSecret(action: number): boolean {
    if (this.table.phase === CLAIMING) return action === PASS || this.rules.options['quest.progress'] === 'secret'
    return action >= NUMBER && action < LINE
  }

  private shake(random: Random): void {
    this.dice.seedFrom(random)
    this.deck.random.seedFrom(random)
    this.deck.shuffle(this.rules, this.table)
    this.ending = undefined
    this.mayHaveEnded = true
    this.cheapest = 0
  }

  private findAwaited(): void {
    this.awaited = 0
    for (let seat = 0; seat < this.players; seat++)
      this.awaited |= this.quests[seat].wanted & this.progress[seat].hosted
  }

  private deal(seat: number, random: Random): void {
    this.quests[seat].clear()
    if (this.rules.options['quest.heroes'] === 'dealt') fillQuest(this.rules, this.quests[seat], 0, random)
  }

  private askSetUp(): void {
    const { rules, table } = this
    for (; table.turn < this.players; table.turn++) {
      this.seat = table.turn
      const board = table.boards[this.seat]
      const quest = this.quests[this.seat]
      for (let step = setUpStep(rules, board, quest); step !== DRAFTING; step = setUpStep(rules, board, quest)) {
        table.phase = step
        const forced = onlySetUp(rules, step, board, quest)
        if (forced === PASS) return
        this.setUp(forced)
      }
    }
    this.roll()
    if (!this.askDraft(0)) this.playOnAfter(DRAFTING)
  }

  private setUp(action: number): void {
    applySetUp(this.rules, this.table.boards[this.seat], this.quests[this.seat], action)
    this.watcher?.acted?.(this.seat, action, 0)
  }

  /** Runs the steps that follow one that has ended, round after round, until a seat has a choice. */
  private playOnAfter(ended: number): void {
    for (let done = ended; ; done = DRAFTING) {
      if (done < SPENDING && this.askSpend(0)) return
      if (done < BUILDING && this.askBuild(0)) return
      if (done < CLAIMING) {
        this.welcomeParty()
        if (this.askClaim(0)) return
      }
      if (this.endRound()) return
      this.roll()
      if (this.askDraft(0)) return
    }
  }

  private seatAt(turn: number): number {
    return this.rules.order[16 * this.table.leader + turn]
  }

  private ask(phase: number, turn: number, seat: number): boolean {
    this.table.phase = phase
    this.table.turn = turn
    this.seat = seat
    return true
  }

  private roll(): void {
    const { table } = this
    table.round++
    table.pool = roll(this.rules.dice, this.dice)
    for (let seat = 0; seat < this.players; seat++) table.boards[seat].returnDice()
    this.watcher?.rolled?.()
  }

  private askDraft(from: number): boolean {
    for (let turn = from; turn < this.rules.drafts; turn++) {
      const forced = onlyFace(this.table.pool)
      if (forced === NO_FACE) return this.ask(DRAFTING, turn, this.seatAt(turn))
      this.draft(this.seatAt(turn), turn, forced)
    }
    return false
  }

  private draft(seat: number, turn: number, face: number): void {
    const board = this.table.boards[seat]
    this.table.pool -= oneDie(face)
    if (turn < this.players) board.firstDie = board.firstUnspent = face
    else board.secondDie = board.secondUnspent = face
    this.watcher?.acted?.(seat, face, 0)
  }

  private askSpend(from: number): boolean {
    const { rules, table } = this
    for (let turn = from; turn < this.players; turn++) {
      const seat = this.seatAt(turn)
      const board = table.boards[seat]
      this.offeredLow = board.spendableLow(rules)
      this.offeredHigh = board.spendableHigh(rules)
      if ((this.offeredLow | this.offeredHigh) !== 0) return this.ask(SPENDING, turn, seat)
    }
    return false
  }

  private askBuild(from: number): boolean {
    const { rules, table } = this
    for (let turn = from; turn < this.players; turn++) {
      const seat = this.seatAt(turn)
      const { coins } = table.boards[seat]
      if (coins < this.cheapest) continue
      const spendable = Math.min(coins, rules.dearest)
      this.offeredLow = table.unbuiltLow & rules.affordableLow[spendable]
      this.offeredHigh = table.unbuiltHigh & rules.affordableHigh[spendable]
      if ((this.offeredLow | this.offeredHigh) !== 0) return this.ask(BUILDING, turn, seat)
      this.cheapest = coins < rules.dearest ? coins + 1 : NOTHING_LEFT
    }
    return false
  }

  private build(board: Board, building: number): void {
    board.buy(this.rules, building)
    this.progress[this.seat].hosted |= this.rules.visitors[building]
    this.awaited |= this.quests[this.seat].wanted & this.rules.visitors[building]
    this.table.unbuiltLow &= ~lowBit(building)
    this.table.unbuiltHigh &= ~highBit(building)
    this.mayHaveEnded = true
  }

  private welcomeParty(): void {
    const { table } = this
    this.deck.gather(this.rules, table, this.watcher)
    for (let rest = table.party; rest !== 0; rest = withoutLowest(rest)) {
      const hero = lowest(rest)
      for (let seat = 0; seat < this.players; seat++) table.boards[seat].coins += table.boards[seat].income[hero]
    }
    this.watcher?.gathered?.()
  }

  /** The heroes in town that the seat wants, has a building for, and has a die for. */
  private claimable(seat: number): number {
    const quest = this.quests[seat]
    const progress = this.progress[seat]
    const heroes = this.table.party & quest.wanted & progress.hosted
    if (heroes === 0) return 0
    const board = this.table.boards[seat]
    const mayNudge = board.coins > 0 && progress.nudgesLeft > 0
    return heroes & (quest.matched(this.rules, board) | (mayNudge ? quest.nudgeable(this.rules, board) : 0))
  }

  private askClaim(from: number): boolean {
    if ((this.table.party & this.awaited) === 0) return false
    for (let turn = from; turn < this.players; turn++) {
      if (this.claimable(this.seatAt(turn)) !== 0) return this.ask(CLAIMING, turn, this.seatAt(turn))
    }
    return false
  }

  private listClaims(actions: Actions): void {
    const board = this.table.boards[this.seat]
    actions.add(PASS)
    const { usedLow, usedHigh } = this.progress[this.seat]
    for (let rest = this.claimable(this.seat); rest !== 0; rest = withoutLowest(rest)) {
      const hero = lowest(rest)
      actions.addEach(CLAIM + 64 * hero, this.rules.visitedLow[hero] & board.ownedLow & ~usedLow)
      actions.addEach(CLAIM + 64 * hero + 32, this.rules.visitedHigh[hero] & board.ownedHigh & ~usedHigh)
    }
  }

  private claim(board: Board, hero: number, building: number): void {
    const quest = this.quests[this.seat]
    const progress = this.progress[this.seat]
    if (!has(quest.matched(this.rules, board), hero)) {
      board.coins--
      progress.nudgesLeft--
    }
    quest.wanted &= ~(1 << hero)
    progress.cross(hero, building)
    progress.recount(this.rules, board)
    this.findAwaited()
    this.mayHaveEnded = true
  }

  /** Returns true if the game ends with this round. */
  private endRound(): boolean {
    const { table } = this
    table.discards |= table.party
    table.party = 0
    let over = this.mayHaveEnded && this.isWonOrStalled()
    if (!over && table.round === this.rules.roundLimit) {
      this.ending = 'limit'
      over = true
    }
    if (over) this.seat = OVER
    else table.leader = table.leader + 1 === this.players ? 0 : table.leader + 1
    this.watcher?.roundEnded?.()
    return over
  }

  private isWonOrStalled(): boolean {
    const { table } = this
    this.mayHaveEnded = false
    for (let seat = 0; seat < this.players; seat++) if (this.wins(seat)) return true
    for (let seat = 0; seat < this.players; seat++) {
      const low = table.unbuiltLow | (table.boards[seat].ownedLow & ~this.progress[seat].usedLow)
      const high = table.unbuiltHigh | (table.boards[seat].ownedHigh & ~this.progress[seat].usedHigh)
      if (this.housing.house(this.quests[seat].wanted, low, high) === 0) return false
    }
    this.ending = 'stalled'
    return true
  }
}
