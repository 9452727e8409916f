// Draws the state of any plain game as a table: a box for each seat, piles as rows of cards, and the rest as figures.

import type { Match } from '@townsim/engine/game'
import { PENDING } from '@townsim/engine/plain/pending'
import { PileInView } from '@townsim/engine/plain/pile-in-view'
import { partsOf } from '@townsim/engine/plain/state'
import { valueText } from '@townsim/engine/plain/words'
import { escapeHtml } from '../../text/escape.ts'
import { capital, inWords } from '../../text/words.ts'

type Part = readonly [name: unknown, value: unknown]

/** Like cards lie together, and those that are not seen lie face down. */
function cardsOf(cards: readonly unknown[]): string {
  const counts = new Map<string | null, number>()
  for (const name of cards.map((card) => (card === null ? null : valueText(card))))
    counts.set(name, (counts.get(name) ?? 0) + 1)
  const chips = [...counts].map(([name, count]) =>
    name === null
      ? `<span class="chip back">${count} hidden</span>`
      : `<span class="chip">${escapeHtml(name)}${count > 1 ? ` <small>× ${count}</small>` : ''}</span>`,
  )
  return chips.join('')
}

/** A pile, or a record of piles such as a supply. */
function pilesIn(value: unknown): PileInView[] {
  if (value instanceof PileInView) return [value]
  const parts = typeof value === 'object' && value !== null && !Array.isArray(value) ? Object.values(value) : []
  return parts.every((part) => part instanceof PileInView) ? parts : []
}

function box(title: string, parts: readonly Part[]): string {
  const nameOf = (name: unknown): string => escapeHtml(inWords(String(name)))
  const figures = parts.flatMap(([name, value]) =>
    pilesIn(value).length > 0
      ? []
      : `<span class="score">${nameOf(name)} <b>${escapeHtml(valueText(value))}</b></span>`,
  )
  const piles = parts.flatMap(([name, value]) => {
    const cards = pilesIn(value).flatMap((pile) => pile.cards)
    return pilesIn(value).length > 0
      ? `<div><small>${nameOf(name)}</small> ${cardsOf(cards) || '<small>(empty)</small>'}</div>`
      : []
  })
  return parts.length > 0
    ? `<div class="card"><b>${escapeHtml(title)}</b><div>${figures.join(' ')}</div>${piles.join('')}</div>`
    : ''
}

/** A list with an item for each seat is taken to be by seat. */
export function tablePicture(match: Required<Pick<Match, 'players' | 'seatLabel'>>, state: object): string {
  const parts = partsOf(state).filter(([name]) => name !== PENDING)
  const isBySeat = ([, value]: Part): boolean => Array.isArray(value) && value.length === match.players
  const isRecord = (value: unknown): value is object => value?.constructor === Object && !Object.isFrozen(value)
  const seats = Array.from({ length: match.players }, (_, seat) => {
    const own = parts.filter(isBySeat).flatMap(([name, list]): Part[] => {
      const value = (list as unknown[])[seat]
      return isRecord(value) ? partsOf(value) : [[name, value]]
    })
    return box(capital(match.seatLabel(seat)), own)
  })
  const common = parts.filter((part) => !isBySeat(part))
  return `<div class="cards wide">${seats.join('')}${box('The table', common)}</div>`
}
