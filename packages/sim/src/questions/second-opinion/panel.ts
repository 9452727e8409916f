import type { TableClaim } from '../../kit/explainer.ts'
import { gamesFor } from '../../plan/budget.ts'
import type { BotSpec, Variant } from '../../plan/plan.ts'
import { botLabels, SEARCH } from '../../plan/plan.ts'
import { favourite } from '../../result/fairness.ts'
import { unfinishedShare, unfinishedWarning } from '../../result/unfinished.ts'
import { usualBot } from '../../run/default-player.ts'
import type { Runner } from '../../run/runner.ts'
import type { Session } from '../../run/session.ts'
import type { Claim, EstimateTable, Result, VariantResult } from '../../schema/result.ts'
import { percent } from '../../statistics/digits.ts'
import type { Estimate } from '../../statistics/intervals.ts'
import { UNKNOWN } from '../../statistics/intervals.ts'
import { FEWEST_GAMES } from '../../statistics/settling.ts'
import { answerInWords, capital, listed } from '../../text/words.ts'
import type { Opinion } from './claims.ts'
import { claimsOn, showsWinners, tableClaim } from './claims.ts'

/** Tables that are trained apart, since one training may settle on a convention that says nothing of the game. */
const TRAININGS = 3
const MOST_STYLES = 4
const MOST_GAMES_EACH = 5000

/** A question's own claims about its first variant, the tables that they rest on, and how to get those for other players. */
export interface OwnClaims {
  readonly claims: readonly TableClaim[]
  readonly tables: readonly EstimateTable[]
  again(variant: Variant): Promise<readonly EstimateTable[]>
}

/** The game's default bot, weaker players, other styles and trained tables, less the players already asked. */
async function panelFor(session: Session, runner: Runner, base: Variant): Promise<BotSpec[]> {
  const { info, study, bot } = session
  const { label: usual } = await usualBot(session, await runner.trainerFor(base), base)
  const general = ['random', 'flat', 'mcts', 'learned', ...(base.traits?.isUnsearchable ? [SEARCH] : [])]
  const own = Object.keys(info.bots).filter((name) => !general.includes(name))
  const names = [
    ...(usual === 'random' ? [] : [usual]),
    ...(info.strengths ?? [`${usual === 'random' ? 'learned' : usual}:blunder=0.1`]),
    ...(info.styles ?? own.slice(0, MOST_STYLES)),
  ]
  const asked = study.bots.map(({ label }) => label).join()
  // One training is spare, in case the study's own players are one of them.
  const trainings = Array.from({ length: TRAININGS + 1 }, (_, index) =>
    index === 0 ? 'learned' : `learned:seed=${index + 1}`,
  )
  const others = [...new Set([...names, ...trainings.filter((name) => name !== asked).slice(0, TRAININGS)])]
  const panel: BotSpec[] = []
  for (const name of others.filter((each) => each !== asked)) panel.push(await bot(name))
  return panel
}

function tableOf(
  results: readonly VariantResult[],
  others: readonly Opinion<VariantResult[]>[],
  asked: string,
): EstimateTable {
  const [first] = results
  const isByScore = first.goal === 'score'
  const topOf = ({ tableWins, teams, seats }: VariantResult): { label?: string; figure: Estimate } => {
    if (tableWins && !isByScore) return { figure: tableWins }
    const sides = isByScore ? seats.map(({ label, score = UNKNOWN }) => ({ label, winShare: score })) : (teams ?? seats)
    const { label, winShare } = favourite(sides)
    return { label, figure: winShare }
  }
  const rowOf = (players: string, result: VariantResult, base: VariantResult): EstimateTable['rows'][number] => ({
    label: results.length > 1 ? `${base.label}, ${players}` : players,
    values: { length: result.length.mean, top: topOf(result).figure },
    remark: [
      topOf(result).label,
      result.weakPlayers ? 'failed its trial' : answerInWords(result.verdict?.answer),
      unfinishedWarning(result) && `${percent(unfinishedShare(result))} never finish`,
    ]
      .filter(Boolean)
      .join('; '),
  })
  const top = isByScore ? 'highest score' : first.tableWins ? 'games won' : 'highest win share'
  return {
    name: 'players',
    title: 'The same question, with other players',
    subject: 'players',
    columns: [
      ...(first.pace?.exact ? [] : [{ key: 'length', label: `mean ${first.length.unit}`, unit: 'number' as const }]),
      { key: 'top', label: top, unit: isByScore ? 'number' : 'share' },
    ],
    rows: results.flatMap((base, index) => [
      rowOf(asked, base, base),
      ...others.map(({ players, found }) => rowOf(players, found[index], base)),
    ]),
  }
}

