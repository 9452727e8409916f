import type { Options } from '@townsim/engine/options'
import { gamesFor } from '../plan/budget.ts'
import type { Variant } from '../plan/plan.ts'
import { aimOf } from '../report/front.ts'
import { widestGap } from '../result/fairness.ts'
import { lengthsOf } from '../result/verdict.ts'
import type { Runner } from '../run/runner.ts'
import type { Session } from '../run/session.ts'
import type { Answer, EstimateTable, Target, VariantResult } from '../schema/result.ts'
import { inTargetUnit } from '../schema/target.ts'
import { type Estimate, quantile, UNKNOWN } from '../statistics/intervals.ts'
import type { Axis } from '../study/choices.ts'
import { InputError } from '../text/errors.ts'
import { count, counted, inWords, slugOf } from '../text/words.ts'
import type { Question } from './question.ts'
import { secondOpinion } from './second-opinion.ts'
import { Space } from './space.ts'

const FINALISTS = 6
/** In the user's own ranges, so many are confirmed however alike they are, since the smallest change that works may be next to one that does not. */
const SURE_FINALISTS = 3
/** Each round of the search plays this part of the games that confirm its picks. */
const ROUNDS = [1 / 32, 1 / 16, 1 / 8, 1 / 4]
const FEWEST_GAMES = 50

interface Candidate {
  readonly point: readonly number[]
  readonly variant: Variant
  readonly change: number
}

interface Scored extends Candidate {
  readonly result: VariantResult
  /** How far off target it is, and the least that it could be within chance; 0 or less is on target. */
  readonly miss: number
  readonly leastMiss: number
  /** Why it does not count even if it is on target. */
  readonly flaw?: string
}

/** The largest gap between a side and a fair result. */
function gapOf({ seats, fairness }: VariantResult): Estimate {
  return (
    fairness.widestGap ??
    widestGap(
      seats.map(({ winShare }) => winShare),
      fairness.fairShare,
    )
  )
}

function missOf(result: VariantResult, target: Target, confidence: number): { miss: number; leastMiss: number } {
  if (target.kind === 'lively') {
    const misses = (result.lively?.bounds ?? []).map(({ metric, most }) => {
      const { value, low } = result.metrics[metric]
      const allowed = Math.max(1e-9, target.most[metric] ?? most)
      return { miss: (value ?? 0) / allowed - 1, leastMiss: (low ?? 0) / allowed - 1 }
    })
    if (target.isFair) misses.push(missOf(result, { kind: 'fair', text: '' }, confidence))
    return {
      miss: Math.max(...misses.map(({ miss }) => miss)),
      leastMiss: Math.max(...misses.map(({ leastMiss }) => leastMiss)),
    }
  }
  if (target.kind === 'fair') {
    const gap = gapOf(result)
    const allowed = Math.max(1e-9, result.fairness.margin)
    return { miss: (gap.value ?? 0) / allowed - 1, leastMiss: (gap.low ?? 0) / allowed - 1 }
  }
  if (target.kind === 'win') {
    const { value, low, high } = result.tableWins ?? UNKNOWN
    const off = (least: number | null, most: number | null): number =>
      Math.max((least ?? 2) - target.high, target.low - (most ?? -1))
    return { miss: off(value, value), leastMiss: off(low, high) }
  }
  const { value, low, high } = quantile(lengthsOf(result), result.games, target.quantile, confidence)
  const inUnit = (length: number | null, otherwise: number): number =>
    length === null ? otherwise : inTargetUnit(result, target, length)
  const off = (short: number, long: number): number =>
    Math.max(short - target.high, target.low === null ? -target.high : target.low - long) / target.high
  const never = 1e9 * (2 - (result.finished.value ?? 0))
  return {
    miss: off(inUnit(value, never), inUnit(value, never)),
    leastMiss: off(inUnit(low, value === null ? never : 0), inUnit(high, never)),
  }
}

