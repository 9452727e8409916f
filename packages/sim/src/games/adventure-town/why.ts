import { HERO_NAMES } from '@townsim/engine/adventure-town/cards'
import type { AdventureTownMatch } from '@townsim/engine/adventure-town/match'
import { BUILD, HERO, NUMBER } from '@townsim/engine/adventure-town/moves'
import type { AdventureTownOptions } from '@townsim/engine/adventure-town/options'
import type { Evidence, Trial } from '../../kit/evidence.ts'
import type { Explainer, Explanation, TableClaim } from '../../kit/explainer.ts'
import type { Steer } from '../../plan/plan.ts'
import type { EstimateTable, Why } from '../../schema/result.ts'
import { beyondChance } from '../../statistics/claims.ts'
import { percent, withError } from '../../statistics/digits.ts'
import { type Estimate, mapEstimate, negated, UNKNOWN } from '../../statistics/intervals.ts'
import { listed, someOf } from '../../text/words.ts'
import { SOURCES, TownProbe, WAITS } from './probe.ts'

const NUMBERS = [2, 3, 4, 5]
const WAIT_LABELS = {
  coins: 'waiting for coins',
  building: 'waiting for a building',
  hero: 'waiting for the hero',
  die: 'waiting for the die',
  claim: 'claiming',
}
/** A choice is too strong if it is worth this part of a fair share; a building is rare below this pick rate. */
const STRONG = 0.25
const RARE = 0.01

function trials(options: AdventureTownOptions): Trial<AdventureTownOptions>[] {
  const steered = (label: string, rule: Steer['rule'], action: number) => ({
    label,
    steer: { rule, actions: [action] },
  })
  return [
    ...options.town.map(({ name }, building) => steered(`without the ${name}`, 'forbid', BUILD + building)),
    ...NUMBERS.map((number) => steered(`writing ${number}`, 'force', NUMBER + number)),
    ...(options['quest.heroes'] === 'dealt'
      ? []
      : HERO_NAMES.map((name, hero) => steered(`with the ${name}`, 'force', HERO + hero))),
  ]
}

type Games = Evidence<AdventureTownOptions>

function pacing(base: Games): Pick<Why, 'findings' | 'tables' | 'bottleneck'> {
  const { games } = base.result
  const { players } = base.options
  const probed = (name: string, per?: number): Estimate => base.mean(`why/${name}`, per)
  const stuck = base.total('why/stuck/coins').count
  const rounds = WAITS.map((wait) => base.total(`why/winner/${wait}`).sum + base.total(`why/stuck/${wait}`).sum)
  const most = Math.max(...rounds.slice(0, -1))
  const bottleneck = WAITS[rounds.indexOf(most)]
  const who = stuck > games / 20 ? 'The winner, or the foremost seat of an unfinished game,' : 'The winner'
  const all = rounds.reduce((sum, each) => sum + each)
  const others = WAITS.slice(0, -1)
    .filter((wait) => wait !== bottleneck)
    .map((wait) => `${percent(rounds[WAITS.indexOf(wait)] / all)} ${WAIT_LABELS[wait].slice(8)}`)
  const column = (key: string, label: string) => ({ key, label, unit: 'number' as const })
  const row = (label: string, value: Estimate) => ({ label, values: { value } })
  const tables: EstimateTable[] = [
    {
      name: 'rounds',
      title: 'Where the rounds go',
      caption:
        'A seat short of buildings waits for coins if it can afford none that it needs, and otherwise for a building. With a building for each hero it waits for one to come. When one comes and is not claimed, it waits for the die.',
      subject: 'rounds spent',
      columns: [
        column('winner', 'by the winner'),
        ...(stuck > 0 ? [column('stuck', 'by the foremost seat, if unfinished')] : []),
      ],
      rows: WAITS.map((wait) => ({
        label: WAIT_LABELS[wait],
        values: {
          winner: probed(`winner/${wait}`),
          stuck: probed(`stuck/${wait}`),
        },
      })),
      chart: { bars: stuck > games / 2 ? 'stuck' : 'winner' },
    },
    {
      name: 'coins',
      title: 'Where the coins come from',
      subject: 'coins a game',
      columns: [column('seat', 'the average seat'), column('winner', 'the winner')],
      rows: SOURCES.map((source) => ({
        label: source,
        values: {
          seat: probed(`coins/${source}`, players),
          winner: probed(`winner/coins/${source}`),
        },
      })),
    },
    {
      name: 'cycles',
      title: 'The deck and the grid',
      subject: 'a game',
      columns: [column('value', 'mean')],
      rows: [
        row('times the deck is reshuffled', probed('reshuffles')),
        row('lines that a seat takes', probed('lines', players)),
        row(
          'games in 100 in which a grid runs dry',
          mapEstimate(base.share(base.total('why/dry').count), (share) => 100 * share),
        ),
        row('the round in which the first does', probed('dry')),
      ],
    },
  ]
  return {
    bottleneck,
    tables,
    findings: [
      `${who} spends ${percent(most / all)} of its rounds ${WAIT_LABELS[bottleneck]}, against ${listed(others)}.`,
    ],
  }
}

