import type { AdventureTownOptions } from '@townsim/engine/adventure-town/options'
import { rulesFor } from '@townsim/engine/adventure-town/rules-for'
import { type Evidence, type Findings, someOf, withError } from '../../kit/index.ts'
import { kindsIn } from './kinds.ts'
import { benefitName, GIVEN } from './probe.ts'

/** What each effect gave, for `why`. */
export function effectsGiven(base: Evidence<AdventureTownOptions>): Findings {
  const rows = kindsIn(rulesFor(base.options)).flatMap(({ name, site }) =>
    site.clauses.map((clause) => {
      const [times, coins, claims] = GIVEN.map((what) => base.mean(`why/${benefitName(site, clause, what)}`))
      return { label: `${name} (${clause.text})`, values: { times, coins, claims } }
    }),
  )
  if (rows.length === 0) return { findings: [], tables: [] }
  const most = (['coins', 'claims'] as const).flatMap((what) => {
    const top = rows.reduce((a, b) => ((b.values[what].value ?? 0) > (a.values[what].value ?? 0) ? b : a))
    return top.values[what].value ? `${top.label} gave the most ${what}, ${withError(top.values[what])} a game` : []
  })
  const idle = rows.filter(({ values }) => values.times.value === 0).map(({ label }) => label)
  return {
    findings: [
      ...(most.length > 0 ? [`Of the effects, ${most.join('; ')}.`] : []),
      ...(idle.length > 0 ? [`Effects never used, ${base.withTheseBots}: ${someOf(idle)}.`] : []),
    ],
    tables: [
      {
        name: 'effects',
        title: 'What each effect gives',
        caption:
          'In a game, to all its owners together. Coins are those gained or saved. Claims are those that could not have been made at that moment without it.',
        subject: 'effect',
        columns: [
          { key: 'times', label: 'times used', unit: 'number' },
          { key: 'coins', label: 'coins', unit: 'number' },
          { key: 'claims', label: 'claims', unit: 'number' },
        ],
        rows,
      },
    ],
  }
}
