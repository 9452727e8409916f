/**
 * Puts a sentence's pieces together as steps. "If", "may" and a subject reach to the end of their sentence, or of their
 * brackets. Where English leaves the reach of a word open, the text is refused with both meanings.
 */

import { type ClauseReader, isInflected, isSigned } from './clauses.ts'
import type { Cursor } from './cursor.ts'
import { theirs } from './lexicon.ts'
import type { Piece } from './pieces.ts'
import { type Action, type Attempt, findTerm, type Refusal, type Step, type Term, term, twoMeanings } from './rule.ts'
import { isSome, type Writer } from './write.ts'

const PAUSES = ['comma', 'colon']
const BREAKS = ['stop', 'semicolon', 'comma']
const JOINTS = ['comma', 'and', 'then', 'plus', 'also', 'or']
const ADVERBS = ['now', 'instead', 'must', 'also']
/** The kinds of piece with which a step can begin. */
const STARTS = ['verb', 'bare', 'subject', 'may', 'must', 'test', 'per', 'choose', 'open', 'itself', 'now', 'instead']
/** Words that make an amount an addition, and not a replacement. */
const EXTRA = ['extra', 'more', 'additional', 'another', 'also', 'too', 'well', 'bonus', 'further', 'top', 'plus']
const CHOSEN = ['choice', 'choose', 'choosing', 'chosen', 'like', 'target']
/** Verbs that nobody would do but to pay for something. */
const PAYMENTS = ['verb.lose', 'verb.give', 'verb.remove']

/** What the sentence around the steps needs to hear of. */
export interface Remarks {
  /** A time or a limit that followed an action. */
  trailing: Piece[]
  delay?: { readonly span: Term; readonly time: Term }
  isAtOnce: boolean
  hasSubject: boolean
  /** An "instead" that has not yet found what it replaces. */
  instead?: Piece
}

type If = Extract<Step, { is: 'if' }>

function isLoneIf(step: Step | undefined): step is If {
  return step?.is === 'if' && step.otherwise.length === 0
}

/** Whether two steps do the same but for the amount. */
function isAlike(a: Step | undefined, b: Step | undefined): boolean {
  if (a?.is !== 'do' || b?.is !== 'do') return false
  return a.verb.is === b.verb.is && findTerm(a.verb, 'resource.')?.is === findTerm(b.verb, 'resource.')?.is
}

export class StepReader {
  remarks: Remarks = { trailing: [], isAtOnce: false, hasSubject: false }
  /** The test of an "if" whose reach is still open, and whether a "may" is. */
  private openTest: Term | undefined
  private isInMay = false
  /** The cost whose payoff is being read. */
  private paid: 'optional' | 'forced' | undefined
  /** Under a subject, its first verb; in brackets, nothing. */
  private subjectVerb: Piece | undefined

  constructor(
    private readonly cursor: Cursor,
    private readonly clauses: ClauseReader,
    private readonly writer: Writer,
  ) {}

  /** Whether a rule for later begins here, as in "this turn, cards cost 1 less". */
  isAtGrant(ahead = 0): boolean {
    const { cursor } = this
    const lead = Number(['modifier', 'time'].includes(cursor.kind(ahead)))
    return cursor.kind(ahead + lead) === 'span'
  }

  /** Adds the steps up to the end of the sentence or the brackets to those of any earlier sentence. */
  sequence(earlier: readonly Step[] = []): Step[] {
    const { cursor } = this
    const steps = [...earlier]
    const start = cursor.at
    for (let joints: string[] | undefined = cursor.take('then', PAUSES) ? ['then'] : []; joints; ) {
      const [from, own] = [cursor.at, steps.length - earlier.length]
      const added = this.step()
      if (joints.includes('or')) this.addAlternative(steps, added, own, start)
      else this.add(steps, added, { joints, own, from, start })
      if (steps.at(-1)?.is === 'do' && !this.isInMay) this.readPayoff(steps, joints, from)
      joints = this.remarks.trailing.length > 0 ? undefined : this.joints(steps, start)
    }
    return steps
  }