function explain(base: Games, steered: readonly Games[]): Explanation {
  const { town, players, 'quest.length': questLength } = base.options
  const { games, endings } = base.result
  const effects = steered.map((each, index) => (index < town.length ? negated(each.steered) : each.steered))
  const real = beyondChance(effects, base.confidence)
  const bar = (STRONG * endings.won) / games / players
  const built = new Map(base.counts('built'))
  const share = (name: string, per: number): Estimate =>
    mapEstimate(base.mean(`why/${name}`, per), (value) => Math.min(1, value))
  const picks = [
    ...town.map(({ name }, building) => ({
      label: name,
      picked: base.share(built.get(building) ?? 0),
    })),
    ...NUMBERS.map((number) => ({
      label: `the number ${number}`,
      picked: share(`number/${number}`, players * questLength),
    })),
    ...HERO_NAMES.map((name, hero) => ({ label: `the ${name}`, picked: share(`hero/${hero}`, players) })),
  ]
  const rows = picks.map(({ label, picked }, index) => {
    const effect = effects[index] ?? UNKNOWN
    const rate = index < town.length ? (picked.value ?? 0) : 1
    const strong = real[index] && (effect.value ?? 0) >= bar
    const remark = strong
      ? 'too strong'
      : rate === 0
        ? 'never built'
        : rate < RARE
          ? 'rarely built'
          : real[index]
            ? (effect.value ?? 0) > 0
              ? 'helps'
              : 'hurts'
            : undefined
    return { label, values: { picked, effect }, remark }
  })
  const marked = (remark: string) => rows.filter((row) => row.remark === remark)
  const [tooStrong, neverBuilt, rare] = ['too strong', 'never built', 'rarely built'].map((remark) =>
    marked(remark).map((row) => row.label),
  )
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
    caption,
    subject: name === 'buildings' ? 'building' : 'choice',
    columns: [
      { key: 'picked', label: picked, unit: 'share' },
      { key: 'effect', label: 'points of win share', unit: 'points' },
    ],
    rows: rows.slice(from, to).sort((a, b) => (b.values.effect.value ?? 0) - (a.values.effect.value ?? 0)),
    chart: { bars: 'effect' },
  })
  const { findings, tables, bottleneck } = pacing(base)
  const strongest = marked('too strong').map(
    ({ label, values }) => `${label} (worth ${withError(values.effect, 'points')} points of win share)`,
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
      tooStrong.length > 0
        ? `Too strong, ${hedge}: ${listed(strongest)}.`
        : `No building or quest choice is shown to be too strong, ${hedge}: that takes a quarter of a fair share.`,
      ...(neverBuilt.length > 0 ? [`Never built, ${hedge}: ${listed(neverBuilt)}.`] : []),
      ...(rare.length > 0 ? [`Built in under ${percent(RARE)} of games, ${hedge}: ${listed(rare)}.`] : []),
    ],
    claims: [
      ...claim(`nobody builds the ${someOf(neverBuilt)}`, 'picked', neverBuilt, { high: RARE }),
      ...claim(`few build the ${someOf(rare)}`, 'picked', rare, { high: 3 * RARE }),
      ...tooStrong.flatMap((label) => claim(`${label} is too strong`, 'effect', [label], { low: bar })),
      ...claim(
        `no ${tooStrong.length > 0 ? 'other ' : ''}building is too strong`,
        'effect',
        names.filter((name) => !tooStrong.includes(name)),
        { high: bar },
      ),
    ],
    bottleneck,
    tooStrong,
    neverBuilt,
    tables: [
      ...tables,
      table(
        'buildings',
        'What each building is worth',
        'The win share that one seat loses when it alone may not build it, on paired games.',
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
  trials,
  explain,
}
