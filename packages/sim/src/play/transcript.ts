import type { Match } from '@townsim/engine/game'
import { legalActions, OVER } from '@townsim/engine/game'
import type { Kit } from '../kit/kit.ts'
import type { Source } from '../plan/plan.ts'
import { RunError } from '../text/errors.ts'
import { listed } from '../text/words.ts'
import { MOST_MOVES, type SeatedMatch } from './seated-match.ts'

/** One game, whole. Each part is text, so that two games can be compared and the difference named. */
export type Transcript = Readonly<Record<'winners' | 'scores' | 'length' | 'metrics' | 'moves', string>>

const OTHER = {
  winners: 'other winners',
  scores: 'other scores',
  length: 'another length',
  metrics: 'other metrics',
  moves: 'other moves',
}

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

/** Of the game that has just been played and recorded. */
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

/** The game that these decisions give at a table with no bots, as far as they are legal there. */
export function playAlone(kit: Kit, seated: SeatedMatch, game: number, decisions: readonly number[]): Transcript {
  const { match, legal } = seated
  let made = 0
  let moves = 0
  for (seated.start(game); match.seat !== OVER && moves < MOST_MOVES; moves++) {
    legalActions(match, legal)
    if (legal.count !== 1 && !legal.has(decisions[made])) break
    match.advance(legal.count === 1 ? legal.at(0) : decisions[made++])
  }
  if (match.seat === OVER) return transcribe(kit, match, decisions.slice(0, made), moves)
  return { winners: '', scores: '', length: '', metrics: '', moves: 'cut short' }
}

/** "other winners and other moves", or nothing if the two games are the same. */
function differences(a: Transcript, b: Transcript): string {
  const parts = (Object.keys(OTHER) as (keyof Transcript)[]).filter((part) => a[part] !== b[part])
  return b.moves === 'cut short' ? OTHER.moves : listed(parts.map((part) => OTHER[part]))
}

function namesOf(modules: readonly Source[]): string {
  return modules.map(({ name }) => name).join(' or ')
}

/** A module that carries state from game to game, or has luck of its own, would make results depend on the workers. */
export function demandRepeat(first: Transcript, again: Transcript, modules: readonly Source[]): void {
  const found = differences(first, again)
  if (!found) return
  throw new RunError(
    `it went differently when played again: the same game twice had ${found}. ${namesOf(modules)} keeps something from game to game, or uses ` +
      'Math.random or the clock: reset everything in start(), keep state in the match or the player, and draw only from the stream that is handed in',
  )
}

export function demandUntouched(played: Transcript, alone: Transcript, modules: readonly Source[]): void {
  const found = differences(played, alone)
  if (!found) return
  throw new RunError(
    `the same game twice had ${found}, when its decisions were made again with no bot at the table. In ${namesOf(modules)}, a bot writes to its view, or guess() ` +
      'shares something with the real game, or start() leaves something from the game before',
  )
}
