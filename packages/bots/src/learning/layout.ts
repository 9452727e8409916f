// The inputs of a saved `view-net`: a text as one-hot inputs, and a number both as it is and interpolated between knots.

import { isRecord } from './model.ts'
import type { Inputs, Net } from './net.ts'

const MOST_DEPTH = 8
/** A number is spread over at most this many inputs, each standing for a stretch of its range. */
const KNOTS = 11

/** What has been seen to vary at one place in a game's views. */
export interface Layout {
  /** The least and the greatest number. */
  range?: [number, number]
  /** Texts, truth values and nulls, as text. */
  texts?: string[]
  /** By key, index or member. A text with many values goes by its characters. */
  parts?: Record<string, Layout>
}

export function isLayout(value: unknown, depth = 0): value is Layout {
  if (!isRecord(value) || depth > MOST_DEPTH + 1) return false
  const { range = [0, 1], texts = [], parts = {} } = value
  return (
    Array.isArray(range) &&
    range.length === 2 &&
    range.every(Number.isFinite) &&
    range[0] < range[1] &&
    Array.isArray(texts) &&
    isRecord(parts) &&
    Object.values(parts).every((part) => isLayout(part, depth + 1))
  )
}

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value)
}

/** A list with an item for each seat is rotated to start at the viewer's, so that what one seat learns serves all. */
function partOf(value: unknown, key: string, index: number, seat: number, players: number): unknown {
  if (typeof value === 'string') return value[index]
  if (isList(value)) return value[value.length === players && index < players ? (index + seat) % players : index]
  if (value instanceof Set) return value.has(key) || value.has(index)
  if (value instanceof Map) return value.get(key) ?? value.get(index)
  return (value as Record<string, unknown>)[key]
}

/** Writes views of one layout as a net's inputs. */
export class ViewReader {
  /** The most pairs that a view can take. */
  readonly pairs: number
  private readonly low: number
  private readonly span: number
  private readonly knots: number
  private readonly first: number
  private readonly texts: Map<string, number>
  private readonly parts: { key: string; index: number; reader: ViewReader }[]

  constructor(
    { range, texts = [], parts = {} }: Layout,
    inputs: Inputs,
    private readonly players: number,
  ) {
    const [low, high] = range ?? [0, 0]
    this.low = low
    this.span = high - low
    this.knots = !range ? 0 : Number.isInteger(this.span) && this.span < KNOTS + 2 ? this.span + 1 : KNOTS
    this.first = inputs.take(range ? 1 + this.knots : 0)
    this.texts = new Map(texts.map((text) => [text, inputs.take()]))
    this.parts = Object.entries(parts).map(([key, part]) => ({
      key,
      index: Number(key),
      reader: new ViewReader(part, inputs, players),
    }))
    this.pairs = this.parts.reduce((sum, { reader }) => sum + reader.pairs, 3)
  }

  /** A number goes in as it is, and as the two knots on either side of it. */
  write(net: Net, value: unknown, seat: number): void {
    if (value === undefined) return
    if (typeof value === 'number') {
      if (this.knots === 0 || !Number.isFinite(value)) return
      const share = (value - this.low) / this.span
      const place = Math.min(1, Math.max(0, share)) * (this.knots - 1)
      const knot = Math.min(this.knots - 2, Math.floor(place))
      if (this.knots > 3) net.put(this.first, 4 * (Math.min(2, Math.max(-1, share)) - 0.5))
      net.put(this.first + 1 + knot, Math.fround(knot + 1 - place))
      net.put(this.first + 2 + knot, Math.fround(place - knot))
      return
    }
    if (this.texts.size > 0 && (typeof value !== 'object' || value === null)) {
      const input = this.texts.get(String(value))
      if (input !== undefined) net.flag(input)
    }
    if (value === null) return
    for (const { key, index, reader } of this.parts)
      reader.write(net, partOf(value, key, index, seat, this.players), seat)
  }
}
