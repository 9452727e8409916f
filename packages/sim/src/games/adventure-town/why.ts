import { HERO_NAMES } from '@townsim/engine/adventure-town/cards'
import type { AdventureTownMatch } from '@townsim/engine/adventure-town/match'
import { HERO, NUMBER } from '@townsim/engine/adventure-town/moves'
import type { AdventureTownOptions } from '@townsim/engine/adventure-town/options'
import type { AdventureTownView } from '@townsim/engine/adventure-town/view'
import type { Evidence, Trial } from '../../kit/evidence.ts'
import type { Explainer, Explanation, TableClaim } from '../../kit/explainer.ts'
import type { Steer } from '../../plan/plan.ts'
import type { EstimateTable } from '../../schema/result.ts'
import { beyondChance } from '../../statistics/claims.ts'
import { percent, points, withError } from '../../statistics/digits.ts'
import { type Estimate, mapEstimate, negated, UNKNOWN } from '../../statistics/intervals.ts'
import { listed, someOf } from '../../text/words.ts'
import { effectsGiven } from './effects-given.ts'
import { ledger } from './ledger.ts'
import { pacing } from './pacing.ts'
import { TownProbe } from './probe.ts'
import { bansOf, barOf, forSale, RARE, worthsOf } from './worth.ts'

const NUMBERS = [2, 3, 4, 5]

const DECISIONS: Record<AdventureTownView['phase'], string> = {
  cross: 'starting crosses',
  hero: 'picking heroes',
  number: 'writing quest numbers',
  draft: 'drafting',
  spend: 'crossing',
  build: 'building',
  claim: 'claiming',
  'free-cross': 'free crosses',
  reroll: 'rerolling',
}

function trials(options: AdventureTownOptions): Trial<AdventureTownOptions>[] {
  const steered = (label: string, rule: Steer['rule'], ...actions: number[]) => ({
    label,
    steer: { rule, actions },
  })
  return [
    ...bansOf(options, forSale(options)),
    ...NUMBERS.map((number) => steered(`writing ${number}`, 'force', NUMBER + number)),
    ...(options['quest.heroes'] === 'dealt'
      ? []
      : HERO_NAMES.map((name, hero) => steered(`with the ${name}`, 'force', HERO + hero))),
  ]
}

type Games = Evidence<AdventureTownOptions>

