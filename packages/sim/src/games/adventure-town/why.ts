import type { AdventureTownMatch } from '@townsim/engine/adventure-town/match'
import type { AdventureTownOptions } from '@townsim/engine/adventure-town/options'
import type { AdventureTownView } from '@townsim/engine/adventure-town/view'
import type { Evidence } from '../../kit/evidence.ts'
import type { Explainer, Explanation, TableClaim } from '../../kit/explainer.ts'
import { percent, points, withError } from '../../statistics/digits.ts'
import { listed, someOf } from '../../text/words.ts'
import { effectsGiven } from './effects-given.ts'
import { buildingsTable, measured, questsTable, trials } from './experiments.ts'
import { ledger } from './ledger.ts'
import { pacing } from './pacing.ts'
import { TownProbe } from './probe.ts'
import { barOf, RARE, rulesOutStrong, whyUnmeasured } from './worth.ts'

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

type Games = Evidence<AdventureTownOptions>

function explain(base: Games, steered: readonly Games[]): Explanation {
  const { buildings, quests } = measured(base, steered)
  const rows = [...buildings.rows, ...quests.rows]
  const bar = barOf(base)
  const marked = (remark: string) => rows.filter((row) => row.remark === remark)
  const [tooStrong, needed, neverBuilt, rare] = ['too strong', 'needed', 'never built', 'rarely built'].map((remark) =>
    marked(remark).map((row) => row.label),
  )
  const { findings, tables, bottleneck } = pacing(base)
  const given = effectsGiven(base)
  const books = ledger(base)
  const strongest = marked('too strong').map(
    ({ label, values }) =>
      `${label} (worth ${withError(values.owner?.value ? values.owner : values.effect, 'points')} points of win share to a seat that gets it)`,
  )
  const hedge = base.withTheseBots
  const names = buildings.rows.map(({ label }) => label)
  const claim = (
    text: string,
    column: string,
    some: string[],
    bounds: { low?: number; high?: number },
  ): TableClaim[] => {
    const table = names.includes(some[0]) ? 'buildings' : 'quests'
    return some.length > 0 ? [{ about: table, text, table, column, rows: some, ...bounds }] : []
  }
  const unmeasured = whyUnmeasured(base)
  const { unplayed } = base.result
  const isSettled = rulesOutStrong(
    base,
    rows.flatMap(({ values }) => (values.effect.value === null ? [] : values.effect)),
  )
  const onStrength = unmeasured
    ? `Whether any building is too strong or never built is unknown, since ${unmeasured}.`
    : tooStrong.length > 0
      ? `Too strong, ${hedge}: ${listed(strongest)}.`
      : unplayed
        ? `Whether any building is too strong is unknown: no worth is given for ${someOf(unplayed)}, whose text is not played.`
        : !isSettled
          ? 'Whether any building is too strong is unknown, since there are too few games; raise --games.'
          : `No building or quest choice is shown to be too strong, ${hedge}: none is shown to add ${points(bar)} to a seat's chance of winning${needed.length > 0 ? ', except by being needed' : ''}.`
  const onUnbuilt = neverBuilt.length > 0 ? [`Never built, ${hedge}: ${listed(neverBuilt)}.`] : []
  return {
    headline: [onStrength, ...onUnbuilt].join(' '),
    findings: [
      ...findings,
      ...given.findings,
      onStrength,
      ...books.findings,
      ...(needed.length > 0
        ? [`Hard to do without, for the heroes that they serve and not as bargains: ${listed(needed)}.`]
        : []),
      ...onUnbuilt,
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
          !unmeasured && values.owner && values.owner.value !== null && ![...tooStrong, ...needed].includes(label)
            ? label
            : [],
        ),
        { high: bar },
      ),
    ],
    bottleneck,
    tooStrong,
    neverBuilt,
    tables: [...tables, ...given.tables, ...books.tables, buildingsTable(buildings), questsTable(quests)],
  }
}

export const explainer: Explainer<AdventureTownOptions, AdventureTownMatch> = {
  probe: (match, counters) => new TownProbe(match, counters),
  decision: (match) => DECISIONS[match.view(0).phase],
  hasFixedKinds: true,
  trials,
  record: (base) => [...ledger(base).tables, ...pacing(base).tables],
  explain,
}
