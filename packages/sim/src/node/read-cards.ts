import { basename, dirname, join, relative } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { CardList, Columns } from '@townsim/engine/plain/card-list'
import { cardsIn } from '../kit/plain/card-file.ts'
import { mostBytesOf } from '../sheets/read.ts'
import { InputError } from '../text/errors.ts'
import { DiskFiles } from './files.ts'

/** Characters of a file name that `new URL` does not escape: `#`, `?`, and a `%` that starts no UTF-8 escape. */
const AS_TYPED = /[#?]|%(?![0-7][\dA-F]|[C-F][\dA-F]%[89AB][\dA-F])(?<!%[C-F][\dA-F](?:%[89AB][\dA-F]){0,2}%)/gi

/**
 * A card list whose default is a file, in any format that townsim reads: `new URL('cards.csv', import.meta.url)`. The
 * URL's `#` part names a worksheet.
 */
export async function readCards<const C extends Columns>(file: URL, columns: C): Promise<CardList<C>> {
  if (!(file instanceof URL))
    throw new InputError(`readCards: give the file as a URL, such as new URL('${file}', import.meta.url).`)
  const files = new DiskFiles(process.cwd())
  const path = relative(process.cwd(), fileURLToPath(file.href.replace(AS_TYPED, encodeURIComponent)))
  const [, workbook, worksheet] = (!files.isFile(path) && /^(.*?\.[a-z]{3,4})#(.*)$/is.exec(basename(path))) || []
  const name = workbook ? join(dirname(path), workbook) : path
  const bytes = files.read(name, '.', mostBytesOf(name))
  return cardsIn({ name, bytes, worksheet: worksheet || undefined }, columns)
}
