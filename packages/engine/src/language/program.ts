// Compiles steps to a flat list of instructions. A run is then only a place in that list and a few numbers, so it can stop
// at a question, be copied with the game, and go on.

import {
  type Action,
  type Attempt,
  findTerm,
  quoted,
  Refusal,
  type Rule,
  type Step,
  stepsIn,
  type Term,
} from './rule.ts'
import {
  type Amount,
  type Meanings,
  NO_ANSWER,
  type Option,
  type Run,
  type Selector,
  type Test,
  type Verb,
  type World,
} from './vocabulary.ts'

export type Instruction<W> = Pick<Verb<W>, 'options' | 'perform'>

/** What a compiler asks of its rulebook. */
export interface Linker<W> {
  /** `scale` changes the term's first amount. */
  meaningOf<Category extends keyof Meanings<W>>(category: Category, term: Term, scale?: Scale<W>): Meanings<W>[Category]
  /** Compiles a granted rule, and gives its place. */
  add(rule: Rule): number
  slot(name: string): number
  isWelcome(step: Step): boolean
  gives(step: Step, fact: string): boolean
  write(steps: readonly Step[]): string
}

export type Scale<W> = (amount: Amount<W>) => Amount<W>

/** A place in a program, which may be known only after the jumps to it are made. */
interface Label {
  at: number
}

const END_OF_SEATS = -1
const NO_OPTIONS: readonly Option[] = []
const MOST_REPEATS = 20
const MOST_OPTIONS = 30

export class Compiler<W extends World> {
  readonly instructions: Instruction<W>[] = []
  private isUnderSubject = false
  /** Counts a use against the rule's limit. */
  private countUse: ((world: W, run: Run) => void) | undefined

  constructor(private readonly linker: Linker<W>) {}

  /** A rule that does nothing, because a test fails or its owner declines, is not used up. */
  limited(limit: Term, name: string, steps: readonly Step[]): void {
    const { times, isPerPeriod } = this.linker.meaningOf('limit', limit)
    const [uses, period] = ['uses', 'period'].map((what) => this.linker.slot(`${name} ${what}`))
    const used = (world: W, { owner }: Run): number =>
      isPerPeriod && world.recall(owner, period) !== world.period ? 0 : world.recall(owner, uses)
    this.countUse = (world, run) => {
      world.remember(run.owner, uses, used(world, run) + 1)
      if (isPerPeriod) world.remember(run.owner, period, world.period)
    }
    this.branch(
      (world, run) => used(world, run) < times,
      () => this.steps(steps),
    )
  }

  steps(steps: readonly Step[]): void {
    for (const step of steps) this.step(step)
  }

  private step(step: Step): void {
    const { linker } = this
    if (step.is === 'do') this.action(step)
    else if (step.is === 'try') this.attempt(step)
    else if (step.is === 'choose') this.choice(step.count, step.options)
    else if (step.is === 'each') this.underSubject(step.players, step.steps)
    else if (step.is === 'if')
      this.branch(linker.meaningOf('conditions', step.test), () => this.steps(step.steps), step.otherwise)
    else if (step.is === 'repeat') {
      const inner = stepsIn(step.steps).some(({ is }) => is === 'repeat')
      if (inner || step.times > MOST_REPEATS)
        throw new Refusal(`an action can be repeated ${MOST_REPEATS} times at most, and only in one place`)
      this.emit((_, run) => void run.stack.push(step.times))
      this.loop(
        (_, { stack }) => stack[stack.length - 1]-- > 0,
        () => this.steps(step.steps),
      )
      this.emit((_, run) => void run.stack.pop())
    } else {
      const [program, span, { countUse }] = [linker.add(step.rule), linker.meaningOf('span', step.span), this]
      this.emit((world, run) => {
        if (run.acts++ === 0) countUse?.(world, run)
        world.grant(run, program, span)
      })
    }
  }

  private emit(perform: Verb<W>['perform'], options?: Verb<W>['options']): void {
    this.instructions.push({ options, perform })
  }

  private jump(label: Label): void {
    this.emit((_, run) => {
      run.at = label.at
    })
  }

  private land(label: Label): void {
    label.at = this.instructions.length
  }

  private branch(
    test: (world: W, run: Run, answer: number) => boolean,
    body: () => void,
    otherwise: readonly Step[] = [],
    options?: Verb<W>['options'],
  ): void {
    const [skip, end] = [{ at: 0 }, { at: 0 }]
    this.emit((world, run, answer) => {
      if (!test(world, run, answer)) run.at = skip.at
    }, options)
    body()
    if (otherwise.length > 0) this.jump(end)
    this.land(skip)
    this.steps(otherwise)
    this.land(end)
  }

  private loop(test: Test<W>, body: () => void): void {
    const start = { at: this.instructions.length }
    this.branch(test, () => {
      body()
      this.jump(start)
    })
  }

  private verbOf({ verb, per, most }: Action): Verb<W> {
    if (!per && !most) return this.linker.meaningOf('verb', verb)
    const [count, cap] = [per && this.linker.meaningOf('per', per), most?.value ?? Infinity]
    if (!findTerm(verb, 'amount.') && !findTerm(verb, 'quantity.'))
      throw new Refusal(`${quoted(this.linker.write([{ is: 'do', verb }]))} has no amount to multiply or to cap`)
    return this.linker.meaningOf(
      'verb',
      verb,
      (amount) => (world, run) => Math.min(cap, amount(world, run) * (count?.(world, run) ?? 1)),
    )
  }

