import { relative } from 'node:path'
import { fileURLToPath } from 'node:url'
import { type CardList, type Columns, cardList, type Row } from '@townsim/engine/plain/card-list'
import { cardReader } from '../kit/plain/card-reader.ts'
import { mostBytesOf, parseSheet } from '../sheets/read.ts'
import { InputError } from '../text/errors.ts'
import { DiskFiles } from './files.ts'

/**
 * A card list whose default is a file, in any format that townsim reads: `new URL('cards.csv', import.meta.url)`. The
 * URL's `#` part names a worksheet.
 */
export async function readCards<const C extends Columns>(file: URL, columns: C): Promise<CardList<C>> {
  const list = cardList(columns, [])
  if (!(file instanceof URL))
    throw new InputError(`readCards: give the file as a URL, such as new URL('${file}', import.meta.url).`)
  const name = relative(process.cwd(), fileURLToPath(file))
  const bytes = new DiskFiles(process.cwd()).read(name, '.', mostBytesOf(name))
  const worksheet = file.hash ? decodeURIComponent(file.hash.slice(1)) : undefined
  const { value, ...remarks } = await parseSheet(cardReader(columns), { key: 'cards', name, bytes, worksheet })
  return { ...list, default: value as readonly Row<C>[], remarks }
}
