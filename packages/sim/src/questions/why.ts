import { countIn, sumsIn, type Tally } from '../plan/tally.ts'
import type { Session } from '../run/session.ts'
import type { Answer, Why } from '../schema/result.ts'
import { withError } from '../statistics/digits.ts'
import { meanCount, wilson } from '../statistics/intervals.ts'

function leadOf(tally: Tally, confidence: number): Why {
  if (!tally.has('lead/changes')) return { findings: [], tables: [] }
  const rate = (name: string) =>
    wilson(countIn(tally, name, 1), countIn(tally, name, 0) + countIn(tally, name, 1), confidence)
  const changes = meanCount(sumsIn(tally, 'lead/changes'), confidence)
  const leaderWins = rate('lead/leaderWins')
  const comebacks = rate('lead/comebacks')
  const held =
    leaderWins.value === null
      ? ''
      : `; a sole leader at half time goes on to win ${withError(leaderWins, 'share')} of won games`
  return {
    findings: [`The lead changes ${withError(changes)} times a game${held}.`],
    tables: [
      {
        name: 'lead',
        title: 'The lead',
        caption: 'A comeback is a win by a seat that was last, or level for last, at half time.',
        subject: '',
        columns: [
          { key: 'changes', label: 'lead changes', unit: 'number' },
          { key: 'leaderWins', label: 'half-time leader wins', unit: 'share' },
          { key: 'comebacks', label: 'comebacks', unit: 'share' },
        ],
        rows: [{ label: 'a game', values: { changes, leaderWins, comebacks } }],
      },
    ],
  }
}

export async function why(session: Session): Promise<Answer> {
  const base = await session.soleVariant('why')
  const explainer = await session.kit?.explainer?.()
  const variants = [base, ...((await explainer?.trials(session, base)) ?? [])]
  const { results, tallies } = await session.runner.run({
    variants,
    baseline: 0,
    probe: true,
    games: session.gamesFor(variants, variants.length > 10 ? 5000 : undefined),
  })
  const own = explainer?.explain(session, variants, tallies)
  const lead = leadOf(tallies[0], session.confidence)
  const findings = [...(own?.findings ?? []), ...lead.findings]
  if (findings.length === 0)
    findings.push(
      `${session.info.title} does not say who leads. Give its match a standing(seat) to see lead changes and comebacks.`,
    )
  return { variants: results.slice(0, 1), why: { ...own, findings, tables: [...lead.tables, ...(own?.tables ?? [])] } }
}