  /** What a test, a "may" or a subject governs. Brackets end it. */
  private body(openTest = this.openTest, isInMay = false): Step[] {
    const outer = { openTest: this.openTest, isInMay: this.isInMay }
    Object.assign(this, { openTest, isInMay })
    const steps = this.cursor.kind() === 'open' ? this.group() : this.sequence()
    Object.assign(this, outer)
    return steps.filter((step) => step.is !== 'do' || step.verb.is !== 'verb.nothing')
  }

  private group(): Step[] {
    const outer = { openTest: this.openTest, isInMay: this.isInMay, subjectVerb: this.subjectVerb, paid: this.paid }
    Object.assign(this, { openTest: undefined, isInMay: false, subjectVerb: undefined, paid: undefined })
    this.cursor.take('open')
    const steps = this.sequence()
    if (!this.cursor.take('close')) throw this.cursor.refusal()
    Object.assign(this, outer)
    return steps
  }

  /** Takes the words that join on another step, if one follows within this reach. */
  private joints(steps: readonly Step[], start: number): string[] | undefined {
    const { cursor, subjectVerb } = this
    const isRolled = cursor.kind() === 'colon' && cursor.kind(1) === 'test'
    const count = isRolled ? 1 : cursor.count(JOINTS)
    const joints = Array.from({ length: count }, (_, ahead) => cursor.kind(ahead))
    const [kind, next] = [cursor.kind(count), cursor.pieces[cursor.at + count]]
    if (!(STARTS.includes(kind) || this.isAtGrant(count)) || (count === 0 && !isSigned(next))) return undefined
    if (kind === 'test' && this.openTest && !joints.includes('then')) return undefined
    if (subjectVerb && !joints.includes('or') && next.term.parts.players?.is !== 'players.they') {
      const isTheirs = kind === 'verb' ? isInflected(next) : kind === 'bare' && !isSigned(next)
      if (!isTheirs && kind === 'verb' && !isSigned(next) && !isInflected(subjectVerb)) {
        const [done, verb] = [this.writer.steps(steps), this.writer.term(next.term)]
        cursor.at += count + 1
        throw twoMeanings(
          cursor.writtenSince(start),
          theirs(`… must (${done}, then ${verb})`),
          `… ${theirs(done)}. Then ${verb}`,
        )
      }
      if (!isTheirs) return undefined
    }
    cursor.at += count
    return joints
  }

  private ambiguity(start: number, first: readonly Step[], second: readonly Step[]): Refusal {
    return twoMeanings(this.cursor.writtenSince(start), this.writer.steps(first), this.writer.steps(second))
  }

  /** `own` counts this sentence's steps so far. In the pieces, `added` begins at `from` and the sequence at `start`. */
  private add(steps: Step[], added: Step[], at: { joints: string[]; own: number; from: number; start: number }): void {
    const { cursor, remarks } = this
    const { joints, own, from, start } = at
    const [step, last] = [added[0], steps.at(-1) as Step]
    const isExtra = joints.some((joint) => ['then', 'plus', 'also'].includes(joint))
    const isMarked = isExtra || cursor.saidSince(from, EXTRA)
    const isTrailed = own > 0 && !isMarked && !cursor.pieces[from].term.is.startsWith('test.')
    if (step?.is === 'if' && remarks.instead) {
      remarks.instead = undefined
      if (step.otherwise.length > 0 || (steps.length !== 1 && !isAlike(last, step.steps[0])))
        throw cursor.refusal(cursor.pieces[from], 'say instead of what')
      steps[steps.length - 1] = { ...step, otherwise: [last] }
      return
    }
    if (isLoneIf(step) && isAlike(last, step.steps[0]) && !isMarked && !cursor.saidSince(from, ['+']))
      throw this.ambiguity(own > 0 ? start : 0, [last, step], [{ ...step, otherwise: [last] }])
    if (step?.is === 'if' && isTrailed && last.is === 'do' && cursor.pieces[from].term.is !== 'joint.open')
      throw this.ambiguity(start, [last, step], [{ ...step, steps: [last, ...step.steps] }])
    if (step?.is === 'do' && step.per && isTrailed && last.is === 'do' && !last.per && joints.join() === 'and')
      throw this.ambiguity(start, [last, step], [{ ...last, per: step.per }, step])
    if (step?.is === 'do' && step.most && isAlike(last, step) && own > 0 && !joints.includes('then'))
      throw cursor.refusal(cursor.pieces[cursor.at - 1], 'it may cap the last amount or the sum. Join them with "then"')
    if (last?.is === 'choose' && own > 0 && !joints.includes('then') && cursor.kind(from - cursor.at - 2) !== 'close') {
      const inside = last.options.with(-1, [...(last.options.at(-1) ?? []), ...added])
      throw this.ambiguity(start, [last, ...added], [{ ...last, options: inside }])
    }
    steps.push(...added)
  }

