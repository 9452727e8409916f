import { InputError } from '../text/errors.ts'

function encodingOf(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le'
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be'
  const zero = bytes.indexOf(0)
  return zero < 0 || bytes.length % 2 === 1 ? undefined : zero % 2 === 1 ? 'utf-16le' : 'utf-16be'
}

/** UTF-8, UTF-16 or Windows-1252, as it stands. */
export function textIn(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes) ?? 'utf-8', { fatal: true }).decode(bytes)
  } catch {
    // Without `stream`, some releases of Node read this encoding as Latin-1.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true })
  }
}

/** The same without a byte-order mark, and with every line end a `\n`. */
export function decode(bytes: Uint8Array, name: string): string {
  const text = textIn(bytes)
  if (text.includes('\0'))
    throw new InputError(`${name}: it is not a text file. Save it as CSV, xlsx, ods, YAML or JSON.`)
  const lines = text.replace(/^\ufeff+/, '').replace(/\r\r?\n|[\r\u2028\u0085]/g, '\n')
  // Some old programs end a file with Ctrl-Z.
  const whole = lines.endsWith('\x1a') ? lines.slice(0, -1) : lines
  // Text that was pasted from a chat may still be in its Markdown fence.
  const ending = whole.trimEnd()
  return /^```\w*\n/.test(whole) && ending.endsWith('\n```') ? ending.slice(whole.indexOf('\n'), -3) : whole
}
