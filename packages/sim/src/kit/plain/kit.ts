import { isCardList } from '@townsim/engine/plain/card-list'
import type { PlainGame } from '@townsim/engine/plain/define'
import type { Kit } from '../kit.ts'
import { cardSheet } from './card-sheet.ts'
import { plainNarrator } from './narrator.ts'

/** Fills in the narrator and card sheets that any plain game gets. The kit's own members take priority. */
export function withPlainParts(kit: Kit, game: PlainGame): Kit {
  const lists = Object.entries(game.options ?? {}).flatMap(([key, declared]) =>
    isCardList(declared)
      ? [[key, cardSheet(key, declared, key === game.cardText?.option ? game.cardText : undefined)]]
      : [],
  )
  return { narrator: plainNarrator, ...kit, sheets: { ...Object.fromEntries(lists), ...kit.sheets } }
}