  /** "Gain 1 coin, or 3 if…" replaces; any other "or" is a choice. */
  private addAlternative(steps: Step[], added: Step[], own: number, start: number): void {
    const [step, last] = [added[0], steps.pop() as Step]
    const choice = (...options: (readonly Step[])[]): Step => ({ is: 'choose', count: 1, options })
    if (isLoneIf(step)) {
      this.remarks.instead = undefined
      if (isLoneIf(last)) steps.push({ ...last, otherwise: [step] })
      else if (isAlike(last, step.steps[0])) steps.push({ ...step, otherwise: [last] })
      else
        throw this.ambiguity(
          start,
          [{ ...step, otherwise: [last] }],
          [{ ...step, steps: [choice([last], step.steps)], otherwise: [last] }],
        )
      return
    }
    if (last.is !== 'do' && last.is !== 'choose' && last.is !== 'each')
      throw this.cursor.refusal(this.cursor.pieces[start])
    const before = steps.splice(steps.length - own + 1)
    const words = this.cursor.pieces.slice(start, this.cursor.at).map((piece) => piece.term.is)
    if (before.length > 0 && words.some((is) => /^joint\.(and|then|plus)$/.test(is)))
      throw this.ambiguity(start, [...before, choice([last], added)], [choice([...before, last], added)])
    steps.push(choice(...before.map((each) => [each]), ...(last.is === 'choose' ? last.options : [[last]]), added))
  }

  /** Makes the last action a cost, if "to", "if you do" or "if you can" follows it. */
  private readPayoff(steps: Step[], joints: readonly string[], from: number): void {
    const { cursor } = this
    const last = steps.at(-1) as Action
    const isPayment = PAYMENTS.includes(last.verb.is)
    const to =
      cursor.kind() === 'to' || (cursor.kind() === 'colon' && cursor.kind(1) !== 'test' && last.verb.is !== 'verb.roll')
    // After "pay 2 to draw 3", "(optional)" is said of the whole.
    const isOptional = to || (this.paid !== 'optional' && cursor.kind(cursor.count(BREAKS)) === 'optional')
    const ahead = cursor.count([...BREAKS, 'and'])
    if (!isOptional && !['ifCan', 'ifDo', 'ifNot'].includes(cursor.kind(ahead))) return
    // So is "if you don't", unless the payoff is itself a payment.
    const next = cursor.pieces[cursor.at + ahead]
    if (this.paid && next.term.is === 'joint.ifNot' && !isOptional) {
      if (isPayment) throw cursor.refusal(next, 'it may be said of either cost. Put the second in (brackets)')
      return
    }
    if (to && joints.includes('and')) throw cursor.refusal(undefined, 'put "you may" before all that is paid')
    const attempt = this.attempt([last], isOptional && !cursor.saidSince(from, ['must']))
    const isSaid = cursor.saidSince(from, ['must', 'optional', 'optionally'])
    if (to && !isPayment && !isSaid) throw this.ambiguity(from, [attempt], [{ ...attempt, isOptional: false }])
    steps[steps.length - 1] = attempt
  }

