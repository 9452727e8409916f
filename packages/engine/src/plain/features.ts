import { PileInView, SecretInView } from './pile-in-view.ts'
import { copyState } from './state.ts'
import type { PlainView } from './table.ts'
import { valueText } from './words.ts'

/** What a saved `view-net` reads of a view: a pile is its size, its top card and how many it holds of each card. */
export function featuresOf({ seat, turn, state }: PlainView): object {
  const counted = copyState(state, (piece) => {
    if (piece instanceof SecretInView) return { value: piece.value }
    if (!(piece instanceof PileInView)) return undefined
    const holds: Record<string, number> = {}
    for (const card of piece.cards) if (card !== null) holds[valueText(card)] = (holds[valueText(card)] ?? 0) + 1
    return { size: piece.size, top: valueText(piece.top), holds }
  })
  return { seat, turn, state: counted }
}
