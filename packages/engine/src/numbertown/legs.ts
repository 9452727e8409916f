import type { Random } from '../random.ts'
import type { Rules } from './rules.ts'
import type { SeatList } from './seat-list.ts'

/** Energy is counted in thousandths of a tick of running. */
const ONE_TICK = 1000

/** One player's running speed and stamina, drawn afresh for each game. */
export class Legs {
  /** Distance run in a tick. */
  run = 0
  stamina = 0
  energy = 0
  /** Energy regained in a tick of not running. */
  recovery = 0
  /** The tick at which `energy` was last updated. Recovery since then is added when it is next read. */
  since = 0

  draw(rules: Rules, random: Random): void {
    const { options } = rules
    const speed = options['speed.run'] * (1 + options['speed.spread'] * (2 * random.fraction() - 1))
    const seconds = options.stamina * (1 + options['stamina.spread'] * (2 * random.fraction() - 1))
    this.run = Math.max(rules.walk, rules.perTick(speed))
    this.stamina = this.energy = Math.round((seconds / options.tick) * ONE_TICK) | 0
    this.recovery = Math.ceil((this.stamina * options.tick) / options.recovery) | 0
    this.since = 0
  }

  copy(from: Legs): void {
    this.run = from.run
    this.stamina = from.stamina
    this.energy = from.energy
    this.recovery = from.recovery
    this.since = from.since
  }

  energyAt(tick: number): number {
    return Math.min(this.stamina, this.energy + Math.max(0, tick - this.since) * this.recovery)
  }
}

/** Runs a side for a tick and returns how far it can go: the pace of its slowest member, who walks if exhausted. */
export function runTogether(rules: Rules, legs: readonly Legs[], members: SeatList, tick: number): number {
  let slowest = 0x3fffffff
  for (let i = 0; i < members.size; i++) {
    const runner = legs[members.seats[i]]
    const energy = runner.energyAt(tick)
    const spent = Math.min(energy, ONE_TICK)
    runner.energy = energy - spent
    runner.since = tick + 1
    slowest = Math.min(slowest, rules.walk + ((((runner.run - rules.walk) * spent) / ONE_TICK) | 0))
  }
  return slowest
}