  private attempt(cost: readonly Step[], isOptional: boolean): Attempt {
    const { cursor, clauses } = this
    cursor.take(['ifCan', 'optional'], BREAKS)
    clauses.isCarried = false
    const hasPayoff = cursor.take(['to', 'colon'], ['comma']) ?? cursor.take('ifDo', [...BREAKS, 'and'])
    if (hasPayoff) cursor.skip(...PAUSES, 'then')
    const { paid } = this
    this.paid = isOptional ? 'optional' : 'forced'
    const steps = hasPayoff ? this.body() : []
    this.paid = paid
    cursor.take('optional', BREAKS)
    const attempt = { is: 'try', isOptional, cost, steps, otherwise: [] } as const
    return { ...attempt, otherwise: this.otherwise(attempt) }
  }

  private otherwise(inner: If | Attempt): Step[] {
    const { cursor, clauses, openTest } = this
    const word = cursor.take(['otherwise', 'ifNot'], [...BREAKS, 'or', 'and'])
    if (!word) return []
    const [start, { instead }] = [cursor.at - 1, this.remarks]
    cursor.skip(...PAUSES, 'then')
    clauses.isCarried = true
    const otherwise = this.body()
    this.remarks.instead = instead
    if (!openTest || (inner.is === 'try' && word.term.is === 'joint.ifNot')) return otherwise
    const outer = { is: 'if', test: openTest } as const
    throw this.ambiguity(
      start,
      [{ ...outer, steps: [inner], otherwise }],
      [{ ...outer, steps: [{ ...inner, otherwise }], otherwise: [] }],
    )
  }

  private conditional(piece: Piece, steps: readonly Step[]): Step {
    const { conditions: test } = piece.term.parts
    this.clauses.checkPronouns(piece)
    if (piece.term.is === 'test.unless') return { is: 'if', test, steps: [], otherwise: steps }
    const step = { is: 'if', test, steps, otherwise: [] } as const
    return { ...step, otherwise: this.otherwise(step) }
  }

  private step(): Step[] {
    const { cursor, clauses, remarks } = this
    this.readAdverbs()
    if (this.isAtGrant()) return this.grant()
    const piece = cursor.take(['test', 'per', 'choose', 'subject', 'may', 'itself'])
    const { is = '', parts = {} } = piece?.term ?? {}
    if (cursor.pieces[cursor.at]?.term.is === 'bare.double' && !piece) remarks.instead = cursor.pieces[cursor.at]
    if (!piece) return this.withSuffixes(cursor.kind() === 'open' ? this.group() : [clauses.action()])
    if (is === 'joint.itself') {
      // A card "pays 2 coins" to its owner, and a player away. Either "earns" them.
      const isEarned = /^(earns|makes|nets) (?!you|the|its)/.test(piece.words.map(({ text }) => text).join(' '))
      if (remarks.hasSubject && !isEarned) throw cursor.refusal(piece, 'write "gain" or "lose"')
      return this.step()
    }
    if (is === 'subject.players') return this.underSubject(this.subjectOf(piece))
    if (is === 'joint.may') return [this.attempt(this.body(undefined, true), true)]
    cursor.skip(...PAUSES, 'then')
    if (is === 'joint.choose') return [this.choice(piece)]
    if (is.startsWith('test.')) return [this.conditional(piece, this.body(parts.conditions))]
    clauses.checkPronouns(piece)
    return this.body().map((step) => {
      if (step.is !== 'do' || step.per) throw cursor.refusal(piece)
      return { ...step, per: piece.term }
    })
  }

  private readAdverbs(): void {
    const { cursor, remarks } = this
    for (let word = cursor.take(ADVERBS); word; word = cursor.take(ADVERBS)) {
      if (word.term.is === 'joint.now') remarks.isAtOnce = true
      if (word.term.is === 'joint.instead') remarks.instead = word
    }
  }

