import type { Random } from '@townsim/engine'
import type { AdventureTownOptions } from '@townsim/engine/adventure-town/options'
import type { Grid } from '@townsim/engine/adventure-town/sheets'
import {
  type Answer,
  conclusion,
  counted,
  type Estimate,
  type Evidence,
  InputError,
  type Inquiry,
  inTargetUnit,
  margin,
  parseCount,
  type Question,
  type Reply,
  type Target,
  UNKNOWN,
  withError,
} from '../../kit/index.ts'
import { pipsOf } from './grid-sheet.ts'

const FINALISTS = 5

export interface GridsAnswer extends Answer {
  best: { label: string; grid: number[][]; pips: string }[]
}

/** Every cell is a roll of a die, as the designer made the first grid. */
function rollGrid(like: Grid, random: Random): Grid {
  return like.map((faces) => faces.map(() => 1 + random.below(6)))
}

/** The best face's coins less the worst's. Its interval adds their two errors, which holds however they are related. */
function gapBetween(faces: Estimate[]): Estimate {
  const rising = faces.toSorted((a, b) => (a.value ?? 0) - (b.value ?? 0))
  const value = (rising[5].value ?? 0) - (rising[0].value ?? 0)
  const error = margin(rising[5]) + margin(rising[0])
  return Number.isFinite(error)
    ? { value, low: Math.max(0, value - error), high: value + error }
    : { ...UNKNOWN, value }
}

interface Ranked {
  readonly index: number
  readonly label: string
  readonly values: Record<'rounds' | 'finished' | 'gap' | 'lines', Estimate>
}

/** The grids by the sum of their places in pace, evenness and line bonuses. */
function rank(played: readonly Evidence[], target: Target | undefined): Ranked[] {
  const measured = played.map((games, index) => {
    const { result } = games
    const players = result.seats.length
    const values = {
      rounds: result.length.mean,
      finished: result.finished,
      gap: gapBetween([1, 2, 3, 4, 5, 6].map((face) => games.mean(`why/face/${face}`, players))),
      lines: games.mean('why/coins/lines', players),
    }
    // Dividing by the share that finish keeps a grid that strands its long games from looking quick.
    const rounds = (values.rounds.value ?? 1e9) / Math.max(1e-9, values.finished.value ?? 0)
    const ranged = target?.kind === 'length' && target.low !== null
    const pace = ranged
      ? Math.abs(inTargetUnit(result, target, rounds) - ((target.low ?? 0) + target.high) / 2)
      : rounds
    return { index, label: result.label, values, faults: [pace, values.gap.value ?? 0, -(values.lines.value ?? 0)] }
  })
  const places = measured.map(({ faults }) =>
    faults.reduce((sum, fault, i) => sum + measured.filter((other) => other.faults[i] < fault).length, 0),
  )
  return measured.toSorted((a, b) => places[a.index] - places[b.index] || a.faults[0] - b.faults[0])
}

async function ask(inquiry: Inquiry<AdventureTownOptions>): Promise<Reply<GridsAnswer>> {
  const { options, target, flags } = inquiry
  if (target && target.kind !== 'length')
    throw new InputError('--target: grids are ranked by pace, so give a length, such as 20..30min.')
  const candidates = parseCount('--candidates', flags.candidates ?? '40', 1, 2000)
  const rolled = Array.from({ length: candidates }, (_, index) => ({
    label: `grid ${index + 1}`,
    options: { grid: rollGrid(options.grid, inquiry.random('grids', index + 1)) },
  }))
  const games = inquiry.games(10_000)
  const screening = Math.ceil(games / 8)
  const screened = rank(
    await inquiry.play(rolled, { phase: 'Trying the grids', games: screening, probe: true }),
    target,
  )
  const finalists = [{ label: 'the present grid' }, ...screened.slice(0, FINALISTS).map(({ index }) => rolled[index])]
  const confirmed = await inquiry.play(finalists, { games, probe: true, fresh: true })
  const [{ result: present }] = confirmed
  if (confirmed.every(({ result }) => !result.finished.value)) {
    const findings = [
      conclusion('no-verdict', 'unknown', 'No grid can be picked, since no game finishes.', { checked: true }),
    ]
    return { variants: [present], answer: { findings, tables: [], best: [] } }
  }
  const ranked = rank(confirmed, target)
  const best = ranked.filter(({ index }) => index > 0)
  const inWords = ({ values }: Ranked): string =>
    `${values.rounds.value === null ? 'no finished game' : `${withError(values.rounds)} rounds`}, ${withError(values.gap)} coins between its best and worst faces, and ${withError(values.lines)} coins a seat from lines`
  return {
    variants: confirmed.map(({ result }) => result),
    answer: {
      findings: [
        `The best of ${counted(candidates, 'grids')} is ${best[0].label}: ${inWords(best[0])}.`,
        `The present grid has ${inWords(ranked.find(({ index }) => index === 0) ?? best[0])}.`,
      ],
      tables: [
        {
          name: 'grids',
          title: 'The finalists, on fresh games',
          caption: `Ranked by the sum of their places in pace, evenness and line coins. They were picked on ${counted(screening, 'games')} each, and measured again on others. The face gap is the coins a seat earns in a game from its best face, less its worst.`,
          subject: 'grid',
          columns: [
            { key: 'rounds', label: 'mean rounds', unit: 'number' },
            { key: 'finished', label: 'finished', unit: 'share' },
            { key: 'gap', label: 'face gap', unit: 'number' },
            { key: 'lines', label: 'line coins', unit: 'number' },
          ],
          rows: ranked.map(({ label, values }) => ({ label, values })),
          chart: { bars: 'gap' },
        },
      ],
      best: best.map(({ index, label }) => {
        const { grid } = confirmed[index].options
        return { label, grid: grid.map((faces) => [...faces]), pips: pipsOf(grid) }
      }),
    },
  }
}

export const grids: Question<AdventureTownOptions, GridsAnswer> = {
  help: 'which Adventure Town dice grids play well',
  examples: ['grids --save grids --out grids.html'],
  flags: { candidates: { value: 'N', help: 'grids to generate. Default 40' } },
  save: 'write the best grids there, as files that grid= reads',
  ask,
  exhibits: ({ best }) =>
    best.map(({ label, grid, pips }) => ({
      label,
      text: pips,
      large: true,
      row: { table: 'best', measure: 'faces', remark: grid.map((faces) => faces.join('')).join(' ') },
    })),
}
