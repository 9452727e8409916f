import { HERO_NAMES } from '@townsim/engine/adventure-town/cards'
import { HERO, NUMBER } from '@townsim/engine/adventure-town/moves'
import type { AdventureTownOptions } from '@townsim/engine/adventure-town/options'
import {
  beyondChance,
  type EstimateTable,
  type Evidence,
  mapEstimate,
  negated,
  type Trial,
  UNKNOWN,
} from '../../kit/index.ts'
import { bansOf, barOf, forSale, type Worth, whyUnmeasured, worthsOf } from './worth.ts'

type Games = Evidence<AdventureTownOptions>
type Row = EstimateTable['rows'][number]

const NUMBERS = [2, 3, 4, 5]

/** A seat is forbidden each building in turn, and then made to pick each number and hero. */
export function trials(options: AdventureTownOptions): Trial<AdventureTownOptions>[] {
  const forced = (label: string, action: number): Trial<AdventureTownOptions> => ({
    label,
    steer: { rule: 'force', actions: [action] },
  })
  return [
    ...bansOf(options, forSale(options)),
    ...NUMBERS.map((number) => forced(`writing ${number}`, NUMBER + number)),
    ...(options['quest.heroes'] === 'dealt'
      ? []
      : HERO_NAMES.map((name, hero) => forced(`with the ${name}`, HERO + hero))),
  ]
}

/** The rows of one table, and whether any of their effects is beyond chance. */
export interface Measured {
  readonly rows: (Row & Pick<Worth, 'mark'>)[]
  readonly isRanked: boolean
}

/** What the `trials` showed. */
export function measured(base: Games, steered: readonly Games[]): { buildings: Measured; quests: Measured } {
  const { players, 'quest.length': questLength } = base.options
  const town = forSale(base.options)
  const bans = steered.slice(0, bansOf(base.options, town).length)
  const forced = steered.slice(bans.length).map((each) => each.steered)
  const real = beyondChance([...town.map((_, index) => negated(bans[index].steered)), ...forced], base.confidence)
  const [realBans, realForced] = [real.slice(0, town.length), real.slice(town.length)]
  const sway = (isReal: boolean, effect: number | null): string | undefined =>
    isReal ? ((effect ?? 0) > 0 ? 'helps' : 'hurts') : undefined
  const buildings = worthsOf(base, town, bans, realBans).map(({ kind, mark, picked, effect, owner }, index) => ({
    label: kind.name,
    values: { picked, effect, owner },
    mark,
    remark: mark ?? sway(realBans[index], effect.value),
  }))
  const quests = [
    ...NUMBERS.map(
      (number) => [`the number ${number}`, base.mean(`why/number/${number}`, players * questLength)] as const,
    ),
    ...HERO_NAMES.map((name, hero) => [`the ${name}`, base.mean(`why/hero/${hero}`, players)] as const),
  ].map(([label, picked], index) => {
    const effect = forced[index] ?? UNKNOWN
    const isStrong = realForced[index] && !whyUnmeasured(base) && (effect.value ?? 0) >= barOf(base)
    const mark = isStrong ? ('too strong' as const) : undefined
    const values = { picked: mapEstimate(picked, (value) => Math.min(1, value)), effect }
    return { label, values, mark, remark: mark ?? sway(realForced[index], effect.value) }
  })
  return {
    buildings: { rows: buildings, isRanked: realBans.includes(true) },
    quests: { rows: quests, isRanked: realForced.includes(true) },
  }
}

function ranked(table: Omit<EstimateTable, 'rows'>, measured: Measured, bars: string): EstimateTable {
  const rows = measured.rows.map(({ mark: _, ...row }) => row)
  if (!measured.isRanked)
    return { ...table, caption: `${table.caption} None is beyond chance, so they are not ranked.`, rows }
  const rankOf = ({ values }: Row): number => values.owner?.value ?? values.effect.value ?? 0
  return { ...table, rows: rows.toSorted((a, b) => rankOf(b) - rankOf(a)), chart: { bars } }
}

export function buildingsTable(buildings: Measured): EstimateTable {
  const table: Omit<EstimateTable, 'rows'> = {
    name: 'buildings',
    title: 'What each building is worth',
    caption:
      'The win share that one seat loses when it alone may not build it, on paired games: over all games, and in those where it would have.',
    subject: 'building',
    columns: [
      { key: 'picked', label: 'built in', unit: 'share' },
      { key: 'effect', label: 'points of win share, over all games', unit: 'points' },
      { key: 'owner', label: 'points to a seat that gets it', unit: 'points' },
    ],
  }
  return ranked(table, buildings, 'owner')
}

export function questsTable(quests: Measured): EstimateTable {
  const table: Omit<EstimateTable, 'rows'> = {
    name: 'quests',
    title: 'What each quest choice is worth',
    caption: 'The win share that one seat gains when it is made to pick it, on paired games.',
    subject: 'choice',
    columns: [
      { key: 'picked', label: 'picked', unit: 'share' },
      { key: 'effect', label: 'points of win share', unit: 'points' },
    ],
  }
  return ranked(table, quests, 'effect')
}
