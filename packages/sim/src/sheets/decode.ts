import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { chardet } from 'jschardet'
import { InputError } from '../text/errors.ts'

/** Given every encoding to choose from, a detector takes a short Windows-1252 file for Baltic or Japanese. */
const ENCODINGS = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252']

/** The text of a file that someone typed or exported, without a byte-order mark, and with every line end a `\n`. */
export function decode(bytes: Uint8Array, name: string): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: Number.MAX_SAFE_INTEGER })
  // The detector's `utf-16-le` is the Encoding Standard's `utf-16le`.
  const text = legacyHookDecode(bytes, encoding?.replace('16-', '16'))
  if (text.includes('\0'))
    throw new InputError(`${name}: it is not a text file. Save it as CSV, xlsx, ods, YAML or JSON.`)
  const lines = text.replace(/^\ufeff+/, '').replace(/\r\r?\n|[\r\u2028\u0085]/g, '\n')
  // Some old programs end a file with Ctrl-Z.
  const whole = lines.endsWith('\x1a') ? lines.slice(0, -1) : lines
  // Text that was pasted from a chat may still be in its Markdown fence.
  const ending = whole.trimEnd()
  return /^```\w*\n/.test(whole) && ending.endsWith('\n```') ? ending.slice(whole.indexOf('\n'), -3) : whole
}
