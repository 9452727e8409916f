import type { Lexicon } from './lexicon.ts'
import { Compiler, type Instruction, type Linker, type Scale } from './program.ts'
import { type Rule, type Step, stepsIn, type Term } from './rule.ts'
import {
  type Amount,
  type Meanings,
  NO_ANSWER,
  type Option,
  type Run,
  type Scope,
  type Time,
  type World,
} from './vocabulary.ts'
import { Writer } from './write.ts'

/** A rule, ready to play. */
export interface Program<W, Modifier> {
  readonly index: number
  readonly source: number
  readonly rule: Rule
  /** Of a triggered rule. */
  readonly time: Time<W> | undefined
  readonly instructions: readonly Instruction<W>[]
  readonly modifier: Modifier | undefined
}

export function newRun(): Run {
  return {
    program: 0,
    at: 0,
    owner: 0,
    seat: 0,
    other: 0,
    target: 0,
    subject: 0,
    count: 0,
    roll: 0,
    left: 0,
    named: 0,
    acts: 0,
    stack: [],
    held: [],
  }
}

/** Sets a run at the start of a program. `other` caused its event. */
export function begin(run: Run, program: number, owner: number, other: number, subject: number): Run {
  run.program = program
  run.owner = run.seat = owner
  run.other = other
  run.subject = subject
  run.at = run.target = run.count = run.roll = run.left = run.named = run.acts = 0
  return run
}

export function copyRun(run: Run, from: Run): void {
  const { stack, held } = run
  Object.assign(run, from)
  run.stack = stack.length + from.stack.length > 0 ? from.stack.slice() : stack
  run.held = held.length + from.held.length > 0 ? from.held.slice() : held
}

/** What a term means, given what its parts do. `pending.scale` is applied to its first amount only. */
export function meaningOf<W>(lexicon: Lexicon, term: Term, scope: Scope, pending: { scale?: Scale<W> } = {}): unknown {
  if (term.value !== undefined) return term.value
  const scale = /^(amount|quantity)\./.test(term.is) ? pending.scale : undefined
  if (scale) pending.scale = undefined
  const parts = Object.entries(term.parts).map(([name, part]) => [name, meaningOf(lexicon, part, scope, pending)])
  const meaning = lexicon.phrases.get(term.is)?.means?.(Object.fromEntries(parts) as never, scope)
  return scale ? scale(meaning as Amount<W>) : meaning
}

/** An option whose subject is words or a seat, as a person would be offered it. */
export function optionText({ kind, about }: Option): string {
  if (kind === 'seat') return `choose seat ${Number(about) + 1}`
  return kind === 'decline' ? `decline to ${about}` : String(about)
}

/** Why `resume` has stopped, if not at a question. */
export const DONE = 0
export const PAUSED = 1

/** The compiled rules of all a game's cards and its house rules. */
export class Rulebook<W extends World, Modifier> {
  readonly programs: Program<W, Modifier>[] = []
  private readonly slots = new Map<string, number>()

  /** How many numbers the world must keep for each seat. */
  get slotCount(): number {
    return this.slots.size
  }

  /** Any rules that it grants follow it among the programs. */
  add(lexicon: Lexicon, rule: Rule, source: number): Program<W, Modifier> {
    const scope = this.scopeOf(source)
    const compiler = new Compiler(this.linkerFor(lexicon, scope))
    const program = {
      index: this.programs.length,
      source,
      rule,
      time: rule.is === 'triggered' ? (meaningOf(lexicon, rule.time, scope) as Time<W>) : undefined,
      instructions: compiler.instructions,
      modifier: rule.is === 'modifier' ? (meaningOf(lexicon, rule.term, scope) as Modifier) : undefined,
    }
    this.programs.push(program)
    if (rule.is === 'triggered' && rule.limit) compiler.limited(rule.limit, `rule ${program.index}`, rule.steps)
    else if (rule.is === 'triggered') compiler.steps(rule.steps)
    return program
  }

  /** Runs on to the end, to a pause, or to a question, whose options it returns. `choice` is the value of one. */
  resume(world: W, run: Run, choice = NO_ANSWER): typeof DONE | typeof PAUSED | readonly Option[] {
    const { instructions } = this.programs[run.program]
    for (let answer = choice; run.at < instructions.length; answer = NO_ANSWER) {
      const { options, perform } = instructions[run.at]
      const offered = answer === NO_ANSWER ? options?.(world, run) : undefined
      if (offered !== undefined && offered.length > 0) return offered
      run.at++
      perform(world, run, answer)
      if (world.mustPause) {
        world.mustPause = false
        return PAUSED
      }
    }
    return DONE
  }

  /** The options of the question at which a run has stopped. */
  options(world: W, run: Run): readonly Option[] {
    return this.programs[run.program].instructions[run.at].options?.(world, run) ?? []
  }

  private scopeOf(source: number): Scope {
    const { slots } = this
    return {
      source,
      slot(name) {
        const key = `${source} ${name}`
        if (!slots.has(key)) slots.set(key, slots.size)
        return slots.get(key) as number
      },
    }
  }

  private linkerFor(lexicon: Lexicon, scope: Scope): Linker<W> {
    const verbsIn = (step: Step): Term[] => stepsIn([step]).flatMap((each) => (each.is === 'do' ? each.verb : []))
    return {
      meaningOf: <Category extends keyof Meanings<W>>(_: Category, term: Term, scale?: Scale<W>) =>
        meaningOf(lexicon, term, scope, { scale }) as Meanings<W>[Category],
      add: (rule) => this.add(lexicon, rule, scope.source).index,
      slot: scope.slot,
      isWelcome: (step) => verbsIn(step).every(({ is }) => is === 'verb.draw' || lexicon.phrases.get(is)?.isWelcome),
      gives: (step, fact) => verbsIn(step).some((verb) => lexicon.facts(verb, 'gives').includes(fact)),
      write: (steps) => new Writer(lexicon).steps(steps),
    }
  }
}
