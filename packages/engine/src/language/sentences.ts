// Puts a text's sentences together as rules, and settles when each happens.

import { ClauseReader } from './clauses.ts'
import type { Cursor } from './cursor.ts'
import type { Lexicon } from './lexicon.ts'
import type { Piece } from './pieces.ts'
import {
  type Attempt,
  findTerm,
  mapSteps,
  quoted,
  Refusal,
  type Rule,
  replaceTerm,
  type Standing,
  type Step,
  stepsIn,
  type Term,
  termsIn,
  twoMeanings,
} from './rule.ts'
import { StepReader } from './steps.ts'
import { Writer } from './write.ts'

const STOPS = ['stop', 'semicolon']
/** A sentence that refers to one of these goes on from the one before it. */
const RESULTS = ['roll', 'count', 'it']
/** Words that make "once a round" a limit, and not a time. */
const LIMITING = ['max', 'maximum', 'only', 'most', 'limit', 'limited', 'more', 'first']

/** The times that a game's texts may leave unsaid. House rules have none. */
export interface Times {
  /** Of an action with no time. */
  readonly usual?: Term
  /** Of one that happens "immediately", and of one that may be done "once a round". Left out, they are the usual one. */
  readonly atOnce?: Term
  readonly anyTime?: Term
}

/** A triggered rule whose time may be unsaid. */
interface Draft {
  is: 'draft'
  time?: Term
  limit?: Piece
  isLimitFirst: boolean
  steps: Step[]
  from: number
}

/** A rule, and whether its text named its time. */
export type ReadRule = Rule & { readonly isTimeImplied?: boolean }

export class SentenceReader {
  private readonly read: (Draft | Standing)[] = []
  private readonly writer: Writer
  private readonly clauses: ClauseReader
  private readonly steps: StepReader

  constructor(
    private readonly cursor: Cursor,
    private readonly lexicon: Lexicon,
    private readonly times: Times,
    gainOf: (amount: Term) => Term | undefined,
  ) {
    this.writer = new Writer(lexicon)
    this.clauses = new ClauseReader(cursor, gainOf)
    this.steps = new StepReader(cursor, this.clauses, this.writer)
  }

  rules(): ReadRule[] {
    const { cursor } = this
    for (cursor.skip(...STOPS); cursor.kind() !== 'end'; ) {
      this.sentence()
      this.readTies()
      const joined = cursor.count([...STOPS, 'comma', 'and', 'also', 'plus'])
      if (joined === 0 && cursor.kind() !== 'end') throw cursor.refusal()
      cursor.at += joined
    }
    return this.read.map((each) => (each.is === 'draft' ? this.finished(each) : each))
  }

  private get last(): Draft | undefined {
    return this.read.findLast((each) => each.is === 'draft')
  }

  private sentence(): void {
    const { cursor, steps: reader, read, last } = this
    const label = cursor.take('label')
    const standing = reader.isAtGrant() ? undefined : cursor.take(['modifier', 'setting'])
    if (standing) {
      read.push({ is: standing.term.is.startsWith('setting.') ? 'setting' : 'modifier', term: standing.term })
      return
    }
    const draft: Draft = { is: 'draft', isLimitFirst: false, steps: [], from: cursor.at }
    if (cursor.kind(1) === 'time') cursor.skip('now')
    while (!reader.isAtGrant() && ['time', 'limit'].includes(cursor.kind())) {
      this.setTimeOrLimit(draft, cursor.pieces[cursor.at++])
      cursor.skip('comma', 'colon')
    }
    draft.isLimitFirst = draft.limit !== undefined
    if (last && draft.limit && !draft.time && [...STOPS, 'end'].includes(cursor.kind())) {
      this.setTimeOrLimit(last, draft.limit)
      return
    }
    reader.remarks = { trailing: [], isAtOnce: false, hasSubject: false }
    this.clauses.isCarried = false
    const open = draft.time || draft.limit || label || this.standsApart(last) ? undefined : last
    const earlier = open?.steps ?? []
    const isReminder = last !== undefined && cursor.kind() === 'open' && cursor.at === draft.from
    const steps = reader.sequence(earlier)
    const { trailing, isAtOnce, instead, delay } = reader.remarks
    if (delay) steps.push(this.delayed(steps.splice(earlier.length), delay, draft.from))
    if (instead) throw cursor.refusal(instead, 'it needs an "if", and an action before it to replace')
    const isMerged = earlier.some((step, at) => step !== steps[at])
    draft.steps = steps.slice(earlier.length)
    // A sentence in brackets may only restate the one before it.
    if (isReminder && this.writer.steps(draft.steps) === this.writer.steps(last.steps)) return
    if (isReminder)
      throw cursor.refusal(cursor.pieces[draft.from], 'it may be a reminder, or a rule. Leave out its round brackets')
    for (const piece of trailing) this.addTrailing(draft, piece, isMerged)
    const isUntimed = !draft.time && !draft.limit
    if (label && isUntimed) throw cursor.refusal(label, 'a rule with a title must say when it happens')
    if (isAtOnce && !draft.time) draft.time = this.times.atOnce
    if (open && isUntimed && (isMerged || this.refersBack(draft) || this.mustJoin(open, draft))) open.steps = steps
    else read.push(draft)
  }

