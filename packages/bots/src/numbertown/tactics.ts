import type { NumbertownOptions } from '@townsim/engine/numbertown/options'
import type { SeatView } from '@townsim/engine/numbertown/view'

export interface Tactic {
  /** Whom it gangs with: nobody; anybody, until the gang outranks every badge; or only the highest badges. */
  readonly allies: 'none' | 'enough' | 'elite'
  /** Whether it leaves or defects when that pays. */
  readonly betrays: boolean
  /** Whether it goes to cover when it has nothing better to do. */
  readonly lurks: boolean
  /** How far off it starts a chase, and how near it lets a threat come, in ticks of running. */
  readonly chases: number
  readonly flees: number
  /** Whether it weighs what there is to win or lose and saves its stamina, or goes by rank alone. */
  readonly weighs: boolean
}

export const HUNTER: Tactic = { allies: 'none', betrays: false, lurks: false, chases: 99, flees: 99, weighs: false }
export const HIDER: Tactic = { allies: 'none', betrays: false, lurks: true, chases: 0.4, flees: 1, weighs: true }
export const CONSPIRATOR: Tactic = {
  allies: 'enough',
  betrays: false,
  lurks: false,
  chases: 3,
  flees: 1.5,
  weighs: true,
}
export const TRAITOR: Tactic = { allies: 'enough', betrays: true, lurks: false, chases: 3, flees: 1.5, weighs: true }
export const CARTEL: Tactic = { allies: 'elite', betrays: false, lurks: false, chases: 3, flees: 1.5, weighs: true }
export const STALKER: Tactic = { allies: 'none', betrays: true, lurks: false, chases: 3, flees: 1.5, weighs: true }
const HOARDER: Tactic = { allies: 'enough', betrays: false, lurks: true, chases: 0.7, flees: 1.5, weighs: true }

/** Summary figures of a game's badges. */
export class Ranks {
  readonly top: number
  readonly bottom: number
  /** The lowest badge of the fewest highest badges that together outrank all the rest. */
  readonly elite: number
  /** Half of all the badges' sum. */
  readonly half: number
  /** A score worth guarding. */
  readonly rich: number

  constructor(badges: readonly number[], scoresSum: boolean) {
    const falling = badges.toSorted((a, b) => b - a)
    const all = falling.reduce((sum, badge) => sum + badge)
    let count = 0
    for (let total = 0; 2 * total <= all; count++) total += falling[count]
    this.half = all / 2
    this.top = falling[0]
    this.bottom = falling[falling.length - 1]
    this.elite = falling[count - 1]
    this.rich = 7 * (scoresSum ? all / badges.length : 1)
  }
}

export function ranksFor(options: object): Ranks {
  const { badges, score } = options as NumbertownOptions
  return new Ranks(badges, score === 'sum')
}

/** The opportunist's choice, by its badge and its tokens. */
export function opportunistTactic(view: SeatView, ranks: Ranks): Tactic {
  const { rules, purse, seat, own } = view
  const late = 4 * (rules.end - view.tick) < rules.end - rules.whistle
  if (late && purse.score >= ranks.rich) return HOARDER
  // Where most badges are equal, one can be among the highest and still outrank nobody.
  const isHigh = rules.badges[seat] >= ranks.elite && rules.badges[seat] > ranks.bottom
  if (!isHigh || own.members.size > 1) return purse.score > 0 ? TRAITOR : CONSPIRATOR
  const lost = rules.tokens[seat] - purse.tokens[rules.kinds[seat]]
  if (lost >= rules.tokens[seat]) return CARTEL
  // A high badge hunts alone until it sees a gang, or gangs have taken its tokens.
  for (let i = 0; i < view.seenCount; i++) if (view.seen[i].members.size > 1) return TRAITOR
  return lost > 1 ? TRAITOR : STALKER
}
