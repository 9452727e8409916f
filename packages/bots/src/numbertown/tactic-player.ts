// Numbertown's rule-based player. It follows one `Tactic`, or with none given the opportunist's choice at each
// decision. It remembers nothing outside its view.

import type { Actions } from '@townsim/engine/actions'
import { ADMITTING, CONSENTING, DEFECTING, GIVING, type Meeting, TAGGING } from '@townsim/engine/numbertown/meeting'
import {
  ACCEPT,
  aimOf,
  BETRAY,
  CHASE,
  EXPLORE,
  FLEE,
  FOLLOW,
  HIDE,
  JOIN,
  OFFER,
  REFUSE,
  SPARE,
  STAY,
  TAG,
  WALK_OFF,
} from '@townsim/engine/numbertown/moves'
import { STEP } from '@townsim/engine/numbertown/rules'
import type { SeatList } from '@townsim/engine/numbertown/seat-list'
import type { SeatView, Sighting } from '@townsim/engine/numbertown/view'
import type { Random } from '@townsim/engine/random'
import type { Player } from '../bot.ts'
import { cheapestToken, gainFrom, rebuffsFrom, tokensAtRisk } from './stakes.ts'
import { opportunistTactic, type Ranks, type Tactic } from './tactics.ts'

export class TacticPlayer implements Player<SeatView> {
  constructor(
    protected readonly ranks: Ranks,
    private readonly fixed: Tactic | null,
  ) {}

  choose(view: SeatView, legal: Actions, random: Random): number {
    if (view.meeting) return this.answer(view, view.meeting, this.tacticFor(view), legal, random)
    if (view.own.members.size > 1 && this.betrayalPays(view) && this.tacticFor(view).betrays) return BETRAY
    return view.own.leader === view.seat ? this.steer(view, this.tacticFor(view), legal) : FOLLOW
  }

  reset(): void {}

  protected tacticFor(view: SeatView): Tactic {
    return this.fixed ?? opportunistTactic(view, this.ranks)
  }

  /** Whether it leaves a side alone, whatever there is to gain. */
  protected spares(_other: Sighting): boolean {
    return false
  }

  /** Flight comes first, then the best of the chases and offers, then roaming or lying low. */
  protected steer(view: SeatView, tactic: Tactic, legal: Actions): number {
    const { own, rules } = view
    const playing = view.tick >= rules.whistle
    const run = view.legs.run / STEP
    let threat = -1
    let threatApart = (tactic.flees * run) ** 2
    let plan = -1
    let planWorth = 0
    for (let i = 0; i < view.seenCount; i++) {
      const other = view.seen[i]
      const ticksAway = Math.sqrt(other.apart) / run
      const lead = rules.leadOf(own.members, other.members, own.total - other.total)
      let worth = 0
      let action = OFFER
      if (this.wantsGang(view, tactic, other)) worth = (rules.scoresSum ? this.ranks.top : 1) / 2
      else if (!playing) continue
      else if (lead < 0 && other.apart < threatApart && this.fears(view, tactic, other)) {
        threat = other.leader
        threatApart = other.apart
      }
      if (
        playing &&
        lead >= 0 &&
        !this.spares(other) &&
        ticksAway <= tactic.chases &&
        (!tactic.weighs || hasStamina(view, other, ticksAway))
      ) {
        const gain = gainFrom(view, other.members, own.members.size) / (lead > 0 ? 1 : 2)
        const appeal = tactic.weighs ? gain : Math.sign(gain)
        // Two lone equals can only back away.
        if (appeal > worth && (lead > 0 || own.members.size + other.members.size > 2)) {
          worth = appeal
          action = CHASE
        }
      }
      if (worth / (0.5 + ticksAway) > planWorth) {
        plan = action + other.leader
        planWorth = worth / (0.5 + ticksAway)
      }
    }
    if (threat >= 0) return FLEE + threat
    if (plan >= 0) return plan
    // A lurker first gets away from base camp, where everyone would pick the same bush.
    return tactic.lurks && 3 * view.tick >= 2 * rules.whistle && legal.has(HIDE) ? HIDE : EXPLORE
  }

