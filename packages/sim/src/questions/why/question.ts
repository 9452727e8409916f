import type { Explanation } from '../../kit/explainer.ts'
import type { Reply } from '../../kit/question.ts'
import { gamesFor, MOST_GAMES } from '../../plan/budget.ts'
import type { Takings, Variant } from '../../plan/plan.ts'
import type { StageResult } from '../../play/answers.ts'
import { tableWinsInWords } from '../../result/difficulty.ts'
import { PayoffMeasure } from '../../result/payoff-measure.ts'
import type { Runner } from '../../run/runner.ts'
import type { Session } from '../../run/session.ts'
import { type Answer, conclusionsIn } from '../../schema/conclusion.ts'
import type { Block } from '../../schema/document.ts'
import type { EstimateTable, VariantResult } from '../../schema/result.ts'
import { withTheseBots } from '../../text/words.ts'
import { Panel } from '../balance/panel.ts'
import { testSeats } from '../balance/seats/tested.ts'
import { checkAnswer } from '../check-answer.ts'
import type { GeneralQuestion, HostInquiry } from '../general.ts'
import { secondOpinion } from '../second-opinion/panel.ts'
import { onCards } from './cards.ts'
import { onChoices } from './choices.ts'
import { confirmedByPanel } from './confirm.ts'
import { onDeals } from './deals.ts'
import { onDecisions } from './decisions.ts'
import type { MoveEvidence } from './evidence.ts'
import { experiment } from './experiments.ts'
import { onLead } from './lead.ts'
import { onSkill } from './skill.ts'
import { Survey } from './survey.ts'
import { onUsage } from './usage.ts'

export type WhyAnswer = Omit<Explanation, 'claims'>

function mapCharts({ map }: WhyAnswer): Block[] {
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
  const stage = await runner.run({
    phase: isAside ? 'Second opinion, on the reasons' : 'Watching how the game is played',
    variants,
    baseline: 0,
    probe: true,
    survey: !isAside,
    games,
    isAside,
  })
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
  takings: Takings | undefined,
): Promise<Answer[]> {
  const { confidence } = session.study
  const { unit } = session.info
  const survey = new Survey(tallies[0], confidence, takings)
  const payoffs = new PayoffMeasure(base, unit, confidence)
  const seats = isTogether(results[0]) ? [...base.seatLabels.keys()] : []
  const experiments = await experiment(session, runner, { table: base, seats, survey, payoffs }, isBesideKit)
  const who = seats.length > 0 ? 'the table' : 'a seat'
  const evidence: MoveEvidence = { who, survey, experiments, payoffs, unit, confidence, hedge: withTheseBots(false) }
  return [
    onDecisions(evidence),
    onSkill(evidence),
    onUsage(evidence, 'kind'),
    onUsage(evidence, 'card'),
    onDeals(evidence),
    onChoices(evidence),
  ]
}

async function ask(inquiry: HostInquiry): Promise<Reply<WhyAnswer>> {
  const { session, runner } = inquiry
  const { info, study } = session
  const base = await session.variants.sole('why')
  const { results, tallies, own: explained } = await explainOn(session, runner, base)
  const { claims = [], ...own } = explained ?? { findings: [], tables: [] }
  const again = async (variant: Variant): Promise<readonly EstimateTable[]> =>
    claims.length > 0 ? ((await explainOn(session, runner, variant, OTHERS_GAMES)).own?.tables ?? []) : []
  await testSeats(inquiry, results.slice(0, 1))
  const panel = await Panel.of(inquiry, base)
  const cards = await onCards(panel)
  const confirmed = await confirmedByPanel(panel, conclusionsIn(own.findings, 'why'), {
    claims,
    tables: own.tables,
    again,
  })
  const lead = isTogether(results[0])
    ? { findings: [`The seats play as one team, so nobody leads: ${tableWinsInWords(results[0])}.`], tables: [] }
    : onLead(tallies[0], study.confidence)
  const moves = await explainMoves(
    session,
    runner,
    base,
    { results, tallies },
    explained !== undefined,
    panel.cards?.takings,
  )
  const findings = [cards, { findings: confirmed, tables: [] }, lead, ...moves].flatMap((part: Answer) => part.findings)
  const isLed = lead.findings.length > 0 || base.seatLabels.length === 1
  return {
    notes: isLed ? [] : [`${info.title} does not say who leads. Give it a standing to see lead changes and comebacks.`],
    variants: results.slice(0, 1),
    answer: { ...cards.names, ...own, findings, tables: [lead, own, cards, ...moves].flatMap((part) => part.tables) },
    secondOpinion: await secondOpinion(session, runner, results.slice(0, 1), {
      claims: [...cards.claims, ...claims],
      tables: [...cards.tables, ...own.tables],
      again: async (variant) => [...(await cards.again(variant)), ...(await again(variant))],
    }),
  }
}

export const why: GeneralQuestion<WhyAnswer> = {
  usage: 'GAME [key=value…] [key=a,b]',
  help: 'where the time goes, which decisions matter, what is too strong or never used',
  sweeps: 'each',
  title: ({ title }) => `Why does ${title} play as it does?`,
  ask,
  leadsWithVerdict: true,
  takesSecondOpinion: true,
  judges: (variants) => variants,
  charts: mapCharts,
}
