import type { Actions } from '@townsim/engine/actions'
import { NOBODY } from '@townsim/engine/numbertown/meeting'
import { BETRAY, EXPLORE, FOLLOW, HIDE, JOIN, LEAVE, STAY, WAIT, WALK_OFF } from '@townsim/engine/numbertown/moves'
import type { SeatList } from '@townsim/engine/numbertown/seat-list'
import type { SeatView, Sighting } from '@townsim/engine/numbertown/view'
import type { Random } from '@townsim/engine/random'
import { rebuffsFrom } from './stakes.ts'
import { type Stance, stanceNamed } from './stances.ts'
import { TacticPlayer } from './tactic-player.ts'
import { CONSPIRATOR, type Ranks, type Tactic } from './tactics.ts'

/** It leaves a gang that has won it nothing for 1 / PATIENCE of the playing time. */
const PATIENCE = 4

/** Plays a `Stance`, picked at its first decision. It remembers the strongest side seen, and when it last scored. */
export class Diplomat extends TacticPlayer {
  stance: Stance | null = null
  private strongest = 0
  private score = 0
  private gangTotal = 0
  /** The tick of its last gain, or of the last change in its gang. */
  private since = 0
  /** The leader of the last gang that it gave up on, which it will not join again. */
  private abandonedLeader = NOBODY

  constructor(
    ranks: Ranks,
    private readonly pick: (view: SeatView, random: Random) => Stance,
    /** Seats that have agreed beforehand to stand together, if this is one of them. */
    private readonly pact: readonly number[] = [],
  ) {
    super(ranks, null)
  }

  override choose(view: SeatView, legal: Actions, random: Random): number {
    this.stance ??= this.pick(view, random)
    const { rules, own, tick, meeting } = view
    this.observe(view)
    if (this.pact.length > 1 && own.leader !== view.seat && !meeting && this.isPactIn(own.members, view.seat))
      return FOLLOW
    const action = super.choose(view, legal, random)
    if (action === FOLLOW && this.stance.isRestless && this.isStuck(view) && random.below(own.members.size) === 0) {
      this.abandonedLeader = own.leader
      return LEAVE
    }
    const isIdle = action === EXPLORE || action === HIDE
    if (isIdle && this.stance.waits && tick < rules.whistle) return WAIT
    const deserts = action === BETRAY || action === JOIN || action === WALK_OFF
    if (deserts && this.isPactIn(own.members, view.seat)) return meeting ? STAY : this.steer(view, CONSPIRATOR, legal)
    return action
  }

  override reset(): void {
    this.stance = null
    this.abandonedLeader = NOBODY
    this.strongest = this.score = this.gangTotal = this.since = 0
  }

  protected override tacticFor(view: SeatView): Tactic {
    return this.stance?.tactic ?? super.tacticFor(view)
  }

  protected override spares(other: Sighting): boolean {
    return this.isPactIn(other.members, NOBODY)
  }

  protected override fears(view: SeatView, tactic: Tactic, other: Sighting): boolean {
    return !this.spares(other) && super.fears(view, tactic, other)
  }

  protected override wantsGang(view: SeatView, tactic: Tactic, other: Sighting): boolean {
    const { own, rules } = view
    const { grows } = this.stance as Stance
    if (!rules.mayGang(own.members, other.members)) return false
    const rebuffs = rebuffsFrom(view, other.members) - (view.meeting ? 1 : 0)
    if (this.spares(other)) return rebuffs <= 2
    if (grows === 'pact-only' || other.members.has(this.abandonedLeader)) return false
    const goal = grows === 'to-majority' ? this.ranks.half : grows === 'in-answer' ? this.strongest : 0
    // The strongest side has no need of allies, so only two sides that are both outranked join up.
    const isNeeded =
      grows === 'to-majority' ? own.total <= goal && other.total <= goal : own.total < goal && other.total < goal
    return (isNeeded && rebuffs <= 1) || super.wantsGang(view, tactic, other)
  }

  private observe({ seen, seenCount, own, purse, tick, rules }: SeatView): void {
    for (let i = 0; i < seenCount; i++)
      if (seen[i].members.size > 1 && seen[i].total > this.strongest) this.strongest = seen[i].total
    if (purse.score > this.score || own.total !== this.gangTotal || tick < rules.whistle) this.since = tick
    this.score = purse.score
    this.gangTotal = own.total
  }

  /** Its gang has won it nothing for long, there is time to find another, and nobody is about to pounce. */
  private isStuck({ rules, tick, seenCount, purse }: SeatView): boolean {
    const patience = (rules.end - rules.whistle) / PATIENCE
    return (
      seenCount === 0 && tick - this.since > patience && rules.end - tick > patience && purse.score < this.ranks.rich
    )
  }

  /** Whether a group holds a partner, other than this seat. */
  private isPactIn(group: SeatList, except: number): boolean {
    for (let i = 0; i < this.pact.length; i++) if (this.pact[i] !== except && group.has(this.pact[i])) return true
    return false
  }
}

/** The chance that a diplomat waits at base camp. */
const WAITING = 0.3

export function usualStance(_view: SeatView, random: Random): Stance {
  return stanceNamed('diplomat', random.fraction() < WAITING)
}
