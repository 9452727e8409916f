import { apply, OVER } from '@townsim/engine/game'
import type { Narrator } from '../kit/narrator.ts'
import { lineUp, type Setting, type Variant } from '../plan/plan.ts'
import { DEFAULT_SCALE } from '../plan/tally.ts'
import { escapeHtml } from '../text/escape.ts'
import { counted, listed, singular } from '../text/words.ts'
import { deviates } from './deviants.ts'
import { SKILL } from './deviation-policies.ts'
import { Guard } from './guard.ts'
import { metricsOf } from './inspect.ts'
import type { Context, Loader } from './loader.ts'
import { ENDINGS, Outcome } from './outcome.ts'
import type { SeatedMatch } from './seated-match.ts'

export interface ReplaySetting extends Setting {
  readonly variants: readonly [Variant]
  readonly number: number
}

/** A picture of the game as it stood after this many lines of the story. */
export interface Frame {
  readonly lines: number
  readonly html: string
  readonly hasBegun: boolean
  /** How many of the story's actions lead to it. */
  readonly moves: number
}

export interface Ending {
  readonly ending: (typeof ENDINGS)[number] | 'lost'
  readonly length: number
  /** Seats, from 1. */
  readonly winners: number[]
  readonly scores?: number[]
  readonly metrics: Record<string, number>
}

export interface Story {
  readonly bots: string[]
  readonly lines: string[]
  readonly backdrop: string
  readonly frames: Frame[]
  readonly outcome?: Ending
  /** Every move, forced or not. */
  readonly actions: number[]
  /** Where it has stopped for a person: the choices, and the one that the seat's bot would make. */
  readonly turn?: Pick<Prompt, 'choices'> & { readonly hint: number }
}

/** What a person at the table is shown: the news since the last prompt, then the position and the choices, if any. */
export interface Prompt {
  readonly lines: string[]
  readonly position: string
  readonly choices: { action: number; name: string }[]
}

/** Pictures past this many characters are left out of a replay page. */
const MOST_PICTURES = 50_000_000

/** The narrator of a game that has none: it names each move. */
function moveLister({ seatLabels }: Variant): Narrator {
  return {
    narrate: (match, say) => (seat, action) =>
      say(`${seatLabels[seat]}: ${match.actionName(action)}`, match.isSecret?.(action) ? [seat] : undefined),
  }
}

function choicesAt({ legal, match }: SeatedMatch): Prompt['choices'] {
  return [...legal].map((action) => ({ action, name: match.actionName(action) }))
}

/** One game with its story told: all of it, or for a `viewer` only what that seat may know. */
class Narration {
  lines: string[] = []
  readonly frames: Frame[] = []
  readonly actions: number[] = []
  backdrop = ''
  /** Adds a picture of the present position, if pictures are wanted. */
  pause = (): void => {}
  private pictured = 0

  constructor(
    readonly context: Context,
    readonly seated: SeatedMatch,
    private readonly variant: Variant,
  ) {}

  static async begin(
    showing: ReplaySetting,
    context: Context,
    viewer: number | undefined,
    pictures: boolean,
  ): Promise<Narration> {
    const { kit } = context
    const [variant] = showing.variants
    const seated = await Guard.seatedMatch(context, showing, variant)
    const { match } = seated
    const narration = new Narration(context, seated, variant)
    const say = (line: string, onlyFor?: readonly number[]): void => {
      if (viewer === undefined || onlyFor === undefined || onlyFor.includes(viewer)) narration.lines.push(line)
    }
    const narrator = kit.narrator ?? moveLister(variant)
    if (pictures) narration.backdrop = narrator.backdrop?.(match) ?? ''
    const draw = (): string => {
      const own = viewer === undefined ? narrator.picture?.(match) : narrator.pictureFor?.(match, viewer)
      const shown = own === undefined && kit.game.show?.(match.view(viewer ?? Math.max(0, match.seat)))
      return own ?? (shown ? `<pre>${shown.split('\n').map(escapeHtml).join('\n')}</pre>` : '')
    }
    narration.pause = () => {
      if (!pictures || narration.pictured > MOST_PICTURES) return
      const { lines, actions, frames } = narration
      const html = draw()
      narration.pictured += html.length
      frames.push({ lines: lines.length, html, hasBegun: narrator.hasBegun?.(match) ?? true, moves: actions.length })
    }
    const beforeMove = narrator.narrate(match, say, narrator.picture ? narration.pause : () => {}, viewer)
    const { onMove } = seated
    seated.onMove = (seat, action) => {
      if (!narrator.picture && narration.actions.length > 0) narration.pause()
      ;(typeof beforeMove === 'function' ? beforeMove : onMove)?.(seat, action)
      narration.actions.push(action)
    }
    if (seated.deviants) {
      seated.deviants.onHabit = (habit, action, usual) => {
        if (habit !== SKILL)
          say(
            `» ${variant.seatLabels[match.seat]} deviates (${habit}): ${match.actionName(action)}, and not ${match.actionName(usual)}.`,
            [match.seat],
          )
      }
    }
    seated.begin(showing.number)
    return narration
  }

