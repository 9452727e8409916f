/**
 * The conformance check: property-based testing of a game, in the manner of QuickCheck (Claessen and Hughes, 2000). It
 * plays random games, tests each property at positions drawn from them, and shrinks any counterexample.
 */

import { type Game, type Match, OVER } from '../game.ts'
import { cureForEndless } from '../plain/define.ts'
import { cureForLeftovers } from './advice.ts'
import { attemptsToShrink, type PlayedGame, positionsIn, workAt } from './effort.ts'
import { ConformanceError, demand, type Severity, severityOf } from './error.ts'
import {
  actionsKeepMeaning,
  guessCoversTruth,
  guessDrawsAfresh,
  guessIsBlind,
  guessKeepsView,
} from './guess-properties.ts'
import { leakIn } from './leaks.ts'
import { demandFreshStart } from './leftovers.ts'
import { actionFor, anyPick, movesOf, pickerFor, playOn, playPicks, playTo, same, started } from './playing.ts'
import { demandReadable, readStandings } from './reading.ts'
import { type Attempt, type Counterexample, shrink } from './shrink.ts'
import { copiesPlayAlike, matchesAreApart, viewIsItsOwn } from './state-properties.ts'
import { type Property, Subject } from './subject.ts'

const MOST_MOVES = 200_000
/** For this many moves of each game, it checks that reading a position does not change it. */
const MOVES_READ = 300
/** A game's work is counted at one move in this many. */
const COUNT_EVERY = 8

/** Once a property has failed, those after it in its list would only report the same fault. */
const BASICS = [viewIsItsOwn, matchesAreApart]
const GUESSES = [guessKeepsView, guessDrawsAfresh, guessIsBlind, guessCoversTruth]

export interface Fault {
  /** As `townsim check` reports it. */
  readonly weight: Exclude<Severity, 'library-only'>
  readonly error: unknown
  /** The game, and the moves after which it shows. */
  readonly shown?: { readonly seed: number; readonly moves: readonly string[] }
}

export interface CheckSettings {
  readonly games: number
  /** Whether to look for what is only likely, and for the shortest moves that show each fault. */
  readonly isThorough: boolean
  /** Called now and then, to show that the game has not hung. */
  readonly onProgress?: () => void
}

function checkEnd({ metrics = {} }: Game<object>, match: Match): void {
  const figures = [
    ...Array.from({ length: match.score ? match.players : 0 }, (_, seat) => ['a score', match.score?.(seat)]),
    ...Object.keys(metrics).flatMap((name) =>
      name === 'decisions' ? [] : [[`the metric ${name}`, match.metric?.(name)]],
    ),
  ]
  for (const [name, value] of figures) demand(Number.isFinite(value), `${name} is ${value}; it must be a number`)
  const { length = 0 } = match
  demand(Number.isInteger(length) && length >= 0, `its length is ${length}; it must be a whole number from 0`)
}

function faultOf(error: unknown): Fault {
  const severity = severityOf(error)
  return { weight: severity === 'library-only' ? 'remark' : severity, error }
}

/** The parts of a check, in their order. Each may be done in another thread, given the games that the first played. */
export const STAGES = ['play', 'copies', 'knowledge'] as const
export type Stage = (typeof STAGES)[number]

/** A stage yields its faults. It returns the games for the next, or nothing after a fault that would fail that too. */
type Findings = Generator<Fault, readonly PlayedGame[] | undefined>

export class Inspection {
  private readonly subject: Subject

  constructor(
    game: Game<object>,
    options: object,
    private readonly settings: CheckSettings,
  ) {
    this.subject = new Subject(game, () => options, settings.onProgress)
  }

  *play(): Findings {
    try {
      demandFreshStart(this.subject, (played) => played >= this.settings.games)
    } catch (error) {
      return void (yield faultOf(error))
    }
    const games: PlayedGame[] = []
    for (let seed = 1; seed <= this.settings.games; seed++) {
      const played = this.playGame(seed)
      if ('weight' in played) return void (yield played)
      games.push(played)
    }
    return games
  }

  *copies(games: readonly PlayedGame[]): Findings {
    const basic = this.firstFault(BASICS, games)
    if (basic) return void (yield basic)
    const copy = this.firstFault([copiesPlayAlike], games)
    if (copy) yield copy
    return games
  }

  *knowledge(games: readonly PlayedGame[]): Findings {
    const guess = this.firstFault(GUESSES, games)
    if (guess) yield guess
    const numbers = this.firstFault([actionsKeepMeaning], games)
    // A guess that is at fault may throw in this test too.
    if (numbers && (!guess || numbers.error instanceof ConformanceError)) yield numbers
    if (!this.settings.isThorough) return games
    const leak = leakIn(this.subject)
    if (leak && (leak.severity === 'doubt' || !guess)) yield faultOf(leak)
    yield* this.remarks(games)
    return games
  }

