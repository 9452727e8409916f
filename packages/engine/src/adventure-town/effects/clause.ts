// A clause is one rule of a building. A few kinds are *simple*: bots value them directly, `why` knows what each gives,
// and a town that has no others is played by the quickest code.

import type { Language } from '../../language/language.ts'
import { findTerm, type Rule, type Term } from '../../language/rule.ts'
import { ALL_HEROES, type SuitOrRank } from '../cards.ts'
import { meanOf } from './amount.ts'

export type PassiveKind = 'serves' | 'claims' | 'nudges' | 'discount' | 'reroll'
type SimpleKind = 'gain' | 'take' | 'cross' | PassiveKind

const SIMPLE_TIMES = ['visit', 'start', 'round', 'end', 'built', 'line', 'claim', 'income'].map(
  (name) => `time.${name}`,
)
const PASSIVES: Readonly<Record<string, PassiveKind>> = {
  'modifier.serves': 'serves',
  'modifier.claims': 'claims',
  'modifier.nudges': 'nudges',
  'modifier.reroll': 'reroll',
  'modifier.rerolls': 'reroll',
}

/** What a set of buildings depends on. */
export interface Site {
  readonly building: { readonly name: string }
  readonly isShared: boolean
  readonly marks: readonly SuitOrRank[]
}

export type BuildingSet = (sites: readonly Site[]) => readonly [low: number, high: number]

/** The game's dialects. They are passed in because they import the game's state, and so the rules cannot import them. */
export interface Languages {
  /** `names` are those of the town's buildings. */
  forText(text?: string, names?: readonly string[]): Language
  forHouse(): Language
}

export interface Clause {
  readonly rule: Rule
  /** The dialect in which it was read. */
  readonly language: Language
  readonly text: string
  readonly kind: SimpleKind | undefined
  /** Of a simple rule: its number, or the mean of its dice; and what that is multiplied by. */
  readonly amount: number
  readonly per: BuildingSet | 'claim' | undefined
  /** The marks that it `serves`, and the set of heroes whose visit sets it off. */
  readonly marks: readonly SuitOrRank[]
  readonly guests: number
}

function isSimpleCount({ is, parts }: Term): boolean {
  const things = parts.tally?.is === 'tally.own' ? parts.tally.parts.things.is : ''
  return is === 'per.count' && !parts.number && ['things.buildings', 'things.claims'].includes(things)
}

function passiveKindOf({ is, parts }: Term): PassiveKind | undefined {
  if (is === 'modifier.claims' && parts.number.value === 0) return undefined
  if (is !== 'modifier.cheaper') return PASSIVES[is]
  return parts.buildings.is === 'buildings.any' && !parts.buildings.parts.marks && !parts.per && !parts.number2
    ? 'discount'
    : undefined
}

export function simpleKindOf(rule: Rule): SimpleKind | undefined {
  if (rule.is !== 'triggered') return passiveKindOf(rule.term)
  const [step, more] = rule.steps
  if (more || step?.is !== 'do' || step.most || rule.limit || !SIMPLE_TIMES.includes(rule.time.is)) return undefined
  const { verb, per } = step
  if (findTerm(verb, 'amount.count') || findTerm(verb, 'amount.short')) return undefined
  if (verb.parts.sum && verb.parts.sum.is !== 'sum.fixed') return undefined
  if (verb.is === 'verb.gain') return !per || isSimpleCount(per) ? 'gain' : undefined
  if (per) return undefined
  if (verb.is === 'verb.cross') return 'cross'
  const isFromAll = verb.is === 'verb.take' && verb.parts.players.is === 'players.each'
  return isFromAll && findTerm(verb, 'group.any') && findTerm(verb, 'seats.rival') ? 'take' : undefined
}

export function clauseOf(rule: Rule, language: Language, building: number): Clause {
  const [step] = rule.is === 'triggered' ? rule.steps : []
  const action = step?.is === 'do' ? step : undefined
  const main = rule.is === 'triggered' ? action?.verb : rule.term
  const [dice, per] = [main && findTerm(main, 'amount.dice')?.parts, action?.per]
  const counted = per && findTerm(per, 'buildings.')
  const meaning = <Meaning>(part: Term | undefined): Meaning | undefined =>
    part && (language.meaningOf(part, building) as Meaning)
  return {
    rule,
    language,
    text: language.writer.rules([rule]),
    kind: simpleKindOf(rule),
    amount: dice
      ? meanOf({ dice: dice.number.value ?? 0, sides: dice.number2.value ?? 0, plus: dice.number3?.value ?? 0 })
      : ((main && findTerm(main, 'number')?.value) ?? 1),
    per: per && (meaning<BuildingSet>(counted) ?? 'claim'),
    marks: (main?.is === 'modifier.serves' && meaning<SuitOrRank[]>(main.parts.marks)) || [],
    guests: (rule.is === 'triggered' && meaning<number>(rule.time.parts.heroes)) || ALL_HEROES,
  }
}
