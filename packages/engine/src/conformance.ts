import { Actions } from './actions.ts'
import { clone, copyInto, fingerprint } from './copy.ts'
import { type Game, legalActions, type Match, OVER, resolveOptions } from './game.ts'
import { isWhole } from './options.ts'
import { Random } from './random.ts'

const MOST_MOVES = 200_000
/** Moves over which two matches must agree to count as the same. */
const LOOK_AHEAD = 150
/** Positions of each game at which copies and guesses are tried. */
const POSITIONS = 6

/**
 * Plays random games and throws an Error that names the first broken promise, with the game and move that show it.
 * It cannot tell that a view holds a value which the rules keep secret: only the game's author knows the rules.
 */
export function checkGame<O extends object, View>(
  game: Game<O, View>,
  settings: { options?: Partial<NoInfer<O>>; games?: number } = {},
): void {
  const options = resolveOptions(game, settings.options ?? {})
  const create = (): Match<View> => game.create(options)
  const reused = create()
  for (let seed = 1; seed <= (settings.games ?? 20); seed++) {
    let where = `game ${seed}`
    try {
      const story = playOn(started(create(), seed), seed, MOST_MOVES)
      demand(story.length <= MOST_MOVES, `it does not end within ${MOST_MOVES} random moves`)
      const again = playOn(started(reused, seed), seed, MOST_MOVES)
      demand(
        same(story, again),
        'the same seed gave another game: start() must reset everything and use only its stream',
      )
      const picker = new Random(-seed)
      for (let i = 0; i < POSITIONS && story.length > 1; i++) {
        const moves = picker.below(story.length - 1)
        where = `game ${seed}, move ${moves + 1}`
        const reach = (): Match<View> => {
          const match = started(create(), seed)
          playOn(match, seed, moves, false)
          return match
        }
        checkCopy(reach, create)
        checkGuess(reach(), create, started(reused, picker.next()), picker)
      }
    } catch (cause) {
      throw new Error(`${game.name} fails the check at ${where}: ${(cause as Error).message}`, { cause })
    }
  }
}

function checkCopy(reach: () => Match, create: () => Match): void {
  const expected = playOn(reach(), 1, LOOK_AHEAD)
  const copy = started(create(), 0)
  const original = reach()
  copyMatch(copy, original)
  demand(
    same(playOn(copy, 1, LOOK_AHEAD), expected),
    `a copy plays differently from its original${copy.copy ? '' : '. State in a closure or a #private field cannot be copied: keep it in ordinary fields, or give the match a copy(from)'}`,
  )
  demand(same(playOn(original, 1, LOOK_AHEAD), expected), 'playing a copy changed its original: they share state')
}

function checkGuess(real: Match, create: () => Match, stranger: Match, picker: Random): void {
  const view = real.view(real.seat)
  demand(!reaches(view, real, new Set()), 'the view holds the match itself or a random stream')
  const kept = clone(view)
  const seen = position(real)
  const twin = create()
  copyMatch(twin, real)
  const seed = picker.next()
  twin.guess(view, new Random(seed))
  demand(position(twin) === seen, "a guess does not keep the seat's view and legal actions")
  const fromTwin = playOn(twin, seed, LOOK_AHEAD)
  demand(position(real) === seen, 'playing a guess changed the real game')

  // With the real game gone and another game's leftovers in place, only the view is left to go on.
  real.start(new Random(~seed))
  stranger.guess(kept, new Random(seed))
  demand(
    same(playOn(stranger, seed, LOOK_AHEAD), fromTwin),
    'a guess leaks: it depends on more than the view and its stream',
  )
}

function copyMatch(target: Match, source: Match): void {
  if (target.copy) target.copy(source)
  else copyInto(target, source)
}

function started<M extends Match>(match: M, seed: number): M {
  match.start(new Random(seed))
  return match
}

const actions = new Actions()

function position(match: Match): string {
  return `${match.seat} ${[...legalActions(match, actions)]} ${fingerprint(match.view(match.seat))}`
}

/** Plays random moves, and returns each position met and then the outcome. */
function playOn(match: Match, seed: number, moves: number, record = true): string[] {
  const random = new Random(seed + 1_000_000)
  const story: string[] = []
  for (let move = 0; match.seat !== OVER && move < moves; move++) {
    demand(isWhole(match.seat, 0, match.players - 1), `the seat to move is ${match.seat}: it must be a seat or OVER`)
    legalActions(match, actions)
    demand(actions.count > 0, `seat ${match.seat + 1} has no legal action`)
    demand(new Set(actions).size === actions.count, 'an action is listed twice')
    if (record) story.push(move < LOOK_AHEAD ? position(match) : `${match.seat} ${[...actions]}`)
    const action = actions.pick(random)
    demand(typeof match.actionName(action) === 'string', `action ${action} has no name`)
    match.advance(action)
  }
  const seats = match.seat === OVER ? match.players : 0
  story.push(String(Array.from({ length: seats }, (_, seat) => [match.wins(seat), match.score?.(seat), match.length])))
  return story
}

function reaches(value: unknown, match: Match, visited: Set<unknown>): boolean {
  if (value === match || value instanceof Random) return true
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value) || visited.has(value)) return false
  visited.add(value)
  return Object.values(value).some((part) => reaches(part, match, visited))
}

function same(a: string[], b: string[]): boolean {
  return a.length === b.length && a.every((line, i) => line === b[i])
}

function demand(holds: boolean, problem: string): void {
  if (!holds) throw new Error(problem)
}
