import { ANSWERING, NO_QUESTION, REROLLING } from '@townsim/engine/adventure-town/agenda'
import { BUILD, CELL, HERO, PASS } from '@townsim/engine/adventure-town/moves'
import { CLAIMING, CROSSING, DRAFTING, NUMBERING, PICKING, SPENDING } from '@townsim/engine/adventure-town/public-state'
import type { Rules } from '@townsim/engine/adventure-town/rules'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import { membersOf } from '@townsim/engine/bits'
import type { HabitNamer } from '../learning/learner.ts'
import type { Net } from '../learning/net.ts'
import { FeatureEncoder } from './feature-encoder.ts'
import { heroesIn, rankMates, suitMates } from './heuristics.ts'
import { BUY } from './inputs.ts'

/** Describes, for `exploit`, how a trained seat's choice differs from that of the table's bot. */
export class TownHabits implements HabitNamer<SeatView> {
  private readonly encoder: FeatureEncoder

  constructor(
    rules: Rules,
    private readonly net: Net,
  ) {
    this.encoder = new FeatureEncoder(rules, net)
  }

  name(view: SeatView, own: number, usual: number): string | undefined {
    const { phase, agenda } = view.table
    if (agenda.question === ANSWERING) {
      const asking = view.town[view.rules.effects?.all[agenda.run?.program ?? 0].source ?? 0]
      return asking ? `uses the ${asking.name} otherwise` : 'uses a house rule otherwise'
    }
    if (agenda.question !== NO_QUESTION)
      return agenda.question === REROLLING ? 'times its rerolls otherwise' : undefined
    if (phase === CROSSING) return 'opens with other crosses'
    if (phase === PICKING) return heroHabit(view, own - HERO, usual - HERO)
    if (phase === NUMBERING) return 'writes other numbers on its quest'
    if (phase === DRAFTING) return this.draftHabit(view, own, usual)
    if (phase === SPENDING) return spendHabit(own, usual)
    if (phase === CLAIMING) return own === PASS ? 'puts off a claim' : usual === PASS ? 'claims when it can' : undefined
    if (own !== PASS) return `builds the ${view.town[own - BUILD].name}`
    const goal = this.savingFor(view)
    return goal < 0 ? 'holds on to its coins' : `saves for the ${view.town[goal].name}`
  }

  private draftHabit(view: SeatView, own: number, usual: number): string | undefined {
    const status = this.encoder.status.update(view)
    const [gains, forgoes] = [own, usual].map((face) => heroesIn(status.servedBy(view, face, true) & view.own.hosted))
    if (gains === forgoes) return undefined
    return gains > forgoes ? 'drafts for a claim sooner than for coins' : 'passes up a die for its quest'
  }

  /** The unaffordable building that the net would most like if it could just pay, or −1 if it would buy none. */
  private savingFor(view: SeatView): number {
    const { encoder, net } = this
    const { rules, table, board } = view
    let goal = -1
    let most = 0
    encoder.status.update(view)
    for (const building of membersOf(table.unbuiltLow, table.unbuiltHigh)) {
      const cost = board.priceOf(rules, building)
      if (cost <= board.coins) continue
      net.clear()
      net.choice()
      encoder.situation(view, BUY.situation, cost)
      encoder.builds.saving(view, cost)
      encoder.builds.building(view, building, cost)
      const row = net.score()
      const liking = net.scores[row + 1] - net.scores[row]
      if (liking > most) goal = building
      most = Math.max(most, liking)
    }
    return goal
  }
}

function heroHabit({ quest }: SeatView, own: number, usual: number): string {
  const gains = (mates: (hero: number) => number): boolean =>
    heroesIn(quest.wanted & mates(own)) > heroesIn(quest.wanted & mates(usual))
  if (gains(suitMates)) return 'picks heroes of one suit'
  return gains(rankMates) ? 'picks heroes of one rank' : 'picks other heroes'
}

function spendHabit(own: number, usual: number): string | undefined {
  if (own === PASS || usual === PASS) return own === PASS ? 'leaves its die unspent' : 'spends a die that others keep'
  if (own >= CELL === usual >= CELL) return undefined
  return own >= CELL ? 'lets its lines grow' : 'finishes lines sooner'
}
