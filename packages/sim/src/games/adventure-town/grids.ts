import type { AdventureTownOptions } from '@townsim/engine/adventure-town/options'
import type { Grid } from '@townsim/engine/adventure-town/sheets'
import { Random } from '@townsim/engine/random'
import { keyOf } from '../../plan/key.ts'
import { inTargetUnit } from '../../result/verdict.ts'
import type { StageResult } from '../../run/runner.ts'
import type { Session } from '../../run/session.ts'
import type { Answer } from '../../schema/result.ts'
import { withError } from '../../statistics/digits.ts'
import { type Estimate, margin, UNKNOWN } from '../../statistics/intervals.ts'
import { InputError } from '../../text/errors.ts'
import { parseCount } from '../../text/values.ts'
import { counted } from '../../text/words.ts'
import { pipsOf } from './grid-sheet.ts'
import { probed } from './why.ts'

const FINALISTS = 5

/** Every cell is a roll of a die, as the designer made the first grid. */
function rollGrid(like: Grid, seed: string, number: number): Grid {
  const random = new Random()
  random.seedAt(keyOf(`${seed}/grids`), number, 0)
  return like.map((faces) => faces.map(() => 1 + random.below(6)))
}

/** The best face's coins less the worst's. Its interval adds their two errors, which holds however they are related. */
function gapBetween(faces: Estimate[]): Estimate {
  const rising = faces.toSorted((a, b) => (a.value ?? 0) - (b.value ?? 0))
  const value = (rising[5].value ?? 0) - (rising[0].value ?? 0)
  const arm = margin(rising[5]) + margin(rising[0])
  return Number.isFinite(arm) ? { value, low: Math.max(0, value - arm), high: value + arm } : { ...UNKNOWN, value }
}

interface Ranked {
  readonly index: number
  readonly label: string
  readonly values: Record<'rounds' | 'finished' | 'gap' | 'lines', Estimate>
}

/** The grids by the sum of their places in pace, evenness and line bonuses. */
function rank(session: Session, { results, tallies }: StageResult): Ranked[] {
  const { confidence, target } = session
  const measured = results.map((result, index) => {
    const players = result.seats.length
    const values = {
      rounds: result.length.mean,
      finished: result.finished,
      gap: gapBetween([1, 2, 3, 4, 5, 6].map((face) => probed(tallies[index], `face/${face}`, confidence, players))),
      lines: probed(tallies[index], 'coins/lines', confidence, players),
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

export async function grids(session: Session): Promise<Answer> {
  if (session.target?.kind === 'fair')
    throw new InputError('--target: grids are ranked by pace, so give a length, such as 20..30min.')
  const candidates = parseCount('--candidates', String(session.study.candidates ?? 40), 1, 2000)
  const present = { ...(await session.soleVariant('grids')), label: 'the present grid' }
  const like = (present.options as AdventureTownOptions).grid
  const sketches = Array.from({ length: candidates }, (_, index) => {
    const value = rollGrid(like, session.seed, index + 1)
    return { label: `grid ${index + 1}`, choices: [{ key: 'grid', value, text: `grid-${index + 1}.txt` }] }
  })
  const rolled = await session.variants(sketches)
  const games = session.gamesFor([present], 10_000)
  const screening = Math.ceil(games / 8)
  const screened = rank(session, await session.runner.run({ variants: rolled, games: screening, probe: true }))
  const variants = [present, ...screened.slice(0, FINALISTS).map(({ index }) => rolled[index])]
  const confirmed = await session.runner.run({ variants, games, probe: true, fresh: true })
  const ranked = rank(session, confirmed)
  const best = ranked.filter(({ index }) => index > 0)
  const figures = ({ values }: Ranked): string =>
    `${withError(values.rounds)} rounds, ${withError(values.gap)} coins between its best and worst faces, and ${withError(values.lines)} coins a seat from lines`
  return {
    variants: confirmed.results,
    grids: {
      findings: [
        `The best of ${counted(candidates, 'grids')} is ${best[0].label}: ${figures(best[0])}.`,
        `The present grid has ${figures(ranked.find(({ index }) => index === 0) ?? best[0])}.`,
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
        const { grid } = variants[index].options as AdventureTownOptions
        return { label, grid: grid.map((faces) => [...faces]), pips: pipsOf(grid) }
      }),
    },
  }
}
