import type { Player } from 'townsim/bots'
import type { AdventureTownView } from 'townsim/engine'

/** Claims when it can, else finishes a line, else does anything but pass. */
export default {
  choose(view, legal, random) {
    const of = (...kinds: string[]) => [...legal].find((action) => kinds.includes(view.move(action).kind))
    return of('claim') ?? of('row', 'column') ?? of('cell', 'build') ?? legal.pick(random)
  },
} satisfies Player<AdventureTownView>
