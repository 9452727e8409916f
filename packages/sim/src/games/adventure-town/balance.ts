import type { AdventureTownOptions } from '@townsim/engine/adventure-town/options'
import {
  type Conclusion,
  conclusion,
  type Evidence,
  type Finding,
  listed,
  percent,
  points,
  someOf,
  type TableClaim,
  withError,
} from '../../kit/index.ts'
import type { Measured } from './experiments.ts'
import { barOf, RARE, rulesOutStrong, type Worth, whyUnmeasured } from './worth.ts'

/** Which buildings and quest choices are too strong or never taken, and how other players can test that. */

type Games = Evidence<AdventureTownOptions>
type Rows = Measured['rows']

function labelsMarked(rows: Rows, mark: Worth['mark']): string[] {
  return rows.flatMap((row) => (row.mark === mark ? row.label : []))
}

function onStrength(base: Games, rows: Rows): Conclusion[] {
  const unknown = (text: string): Conclusion[] => [conclusion('too-strong', 'unknown', text)]
  const [unmeasured, hedge] = [whyUnmeasured(base), base.withTheseBots]
  if (unmeasured) return unknown(`Whether any building is too strong or never built is unknown, since ${unmeasured}.`)
  const strong = rows.filter(({ mark }) => mark === 'too strong')
  if (strong.length > 0)
    return strong.map(({ label: subject, values }) => {
      const estimate = values.owner?.value ? values.owner : values.effect
      const text = `Too strong, ${hedge}: ${subject} (worth ${withError(estimate, 'points')} points of win share to a seat that gets it).`
      return conclusion('too-strong', 'problem', text, { subject, estimate })
    })
  const { unplayed } = base.result
  if (unplayed)
    return unknown(
      `Whether any building is too strong is unknown: no worth is given for ${someOf(unplayed)}, whose text is not played.`,
    )
  const effects = rows.flatMap(({ values }) => (values.effect.value === null ? [] : values.effect))
  if (!rulesOutStrong(base, effects))
    return unknown('Whether any building is too strong is unknown, since there are too few games; raise --games.')
  const except = labelsMarked(rows, 'needed').length > 0 ? ', except by being needed' : ''
  const text = `No building or quest choice is shown to be too strong, ${hedge}: none is shown to add ${points(barOf(base))} to a seat's chance of winning${except}.`
  return [conclusion('too-strong', 'info', text)]
}

function onUse({ withTheseBots: hedge }: Games, rows: Rows): Finding[] {
  const told = (kind: string, mark: Worth['mark'], lead: string): Conclusion[] => {
    const labels = labelsMarked(rows, mark)
    const subject = labels.length === 1 ? labels[0] : null
    return labels.length > 0 ? [conclusion(kind, 'info', `${lead}: ${listed(labels)}.`, { subject })] : []
  }
  return [
    ...told('needed', 'needed', 'Hard to do without, for the heroes that they serve and not as bargains'),
    ...told('never-used', 'never built', `Never built, ${hedge}`),
    ...told('rarely-used', 'rarely built', `Built in under ${percent(RARE)} of games, ${hedge}`),
  ]
}

function claimsOn(base: Games, buildings: Rows, quests: Rows): TableClaim[] {
  const bar = barOf(base)
  const [never, rare] = [labelsMarked(buildings, 'never built'), labelsMarked(buildings, 'rarely built')]
  const modest = buildings.flatMap(({ label, values, mark }) =>
    whyUnmeasured(base) || values.owner.value === null || mark === 'too strong' || mark === 'needed' ? [] : label,
  )
  const strong = (table: string, column: string, rows: Rows): TableClaim[] =>
    labelsMarked(rows, 'too strong').map((subject) => {
      const text = `${subject} is too strong`
      return { about: table, text, table, column, rows: [subject], low: bar, kind: 'too-strong', subject }
    })
  const strongest = [...strong('buildings', 'owner', buildings), ...strong('quests', 'effect', quests)]
  const under = (kind: string | undefined, text: string, column: string, rows: string[], high: number): TableClaim[] =>
    rows.length > 0 ? [{ about: 'buildings', text, table: 'buildings', column, rows, high, kind }] : []
  return [
    ...under('never-used', `nobody builds the ${someOf(never)}`, 'picked', never, RARE),
    ...under('rarely-used', `few build the ${someOf(rare)}`, 'picked', rare, 3 * RARE),
    ...strongest,
    ...(strongest.length > 0
      ? under(undefined, 'no other building is too strong', 'owner', modest, bar)
      : under('too-strong', 'no building is too strong', 'owner', modest, bar)),
  ]
}

export function onBalance(base: Games, buildings: Measured, quests: Measured) {
  const rows = [...buildings.rows, ...quests.rows]
  return {
    findings: { onStrength: onStrength(base, rows), onUse: onUse(base, rows) },
    claims: claimsOn(base, buildings.rows, quests.rows),
    tooStrong: labelsMarked(rows, 'too strong'),
    neverBuilt: labelsMarked(rows, 'never built'),
  }
}