/** Seats are trivially even where nobody wins, everybody wins, or nothing is at stake. */
function flawOf(session: Session, result: VariantResult, usual: VariantResult): string | undefined {
  const { target } = session.study
  if (target?.kind !== 'fair' && !(target?.kind === 'lively' && target.isFair)) return undefined
  if (result.seats.length < 2) return 'it has one seat'
  if (result.tableWins) return 'it has one team'
  const wonOutright = ({ endings, games, sharedWins }: VariantResult): number =>
    endings.won / games - (sharedWins.value ?? 0)
  if (result.goal !== 'score' && wonOutright(result) < Math.max(0.25, 0.75 * wonOutright(usual)))
    return 'too few games have one winner'
  const name = session.info.activity ?? 'decisions'
  return (result.metrics[name].value ?? 0) < (usual.metrics[name].value ?? 0) / 2
    ? `too little happens: ${name} is under half of what it was`
    : undefined
}

/** The most promising: by turns the smallest change that may be on target, and the smallest that seems to be. */
function shortlist(scored: Scored[], size: number): Scored[] {
  const by = (miss: (each: Scored) => number): Scored[] =>
    scored.toSorted(
      (a, b) =>
        Number(Boolean(a.flaw)) - Number(Boolean(b.flaw)) ||
        Math.max(0, miss(a)) - Math.max(0, miss(b)) ||
        a.change - b.change ||
        a.miss - b.miss,
    )
  const orders = [by((each) => each.miss), by((each) => each.leastMiss), by((each) => each.miss + 1)]
  return [...new Set(scored.flatMap((_, place) => orders.map((order) => order[place])))].slice(0, size)
}

/** The most promising, less any that is next to one before it or plays the very same games; in the user's own ranges, those then fill any places left. */
function distinct(ranked: readonly Scored[], space: Space): Scored[] {
  const gamesOf = ({ result: { length, seats, metrics, minutes } }: Scored): string =>
    JSON.stringify([length, seats.map(({ winShare }) => winShare), metrics, minutes])
  const unlike = ranked.filter((each) => ranked.find((other) => gamesOf(other) === gamesOf(each)) === each)
  const picked = unlike.slice(0, space.isOwn ? SURE_FINALISTS : 1)
  for (const each of unlike) if (picked.every(({ point }) => space.areApart(point, each.point))) picked.push(each)
  return [...new Set([...picked, ...(space.isOwn ? unlike : [])])].slice(0, FINALISTS)
}

/** The finalists' figures: what the target is about, and one more. */
function columnsFor(
  target: Target,
  activity: string,
  usual: VariantResult,
): { columns: EstimateTable['columns']; valuesOf(result: VariantResult): Record<string, Estimate> } {
  if (target.kind === 'length') {
    return {
      columns: [
        { key: 'measure', label: `mean ${target.unit}`, unit: 'number' },
        { key: 'other', label: 'run over', unit: 'share' },
      ],
      valuesOf: (result) => ({
        measure: (target.unit === result.length.unit ? result.length : result.minutes)?.mean ?? UNKNOWN,
        other: result.verdict?.over ?? UNKNOWN,
      }),
    }
  }
  const byScore = target.kind !== 'win' && usual.goal === 'score'
  const bounded = target.kind === 'lively' ? (usual.lively?.bounds ?? []).map(({ metric }) => metric) : []
  const label = target.kind === 'win' ? 'games won' : `widest gap from ${byScore ? 'the mean score' : 'a fair share'}`
  return {
    columns: [
      { key: 'measure', label, unit: byScore ? 'number' : 'share' },
      ...bounded.map((key) => ({ key, label: inWords(key), unit: 'number' as const })),
      { key: 'other', label: inWords(activity), unit: 'number' },
    ],
    valuesOf: (result) => ({
      measure: target.kind === 'win' ? (result.tableWins ?? UNKNOWN) : gapOf(result),
      ...Object.fromEntries(bounded.map((key) => [key, result.metrics[key]])),
      other: result.metrics[activity],
    }),
  }
}