/** If the study asks for one: plays these results' variants with other players, and sees which claims survive. */
export async function secondOpinion(
  session: Session,
  runner: Runner,
  results: readonly VariantResult[],
  own?: OwnClaims,
): Promise<Result['secondOpinion']> {
  const { study } = session
  if (!study.secondOpinion) return undefined
  const variants = results.map((result) => runner.variantOf(result))
  const panel = await panelFor(session, runner, variants[0])
  const tables: Variant[][] = []
  for (const bot of panel) tables.push(await session.variants.reseated(variants, [bot]))
  await (await runner.trainerFor(variants[0])).prepare(tables.flat(), new Set())
  const played: Opinion<VariantResult[]>[] = []
  const explained: Opinion<readonly EstimateTable[]>[] = []
  for (const [index, { label: players, name, settings }] of panel.entries()) {
    const isTrained = name === 'learned' && !settings.blunder
    const afforded = study.games ?? gamesFor({ confidence: study.confidence }, tables[index], MOST_GAMES_EACH)
    const stage = await runner.run({
      phase: `Second opinion, from ${players}`,
      variants: tables[index],
      games: Math.min(results[0].games, afforded),
      isAside: true,
    })
    played.push({ players, isTrained, found: stage.results })
    const [first] = stage.results
    if (own?.claims.length && !first.weakPlayers && showsWinners(first))
      explained.push({ players, isTrained, found: await own.again(tables[index][0]) })
  }
  const whose = (test: (result: VariantResult) => unknown): string =>
    listed(played.filter(({ found }) => found.some(test)).map(({ players }) => players))
  const weak = whose(({ weakPlayers }) => weakPlayers)
  const stuck = whose((result) => !result.weakPlayers && !showsWinners(result))
  const asked = listed(botLabels(variants[0]))
  const isWithheld = ({ unplayed, weakPlayers, games }: VariantResult): boolean =>
    Boolean(unplayed ?? weakPlayers) || games < FEWEST_GAMES
  const claims = [
    ...results.flatMap((base, index) => {
      const others = played
        .map((opinion) => ({ ...opinion, found: opinion.found[index] }))
        .filter(({ found }) => !found.weakPlayers)
      const label = base.label === 'defaults' ? '' : `${base.label}: `
      return claimsOn(base, others, study.target).map((claim) => ({
        ...claim,
        variant: base.label,
        holds: isWithheld(base) ? null : claim.holds,
        text: label + (label ? claim.text : capital(claim.text)),
      }))
    }),
    ...(own && !isWithheld(results[0]) ? own.claims.map((claim) => tableClaim(claim, own.tables, explained)) : []),
  ]
  const mark = ({ holds }: Claim): string =>
    holds === null ? 'Not settled' : holds ? 'Holds' : 'Depends on the players'
  return {
    findings: [
      `Asked again with ${listed(panel.map(({ label }) => label))}, in place of ${asked}.`,
      ...claims.map((claim) => `${mark(claim)}. ${claim.text}`),
      ...(weak ? [`Not counted where the training failed its trial: ${weak}.`] : []),
      ...(stuck ? [`Counted only for length where the game mostly never finishes: ${stuck}.`] : []),
    ],
    tables: [tableOf(results, played, asked)],
    claims,
  }
}