  protected fears(view: SeatView, tactic: Tactic, other: Sighting): boolean {
    return tactic.weighs ? tokensAtRisk(view, other.members) > 0 : !view.isCooling(other.leader)
  }

  protected wantsGang(view: SeatView, tactic: Tactic, other: Sighting): boolean {
    const { own, rules } = view
    if (tactic.allies === 'none' || !rules.mayGang(own.members, other.members)) return false
    const suits =
      tactic.allies === 'elite'
        ? this.allElite(view, other.members) && this.allElite(view, own.members)
        : own.total <= this.ranks.top && other.total <= this.ranks.top
    // It will hear out a side that has turned it down once, but will not walk up to it again.
    return suits && rebuffsFrom(view, other.members) <= (view.meeting ? 1 : 0)
  }

  private allElite(view: SeatView, group: SeatList): boolean {
    for (let i = 0; i < group.size; i++) if (view.rules.badges[group.seats[i]] < this.ranks.elite) return false
    return true
  }

  /** Betrayal pays if it outranks its partners, they have tokens it lacks, and time is short or it scored well. */
  private betrayalPays(view: SeatView): boolean {
    const { rules, own, seat, purse } = view
    if (view.tick < rules.whistle || 2 * rules.badges[seat] <= own.total || view.seenCount > 0) return false
    const late = 6 * (rules.end - view.tick) < rules.end - rules.whistle
    if (!late && purse.score < this.ranks.rich / 2) return false
    for (let i = 0; i < own.members.size; i++) {
      const partner = own.members.seats[i]
      if (
        partner !== seat &&
        !purse.holdsNumberOf(partner) &&
        !view.isCooling(partner) &&
        purse.foundEmpty[partner] === 0
      )
        return true
    }
    return false
  }

  private answer(view: SeatView, meeting: Meeting, tactic: Tactic, legal: Actions, random: Random): number {
    const other = view.seen[0]
    switch (meeting.stage) {
      case CONSENTING:
        return this.wantsGang(view, tactic, other) ? ACCEPT : REFUSE
      case TAGGING: {
        const pointless = tactic.weighs && gainFrom(view, other.members, view.own.members.size) === 0
        return pointless || this.spares(other) || this.wantsGang(view, tactic, other) ? SPARE : TAG
      }
      case DEFECTING:
        if (!tactic.betrays) return STAY
        if (legal.has(JOIN)) return this.gainFromPartners(view) > 0 ? JOIN : STAY
        return view.purse.score >= this.ranks.rich ? WALK_OFF : STAY
      case ADMITTING:
        return ACCEPT
      case GIVING:
        return cheapestToken(view, legal, meeting.payee)
      default:
        return lowestBadge(view, legal, random)
    }
  }

  private gainFromPartners(view: SeatView): number {
    const { members } = view.own
    let partners = 0
    for (let i = 0; i < members.size; i++) {
      if (members.seats[i] !== view.seat && !view.purse.holdsNumberOf(members.seats[i])) partners++
    }
    return partners
  }
}

/** It starts a chase with half its stamina left, keeps one up until exhausted, and always chases what is very close. */
function hasStamina({ legs, tick, intent, target }: SeatView, quarry: Sighting, ticksAway: number): boolean {
  const pressing = intent === CHASE && target === quarry.leader
  return ticksAway < 0.8 || legs.energyAt(tick) >= (pressing ? 0.05 : 0.5) * legs.stamina
}

/** Short of tokens, a loser pays the winners least likely to win the game. */
function lowestBadge(view: SeatView, legal: Actions, random: Random): number {
  let best = legal.pick(random)
  for (let i = 0; i < legal.count; i++) {
    if (view.rules.badges[aimOf(legal.at(i))] < view.rules.badges[aimOf(best)]) best = legal.at(i)
  }
  return best
}