  /** What may follow an action: a count, a cap, a repeat, a time and a test. */
  private withSuffixes(given: Step[]): Step[] {
    const { cursor, clauses, remarks } = this
    for (let steps = given; ; ) {
      if (cursor.count(['now', 'instead', 'also']) > 0 && !STARTS.includes(cursor.kind(1))) this.readAdverbs()
      else if (cursor.kind() === 'instead') this.readAdverbs()
      if (this.readDelay()) return steps
      const [action] = steps
      const isAction = steps.length === 1 && action.is === 'do'
      const comma = cursor.count(['comma'])
      // After a comma, these words may instead open the next clause.
      const isUnless = cursor.pieces[cursor.at + comma]?.term.is === 'test.unless'
      const isLast =
        isUnless ||
        comma === 0 ||
        !STARTS.includes(cursor.kind(2 + cursor.count([...PAUSES, 'then'], 2))) ||
        cursor.kind(2) === 'instead'
      const piece =
        (isAction ? cursor.take('cap', BREAKS) : undefined) ??
        (isLast && !this.isAtGrant(comma)
          ? cursor.take(['per', 'times', 'time', 'limit', 'test'], ['comma'])
          : undefined)
      if (!piece) return steps
      const [kind] = piece.term.is.split('.')
      if (kind === 'time' || kind === 'limit') remarks.trailing.push(piece)
      else if (kind === 'test') return [this.trailingTest(piece, steps)]
      else if (kind === 'joint') steps = [{ is: 'repeat', times: piece.term.parts.number.value ?? 0, steps }]
      else if (!isAction || (kind === 'per' ? action.per : action.most)) throw cursor.refusal(piece)
      else if (kind === 'cap') steps = [this.capped(action, piece)]
      else {
        clauses.checkPronouns(piece)
        steps = [{ ...action, per: piece.term }]
      }
    }
  }

  /** "At the start of your next turn", at the end of a sentence. */
  private readDelay(): boolean {
    const { cursor } = this
    const [span, , time] = cursor.pieces.slice(cursor.at)
    const isLast = ['stop', 'semicolon', 'end'].includes(cursor.kind(3))
    if (span?.term.is !== 'span.next' || cursor.kind(2) !== 'time' || !isLast) return false
    cursor.at += 3
    this.remarks.delay = { span: span.term, time: time.term }
    return true
  }

  private trailingTest(piece: Piece, steps: Step[]): Step {
    const { cursor, clauses } = this
    if (cursor.kind() === 'instead' || cursor.kind() === 'also') this.readAdverbs()
    const step = this.conditional(piece, steps)
    // "Gain 3, unless…: lose 2 instead".
    if (piece.term.is === 'test.unless' && step.is === 'if' && cursor.take('colon')) {
      const instead = this.body()
      this.remarks.instead = undefined
      return { ...step, steps: instead }
    }
    // "Gain 3 if…, or 1 otherwise".
    const joints = cursor.count(JOINTS)
    const isElse =
      ['bare', 'verb'].includes(cursor.kind(joints)) && ['otherwise', 'ifNot'].includes(cursor.kind(joints + 1))
    if (!isLoneIf(step) || !isElse || STARTS.includes(cursor.kind(joints + 2 + cursor.count(PAUSES, joints + 2))))
      return step
    cursor.at += joints
    const otherwise = [clauses.action()]
    cursor.at++
    return { ...step, otherwise }
  }

  private capped(action: Action, piece: Piece): Action {
    const { number: most, resource } = piece.term.parts
    const each = findTerm(action.verb, 'amount.number')?.parts.number.value ?? 1
    const isTotal = resource
      ? resource.is === findTerm(action.verb, 'resource.')?.is
      : piece.words.at(-1)?.text === 'all' || (most.value ?? 0) % each === 0
    if (!isTotal)
      throw this.cursor.refusal(piece, `if that is the most that it gives, write "(max ${most.value} in all)"`)
    return { ...action, most }
  }

  /** "Any rival with 5 coins" is each that has them. "A rival with 5 coins" may be that, or one who is chosen. */
  private subjectOf(piece: Piece): Term {
    const { players } = piece.term.parts
    const said = piece.words.map(({ text }) => text)
    const isChosen = said.some((word) => CHOSEN.includes(word)) || said[0] === '1' || said[1] === '1'
    if (!isSome(players) || isChosen) return players
    const each = { ...players, is: 'players.each' }
    if (said[0] === 'any') return each
    throw twoMeanings(
      this.cursor.writtenSince(this.cursor.at - 1),
      this.writer.term(each),
      `${this.writer.term(players)} of your choice`,
    )
  }