  /** "If a king visits" cannot go on from "when built", which has no visitor. */
  private standsApart(last: Draft | undefined): boolean {
    const { cursor, lexicon } = this
    const { usual } = this.times
    const first = cursor.pieces[cursor.at]
    if (!last?.time || !usual || !first) return false
    const given = lexicon.facts(last.time, 'gives')
    const lacking = lexicon.facts(usual, 'gives').filter((fact) => !given.includes(fact))
    return termsIn(first.term).some((term) => lexicon.facts(term, 'needs').some((fact) => lacking.includes(fact)))
  }

  private delayed(steps: Step[], { span, time }: { span: Term; time: Term }, from: number): Step {
    const grant = (some: Step[]): Step => ({ is: 'grant', span, rule: { is: 'triggered', time, steps: some } })
    if (steps.length === 1) return grant(steps)
    const [whole, last] = [[grant(steps)], [...steps.slice(0, -1), grant(steps.slice(-1))]].map((each) =>
      this.writer.steps(each),
    )
    throw twoMeanings(this.cursor.writtenSince(from), whole, last)
  }

  private setTimeOrLimit(draft: Draft, piece: Piece): void {
    const isTime = piece.term.is.startsWith('time.')
    const old = isTime ? draft.time : draft.limit?.term
    // "On visit: gain 1 coin per visitor" may be a count.
    if (old && (this.writer.term(old) !== this.writer.term(piece.term) || ['per', 'for'].includes(piece.words[0].text)))
      throw this.cursor.refusal(piece, 'a rule has one time')
    if (isTime) draft.time = piece.term
    else draft.limit = piece
  }

  /** A time after two actions may be meant for both, or for the second alone. */
  private addTrailing(draft: Draft, piece: Piece, isMerged: boolean): void {
    const { usual } = this.times
    const isUsual = usual !== undefined && this.writer.term(usual) === this.writer.term(piece.term)
    if (isMerged && !isUsual) throw this.cursor.refusal(piece)
    if (draft.steps.length > 1 && !isUsual && !draft.time && piece.term.is.startsWith('time.')) {
      const rule = (time: Term, steps: Step[]): Rule => ({ is: 'triggered', time, steps })
      const split = [...(usual ? [rule(usual, draft.steps.slice(0, -1))] : []), rule(piece.term, draft.steps.slice(-1))]
      throw twoMeanings(
        this.cursor.writtenSince(draft.from),
        this.writer.rules([rule(piece.term, draft.steps)]),
        this.writer.rules(split),
      )
    }
    if (!isMerged) this.setTimeOrLimit(draft, piece)
  }

  private refersBack({ from }: Draft): boolean {
    const terms = this.cursor.pieces.slice(from, this.cursor.at).flatMap((piece) => termsIn(piece.term))
    const has = (which: 'needs' | 'gives') => (term: Term) =>
      this.lexicon.facts(term, which).some((fact) => RESULTS.includes(fact.split(':')[0]))
    const [needs, gives] = [terms.findIndex(has('needs')), terms.findIndex(has('gives'))]
    return terms[0].is === 'joint.then' || (needs >= 0 && (gives < 0 || needs < gives))
  }