/** The study's own ranges, or else the game's, less any option that the study sets. */
async function axesFor({ study, reader, call }: Session, options: Options): Promise<readonly Axis[]> {
  if (study.swept.length > 0) return study.swept
  const ranges = Object.entries(await call('proposeRanges', { options })).filter(
    ([key]) => !study.axes.some((axis) => axis.key === key),
  )
  return Promise.all(ranges.map(([key, values]) => reader.axis(key, values)))
}

async function ask(session: Session, runner: Runner): Promise<Answer> {
  const { target, confidence } = session.study
  if (!target) throw new InputError('--target: tune needs one, such as 30min, 20..30min, win:40..60%, fair or lively.')
  const [present] = await session.variants.possible([{ choices: [] }])
  const options = typeof present === 'string' ? {} : present.options
  const axes =
    session.study.named.length > 0 || (typeof present === 'string' && session.study.swept.length === 0)
      ? []
      : await axesFor(session, options)
  if (axes.length === 0)
    throw new InputError(
      typeof present === 'string' && session.study.swept.length === 0
        ? `${present}.`
        : 'tune needs a range to search, such as key=2..6, and takes no named variants.',
    )
  const figures = await session.call('declareFigures', { options })
  const presentValue = (key: string): unknown =>
    session.reader.sheetOfFigure(key)
      ? figures[slugOf(key)]?.default
      : (options[key] ?? options[key.replace(/^.*\.\d+\./, '')] ?? session.reader.declared(key).default)
  const space = new Space(axes, presentValue, axes === session.study.swept)
  const seen = new Set<string>()
  let refusal = ''
  const candidatesAt = async (points: (readonly number[])[]): Promise<Candidate[]> => {
    const fresh = points.filter((point) => seen.size < seen.add(point.join()).size)
    const variants = await session.variants.possible(
      fresh.map((point) => ({
        choices: space.choicesAt(point),
        label: space.isOwn ? undefined : space.labelAt(point),
      })),
    )
    return variants.flatMap((variant, index) => {
      if (typeof variant === 'string') refusal = variant
      return typeof variant === 'string' ? [] : [{ point: fresh[index], variant, change: space.changeAt(fresh[index]) }]
    })
  }
  let candidates = await candidatesAt(space.firstLook(session.study.seed))
  if (candidates.length === 0) throw new InputError(`${refusal}. No setting in the range can be played.`)
  const usual = typeof present === 'string' ? candidates[0].variant : present
  const games = gamesFor(session.study, [usual])
  let played = 0
  const score = async (gamesEach: number, fresh: boolean): Promise<[VariantResult, Scored[]]> => {
    const variants = [usual, ...candidates.map(({ variant }) => variant)]
    const { results } = await runner.run({ variants, games: gamesEach, fresh, baseline: fresh ? 0 : undefined })
    played += results[0].games * variants.length
    const scored = candidates.map((candidate, index) => {
      const result = results[index + 1]
      return { ...candidate, result, ...missOf(result, target, confidence), flaw: flawOf(session, result, results[0]) }
    })
    return [results[0], scored]
  }

  /** Those that have dropped out, the latest first. One may yet be a finalist, if the rest are all alike. */
  const dropped: Scored[] = []
  // Successive halving, with the gaps around the survivors filled in as it goes.
  for (let round = 0; ; round++) {
    const part = ROUNDS[Math.min(round, ROUNDS.length - 2 + Number(space.isFine))]
    const [, scored] = await score(Math.min(games, Math.max(FEWEST_GAMES, Math.ceil(games * part))), false)
    const kept = shortlist(scored, Math.max(FINALISTS, Math.min(24, Math.ceil(scored.length / 3))))
    const added = await candidatesAt(space.around(kept.slice(0, 3).map(({ point }) => point)))
    const done =
      round >= 12 || (space.isFine && added.length === 0 && (round >= ROUNDS.length - 1 || scored.length <= FINALISTS))
    candidates = done ? distinct([...shortlist(scored, scored.length), ...dropped], space) : [...kept, ...added]
    if (done) break
    if (!space.isOwn) dropped.unshift(...shortlist(scored, scored.length).filter((each) => !kept.includes(each)))
  }
  const [before, finalists] = await score(games, true)

  const works = ({ result, flaw }: Scored): boolean => result.verdict?.answer === 'on-target' && !flaw
  const picks = finalists.filter(works).sort((a, b) => a.change - b.change || a.miss - b.miss)
  const rest = finalists
    .filter((each) => !works(each))
    .sort((a, b) => Number(Boolean(a.flaw)) - Number(Boolean(b.flaw)) || a.miss - b.miss)
  const [best] = [...picks, ...rest]
  const unsure = rest.some(({ result, flaw }) => result.verdict?.answer === 'undecided' && !flaw)
  const failure = unsure
    ? 'Nothing in range is shown to meet the target; more --games may settle it.'
    : seen.size < space.size && !space.isOwn
      ? 'Nothing that was tried works.'
      : 'Nothing in range works.'
  const isMet =
    typeof present !== 'string' &&
    best.change > 0 &&
    before.verdict?.answer === 'on-target' &&
    !flawOf(session, before, before)
  const asItIs = before.label === 'defaults' ? 'the defaults are' : `${before.label} is`
  const success =
    best.change === 0
      ? `No change is needed: ${best.result.label} meets the target.`
      : `The smallest change found that ${isMet ? 'also ' : ''}meets the target is ${best.result.label}.`
  const shown = columnsFor(target, session.info.activity ?? 'decisions', before)
  return {
    variants: [...picks, ...rest].map(({ result }) => result),
    secondOpinion: await secondOpinion(session, runner, [best.result]),
    notes: [
      `The search tried ${count(seen.size)} of ${counted(space.size, 'settings')} in ${counted(played, 'games')}; the figures are from fresh games, which it had not seen.`,
      ...(refusal ? [`Some settings cannot be played and were left out: ${refusal}.`] : []),
    ],
    tune: {
      picks: picks.map(({ result }) => result.label),
      findings: [
        ...(isMet ? [`No change is needed: ${asItIs} on target already.`] : []),
        picks.length > 0
          ? success
          : `${failure} The nearest is ${best.result.label}${best.flaw ? `, but ${best.flaw}` : ''}.`,
        `${best.result.label}: ${best.result.verdict?.text}`,
        ...(best.change > 0 ? [`Before (${before.label}): ${before.verdict?.text}`] : []),
      ],
      tables: [
        {
          name: 'finalists',
          title: 'The finalists, on fresh games',
          subject: 'setting',
          columns: shown.columns,
          rows: [...picks, ...rest].map(({ result, flaw }) => ({
            label: result.label,
            values: shown.valuesOf(result),
            remark: flaw ?? result.verdict?.answer.replace('-', ' '),
          })),
          chart: { bars: 'measure' },
        },
      ],
    },
  }
}

export const tune: Question = {
  name: 'tune',
  usage: 'GAME [key=lo..hi…] --target T',
  help: 'which settings meet the target',
  examples: [
    'tune adventure-town quest.length=2..6 start.coins=0..6 --target 15min',
    'tune numbertown --target fair+lively',
  ],
  reconsiders: true,
  judges: ({ variants }) => variants.slice(0, 1),
  title: ({ title, target }) => `What would make ${title} ${target ? aimOf(target) : 'meet the target'}?`,
  tone: ({ tune }) => (tune?.picks.length ? 'good' : 'bad'),
  ask,
  // Checkpoints of format 1 have the null.
  identity: ({ target }) => [target, null],
  // A search has done its job if anything that it found is on target.
  passes: (result) => Boolean(result.tune?.picks.length),
}
