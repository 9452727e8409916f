import type { EstimateTable } from '../../../schema/result.ts'
import { exactly } from '../../../statistics/intervals.ts'
import type { Weighing } from './conclusions.ts'
import type { Weighed } from './worth.ts'

/** Each card's worth beside its cost. They are ranked only if some stand out. */
export function cardTable({ set, tables, weighed }: Weighing): EstimateTable {
  const { card: noun, take, taken } = set.words
  const [{ payoffs, bar, name }, other] = tables
  const { unit, countedIn } = payoffs
  const hasCosts = weighed.some(({ card }) => card.cost)
  const worthOf = ({ worths }: Weighed): number => worths[0].best.worth.value ?? 0
  const isRanked = weighed.some(({ worths }) => worths[0].best.least > 0)
  const remarks = { unused: `never ${taken}`, open: 'not settled', disputed: 'the players disagree' }
  const rows = (isRanked ? weighed.toSorted((a, b) => worthOf(b) - worthOf(a)) : weighed).map(
    ({ card, worths, mark }) => ({
      label: card.name,
      values: {
        ...(card.cost && { cost: exactly(card.cost.value) }),
        picked: worths[0].taken,
        owner: worths[0].best.worth,
        effect: worths[0].banned.effect,
        ...(worths[0].forced.rate > 0 && { forced: worths[0].forced.worth }),
        ...(other && { other: worths[1].best.worth }),
      },
      remark: mark && { ...remarks, 'too strong': mark, needed: mark }[mark],
    }),
  )
  const reference = { value: bar, meaning: 'where a bargain becomes too strong' }
  const named = weighed.flatMap(({ card, mark }) => (mark && mark !== 'needed' ? card.name : []))
  return {
    name: noun === 'card' ? 'worths' : `${noun}s`,
    title: `What each ${noun} is worth`,
    caption: `In ${countedIn}, with ${name}, on paired games. Its worth is what a seat that would ${take} it loses when it alone may not, or what the seat gains by being made to, if that shows more.`,
    subject: noun,
    columns: [
      ...(hasCosts ? [{ key: 'cost', label: 'cost', unit: 'number' as const }] : []),
      { key: 'picked', label: `${taken} in`, unit: 'share' },
      { key: 'owner', label: 'worth', unit },
      { key: 'effect', label: 'ban, per game', unit },
      { key: 'forced', label: 'if made to', unit },
      ...(other ? [{ key: 'other', label: `with ${other.name}`, unit }] : []),
    ],
    rows,
    chart: hasCosts ? { x: 'cost', y: 'owner', named, reference } : { bars: 'owner', reference },
    shows: ['too-strong', 'never-used', 'costs'],
  }
}
