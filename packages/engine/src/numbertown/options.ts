import type { Declarations, OptionsOf } from '../options.ts'
import { MAPS } from './maps.ts'

export const MOST_PLAYERS = 200

// biome-ignore format: a table reads best one option to a line
export const OPTIONS = {
  players: { type: 'integer', default: 12, min: 2, max: MOST_PLAYERS, help: 'people playing; the rules ask for 10 or more' },
  badges: { type: 'list', default: [], min: 1, max: 9999, help: 'the badge of each seat; a list sets players. Left out, they are consecutive' },
  'badges.from': { type: 'integer', default: 1, min: 1, max: 9000, help: 'the lowest of consecutive badges' },
  tokens: { type: 'integer', default: 5, min: 1, max: 50, help: 'tokens that each player starts with' },
  handicap: { type: 'integer', default: 0, min: 0, max: 50, help: 'further tokens for the lowest badge, falling evenly to none for the highest' },
  'seat.N.tokens': { type: 'integer', default: 5, min: 1, max: 50, perSeat: true, help: "seat N's own tokens, as a handicap for its badge" },
  house: { type: 'module', default: 'none', hooks: ['afterSetUp', 'afterEncounter', 'afterTick', 'afterGame'], help: 'a house rule' },
  scatter: { type: 'duration', default: 300, min: 0, max: 3600, help: 'time to spread out, with no encounters' },
  'scatter.gangs': { type: 'boolean', default: false, kind: 'ruling', help: 'whether gangs may form before play begins' },
  play: { type: 'duration', default: 1200, min: 60, max: 14_400, help: 'time from the first whistle to the last' },
  score: { type: 'choice', default: 'sum', choices: ['sum', 'count'], kind: 'ruling', help: 'whether tokens score their numbers or one each' },
  immunity: { type: 'choice', default: 'each-member', choices: ['each-member', 'whole-gang', 'solo-only'], kind: 'ruling', help: "who is barred by holding the loser's number" },
  cooldown: { type: 'duration', default: 30, min: 0, max: 600, kind: 'ruling', compare: [10, 30, 120], help: 'time before two opponents can meet again' },
  'gang.max': { type: 'integer', default: MOST_PLAYERS, min: 1, max: MOST_PLAYERS, help: 'the largest gang, up to players; 1 means no gangs. Left out, no limit' },
  map: { type: 'sheet', default: MAPS.park, kind: 'sheet', help: 'park, streets, building, field, or a file' },
  ground: { type: 'number', default: 0, min: 0, max: 20_000, unit: 'm', help: "the length of the ground's longer side, to which the map is stretched; 0 leaves it to the map" },
  tile: { type: 'number', default: 5, min: 0.5, max: 50, unit: 'm', kind: 'model', help: 'the side of a map tile, unless the map states it' },
  tick: { type: 'duration', default: 5, min: 1, max: 30, kind: 'model', help: 'time between decisions' },
  sight: { type: 'number', default: 40, min: 1, max: 500, unit: 'm', kind: 'model', help: 'how far off a badge can be read' },
  'speed.walk': { type: 'number', default: 1.4, min: 0.1, max: 5, unit: 'm/s', kind: 'model', help: 'walking speed' },
  'speed.run': { type: 'number', default: 4, min: 0.1, max: 12, unit: 'm/s', kind: 'model', help: 'the average running speed' },
  'speed.spread': { type: 'number', default: 0.25, min: 0, max: 0.9, unit: 'share', kind: 'model', help: 'how far running speeds lie either side of the average' },
  stamina: { type: 'duration', default: 30, min: 0, max: 3600, kind: 'model', help: 'how long the average player can run' },
  'stamina.spread': { type: 'number', default: 0.4, min: 0, max: 0.9, unit: 'share', kind: 'model', help: 'how far staminas lie either side of the average' },
  recovery: { type: 'duration', default: 90, min: 1, max: 3600, kind: 'model', help: 'rest that takes a player from spent to fresh' },
  roam: { type: 'number', default: 200, min: 10, max: 5000, unit: 'm', kind: 'model', help: 'the width of the patch that an explorer keeps to in play, on a map larger than that' },
  attention: { type: 'duration', default: 20, min: 1, max: 600, kind: 'model', help: 'how long a chase, flight, offer, wait or hiding lasts before a player thinks again' },
} as const satisfies Declarations

export type NumbertownOptions = OptionsOf<typeof OPTIONS>
