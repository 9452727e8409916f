import { favourite } from '../../result/fairness.ts'
import type { Target, VariantResult } from '../../schema/result.ts'
import type { Unit } from '../../statistics/digits.ts'
import { difference, type Estimate, UNKNOWN } from '../../statistics/intervals.ts'

/** The one figure by which changes to a game are ranked. */
export interface Measure {
  readonly name: string
  /** How the figure is shown, and how a change in it is. */
  readonly levelUnit: Unit
  readonly unit: Unit
  /** What a change in it is counted in, and what to call the readings that push it down and up. */
  readonly per: string
  readonly ends: readonly [string, string]
  level(result: VariantResult): Estimate | undefined
  /** Its change from the baseline. */
  change(result: VariantResult, baseline: VariantResult): Estimate | undefined
}

const SHARE = { levelUnit: 'share', unit: 'points', per: 'points' } as const
const NUMBER = { levelUnit: 'number', unit: 'change' } as const

function endsFor(label: string): Measure['ends'] {
  return [`the worst readings for ${label}`, `the best readings for ${label}`]
}

/** Games are not paired for this figure, so the interval of its change is wider than it need be. */
function unpaired(level: Measure['level']): Pick<Measure, 'level' | 'change'> {
  return { level, change: (result, baseline) => difference(level(result) ?? UNKNOWN, level(baseline) ?? UNKNOWN) }
}

/** What the target is about. With none, it is the game's own goal, or the length of a game that seats play to win. */
export function measureFor(base: VariantResult, target: Target | undefined): Measure {
  const { goal, teams, tableWins } = base
  const isAboutLength = target ? target.kind === 'length' : goal === 'shortest' || !(goal || teams || base.endings.lost)
  if (isAboutLength && !base.pace?.exact) {
    const isInMinutes = target?.kind === 'length' && target.unit !== base.length.unit
    const unit = isInMinutes ? 'minutes' : base.length.unit
    return {
      name: `mean length in ${unit}`,
      ...NUMBER,
      per: unit,
      ends: ['the fastest readings', 'the slowest readings'],
      level: (result) => (isInMinutes ? result.minutes : result.length)?.mean,
      change: (result) => result.versusBaseline?.[isInMinutes ? 'minutes' : 'length'],
    }
  }
  if (goal === 'score' && target?.kind !== 'win') {
    const scored = { ...NUMBER, per: 'in score' }
    if (tableWins)
      return { name: 'mean score', ...scored, ends: endsFor('the table'), ...unpaired(({ bots }) => bots[0].score) }
    // A change that lifts every score alike does nothing for fairness.
    return {
      name: 'widest gap from the mean score',
      ...scored,
      ends: ['the most even readings', 'the least even readings'],
      ...unpaired(({ fairness }) => fairness.widestGap),
    }
  }
  if (tableWins) {
    const { level, change } = unpaired((result) => result.tableWins)
    return {
      name: 'share of games won',
      ...SHARE,
      ends: ['the hardest readings', 'the easiest readings'],
      level,
      change: (result, baseline) => (teams && result.versusBaseline?.seats?.[0].winShare) || change(result, baseline),
    }
  }
  if (teams) {
    const { label } = favourite(teams)
    const nameOf = (team: string): string => team.replace(/ \(.*/s, '')
    const level: Measure['level'] = (result) =>
      result.teams?.find((team) => nameOf(team.label) === nameOf(label))?.winShare
    return { name: `win share of ${label}`, ...SHARE, ends: endsFor(nameOf(label)), ...unpaired(level) }
  }
  const { label, seat } = favourite(base.seats)
  return {
    name: `win share of ${label}`,
    ...SHARE,
    ends: endsFor(label),
    level: (result) => result.seats[seat - 1]?.winShare,
    change: (result) => result.versusBaseline?.seats?.[seat - 1]?.winShare,
  }
}
