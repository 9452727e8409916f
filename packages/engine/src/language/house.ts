// House rules in English: one to a line, each of which may set options or add rules, and whose numbers are options.

import { type Declarations, OptionError, type Options } from '../options.ts'
import { type Dialect, Language, numbersIn, type Reading } from './language.ts'
import { quoted, Refusal, type Rule, type Step, type Triggered } from './rule.ts'
import { Rulebook } from './rulebook.ts'
import { type OptionNames, settingsOf } from './settings.ts'
import { HOUSE, type Meanings, type Time, type Vocabulary, type World } from './vocabulary.ts'

const MOST_HOUSE_RULES = 100

/** A house rule, as it was written and as it is played. */
export interface HouseLine extends Reading {
  /** As in "rule-2", which the options for its numbers are named after. */
  readonly name: string
  readonly line: number
  readonly written: string
}

const HOUSE_WORDS: Vocabulary<Meanings<World>> = {
  synonyms: {
    '': `^ (house rule | new rule | variant | optional [rule] | next test | playtest [{number}]) : | ^ (we usually | let 's | try) | from now on [,]
      | now | ^ at our (club | table) [,] | [,] (this time | today) ¶ | [,] (to (keep things simple | speed things up) | for a (shorter | longer | quicker | faster) game) [,]`,
    everyone: 'we (all | each) | ^ we let everyone | each of us',
    'at the start':
      'at (the outset | game start) | before (play (begins | starts | commences) | (you | we) (begin | start))',
    player: 'child | pupil | kid',
    starts: 'kicks off',
  },
  lists: {
    asBefore:
      '[[,] [<open>] ([and] not | instead [of] | rather than | (up | down) from | was) [the usual | the normal] ({number3} [<unit>] | none | nothing | the usual) [<close>]] [now | instead]',
    everyone:
      '(everyone | everybody | (each | every) player | [all] players | you | we) [shall | will | must | should | now | all | each]',
    atStart: '(at | during | in) (setup | set up | the (start | beginning) [of the game]) | to (start | begin) [with]',
    nobody: '(nobody | no one | no player) (can | may) [ever] | <everyone> (can | may) (not | never)',
  },
  paraphrases: {
    time: [
      [
        "(<when> | if) (a player | someone | somebody | anyone) {deed} [,] (each of (that player 's | their) <rivals> | (everyone | everybody) else | (each | every | all) other player*)",
        'when you {deed} , each rival',
      ],
      ['[a | any | each | every] (player* | anyone | anybody) who {deed} | whoever {deed}', 'when you {deed} ,'],
      [
        '(<when> | if) (a player | someone | somebody | anyone) {deed} [,] (they | he | she | that player)',
        'when you {deed} ,',
      ],
    ],
  },
}

/**
 * Whether a house rule is played for each seat, as "you", or once for the table. "Each round, gain 1 coin" is the first,
 * and "each round, the poorest player gains 1 coin" is the second.
 */
export function isForEachSeat(language: Language, rule: Triggered, time: Time<never> | undefined): boolean {
  const isOwn = (step: Step): boolean => {
    if (step.is === 'do') return !language.lexicon.phrases.get(step.verb.is)?.isForTable
    return step.is === 'if' ? [...step.steps, ...step.otherwise].some(isOwn) : step.is !== 'each'
  }
  const isPersonal = /\b(you|your|rivals?|neighbours?)\b/.test(language.writer.rules([rule]))
  return Boolean(time?.isOwn) || isPersonal || rule.steps.some(isOwn)
}

/** A rule that is played for each seat, and names all players too, would happen once for each pair of them. */
function checkSeats(language: Language, rule: Rule): void {
  if (rule.is !== 'triggered') return
  const { time } = new Rulebook().add(language.lexicon, rule, HOUSE)
  const isOwnTime = time?.isOwn || rule.time.parts.players?.is === 'players.you'
  const text = language.writer.rules([rule])
  if (!isOwnTime && isForEachSeat(language, rule, time) && /\b(each|a) player\b|^when a rival/.test(text))
    throw new Refusal(`${quoted(text)} does not say who does what. Write it all of "you", or all of "each player"`)
}

/** A game's language for house rules. */
export function houseLanguage(declarations: Declarations, dialect: Dialect, names?: OptionNames): Language {
  return new Language({
    vocabularies: [...dialect.vocabularies, HOUSE_WORDS, settingsOf(declarations, names)],
    facts: dialect.facts,
    settle(read, language, written) {
      const rules = dialect.settle?.(read, language, written) ?? read
      for (const rule of rules) checkSeats(language, rule)
      return rules
    },
  })
}

/** Lines that begin with # are comments, and a bullet or a number before a rule is no part of it. */
export function linesIn(language: Language, text: string): HouseLine[] {
  const lines = text
    .split(/\r\n?|\n/)
    .map((written, index) => ({ written: written.trim().replace(/^([-*•]|\d+[.)])\s+/, ''), line: index + 1 }))
    .filter(({ written }) => written !== '' && !written.startsWith('#'))
  if (lines.length > MOST_HOUSE_RULES)
    throw new OptionError('house', `it has ${lines.length} rules; the limit is ${MOST_HOUSE_RULES}`)
  return lines.map((each, index) => ({ ...each, ...language.read(each.written), name: `rule-${index + 1}` }))
}

const numberName = ({ name }: HouseLine, place: number): string => (place === 0 ? name : `${name}-${place + 1}`)

/** The numbers in house rules, as the options of a house rule. */
export function houseNumbers(lines: readonly HouseLine[]): Declarations {
  return Object.fromEntries(
    lines.flatMap((line) =>
      // One that is not understood may name a card of another sheet, so each of its words may yet be a number.
      numbersIn(line.problem ? line.written.replace(/\S+/g, '0') : line.text).map(({ value, min }, place) => [
        numberName(line, place),
        { type: 'integer', default: value, min, max: 999, help: `number ${place + 1} in "${line.text}"` },
      ]),
    ),
  )
}

/** The house rules of these options, with their numbers as those set them. If one is not understood, all are refused. */
export function houseLinesIn(language: () => Language, options: Options): HouseLine[] {
  const { text } = (options.house ?? {}) as { text?: string }
  if (typeof text !== 'string') return []
  return linesIn(language(), text).map((line) => {
    if (line.problem) throw new OptionError('house', `line ${line.line}: ${line.problem}`)
    const set = numbersIn(line.text).reduce(
      (words, { value }, place) =>
        numbersIn(words)[place].set(Number(options[`house.${numberName(line, place)}`] ?? value)),
      line.text,
    )
    const reading = language().read(set)
    if (reading.problem) throw new OptionError(`house.${line.name}`, reading.problem)
    return { ...line, ...reading }
  })
}

/** The options that house rules set. One that is also given, or is set twice, must agree. */
export function houseSettings(language: Language, lines: readonly HouseLine[], given: Options): Options {
  const set: Record<string, unknown> = {}
  for (const line of lines)
    for (const rule of line.rules.flatMap((each) => (each.is === 'setting' ? each : [])))
      for (const [key, value] of Object.entries(language.meaningOf(rule.term) as Options)) {
        const other = set[key] ?? given[key] ?? value
        if (other !== value)
          throw new OptionError(
            key,
            `it is given as ${other}, and the house rule ${quoted(line.written)} makes it ${value}. Leave one out${/\d/.test(line.text) ? `, or set house.${line.name}` : ''}`,
          )
        set[key] = value
      }
  return set
}
