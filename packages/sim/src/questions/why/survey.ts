import type { Takings } from '../../plan/plan.ts'
import type { Count } from '../../plan/survey.ts'
import { counterName, namesIn } from '../../plan/survey.ts'
import type { Tally } from '../../plan/tally.ts'
import { sumsIn } from '../../plan/tally.ts'
import { cardUse } from '../../play/moves/classifier.ts'
import type { Estimate, Pair, Sums } from '../../statistics/intervals.ts'
import { meanCount, rate, ratio } from '../../statistics/intervals.ts'

/** How a kind of move, or a card, is used. */
export interface Usage {
  readonly name: string
  /** Times a game, by all seats. */
  readonly made: Estimate
  /** The decisions at which it could be taken or left, and the share of them at which it was taken. */
  readonly offered: number
  readonly taken: Estimate
}

/** A kind of decision, or a part of a move. `name` is what a handicap knows it by. */
export interface Decision {
  readonly rule: 'decision' | 'part'
  readonly name: string
  readonly label: string
  readonly times: number
}

const MOSTLY = 0.8

/** Reads what the survey of moves counted. */
export class Survey {
  readonly games: number

  constructor(
    private readonly tally: Tally,
    private readonly confidence: number,
    /** The moves that take these cards are weighed apart. */
    private readonly takings?: Takings,
  ) {
    this.games = this.sums('game', 'moves').n
  }

  sums(...count: Count): Sums {
    return sumsIn(this.tally, counterName(count))
  }

  perGame(what: 'moves' | 'choices' | 'options'): number {
    return Number(this.sums('game', what).sum) / this.games
  }

  /** Real choices in a game and in a unit of length, their share of all moves, and the moves that each is among. */
  choices(): Record<'perGame' | 'perUnit' | 'share' | 'among', Estimate> {
    const choices = this.sums('game', 'choices')
    const over = (what: 'moves' | 'length' | 'options'): Pair => ({
      top: choices,
      bottom: this.sums('game', what),
      both: this.sums('game', `${what}+choices`),
    })
    const { bottom: options, both } = over('options')
    return {
      perGame: meanCount(choices, this.confidence),
      perUnit: ratio(over('length'), this.confidence),
      share: rate(over('moves'), this.confidence),
      among: ratio({ top: options, bottom: choices, both }, this.confidence),
    }
  }

  /** The cards that a seat may start with. */
  get dealt(): string[] {
    return namesIn(this.tally, 'dealt')
  }

  /** The most often on offer come first. */
  usage(sort: 'kind' | 'card'): Usage[] {
    const usage = namesIn(this.tally, sort).map((name) => {
      const [top, bottom, both] = (['taken', 'offered', 'offered+taken'] as const).map((what) =>
        this.sums(sort, name, what),
      )
      return {
        name,
        made: meanCount({ ...this.sums(sort, name, 'made'), n: this.games }, this.confidence),
        offered: Number(bottom.sum),
        taken: rate({ top, bottom, both }, this.confidence),
      }
    })
    const { names = [], kinds = [] } = (sort === 'card' && this.takings) || {}
    const apart = new Set(kinds.flatMap((kind) => names.map((card) => cardUse(kind, card))))
    // A card that is there to be bought need not be playable.
    const isShown = ({ name, made, offered }: Usage): boolean =>
      !apart.has(name) && (apart.size === 0 || offered > 0 || Boolean(made.value))
    return usage.filter(isShown).sort((a, b) => b.offered - a.offered)
  }

  /**
   * Kinds of move that are always offered together make one decision. A kind such as "pass", which is mostly offered
   * in others' decisions, makes none of its own. A move's parts are listed where it has several. The commonest come first.
   */
  decisions(): Decision[] {
    const names = namesIn(this.tally, 'asked')
    const both = (a: string, b: string): number =>
      Number((a <= b ? this.sums('asked', a, b) : this.sums('asked', b, a)).sum)
    const times = (name: string): number => both(name, name)
    const comesWith = (name: string, other: string): boolean => both(name, other) === times(name)
    const heads = names.filter(
      (name) => names.find((other) => comesWith(name, other) && comesWith(other, name)) === name,
    )
    const isCovered = (name: string): boolean =>
      heads.reduce((sum, other) => sum + (other !== name && comesWith(other, name) ? times(other) : 0), 0) >=
      MOSTLY * times(name)
    const whole = heads
      .filter((name) => !isCovered(name))
      .map((name): Decision => {
        const label = [name, ...names.filter((other) => other !== name && comesWith(name, other))].join(' or ')
        return { rule: 'decision', name, label, times: times(name) }
      })
    const all = namesIn(this.tally, 'part')
    const kindOf = (part: string): string => part.slice(0, part.lastIndexOf(': '))
    const parts = all
      .filter((name) => all.some((other) => other !== name && kindOf(other) === kindOf(name)))
      .map((name): Decision => ({ rule: 'part', name, label: name, times: this.sums('part', name).n }))
    return [whole, parts].flatMap((some) => some.sort((a, b) => b.times - a.times))
  }
}
