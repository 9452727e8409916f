// Finds a plain game's cards with nothing written for it: random games show which kinds of move take a card, and its
// sheet gives the rest.

import { legalActions, OVER } from '@townsim/engine/game'
import type { Options } from '@townsim/engine/options'
import { type CardList, isCardList } from '@townsim/engine/plain/card-list'
import type { PlainMatch } from '@townsim/engine/plain/match'
import { cardsUsedBy } from '@townsim/engine/plain/used-cards'
import { valueText } from '@townsim/engine/plain/words'
import { Random } from '@townsim/engine/random'
import { median } from 'simple-statistics'
import type { CardWords, KitCard } from '../../kit/cards.ts'
import { PULSE } from '../heartbeat.ts'
import type { Context } from '../loader.ts'
import { namesIn } from './taking-reader.ts'

const GAMES = 100
const MOVES = 4000
/** Cards with no sheet are too many to weigh past this. */
const MOST_UNLISTED = 60
/** In a draft a card is taken from one's own hand, so only the verb tells that from playing it. */
const TAKES = /^(buy|take|gain|draft|pick|keep|build|hire|recruit|acquire|purchase)/i
/** A card that is only named by one of these is not taken, wherever it lies. */
const NAMES_ONLY = /^(guess|name|ask|call|claim|accuse|attack|target|destroy|trash|discard|remove|put$)/i
/** Where listed cards are only ever dealt, it is playing them that is weighed. */
const PLAYS = /^(play|cast|use|activate|summon)/i
const PLAY_WORDS = { card: 'card', take: 'play', taken: 'played' }
const RULES_COLUMN = /^(text|effect|abilit|power|rule)/i

type Row = Readonly<Record<string, unknown>>

/** By kind of move that takes cards, those that it was seen to offer. */
function takingsSeen(match: PlainMatch, listed: ReadonlySet<string>, onMove: () => void): Map<string, Set<string>> {
  const offered = new Map<string, Set<string>>()
  const takes = new Set<string>()
  const random = new Random()
  for (let game = 0, moves = 0; game < GAMES && moves < MOVES; game++)
    for (match.start(random); match.seat !== OVER && moves < MOVES; moves++) {
      const legal = legalActions(match)
      const held = match.pieces.piles.flatMap(({ owner, cards }) => (owner === match.seat ? cards.map(valueText) : []))
      for (const action of legal.count > 1 ? legal : []) {
        const move = match.moveOf(action)
        const { kind, names } = namesIn(move)
        const cards =
          listed.size > 0 ? names.filter((name) => listed.has(name)) : cardsUsedBy(move, match).map(valueText)
        if (cards.length === 0 || NAMES_ONLY.test(kind)) continue
        offered.set(kind, (offered.get(kind) ?? new Set<string>()).add(cards[0]))
        if (TAKES.test(kind) || !held.includes(cards[0])) takes.add(kind)
      }
      match.advance(legal.pick(random))
      onMove()
    }
  // Where cards are bought, one that is played from another pile than the hand is not taken by that.
  const isBought = [...takes].some((kind) => TAKES.test(kind))
  const counts = (kind: string): boolean =>
    takes.size > 0 ? takes.has(kind) && !(isBought && PLAYS.test(kind)) : listed.size > 0 && PLAYS.test(kind)
  return new Map([...offered].filter(([kind]) => counts(kind)))
}

/**
 * For each of its numbers, what a coin buys against the median of the other cards that have that number; summed. Dear
 * cards are usually made the better buys, so the dearest is set against the next in cost.
 */
function valueForCost(row: Row, rows: readonly Row[], { columns }: CardList): number | undefined {
  const keys = Object.keys(columns).filter((key) => key !== 'cost')
  const isRule = (key: string): boolean =>
    RULES_COLUMN.test(key) || (['text', 'boolean'].includes(String(columns[key])) && rows.some((each) => !each[key]))
  if (keys.some((key) => row[key] && typeof row[key] !== 'number' && isRule(key))) return undefined
  const costOf = (each: Row): number => Math.max(0, Number(each.cost ?? 0))
  let value = 0
  for (const key of keys.filter((each) => typeof row[each] === 'number' && row[each] > 0)) {
    const yieldOf = (each: Row): number => Number(each[key]) / (1 + costOf(each))
    const others = rows.filter((each) => each !== row && Number(each[key]) > 0)
    if (others.length === 0) return undefined
    const dearest = Math.max(...others.map(costOf))
    const peers = costOf(row) > dearest ? others.filter((each) => costOf(each) === dearest) : others
    value += yieldOf(row) / median(peers.map(yieldOf))
  }
  return value
}

export function plainCards(
  options: Options,
  { kit: { game }, houses, heartbeat }: Context,
): { sheet?: string; cards: Omit<KitCard, 'actions'>[]; kinds: string[]; words?: CardWords } | undefined {
  const sheets = Object.entries(game.options ?? {}).flatMap(([key, list]) =>
    isCardList(list) ? { key, list, rows: (options[key] as Row[]).filter(({ quantity }) => quantity !== 0) } : [],
  )
  const listed = new Set(sheets.flatMap(({ rows }) => rows.map(({ name }) => String(name))))
  const match = game.create(houses.copyInPlay(options)) as PlainMatch
  const takings = takingsSeen(match, listed, () => void heartbeat[PULSE]++)
  const seen = new Set([...takings.values()].flatMap((names) => [...names]))
  const kinds = [...takings.keys()]
  const seenIn = (rows: readonly Row[]): Row[] => rows.filter(({ name }) => seen.has(String(name)))
  const [sheet] = sheets.toSorted((a, b) => seenIn(b.rows).length - seenIn(a.rows).length)
  if (!sheet)
    return seen.size > 0 && seen.size <= MOST_UNLISTED
      ? { cards: [...seen].sort().map((name) => ({ name })), kinds }
      : undefined
  const { key, list, rows } = sheet
  const hasCosts = Object.hasOwn(list.columns, 'cost')
  if (seen.size === 0 && !hasCosts) return undefined
  // Random play may never afford a dear card.
  const forSale = seen.size > 0 && hasCosts ? rows : seenIn(rows)
  return {
    sheet: key,
    cards: forSale.map((row) => ({ name: String(row.name), value: valueForCost(row, rows, list) })),
    kinds,
    words: kinds.length > 0 && kinds.every((kind) => PLAYS.test(kind)) ? PLAY_WORDS : undefined,
  }
}
