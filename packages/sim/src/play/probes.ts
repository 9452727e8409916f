import type { Counter, Counters, Probe } from '../kit/explainer.ts'
import type { Kit } from '../kit/kit.ts'
import type { Variant } from '../plan/plan.ts'
import type { Recorder } from '../plan/recorder.ts'
import { RunError } from '../text/errors.ts'
import { CardProbe } from './cards/card-probe.ts'
import { MOST_EXAMPLES } from './deviation-counting.ts'
import { LeadProbe } from './lead.ts'
import { SurveyProbe } from './moves/survey.ts'
import type { Outcome } from './outcome.ts'
import type { SeatedMatch } from './seated-match.ts'

/** A kit's counters, which refuse what a tally cannot hold exactly. */
function countersOn(recorder: Recorder): Counters {
  const checked = (name: string, counter: Counter): Counter => ({
    add(value) {
      if (!Number.isSafeInteger(value) || value < 0)
        throw new RunError(`the counter "${name}" was given ${value}; it takes whole numbers from 0`)
      counter.add(value)
    },
  })
  return {
    histogram: (name) => checked(name, recorder.histogram(name)),
    moments: (name) => checked(name, recorder.moments(name)),
  }
}

export function ownProbe({ why }: Kit, seated: SeatedMatch, recorder: Recorder): Probe[] {
  return why?.probe ? [why.probe(seated.match, countersOn(recorder))] : []
}

function leadProbe(kit: Kit, seated: SeatedMatch, recorder: Recorder): Probe[] {
  const { match } = seated
  const halfTime = (): number => kit.why?.halfTime?.(match) ?? seated.length / 2
  return (match.standing ?? match.score) && match.players > 1 ? [new LeadProbe(seated, recorder, halfTime)] : []
}

/** The survey of moves, and the probe that any game with standings has. */
export function surveysOf(
  kit: Kit,
  seated: SeatedMatch,
  recorder: Recorder,
  payoffOf: (seat: number) => number,
): Probe[] {
  return [
    ...(seated.match.standing ? leadProbe(kit, seated, recorder) : []),
    new SurveyProbe(kit, seated, recorder, payoffOf),
  ]
}

/** Who leads, who takes which cards, and some games that each seat wins. */
export function watchersOf(
  kit: Kit,
  seated: SeatedMatch,
  recorder: Recorder,
  { takings }: Variant,
  { won }: Outcome,
): Probe[] {
  const wins = recorder.histograms('won', won.length)
  const examples: Probe = {
    gameEnded() {
      if (seated.game <= MOST_EXAMPLES)
        for (const [seat, games] of wins.entries()) if (won[seat] === 1) games.add(seated.game)
    },
  }
  return [
    ...leadProbe(kit, seated, recorder),
    ...(takings ? [new CardProbe(seated, recorder, seated.readers.takings())] : []),
    examples,
  ]
}

/** Sets probes to watch a match. Unless one must see each move, it still plays on by itself. */
export function attachProbes(seated: SeatedMatch, probes: readonly Probe[]): void {
  const watching = probes.filter((probe) => probe.beforeMove)
  if (watching.length === 0) return
  seated.onMove = (seat, action) => {
    for (let i = 0; i < watching.length; i++) watching[i].beforeMove?.(seat, action)
  }
}
