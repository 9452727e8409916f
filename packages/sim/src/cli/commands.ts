/** The command line, as data: the parser and the help are both made from it. */

interface Flag {
  /** What follows it; a flag without is a switch. */
  readonly value?: string
  readonly help: string
}

export const FLAGS = {
  games: {
    value: 'N',
    help: 'games for each variant: 10000, 10,000, 1e4 or 10k. The default suits the game and the bots',
  },
  seed: { value: 'TEXT', help: 'the same seed gives the same games. Default 1' },
  bots: {
    value: 'a,b',
    help: "repeated to fill the seats: name, name:key=value, or a module's path. Default: the game's sensible bot",
  },
  'no-rotate': { help: 'keep bots in their seats' },
  target: {
    value: 'T',
    help: 'for the median length: 30min, 20rounds, 20..30min; p90:45min for another quantile; or fair',
  },
  check: { help: 'exit 3 unless every variant is on target' },
  confidence: { value: 'P', help: 'of the intervals. Default 95%' },
  json: { help: 'print the result as JSON, and nothing else' },
  out: { value: 'FILE', help: 'also write a .json, .csv, .md or .html file; repeatable' },
  workers: { value: 'N', help: 'threads to play in. Default: the cores available' },
  precision: { value: 'P', help: 'stop once every win share is within ±P, such as 0.5%' },
  checkpoint: { value: 'FILE', help: 'save progress there, and resume from it' },
  queue: { value: 'URL', help: 'a Redis through which to share the work: redis://host:6379' },
  patience: { value: 'TIME', help: 'how long your own module may take over one move. Default 10s, more for a search' },
  candidates: { value: 'N', help: 'grids to generate. Default 40' },
  save: { value: 'FOLDER', help: 'write the best grids there, as files that grid= reads' },
  game: { value: 'N', help: 'the number of the game, from 1. Default 1' },
  seat: { value: 'N', help: 'your seat, from 1. Default 1' },
} as const satisfies Record<string, Flag>

export type FlagName = keyof typeof FLAGS

export interface Command {
  readonly usage: string
  readonly answers: string
  readonly examples: readonly string[]
  readonly flags: readonly FlagName[]
}

const SEATING = ['seed', 'bots', 'no-rotate'] as const
const ASKING = [
  'games',
  ...SEATING,
  'target',
  'check',
  'confidence',
  'json',
  'out',
  'workers',
  'precision',
  'checkpoint',
  'queue',
  'patience',
] as const

export const COMMANDS = {
  run: {
    usage: 'GAME [key=value…]',
    answers: 'how long, who wins, how often it sticks',
    examples: ['run adventure-town players=3 --target 30min', 'run numbertown players=14 map=park'],
    flags: ASKING,
  },
  sweep: {
    usage: 'GAME key=a,b,c [key=2..6] [key=value…]',
    answers: 'the same for every combination, each against the baseline',
    examples: [
      'sweep adventure-town quest.length=3,4,5 --target 30min',
      'sweep numbertown gang.max=1,2,3,14 players=14',
    ],
    flags: ASKING,
  },
  tournament: {
    usage: 'GAME --bots a,b,c',
    answers: 'which strategy is best, and by how much',
    examples: ['tournament adventure-town --bots planner,rusher,tycoon,liner'],
    flags: ASKING,
  },
  why: {
    usage: 'GAME [key=value…]',
    answers: 'where the time goes; what is too strong or never used',
    examples: ['why adventure-town', 'why numbertown --out why.html'],
    flags: ASKING,
  },
  rulings: {
    usage: 'GAME [key=value…]',
    answers: 'which open readings of the rules change the answer',
    examples: ['rulings adventure-town --target 30min'],
    flags: ASKING,
  },
  tune: {
    usage: 'GAME key=lo..hi… --target T',
    answers: 'which settings meet the target',
    examples: [
      'tune adventure-town quest.length=2..6 start.coins=0..6 --target 15min',
      'tune numbertown badges.from=1..40 --target fair',
    ],
    flags: ASKING,
  },
  grids: {
    usage: '[key=value…]',
    answers: 'which Adventure Town dice grids play well',
    examples: ['grids --save grids --out grids.html'],
    flags: ['candidates', 'save', ...ASKING],
  },
  replay: {
    usage: 'GAME [key=value…] --game N',
    answers: 'game N of that seed, move by move',
    examples: ['replay adventure-town --game 7', 'replay numbertown --game 1 --out game.html'],
    flags: ['game', ...SEATING, 'json', 'out', 'workers', 'patience'],
  },
  play: {
    usage: 'GAME [key=value…]',
    answers: 'a seat at the table, against bots',
    examples: ['play adventure-town --seat 2 --bots greedy'],
    flags: ['seat', 'game', ...SEATING, 'patience'],
  },
  study: {
    usage: 'FILE [key=value…]',
    answers: 'any of the above, from a YAML or JSON file; flags override it',
    examples: ['study quest-length.yaml --games 100k'],
    flags: [...ASKING, 'candidates', 'save', 'game', 'seat'],
  },
  report: {
    usage: 'RESULT.json',
    answers: 'a saved result or checkpoint, in another format',
    examples: ['report result.json --out result.html'],
    flags: ['out', 'json', 'check'],
  },
  describe: {
    usage: '[GAME] [key=value…]',
    answers: 'games, options, bots, metrics, and sheets as they were understood',
    examples: ['describe adventure-town', 'describe adventure-town --out town.csv --out grid.csv'],
    flags: ['json', 'out', 'patience'],
  },
  worker: {
    usage: '--queue URL [MODULE…]',
    answers: 'lends this machine to runs; it plays only the modules named here',
    examples: ['worker --queue redis://127.0.0.1:6379 ./my-bot.ts'],
    flags: ['queue', 'workers', 'patience', 'bots'],
  },
} as const satisfies Record<string, Command>

export type CommandName = keyof typeof COMMANDS

export function isCommand(word: string): word is CommandName {
  return Object.hasOwn(COMMANDS, word)
}
