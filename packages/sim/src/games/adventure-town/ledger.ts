import type { AdventureTownOptions } from '@townsim/engine/adventure-town/options'
import type { BuildingCopy } from '@townsim/engine/adventure-town/town'
import { median } from 'simple-statistics'
import { type Evidence, exactly, type Findings, percent, someOf, wilson, withError } from '../../kit/index.ts'
import { forSale } from './cards.ts'
import type { BuildingKind } from './kinds.ts'
import { entryName } from './ledger-probe.ts'
import { SOURCES } from './probe.ts'

/** Income hardly matters below this share of all coins, and coins lie unspent above this one. */
const LITTLE_INCOME = 0.15
const MUCH_UNSPENT = 0.3
/** A building is out of line if it pays for itself this many times, and this many times as well as the median building. */
const OUT_OF_LINE = 3
const FEWEST_PURCHASES = 20

type Games = Evidence<AdventureTownOptions>

/** Whether a building costs no more than another, and does all that it does, and is better in some way. */
function isBetter({ site: a }: BuildingKind, { site: b }: BuildingKind): boolean {
  const isMore = (a.visitors & b.visitors) === b.visitors && a.building.income >= b.building.income
  const extras = ({ building: { effect = '', incomeDice = '' } }: BuildingCopy): string => effect + incomeDice
  const isSame = a.visitors === b.visitors && a.building.income === b.building.income && extras(a) === extras(b)
  const doesAll = isMore && (extras(b) === '' || extras(a) === extras(b))
  return doesAll && (a.building.cost < b.building.cost || (a.building.cost === b.building.cost && !isSame))
}

function onCoins(base: Games): string[] {
  const earned = SOURCES.map((source) => base.total(`why/coins/${source}`).sum)
  const { players, 'start.coins': start, 'visit.income': isPaid } = base.options
  const all = earned.reduce((sum, each) => sum + each, start * players * base.result.games)
  const income = earned[SOURCES.indexOf('income')] / all
  const unspent = base.total('ledger/unspent').sum / all
  const left = withError(base.mean('ledger/unspent', players))
  return [
    isPaid && income < LITTLE_INCOME && `Income hardly matters: it brings in ${percent(income)} of all coins.`,
    unspent > MUCH_UNSPENT &&
      `Coins lie unspent: the average seat ends with ${left}, which is ${percent(unspent)} of all that it got.`,
  ].filter((text) => typeof text === 'string')
}

/** What became of each building that was bought. It is a record, and no experiment. */
export function ledger(base: Games): Findings {
  const town = forSale(base.options)
  const built = new Map(base.counts('built'))
  const lines = town.map((kind) => {
    const { row, building } = kind.site
    const [round, returned, claims] = (['round', 'returned', 'claims'] as const).map((entry) =>
      base.mean(entryName(row, entry)),
    )
    const { count, sum } = base.total(entryName(row, 'won'))
    const better = town.filter((other) => isBetter(other, kind)).map(({ name }) => name)
    return {
      kind,
      better,
      payback: count < FEWEST_PURCHASES ? undefined : (returned.value ?? 0) / Math.max(1, building.cost),
      values: {
        cost: exactly(building.cost),
        picked: base.share(built.get(kind.copies[0]) ?? 0),
        ...(count > 0 && { round, returned, claims, wins: wilson(sum, count, base.confidence) }),
      },
    }
  })
  const usual = median([0, ...lines.flatMap(({ payback }) => payback ?? [])])
  const rich = lines.filter(({ payback = 0 }) => payback >= OUT_OF_LINE * Math.max(1, usual))
  const outdone = lines.filter(({ better }) => better.length > 0)
  const riches = rich.map(
    ({ kind, values }) => `the ${kind.name} returns ${withError(values.returned)} coins for its ${values.cost.value}`,
  )
  const pairs = outdone.map(({ kind, better }) => `the ${better[0]} is better than the ${kind.name}`)
  return {
    findings: [
      ...(rich.length > 0
        ? [`Far out of line: ${someOf(riches)}, where the median building returns ${percent(usual)} of its cost.`]
        : []),
      ...onCoins(base),
      ...(pairs.length > 0 ? [`Strictly better, since it costs no more and does as much: ${someOf(pairs, 4)}.`] : []),
    ],
    tables: [
      {
        name: 'ledger',
        title: "Each building's ledger",
        caption:
          "Means for each one that is bought. Its owner's wins are no proof of worth: a seat that is ahead can afford more.",
        subject: 'building',
        columns: [
          { key: 'cost', label: 'cost', unit: 'number' },
          { key: 'picked', label: 'built in', unit: 'share' },
          { key: 'round', label: 'in round', unit: 'number' },
          { key: 'returned', label: 'coins returned', unit: 'number' },
          { key: 'claims', label: 'claims served', unit: 'number' },
          { key: 'wins', label: 'owner wins', unit: 'share' },
        ],
        rows: lines.map(({ kind, values, better }) => ({
          label: kind.name,
          values,
          remark: better.length > 0 ? `outdone by ${someOf(better, 2)}` : undefined,
        })),
      },
    ],
  }
}
