import type { Findings } from '../../schema/result.ts'
import { withError } from '../../statistics/digits.ts'
import { capital, counted, quoted, someOf } from '../../text/words.ts'
import type { MoveEvidence } from './evidence.ts'
import { columnsOf, NOTHING, rowOf, triedAs } from './evidence.ts'

const MOST_NAMED = 4

export function onDecisions(evidence: MoveEvidence): Findings {
  const { survey, experiments, payoffs, hedge, who } = evidence
  const all = survey.decisions()
  const isSole = all.filter(({ rule }) => rule === 'decision').length === 1
  const tried = all
    .flatMap(({ rule, name, label }) => {
      const found = rule === 'decision' && isSole ? triedAs(evidence, 'random') : triedAs(evidence, rule, name)
      return found ? { ...found, label, isWhole: rule === 'decision' } : []
    })
    .sort((a, b) => (b.loss.value ?? 0) - (a.loss.value ?? 0))
  if (!experiments || tried.length < 2) return NOTHING
  const told = tried.filter(({ isWhole }) => !(isWhole && isSole))
  const costly = told.filter(({ isReal, loss }) => isReal && (loss.value ?? 0) > 0)
  const better = told.filter(({ isReal, loss }) => isReal && (loss.value ?? 0) < 0)
  const idle = told.filter(({ isReal }) => !isReal)
  const names = (some: typeof told): string =>
    someOf(
      some.map(({ label }) => quoted(label)),
      MOST_NAMED,
    )
  const costs = costly
    .slice(0, MOST_NAMED)
    .map(({ label, tally }, index) =>
      index === 0
        ? `${quoted(label)} to chance, it ${payoffs.told(tally)}`
        : `${quoted(label)}, ${withError(payoffs.result(tally), payoffs.column.unit)}`,
    )
  const reach = Math.max(...idle.map(({ loss }) => loss.high ?? Number.POSITIVE_INFINITY))
  const limit = Number.isFinite(reach) ? `: any loss is under ${payoffs.amount(Math.max(0, reach))}` : ''
  const sentences = [
    costs.length > 0 ? `${capital(who)} ${payoffs.told(experiments.before)}. If it leaves ${costs.join('; ')}.` : '',
    idle.length > 0 ? `Choosing at random is not shown to cost anything in ${names(idle)}${limit}.` : '',
    better.length > 0 ? `Chance does better than the bots in ${names(better)}, so they play that badly.` : '',
  ]
  return {
    findings: [`Which decisions matter, ${hedge}. ${sentences.filter(Boolean).join(' ')}`],
    tables: [
      {
        name: 'decisions',
        title: 'Which decisions matter',
        caption: `${capital(who)} makes one kind of decision at random, and all others as usual, in ${counted(experiments.games, 'paired games')}.${untried(all.length - tried.length)}`,
        subject: 'at random',
        columns: columnsOf(evidence),
        rows: tried.map((each) => rowOf(evidence, each.label, each)),
        chart: { bars: 'change' },
      },
    ],
  }
}

function untried(count: number): string {
  return count > 0 ? ` The rarest ${count} were not tried.` : ''
}