function explain(base: Games, steered: readonly Games[]): Explanation {
  const { players, 'quest.length': questLength } = base.options
  const town = forSale(base.options)
  const bans = steered.slice(0, bansOf(base.options, town).length)
  const effects = [
    ...town.map((_, index) => negated(bans[index].steered)),
    ...steered.slice(bans.length).map((each) => each.steered),
  ]
  const real = beyondChance(effects, base.confidence)
  const bar = barOf(base)
  const share = (name: string, per: number): Estimate =>
    mapEstimate(base.mean(`why/${name}`, per), (value) => Math.min(1, value))
  const picks = [
    ...NUMBERS.map((number) => ({
      label: `the number ${number}`,
      picked: share(`number/${number}`, players * questLength),
    })),
    ...HERO_NAMES.map((name, hero) => ({ label: `the ${name}`, picked: share(`hero/${hero}`, players) })),
  ]
  const sway = (index: number): string | undefined =>
    real[index] ? ((effects[index].value ?? 0) > 0 ? 'helps' : 'hurts') : undefined
  const rows: EstimateTable['rows'] = [
    ...worthsOf(base, town, bans, real).map(({ kind, mark, picked, effect, owner }, index) => ({
      label: kind.name,
      values: { picked, effect, owner },
      remark: mark ?? sway(index),
    })),
    ...picks.map(({ label, picked }, place) => {
      const index = town.length + place
      const effect = effects[index] ?? UNKNOWN
      return {
        label,
        values: { picked, effect },
        remark: real[index] && (effect.value ?? 0) >= bar ? 'too strong' : sway(index),
      }
    }),
  ]
  const marked = (remark: string) => rows.filter((row) => row.remark === remark)
  const [tooStrong, needed, neverBuilt, rare] = ['too strong', 'needed', 'never built', 'rarely built'].map((remark) =>
    marked(remark).map((row) => row.label),
  )
  const rankOf = ({ values }: (typeof rows)[number]): number => values.owner?.value ?? values.effect.value ?? 0
  const table = (
    name: string,
    title: string,
    caption: string,
    from: number,
    to: number,
    picked: string,
  ): EstimateTable => ({
    name,
    title,
    caption: real.slice(from, to).includes(true)
      ? caption
      : `${caption} None is beyond chance, so they are not ranked.`,
    subject: name === 'buildings' ? 'building' : 'choice',
    columns: [
      { key: 'picked', label: picked, unit: 'share' },
      {
        key: 'effect',
        label: name === 'buildings' ? 'points of win share, over all games' : 'points of win share',
        unit: 'points',
      },
      ...(name === 'buildings'
        ? [{ key: 'owner', label: 'points to a seat that gets it', unit: 'points' as const }]
        : []),
    ],
    ...(real.slice(from, to).includes(true)
      ? {
          rows: rows.slice(from, to).sort((a, b) => rankOf(b) - rankOf(a)),
          chart: { bars: name === 'buildings' ? 'owner' : 'effect' },
        }
      : { rows: rows.slice(from, to) }),
  })
  const { findings, tables, bottleneck } = pacing(base)
  const given = effectsGiven(base)
  const books = ledger(base)
  const strongest = marked('too strong').map(
    ({ label, values }) =>
      `${label} (worth ${withError(values.owner?.value ? values.owner : values.effect, 'points')} points of win share to a seat that gets it)`,
  )
  const hedge = base.withTheseBots
  const names = town.map(({ name }) => name)
  const claim = (
    text: string,
    column: string,
    some: string[],
    bounds: { low?: number; high?: number },
  ): TableClaim[] => {
    const table = names.includes(some[0]) ? 'buildings' : 'quests'
    return some.length > 0 ? [{ about: table, text, table, column, rows: some, ...bounds }] : []
  }
  return {
    findings: [
      ...findings,
      ...given.findings,
      tooStrong.length > 0
        ? `Too strong, ${hedge}: ${listed(strongest)}.`
        : `No building or quest choice is shown to be too strong, ${hedge}: none is shown to add ${points(bar)} to a seat's chance of winning${needed.length > 0 ? ', except by being needed' : ''}.`,
      ...books.findings,
      ...(needed.length > 0
        ? [`Hard to do without, for the heroes that they serve and not as bargains: ${listed(needed)}.`]
        : []),
      ...(neverBuilt.length > 0 ? [`Never built, ${hedge}: ${listed(neverBuilt)}.`] : []),
      ...(rare.length > 0 ? [`Built in under ${percent(RARE)} of games, ${hedge}: ${listed(rare)}.`] : []),
    ],
    claims: [
      ...claim(`nobody builds the ${someOf(neverBuilt)}`, 'picked', neverBuilt, { high: RARE }),
      ...claim(`few build the ${someOf(rare)}`, 'picked', rare, { high: 3 * RARE }),
      ...tooStrong.flatMap((label) =>
        claim(`${label} is too strong`, names.includes(label) ? 'owner' : 'effect', [label], { low: bar }),
      ),
      ...claim(
        `no ${tooStrong.length > 0 ? 'other ' : ''}building is too strong`,
        'owner',
        rows.flatMap(({ label, values }) =>
          values.owner && values.owner.value !== null && ![...tooStrong, ...needed].includes(label) ? label : [],
        ),
        { high: bar },
      ),
    ],
    bottleneck,
    tooStrong,
    neverBuilt,
    tables: [
      ...tables,
      ...given.tables,
      ...books.tables,
      table(
        'buildings',
        'What each building is worth',
        'The win share that one seat loses when it alone may not build it, on paired games: over all games, and in those where it would have.',
        0,
        town.length,
        'built in',
      ),
      table(
        'quests',
        'What each quest choice is worth',
        'The win share that one seat gains when it is made to pick it, on paired games.',
        town.length,
        rows.length,
        'picked',
      ),
    ],
  }
}

export const explainer: Explainer<AdventureTownOptions, AdventureTownMatch> = {
  probe: (match, counters) => new TownProbe(match, counters),
  decision: (match) => DECISIONS[match.view(match.seat).phase],
  trials,
  record: (base) => [...ledger(base).tables, ...pacing(base).tables],
  explain,
}