  /** Plays one random game, and returns its moves or what went wrong in it. */
  private playGame(seed: number): PlayedGame | Fault {
    const { create, used } = this.subject
    const random = pickerFor(seed)
    const match = create()
    const picks: number[] = []
    let [work, workOfMove] = [0, 0]
    const shown = this.follow(match, seed, picks, () => {
      if (picks.length % COUNT_EVERY === 0 && picks.length < MOVES_READ) workOfMove = workAt(match)
      work += workOfMove
      return picks.length < MOST_MOVES ? anyPick(random) : undefined
    })
    if (shown) {
      const attempt: Attempt = (sequence) => {
        const made: number[] = []
        const again = this.follow(create(), sequence.seed, made, () => sequence.picks[made.length])
        return again && kindOf(again.error) === kindOf(shown.error) ? again : undefined
      }
      return this.shrunk(shown, attempt, attemptsToShrink({ seed, picks, work }, 'play'))
    }
    try {
      demand(
        match.seat === OVER,
        `it does not end within ${MOST_MOVES} random moves. ${cureForEndless(this.subject.game)}`,
      )
      // `demandFreshStart` compared digests of the first moves. This compares views too, and goes to the game's end.
      demand(
        same(playOn(started(create(), seed), seed, MOST_MOVES), playOn(started(used, seed), seed, MOST_MOVES)),
        `the same seed gave another game. ${cureForLeftovers(this.subject.game)}`,
      )
      return { seed, picks, work }
    } catch (error) {
      return faultOf(error)
    }
  }

  /** Plays while `next` gives picks, checking each position, and adds the picks to `picks`. */
  private follow(
    match: Match,
    seed: number,
    picks: number[],
    next: () => number | undefined,
  ): Counterexample | undefined {
    try {
      started(match, seed)
      while (match.seat !== OVER) {
        this.subject.onProgress()
        if (picks.length < MOVES_READ) demandReadable(match)
        readStandings(match)
        actionFor(match, 0)
        match.view(match.seat)
        const pick = next()
        if (pick === undefined) return undefined
        const action = actionFor(match, pick)
        picks.push(pick)
        match.advance(action)
      }
      checkEnd(this.subject.game, match)
      return undefined
    } catch (error) {
      return { sequence: { seed, picks }, error }
    }
  }

  private firstFault(properties: readonly Property[], games: readonly PlayedGame[]): Fault | undefined {
    for (const property of properties) {
      const attempt: Attempt = (sequence) => {
        try {
          if (playTo(this.subject.create(), sequence).seat !== OVER) property(this.subject, sequence)
          return undefined
        } catch (error) {
          return { sequence, error }
        }
      }
      // This one can fail at a rare position, such as when one card is in hand. The others' faults show nearly anywhere.
      for (const position of positionsIn(games, property === guessKeepsView ? 'all' : 'some')) {
        const shown = attempt(position)
        if (!shown) continue
        return this.shrunk(
          shown,
          attempt,
          severityOf(shown.error) === 'fault' ? attemptsToShrink(position, 'position') : 0,
        )
      }
    }
    return undefined
  }

  private shrunk(found: Counterexample, attempt: Attempt, attempts: number): Fault {
    const { sequence, error } = this.settings.isThorough ? shrink(found, attempt, attempts) : found
    const shown = { seed: sequence.seed, moves: movesOf(this.subject.create(), sequence) }
    return { ...faultOf(error), shown }
  }

  private *remarks(games: readonly PlayedGame[]): Generator<Fault> {
    const { used, isPlain } = this.subject
    const idle = new Set(Array.from({ length: used.players }, (_, seat) => seat + 1))
    for (const { seed, picks } of games)
      playPicks(
        started(used, seed),
        (move) => (idle.size > 0 ? picks[move] : undefined),
        () => idle.delete(used.seat + 1),
      )
    const isShort = games.every(({ picks }) => picks.length <= 1)
    const cure = isShort
      ? 'While the game goes on, winners() must give undefined, and not []'
      : 'Does play() call endTurn()?'
    const problem = `seat ${[...idle][0]} never moved in ${games.length} games${isPlain ? `. ${cure}` : ''}`
    if (idle.size > 0) yield faultOf(new ConformanceError(problem, 'remark'))
  }
}

/** An error's message without its numbers, so that the same fault is recognised in another game. */
function kindOf(error: unknown): string {
  return String(error).replace(/\d+/g, '')
}

/** Yields what is wrong with a game under these options. It is lazy, so a caller may stop at the first fault. */
export function* faultsIn(game: Game<object>, options: object, settings: CheckSettings): Generator<Fault> {
  const inspection = new Inspection(game, options, settings)
  let games: readonly PlayedGame[] | undefined = []
  for (const stage of STAGES) if (games) games = yield* inspection[stage](games)
}
