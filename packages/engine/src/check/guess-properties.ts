/**
 * Properties of `guess`, the determinization that searches rely on: it keeps the view, depends on nothing but the view
 * and its stream, can produce the real game, and keeps each action's meaning.
 */

import { clone } from '../copy.ts'
import { legalActions, type Match, OVER } from '../game.ts'
import { copyState } from '../plain/state.ts'
import { type FullView, LazyView } from '../plain/view.ts'
import { Random } from '../random.ts'
import { GUESS_SHARES, MOVES_PEEK, NO_GUESS } from './advice.ts'
import { digestOf } from './digest.ts'
import { ConformanceError, demand } from './error.ts'
import {
  actionFor,
  anyPick,
  choices,
  type MoveSequence,
  outcome,
  playOn,
  playTo,
  position,
  same,
  started,
} from './playing.ts'
import { printFields } from './print.ts'
import type { Property, Subject } from './subject.ts'

/** How many guesses are compared, and how many must agree before a difference from the real game is reported. */
const GUESSES = 6
const CONFIRMING = 200
const STEPS = 60

/** A copy of the view, which stays valid after the match has moved on. */
function detachedView(match: Match): unknown {
  const view = match.view(match.seat)
  if (Object.isFrozen(view)) return copyState(view, () => undefined)
  const copy = clone(view, new Map())
  return view instanceof LazyView ? Object.assign(copy as FullView, { guesser: (view as FullView).guesser }) : copy
}

/** A guess in a match that has never been started, which is how a search makes one. */
function guessed({ create }: Subject, view: unknown, random: Random): Match {
  const match = create()
  match.guess(view, random)
  return match
}

function seedOf({ seed, picks }: MoveSequence): number {
  return 1000 * seed + picks.length
}

export const guessKeepsView: Property = (subject, sequence) => {
  const real = playTo(subject.create(), sequence)
  demand(typeof real.guess === 'function', NO_GUESS)
  const seen = position(real)
  for (let index = 0; index < GUESSES; index++) {
    const guess = guessed(subject, real.view(real.seat), new Random(seedOf(sequence) + index))
    demand(
      position(guess) === seen,
      subject.isPlain
        ? MOVES_PEEK
        : "a guess does not keep the seat's view and legal actions. Either guess() loses part of the view, or the view holds what the seat should not know",
    )
    if (index === 0) playOn(guess, 1)
  }
  demand(position(real) === seen, GUESS_SHARES)
}

export const guessIsBlind: Property = (subject, sequence) => {
  const seed = seedOf(sequence)
  const [real, twin] = [playTo(subject.create(), sequence), playTo(subject.create(), sequence)]
  const view = detachedView(real)
  twin.guess(real.view(real.seat), new Random(seed))
  const fromTwin = playOn(twin, seed)
  const stranger = started(subject.used, seed + 1)
  // Restarting the real game and guessing in a used match leaves the guess nothing to go on but the view.
  started(real, ~seed)
  stranger.guess(view, new Random(seed))
  demand(
    same(playOn(stranger, seed), fromTwin),
    'a guess leaks: it depends on more than the view and its stream. Set every field in guess(), and keep the stream that it is given',
  )
}

export const guessDrawsAfresh: Property = (subject, sequence) => {
  const seed = seedOf(sequence)
  const view = detachedView(playTo(subject.create(), sequence))
  const again = guessed(subject, view, new Random(~seed))
  playOn(again, seed, 3)
  again.guess(view, new Random(seed))
  demand(
    same(playOn(again, seed), playOn(guessed(subject, view, new Random(seed)), seed)),
    'a second guess is not like a first: guess() keeps something from an earlier call. Draw all that is hidden anew each time, from the stream of that call',
  )
}

/** What a seat would notice of a game as it goes on: who may do what, its own views, and the outcome. */
function* observations(match: Match, seat: number, seed: number): Generator<string, undefined> {
  const random = new Random(seed)
  while (match.seat !== OVER) {
    match.advance(actionFor(match, anyPick(random)))
    yield match.seat === OVER ? outcome(match) : match.seat === seat ? position(match) : choices(match)
  }
}

