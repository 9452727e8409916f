import type { BotSpec, Deviation, Variant } from '../plan/plan.ts'
import type { Tally } from '../plan/tally.ts'
import { countIn } from '../plan/tally.ts'
import { DRAWN } from '../play/outcome.ts'
import { PayoffMeasure } from '../result/payoff-measure.ts'
import { Interruption } from './interruption.ts'
import type { Executor, Totals } from './schedule.ts'
import { playOn } from './schedule.ts'
import type { Session } from './session.ts'

/** The chance of finding a lead where there is none, over all the looks of a duel. */
const FALSE_LEAD = 0.05
const FEWEST_RACED = 4

/** How far a challenger is ahead of the player whose seats it took, on the same games. */
export interface Lead {
  readonly value: number
  readonly low: number
  readonly high: number
  /** A difference of this size is a large one in this game. */
  readonly large: number
}

export interface Duel extends Lead {
  readonly games: number
  /** What each got, as in "wins 35% ± 1". */
  readonly challenger: string
  readonly holder: string
  /** Neither ever won a share, in a game that is played to win. */
  readonly isHopeless: boolean
}

export interface DuelRules {
  /** Names its progress. */
  readonly phase: string
  /** Names its games, which no training has seen. */
  readonly seed: string
  /** The numbers of games at which it may stop. The last is the most. */
  readonly looks: readonly number[]
  isSettled(lead: Lead): boolean
  /** A draw is then no better than a loss, as in the win shares that results give. */
  readonly countsWinsOnly?: boolean
}

/** The numbers of games at which a sequential test looks: each twice the last, up to the most. */
export function looksUpTo(first: number, most: number): number[] {
  return 1.5 * first > most ? [Math.ceil(most)] : [first, ...looksUpTo(2 * first, most)]
}

/** A table at which players are tried in some seats: those named, or else one that moves on from game to game. */
export class Arena {
  constructor(
    readonly session: Session,
    private readonly executor: Executor,
    readonly table: Variant,
    readonly seats: readonly number[],
    /** Who holds those seats, if the table's own bots do not. */
    private readonly holder?: BotSpec,
  ) {}

  /** The same game, with this bot in every seat. */
  tableOf(bot: BotSpec): Arena {
    return new Arena(this.session, this.executor, { ...this.table, bots: [bot] }, this.seats)
  }

  heldBy(bot: BotSpec): Arena {
    return new Arena(this.session, this.executor, this.table, this.seats, bot)
  }

  /** The same, where a game costs so many microseconds. */
  costing(cost: number): Arena {
    return new Arena(this.session, this.executor, { ...this.table, cost }, this.seats, this.holder)
  }

  /** Whether the seats that are tried are all that there are, as in a solitaire or a co-operative game. */
  get isWholeTable(): boolean {
    return Math.max(1, this.seats.length) === this.table.seatLabels.length
  }

  /** Sets a challenger against the holder, in the same seats and on the same games. */
  async duel(challenger: BotSpec, { phase, seed, looks, isSettled, countsWinsOnly }: DuelRules): Promise<Duel> {
    const variants = [challenger, this.holder].map((bot) => this.seating(bot, !countsWinsOnly))
    // Bonferroni's correction, since the lead is tested at every look.
    const strict = this.measure(1 - FALSE_LEAD / looks.length)
    const leadIn = (tallies: readonly Tally[]): Lead => {
      const { value, low, high } = strict.lead(tallies[1])
      const large = Math.max(...tallies.map((tally) => strict.largeDifference(tally)))
      return { value: value ?? 0, low: low ?? -Infinity, high: high ?? Infinity, large }
    }
    const { games, tallies } = await this.play(variants, phase, seed, looks, (all) => isSettled(leadIn(all)))
    const [own, held] = tallies.map((tally) => this.measure(0.95).told(tally))
    const isDrawn =
      !countsWinsOnly &&
      !this.table.traits?.goal &&
      !this.isWholeTable &&
      tallies.some((tally) => countIn(tally, 'endings', DRAWN) > 0)
    const isHopeless = this.table.traits?.goal !== 'score' && tallies.every((tally) => !strict.winShare(tally).value)
    return {
      ...leadIn(tallies),
      games,
      challenger: own,
      holder: isDrawn ? `${held}, with draws shared` : held,
      isHopeless,
    }
  }

  /** Finds the bot that does best here in about so many games, by successive halving (Karnin, Koren and Somekh, 2013). */
  async race(bots: readonly BotSpec[], budget: number, phase: string): Promise<BotSpec> {
    // Only a quarter go on each time, since most are hopeless.
    const sizes = [bots.length]
    while (sizes[sizes.length - 1] > 4) sizes.push(Math.ceil(sizes[sizes.length - 1] / 4))
    let running = bots
    for (const size of sizes) {
      running = running.slice(0, size)
      const variants = running.map((bot) => this.seating(bot, true))
      const games = Math.max(FEWEST_RACED, Math.round(budget / sizes.length / size))
      const { tallies } = await this.play(variants, phase, `race of ${size}`, [games], () => true)
      const payoffs = new Map(running.map((bot, at) => [bot, this.measure(0.95).payoff(tallies[at]).value ?? 0]))
      running = running.toSorted((a, b) => (payoffs.get(b) ?? 0) - (payoffs.get(a) ?? 0))
    }
    return running[0]
  }

  private measure(confidence: number): PayoffMeasure {
    return new PayoffMeasure(this.table, this.session.info.unit, confidence)
  }

  private seating(bot: BotSpec | undefined, sharesDraws: boolean): Variant {
    const deviation: Deviation = {
      seats: this.seats,
      sharesDraws: sharesDraws && !this.isWholeTable,
      ...(bot && { rule: 'bot', bot }),
    }
    return { ...this.table, deviation }
  }

  private async play(
    variants: readonly Variant[],
    phase: string,
    seed: string,
    looks: readonly number[],
    isEnough: (tallies: readonly Tally[]) => boolean,
  ): Promise<Totals> {
    const { game, settings, progress } = this.session
    const totals: Totals = { games: 0, tallies: variants.map(() => new Map()) }
    const games = looks[looks.length - 1]
    const nextLook = (played: number): number => looks.find((look) => look > played) ?? games
    // Most duels are settled early, so later games are not counted on until they are needed.
    const expected = (): number => variants.length * nextLook(totals.games - 1)
    const plan = { game, seed, rotate: true, variants, baseline: 0, probe: false }
    await progress.during(
      phase,
      (report) =>
        playOn(plan, totals, this.executor, {
          games,
          signal: settings.signal,
          nextLook,
          isEnough: ({ tallies }) => isEnough(tallies),
          onProgress: () => report(variants.length * totals.games, expected()),
        }),
      { total: expected(), cost: this.table.cost },
    )
    if (settings.signal?.aborted)
      throw new Interruption(
        [],
        'Partial: a training had finished, and the run was stopped in the trial of its strength.',
      )
    return totals
  }
}