  private underSubject(players: Term): Step[] {
    const { cursor, clauses } = this
    const who = players.is === 'players.you' ? 'you' : 'they'
    this.remarks.hasSubject = true
    cursor.skip('then')
    if (players.is === `players.${clauses.who}`) return this.step()
    if (who === clauses.who) throw cursor.refusal(cursor.pieces[cursor.at - 1], 'give them a sentence of their own')
    const outer = { who: clauses.who, verb: this.subjectVerb }
    this.readAdverbs()
    clauses.who = who
    this.subjectVerb = cursor.pieces[cursor.at]
    const steps = this.body()
    ;[clauses.who, this.subjectVerb] = [outer.who, outer.verb]
    const [only, more] = steps
    // "Each rival gives you 1 coin" is "take 1 coin from each rival".
    const isGift = only?.is === 'do' && !more && !only.per && !only.most && only.verb.is === 'verb.give'
    if (isGift && only.verb.parts.players.is === 'players.you' && only.verb.parts.sum.is === 'sum.fixed')
      return [{ is: 'do', verb: term('verb.take', { sum: only.verb.parts.sum, players }) }]
    return [{ is: 'each', players, steps }]
  }

  /** Options are parted by semicolons, if there are any; and otherwise by commas and "or". */
  private choice(piece: Piece): Step {
    const { cursor } = this
    const rest = cursor.pieces.slice(cursor.at).map(({ term: { is } }) => is)
    const end = rest.findIndex((is) => /^joint\.(stop|close|open)$/.test(is))
    const own = end < 0 ? rest : rest.slice(0, end)
    const isListed = own.includes('joint.semicolon') && !own.join().includes('joint.comma,joint.or')
    const options: Step[][] = [[]]
    cursor.skip('semicolon', 'stop')
    for (;;) {
      options[options.length - 1].push(...this.step())
      const count = cursor.count(['comma', 'and', 'then', 'plus', 'or', 'slash', ...(isListed ? ['semicolon'] : [])])
      const joints = Array.from({ length: count }, (_, ahead) => cursor.kind(ahead))
      const isNext = STARTS.includes(cursor.kind(count)) && (count > 0 || isSigned(cursor.pieces[cursor.at]))
      if (cursor.take('or', ['stop'])) cursor.skip(...PAUSES)
      else if (!isNext || (joints.includes('then') && options.length > 1)) break
      else cursor.at += count
      const isParted = joints.some((joint) => ['or', 'slash', 'semicolon'].includes(joint))
      if (isParted || cursor.kind(-1) === 'or' || (!isListed && joints.join() === 'comma')) options.push([])
    }
    const count = piece.term.parts.number.value ?? 1
    if (count < 1 || options.length <= count) throw cursor.refusal(piece, 'part its options by "or"')
    return { is: 'choose', count, options }
  }

  /** A modifier or a triggered rule, with how long it is to hold. */
  private grant(): Step[] {
    const { cursor } = this
    const found: Record<string, Term> = {}
    for (let kind = cursor.kind(); ['span', 'time', 'modifier'].includes(kind) && !found[kind]; kind = cursor.kind()) {
      found[kind] = cursor.pieces[cursor.at++].term
      if (!(found.span && found.modifier)) cursor.skip(...PAUSES)
    }
    const { span, time, modifier } = found
    if (Boolean(time) === Boolean(modifier)) throw cursor.refusal()
    if (modifier) return [{ is: 'grant', span, rule: { is: 'modifier', term: modifier } }]
    const steps = this.body()
    const grant = (when: Term): Step => ({ is: 'grant', span: when, rule: { is: 'triggered', time, steps } })
    return span.is === 'span.both' ? [...steps, grant(term('span.next'))] : [grant(span)]
  }
}
