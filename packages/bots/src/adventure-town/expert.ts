// Adventure Town's strongest bot. A trained net shortlists the actions, and a flat search races the shortlist with
// `CriticRollout` as its evaluator. The search draws opponents' quests from what their play has given away.

import type { Actions } from '@townsim/engine/actions'
import { NO_QUESTION } from '@townsim/engine/adventure-town/agenda'
import { CLAIMING, DRAFTING, SPENDING } from '@townsim/engine/adventure-town/public-state'
import type { Rules } from '@townsim/engine/adventure-town/rules'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import type { Random } from '@townsim/engine/random'
import { argmax } from '../argmax.ts'
import type { Player } from '../bot.ts'
import type { Net } from '../learning/net.ts'
import { FlatSearch } from '../search/flat.ts'
import { Racing, type RacingSettings } from '../search/racing.ts'
import { CriticRollout } from './critic-rollout.ts'
import { NetPlayer } from './learner.ts'
import { canInferQuests, QuestInference } from './quest-inference.ts'

const DRAFT: RacingSettings = {
  margin: 8,
  pointValue: 0.0007,
  criticWeight: 0.7,
  priorCount: 12,
  noise: 0.03,
  zScore: 1.5,
  epsilon: 0.002,
}
const SPEND: RacingSettings = { ...DRAFT, margin: 6, pointValue: 0.0005, criticWeight: 0, priorCount: 10, noise: 0.01 }
const BUILD: RacingSettings = { ...SPEND, margin: 7, pointValue: 0.001, priorCount: 16, noise: 0.02, zScore: 1.8 }

export class Expert implements Player<SeatView> {
  private readonly player: NetPlayer
  private readonly inference: QuestInference | null
  private readonly rollout: CriticRollout
  private readonly search: FlatSearch<SeatView>
  private readonly drafts = new Racing(DRAFT)
  private readonly spends = new Racing(SPEND)
  private readonly builds = new Racing(BUILD)
  private readonly ratings = new Float64Array(1024)

  /** `samples` is the most rollouts of each action. */
  constructor(
    rules: Rules,
    private readonly net: Net,
    private readonly samples: number,
  ) {
    this.player = new NetPlayer(rules, net)
    this.inference = canInferQuests(rules) ? new QuestInference(rules) : null
    this.rollout = new CriticRollout(rules, this.player.encoder.opponents, this.inference, net)
    // The critic's values are chances of winning even for a seat alone, whose haste it has already learned.
    this.search = new FlatSearch(this.rollout.match, 'win', () => this.rollout)
  }

  choose(view: SeatView, legal: Actions, random: Random): number {
    const { player, ratings } = this
    const { phase, agenda } = view.table
    if (phase < DRAFTING || phase === CLAIMING || agenda.question !== NO_QUESTION)
      return player.choose(view, legal, random)
    this.inference?.observe(view)
    const row = player.weigh(view, legal, 1)
    for (let i = 0; i < legal.count; i++) ratings[i] = this.net.scores[row + i]
    const isDraft = phase === DRAFTING
    // Once every hero has a building, coins matter too little to be worth a search.
    if (!isDraft && player.encoder.status.homeless === 0) return legal.at(argmax(ratings, legal.count, random))
    const racing = isDraft ? this.drafts : phase === SPENDING ? this.spends : this.builds
    const count = racing.start(legal, ratings, random)
    this.rollout.begin(view.seat, isDraft ? 1 : 2, isDraft, random)
    return this.search.best(view, racing.actions, count, count * this.samples, random, racing)
  }

  reset(): void {
    this.player.reset()
    this.inference?.reset()
  }
}