  private action(action: Action): void {
    const { players, begin, options, perform } = this.verbOf(action)
    const { countUse } = this
    if (action.verb.is === 'verb.nothing') return
    if (!players && !begin && !options && !countUse) {
      this.emit((world, run) => {
        run.acts++
        perform(world, run, NO_ANSWER)
        world.did?.(run, action)
      })
      return
    }
    this.emit((world, run) => {
      if (run.acts++ === 0) countUse?.(world, run)
      begin?.(world, run)
    })
    const body = (): void =>
      this.emit((world, run, answer) => {
        if (perform(world, run, answer) === true) run.at--
      }, options)
    if (players) this.forSeats(players, action.verb.is === 'verb.take', 'target', body)
    else body()
    this.emit((world, run) => world.did?.(run, action))
  }

  private underSubject(players: Term, steps: readonly Step[]): void {
    const { isUnderSubject } = this
    const isAttack = !findTerm(players, 'seats.player') && !steps.every((step) => this.linker.isWelcome(step))
    this.emit((_, run) => void run.stack.push(run.seat))
    this.forSeats(this.linker.meaningOf('players', players), isAttack, 'seat', () => {
      this.isUnderSubject = true
      this.steps(steps)
      this.isUnderSubject = isUnderSubject
    })
    this.emit((_, run) => {
      run.seat = run.stack.pop() as number
    })
  }

  /** The seats are settled before the first has its turn, and go in order of play from the acting seat. */
  private forSeats({ has, takes }: Selector<W>, isAttack: boolean, role: 'seat' | 'target', body: () => void): void {
    if (takes === 'no') throw new Refusal('"no player" can only stand in a condition')
    const gather = (world: W, run: Run, seats: number[]): number[] => {
      for (let after = world.players - 1; after >= 0; after--) {
        const seat = (run.seat + after) % world.players
        if (has(world, run, seat) && !(isAttack && seat !== run.owner && world.isShielded(seat))) seats.push(seat)
      }
      return seats
    }
    const options = (world: W, run: Run): readonly Option[] => {
      const seats = gather(world, run, []).reverse()
      return seats.length > 1 ? seats.map((seat) => ({ value: seat, kind: 'seat', about: seat })) : NO_OPTIONS
    }
    this.emit(
      (world, run, answer) => {
        const { stack } = run
        const first = stack.push(END_OF_SEATS)
        if (answer !== NO_ANSWER) stack.push(answer)
        else if (gather(world, run, stack).length > first && takes === 'random') {
          stack[first] = stack[first + world.roll(stack.length - first) - 1]
          stack.length = first + 1
        }
      },
      takes === 'one' ? options : undefined,
    )
    const becomesThey = !this.isUnderSubject
    this.loop((_, run) => {
      const seat = run.stack.pop() as number
      if (seat === END_OF_SEATS) return false
      if (role === 'seat') run.seat = seat
      else run.target = seat
      if (becomesThey) run.other = seat
      return true
    }, body)
  }

  /** Whether these steps can be done in full. Dice cannot be rolled to find out. */
  private feasible(steps: readonly Step[]): Test<W> {
    const verbs = steps.flatMap((step) =>
      step.is === 'do' && !findTerm(step.verb, 'amount.dice') && !findTerm(step.verb, 'amount.short')
        ? this.verbOf(step)
        : [],
    )
    return (world, run) => verbs.every(({ can }) => can?.(world, run) ?? true)
  }

  private attempt({ isOptional, cost, steps, otherwise }: Attempt): void {
    const can = this.feasible(steps.length > 0 ? cost : cost.slice(0, 1))
    const about = this.linker.write(steps.length > 0 ? [...cost, ...steps] : cost).replace(/^lose\b/, 'pay')
    const options: readonly Option[] = [
      { value: 0, kind: 'decline', about },
      { value: 1, kind: 'accept', about },
    ]
    const givesResults = cost.some((step) => this.linker.gives(step, 'count') || this.linker.gives(step, 'it'))
    this.branch(
      (world, run, answer) => {
        const isPaid = isOptional ? answer === 1 : can(world, run)
        if (!isPaid && givesResults) run.count = run.held.length = 0
        return isPaid
      },
      () => this.steps([...cost, ...steps]),
      otherwise,
      isOptional ? (world, run) => (can(world, run) ? options : NO_OPTIONS) : undefined,
    )
  }

  /** The stack holds the set of options that have been taken, and how many are still to be. */
  private choice(count: number, ways: readonly (readonly Step[])[]): void {
    if (ways.length > MOST_OPTIONS) throw new Refusal(`a choice has at most ${MOST_OPTIONS} options`)
    const cans = ways.map((steps) => this.feasible(steps.slice(0, 1)))
    const all = ways.map((steps, value) => ({ value, kind: 'choose', about: this.linker.write(steps) }))
    const [starts, end] = [ways.map(() => ({ at: 0 })), { at: 0 }]
    this.emit((_, run) => void run.stack.push(0, count))
    this.loop(
      (_, { stack }) => stack[stack.length - 1]-- > 0,
      () => {
        this.emit(
          (_, run, answer) => {
            run.stack[run.stack.length - 2] |= 1 << answer
            run.at = starts[answer].at
          },
          (world, run) => {
            const left = all.filter(({ value }) => ((run.stack[run.stack.length - 2] >> value) & 1) === 0)
            const open = left.filter(({ value }) => cans[value](world, run))
            return open.length > 0 ? open : left
          },
        )
        for (const [index, steps] of ways.entries()) {
          this.land(starts[index])
          this.steps(steps)
          this.jump(end)
        }
        this.land(end)
      },
    )
    this.emit((_, run) => void run.stack.splice(-2))
  }
}
