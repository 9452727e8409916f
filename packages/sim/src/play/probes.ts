import type { Counter, Counters, Probe } from '../kit/explainer.ts'
import type { Kit } from '../kit/kit.ts'
import type { Recorder } from '../plan/recorder.ts'
import { RunError } from '../text/errors.ts'
import { LeadProbe } from './lead.ts'
import { SurveyProbe } from './moves/survey.ts'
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

/** The survey of moves, and the probe that any game with standings has. */
export function surveysOf(
  kit: Kit,
  seated: SeatedMatch,
  recorder: Recorder,
  payoffOf: (seat: number) => number,
): Probe[] {
  const { match } = seated
  const halfTime = (): number => kit.why?.halfTime?.(match) ?? seated.length / 2
  return [
    ...(match.standing && match.players > 1 ? [new LeadProbe(seated, recorder, halfTime)] : []),
    new SurveyProbe(kit, seated, recorder, payoffOf),
  ]
}

/** Sets the kit's probe and these others to watch a match. Unless one must see each move, it still plays on by itself. */
export function attachProbes({ why }: Kit, seated: SeatedMatch, recorder: Recorder, others: readonly Probe[]): Probe[] {
  const probes = [...(why?.probe ? [why.probe(seated.match, countersOn(recorder))] : []), ...others]
  const watching = probes.filter((probe) => probe.beforeMove)
  if (watching.length === 0) return probes
  seated.onMove = (seat, action) => {
    for (let i = 0; i < watching.length; i++) watching[i].beforeMove?.(seat, action)
  }
  return probes
}
