import { NO_QUESTION } from '@townsim/engine/adventure-town/agenda'
import { Assignment } from '@townsim/engine/adventure-town/assignment'
import { HEROES } from '@townsim/engine/adventure-town/cards'
import { awaitedBy } from '@townsim/engine/adventure-town/claims'
import type { Clause } from '@townsim/engine/adventure-town/effects/clause'
import type { Effect } from '@townsim/engine/adventure-town/effects/effects'
import { currentEffect } from '@townsim/engine/adventure-town/events'
import type { AdventureTownMatch } from '@townsim/engine/adventure-town/match'
import { BUILD, CELL, CLAIM, claimedBuilding, LINE, NUMBER } from '@townsim/engine/adventure-town/moves'
import type { BuildingCopy } from '@townsim/engine/adventure-town/town'
import type { Watcher } from '@townsim/engine/adventure-town/watcher'
import {
  type Action,
  type Counter,
  type Counters,
  HOUSE,
  has,
  membersOf,
  type Probe,
  type Run,
} from '../../kit/index.ts'
import { EffectTracker } from './effect-tracker.ts'
import { kindsIn } from './kinds.ts'
import { LedgerProbe } from './ledger-probe.ts'

export const WAITS = ['coins', 'building', 'hero', 'die', 'claim'] as const
export const SOURCES = ['cells', 'lines', 'income', 'effects', 'house rule'] as const
type Wait = (typeof WAITS)[number]

export const GIVEN = ['times', 'coins', 'claims'] as const

/** The counter for one clause of a building and all its copies. */
export function benefitName({ row, clauses }: BuildingCopy, clause: Clause, what: string): string {
  return `effect/${row}/${clauses.findIndex(({ rule }) => rule === clause.rule)}/${what}`
}

/** One seat's game so far. */
class SeatLog {
  readonly rounds = { coins: 0, building: 0, hero: 0, die: 0, claim: 0 }
  readonly coins = { cells: 0, lines: 0, income: 0, effects: 0, 'house rule': 0 }
  /** What the seat is waiting for in this round. */
  wait: Wait = 'hero'
  /** The coins that it had left after its turn to build. */
  purse = 0
  lines = 0
  dryRound = 0
  /** The dice that were unspent before the seat's last action. */
  firstUnspent = 0
  secondUnspent = 0
}

/** Counts where Adventure Town's rounds and coins go, and what gets picked. */
export class TownProbe implements Probe, Watcher {
  private logs: SeatLog[] = []
  private readonly assignment: Assignment
  private readonly sums = new Map<string, Counter>()
  private readonly ledger: LedgerProbe
  private readonly tracker: EffectTracker
  /** This game's sums, by what `benefitName` names. */
  private readonly given = new Map<string, number>()
  private readonly byFace = new Int32Array(7)
  private readonly numbers = new Int32Array(6)

  constructor(
    private readonly match: AdventureTownMatch,
    private readonly counters: Counters,
  ) {
    match.watcher = this
    this.assignment = new Assignment(match.rules)
    this.ledger = new LedgerProbe(match, counters)
    const { sites } = match.rules
    for (const { site } of kindsIn(match.rules))
      for (const clause of site.clauses) for (const what of GIVEN) this.given.set(benefitName(site, clause, what), 0)
    this.tracker = new EffectTracker(match, ({ building, clause, coins, claims, isRepeat }) => {
      // What further visitors pay is income, which the ledger has counted already.
      if (clause.kind !== 'serves') this.ledger.credit(building, 'returned', coins)
      // A reroll or a visit that leads to a claim is told twice, and counts once.
      const times = Number(!isRepeat && (claims === 0 || (clause.kind !== 'reroll' && clause.kind !== 'serves')))
      for (const [what, more] of Object.entries({ times, coins, claims })) {
        const name = benefitName(sites[building], clause, what)
        this.given.set(name, (this.given.get(name) ?? 0) + more)
      }
    })
    this.restart()
  }

  rolled(): void {
    this.tracker.rolled()
  }

  effected(run: Run, effect: Effect, action: Action, coins: number): void {
    this.tracker.effected(run, effect, action, coins)
    if (effect.isIncome) this.ledger.credit(effect.source, 'returned', coins)
    if (effect.source !== HOUSE) this.logs[run.owner].coins[effect.isIncome ? 'income' : 'effects'] += coins
  }

  granted(seat: number, action: number): void {
    this.tracker.granted(seat, action)
    this.countGain(seat, action)
  }

  houseGave(seat: number, coins: number): void {
    this.logs[seat].coins['house rule'] += Math.max(0, coins)
  }

