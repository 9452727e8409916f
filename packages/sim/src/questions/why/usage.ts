import { type Answer, conclusion } from '../../schema/conclusion.ts'
import { withError } from '../../statistics/digits.ts'
import { counted, someOf } from '../../text/words.ts'
import type { MoveEvidence } from './evidence.ts'
import { hitDeviationLimit, NOTHING, triedAs } from './evidence.ts'

const MOST_ROWS = 40
/** Unless it was on offer in so many games, a move that nobody took is not called unused. */
const FEWEST_OFFERS = 20

export function onUsage(evidence: MoveEvidence, sort: 'kind' | 'card'): Answer {
  const { survey, experiments, payoffs, hedge, who } = evidence
  const all = survey.usage(sort)
  if (all.length < 2) return NOTHING
  const rows = all.map(({ name, made, offered, taken }) => {
    const tried = triedAs(evidence, sort, name)
    const isUnused = taken.value === 0 && survey.sums(sort, name, 'offered').n >= FEWEST_OFFERS
    const gain = tried?.isReal ? (tried.loss.value ?? 0) : 0
    const marks = [
      offered === 0 && sort === 'card' && (made.value ? 'never a choice' : 'never legal'),
      isUnused && (made.value ? 'only when forced' : 'never used'),
      tried && hitDeviationLimit(tried) ? 'needed to end the game' : gain > 0 ? 'helps' : gain < 0 && 'hurts',
    ].filter((mark) => typeof mark === 'string')
    const values = {
      made,
      ...(offered > 0 && { taken }),
      ...(tried && !hitDeviationLimit(tried) && { worth: tried.loss }),
    }
    return { label: name, values, marks }
  })
  const told = (mark: string, lead: string, figure?: 'worth'): string[] => {
    const some = rows.filter(({ marks }) => marks.includes(mark))
    some.sort((a, b) => Math.abs(b.values.worth?.value ?? 0) - Math.abs(a.values.worth?.value ?? 0))
    const texts = some.map(({ label, values }) =>
      figure ? `${label} (${withError(values[figure], payoffs.unit)})` : label,
    )
    return some.length > 0 ? [`${lead}, ${hedge}${figure ? `, in ${payoffs.countedIn}` : ''}: ${someOf(texts)}.`] : []
  }
  const has = (key: string): boolean => rows.some(({ values }) => key in values)
  const caption = [
    has('worth') &&
      `Worth, in ${payoffs.countedIn}, is what ${who} loses when it shuns that move wherever it can, over ${counted(experiments?.games ?? 0, 'paired games')}.`,
    rows.length > MOST_ROWS && `The ${rows.length - MOST_ROWS} that are least often on offer are left out.`,
  ]
  return {
    findings: [
      ...told('never used', 'Moves that are never used').map((text) => conclusion('never-used', 'info', text)),
      ...told('only when forced', 'Moves that are used only when forced'),
      ...told('never legal', 'Moves that are never legal'),
      ...told('hurts', `Moves that ${who} does better without`, 'worth'),
      ...(sort === 'card' ? told('helps', 'Moves with cards that help', 'worth') : []),
    ],
    tables: [
      {
        name: sort === 'kind' ? 'moves' : 'cards',
        title: sort === 'kind' ? 'Each kind of move' : 'Each card',
        caption: caption.filter(Boolean).join(' ') || undefined,
        subject: 'move',
        columns: [
          { key: 'made', label: 'times a game', unit: 'number' },
          { key: 'taken', label: 'chosen when on offer', unit: 'share' },
          ...(has('worth') ? [{ key: 'worth', label: 'worth', unit: payoffs.unit }] : []),
        ],
        rows: rows.slice(0, MOST_ROWS).map(({ marks, ...row }) => ({ ...row, remark: marks.join('; ') || undefined })),
      },
    ],
  }
}
