// Answers any question that a rule asks, with no code for that rule: each option is played out to the end of the rule in a
// guessed game, and the position that it leaves is judged.

import type { Actions } from '@townsim/engine/actions'
import type { TextWorld } from '@townsim/engine/adventure-town/effects/world'
import { AdventureTownMatch } from '@townsim/engine/adventure-town/match'
import { ANSWER } from '@townsim/engine/adventure-town/moves'
import type { Rules } from '@townsim/engine/adventure-town/rules'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import type { Option } from '@townsim/engine/language/vocabulary'
import { Random } from '@townsim/engine/random'

/** An option that leads to a roll is tried so many times, each option with the same rolls. */
const SAMPLES = 18
/** The seat's own next questions in the same rule are searched too, for as long as that makes no more lines than this. */
const MOST_LINES = 40

/** What an option leads to, on average. */
export interface Prospect {
  worth: number
  coins: number
  rivalCoins: number
}

export class Lookahead {
  private readonly match: AdventureTownMatch
  private readonly random = new Random()

  constructor(
    rules: Rules,
    private readonly judge: (view: SeatView) => number,
  ) {
    this.match = new AdventureTownMatch(rules)
  }

  /** By place in the legal list. */
  prospects(view: SeatView, legal: Actions, random: Random): Prospect[] {
    const seed = random.next() >>> 8
    return Array.from({ length: legal.count }, (_, place) => {
      const answers = [legal.at(place) - ANSWER]
      const first = this.best(view, answers, seed, legal.count)
      if (!first.isLucky) return first
      const mean = { worth: 0, coins: 0, rivalCoins: 0 }
      for (let sample = 0; sample < SAMPLES; sample++) {
        const each = this.best(view, answers, seed + sample, legal.count)
        for (const key of ['worth', 'coins', 'rivalCoins'] as const) mean[key] += each[key] / SAMPLES
      }
      return mean
    })
  }

  private best(
    view: SeatView,
    answers: readonly number[],
    seed: number,
    lines: number,
  ): Prospect & { isLucky: boolean } {
    const { match, random } = this
    random.seedAt([seed, 1, 2, 3], 0, 0)
    match.guess(view, random)
    const world = match.text as TextWorld
    const luck = match.luck.mark() ^ match.houseLuck.mark()
    let next: readonly Option[] = []
    for (const answer of answers) next = this.resume(world, answer)
    const isOwn = match.table.agenda.run?.seat === view.seat
    if (next.length > 0 && isOwn && lines * next.length <= MOST_LINES) {
      const isLucky = luck !== (match.luck.mark() ^ match.houseLuck.mark())
      const all = next.map(({ value }) => this.best(view, [...answers, value], seed, lines * next.length))
      const best = all.reduce((a, b) => (b.worth > a.worth ? b : a))
      return { ...best, isLucky: isLucky || all.some((each) => each.isLucky) }
    }
    this.finish(world, next)
    this.runGranted(world, view.seat)
    const { boards } = match.table
    const { coins } = boards[view.seat]
    return {
      worth: this.judge(match.views[view.seat]),
      coins,
      rivalCoins: boards.reduce((sum, board) => sum + board.coins, -coins),
      isLucky: luck !== (match.luck.mark() ^ match.houseLuck.mark()),
    }
  }

  /** Runs to the rule's end or its next question, and returns that one's options. Free crosses stay owed. */
  private resume(world: TextWorld, answer?: number): readonly Option[] {
    let options = world.resume(answer)
    while (options === undefined && this.match.table.agenda.isRunning) options = world.resume()
    return options ?? []
  }

  private finish(world: TextWorld, options: readonly Option[]): void {
    for (let left = options; left.length > 0; ) left = this.resume(world, left[0].value)
  }

  /** Runs the effects that the seat has been granted for later, so that they count as if they came now. */
  private runGranted(world: TextWorld, seat: number): void {
    for (const effect of this.match.rules.effects?.all ?? [])
      for (let times = effect.isGranted ? world.takeGrants(effect, seat) : 0; times > 0; times--) {
        world.start(effect, seat, seat, 0)
        this.finish(world, this.resume(world))
      }
  }
}
