import type { Conclusion } from '../../schema/result.ts'
import type { Panel } from '../balance/panel.ts'
import { tableClaim } from '../second-opinion/claims.ts'
import type { OwnClaims } from '../second-opinion/panel.ts'

/** A kit's conclusions. A problem that the usual players show stays one only if the panel's other kind bears it out. */
export async function confirmedByPanel(
  panel: Panel,
  found: readonly Conclusion[],
  { claims, tables, again }: OwnClaims,
): Promise<Conclusion[]> {
  const claimOn = ({ status, kind, subject }: Conclusion) =>
    claims.find((claim) => status === 'problem' && claim.kind === kind && (claim.subject ?? subject) === subject)
  const kind = panel.kinds.find((each) => each !== panel.usual)
  if (!kind || !found.some(claimOn)) return [...found]
  const obstacle = await panel.obstacle()
  const theirs = obstacle ? [] : await again({ ...(await panel.table(kind)).variant, takings: undefined })
  return found.map((each) => {
    const claim = claimOn(each)
    if (!claim) return each
    const { holds } = tableClaim(claim, tables, [{ players: kind.name, isTrained: false, found: theirs }])
    const told = holds ? 'So it is with' : holds === null ? 'That is not confirmed by' : 'That is not so with'
    return { ...each, status: holds ? each.status : 'unknown', text: `${each.text} ${told} ${kind.name}.` }
  })
}