  /** Whether a sentence with no time can only go with the rule before it. If it could also stand alone, it is refused. */
  private mustJoin(last: Draft, draft: Draft): boolean {
    const { usual } = this.times
    const own = draft.time ?? usual
    if (!own) return true
    const later = last.steps.at(-1)
    const alone: Rule = { is: 'triggered', time: own, steps: draft.steps }
    const isLater = later?.is === 'grant' && later.rule.is === 'triggered' && draft.steps[0].is !== 'grant'
    const steps = isLater ? [{ ...later, rule: { ...later.rule, steps: draft.steps } }] : draft.steps
    const [first, second] = [this.finished({ ...last, steps }), alone].map((rule) => this.writer.rules([rule]))
    if (
      first !== second &&
      (isLater || last.limit || this.writer.term(last.time ?? (usual as Term)) !== this.writer.term(own))
    )
      throw twoMeanings(this.cursor.writtenSince(draft.from), first, second)
    return this.read.at(-1) === last
  }

  /** "You choose if tied" and "all of them if tied". */
  private readTies(): void {
    const piece = this.cursor.take(['tieOne', 'tieAll'], [...STOPS, 'comma'])
    const { last } = this
    if (!piece) return
    const is = piece.term.is === 'joint.tieOne' ? 'players.one' : 'players.each'
    const steps = settleTies(last?.steps ?? [], is, is)
    if (!last || JSON.stringify(steps) === JSON.stringify(last.steps)) throw this.cursor.refusal(piece)
    last.steps = steps
  }

  private finished(draft: Draft): ReadRule {
    const { usual, anyTime } = this.times
    const { limit, isLimitFirst } = draft
    const steps = settleTies(draft.steps, 'players.each', 'players.one')
    const rule = { is: 'triggered', steps, isTimeImplied: !draft.time, ...(limit && { limit: limit.term }) } as const
    const time = draft.time ?? usual
    const mayBeTime = limit !== undefined && !limit.words.some(({ text }) => LIMITING.includes(text))
    if (!draft.time && mayBeTime && anyTime) {
      if (isLimitFirst && limit.term.is === 'limit.period') return { is: 'triggered', time: anyTime, steps }
      const [first, second] = [time ?? anyTime, anyTime].map((each) => this.writer.rules([{ ...rule, time: each }]))
      throw twoMeanings(this.cursor.writtenSince(draft.from), first, second)
    }
    // "Once a game, after drafting, flip your die" may be the first time, or when the owner likes.
    const isOpen = mayBeTime && limit.term.is.startsWith('limit.game')
    if (isOpen && time && !stepsIn(steps).some((step) => step.is === 'try' && step.isOptional)) {
      const may: Step = { is: 'try', isOptional: true, cost: steps, steps: [], otherwise: [] }
      const [first, second] = [[may], steps].map((each) => this.writer.rules([{ ...rule, time, steps: each }]))
      throw twoMeanings(this.cursor.writtenSince(draft.from), first, second)
    }
    if (!time)
      throw new Refusal(`${quoted(this.writer.steps(steps))} does not say when it happens. Begin it with a time`)
    // "You may gain 1 coin" asks nothing, unless a limit makes it a real choice when to do so.
    if (limit) return { ...rule, time }
    return { ...rule, time, steps: mapSteps(steps, (step) => (this.isWelcome(step) ? step.cost : step)) }
  }

  private isWelcome(step: Step): step is Attempt {
    if (step.is !== 'try' || step.steps.length + step.otherwise.length > 0) return false
    return step.cost.every((each) => each.is === 'do' && this.lexicon.phrases.get(each.verb.is)?.isWelcome)
  }
}

/** "The richest player" is all who tie, as a subject; and one of them that the actor chooses, as an object. */
function settleTies(steps: readonly Step[], asSubject: string, asObject: string): Step[] {
  const settled = (whole: Term, is: string): Term => {
    const found = findTerm(whole, 'players.the')
    const seats = found?.parts.group.is === 'group.any' && found.parts.group.parts.seats.is.split('.')[1]
    if (seats) throw new Refusal(`"the ${seats}" does not say which. Write "a ${seats}", or "each ${seats}"`)
    return found ? replaceTerm(whole, found, { ...found, is }) : whole
  }
  return mapSteps(steps, (step) => {
    if (step.is === 'each') return { ...step, players: settled(step.players, asSubject) }
    return step.is === 'do' ? { ...step, verb: settled(step.verb, asObject) } : step
  })
}
