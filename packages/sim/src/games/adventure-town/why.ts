import { HERO_NAMES } from '@townsim/engine/adventure-town/cards'
import type { AdventureTownMatch } from '@townsim/engine/adventure-town/match'
import { BUILD, HERO, NUMBER } from '@townsim/engine/adventure-town/moves'
import type { AdventureTownOptions } from '@townsim/engine/adventure-town/options'
import type { Explainer } from '../../kit/kit.ts'
import type { Steer, Variant } from '../../plan/plan.ts'
import { countIn, SHARE_SCALE, sumsIn, type Tally } from '../../plan/tally.ts'
import { gamesIn } from '../../result/summarise.ts'
import type { Session } from '../../run/session.ts'
import type { EstimateTable, Why } from '../../schema/result.ts'
import { beyondChance } from '../../statistics/claims.ts'
import { percent, withError } from '../../statistics/digits.ts'
import {
  type Estimate,
  mapEstimate,
  meanCount,
  negated,
  pairedShare,
  UNKNOWN,
  wilson,
} from '../../statistics/intervals.ts'
import { listed } from '../../text/words.ts'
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

async function trials(_lab: Session, base: Variant): Promise<Variant[]> {
  const options = base.options as AdventureTownOptions
  const steered = (label: string, rule: Steer['rule'], action: number): Variant => ({
    ...base,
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

/** The mean of one of the probe's counts, divided by `per`. */
export function probed(tally: Tally, name: string, confidence: number, per = 1): Estimate {
  return meanCount(sumsIn(tally, `why/${name}`), confidence, per)
}

function pacing(tally: Tally, players: number, confidence: number): Pick<Why, 'findings' | 'tables' | 'bottleneck'> {
  const games = gamesIn(tally)
  const stuck = sumsIn(tally, 'why/stuck/coins').n
  const rounds = WAITS.map((wait) =>
    Number(sumsIn(tally, `why/winner/${wait}`).sum + sumsIn(tally, `why/stuck/${wait}`).sum),
  )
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
          winner: probed(tally, `winner/${wait}`, confidence),
          stuck: probed(tally, `stuck/${wait}`, confidence),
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
          seat: probed(tally, `coins/${source}`, confidence, players),
          winner: probed(tally, `winner/coins/${source}`, confidence),
        },
      })),
    },
    {
      name: 'cycles',
      title: 'The deck and the grid',
      subject: 'a game',
      columns: [column('value', 'mean')],
      rows: [
        row('times the deck is reshuffled', probed(tally, 'reshuffles', confidence)),
        row('lines that a seat takes', probed(tally, 'lines', confidence, players)),
        row(
          'games in 100 in which a grid runs dry',
          mapEstimate(wilson(sumsIn(tally, 'why/dry').n, games, confidence), (share) => 100 * share),
        ),
        row('the round in which the first does', probed(tally, 'dry', confidence)),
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

function explain({ confidence }: Session, [base]: readonly Variant[], [tally, ...steered]: readonly Tally[]): Why {
  const { town, players, 'quest.length': questLength } = base.options as AdventureTownOptions
  const games = gamesIn(tally)
  const effects = steered.map((each, index) => {
    const change = pairedShare(sumsIn(each, 'paired/focus'), confidence, SHARE_SCALE)
    return index < town.length ? negated(change) : change
  })
  const real = beyondChance(effects, confidence)
  const bar = (STRONG * (games - countIn(tally, 'winners', 0))) / games / players
  const share = (name: string, per: number): Estimate =>
    mapEstimate(probed(tally, name, confidence, per), (value) => Math.min(1, value))
  const picks = [
    ...town.map(({ name }, building) => ({
      label: name,
      picked: wilson(countIn(tally, 'built', building), games, confidence),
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
  const { findings, tables, bottleneck } = pacing(tally, players, confidence)
  const strongest = marked('too strong').map(
    ({ label, values }) => `${label} (worth ${withError(values.effect, 'points')} points of win share)`,
  )
  return {
    findings: [
      ...findings,
      tooStrong.length > 0
        ? `Too strong: ${listed(strongest)}.`
        : 'No building or quest choice is shown to be too strong: that takes a quarter of a fair share.',
      ...(neverBuilt.length > 0 ? [`Never built: ${listed(neverBuilt)}.`] : []),
      ...(rare.length > 0 ? [`Built in under ${percent(RARE)} of games: ${listed(rare)}.`] : []),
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

export const explainer: Explainer = {
  probe: (match, recorder) => new TownProbe(match as AdventureTownMatch, recorder),
  trials,
  explain,
}
