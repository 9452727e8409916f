/** Determinizes what a player cannot see, for a search: who holds the other tokens, and where the other players are. */

import type { Random } from '../random.ts'
import type { Crowd } from './crowd.ts'
import type { Ground } from './ground.ts'
import type { Purse } from './purse.ts'
import type { Sight } from './sight.ts'
import type { SeatView } from './view.ts'

/**
 * Copies the viewer's purse and deals the other tokens. The later it is, the likelier each has left its first owner.
 */
export function guessPurses(view: SeatView, purses: readonly Purse[], random: Random): void {
  const { rules, seat: viewer } = view
  const { players } = rules
  const moved = (0.7 * Math.max(0, view.tick - rules.whistle)) / (rules.end - rules.whistle)
  const anyOther = (): number => (viewer + 1 + random.below(players - 1)) % players
  for (let seat = 0; seat < players; seat++) {
    purses[seat].clear()
    purses[seat].coolUntil[viewer] = view.purse.coolUntil[seat]
  }
  const mine = purses[viewer]
  for (let seat = 0; seat < players; seat++) {
    const kind = rules.kinds[seat]
    for (let token = 0; token < rules.tokens[seat]; token++) {
      if (mine.tokens[kind] < view.purse.tokens[kind]) mine.add(kind, 1)
      else purses[seat === viewer || random.fraction() < moved ? anyOther() : seat].add(kind, 1)
    }
  }
  mine.copy(view.purse)
}

/** Puts the sides in sight where they are, and every other player alone on a random tile that is out of sight. */
export function guessCrowd(view: SeatView, crowd: Crowd, ground: Ground, sight: Sight | null, random: Random): void {
  crowd.clear()
  crowd.leaderOf.fill(255)
  const own = crowd.form(view.own.members, view.own.tile)
  own.intent = view.intent
  own.target = view.target
  own.landmark = 0
  for (let i = 0; i < view.seenCount; i++) crowd.form(view.seen[i].members, view.seen[i].tile)
  const { walkable } = ground
  for (let seat = 0; seat < view.rules.players; seat++) {
    if (crowd.leaderOf[seat] !== 255) continue
    let tile = walkable[random.below(walkable.length)]
    // There is such a tile, since the player really stands on one.
    while (sight?.sees(own.tile, tile)) tile = walkable[random.below(walkable.length)]
    crowd.formAlone(seat, tile)
  }
}
