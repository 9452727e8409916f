import type { Findings } from '../../schema/result.ts'
import { beyondChance } from '../../statistics/claims.ts'
import { withError } from '../../statistics/digits.ts'
import { UNKNOWN } from '../../statistics/intervals.ts'
import { counted, someOf } from '../../text/words.ts'
import type { MoveEvidence } from './evidence.ts'
import { drags, NOTHING, triedAs } from './evidence.ts'

const MOST_ROWS = 40
/** Unless it was on offer in so many games, a move that nobody took is not called unused. */
const FEWEST_OFFERS = 20

export function onUsage(evidence: MoveEvidence, sort: 'kind' | 'card'): Findings {
  const { survey, experiments, yardstick, hedge, confidence } = evidence
  const all = survey.usage(sort)
  if (all.length < 2) return NOTHING
  const deals = all.map(({ name }) =>
    sort === 'card' ? yardstick.contrast(survey.sums('dealt', name), survey.sums('game', 'payoff')) : UNKNOWN,
  )
  const areDealt = beyondChance(deals, confidence)
  const rows = all.map(({ name, made, offered, taken }, index) => {
    const tried = triedAs(evidence, sort, name)
    const isUnused = taken.value === 0 && survey.sums(sort, name, 'offered').n >= FEWEST_OFFERS
    const gain = tried?.isReal ? (tried.loss.value ?? 0) : 0
    const marks = [
      offered === 0 && sort === 'card' && (made.value ? 'never a choice' : 'never playable'),
      isUnused && (made.value ? 'only when forced' : 'never used'),
      tried && drags(tried) ? 'needed to end the game' : gain > 0 ? 'helps' : gain < 0 && 'hurts',
      areDealt[index] && ((deals[index].value ?? 0) > 0 ? 'a good start' : 'a bad start'),
    ].filter((mark) => typeof mark === 'string')
    const values = {
      made,
      ...(offered > 0 && { taken }),
      ...(tried && { worth: tried.loss }),
      ...(deals[index].value !== null && { dealt: deals[index] }),
    }
    return { label: name, values, marks }
  })
  const things = sort === 'kind' ? 'Moves' : 'Cards'
  const told = (mark: string, lead: string, figure?: 'worth' | 'dealt'): string[] => {
    const some = rows.filter(({ marks }) => marks.includes(mark))
    const texts = some.map(({ label, values }) =>
      figure ? `${label} (${withError(values[figure], yardstick.unit)})` : label,
    )
    return some.length > 0
      ? [`${lead}, ${hedge}${figure ? `, in ${yardstick.per.replace(/^in /, '')}` : ''}: ${someOf(texts)}.`]
      : []
  }
  const has = (key: string): boolean => rows.some(({ values }) => key in values)
  const caption = [
    has('worth') &&
      `Worth is what one seat loses when it shuns it wherever it can, in ${counted(experiments?.games ?? 0, 'paired games')}.`,
    has('dealt') && 'A seat that is dealt it at the start is compared with one that is not.',
    (has('worth') || has('dealt')) && `Figures with a sign are ${yardstick.per}.`,
    rows.length > MOST_ROWS && `The ${rows.length - MOST_ROWS} that are least often on offer are left out.`,
  ]
  return {
    findings: [
      ...told('never used', `${things} that are never used`),
      ...told('only when forced', `${things} that are used only when forced`),
      ...told('never playable', `${things} that no move could use`),
      ...told('hurts', `${things} that a seat does better without`, 'worth'),
      ...(sort === 'card' ? told('helps', 'Cards that are worth playing', 'worth') : []),
      ...told('a good start', 'Good cards to be dealt', 'dealt'),
      ...told('a bad start', 'Bad cards to be dealt', 'dealt'),
    ],
    tables: [
      {
        name: things.toLowerCase(),
        title: sort === 'kind' ? 'Each kind of move' : 'Each card',
        caption: caption.filter(Boolean).join(' ') || undefined,
        subject: sort === 'kind' ? 'move' : 'card',
        columns: [
          { key: 'made', label: 'times a game', unit: 'number' },
          { key: 'taken', label: 'chosen when on offer', unit: 'share' },
          ...(has('worth') ? [{ key: 'worth', label: 'worth', unit: yardstick.unit }] : []),
          ...(has('dealt') ? [{ key: 'dealt', label: 'if dealt it', unit: yardstick.unit }] : []),
        ],
        rows: rows.slice(0, MOST_ROWS).map(({ marks, ...row }) => ({ ...row, remark: marks.join('; ') || undefined })),
      },
    ],
  }
}
