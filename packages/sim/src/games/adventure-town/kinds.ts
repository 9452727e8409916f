import type { Rules } from '@townsim/engine/adventure-town/rules'
import type { Site } from '@townsim/engine/adventure-town/town'

/** A row of the town's sheet. Results pool its copies under its one name. */
export interface Kind {
  readonly name: string
  readonly site: Site
  /** Their places in the town. */
  readonly copies: readonly number[]
}

export function kindsIn({ sites }: Rules): Kind[] {
  return sites.flatMap((site, first) => {
    const copies = [...sites.keys()].filter((building) => sites[building].row === site.row)
    return copies[0] === first ? { name: site.building.name, site, copies } : []
  })
}
