import { numbertownBots } from '@townsim/bots/numbertown/bots'
import { mixLearner } from '@townsim/bots/numbertown/learner'
import { numbertown } from '@townsim/engine/numbertown/game'
import { MAPS } from '@townsim/engine/numbertown/maps'
import { type NumbertownOptions, OPTIONS } from '@townsim/engine/numbertown/options'
import { type Bound, type Kit, plain } from '../../kit/index.ts'
import { mapSheet } from './map-sheet.ts'
import { narrator } from './narrator.ts'
import { explainer } from './why.ts'

function notes({ map, players, tile }: NumbertownOptions): string[] {
  const standIn = Object.entries(MAPS).find(([, each]) => String(each.rows) === String(map.rows))
  return [
    ...(standIn ? [`The ${standIn[0]} map is a stand-in: give your own ground with map=FILE.`] : []),
    `The ground is ${plain(map.rows[0].length * tile)} m by ${plain(map.rows.length * tile)} m; ground=METRES sets its longer side.`,
    ...(players < 10 ? ['The rules ask for 10 or more players.'] : []),
  ]
}

/** Nobody should wait out half of the game, and few should go home with nothing. */
function lively({ play, players }: NumbertownOptions): Bound[] {
  return [
    {
      metric: 'idleMinutes',
      most: play / 60 / 2,
      text: "the average player's longest wait to win or lose a token is # min",
    },
    { metric: 'endOnNothing', most: players / 4, text: `# of the ${players} players end on nothing` },
  ]
}

/** Badges that are close together, in pairs, in three ranks or in two; handicaps; and the rulings and the size of gangs. */
function ranges({ players, tokens }: NumbertownOptions): Record<string, string[]> {
  const set = (badge: (seat: number) => number): string =>
    Array.from({ length: players }, (_, seat) => badge(seat)).join(' ')
  const ranks = (count: number): string => set((seat) => 1 + Math.floor((count * seat) / players))
  const distinct = (values: readonly (string | number)[]): string[] => [...new Set(values.map(String))]
  return {
    badges: distinct([
      ...[1, 11, 101].map((from) => set((seat) => from + seat)),
      ranks(Math.ceil(players / 2)),
      ranks(3),
      ranks(2),
    ]),
    handicap: distinct([0, 1, 2, 4].filter((more) => tokens + more <= OPTIONS.tokens.max)),
    score: [...OPTIONS.score.choices],
    immunity: [...OPTIONS.immunity.choices],
    cooldown: ['10s', '30s', '2min'],
    'gang.max': distinct([2, 3, players].map((size) => Math.min(size, players))),
  }
}

/** Numbertown's plug-in. */
export const numbertownKit: Kit<NumbertownOptions> = {
  game: numbertown,
  bots: numbertownBots,
  caveat:
    'The field is a model: the encounter rules are exact, but speed, sight and stamina are assumed. townsim rulings shows which of them matter.',
  cost: ({ players, scatter, play, tick }) => (0.15 * players * Math.max(1, players / 25) * (scatter + play)) / tick,
  notes,
  ladder: ['random', 'diplomat:blunder=0.25', 'diplomat'],
  strengths: ['hunter', 'conspirator', 'diplomat:blunder=0.1'],
  styles: ['opportunist', 'merger'],
  learner: mixLearner,
  playerCounts: [10, 16, 20],
  activity: 'tokensMoved',
  lively,
  ranges,
  sheets: { map: mapSheet },
  narrator,
  why: explainer,
}
