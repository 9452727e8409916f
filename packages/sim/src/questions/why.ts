import { gamesFor } from '../plan/budget.ts'
import { countIn, sumsIn, type Tally } from '../plan/tally.ts'
import { tableWinsInWords } from '../result/difficulty.ts'
import type { Runner } from '../run/runner.ts'
import type { Session } from '../run/session.ts'
import type { Block } from '../schema/document.ts'
import type { Answer, Why } from '../schema/result.ts'
import { withError } from '../statistics/digits.ts'
import { meanCount, wilson } from '../statistics/intervals.ts'
import { checkAnswer } from './check-answer.ts'
import type { Question } from './question.ts'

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

function mapBlocks(map: Why['map']): Block[] {
  if (!map) return []
  const caption = 'Encounters on the map; darker orange is more. Black is wall, and a dot is cover.'
  return [{ kind: 'chart', caption, chart: { type: 'map', rows: map.rows, values: map.encounters } }]
}

async function ask(session: Session, runner: Runner): Promise<Answer> {
  const base = await session.variants.sole('why')
  const trials = await session.call('proposeTrials', { options: base.options })
  const variants = [base, ...(await session.variants.ofTrials(base, trials))]
  const stage = await runner.run({
    variants,
    baseline: 0,
    probe: true,
    games: gamesFor(session.study, variants, variants.length > 10 ? 5000 : undefined),
  })
  const { results, tallies } = stage
  const own = await session.call('explain', { stage, confidence: session.study.confidence })
  if (own) await checkAnswer(session.game, 'whySchema', own, 'why.explain()')
  const isTogether = results[0].teams && results[0].tableWins
  const lead = isTogether
    ? { findings: [`The seats play as one team, so nobody leads: ${tableWinsInWords(results[0])}.`], tables: [] }
    : leadOf(tallies[0], session.study.confidence)
  const findings = [...(own?.findings ?? []), ...lead.findings]
  if (findings.length === 0)
    findings.push(
      `${session.info.title} does not say who leads. Give its match a standing(seat) to see lead changes and comebacks.`,
    )
  return { variants: results.slice(0, 1), why: { ...own, findings, tables: [...lead.tables, ...(own?.tables ?? [])] } }
}

export const why: Question = {
  name: 'why',
  usage: 'GAME [key=value…]',
  help: 'where the time goes; what is too strong or never used',
  examples: ['why adventure-town', 'why numbertown --out why.html'],
  ask,
  leadsWithVerdict: true,
  show: (result) => ({ blocks: mapBlocks(result.why?.map) }),
}
