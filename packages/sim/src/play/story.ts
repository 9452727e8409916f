import { apply, OVER } from '@townsim/engine/game'
import type { Narrator } from '../kit/narrator.ts'
import { lineUp, type Setting, type Variant } from '../plan/plan.ts'
import { DEFAULT_SCALE } from '../plan/tally.ts'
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

/** One game with its story told: all of it, or for a `viewer` only what that seat may know. */
class Narration {
  lines: string[] = []
  readonly frames: Frame[] = []
  backdrop = ''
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
    const pause = (): void => {
      if (!pictures || !narrator.picture || narration.pictured > MOST_PICTURES) return
      const html = narrator.picture(match)
      narration.pictured += html.length
      narration.frames.push({ lines: narration.lines.length, html, hasBegun: narrator.hasBegun?.(match) ?? true })
    }
    const beforeMove = narrator.narrate(match, say, pause, viewer)
    if (typeof beforeMove === 'function') seated.onMove = beforeMove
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

/** Tells a game, or only its first `moves` if it is known to fail. Pictures show secrets, so a viewer gets none. */
export async function tellGame(
  input: ReplaySetting & { pictures: boolean; moves?: number; viewer?: number },
  context: Context,
): Promise<Story> {
  const narration = await Narration.begin(input, context, input.viewer, input.pictures && input.viewer === undefined)
  const { seated, lines, frames, backdrop } = narration
  seated.play(input.moves)
  const bots = lineUp(input.variants[0])
  const outcome = input.moves === undefined ? narration.end() : undefined
  const { deviation } = input.variants[0]
  const labelOf = (place: number, seat: number): string =>
    deviation && deviates(deviation.seats, bots.length, input.number, seat) ? 'the strategy' : bots[place].label
  return { bots: [...seated.places].map(labelOf), lines, backdrop, frames, outcome }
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
  const choices = [...seated.legal].map((action) => ({ action, name: match.actionName(action) }))
  return { lines, position: context.kit.game.show?.(match.view(input.seat)) ?? '', choices }
}
