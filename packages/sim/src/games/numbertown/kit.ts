import { numbertownBots } from '@townsim/bots/numbertown/bots'
import { mixLearner } from '@townsim/bots/numbertown/learner'
import { numbertown } from '@townsim/engine/numbertown/game'
import { MAPS } from '@townsim/engine/numbertown/maps'
import type { NumbertownOptions } from '@townsim/engine/numbertown/options'
import type { Kit } from '../../kit/kit.ts'
import { mapSheet } from './map-sheet.ts'
import { narrator } from './narrator.ts'
import { explainer } from './why.ts'

function notes({ map, players }: NumbertownOptions): string[] {
  const standIn = Object.entries(MAPS).find(([, each]) => String(each.rows) === String(map.rows))
  return [
    ...(standIn ? [`The ${standIn[0]} map is a stand-in: give your own ground with map=FILE.`] : []),
    ...(players < 10 ? ['The rules ask for 10 or more players.'] : []),
  ]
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
  activity: 'tokensMoved',
  sheets: { map: mapSheet },
  narrator,
  why: explainer,
}
