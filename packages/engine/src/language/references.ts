// Checks that "it", "they", "that many" and their kind each have something to refer to, however the rule goes.

import type { Lexicon } from './lexicon.ts'
import { quoted, Refusal, type Rule, type Step, type Term, termsIn, termsOfRule } from './rule.ts'
import { Writer } from './write.ts'

/** These are cleared when the step that sets them is declined, so they can be used after a "may". */
const CLEARED = /^(count|it)\b/

export class References {
  constructor(
    private readonly lexicon: Lexicon,
    /** What every rule can refer to. */
    private readonly given: readonly string[],
  ) {}

  check(rule: Rule): void {
    if (rule.is !== 'triggered') this.after(this.given, rule.term)
    else this.afterSteps(this.after(this.given, rule.time), rule.steps)
  }

  /** Refuses a text that counts or removes counters and never adds them, since it must mean some other card's. */
  checkCounters(rules: readonly Rule[]): void {
    const writer = new Writer(this.lexicon)
    const terms = rules.flatMap(termsOfRule).filter(({ parts }) => parts.counter)
    const added = terms.flatMap(({ is, parts }) => (is === 'verb.add' ? writer.term(parts.counter) : []))
    const loose = terms.find(({ parts }) => !added.includes(writer.term(parts.counter)))
    if (loose)
      throw new Refusal(`${quoted(writer.term(loose))} needs a rule that adds them, as in "add 1 counter to this"`)
  }

  private after(facts: readonly string[], ...wholes: (Term | undefined)[]): readonly string[] {
    const terms = wholes.flatMap((whole) => (whole ? termsIn(whole) : []))
    const loose = terms.find((term) => this.lexicon.facts(term, 'needs').some((fact) => !facts.includes(fact)))
    if (loose) {
      const words = quoted(new Writer(this.lexicon).term(loose))
      throw new Refusal(
        `${words} has nothing to refer to there. Give the rule a time or an earlier action that says what it means`,
      )
    }
    const given = terms.flatMap((term) => this.lexicon.facts(term, 'gives'))
    // "Per card discarded" is the last count, and so holds only until there is another.
    return [...facts.filter((fact) => !given.includes(fact.split(':')[0])), ...given]
  }

  private afterSteps(facts: readonly string[], steps: readonly Step[]): readonly string[] {
    return steps.reduce((known, step) => this.afterStep(known, step), facts)
  }

  private afterStep(facts: readonly string[], step: Step): readonly string[] {
    const inAll = (...ways: (readonly string[])[]): string[] =>
      ways[0].filter((fact) => ways.every((way) => way.includes(fact)))
    switch (step.is) {
      case 'do':
        this.after(facts, step.per)
        return this.after(facts, step.verb)
      case 'if':
        this.after(facts, step.test)
        return inAll(this.afterSteps(facts, step.steps), this.afterSteps(facts, step.otherwise))
      case 'try': {
        const paid = this.afterSteps(facts, step.cost)
        const declined = [...facts, ...paid.filter((fact) => CLEARED.test(fact))]
        return inAll(this.afterSteps(paid, step.steps), this.afterSteps(declined, step.otherwise))
      }
      case 'choose':
        return inAll(...step.options.map((option) => this.afterSteps(facts, option)))
      case 'repeat':
        return inAll(facts, this.afterSteps(facts, step.steps))
      case 'each': {
        const inside = this.afterSteps([...this.after(facts, step.players), 'they'], step.steps)
        // What several players did in turn has no one result.
        if (step.players.is !== 'players.each') return inside
        return facts.filter((fact) => fact !== 'they' && !CLEARED.test(fact))
      }
      case 'grant':
        this.check(step.rule)
        return facts
    }
  }
}
