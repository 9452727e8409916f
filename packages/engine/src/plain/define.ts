import type { Game, Goal, Match } from '../game.ts'
import type { Language, Reading } from '../language/language.ts'
import { type Declaration, type Declarations, isWhole, type Options } from '../options.ts'
import { cardsIn, isCardList, type Row } from './card-list.ts'
import { CardInterner, isDeferred, notAtOnce, RuleError } from './content.ts'
import type { AnyDefinition, Definition, PlainMove, PlainOption, PlainOptions } from './definition.ts'
import { PlainMatch } from './match.ts'
import { Numbering } from './numbering.ts'
import { MOST_PLAYERS } from './pieces.ts'
import { withQuestions } from './questions.ts'
import type { PlainView } from './table.ts'
import type { AnyTextDefinition } from './text/definition.ts'
import { GameTexts } from './text/game-texts.ts'
import { stateText } from './words.ts'

const HOOKS = [
  'setup',
  'moves',
  'winners',
  'play',
  'together',
  'score',
  'team',
  'standing',
  'length',
  'pace',
  'seatLabel',
  'moveName',
  'show',
  'features',
] as const
const NEEDED = ['setup', 'moves', 'winners']
const MEMBERS: readonly (keyof AnyDefinition)[] = [
  'name',
  'title',
  'players',
  'options',
  ...HOOKS,
  'goal',
  'horizon',
  'metrics',
  'unit',
  'open',
  'questions',
  'text',
]
/** The upper limit of an option that is declared by its default alone. */
const LARGEST = 1_000_000

/** The values that a plain game's options are given: a card list's is its rows. */
type Given<D> = { readonly players: number } & {
  readonly [Key in keyof D]: D[Key] extends { columns: object; default: infer Rows } ? Rows : PlainOptions<D>[Key]
}

export interface PlainGame extends Game<Options, PlainView<unknown, PlainMove>> {
  readonly isPlain: true
  create(options: Options): PlainMatch
  /** If the game plays the `text` column of a card list: that option, and what is made of one of its rows. */
  readonly cardText?: {
    readonly option: string
    read(rows: readonly Row[], row: Row): Reading
    language(rows: readonly Row[]): Language
  }
}

export function isPlain(game: Game<object>): game is PlainGame {
  return 'isPlain' in game
}

export function cureForEndless(game: Game<object>): string {
  return isPlain(game)
    ? "See that winners() can end it from every position, and have it give 'limit' after so many turns"
    : 'End it at a limit, and say so in unfinished()'
}

function declaration(option: PlainOption): Declaration {
  if (typeof option === 'boolean') return { type: 'boolean', default: option, help: '' }
  if (Array.isArray(option)) return { type: 'choice', default: option[0], choices: option, help: '' }
  if (typeof option !== 'number') return option as Declaration
  const type = Number.isInteger(option) ? 'integer' : 'number'
  const max = Math.max(LARGEST, Math.abs(option))
  return { type, default: option, min: option < 0 ? -max : 0, max, help: '' }
}

function declarationsOf({ players = 2, options = {} }: AnyDefinition): Declarations {
  const { min, max } = typeof players === 'number' ? { min: players, max: players } : players
  if (!isWhole(min, 1, MOST_PLAYERS) || !isWhole(max, min, MOST_PLAYERS) || Object.hasOwn(options, 'players'))
    throw new RuleError(`players stands beside options, and is a number or { min, max }, from 1 to ${MOST_PLAYERS}`)
  const declared = Object.entries(options).map(([key, option]) => [key, declaration(option)])
  if (typeof players === 'number') return Object.fromEntries(declared)
  const usual = players.default ?? Math.min(max, Math.max(min, 2))
  return {
    players: { type: 'integer', default: usual, min, max, help: 'seats at the table' },
    ...Object.fromEntries(declared),
  }
}

function checkMembers(rules: AnyDefinition): void {
  const stray = Object.keys(rules).find((key) => !MEMBERS.includes(key as keyof AnyDefinition))
  if (stray !== undefined)
    throw new RuleError(`defineGame() has no member ${stray}. Its members are ${MEMBERS.join(', ')}`)
  const bad = HOOKS.find(
    (hook) => typeof rules[hook] !== 'function' && (NEEDED.includes(hook) || rules[hook] !== undefined),
  )
  if (bad) throw new RuleError(`defineGame() needs ${bad} to be a function`)
  const waiting = HOOKS.find((hook) => isDeferred(rules[hook]))
  if (waiting) throw new RuleError(notAtOnce(waiting))
  if (typeof rules.name !== 'string') throw new RuleError('defineGame() needs a name')
  const question = Object.entries(rules.questions ?? {}).find(
    ([, each]) => typeof each?.play !== 'function' || isDeferred(each.play),
  )
  if (question) throw new RuleError(`the question ${question[0]} needs a play() that does its work at once`)
  const metric = Object.entries(rules.metrics ?? {}).find(([, read]) => typeof read !== 'function')
  if (metric) throw new RuleError(`the metric ${metric[0]} must be a function of the state`)
}

/** A game from plain state and plain moves. Its views, guesses and actions are derived. */
export function defineGame<
  S,
  const L extends readonly PlainMove[],
  const D extends Readonly<Record<string, PlainOption>> = Record<never, never>,
>(definition: Definition<D, PlainOptions<D>, S, L>): Game<Given<D>, PlainView<S, L[number]>> {
  const rules = definition as unknown as AnyDefinition
  checkMembers(rules)
  const declarations = declarationsOf(rules)
  const interner = new CardInterner()
  const shared = { rules, interner, numbering: new Numbering(interner) }
  const settingFor = (given: Options): { players: number; options: Options } => {
    const lists = Object.keys(declarations).filter((key) => isCardList(declarations[key]))
    const cards = lists.map((key) => [key, cardsIn(given[key] as Row[], (card) => interner.of(card))])
    return {
      players: (given.players ?? rules.players ?? 2) as number,
      options: Object.freeze({ ...given, ...Object.fromEntries(cards) }),
    }
  }
  const texts = rules.text && new GameTexts(rules.text as AnyTextDefinition, declarations)
  const { name, title, unit = 'turns', goal, pace, metrics = {}, show, features, open } = rules
  const game: PlainGame = {
    isPlain: true,
    name,
    title,
    unit,
    open,
    options: declarations,
    goal: typeof goal === 'function' ? (given): Goal => goal(settingFor(given)) : goal,
    pace: pace && ((given) => pace(settingFor(given))),
    metrics: Object.fromEntries(Object.keys(metrics).map((key) => [key, { help: key }])),
    create(given) {
      const { players, options } = settingFor(given)
      const played = texts || rules.questions ? withQuestions(rules, texts?.playOf(given, options)) : rules
      return new PlainMatch({ ...shared, rules: played }, players, options) satisfies Match
    },
    houseLanguage: texts && ((given) => texts.languagesOf(given).house),
    cardText: texts?.option
      ? {
          option: texts.option,
          read: (rows, row) => texts.languagesFor(rows).read(row),
          language: (rows) => texts.languagesFor(rows).cards,
        }
      : undefined,
    show: show ?? ((view) => stateText(view.state)),
    features,
  }
  return game as unknown as Game<Given<D>, PlainView<S, L[number]>>
}
