import { numbertownBots } from '@townsim/bots/numbertown/bots'
import { numbertown } from '@townsim/engine/numbertown/game'
import { MAPS } from '@townsim/engine/numbertown/maps'
import type { NumbertownOptions } from '@townsim/engine/numbertown/options'
import type { Kit } from '../../kit/kit.ts'

function notes({ map, players }: NumbertownOptions): string[] {
  const standIn = Object.entries(MAPS).find(([, each]) => String(each.rows) === String(map.rows))
  return [
    ...(standIn ? [`The ${standIn[0]} map is a stand-in: give your own ground with map=FILE.`] : []),
    ...(players < 10 ? ['The rules ask for 10 or more players.'] : []),
  ]
}

export const numbertownKit: Kit = {
  game: numbertown,
  bots: numbertownBots,
  caveat:
    'The field is a model: the encounter rules are exact, but speed, sight and stamina are assumed. townsim rulings shows which of them matter.',
  cost: ({ players, scatter, play, tick }: NumbertownOptions) =>
    (0.15 * players * Math.max(1, players / 25) * (scatter + play)) / tick,
  notes,
  strengths: ['hunter', 'conspirator', 'opportunist:blunder=0.1'],
  activity: 'tokensMoved',
  sheets: async () => ({ map: (await import('./map-sheet.ts')).mapSheet }),
  explainer: async () => (await import('./why.ts')).explainer,
  narrator: async () => (await import('./narrator.ts')).narrator,
}
