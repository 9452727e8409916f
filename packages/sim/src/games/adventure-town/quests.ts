import { HERO_NAMES } from '@townsim/engine/adventure-town/cards'
import { HERO, NUMBER } from '@townsim/engine/adventure-town/moves'
import type { AdventureTownOptions } from '@townsim/engine/adventure-town/options'
import {
  beyondChance,
  conclusion,
  type EstimateTable,
  type Evidence,
  type Explanation,
  mapEstimate,
  type Trial,
  UNKNOWN,
  withError,
} from '../../kit/index.ts'

type Games = Evidence<AdventureTownOptions>

const NUMBERS = [2, 3, 4, 5]
/** A choice is too strong if it is worth this part of a fair share. */
const STRONG = 0.25

/** A seat is made to pick each number and each hero in turn. */
export function trials(options: AdventureTownOptions): Trial<AdventureTownOptions>[] {
  const forced = (label: string, action: number): Trial<AdventureTownOptions> => ({
    label,
    steer: { rule: 'force', actions: [action] },
  })
  return [
    ...NUMBERS.map((number) => forced(`writing ${number}`, NUMBER + number)),
    ...(options['quest.heroes'] === 'dealt'
      ? []
      : HERO_NAMES.map((name, hero) => forced(`with the ${name}`, HERO + hero))),
  ]
}

/** What the `trials` showed. */
export function onQuests(base: Games, steered: readonly Games[]): Explanation {
  const { players, 'quest.length': questLength } = base.options
  const { endings, games, weakPlayers } = base.result
  const bar = (STRONG * endings.won) / games / players
  const forced = steered.map((each) => each.steered)
  const areReal = beyondChance(forced, base.confidence)
  const rows = [
    ...NUMBERS.map(
      (number) => [`the number ${number}`, base.mean(`why/number/${number}`, players * questLength)] as const,
    ),
    ...HERO_NAMES.map((name, hero) => [`the ${name}`, base.mean(`why/hero/${hero}`, players)] as const),
  ].map(([label, picked], index) => {
    const effect = forced[index] ?? UNKNOWN
    const gain = areReal[index] ? (effect.value ?? 0) : 0
    const isStrong = gain > 0 && gain >= bar && !weakPlayers
    const sway = gain > 0 ? 'helps' : 'hurts'
    const values = { picked: mapEstimate(picked, (value) => Math.min(1, value)), effect }
    return { label, values, isStrong, remark: isStrong ? 'too strong' : areReal[index] ? sway : undefined }
  })
  const strong = rows.filter(({ isStrong }) => isStrong)
  const isRanked = areReal.includes(true)
  const shown = rows.map(({ isStrong: _, ...row }) => row)
  const table: EstimateTable = {
    name: 'quests',
    title: 'What each quest choice is worth',
    caption: `The win share that one seat gains when it is made to pick it, on paired games.${isRanked ? '' : ' None is beyond chance, so they are not ranked.'}`,
    subject: 'choice',
    columns: [
      { key: 'picked', label: 'picked', unit: 'share' },
      { key: 'effect', label: 'points of win share', unit: 'points' },
    ],
    rows: isRanked ? shown.toSorted((a, b) => (b.values.effect.value ?? 0) - (a.values.effect.value ?? 0)) : shown,
    chart: isRanked ? { bars: 'effect' } : undefined,
  }
  return {
    findings: strong.map(({ label: subject, values: { effect: estimate } }) => {
      const text = `Picking ${subject} is too strong: it is worth ${withError(estimate, 'points')} points of win share.`
      return conclusion('too-strong', 'problem', text, { subject, estimate })
    }),
    claims: strong.map(({ label: subject }) => {
      const text = `${subject} is too strong`
      return {
        about: 'quests',
        text,
        table: 'quests',
        column: 'effect',
        rows: [subject],
        low: bar,
        kind: 'too-strong',
        subject,
      }
    }),
    tables: [table],
  }
}