function observationAt(step: number, match: Match, seat: number, seed: number): string | undefined {
  const seen = observations(match, seat, seed)
  for (let skipped = 0; skipped < step; skipped++) seen.next()
  return seen.next().value
}

/**
 * Looks for a move after which all guesses agree with each other and the real game differs. To rule out rare luck, the
 * real game is also replayed with other random streams.
 */
export const guessCoversTruth: Property = (subject, sequence) => {
  const seed = seedOf(sequence)
  const real = playTo(subject.create(), sequence)
  const { seat } = real
  const view = detachedView(real)
  const guess = (index: number): Match => guessed(subject, view, new Random(seed + index))
  const guesses = Array.from({ length: GUESSES }, (_, index) => guess(index))
  const streams = guesses.map((each) => observations(each, seat, seed))
  const truth = observations(real, seat, seed)
  for (let step = 0; step < STEPS; step++) {
    const [expected, ...others] = streams.map((seen) => seen.next().value)
    if (expected === undefined || others.some((other) => other !== expected)) return
    if (truth.next().value === expected) continue
    for (let index = GUESSES; index < CONFIRMING; index++) {
      const luck = new Random(sequence.seed)
      const again = playTo(subject.create(), sequence, luck)
      luck.seedFrom(new Random(seed + index))
      if (
        observationAt(step, again, seat, seed) === expected ||
        observationAt(step, guess(index), seat, seed) !== expected
      )
        return
    }
    const deals = Array.from({ length: GUESSES }, (_, index) => printFields(guess(index)))
    if (new Set(deals).size > 1)
      throw new ConformanceError(
        'a guess is only roughly like the game: there are positions in which every guess is sure of something that does not happen. Searches are misled there, and the games that are counted are not',
        'remark',
      )
    throw new ConformanceError(
      'every guess comes out the same, and the real game goes otherwise: guess() never shuffles, or loses part of the position. Deal all that the seat cannot see at random, from the stream that guess() is given',
    )
  }
}

function namesOf(match: Match): Map<number, string> {
  return new Map([...legalActions(match)].map((action) => [action, match.actionName(action)]))
}

/** A name may change with the position, as "hold 12" does. It is a fault only if a name moves to another action. */
function compareNames(first: Match, second: Match): void {
  const [ours, theirs] = [namesOf(first), namesOf(second)]
  for (const [action, name] of ours) {
    const other = theirs.get(action)
    const hasMoved = other !== undefined && other !== name && [...theirs.values()].includes(name)
    demand(
      !hasMoved,
      `action ${action} is "${name}" in one guess and "${other}" in another. Number an action by what it does, and not by its place in a hand or a list`,
    )
  }
}

export const actionsKeepMeaning: Property = (subject, sequence) => {
  const seed = seedOf(sequence)
  const real = playTo(subject.create(), sequence)
  const { seat } = real
  const view = detachedView(real)
  const picker = new Random(seed)
  let guesses = Array.from({ length: GUESSES }, (_, index) => {
    const luck = new Random(seed + index)
    const guess = guessed(subject, view, luck)
    // From here on they differ only in what is hidden.
    luck.copy(picker)
    return guess
  })
  for (const guess of guesses) compareNames(real, guess)
  for (let step = 0; step < STEPS && guesses.length > 1; step++) {
    const [first] = guesses
    const action = actionFor(first, anyPick(picker))
    guesses = guesses.filter((guess) => legalActions(guess).has(action))
    for (const guess of guesses) guess.advance(action)
    if (first.seat === OVER) return
    const seen = (guess: Match): string => `${guess.seat} ${guess.seat !== OVER && digestOf(guess.view(seat)).hash}`
    const alike = seen(first)
    guesses = guesses.filter((guess) => seen(guess) === alike)
    for (const guess of guesses.slice(1)) compareNames(first, guess)
  }
}
