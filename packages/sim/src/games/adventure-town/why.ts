import type { AdventureTownMatch } from '@townsim/engine/adventure-town/match'
import type { AdventureTownOptions } from '@townsim/engine/adventure-town/options'
import type { AdventureTownView } from '@townsim/engine/adventure-town/view'
import type { Evidence, Explainer, Explanation } from '../../kit/index.ts'
import { onBalance } from './balance.ts'
import { effectsGiven } from './effects-given.ts'
import { buildingsTable, measured, questsTable, trials } from './experiments.ts'
import { ledger } from './ledger.ts'
import { pacing } from './pacing.ts'
import { TownProbe } from './probe.ts'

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
  const { findings, claims, tooStrong, neverBuilt } = onBalance(base, buildings, quests)
  const pace = pacing(base)
  const [given, books] = [effectsGiven(base), ledger(base)]
  return {
    findings: [...pace.findings, ...given.findings, ...findings.onStrength, ...books.findings, ...findings.onUse],
    claims,
    bottleneck: pace.bottleneck,
    tooStrong,
    neverBuilt,
    tables: [...pace.tables, ...given.tables, ...books.tables, buildingsTable(buildings), questsTable(quests)],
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
