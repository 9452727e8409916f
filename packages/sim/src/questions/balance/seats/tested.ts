// What `run`, `sweep`, `why` and `tune` may say of the seats when nobody chose their players.

import { rejudged } from '../../../result/verdict.ts'
import type { Fairness, VariantResult } from '../../../schema/result.ts'
import { asksForFairness } from '../../../schema/target.ts'
import { listed } from '../../../text/words.ts'
import type { HostInquiry } from '../../general.ts'
import { Panel } from '../panel.ts'
import { judgeSeats, type SeatVerdict } from './judge.ts'

/** Its own figures settle the seats if there is nothing to compare, no choice to make, or no verdict to be had. */
function restsOnPlayers({ seats, fairness, metrics, unplayed, weakPlayers, endings, goal }: VariantResult): boolean {
  const isCompared = seats.length > 1 && fairness.by !== 'table' && (endings.won > 0 || goal === 'score')
  return isCompared && Boolean(metrics.decisions.value) && !unplayed && !weakPlayers
}

function fairnessOf(usual: Fairness, { conclusion: { status, text }, side }: SeatVerdict): Fairness {
  const answer = status === 'fine' ? 'even' : status === 'problem' ? 'uneven' : 'undecided'
  const seats = (sign: number): number[] =>
    side && usual.by !== 'team' && sign * side.lead > 0 ? [side.place + 1] : []
  return { ...usual, answer, text, ahead: seats(1), behind: seats(-1), gamesToSettle: undefined }
}

/**
 * Where the target is fairness, it gives these results a panel's verdict on their seats. Otherwise it marks them as
 * having none. They are changed in place, since the runner knows each by its identity.
 */
export async function testSeats(inquiry: HostInquiry, results: readonly VariantResult[]): Promise<void> {
  const { namesBots, secondOpinion, target, confidence } = inquiry.session.study
  for (const result of namesBots ? [] : results.filter(restsOnPlayers)) {
    if (target && asksForFairness(target)) {
      const verdict = await judgeSeats(await Panel.of(inquiry, inquiry.runner.variantOf(result)))
      if (!verdict) continue
      Object.assign(result, rejudged({ ...result, fairness: fairnessOf(result.fairness, verdict) }, target, confidence))
    } else if (!secondOpinion) {
      const players = listed(result.bots.map(({ bot }) => bot))
      const text = `The ${result.teams ? 'teams' : 'seats'} are not judged, since only ${players} played, and other players may favour others. townsim review tests them.`
      result.fairness = { ...result.fairness, text, isUntested: true }
    }
  }
}
