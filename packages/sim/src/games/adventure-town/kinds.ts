import type { Rules } from '@townsim/engine/adventure-town/rules'
import type { BuildingCopy } from '@townsim/engine/adventure-town/town'

/** A row of the town's sheet. Results pool its copies under its one name. */
export interface BuildingKind {
  readonly name: string
  readonly site: BuildingCopy
  /** Their places in the town. */
  readonly copies: readonly number[]
}

export function kindsIn({ sites }: Rules): BuildingKind[] {
  return sites.flatMap((site, first) => {
    const copies = [...sites.keys()].filter((building) => sites[building].row === site.row)
    return copies[0] === first ? { name: site.building.name, site, copies } : []
  })
}
