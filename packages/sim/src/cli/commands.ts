import { OWN_FLAGS, QUESTIONS } from '../games/catalogue.ts'
import { EXAMPLES } from '../games/examples.ts'
import type { NamedQuestion } from '../kit/question.ts'
import type { Flag } from '../plan/plan.ts'
import { InputError } from '../text/errors.ts'

/** The commands and their flags, as data, from which yargs is set up. */

const FLAGS = {
  games: {
    value: 'N',
    help: 'games for each variant: 10000, 10,000, 1e4 or 10k. The default suits the game and the bots',
  },
  seed: { value: 'TEXT', help: 'the same seed gives the same games. Default 1' },
  bots: {
    value: 'a,b',
    help: "repeated to fill the seats: name, name:key=value, a module's path or a saved bot's. Default: the game's sensible bot",
  },
  'no-rotate': { help: 'keep bots in their seats' },
  target: {
    value: 'T',
    help: 'for the median length: 30min, 20rounds, 20..30min; p90:45min for another quantile; win:40..60% for a co-op or solo game; fair; lively; or fair+lively',
  },
  check: { help: 'exit 3 if the answer is a problem or unknown: a variant off target, or a broken strategy' },
  confidence: { value: 'P', help: 'of the intervals. Default 95%' },
  json: { help: 'print the result as JSON, and nothing else' },
  out: { value: 'FILE', help: 'also write a .json, .csv, .md or .html file; repeatable' },
  workers: { value: 'N', help: 'threads to play in. Default: the cores available' },
  precision: { value: 'P', help: 'stop once every win share is within ±P, such as 0.5%' },
  checkpoint: { value: 'FILE', help: 'save progress there, and resume from it' },
  queue: {
    value: 'URL',
    help: 'a Redis through which to share the work: redis://host:6379. Put its password in TOWNSIM_QUEUE_PASSWORD',
  },
  patience: { value: 'TIME', help: 'how long your own module may take over one move. Default 10s, more for a search' },
  'second-opinion': { help: 'ask again with weaker, different and trained players, and mark which claims hold' },
  playtests: {
    value: 'FILE',
    help: 'a sheet of real games (players, rounds, minutes), to which the pace and the bots are fitted',
  },
  watch: { help: 'ask again whenever one of its files is saved, and say what moved' },
  find: {
    value: 'WHAT',
    help: 'pick a typical game, or the longest, shortest, unfinished, comeback, closest or liveliest, among --games',
  },
  deviate: {
    value: 'SEATS',
    help: 'these seats, such as 11+12, or any, play the strategy that exploit finds for them',
  },
  game: { value: 'N', help: 'the number of the game, from 1. Default 1' },
  seat: { value: 'N', help: 'your seat, from 1. Default 1' },
} as const satisfies Record<string, Flag>

export interface Command extends Pick<NamedQuestion, 'name' | 'game' | 'help'> {
  readonly usage: string
  readonly examples: readonly string[]
  readonly flags: Readonly<Record<string, Flag>>
  /** Those of its flags that belong to a game's own question. */
  readonly ownFlags?: readonly string[]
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
  'playtests',
  'watch',
] as const

function flagsNamed(...names: (keyof typeof FLAGS)[]): Record<string, Flag> {
  return Object.fromEntries(names.map((name) => [name, FLAGS[name]]))
}

function ownFlags({ flags, save, saveBot, savesSheet, takesSecondOpinion }: NamedQuestion): Record<string, Flag> {
  return {
    ...flags,
    ...(save && { save: { value: 'FOLDER', help: save } }),
    ...(savesSheet && {
      save: { value: 'FILE', help: `write the ${savesSheet} there as CSV, with all the other columns of yours` },
    }),
    ...(saveBot && { save: { value: 'FILE', help: saveBot } }),
    ...(takesSecondOpinion && flagsNamed('second-opinion')),
  }
}

export function commandOf(question: NamedQuestion): Command {
  const own = Object.keys(question.flags ?? {})
  const taken = own.find(
    (name) =>
      (Object.hasOwn(FLAGS, name) && !['deviate', 'playtests', 'watch', 'find'].includes(name)) ||
      ['save', 'help', 'version'].includes(name),
  )
  if (taken) throw new InputError(`${question.name}: townsim has a flag --${taken} of its own. Rename the question's.`)
  return {
    ...question,
    usage: question.usage ?? 'GAME [key=value…]',
    examples: question.examples ?? [],
    flags: { ...ownFlags(question), ...flagsNamed(...ASKING.filter((name) => !own.includes(name))) },
    ownFlags: own,
  }
}

export const COMMANDS: readonly Command[] = [
  ...QUESTIONS.map(commandOf),
  {
    name: 'open',
    usage: '[GAME or FILE] [key=value…]',
    help: 'the workbench, in your browser: edit a sheet, and see the answer move',
    examples: ['open town.csv', 'open ./my-game.ts --save my-game.html'],
    flags: { save: { value: 'FILE.html', help: 'write the page there, and start no browser' } },
  },
  {
    name: 'replay',
    usage: 'GAME [key=value…] --game N',
    help: 'game N of that seed, move by move',
    examples: EXAMPLES.replay,
    flags: {
      ...flagsNamed('game', 'find', ...SEATING, 'deviate', 'json', 'out', 'workers', 'patience'),
      games: { value: 'N', help: 'for --find, the games to look through. Default 200' },
      training: OWN_FLAGS.training,
      seat: { value: 'N', help: 'tell only what this seat, from 1, may know' },
    },
  },
  {
    name: 'play',
    usage: 'GAME [key=value…]',
    help: 'a seat at the table, against bots',
    examples: EXAMPLES.play,
    flags: flagsNamed('seat', 'game', ...SEATING, 'patience'),
  },
  {
    name: 'check',
    usage: 'GAME [key=value…]',
    help: 'is my game written correctly? Exit 1 if not',
    examples: ['check ./my-game.ts players=2..4'],
    flags: { games: { value: 'N', help: 'random games to try. Default 20' }, ...flagsNamed('json', 'patience') },
  },
  {
    name: 'study',
    usage: 'FILE [key=value…]',
    help: 'any of the above, from a YAML or JSON file; flags override it',
    examples: ['study quest-length.yaml --games 100k'],
    flags: Object.assign(flagsNamed(...ASKING), ...QUESTIONS.map(ownFlags), flagsNamed('game', 'seat'), {
      save: { value: 'PATH', help: 'the folder or file to save in, for a question that takes one' },
    }),
    ownFlags: Object.keys(OWN_FLAGS),
  },
  {
    name: 'report',
    usage: 'RESULT.json',
    help: 'a saved result or checkpoint, in another format',
    examples: ['report result.json --out result.html'],
    flags: flagsNamed('out', 'json', 'check', 'target'),
  },
  {
    name: 'describe',
    usage: '[GAME] [key=value…]',
    help: 'games, options, bots, metrics, and sheets as they were understood',
    examples: EXAMPLES.describe,
    flags: flagsNamed('json', 'out', 'patience'),
  },
  {
    name: 'worker',
    usage: '--queue URL [MODULE…]',
    help: 'lends this machine to runs; it plays only the modules named here',
    examples: ['worker --queue redis://127.0.0.1:6379 ./my-bot.ts'],
    flags: flagsNamed('queue', 'workers', 'patience', 'bots'),
  },
]
