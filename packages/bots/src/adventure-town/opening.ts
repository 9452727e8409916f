import type { Actions } from '@townsim/engine/actions'
import { Assignment } from '@townsim/engine/adventure-town/assignment'
import { HERO, NUMBER } from '@townsim/engine/adventure-town/moves'
import type { Rules } from '@townsim/engine/adventure-town/rules'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import type { Random } from '@townsim/engine/random'
import { heroesIn, NEVER, pricesIn, rankMates, suitMates } from './heuristics.ts'
import type { Weights } from './weights.ts'

/** How a planner makes its quest. Ratings go into `worth`, by place in the legal list. */
export class Opening {
  private readonly assignment: Assignment
  /** By hero, the penalty for the cost of the cheapest building that it visits. */
  private readonly expense: Float64Array
  private readonly anyQuestFits: boolean
  /** Whether heroes of one suit or rank visit the same buildings. */
  private readonly matesShareBuildings: boolean

  constructor(
    rules: Rules,
    private readonly weights: Weights,
    priceLevel: number,
  ) {
    this.assignment = new Assignment(rules)
    this.expense = Float64Array.from(pricesIn(rules).cheapest, (cost) => (weights.cheapHero * cost) / priceLevel)
    this.anyQuestFits = this.assignment.fitsEveryone()
    this.matesShareBuildings = rules.options['visit.match'] === 'either'
  }

  rateHeroes(view: SeatView, legal: Actions, random: Random, worth: Float64Array): void {
    for (let i = 0; i < legal.count; i++)
      worth[i] = this.rateHero(view, legal.at(i) - HERO) + this.weights.heroNoise * random.fraction()
  }

  /** Favours one number for the whole quest, so that one good die serves whichever hero comes. */
  rateNumbers({ board, quest }: SeatView, legal: Actions, random: Random, worth: Float64Array): void {
    const { edgeNumber, lineNumber } = this.weights
    for (let i = 0; i < legal.count; i++) {
      const number = legal.at(i) - NUMBER
      const kin = 2 * heroesIn(quest.exact[number]) + heroesIn(quest.near[number])
      const finishes = board.finishedBy(number - 1) | board.finishedBy(number) | board.finishedBy(number + 1)
      const liking = (number === 2 || number === 5 ? edgeNumber : 0) + (finishes !== 0 ? lineNumber : 0)
      worth[i] = 10 * kin + liking + random.fraction()
    }
  }

  private rateHero(view: SeatView, hero: number): number {
    const { sameSuit, sameRank } = this.weights
    const { wanted } = view.quest
    if (!this.anyQuestFits && this.assignment.hopeless(view, wanted | (1 << hero)) > 0) return NEVER
    const kin = this.matesShareBuildings
      ? sameSuit * heroesIn(wanted & suitMates(hero)) + sameRank * heroesIn(wanted & rankMates(hero))
      : 0
    return kin - this.expense[hero]
  }
}
