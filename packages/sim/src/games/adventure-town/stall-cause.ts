import { ALL_HEROES } from '@townsim/engine/adventure-town/cards'
import type { AdventureTownMatch } from '@townsim/engine/adventure-town/match'

/** A game stalls when no seat can have a building for every hero that it still wants. */
export function stallCause({ rules, table, quests }: AdventureTownMatch): string {
  const unserved = rules.visitors.reduce((rest, heroes) => rest & ~heroes, ALL_HEROES)
  if (quests.every(({ wanted }) => (wanted & unserved) !== 0)) return 'every quest has a hero that no building serves'
  return (table.unbuiltLow | table.unbuiltHigh) === 0
    ? 'the town has sold out and no seat has buildings enough for its quest'
    : 'the buildings still for sale cannot complete any quest'
}
