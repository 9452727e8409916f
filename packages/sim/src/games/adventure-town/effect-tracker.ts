import { ANSWERING, FREE_CROSS, REROLLING } from '@townsim/engine/adventure-town/agenda'
import { heroesWith } from '@townsim/engine/adventure-town/cards'
import type { Clause, PassiveKind } from '@townsim/engine/adventure-town/effects/clause'
import type { Effect } from '@townsim/engine/adventure-town/effects/effects'
import { currentEffect } from '@townsim/engine/adventure-town/events'
import type { AdventureTownMatch } from '@townsim/engine/adventure-town/match'
import { BUILD, CLAIM, claimedBuilding, claimedHero, PASS } from '@townsim/engine/adventure-town/moves'
import { rowsOf } from '@townsim/engine/adventure-town/town'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import type { Watcher } from '@townsim/engine/adventure-town/watcher'
import { HOUSE, has, membersOf, type Run, sizeOf } from '../../kit/index.ts'

/** One time that an effect did something for a seat. */
export interface Benefit {
  readonly seat: number
  readonly building: number
  readonly clause: Clause
  /** Gained, or saved. */
  readonly coins: number
  /** 1 for a claim that could not have been made without it. */
  readonly claims: number
  /** It is more of a use that has been counted. */
  readonly isRepeat?: boolean
}

type Passive = Pick<Benefit, 'building' | 'clause'>

/**
 * Works out what each effect gives its owner. Passive effects raise no event, so their benefits are inferred from the
 * seat's actions.
 */
export class EffectTracker implements Watcher {
  /** By seat: this round's dice before any reroll, and the rerolls that it has taken in the game. */
  private readonly drafted: number[][] = []
  private readonly rerolls: number[] = []

  constructor(
    private readonly match: AdventureTownMatch,
    private readonly onBenefit: (benefit: Benefit) => void,
  ) {}

  rolled(): void {
    this.drafted.length = 0
    if (this.match.table.round === 1) this.rerolls.length = 0
  }

  effected(
    { owner: seat, acts }: Run,
    { source: building, clause, isIncome }: Effect,
    _action: unknown,
    coins: number,
  ): void {
    // A cross counts when it is taken.
    if (isIncome || building === HOUSE || clause.kind === 'cross') return
    this.onBenefit({ seat, building, clause, coins, claims: 0, isRepeat: acts > 1 })
  }

  granted(seat: number, action: number): void {
    const { source: building = HOUSE, clause } = currentEffect(this.match) ?? {}
    if (clause && building !== HOUSE && action >= CLAIM)
      this.onBenefit({ seat, building, clause, coins: 0, claims: 1, isRepeat: true })
  }

  acted(seat: number, action: number, coins: number): void {
    const { match } = this
    const { question } = match.table.agenda
    if (action === PASS || question === ANSWERING || match.rules.effects === null) return
    const view = match.view(seat)
    const effect = question === FREE_CROSS && currentEffect(match)
    if (effect) {
      const { source: building, clause } = effect
      if (building !== HOUSE)
        this.onBenefit({ seat, building, clause, coins, claims: 0, isRepeat: clause.kind !== 'cross' })
    } else if (question === REROLLING) this.rerolled(view)
    else if (action >= CLAIM) this.claimed(view, claimedHero(action), claimedBuilding(action))
    else if (action >= BUILD) this.bought(view, action - BUILD)
    else if (action <= 6) this.drafted[seat] = view.dice(seat)
  }

  gathered(): void {
    const { views, table, rules } = this.match
    for (const view of rules.effects === null ? [] : views) {
      for (const { building, clause } of this.passives(view, 'serves')) {
        const { visitors, ownVisitors } = rules.sites[building]
        const guests = table.party & visitors & ~ownVisitors & heroesWith(clause.marks)
        const coins = sizeOf(guests) * rules.incomes[building]
        if (guests !== 0) this.onBenefit({ seat: view.seat, building, clause, coins, claims: 0 })
      }
    }
  }

  /** The seat's passive effects of one kind, in the sheet's order. */
  private passives({ rules, board }: SeatView, kind: PassiveKind): Passive[] {
    return membersOf(board.ownedLow, board.ownedHigh).flatMap((building) =>
      rules.sites[building].clauses.flatMap((clause) => (clause.kind === kind ? { building, clause } : [])),
    )
  }

  private rerolled(view: SeatView): void {
    const { seat } = view
    this.rerolls[seat] = (this.rerolls[seat] ?? 0) + 1
    const cause = this.lastReroll(view)
    if (cause) this.onBenefit({ seat, ...cause, coins: 0, claims: 0 })
  }

  /** Rerolls are taken to be used up in the sheet's order. */
  private lastReroll(view: SeatView): Passive | undefined {
    const each = this.passives(view, 'reroll').flatMap((passive) =>
      Array<typeof passive>(passive.clause.amount).fill(passive),
    )
    return each[this.rerolls[view.seat] - 1]
  }

  private bought(view: SeatView, bought: number): void {
    const { options, rules, seat } = view
    let cost = Math.max(0, rowsOf(options)[rules.sites[bought].row].cost + options['town.cost-shift'])
    for (const passive of this.passives(view, 'discount')) {
      const coins = passive.building === bought ? 0 : Math.min(cost, passive.clause.amount)
      cost -= coins
      if (coins > 0) this.onBenefit({ seat, ...passive, coins, claims: 0 })
    }
  }

  private claimed(view: SeatView, hero: number, building: number): void {
    const { rules, board, quest, own, seat } = view
    const here = (kind: PassiveKind): Passive[] =>
      this.passives(view, kind).filter((passive) => passive.building === building)
    const isNudged = !has(quest.matched(rules, board), hero)
    const couldNudge = isNudged || (own.nudgesLeft > 0 && board.canPayNudge())
    const wasServed = this.drafted[seat].some((face) =>
      has(quest.exact[face] | (couldNudge ? quest.near[face] : 0), hero),
    )
    const isRerolled = this.drafted[seat].join() !== view.dice(seat).join()
    const causes = [
      !has(rules.sites[building].ownVisitors, hero) &&
        here('serves').find(({ clause }) => has(heroesWith(clause.marks), hero)),
      own.rooms !== null && own.rooms[building] < rules.rooms[building] - 1 && here('claims')[0],
      isRerolled && !wasServed && this.lastReroll(view),
    ]
    for (const cause of causes) if (cause) this.onBenefit({ seat, ...cause, coins: 0, claims: 1 })
    const [free] = this.passives(view, 'nudges')
    if (isNudged && free) this.onBenefit({ seat, ...free, coins: 1, claims: Number(board.coins === 0) })
  }
}
