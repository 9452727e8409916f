// The one canonical wording of a rule. Brackets mark every scope that English would leave open.

import { type Lexicon, theirs } from './lexicon.ts'
import { pluralOf } from './pattern.ts'
import type { Action, Attempt, Rule, Step, Term } from './rule.ts'

const SINGULAR = /^(1|an?|per|each|no|any|expensive)$/
const PLURAL = /^(\d+|all|of|the|most|fewest|more|fewer|many|your|their|with|gain|lose|swap|[,:;(])$/

/** Settles the spacing of a draft, the number of its starred nouns, and "you have" against "a rival has". */
export function tidied(draft: string): string {
  let isPlural = true
  let isOne = false
  const words = draft.split(' ').map((word) => {
    if (isOne && (word === 'more' || word === 'fewer')) return word
    isOne = word === '1'
    if (SINGULAR.test(word) || PLURAL.test(word)) isPlural = !SINGULAR.test(word)
    return word.replace(/^(.+)\*$/, (_, noun) => (isPlural ? pluralOf(noun) : noun))
  })
  return words
    .join(' ')
    .replace(/(\d) d (\d+)(?: ([+-]) (\d))?/g, '$1d$2$3$4')
    .replace(/ (?=[,:;).]|'s\b)|(?<=\() /g, '')
    .replace(/\b(when (?:you|they) \w+?)(?:(?<=ss)e)?s\b/g, '$1')
    .replace(/\ba (?=[aeiouAEIOU])/g, 'an ')
    .replace(/((?:\dd\d+[+-]|plus )1 (?:coin|card|point))\b/g, '$1s')
    .replace(/\bthere are(?= (?:at \w+|exactly) 1 )/g, 'there is')
    .replace(/\bmay (\(?)lose\b/g, 'may $1pay')
    .replace(/\b(from|to|with|than) they\b/g, '$1 them')
    .replace(/(?<!than )\b(you|they) (has|is)\b/g, (_, who, verb) => `${who} ${verb === 'has' ? 'have' : 'are'}`)
}

/** Whether it is one of those players who meet some test, as "a rival with 5 coins" is. */
export function isSome({ is, parts }: Term): boolean {
  return is === 'players.one' && ['group.having', 'group.ahead', 'group.behind'].includes(parts.group.is)
}

export class Writer {
  constructor(
    private readonly lexicon: Lexicon,
    /** Who is acting. */
    private readonly who: 'you' | 'they' = 'you',
  ) {}

  rules(rules: readonly Rule[]): string {
    return tidied(rules.map((rule) => this.rule(rule)).join(' ; '))
  }

  steps(steps: readonly Step[]): string {
    return tidied(this.sequence(steps))
  }

  term(term: Term): string {
    return tidied(this.draft(term))
  }

  private draft(term: Term): string {
    const draft = this.lexicon.draft(term)
    return this.who === 'you' ? draft : theirs(draft)
  }

  private rule(rule: Rule): string {
    if (rule.is !== 'triggered') return this.draft(rule.term)
    return `${this.draft(rule.time)}${rule.limit ? ` , ${this.draft(rule.limit)}` : ''} : ${this.sequence(rule.steps)}`
  }

  private sequence(steps: readonly Step[]): string {
    const texts = steps.map((step, at) => (at < steps.length - 1 ? this.body([step]) : this.step(step)))
    return texts.join(' , then ') || 'do nothing'
  }

  private body(steps: readonly Step[]): string {
    const isBare = steps.length === 0 || (steps.length === 1 && steps[0].is === 'do')
    return isBare ? this.sequence(steps) : `( ${this.sequence(steps)} )`
  }

  private otherwise({ otherwise }: Pick<Attempt, 'otherwise'>): string {
    return otherwise.length > 0 ? ` , otherwise ${this.body(otherwise)}` : ''
  }

  private action({ verb, per, most }: Action): string {
    return [this.draft(verb), per && this.draft(per), most && `( max ${most.value} in all )`].filter(Boolean).join(' ')
  }

  private attempt(step: Attempt, subject: string = this.who): string {
    const cost = step.isOptional
      ? `${subject} may ${this.body(step.cost)}`
      : `${this.body(step.cost)} if ${this.who} can`
    return `${cost}${step.steps.length > 0 ? ` , and if ${this.who} do , ${this.body(step.steps)}` : ''}${this.otherwise(step)}`
  }

  private step(step: Step): string {
    switch (step.is) {
      case 'do':
        return this.action(step)
      case 'try':
        return this.attempt(step)
      case 'if':
        return `if ${this.draft(step.test)} , ${this.body(step.steps)}${this.otherwise(step)}`
      case 'choose':
        return `choose ${step.count === 1 ? 'one' : step.count} : ${step.options.map((each) => this.body(each)).join(' , or ')}`
      case 'repeat':
        return `${this.body(step.steps)} ${step.times} times`
      case 'grant': {
        const { span, rule } = step
        return `${this.draft(span)} , ${rule.is === 'triggered' ? `${this.draft(rule.time)} : ${this.body(rule.steps)}` : this.rule(rule)}`
      }
      case 'each': {
        const inner = new Writer(this.lexicon, step.players.is === 'players.you' ? 'you' : 'they')
        const [first, second] = step.steps
        const players = this.draft(step.players) + (isSome(step.players) ? ' of your choice' : '')
        return first?.is === 'try' && first.isOptional && !second
          ? inner.attempt(first, players)
          : `${players} must ${inner.body(step.steps)}`
      }
    }
  }
}
