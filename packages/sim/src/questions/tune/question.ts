import type { Options } from '@townsim/engine/options'
import type { Reply } from '../../kit/question.ts'
import type { Variant } from '../../plan/plan.ts'
import type { Session } from '../../run/session.ts'
import { type Answer, conclusion } from '../../schema/conclusion.ts'
import type { EstimateTable, Target, VariantResult } from '../../schema/result.ts'
import { aimOf, kindOf } from '../../schema/target.ts'
import { type Estimate, UNKNOWN } from '../../statistics/intervals.ts'
import type { Axis } from '../../study/choices.ts'
import { InputError } from '../../text/errors.ts'
import { answerInWords, count, counted, inWords, slugOf } from '../../text/words.ts'
import { testSeats } from '../balance/seats/tested.ts'
import type { GeneralQuestion, HostInquiry } from '../general.ts'
import { secondOpinion } from '../second-opinion/panel.ts'
import { gapOf } from './miss.ts'
import { flawOf, type Scored, search } from './search.ts'
import { Space } from './space.ts'

export interface TuneAnswer extends Answer {
  /** The settings that meet the target, the smallest change first. */
  readonly picks: string[]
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

/** `present` is the study's own setting, or why that cannot be played. */
async function spaceFor(session: Session, present: Variant | string): Promise<Space> {
  const { swept, named } = session.study
  if (typeof present === 'string' && swept.length === 0) throw new InputError(`${present}.`)
  const options = typeof present === 'string' ? {} : present.options
  const axes = named.length > 0 ? [] : await axesFor(session, options)
  if (axes.length === 0)
    throw new InputError('tune needs a range to search, such as key=2..6, and takes no named variants.')
  const figures = await session.call('declareFigures', { options })
  const presentValue = (key: string): unknown =>
    session.reader.sheetOfFigure(key)
      ? figures[slugOf(key)]?.default
      : (options[key] ?? options[key.replace(/^.*\.\d+\./, '')] ?? session.reader.declared(key).default)
  return new Space(axes, presentValue, axes === swept)
}

async function whatToSearch(session: Session): Promise<{ target: Target; space: Space; usual?: Variant }> {
  const { target } = session.study
  if (!target) throw new InputError('--target: tune needs one, such as 30min, 20..30min, win:40..60%, fair or lively.')
  const [present] = await session.variants.possible([{ choices: [] }])
  const space = await spaceFor(session, present)
  return { target, space, usual: typeof present === 'string' ? undefined : present }
}

/** The game as it is, or if that cannot be played, the first setting in range that can. */
async function firstVariant(session: Session): Promise<Variant> {
  const { space, usual } = await whatToSearch(session)
  if (usual) return usual
  const specs = space.firstLook(session.study.seed).map((point) => ({ choices: space.choicesAt(point) }))
  const playable = (await session.variants.possible(specs)).find((each) => typeof each !== 'string')
  return playable ?? (await session.variants.all(specs))[0]
}

async function ask(inquiry: HostInquiry): Promise<Reply<TuneAnswer>> {
  const { session, runner } = inquiry
  const { target, space, usual } = await whatToSearch(session)
  const { before, finalists, tried, played, refusal } = await search(session, runner, space, target, usual)
  const works = ({ result, flaw }: Scored): boolean => result.verdict?.answer === 'on-target' && !flaw
  // A setting that is uneven for the usual players cannot be even for all.
  await testSeats(inquiry, [...new Set([before, ...finalists.filter(works).map(({ result }) => result)])])
  const picks = finalists.filter(works).sort((a, b) => a.change - b.change || a.miss - b.miss)
  const rest = finalists
    .filter((each) => !works(each))
    .sort((a, b) => Number(Boolean(a.flaw)) - Number(Boolean(b.flaw)) || a.miss - b.miss)
  const ranked = [...picks, ...rest]
  const [best] = ranked
  const unsure = rest.some(({ result, flaw }) => result.verdict?.answer === 'undecided' && !flaw)
  const failure = unsure
    ? 'Nothing in range is shown to meet the target; more --games may settle it.'
    : tried < space.size && !space.isOwn
      ? 'Nothing that was tried works.'
      : 'Nothing in range works.'
  const isMet =
    usual !== undefined && best.change > 0 && before.verdict?.answer === 'on-target' && !flawOf(session, before, before)
  const asItIs = before.label === 'defaults' ? 'the defaults are' : `${before.label} is`
  const success =
    best.change === 0
      ? `No change is needed: ${best.result.label} meets the target.`
      : `The smallest change found that ${isMet ? 'also ' : ''}meets the target is ${best.result.label}.`
  const nearest = `The nearest is ${best.result.label}${best.flaw ? `, but ${best.flaw}` : ''}.`
  const options = Object.fromEntries(
    space.choicesAt(best.point).map(({ key, value, text }) => [key, typeof value === 'object' ? text : value]),
  )
  const fix = best.change > 0 ? { options } : undefined
  const shown = columnsFor(target, session.info.activity ?? 'decisions', before)
  return {
    variants: ranked.map(({ result }) => result),
    secondOpinion: await secondOpinion(session, runner, [best.result]),
    notes: [
      `The search tried ${count(tried)} of ${counted(space.size, 'settings')} in ${counted(played, 'games')}; the figures are from fresh games, which it had not seen.`,
      ...(refusal ? [`Some settings cannot be played and were left out: ${refusal}.`] : []),
    ],
    answer: {
      picks: picks.map(({ result }) => result.label),
      findings: [
        ...(isMet ? [conclusion(kindOf(target), 'fine', `No change is needed: ${asItIs} on target already.`)] : []),
        picks.length > 0
          ? conclusion(kindOf(target), 'fine', success, { subject: best.result.label, fix, checked: true })
          : conclusion(kindOf(target), unsure ? 'unknown' : 'problem', `${failure} ${nearest}`, { checked: true }),
        `${best.result.label}: ${best.result.verdict?.text}`,
        ...(best.change > 0 ? [`Before (${before.label}): ${before.verdict?.text}`] : []),
      ],
      tables: [
        {
          name: 'finalists',
          title: 'The finalists, on fresh games',
          subject: 'setting',
          columns: shown.columns,
          rows: ranked.map(({ result, flaw }) => ({
            label: result.label,
            values: shown.valuesOf(result),
            remark: flaw ?? answerInWords(result.verdict?.answer),
          })),
          chart: { bars: 'measure' },
        },
      ],
    },
  }
}

export const tune: GeneralQuestion<TuneAnswer> = {
  usage: 'GAME [key=lo..hi…] --target T',
  help: 'which settings meet the target',
  takesSecondOpinion: true,
  judges: (variants) => variants.slice(0, 1),
  title: ({ title, target }) => `What would make ${title} ${target ? aimOf(target) : 'meet the target'}?`,
  ask,
  firstVariant,
  // Checkpoints of format 1 have the null.
  identity: ({ target }) => [target, null],
  answersTarget: true,
}
