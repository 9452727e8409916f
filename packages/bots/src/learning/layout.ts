// Turns any game's views into a net's inputs. `LayoutFinder` samples views to find which values vary, and `ViewReader`
// encodes those: a text as one-hot inputs, and a number both as it is and interpolated between knots.

import { isRecord } from './model.ts'
import type { Inputs, Net } from './net.ts'

/**
 * Limits on a view: how many values are read, how deeply they are nested, and how many different texts one may hold.
 */
const MOST_PARTS = 800
const MOST_DEPTH = 8
const MOST_TEXTS = 32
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

function keysOf(value: object | string): string[] {
  if (value instanceof Set || value instanceof Map) return [...value.keys()].map(String)
  return Object.keys(value).filter((key) => key !== '__proto__')
}

interface Seen {
  low: number
  high: number
  visits: number
  readonly texts: Set<string>
  readonly parts: Map<string, Seen>
}

function unseen(): Seen {
  return {
    low: Number.POSITIVE_INFINITY,
    high: Number.NEGATIVE_INFINITY,
    visits: 0,
    texts: new Set(),
    parts: new Map(),
  }
}

/** Finds the layout of the views that it is shown. */
export class LayoutFinder {
  private readonly root = unseen()
  private parts = 0

  constructor(private readonly players: number) {}

  add(view: unknown, seat: number, seen = this.root, depth = 0): void {
    if (view === undefined || typeof view === 'function') return
    seen.visits++
    if (typeof view === 'number' && Number.isFinite(view)) {
      seen.low = Math.min(seen.low, view)
      seen.high = Math.max(seen.high, view)
      return
    }
    const isPrimitive = typeof view !== 'object' || view === null
    if (isPrimitive && seen.texts.size <= MOST_TEXTS) seen.texts.add(String(view))
    if ((isPrimitive && (typeof view !== 'string' || view.length < 2)) || depth === MOST_DEPTH) return
    for (const key of keysOf(view as object | string)) {
      if (!seen.parts.has(key) && this.parts++ < MOST_PARTS) seen.parts.set(key, unseen())
      const part = seen.parts.get(key)
      if (part) this.add(partOf(view, key, Number(key), seat, this.players), seat, part, depth + 1)
    }
  }

  /** Whatever never varied is left out. */
  layout(seen = this.root, chances = seen.visits): Layout {
    const isSometimes = seen.visits < chances
    const hasFewTexts = seen.texts.size > 0 && seen.texts.size <= MOST_TEXTS
    const parts = [...seen.parts]
      .map(([key, part]) => [key, this.layout(part, seen.visits)] as const)
      .filter(([, part]) => Object.keys(part).length > 0)
    const isMixed = seen.low <= seen.high && seen.texts.size > 0
    const isEnum = hasFewTexts && [...seen.texts].some((text) => text !== 'null')
    return {
      ...((seen.low < seen.high || (seen.low === seen.high && (isSometimes || isMixed))) && {
        range: [seen.low, seen.low < seen.high ? seen.high : seen.low + 1] as [number, number],
      }),
      ...(hasFewTexts && (seen.texts.size > 1 || isSometimes || isMixed) && { texts: [...seen.texts] }),
      ...(parts.length > 0 && !isEnum && { parts: Object.fromEntries(parts) }),
    }
  }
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
