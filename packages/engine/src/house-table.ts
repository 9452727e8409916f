import { clone, readOnly } from './copy.ts'
import type { HouseRule } from './house-rule.ts'
import { isWhole } from './options.ts'
import type { Random } from './random.ts'
import type { MatchWatcher } from './watcher.ts'

/** A house rule's state, metrics and winners in one game. It is public, and is copied with the game. */
export class HouseRecord {
  state: object
  /** By metric. */
  readonly counts: Float64Array
  /** Null until the rule ends the game. */
  winners: readonly number[] | null = null
  /** Most rules have no state, so copying can skip it. */
  private readonly hasState: boolean

  constructor(rule: HouseRule) {
    this.hasState = rule.state !== undefined
    this.state = this.hasState ? clone({ ...rule.state }) : NO_STATE
    this.counts = new Float64Array(Object.keys(rule.metrics ?? {}).length)
  }

  copy(from: HouseRecord): void {
    if (this.hasState) this.state = clone(from.state)
    for (let i = 0; i < this.counts.length; i++) this.counts[i] = from.counts[i]
    this.winners = from.winners
  }
}

const NO_STATE: object = Object.freeze(
  new Proxy(
    {},
    {
      set(_, key) {
        throw new TypeError(
          `table.state.${String(key)}: declare the state first, as state: { ${String(key)}: … } beside the hooks`,
        )
      },
    },
  ),
)

/** The house rule in these options, or null. */
export function ruleIn<Rule extends HouseRule>({ house }: { readonly house: string | object }): Rule | null {
  if (typeof house === 'object') return house as Rule
  if (house === 'none') return null
  throw new TypeError(`house is the path ${house}; a match needs the module's default export in its place`)
}

/** The value of a metric such as `house.bonuses`. It is 0 under any other rule. */
export function houseMetric(rule: HouseRule | null, record: HouseRecord | null, name: string): number {
  return record?.counts[Object.keys(rule?.metrics ?? {}).indexOf(name.slice('house.'.length))] ?? 0
}

/** What the hooks of a house rule can read and do in any game. Seats count from 0. */
export interface HouseTable<Options, State, Settings> {
  readonly players: number
  readonly options: Options
  /** The rule's own options, by the names that it declared. */
  readonly settings: Settings
  readonly state: State
  /** The rule's own luck. */
  readonly random: Random
  /** Adds a line to the game's story, for `replay` and `play`. */
  say(line: string): void
  /** Adds to one of the rule's metrics. */
  count(metric: string, amount?: number): void
  /** Makes this round or tick the last, won by these seats; with none, it is drawn. The first call stands. */
  end(winners: readonly number[]): void
}

/** What a house rule's table needs from the game that it changes. */
export interface HouseHost {
  readonly players: number
  readonly houseRecord: HouseRecord | null
  readonly houseLuck: Random
  readonly watcher: MatchWatcher | null
}

/** The part of a house rule's table that all games share. It checks every argument, since users' code calls it. */
export abstract class HouseTableBase<Options extends object> implements HouseTable<Options, object, object> {
  readonly players: number
  readonly options: Options
  readonly settings: object
  private readonly metrics: readonly string[]

  constructor(
    private readonly host: HouseHost,
    options: Options,
    rule: HouseRule,
  ) {
    this.options = Object.freeze({ ...readOnly({ ...options, house: null }), house: rule })
    const values = this.options as Record<string, unknown>
    this.players = host.players
    this.settings = Object.freeze(
      Object.fromEntries(Object.keys(rule.options ?? {}).map((name) => [name, values[`house.${name}`]])),
    )
    this.metrics = Object.keys(rule.metrics ?? {})
  }

  get state(): object {
    return this.record.state
  }

  get random(): Random {
    return this.host.houseLuck
  }

  say(line: string): void {
    this.host.watcher?.said?.(String(line))
  }

  count(metric: string, amount = 1): void {
    const place = this.metrics.indexOf(metric)
    if (place < 0) throw new RangeError(`count: the rule declares no metric "${metric}"; add it to metrics`)
    if (!Number.isFinite(amount)) throw new RangeError(`count: found ${amount}; it must be a number`)
    this.record.counts[place] += amount
  }

  end(winners: readonly number[]): void {
    if (!Array.isArray(winners)) throw new TypeError('end: it takes a list of the winning seats, such as [0]')
    this.record.winners ??= winners.map((seat) => this.seat('end', seat))
  }

  protected seat(method: string, seat: number): number {
    if (isWhole(seat, 0, this.players - 1)) return seat
    throw new RangeError(`${method}: found seat ${seat}; seats count from 0 to ${this.players - 1}`)
  }

  protected whole(method: string, amount: number): number {
    if (isWhole(amount, -1e6, 1e6)) return amount
    throw new RangeError(`${method}: found ${amount}; it must be a whole number, within a million of 0`)
  }

  private get record(): HouseRecord {
    return this.host.houseRecord as HouseRecord
  }
}
