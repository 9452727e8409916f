import type { Actions } from '@townsim/engine/actions'
import { NO_QUESTION } from '@townsim/engine/adventure-town/agenda'
import type { Rules } from '@townsim/engine/adventure-town/rules'
import { CLAIMING, DRAFTING, SPENDING } from '@townsim/engine/adventure-town/table'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import type { Random } from '@townsim/engine/random'
import type { Player } from '../bot.ts'
import type { Net } from '../learning/net.ts'
import type { Inquiry } from './contest.ts'
import { Contest } from './contest.ts'
import { CriticRollout } from './critic-rollout.ts'
import { NetPlayer } from './learner.ts'
import { canInferQuests, QuestInference } from './quest-inference.ts'
import { placeOfBest } from './rating.ts'

const DRAFT: Inquiry = {
  rounds: 1,
  margin: 8,
  point: 0.0007,
  glance: 0.7,
  trust: 12,
  noise: 0.03,
  errors: 1.5,
  trifle: 0.002,
}
const SPEND: Inquiry = {
  rounds: 2,
  margin: 6,
  point: 0.0005,
  glance: 0,
  trust: 10,
  noise: 0.01,
  errors: 1.5,
  trifle: 0.002,
}
const BUILD: Inquiry = {
  rounds: 2,
  margin: 7,
  point: 0.001,
  glance: 0,
  trust: 16,
  noise: 0.02,
  errors: 1.8,
  trifle: 0.002,
}

/** The net names the actions worth a thought, and playouts that end in its critic's judgement choose among them. */
export class Expert implements Player<SeatView> {
  private readonly player: NetPlayer
  private readonly inference: QuestInference | null
  private readonly contest: Contest

  constructor(
    rules: Rules,
    private readonly net: Net,
    iterations: number,
  ) {
    this.player = new NetPlayer(rules, net)
    this.inference = canInferQuests(rules) ? new QuestInference(rules) : null
    this.contest = new Contest(new CriticRollout(rules, this.player.encoder.opponents, this.inference, net), iterations)
  }

  choose(view: SeatView, legal: Actions, random: Random): number {
    const { player, contest } = this
    const { phase, agenda } = view.table
    if (phase < DRAFTING || phase === CLAIMING || agenda.question !== NO_QUESTION)
      return player.choose(view, legal, random)
    this.inference?.observe(view)
    const row = player.weigh(view, legal, 1)
    for (let i = 0; i < legal.count; i++) contest.shortlist.ratings[i] = this.net.scores[row + i]
    if (phase === DRAFTING) return contest.winner(view, legal, DRAFT, random)
    // Once every hero has a building, coins matter too little to be worth playouts.
    if (player.encoder.status.homeless === 0)
      return legal.at(placeOfBest(contest.shortlist.ratings, legal.count, random))
    return contest.winner(view, legal, phase === SPENDING ? SPEND : BUILD, random)
  }

  reset(): void {
    this.player.reset()
    this.inference?.forget()
  }
}
