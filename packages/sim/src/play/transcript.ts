/**
 * Checks that users' code is deterministic, by playing a game again and comparing the transcripts. If it were not,
 * results would depend on how the games were split among the workers.
 */

import { cureForLeftovers } from '@townsim/engine/check/advice'
import type { Match } from '@townsim/engine/game'
import { legalActions, OVER } from '@townsim/engine/game'
import { isPlain } from '@townsim/engine/plain/define'
import type { PlainMatch } from '@townsim/engine/plain/match'
import { standingOf } from '@townsim/engine/standing'
import type { Kit } from '../kit/kit.ts'
import { housesInPlay, isUsers, modulesIn, type Source, type Variant } from '../plan/plan.ts'
import { RunError } from '../text/errors.ts'
import { listed } from '../text/words.ts'
import { MOST_MOVES } from './endless.ts'
import { PULSE } from './heartbeat.ts'
import type { SeatedMatch } from './seated-match.ts'

/** The record of one game. Each part is text, so that two games can be compared and the difference named. */
export type Transcript = Readonly<Record<'winners' | 'scores' | 'length' | 'metrics' | 'moves', string>>

const OTHER = {
  winners: 'other winners',
  scores: 'other scores',
  length: 'another length',
  metrics: 'other metrics',
  moves: 'other moves',
}

/** A standing may cost many times what a move does, so it is read only at every third move. */
const STANDING_EVERY = 3

const PLAIN_SUSPECT = 'moves() or standing() changes the state'
const HAND_WRITTEN_SUSPECT = 'legal(), view() or standing() changes the game; or guess() shares something with it'
const HOUSE_CURE = 'A house rule keeps its state in table.state, and draws luck only from table.random'
const BOT_CURE = 'A bot keeps its state in the player, and draws luck only from the stream that it is given'

function transcribe({ game }: Kit, match: Match, decisions: readonly number[], moves: number): Transcript {
  const seats = Array.from({ length: match.players }, (_, seat) => seat)
  return {
    winners: match.unfinished?.() ?? seats.filter((seat) => match.wins(seat)).join(),
    scores: seats.map((seat) => match.score?.(seat)).join(),
    length: String(match.length ?? moves),
    metrics: Object.keys(game.metrics ?? {})
      .map((name) => name !== 'decisions' && match.metric?.(name))
      .join(),
    moves: decisions.join(),
  }
}

/** The transcript of the game that has just been played and recorded. */
export function transcriptOf(kit: Kit, seated: SeatedMatch): Transcript {
  return transcribe(kit, seated.match, seated.record, seated.moves)
}

/** Plays a game and records it: by the kit's quick way, if it has one and that is asked for. */
export function playRecorded(kit: Kit, seated: SeatedMatch, game: number, quickly: boolean): Transcript {
  seated.isRecording = true
  seated.begin(game)
  if (quickly) seated.playOut()
  else seated.play()
  return transcriptOf(kit, seated)
}

/** Makes extra calls of the methods that should only read a position. If any of them writes, the game will differ. */
function readAgain({ match, legal }: SeatedMatch, { game }: Kit, move: number): void {
  const { rules, state, table } = match as PlainMatch
  if (isPlain(game)) rules.moves(state, table)
  else {
    legalActions(match, legal)
    match.view(match.seat)
  }
  if (move % STANDING_EVERY === 0) standingOf(match, (move / STANDING_EVERY) % match.players)
}

/** Replays these decisions with no bots, for as long as they are legal. */
function playAlone(
  kit: Kit,
  seated: SeatedMatch,
  game: number,
  decisions: readonly number[],
  readsAgain: boolean,
): Transcript {
  const { match, legal, heartbeat } = seated
  let made = 0
  let moves = 0
  for (seated.start(game); match.seat !== OVER && moves < MOST_MOVES; moves++) {
    if (readsAgain) readAgain(seated, kit, moves)
    legalActions(match, legal)
    if (legal.count !== 1 && !legal.has(decisions[made])) break
    match.advance(legal.count === 1 ? legal.at(0) : decisions[made++])
    heartbeat[PULSE]++
  }
  if (match.seat === OVER) return transcribe(kit, match, decisions.slice(0, made), moves)
  return { winners: '', scores: '', length: '', metrics: '', moves: 'cut short' }
}

/** "other winners and other moves", or nothing if the two games are the same. */
function differences(a: Transcript, b: Transcript): string {
  const parts = (Object.keys(OTHER) as (keyof Transcript)[]).filter((part) => a[part] !== b[part])
  return b.moves === 'cut short' ? OTHER.moves : listed(parts.map((part) => OTHER[part]))
}

/** Compares transcripts for one variant, and words the error for the kinds of users' code that are in play. */
export class DeterminismCheck {
  constructor(
    private readonly kit: Kit,
    private readonly game: Source,
    private readonly variant: Variant,
  ) {}

  demandRepeat(first: Transcript, again: Transcript): void {
    const found = differences(first, again)
    if (!found) return
    throw new RunError(
      `it went differently when played again: the same game twice had ${found}. ${this.names} keeps something from game to game, or has luck of its own, such as Math.random or the clock${this.suspectMethods.map((text) => `; or ${text}`)}. ${this.cures}`,
    )
  }

  /** `again` was played by the same modules, loaded anew at another time. */
  demandSameLoad(first: Transcript, again: Transcript): void {
    const found = differences(first, again)
    if (!found) return
    throw new RunError(
      `the same game twice had ${found}, when ${this.names} was loaded anew at another time. It reads the clock, or draws luck as it loads, so no two runs would agree. Draw luck only from the table or the stream that is handed in`,
    )
  }

  /** Replays a game's decisions with no bots, reading each position once more. It must go the same way. */
  demandUntouched(played: Transcript, empty: SeatedMatch, number: number, decisions: readonly number[]): void {
    const { kit, game, variant } = this
    const found = differences(played, playAlone(kit, empty, number, decisions, isUsers(game)))
    if (!found) return
    const suspects = [
      variant.bots.some(isUsers) || isUsers(game) ? 'a bot writes to its view' : [],
      this.suspectMethods,
      'something is kept from game to game',
    ]
    throw new RunError(
      `the same game twice had ${found}, when its decisions were made again with no bot at the table. In ${this.names}, ${suspects.flat().join('; or ')}. ${this.cures}`,
    )
  }

  /**
   * Reads the outcome again. One extra score is read first, or an even number of reversals of a list would cancel out.
   */
  demandSameEnd(played: Transcript, seated: SeatedMatch): void {
    seated.match.score?.(0)
    const found = differences(played, transcriptOf(this.kit, seated))
    if (found)
      throw new RunError(
        `reading the ended game twice gave ${found}. Scores, metrics and the length must only read the state: sort or reverse a copy of a list`,
      )
  }

  /** The suspect methods of a user's game: those that should only read. */
  private get suspectMethods(): string[] {
    return isUsers(this.game) ? [isPlain(this.kit.game) ? PLAIN_SUSPECT : HAND_WRITTEN_SUSPECT] : []
  }

  private get names(): string {
    return modulesIn(this.game, [this.variant])
      .map(({ name }) => name)
      .join(' or ')
  }

  private get cures(): string {
    const { kit, game, variant } = this
    return [
      isUsers(game) && cureForLeftovers(kit.game),
      housesInPlay(game, variant.options).some(isUsers) && HOUSE_CURE,
      variant.bots.some(isUsers) && BOT_CURE,
    ]
      .filter(Boolean)
      .join('. ')
  }
}
