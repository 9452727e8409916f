import type { Explanation } from '../../kit/explainer.ts'
import { gamesFor, MOST_GAMES } from '../../plan/budget.ts'
import type { Variant } from '../../plan/plan.ts'
import { countIn, sumsIn, type Tally } from '../../plan/tally.ts'
import type { StageResult } from '../../play/answers.ts'
import { Yardstick } from '../../result/deviation.ts'
import { tableWinsInWords } from '../../result/difficulty.ts'
import type { Runner } from '../../run/runner.ts'
import type { Session } from '../../run/session.ts'
import type { Block } from '../../schema/document.ts'
import type { Answer, EstimateTable, Findings, VariantResult, Why } from '../../schema/result.ts'
import { withError } from '../../statistics/digits.ts'
import { meanCount, wilson } from '../../statistics/intervals.ts'
import { listed, withTheseBots } from '../../text/words.ts'
import { checkAnswer } from '../check-answer.ts'
import type { Question } from '../question.ts'
import { secondOpinion } from '../second-opinion/panel.ts'
import { onChoices } from './choices.ts'
import { onDeals } from './deals.ts'
import { onDecisions } from './decisions.ts'
import type { MoveEvidence } from './evidence.ts'
import { experiment } from './experiments.ts'
import { onSkill } from './skill.ts'
import { Survey } from './survey.ts'
import { onUsage } from './usage.ts'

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

/** Other players' trials get this many games: enough to see whether a claim is far out. */
const OTHERS_GAMES = 1000

async function explainOn(
  session: Session,
  runner: Runner,
  base: Variant,
  most?: number,
): Promise<StageResult & { own?: Explanation }> {
  const { study, call } = session
  const trials = await call('proposeTrials', { options: base.options })
  const variants = [base, ...(await session.variants.ofTrials(base, trials))]
  const games = Math.min(most ?? MOST_GAMES, gamesFor(study, variants, variants.length > 10 ? 5000 : undefined))
  const isAside = most !== undefined
  const stage = await runner.run({ variants, baseline: 0, probe: true, survey: !isAside, games, isAside })
  const own = await call('explain', { stage, confidence: study.confidence, namesFlag: !study.secondOpinion })
  if (own) await checkAnswer(session.game, 'explanationSchema', own, 'why.explain()')
  return { ...stage, own }
}

function isTogether({ teams, tableWins }: VariantResult): boolean {
  return Boolean(teams && tableWins)
}

/** What can be said of any game, from its moves and piles. */
async function explainMoves(
  session: Session,
  runner: Runner,
  base: Variant,
  { results, tallies }: StageResult,
  isBesideKit: boolean,
): Promise<Findings[]> {
  const { confidence } = session.study
  const { unit } = session.info
  const survey = new Survey(tallies[0], confidence)
  const yardstick = new Yardstick(base, unit, confidence)
  const seats = isTogether(results[0]) ? [...base.seatLabels.keys()] : []
  const experiments = await experiment(session, runner, { table: base, seats, survey, yardstick }, isBesideKit)
  const who = seats.length > 0 ? 'the table' : 'a seat'
  const evidence: MoveEvidence = { who, survey, experiments, yardstick, unit, confidence, hedge: withTheseBots(false) }
  return [
    onDecisions(evidence),
    onSkill(evidence),
    onUsage(evidence, 'kind'),
    onUsage(evidence, 'card'),
    onDeals(evidence),
    onChoices(evidence),
  ]
}

async function ask(session: Session, runner: Runner): Promise<Answer> {
  const { info, study } = session
  const base = await session.variants.sole('why')
  const { results, tallies, own: explained } = await explainOn(session, runner, base)
  const { claims = [], ...own } = explained ?? { findings: [], tables: [] }
  const again = async (variant: Variant): Promise<EstimateTable[]> =>
    (await explainOn(session, runner, variant, OTHERS_GAMES)).own?.tables ?? []
  const lead = isTogether(results[0])
    ? { findings: [`The seats play as one team, so nobody leads: ${tableWinsInWords(results[0])}.`], tables: [] }
    : leadOf(tallies[0], study.confidence)
  const moves = await explainMoves(session, runner, base, { results, tallies }, explained !== undefined)
  const findings = [own, lead, ...moves].flatMap((part) => part.findings)
  const isLed = lead.findings.length > 0 || base.seatLabels.length === 1
  return {
    notes: isLed ? [] : [`${info.title} does not say who leads. Give it a standing to see lead changes and comebacks.`],
    variants: results.slice(0, 1),
    why: { ...own, findings, tables: [lead, own, ...moves].flatMap((part) => part.tables) },
    secondOpinion: await secondOpinion(session, runner, results.slice(0, 1), { claims, tables: own.tables, again }),
  }
}

export const why: Question = {
  name: 'why',
  usage: 'GAME [key=value…] [key=a,b]',
  help: 'where the time goes, which decisions matter, what is too strong or never used',
  examples: ['why adventure-town', 'why numbertown --out why.html', 'why adventure-town town.smithy.cost=4,2'],
  takesSweeps: true,
  title: ({ title }) => `Why does ${title} play as it does?`,
  tone: ({ why }) => (why?.tooStrong?.length ? 'bad' : undefined),
  ask,
  leadsWithVerdict: true,
  reconsiders: true,
  judges: ({ variants }) => variants,
  show: ({ why }) => ({
    blocks: mapBlocks(why?.map),
    headline: why?.headline ?? (why?.tooStrong?.length ? `Too strong: ${listed(why.tooStrong)}.` : undefined),
  }),
}
