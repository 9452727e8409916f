import CRC32 from 'crc-32'
import { strFromU8, unzipSync } from 'fflate'
import { SaxesParser } from 'saxes'
import { InputError } from '../text/errors.ts'
import { LIMITS } from './limits.ts'
import { TooLarge } from './spreadsheet.ts'
import { decodeUnicode } from './text.ts'

/** Names come without their namespace prefix. If that makes two attributes alike, the last one wins. */
export interface Visitor {
  open?(tag: string, attributes: Record<string, string | undefined>): void
  text?(text: string): void
  /** `text` is the element's content, if it has no child elements. */
  close?(tag: string, text: string): void
}

function local(name: string): string {
  return name.slice(name.indexOf(':') + 1)
}

/** Normalises a part's name: writers differ in case, slashes and percent-encoding. */
function partName(path: string): string {
  const plain = path.replace(/(%[\da-f]{2})+/gi, (escapes) =>
    new TextDecoder().decode(Uint8Array.from(escapes.slice(1).split('%'), (hex) => Number.parseInt(hex, 16))),
  )
  return plain.replaceAll('\\', '/').replace(/^\//, '').toLowerCase()
}

/** A file's CRC-32, from the zip's central directory. fflate neither checks nor exposes it. */
function recordedCrc(zip: Uint8Array, name: string): number | undefined {
  const fields = new DataView(zip.buffer, zip.byteOffset, zip.length)
  for (let at = zip.length - 46; at >= 0; at--) {
    if (fields.getUint32(at, true) !== 0x02014b50) continue
    const length = fields.getUint16(at + 28, true)
    const isLatin1 = (fields.getUint16(at + 8, true) & 0x800) === 0
    if (length <= 4 * name.length && strFromU8(zip.subarray(at + 46, at + 46 + length), isLatin1) === name)
      return fields.getInt32(at + 16, true)
  }
  return undefined
}

/** A zip of XML parts, as xlsx and ods files are. */
export class Archive {
  private unpacked = 0

  constructor(
    private readonly bytes: Uint8Array,
    readonly name: string,
  ) {}

  damaged(): InputError {
    return new InputError(
      `${this.name}: it is damaged, or is not an xlsx or ods workbook. Open it and save it again as .xlsx.`,
    )
  }

  /** Walks one part's XML, and returns whether the part is there. */
  visit(path: string, visitor: Visitor): boolean {
    const parser = new SaxesParser({ position: false })
    let text = ''
    let depth = 0
    parser.on('opentag', (tag) => {
      if (++depth > 5 * LIMITS.nesting) throw new Error('nested too deep')
      text = ''
      const attributes: Record<string, string> = {}
      for (const key in tag.attributes) attributes[local(key)] = tag.attributes[key] as string
      visitor.open?.(local(tag.name), attributes)
    })
    for (const event of ['text', 'cdata'] as const)
      parser.on(event, (more: string) => {
        text += more
        visitor.text?.(more)
      })
    parser.on('closetag', (tag) => {
      depth--
      visitor.close?.(local(tag.name), text)
    })
    try {
      const part = this.unpack(partName(path))
      if (part) parser.write(decodeUnicode(part)).close()
      return part !== undefined
    } catch (error) {
      throw error instanceof InputError ? error : this.damaged()
    }
  }

  /** fflate unpacks no more than the declared size, so limiting that size stops a zip bomb. */
  private unpack(path: string): Uint8Array | undefined {
    let entries = 0
    const found = unzipSync(this.bytes, {
      filter: (file) => {
        if (++entries > LIMITS.rows) throw new Error('too many parts')
        if (partName(file.name) !== path) return false
        const size = Math.max(file.originalSize, file.size)
        if (this.unpacked + size > LIMITS.unpackedBytes) {
          throw new TooLarge(
            `${this.name}: unpacked, it is larger than the limit of ${LIMITS.unpackedBytes / 2 ** 20} MB. Pick one sheet with #Sheet, or copy it to a file of its own.`,
          )
        }
        this.unpacked += size
        return true
      },
    })
    const [[name, part] = [], twin] = Object.entries(found)
    if (part && (twin || CRC32.buf(part) !== recordedCrc(this.bytes, name as string))) throw this.damaged()
    return part
  }
}
