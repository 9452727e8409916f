import type { Reply } from '../../kit/question.ts'
import { unfinishedShare } from '../../result/unfinished.ts'
import type { VariantResult } from '../../schema/result.ts'
import { holm, shareP } from '../../statistics/claims.ts'
import { percent } from '../../statistics/digits.ts'
import { normalCritical } from '../../statistics/distributions.ts'
import { type Estimate, UNKNOWN } from '../../statistics/intervals.ts'
import { InputError } from '../../text/errors.ts'
import type { GeneralQuestion, HostInquiry } from '../general.ts'
import { type TournamentAnswer, tournamentAnswer } from './answer.ts'
import { byPayoff } from './by-payoff.ts'
import { alone, playTables } from './tables.ts'

/**
 * A round robin in which each bot plays alone against a table of each other bot. The results are fitted to ratings on
 * Elo's scale, and claims of dominance are corrected by Holm's method.
 */

/** Elo's scale: 400 points are odds of ten to one. */
const POINTS = 400 / Math.LN10
const MOST_BOTS = 30
/** An unfinished game counts as level, so more of them than this would hide any difference in skill. */
const MOST_UNFINISHED = 0.25

/** One bot alone against a table of another. A game that nobody wins counts as a fair share each. */
interface Matchup {
  readonly winShare: Estimate
  readonly fairShare: number
  /** The log odds by which it is the stronger, seat for seat, and their standard error. */
  readonly edge: number
  readonly error: number
  readonly p: number
}

function matchupOf(result: VariantResult, bot: string): Matchup {
  const { games, seats, fairness } = result
  const winShare = result.bots.find((each) => each.bot === bot)?.winShare ?? UNKNOWN
  const share = (winShare.value ?? 0) + 1 / seats.length - fairness.fairShare
  // One game's worth of a fair result keeps the odds finite when a bot wins or loses everything.
  const wins = share * games + 1 / seats.length
  const losses = games + 1 - wins
  return {
    winShare,
    fairShare: fairness.fairShare,
    edge: Math.log((wins / losses) * (seats.length - 1)),
    error: Math.sqrt(1 / wins + 1 / losses),
    p: shareP(Math.min(1, share), 1 / seats.length, games),
  }
}

/**
 * Ratings are the least-squares fit to the matchups' log odds, centred on 0. The matchups share their luck, so their errors
 * are added, which holds however they are related.
 */
function ratingOf(matchups: (Matchup | undefined)[][], bot: number, confidence: number): Estimate {
  let edge = 0
  let error = 0
  for (const other of matchups.keys()) {
    edge += (matchups[bot][other]?.edge ?? 0) - (matchups[other][bot]?.edge ?? 0)
    error += (matchups[bot][other]?.error ?? 0) + (matchups[other][bot]?.error ?? 0)
  }
  const scale = POINTS / (2 * matchups.length)
  const arm = normalCritical(confidence) * error * scale
  return { value: edge * scale, low: edge * scale - arm, high: edge * scale + arm }
}

