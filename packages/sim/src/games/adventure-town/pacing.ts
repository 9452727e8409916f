import type { AdventureTownOptions } from '@townsim/engine/adventure-town/options'
import {
  type Estimate,
  type EstimateTable,
  type Evidence,
  type Explanation,
  listed,
  mapEstimate,
  percent,
} from '../../kit/index.ts'
import { SOURCES, WAITS } from './probe.ts'

const WAIT_LABELS = {
  coins: 'waiting for coins',
  building: 'waiting for a building',
  hero: 'waiting for the hero',
  die: 'waiting for the die',
  claim: 'claiming',
}

/** Where the rounds go, and where the coins come from. */
export function pacing(base: Evidence<AdventureTownOptions>): Pick<Explanation, 'findings' | 'tables' | 'bottleneck'> {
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
    .map((wait) => `${percent(rounds[WAITS.indexOf(wait)] / all)} ${WAIT_LABELS[wait].replace('waiting ', '')}`)
  const column = (key: string, label: string) => ({ key, label, unit: 'number' as const })
  const row = (label: string, value: Estimate) => ({ label, values: { value } })
  const tables: EstimateTable[] = [
    {
      name: 'rounds',
      title: 'Where the rounds go',
      caption:
        'A seat short of buildings waits for coins if it can afford none that it needs, and otherwise for a building. With a building for each hero it waits for one to come. When one comes and is not claimed, it waits for the die.',
      subject: 'spent',
      columns: [
        column('winner', 'rounds a game, for the winner'),
        ...(stuck > 0 ? [column('stuck', 'for the foremost seat, if unfinished')] : []),
      ],
      rows: WAITS.map((wait) => ({
        label: WAIT_LABELS[wait],
        values: { winner: probed(`winner/${wait}`), stuck: probed(`stuck/${wait}`) },
      })),
      chart: { bars: stuck > games / 2 ? 'stuck' : 'winner' },
    },
    {
      name: 'coins',
      title: 'Where the coins come from',
      subject: 'coins a game',
      columns: [column('seat', 'the average seat'), column('winner', 'the winner')],
      rows: SOURCES.filter((source, index) => index < 3 || base.total(`why/coins/${source}`).sum > 0).map((source) => ({
        label: source,
        values: { seat: probed(`coins/${source}`, players), winner: probed(`winner/coins/${source}`) },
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
