import { cardName, HERO_NAMES } from '@townsim/engine/adventure-town/cards'
import type { AdventureTownMatch } from '@townsim/engine/adventure-town/match'
import { incomeText, marksOf } from '@townsim/engine/adventure-town/show'
import { counted, escapeHtml, has, membersOf } from '../../kit/index.ts'

function diceOf(faces: readonly number[]): string {
  return faces.map((face) => `<span class="die">${face}</span>`).join('')
}

function questOf(match: AdventureTownMatch, seat: number, viewer: number): string[] {
  const { quest } = match.view(seat)
  if (viewer !== seat) {
    const claimed = match.view(viewer).claims(seat)?.heroes ?? []
    return [...claimed.map((hero) => `<s>${HERO_NAMES[hero]}</s> ✓`), '<small>a secret quest</small>']
  }
  return membersOf(quest.numbered | quest.wanted).map((hero) => {
    const text = `${HERO_NAMES[hero]} ${has(quest.numbered, hero) ? quest.numberOf(hero) : ''}`
    return has(quest.wanted, hero) ? text : `<s>${text}</s> ✓`
  })
}

function seatPicture(match: AdventureTownMatch, seat: number, viewer = seat): string {
  const view = match.view(seat)
  const grid = view.grid(seat).map((faces, row) => {
    return `<tr>${faces.map((face, column) => (view.isOpen(seat, row, column) ? `<td>${face}` : '<td class="gone">×')).join('')}`
  })
  return `<div class="card"><b>Seat ${seat + 1}</b>, ${counted(view.coins(seat), 'coins')} ${diceOf(view.dice(seat))}<table class="dice">${grid.join('')}</table>${questOf(match, seat, viewer).join('<br>')}</div>`
}

/** The table with all shown, or as one seat knows it. */
export function picture(match: AdventureTownMatch, viewer?: number): string {
  const { table, rules } = match
  const seats = [...table.boards.keys()]
  const names = (cards: number): string =>
    membersOf(cards)
      .map((card) => cardName(card) + (has(table.dormant, card) ? ' (dormant)' : ''))
      .join(', ') || 'none'
  const town = rules.town.map((building, index) => {
    const owners = seats.filter((seat) => match.view(seat).owned(seat).includes(index))
    const users = owners.filter((seat) =>
      match
        .view(viewer ?? seat)
        .claims(seat)
        ?.buildings.includes(index),
    )
    const status = building.shared
      ? `<b>shared${users.map((seat) => `, ✓ seat ${seat + 1}`).join('')}</b>`
      : owners.length > 0
        ? `<b>seat ${owners[0] + 1}${users.length > 0 ? ' ✓' : ''}</b>`
        : `costs ${building.cost}`
    const effect = building.effect ? `<br><i>${escapeHtml(building.effect)}</i>` : ''
    return `<div class="card${owners.length > 0 ? ' owned' : ''}">${escapeHtml(building.name)}<br><small>${marksOf(building)}, +${incomeText(building)}<br>${status}${effect}</small></div>`
  })
  const pool = match.view(0).pool()
  const facts = [
    pool.length > 0 && `<b>To be drafted:</b> ${diceOf(pool)}`,
    table.party !== 0 && `<b>In town:</b> ${names(table.party)}`,
    `<b>In the deck:</b> ${names(rules.cards & ~table.discards & ~table.party)}`,
    `<b>Discarded:</b> ${names(table.discards)}`,
  ]
  return (
    `<div class="cards seats">${seats.map((seat) => seatPicture(match, seat, viewer)).join('')}</div>` +
    `<p>${facts.filter(Boolean).join('<br>')}</p>` +
    `<div class="cards">${town.join('')}</div>`
  )
}