async function ask({ session, runner }: HostInquiry): Promise<Reply<TournamentAnswer>> {
  const { bots, confidence } = session.study
  const names = bots.map((bot) => bot.label)
  if (names.length < 2 || names.length > MOST_BOTS || new Set(names).size < names.length) {
    throw new InputError(
      `--bots: a tournament needs 2 to ${MOST_BOTS} different bots, such as --bots ${Object.keys(session.info.bots).slice(0, 2)}.`,
    )
  }
  if (!session.study.rotate) throw new InputError('--no-rotate: a tournament balances the seats, so leave it out.')
  const { seatLabels, traits } = await session.variants.sole('tournament', bots.slice(0, 1))
  const players = seatLabels.length
  if (players === 1 || traits?.hasTeams || traits?.goal === 'score') return byPayoff(session, runner, players)
  const pairs = names.flatMap((_, a) => names.flatMap((_, b) => (a < b || (a > b && players > 2) ? [[a, b]] : [])))
  const results = await playTables(
    session,
    runner,
    pairs.map(([a, b]) => alone(bots[a], bots[b], players)),
  )

  // With two players, one run gives both bots' matchups.
  const runOf = (a: number, b: number): number =>
    pairs.findIndex(([x, y]) => (x === a && y === b) || (players === 2 && x === b && y === a))
  const matchups = names.map((name, a) =>
    names.map((_, b) => (a === b ? undefined : matchupOf(results[runOf(a, b)], name))),
  )
  const stands = holm(
    pairs.map(([a, b]) => matchups[a][b]?.p ?? 1),
    confidence,
  )
  const shown = (a: number, b: number): number => (stands[runOf(a, b)] ? Math.sign(matchups[a][b]?.edge ?? 0) : 0)
  const ratings = names.map((_, bot) => ratingOf(matchups, bot, confidence))
  const order = [...names.keys()].sort((a, b) => (ratings[b].value ?? 0) - (ratings[a].value ?? 0))
  const dominant = order.find((a) => order.every((b) => a === b || (shown(a, b) > 0 && shown(b, a) < 0)))
  const [best, worst] = [order[0], order[order.length - 1]]
  const shareText = (matchup?: Matchup): string =>
    `${percent(matchup?.winShare.value ?? 0)}, where a fair share is ${percent(matchup?.fairShare ?? 0)}`
  const narrowest = order
    .filter((b) => b !== dominant)
    .sort((x, y) => (matchups[dominant ?? best][x]?.edge ?? 0) - (matchups[dominant ?? best][y]?.edge ?? 0))[0]
  const odds = Math.exp(matchups[best][worst]?.edge ?? 0)
  const weight = odds >= 4 ? 'a great deal' : odds >= 1.5 ? 'a fair amount' : 'little'
  const isMuddied = [runOf(best, worst), runOf(worst, best)].some(
    (run) => unfinishedShare(results[run]) > MOST_UNFINISHED,
  )
  const skill = isMuddied
    ? 'Too few games finish to tell how much skill matters.'
    : shown(best, worst) > 0
      ? `Skill matters ${weight}: one ${names[best]} against ${names[worst]} wins ${shareText(matchups[best][worst])}.`
      : 'These games show no difference in skill between the highest and the lowest rated.'
  return {
    variants: results,
    answer: tournamentAnswer(
      dominant === undefined ? null : names[dominant],
      {
        onDominance:
          dominant === undefined
            ? `No strategy is shown to be dominant: none beats every other beyond chance. The highest rated is ${names[best]}.`
            : `${names[dominant]} is dominant: it beats every other beyond chance. Its narrowest lead is over ${names[narrowest]}: it wins ${shareText(matchups[dominant][narrowest])}.`,
        onSkill: skill,
      },
      [
        {
          name: 'ratings',
          title: 'Ratings',
          caption: 'A lead of 400 points is ten times the chance of winning, seat for seat. The average is 0.',
          subject: 'bot',
          columns: [{ key: 'rating', label: 'rating', unit: 'change' }],
          rows: order.map((bot) => ({ label: names[bot], values: { rating: ratings[bot] } })),
          chart: { bars: 'rating' },
        },
        {
          name: 'bouts',
          title: 'Each bot alone against a table of each other',
          caption: `The win share of the row's bot. With every game won, a fair share is ${percent(1 / players)}.`,
          subject: 'one',
          columns: order.map((bot) => ({ key: names[bot], label: names[bot], unit: 'share' })),
          rows: order.map((a) => ({
            label: names[a],
            values: Object.fromEntries(
              order.flatMap((b) => (a === b ? [] : [[names[b], matchups[a][b]?.winShare ?? UNKNOWN]])),
            ),
          })),
          chart: 'grid',
        },
      ],
    ),
  }
}

export const tournament: GeneralQuestion<TournamentAnswer> = {
  usage: 'GAME --bots a,b,c',
  help: 'which strategy is best, and by how much',
  sweeps: 'each',
  isAboutPlayers: true,
  title: ({ title }) => `Which way of playing ${title} is best?`,
  ask,
}
