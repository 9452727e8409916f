import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'

/** JSON or XML, which is UTF-8 unless a byte-order mark says otherwise. */
export function decodeUnicode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes)
}
