import type { Declarations, OptionsOf } from '../options.ts'
import { STAND_IN_GRID, STAND_IN_TOWN } from './sheets.ts'

/** In the order in which they are called during a game. */
export const HOOKS = [
  'afterSetUp',
  'afterRoll',
  'afterLine',
  'afterBuild',
  'afterVisit',
  'afterClaim',
  'afterRound',
] as const

// biome-ignore format: a table reads best one option to a line
export const OPTIONS = {
  players: { type: 'integer', default: 4, min: 1, max: 8, help: 'seats at the table' },
  'quest.length': { type: 'integer', default: 4, min: 1, max: 12, help: 'heroes in a quest' },
  'start.crosses': { type: 'integer', default: 2, min: 0, max: 64, help: 'cells crossed at set-up, at most the whole grid' },
  'start.coins': { type: 'integer', default: 0, min: 0, max: 99, kind: 'ruling', compare: [0, 2], help: 'coins handed out at set-up' },
  'start.inn': { type: 'boolean', default: false, kind: 'ruling', help: 'whether the town begins with a shared inn, which has no marks and no income' },
  'dice.each': { type: 'integer', default: 1, min: 1, max: 2, kind: 'ruling', compare: [1, 2], help: 'dice that a seat drafts in a round' },
  'dice.order': { type: 'choice', default: 'repeat', choices: ['repeat', 'snake'], kind: 'ruling', needs: { 'dice.each': 2 }, help: 'order of the second draft pass' },
  'dice.spare': { type: 'integer', default: 0, min: 0, max: 8, help: 'extra dice that nobody takes' },
  'quest.numbers': { type: 'choice', default: 'any', choices: ['any', 'spread'], kind: 'ruling', help: 'spread: a number serves at most a quarter of a quest, rounded up' },
  'quest.heroes': { type: 'choice', default: 'chosen', choices: ['chosen', 'dealt'], help: 'how a seat gets its heroes' },
  'quest.nudge': { type: 'choice', default: 'once-a-round', choices: ['once-a-round', 'once-a-game', 'never'], kind: 'ruling', help: 'how often a coin may move a die by one' },
  'quest.die': { type: 'choice', default: 'any', choices: ['any', 'unspent'], kind: 'ruling', help: 'whether a die spent on the grid still serves a claim' },
  'quest.progress': { type: 'choice', default: 'public', choices: ['public', 'secret'], kind: 'ruling', help: 'whether others see claimed heroes and used buildings' },
  'cell.pays': { type: 'integer', default: 1, min: 0, max: 9, help: 'coins for one cell' },
  'line.plus-cell': { type: 'boolean', default: false, kind: 'ruling', help: 'whether a line also pays cell.pays' },
  'line.pays': { type: 'choice', default: 'already-crossed', choices: ['already-crossed', 'newly-crossed', 'whole-line'], kind: 'ruling', help: 'which cells of a line pay a coin each' },
  'visit.match': { type: 'choice', default: 'either', choices: ['either', 'both'], kind: 'ruling', help: "how many of a building's marks a hero must match" },
  'visit.income': { type: 'boolean', default: true, kind: 'ruling', help: 'whether a visited building pays its owner' },
  'party.size': { type: 'integer', default: 1, min: 1, max: 4, help: 'heroes in an ordinary round' },
  'deck.aces': { type: 'integer', default: 4, min: 0, max: 4, help: 'aces in the deck' },
  'deck.jokers': { type: 'integer', default: 2, min: 0, max: 2, help: 'jokers in the deck' },
  'deck.stacking': { type: 'choice', default: 'first', choices: ['first', 'largest'], kind: 'ruling', help: 'which counts when a joker follows an ace' },
  'deck.early-joker': { type: 'choice', default: 'discard', choices: ['discard', 'bottom'], kind: 'ruling', help: 'where a joker goes while an ace is dormant' },
  'limit.rounds': { type: 'integer', default: 300, min: 1, max: 100_000, kind: 'limit', help: 'a game still running after this round is unfinished' },
  town: { type: 'sheet', default: STAND_IN_TOWN, kind: 'sheet', help: 'the buildings' },
  'town.cost-shift': { type: 'integer', default: 0, min: -99, max: 99, help: 'added to every cost, stopping at 0' },
  grid: { type: 'sheet', default: STAND_IN_GRID, kind: 'sheet', help: 'the dice grid' },
  house: { type: 'module', default: 'none', hooks: HOOKS, help: 'a house rule' },
  'seat.N.coins': { type: 'integer', default: 0, min: 0, max: 99, perSeat: true, help: "seat N's own start.coins" },
  'seat.N.grid': { type: 'sheet', default: STAND_IN_GRID, kind: 'sheet', perSeat: true, help: "seat N's own grid" },
  'pace.setup': { type: 'duration', default: 180, min: 0, max: 3600, kind: 'assumption', help: 'time to set up' },
  'pace.round': { type: 'duration', default: 15, min: 0, max: 3600, kind: 'assumption', help: 'time for a round, besides the turns' },
  'pace.turn': { type: 'duration', default: 10, min: 0, max: 3600, kind: 'assumption', help: 'time for each die drafted' },
} as const satisfies Declarations

export type AdventureTownOptions = OptionsOf<typeof OPTIONS>
