// A rule as plain data. Its steps give the structure, which all games share; its terms are phrases of some vocabulary.

/** A phrase with its blanks filled. `is` names its category and itself, as `verb.gain` does. */
export interface Term {
  readonly is: string
  readonly parts: Readonly<Record<string, Term>>
  /** Of a number. */
  readonly value?: number
}

/** A verb, whose amount may be multiplied by a count and capped. */
export interface Action {
  readonly is: 'do'
  readonly verb: Term
  readonly per?: Term
  readonly most?: Term
}

/** Steps that follow only if a cost is paid in full. */
export interface Attempt {
  readonly is: 'try'
  readonly isOptional: boolean
  readonly cost: readonly Step[]
  readonly steps: readonly Step[]
  readonly otherwise: readonly Step[]
}

export type Step =
  | Action
  | Attempt
  | { readonly is: 'if'; readonly test: Term; readonly steps: readonly Step[]; readonly otherwise: readonly Step[] }
  | { readonly is: 'choose'; readonly count: number; readonly options: readonly (readonly Step[])[] }
  | { readonly is: 'each'; readonly players: Term; readonly steps: readonly Step[] }
  | { readonly is: 'repeat'; readonly times: number; readonly steps: readonly Step[] }
  | { readonly is: 'grant'; readonly span: Term; readonly rule: Rule }

export interface Triggered {
  readonly is: 'triggered'
  readonly time: Term
  readonly limit?: Term
  readonly steps: readonly Step[]
}

/** A modifier holds while its card does. A setting is a house rule that only sets options. */
export interface Standing {
  readonly is: 'modifier' | 'setting'
  readonly term: Term
}

export type Rule = Triggered | Standing

export function term(is: string, parts: Term['parts'] = {}): Term {
  return { is, parts }
}

/** A term and all those within it. */
export function termsIn(whole: Term): Term[] {
  return [whole, ...Object.values(whole.parts).flatMap(termsIn)]
}

/** The first term of a kind within another. `is` may be a whole name or a category, such as `resource.`. */
export function findTerm(whole: Term, is: string): Term | undefined {
  return termsIn(whole).find((each) => (is.endsWith('.') ? each.is.startsWith(is) : each.is === is))
}

export function replaceTerm(whole: Term, old: Term, fresh: Term): Term {
  if (whole === old) return fresh
  const parts = Object.entries(whole.parts).map(([name, part]) => [name, replaceTerm(part, old, fresh)])
  return { ...whole, parts: Object.fromEntries(parts) }
}

/** The same steps with `change` applied to each, from the inside out. A granted rule is left as it is. */
export function mapSteps(steps: readonly Step[], change: (step: Step) => Step | readonly Step[]): Step[] {
  const inner = (some: readonly Step[]): Step[] => mapSteps(some, change)
  return steps.flatMap((step) =>
    change({
      ...step,
      ...('cost' in step && { cost: inner(step.cost) }),
      ...('steps' in step && { steps: inner(step.steps) }),
      ...('otherwise' in step && { otherwise: inner(step.otherwise) }),
      ...('options' in step && { options: step.options.map(inner) }),
    }),
  )
}

/** These steps and all those within them. */
export function stepsIn(steps: readonly Step[]): Step[] {
  const all: Step[] = []
  mapSteps(steps, (step) => {
    all.push(step)
    return step
  })
  return all
}

/** Every term of a rule, and of those that it grants. */
export function termsOfRule(rule: Rule): Term[] {
  if (rule.is !== 'triggered') return termsIn(rule.term)
  const ofStep = (step: Step): Term[] => {
    if (step.is === 'grant') return termsOfRule(step.rule)
    if (step.is === 'do') return [step.verb, step.per ?? []].flat().flatMap(termsIn)
    return step.is === 'if' ? termsIn(step.test) : step.is === 'each' ? termsIn(step.players) : []
  }
  return [...termsIn(rule.time), ...stepsIn(rule.steps).flatMap(ofStep)]
}

/** Why a text is not played. The message names the words, and says what to write. */
export class Refusal extends Error {
  override readonly name = 'Refusal'

  /** Suggesting words is slow, so `reason` may be a function, which is called only if the message is read. */
  constructor(
    private reason: string | (() => Refusal) = '',
    private fault?: string,
  ) {
    super()
  }

  override get message(): string {
    if (typeof this.reason !== 'string') {
      const { message, words } = this.reason()
      this.reason = message
      this.fault = words
    }
    return this.reason
  }

  /** The words of the text that are at fault, unless it is the whole. */
  get words(): string | undefined {
    return this.message ? this.fault : undefined
  }
}

const MOST_QUOTED = 120

export function quoted(words: string): string {
  return `"${words.length > MOST_QUOTED ? `${words.slice(0, MOST_QUOTED)}…` : words}"`
}

export class Ambiguity extends Refusal {}

export function twoMeanings(written: string, first: string, second: string): Refusal {
  return new Ambiguity(`${quoted(written)} has two meanings. Write "${first}", or "${second}"`, written)
}
