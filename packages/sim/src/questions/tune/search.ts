import { gamesFor } from '../../plan/budget.ts'
import type { Variant } from '../../plan/plan.ts'
import type { Runner } from '../../run/runner.ts'
import type { Session } from '../../run/session.ts'
import type { Target, VariantResult } from '../../schema/result.ts'
import { asksForFairness } from '../../schema/target.ts'
import { InputError } from '../../text/errors.ts'
import { counted } from '../../text/words.ts'
import { flawIn } from '../balance/seats/flaw.ts'
import { type Miss, missOf } from './miss.ts'
import type { Space } from './space.ts'

/**
 * Searches the settings by successive halving: every candidate plays a few games, the worse ones are dropped, and the
 * rest play twice as many. The gaps around the survivors are filled in as it goes, and the finalists are confirmed on
 * fresh games.
 */

const FINALISTS = 6
/** In the user's own ranges, so many are confirmed however alike they are, since the smallest change that works may be next to one that does not. */
const SURE_FINALISTS = 3
/** Each round of the search plays this part of the games that confirm its picks. */
const ROUNDS = [1 / 32, 1 / 16, 1 / 8, 1 / 4]
const FEWEST_GAMES = 50

interface Candidate {
  readonly point: readonly number[]
  readonly variant: Variant
  readonly change: number
}

export interface Scored extends Candidate, Miss {
  readonly result: VariantResult
  /** Why it does not count even if it is on target. */
  readonly flaw?: string
}

/** Seats are trivially even where nobody wins, everybody wins, or nothing is at stake. */
export function flawOf(session: Session, result: VariantResult, usual: VariantResult): string | undefined {
  return asksForFairness(session.study.target) ? flawIn(session.info, result, usual) : undefined
}

/** The most promising first: by turns the smallest change that seems on target, the smallest that may be, and the least miss. */
function byPromise(scored: Scored[]): Scored[] {
  const by = (miss: (each: Scored) => number): Scored[] =>
    scored.toSorted(
      (a, b) =>
        Number(Boolean(a.flaw)) - Number(Boolean(b.flaw)) ||
        Math.max(0, miss(a)) - Math.max(0, miss(b)) ||
        a.change - b.change ||
        a.miss - b.miss,
    )
  const orders = [by((each) => each.miss), by((each) => each.leastMiss), by((each) => each.miss + 1)]
  return [...new Set(scored.flatMap((_, place) => orders.map((order) => order[place])))]
}

/** The most promising, less any that is next to one before it or plays the very same games; in the user's own ranges, those then fill any places left. */
function distinct(ranked: readonly Scored[], space: Space): Scored[] {
  const gamesOf = ({ result: { length, seats, metrics, minutes } }: Scored): string =>
    JSON.stringify([length, seats.map(({ winShare }) => winShare), metrics, minutes])
  const unlike = ranked.filter((each) => ranked.find((other) => gamesOf(other) === gamesOf(each)) === each)
  const picked = unlike.slice(0, space.isOwn ? SURE_FINALISTS : 1)
  for (const each of unlike) if (picked.every(({ point }) => space.areApart(point, each.point))) picked.push(each)
  return [...new Set([...picked, ...(space.isOwn ? unlike : [])])].slice(0, FINALISTS)
}

export interface Found {
  /** The present setting, and the finalists, on fresh games. */
  readonly before: VariantResult
  readonly finalists: Scored[]
  /** The settings that were looked at, and the games played. */
  readonly tried: number
  readonly played: number
  /** Why some setting could not be played, if any could not. */
  readonly refusal: string
}

/** `present` is absent if the study's own setting cannot be played. */
export async function search(
  session: Session,
  runner: Runner,
  space: Space,
  target: Target,
  present?: Variant,
): Promise<Found> {
  const { confidence } = session.study
  const seen = new Set<string>()
  let refusal = ''
  const candidatesAt = async (points: (readonly number[])[]): Promise<Candidate[]> => {
    const fresh = points.filter((point) => seen.size < seen.add(point.join()).size)
    const variants = await session.variants.possible(
      fresh.map((point) => ({
        choices: space.choicesAt(point),
        label: space.isOwn ? undefined : space.labelAt(point),
      })),
    )
    return variants.flatMap((variant, index) => {
      if (typeof variant === 'string') refusal = variant
      return typeof variant === 'string' ? [] : [{ point: fresh[index], variant, change: space.changeAt(fresh[index]) }]
    })
  }
  let candidates = await candidatesAt(space.firstLook(session.study.seed))
  if (candidates.length === 0) throw new InputError(`${refusal}. No setting in the range can be played.`)
  const usual = present ?? candidates[0].variant
  const games = gamesFor(session.study, [usual])
  let played = 0
  const score = async (gamesEach: number, fresh: boolean): Promise<[VariantResult, Scored[]]> => {
    const variants = [usual, ...candidates.map(({ variant }) => variant)]
    const { results } = await runner.run({
      phase: fresh ? undefined : `Trying ${counted(candidates.length, 'settings')}`,
      variants,
      games: gamesEach,
      fresh,
      baseline: fresh ? 0 : undefined,
    })
    played += results[0].games * variants.length
    const scored = candidates.map((candidate, index) => {
      const result = results[index + 1]
      return { ...candidate, result, ...missOf(result, target, confidence), flaw: flawOf(session, result, results[0]) }
    })
    return [results[0], scored]
  }

  /** Those that have dropped out, the latest first. One may yet be a finalist, if the rest are all alike. */
  const dropped: Scored[] = []
  for (let round = 0; ; round++) {
    const part = ROUNDS[Math.min(round, ROUNDS.length - 2 + Number(space.isFine))]
    const [, scored] = await score(Math.min(games, Math.max(FEWEST_GAMES, Math.ceil(games * part))), false)
    const ranked = byPromise(scored)
    const kept = ranked.slice(0, Math.max(FINALISTS, Math.min(24, Math.ceil(scored.length / 3))))
    const added = await candidatesAt(space.around(kept.slice(0, 3).map(({ point }) => point)))
    const done =
      round >= 12 || (space.isFine && added.length === 0 && (round >= ROUNDS.length - 1 || scored.length <= FINALISTS))
    candidates = done ? distinct([...ranked, ...dropped], space) : [...kept, ...added]
    if (done) break
    if (!space.isOwn) dropped.unshift(...ranked.slice(kept.length))
  }
  const [before, finalists] = await score(games, true)
  return { before, finalists, tried: seen.size, played, refusal }
}
