import { type CardList, type Columns, cardList, type Row } from '@townsim/engine/plain/card-list'
import { parseSheet } from '../../sheets/read.ts'
import type { SheetFile } from '../../sheets/spreadsheet.ts'
import { cardReader } from './card-reader.ts'

/** A card list whose default is in a file that has been found. */
export async function cardsIn<const C extends Columns>(
  found: Omit<SheetFile, 'key'>,
  columns: C,
): Promise<CardList<C>> {
  const [list, file] = [cardList(columns, []), { ...found, key: 'cards' }]
  const { value, ...remarks } = await parseSheet(cardReader(columns), file)
  // A game's declarations are shown and copied, and the file is no part of them.
  return Object.defineProperty({ ...list, default: value as readonly Row<C>[], remarks }, 'file', { value: file })
}