  /** Reads the outcome as a run does, and adds it to the story. */
  end(): Ending {
    const metrics = metricsOf(this.context)
    const outcome = new Outcome(this.seated, metrics)
    outcome.read()
    const { length } = outcome
    const labels = this.variant.seatLabels
    const seats = [...labels.keys()].filter((seat) => outcome.won[seat] === 1)
    const scores = [...outcome.scores].map((score) => score / DEFAULT_SCALE)
    const unit = this.context.kit.game.unit ?? 'moves'
    const ending = outcome.isLost ? 'lost' : ENDINGS[outcome.ending]
    const news = {
      won: `Won by ${listed(seats.map((seat) => labels[seat]))}`,
      drawn: 'Drawn',
      lost: 'Lost',
      stalled: 'Stalled, with no winner,',
      limit: `Stopped at the ${singular(unit)} limit, with no winner,`,
    }
    if (scores.length > 0)
      this.lines.push(`Scores: ${scores.map((score, seat) => `${labels[seat]}: ${score}`).join(', ')}.`)
    this.lines.push(`${news[ending]} after ${counted(length, unit)}.`)
    const values = Object.entries(metrics).map(([name, { scale = DEFAULT_SCALE }], i) => [
      name,
      outcome.metrics[i] / scale,
    ])
    const winners = seats.map((seat) => seat + 1)
    return { ending, length, winners, ...(scores.length > 0 && { scores }), metrics: Object.fromEntries(values) }
  }
}

/**
 * Tells a game, or only its first `moves` if it is known to fail. It begins with any `actions` that are given; and if the
 * viewer `isPlaying`, it stops at that seat's next decision.
 */
export async function tellGame(
  input: ReplaySetting & {
    pictures: boolean
    moves?: number
    viewer?: number
    actions?: readonly number[]
    isPlaying?: boolean
  },
  context: Context,
): Promise<Story> {
  const narration = await Narration.begin(input, context, input.viewer, input.pictures)
  const { seated, lines, frames, backdrop, actions } = narration
  const { match } = seated
  if (input.isPlaying) seated.human = input.viewer ?? OVER
  seated.repeat(input.actions ?? [])
  seated.play(input.moves)
  const bots = lineUp(input.variants[0])
  const outcome = input.moves === undefined && match.seat === OVER ? narration.end() : undefined
  const turn = input.isPlaying && !outcome ? { choices: choicesAt(seated), hint: seated.hint() } : undefined
  if (turn || frames.at(-1)?.moves !== actions.length) narration.pause()
  const { deviation } = input.variants[0]
  const labelOf = (place: number, seat: number): string =>
    deviation && deviates(deviation.seats, bots.length, input.number, seat) ? 'the strategy' : bots[place].label
  return { bots: [...seated.places].map(labelOf), lines, backdrop, frames, outcome, actions, turn }
}

/** The game in which a person is playing, kept between turns by the thread that plays it. */
const inPlay = new WeakMap<Loader, Narration>()

/** Starts a game with a person in `seat`, or with `action` goes on with the one that this thread has started. */
export async function takeTurn(
  input: ReplaySetting & { seat: number; action?: number },
  context: Context,
): Promise<Prompt> {
  const kept = input.action === undefined ? undefined : inPlay.get(context.loader)
  const narration = kept ?? (await Narration.begin(input, context, input.seat, false))
  inPlay.set(context.loader, narration)
  const { seated } = narration
  const { match } = seated
  seated.human = input.seat
  if (input.action !== undefined) {
    seated.onMove?.(input.seat, input.action)
    apply(match, input.action)
    seated.moves++
  }
  seated.play()
  if (match.seat === OVER) narration.end()
  const lines = narration.lines.splice(0)
  if (match.seat === OVER) return { lines, position: '', choices: [] }
  return { lines, position: context.kit.game.show?.(match.view(input.seat)) ?? '', choices: choicesAt(seated) }
}
