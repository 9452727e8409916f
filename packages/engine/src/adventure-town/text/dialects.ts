// Adventure Town's two dialects of the rule language: for a building's text, and for house rules.

import { ENGLISH } from '../../language/english/index.ts'
import { houseLanguage } from '../../language/house.ts'
import { type Dialect, Language, type Reading } from '../../language/language.ts'
import {
  mapSteps,
  quoted,
  Refusal,
  type Rule,
  type Step,
  stepsIn,
  type Triggered,
  term,
  twoMeanings,
} from '../../language/rule.ts'
import type { ReadRule } from '../../language/sentences.ts'
import { type Languages, simpleKindOf } from '../effects/clause.ts'
import { OPTIONS } from '../options.ts'
import { houseWordings, OPTION_NAMES } from './house.ts'
import { modifiers } from './modifiers.ts'
import { namesVocabulary, nouns } from './nouns.ts'
import { times } from './times.ts'
import { verbs } from './verbs.ts'
import { wordings } from './wordings.ts'

/** The most effects that one building may have. */
const MOST_CLAUSES = 16
const NO_TEXT: Reading = { rules: [], text: '' }

/** The steps of a rule, and of any that it grants. */
function allSteps(rule: Rule): Step[] {
  const steps = rule.is === 'triggered' ? stepsIn(rule.steps) : []
  return [...steps, ...steps.flatMap((step) => (step.is === 'grant' ? allSteps(step.rule) : []))]
}

function checkPlayable(rule: Triggered, { writer }: Language, written: string): void {
  const steps = allSteps(rule)
  const granted = steps.flatMap((step) => (step.is === 'grant' ? step.rule : []))
  const text = quoted(writer.rules([rule]))
  if (granted.some((each) => each.is !== 'triggered' || ['time.visit', 'time.built'].includes(each.time.is)))
    throw new Refusal(
      `${text} cannot be put off until then. Use a time of the round, such as "at the start of next round"`,
    )
  const turnsCard = steps.some((step) => step.is === 'do' && /^verb\.(peek|reorder|burn)$/.test(step.verb.is))
  const namesVisitor = /visit|guest/i.test(written.replace(/^[^,:]*[,:]/, ''))
  if (turnsCard && !namesVisitor && writer.rules([rule]).includes('the visitor is'))
    throw new Refusal(`${quoted(written)} asks about a card of the deck, and a rule can only ask about "the visitor"`)
  const waits = [rule, ...granted].some((each) => each.is === 'triggered' && each.time.is === 'time.reshuffle')
  if (waits && !rule.limit && steps.some((step) => step.is === 'do' && step.verb.is === 'verb.reshuffle'))
    throw new Refusal(`${text} would set itself off without end. Give it a limit, such as "once a round"`)
}

/** A die is changed before it is spent, unless the text says otherwise. */
function timedForDice(rule: Triggered & ReadRule, language: Language, written: string): Triggered {
  const turnsDie = allSteps(rule).some(
    (step) => step.is === 'do' && language.lexicon.facts(step.verb, 'gives').includes('die'),
  )
  const drafted = { ...rule, time: term('time.drafted') }
  if (!turnsDie || !(rule.isTimeImplied || rule.time.is === 'time.round')) return rule
  if (!rule.isTimeImplied || /\bjust drafted/i.test(written)) return drafted
  throw twoMeanings(written, language.writer.rules([drafted]), language.writer.rules([rule]))
}

/** "If none of your buildings was visited this round" can never hold on a visit. */
function timedForVisits(rule: Triggered & ReadRule, { writer }: Language, written: string): Triggered & ReadRule {
  const isNever = rule.time.is === 'time.visit' && writer.rules([rule]).includes('exactly 0 visits')
  if (!isNever) return rule
  if (rule.isTimeImplied && rule.steps.length === 1) return { ...rule, time: term('time.end'), isTimeImplied: false }
  throw new Refusal(`${quoted(written)} asks on a visit whether there was none. Begin it "at the end of each round"`)
}

/** "On visit: if the visitor is a king" is "on king visit". */
function withVisitorInTime(rule: Triggered): Triggered {
  const [step, more] = rule.steps
  const test = step?.is === 'if' && !more && step.otherwise.length === 0 ? step.test : undefined
  const isPlain = rule.time.is === 'time.visit' && !rule.time.parts.heroes && test?.is === 'conditions.one'
  if (!isPlain || step.is !== 'if' || test.parts.condition.is !== 'condition.visitor') return rule
  return { ...rule, time: term('time.visit', test.parts.condition.parts), steps: step.steps }
}

/** "Any 1 cell" is "any cell". */
function withPlainCrosses(rule: Triggered): Triggered {
  const isSingle = (step: Step): boolean =>
    step.is === 'do' &&
    step.verb.is === 'verb.cross' &&
    !step.per &&
    !step.most &&
    step.verb.parts.amount?.parts.number?.value === 1 &&
    step.verb.parts.amount.is === 'amount.number'
  const steps = mapSteps(rule.steps, (step) => (isSingle(step) ? { is: 'do', verb: term('verb.cross') } : step))
  return { ...rule, steps }
}

/** Simple actions are effects of their own, each with its own line in `why`. */
function splitIfSimple(rule: Triggered): Triggered[] {
  const parts = rule.steps.map((step) => ({ ...rule, steps: [step] }))
  return parts.length > 0 && parts.every(simpleKindOf) ? parts : [rule]
}

const settle: Dialect['settle'] = (read, language, written) => {
  const rules = read.flatMap((rule): Rule | Rule[] => {
    if (rule.is === 'triggered') {
      checkPlayable(rule, language, written)
      const timed = timedForDice(timedForVisits(rule, language, written), language, written)
      return splitIfSimple(withPlainCrosses(withVisitorInTime(timed)))
    }
    if (rule.term.is !== 'modifier.uses') return rule
    const claims = { ...rule, term: term('modifier.claims', rule.term.parts) }
    if (read.length === 1) return claims
    throw new Refusal(
      `${quoted(language.writer.rules([rule]))} may count the building's claims or the uses of its effect. Write "${language.writer.rules([claims])}", or "only ${rule.term.parts.number.value} times a game"`,
    )
  })
  if (rules.length > MOST_CLAUSES) throw new Refusal(`it has ${rules.length} effects; the limit is ${MOST_CLAUSES}`)
  return rules
}

const VOCABULARIES = [...ENGLISH, nouns, times, verbs, modifiers, wordings]
const languages = new Map<string, Language>()

/** Most texts name no building, and so share one language. */
function forText(text = '', names: readonly string[] = []): Language {
  const lower = text.toLowerCase()
  const named = names.filter((name) => /\p{L}/u.test(name) && lower.includes(name.toLowerCase().replace(/^the /, '')))
  const key = JSON.stringify(named)
  const language =
    languages.get(key) ??
    new Language({
      vocabularies: [...VOCABULARIES, namesVocabulary(named)],
      times: { usual: 'on visit', atOnce: 'when built', anyTime: 'each round' },
      facts: ['this'],
      settle,
    })
  languages.set(key, language)
  return language
}

export function readEffect(text: string, names: readonly string[] = []): Reading {
  return text === '' ? NO_TEXT : forText(text, names).read(text)
}

let house: Language | undefined

function forHouse(): Language {
  house ??= houseLanguage(
    OPTIONS,
    { vocabularies: [...VOCABULARIES, houseWordings], facts: ['house'], settle },
    OPTION_NAMES,
  )
  return house
}

export const LANGUAGES: Languages = { forText, forHouse }
