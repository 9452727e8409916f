import { CARTEL, CONSPIRATOR, HIDER, STALKER, type Tactic } from './tactics.ts'

/** A way to play a whole game: a tactic, and how far to go in finding allies. */
export interface Stance {
  readonly name: string
  /** Null leaves it to `opportunistTactic` at each decision. */
  readonly tactic: Tactic | null
  /**
   * Which gangs it seeks besides its tactic's: none; enough to outrank the strongest side that it has seen; a majority
   * of all the badges; or it keeps to its pact and seeks no other.
   */
  readonly grows: 'never' | 'in-answer' | 'to-majority' | 'pact-only'
  /** Whether it leaves a gang that has long won it nothing. */
  readonly isRestless: boolean
  /** Whether it stays at base camp through the scatter, to meet others who do. */
  readonly waits: boolean
}

const STYLES: readonly Omit<Stance, 'waits'>[] = [
  { name: 'diplomat', tactic: null, grows: 'in-answer', isRestless: true },
  { name: 'opportunist', tactic: null, grows: 'never', isRestless: false },
  { name: 'loner', tactic: STALKER, grows: 'never', isRestless: false },
  { name: 'hider', tactic: HIDER, grows: 'never', isRestless: false },
  { name: 'conspirator', tactic: CONSPIRATOR, grows: 'never', isRestless: false },
  { name: 'cartel', tactic: CARTEL, grows: 'never', isRestless: false },
  { name: 'loyal diplomat', tactic: CONSPIRATOR, grows: 'in-answer', isRestless: false },
  { name: 'merger', tactic: CONSPIRATOR, grows: 'to-majority', isRestless: false },
  { name: 'clique', tactic: CONSPIRATOR, grows: 'pact-only', isRestless: false },
]

/** Each style, scattering and then waiting. Saved bots go by this order. */
export const STANCES: readonly Stance[] = [false, true].flatMap((waits) => STYLES.map((style) => ({ ...style, waits })))

export function stanceNamed(name: string, waits = false): Stance {
  return STANCES.find((stance) => stance.name === name && stance.waits === waits) as Stance
}
