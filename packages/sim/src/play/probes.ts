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

/** Sets the kit's probe, the survey of moves, and the probe that any game with standings has, to watch a match. */
export function attachProbes(
  kit: Kit,
  seated: SeatedMatch,
  recorder: Recorder,
  payoffOf: (seat: number) => number,
): Probe[] {
  const { why } = kit
  const { match } = seated
  const halfTime = (): number => why?.halfTime?.(match) ?? seated.length / 2
  const probes: Probe[] = [
    ...(why?.probe ? [why.probe(match, countersOn(recorder))] : []),
    ...(match.standing && match.players > 1 ? [new LeadProbe(seated, recorder, halfTime)] : []),
    new SurveyProbe(kit, seated, recorder, payoffOf),
  ]
  const watching = probes.filter((probe) => probe.beforeMove)
  seated.onMove = (seat, action) => {
    for (let i = 0; i < watching.length; i++) watching[i].beforeMove?.(seat, action)
  }
  return probes
}
