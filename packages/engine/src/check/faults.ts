import { type Game, type Match, OVER } from '../game.ts'
import { cureForEndless, isPlain } from '../plain/define.ts'
import { Random } from '../random.ts'
import { exposureIn } from './exposure.ts'
import { actionsKeepMeaning, guessCoversTruth, guessDrawsAfresh, guessIsBlind, guessKeepsView } from './guess-tests.ts'
import { cureForLeftovers, demandAfresh } from './leftovers.ts'
import {
  Aside,
  anyPick,
  Breach,
  demand,
  type Line,
  movesOf,
  picked,
  pickerFor,
  playOn,
  reach,
  same,
  started,
} from './line.ts'
import { demandReadable, readStandings } from './reading.ts'
import { type Attempt, type Showing, shorten } from './shorten.ts'
import { copiesPlayAlike, matchesAreApart, viewIsItsOwn } from './state-tests.ts'
import type { Subject, Test } from './subject.ts'

const MOST_MOVES = 200_000
/** A game's first moves, before each of which the rules are seen to read without writing. */
const MOVES_READ = 300
/** Positions of each game at which copies and guesses are tried. */
const POSITIONS = 6
/** Lines tried in search of a shorter one: for a fault in play, in all their moves; and for one in a position. */
const MOVES_TO_SHORTEN = 300_000
const POSITIONS_TO_SHORTEN = 250

/** Once a test has failed, those after it in its list would only tell of the same fault. */
const BASICS = [viewIsItsOwn, matchesAreApart]
const GUESSES = [guessKeepsView, guessDrawsAfresh, guessIsBlind, guessCoversTruth]

export interface Fault {
  /** A `doubt` is very likely a fault, though only the rules can say. A `remark` keeps no command from working. */
  readonly weight: 'fault' | 'doubt' | 'remark'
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

class Inspection {
  private readonly subject: Subject

  constructor(
    private readonly game: Game<object>,
    options: object,
    private readonly settings: CheckSettings,
  ) {
    const create = (): Match => {
      settings.onProgress?.()
      return game.create(options)
    }
    this.subject = { create, used: create(), isPlain: isPlain(game) }
  }

  /** It stops at a fault that would make the later tests fail too. */
  *faults(): Generator<Fault> {
    try {
      const { games, onProgress = () => {} } = this.settings
      demandAfresh(this.game, this.subject.create, { isEnough: (played) => played >= games, onMove: onProgress })
    } catch (error) {
      return yield { weight: 'fault', error }
    }
    const games: Line[] = []
    for (let seed = 1; seed <= this.settings.games; seed++) {
      const played = this.playGame(seed)
      if ('weight' in played) return yield played
      games.push(played)
    }
    const lines = games.flatMap(({ seed, picks }) => {
      const picker = new Random(-seed)
      const length = picks.length > 0 ? POSITIONS : 0
      return Array.from({ length }, () => ({ seed, picks: picks.slice(0, picker.below(picks.length)) }))
    })
    const basic = this.firstFault(BASICS, lines)
    if (basic) return yield basic
    const copy = this.firstFault([copiesPlayAlike], lines)
    if (copy) yield copy
    const guess = this.firstFault(GUESSES, lines)
    if (guess) yield guess
    const numbers = this.firstFault([actionsKeepMeaning], lines)
    // A guess that is at fault may throw in this test too.
    if (numbers && (!guess || numbers.error instanceof Breach)) yield numbers
    if (!this.settings.isThorough) return
    const exposure = this.game.open ? undefined : exposureIn(this.subject)
    if (exposure && (exposure.isLikely || !guess))
      yield { weight: exposure.isLikely ? 'doubt' : 'remark', error: new Breach(exposure.problem) }
    yield* this.remarks(games)
  }

  /** A random game's whole line, or what went wrong in it. */
  private playGame(seed: number): Line | Fault {
    const { create, used } = this.subject
    const random = pickerFor(seed)
    const match = create()
    const picks: number[] = []
    const shown = this.follow(match, seed, picks, () => (picks.length < MOST_MOVES ? anyPick(random) : undefined))
    if (shown) {
      const attempt: Attempt = (line) => {
        const made: number[] = []
        const again = this.follow(create(), line.seed, made, () => line.picks[made.length])
        return again && kindOf(again.error) === kindOf(shown.error) ? again : undefined
      }
      return this.told(shown, attempt, Math.min(5000, MOVES_TO_SHORTEN / (1 + picks.length)))
    }
    try {
      demand(match.seat === OVER, `it does not end within ${MOST_MOVES} random moves. ${cureForEndless(this.game)}`)
      demand(
        same(playOn(started(create(), seed), seed, MOST_MOVES), playOn(started(used, seed), seed, MOST_MOVES)),
        `the same seed gave another game. ${cureForLeftovers(this.game)}`,
      )
      return { seed, picks }
    } catch (error) {
      return { weight: 'fault', error }
    }
  }

  /** Plays for as long as there are picks, and keeps them. */
  private follow(match: Match, seed: number, picks: number[], next: () => number | undefined): Showing | undefined {
    try {
      started(match, seed)
      while (match.seat !== OVER) {
        this.settings.onProgress?.()
        if (picks.length < MOVES_READ) demandReadable(match)
        readStandings(match)
        const pick = next()
        const action = picked(match, pick ?? 0)
        match.view(match.seat)
        if (pick === undefined) return undefined
        picks.push(pick)
        match.advance(action)
      }
      checkEnd(this.game, match)
      return undefined
    } catch (error) {
      return { line: { seed, picks }, error }
    }
  }

  private firstFault(tests: readonly Test[], lines: readonly Line[]): Fault | undefined {
    for (const test of tests) {
      const attempt: Attempt = (line) => {
        try {
          if (reach(this.subject.create(), line).seat !== OVER) test(this.subject, line)
          return undefined
        } catch (error) {
          return { line, error }
        }
      }
      for (const line of lines) {
        const shown = attempt(line)
        if (shown) return this.told(shown, attempt, shown.error instanceof Aside ? 0 : POSITIONS_TO_SHORTEN)
      }
    }
    return undefined
  }

  private told(found: Showing, attempt: Attempt, attempts: number): Fault {
    const { line, error } = this.settings.isThorough ? shorten(found, attempt, attempts) : found
    const shown = { seed: line.seed, moves: movesOf(this.subject.create(), line) }
    return { weight: error instanceof Aside ? 'remark' : 'fault', error, shown }
  }

  private *remarks(games: readonly Line[]): Generator<Fault> {
    const { used, isPlain } = this.subject
    const idle = new Set(Array.from({ length: used.players }, (_, seat) => seat + 1))
    for (const { seed, picks } of games) {
      started(used, seed)
      for (let move = 0; move < picks.length && idle.size > 0; move++) {
        idle.delete(used.seat + 1)
        used.advance(picked(used, picks[move]))
      }
    }
    const isShort = games.every(({ picks }) => picks.length <= 1)
    const cure = isShort
      ? 'While the game goes on, winners() must give undefined, and not []'
      : 'Does play() call endTurn()?'
    const problem = `seat ${[...idle][0]} never moved in ${games.length} games${isPlain ? `. ${cure}` : ''}`
    if (idle.size > 0) yield { weight: 'remark', error: new Breach(problem) }
  }
}

/** An error's message without its figures. */
function kindOf(error: unknown): string {
  return String(error).replace(/\d+/g, '')
}

/** What is wrong with a game under these options, found in random games and as it is asked for. */
export function faultsIn(game: Game<object>, options: object, settings: CheckSettings): Generator<Fault> {
  return new Inspection(game, options, settings).faults()
}
