import type { AdventureTownMatch } from '@townsim/engine/adventure-town/match'
import type { AdventureTownOptions } from '@townsim/engine/adventure-town/options'
import type { AdventureTownView } from '@townsim/engine/adventure-town/view'
import type { Evidence, Explainer, Explanation, Finding } from '../../kit/index.ts'
import { effectsGiven } from './effects-given.ts'
import { ledger } from './ledger.ts'
import { pacing } from './pacing.ts'
import { TownProbe } from './probe.ts'
import { onQuests, trials } from './quests.ts'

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
  question: 'what cards and house rules ask',
}

type Games = Evidence<AdventureTownOptions>

function explain(base: Games, steered: readonly Games[]): Explanation {
  const [pace, quests] = [pacing(base), onQuests(base, steered)]
  const parts = [pace, effectsGiven(base), ledger(base), quests]
  return {
    findings: parts.flatMap(({ findings }): readonly Finding[] => findings),
    claims: quests.claims,
    bottleneck: pace.bottleneck,
    tables: parts.flatMap(({ tables }) => tables),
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
