import type { GameInfo } from '../../../plan/plan.ts'
import type { VariantResult } from '../../../schema/result.ts'

/** Why a setting whose seats are even does not count, as a clause: it must be as much of a game as the `usual` one. */
export function flawIn(
  { activity = 'decisions' }: GameInfo,
  result: VariantResult,
  usual: VariantResult,
): string | undefined {
  if (result.seats.length < 2) return 'it has one seat'
  if (result.tableWins) return 'it has one team'
  const wonOutright = ({ endings, games, sharedWins }: VariantResult): number =>
    endings.won / games - (sharedWins.value ?? 0)
  if (result.goal !== 'score' && wonOutright(result) < Math.max(0.25, 0.75 * wonOutright(usual)))
    return 'too few games have one winner'
  return (result.metrics[activity].value ?? 0) < (usual.metrics[activity].value ?? 0) / 2
    ? `too little happens: ${activity} is under half of what it was`
    : undefined
}