  acted(seat: number, action: number, coins: number): void {
    const log = this.logs[seat]
    const board = this.match.table.boards[seat]
    const { agenda, round } = this.match.table
    this.tracker.acted(seat, action, coins)
    if (agenda.question !== NO_QUESTION)
      log.coins[(currentEffect(this.match)?.source ?? HOUSE) === HOUSE ? 'house rule' : 'effects'] += coins
    else if (action >= BUILD) this.countGain(seat, action)
    else if (action >= LINE && round > 0) {
      log.coins[action >= CELL ? 'cells' : 'lines'] += coins
      this.byFace[log.firstUnspent !== board.firstUnspent ? log.firstUnspent : log.secondUnspent] += coins
      if (action < CELL) log.lines++
    } else if (action >= NUMBER + 2 && action <= NUMBER + 5) this.numbers[action - NUMBER]++
    if (action >= LINE && action < BUILD && (board.openLow | board.openHigh) === 0) log.dryRound = round
    log.firstUnspent = board.firstUnspent
    log.secondUnspent = board.secondUnspent
  }

  flipping(): void {
    for (const [seat, log] of this.logs.entries()) log.purse = this.match.table.boards[seat].coins
  }

  gathered(): void {
    const { table } = this.match
    const party = membersOf(table.party)
    this.tracker.gathered()
    this.ledger.gathered()
    this.logs.forEach((log, seat) => {
      const income = party.reduce((sum, hero) => sum + table.boards[seat].income[hero], 0)
      log.coins.income += income
      log.wait = this.waitOf(seat, log.purse)
    })
  }

  roundEnded(): void {
    for (const log of this.logs) log.rounds[log.wait]++
  }

  gameEnded(): void {
    const { match, logs } = this
    const standings = logs.map((_, seat) => match.standing(seat))
    const winner = match.unfinished() ? -1 : logs.findIndex((_, seat) => match.wins(seat))
    const foremost = logs[winner >= 0 ? winner : standings.indexOf(Math.max(...standings))]
    const addTotal = (name: string, count: (log: SeatLog) => number): void => {
      const total = logs.reduce((sum, log) => sum + count(log), 0)
      this.add(name, total)
    }
    for (const wait of WAITS) this.add(`${match.unfinished() ? 'stuck' : 'winner'}/${wait}`, foremost.rounds[wait])
    for (const source of SOURCES) {
      addTotal(`coins/${source}`, (log) => log.coins[source])
      if (!match.unfinished()) this.add(`winner/coins/${source}`, foremost.coins[source])
    }
    this.ledger.gameEnded()
    for (const [name, sum] of this.given) this.add(name, sum)
    this.add('reshuffles', match.table.reshuffles)
    addTotal('lines', (log) => log.lines)
    const dry = logs.map((log) => log.dryRound).filter(Boolean)
    if (dry.length > 0) this.add('dry', Math.min(...dry))
    for (let face = 1; face <= 6; face++) this.add(`face/${face}`, this.byFace[face])
    for (let number = 2; number <= 5; number++) this.add(`number/${number}`, this.numbers[number])
    for (let hero = 0; hero < HEROES; hero++)
      this.add(`hero/${hero}`, match.quests.filter((quest) => has(quest.numbered, hero)).length)
    this.restart()
  }

  /** A building or a claim. */
  private countGain(seat: number, action: number): void {
    if (action < CLAIM) this.ledger.bought(seat, action - BUILD)
    else {
      this.logs[seat].wait = 'claim'
      this.ledger.credit(claimedBuilding(action), 'claims', 1)
    }
  }

  /**
   * What keeps a seat from claiming this round, unless it goes on to claim. `coins` is what it had left to build with.
   */
  private waitOf(seat: number, coins: number): Wait {
    const view = this.match.view(seat)
    const { rules, table, board, quest, own } = view
    const ready = table.party & awaitedBy(view)
    if (ready !== 0)
      return !board.canPayNudge() && own.nudgesLeft > 0 && (ready & quest.nudgeable(rules, board)) !== 0
        ? 'coins'
        : 'die'
    if (this.assignment.homeless(view, quest.wanted) === 0) return 'hero'
    const useful = membersOf(table.unbuiltLow, table.unbuiltHigh).filter(
      (building) => (rules.visitors[building] & this.assignment.needy) !== 0,
    )
    return useful.length > 0 && useful.every((building) => board.priceOf(rules, building) > coins)
      ? 'coins'
      : 'building'
  }

  private add(name: string, value: number): void {
    const sums = this.sums.get(name) ?? this.counters.moments(`why/${name}`)
    this.sums.set(name, sums)
    sums.add(value)
  }

  private restart(): void {
    this.logs = this.match.quests.map(() => new SeatLog())
    for (const name of this.given.keys()) this.given.set(name, 0)
    this.byFace.fill(0)
    this.numbers.fill(0)
  }
}
