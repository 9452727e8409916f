import type { Explanation, TableClaim } from '../../kit/explainer.ts'
import type { Answer } from '../../schema/conclusion.ts'
import { judgeCards } from '../balance/cards/judge.ts'
import { cardTable } from '../balance/cards/table.ts'
import { IN_USE, weighCards } from '../balance/cards/worth.ts'
import type { Panel } from '../balance/panel.ts'
import type { OwnClaims } from '../second-opinion/panel.ts'

export interface CardsExplained extends Answer, OwnClaims {
  readonly names: Pick<Explanation, 'tooStrong' | 'neverBuilt'>
}

/** The panel's verdicts on the cards, with its problems as claims that a second opinion can test. */
export async function onCards(panel: Panel): Promise<CardsExplained> {
  const { conclusions, weighing } = await judgeCards(panel)
  const problems = (kind: string): string[] =>
    conclusions.flatMap((each) => (each.kind === kind && each.status === 'problem' && each.subject) || [])
  const [tooStrong, neverBuilt] = ['too-strong', 'never-used'].map(problems)
  const names = panel.cards ? { tooStrong, neverBuilt } : {}
  if (!weighing) return { findings: conclusions, tables: [], claims: [], again: async () => [], names }
  const { set, tables } = weighing
  const table = cardTable(weighing)
  const claim = (
    subject: string,
    says: string,
    more: Pick<TableClaim, 'kind' | 'column' | 'low' | 'high'>,
  ): TableClaim => ({
    about: `${set.words.card}s`,
    text: `the ${subject} is ${says}`,
    table: table.name,
    rows: [subject],
    subject,
    ...more,
  })
  const claims = [
    ...tooStrong.map((name) => claim(name, 'too strong', { kind: 'too-strong', column: 'owner', low: tables[0].bar })),
    ...neverBuilt.map((name) =>
      claim(name, `never ${set.words.taken}`, { kind: 'never-used', column: 'picked', high: IN_USE }),
    ),
  ]
  const cards = set.cards.filter(({ name }) => claims.some(({ subject }) => subject === name))
  const again: OwnClaims['again'] = async ({ bots }) => {
    if (cards.length === 0) return []
    const others = [await panel.table({ name: bots[0].label, bots })]
    return [cardTable({ set, tables: others, weighed: await weighCards(panel, others, cards) })]
  }
  return { findings: conclusions, tables: [table], claims, again, names }
}
