import { FIRST_JOKER, HERO_NAMES, HEROES } from '@townsim/engine/adventure-town/cards'
import { facesOf } from '@townsim/engine/adventure-town/dice'
import type { AdventureTownMatch } from '@townsim/engine/adventure-town/match'
import { moveOf } from '@townsim/engine/adventure-town/moves'
import { marksOf } from '@townsim/engine/adventure-town/show'
import type { Flip } from '@townsim/engine/adventure-town/watcher'
import { has, highest, membersOf } from '@townsim/engine/bits'
import type { Narrator, Say } from '../../kit/narrator.ts'
import { escapeHtml } from '../../text/escape.ts'
import { counted } from '../../text/words.ts'

function cardName(card: number): string {
  return card < HEROES ? HERO_NAMES[card] : card < FIRST_JOKER ? 'ace' : 'joker'
}

function flipNews(card: number, flip: Flip): string {
  const one = card < FIRST_JOKER ? 'An ace' : 'A joker'
  return {
    joins: `The ${cardName(card)} comes to town.`,
    wakes: `${one} wakes.`,
    sleeps: 'A joker sleeps on, and is discarded.',
    'is-buried': 'A joker sleeps on, and goes under the deck.',
    'makes-room': `${one} makes room for ${card < FIRST_JOKER ? 'one more hero' : 'two more heroes'}.`,
    'changes-nothing': `${one} changes nothing.`,
  }[flip]
}

function narrate(match: AdventureTownMatch, say: Say, pause: () => void): undefined {
  const { table, rules } = match
  const secretly = rules.options['quest.progress'] === 'secret'
  match.watcher = {
    rolled() {
      if (table.round === 1) pause()
      say(`Round ${table.round}: seat ${table.leader + 1} leads and rolls ${facesOf(table.pool).join(' ')}.`)
    },
    acted(seat, action, coins) {
      const move = moveOf(action)
      const who = `  Seat ${seat + 1}`
      const does = match
        .actionName(action)
        .replace(/^\w+/, (verb) => verb + (verb.endsWith('s') || verb.endsWith('h') ? 'es' : 's'))
      if (move.kind === 'pass')
        say(
          `${who} passes on ${{ spend: 'spending', build: 'building' }[match.view(seat).phase as string] ?? 'a claim'}.`,
          match.isSecret(action) ? [seat] : undefined,
        )
      else if (move.kind === 'number')
        say(`${who} ${does} by the ${HERO_NAMES[highest(match.quests[seat].numbered)]}.`, [seat])
      else if (move.kind === 'hero') say(`${who} ${does}.`, [seat])
      else if (move.kind === 'claim')
        say(`${who} ${does}${coins < 0 ? ', paying 1 to nudge' : ''}.`, secretly ? [seat] : undefined)
      else say(`${who} ${does}${coins > 0 ? ` for ${counted(coins, 'coins')}` : ''}.`)
    },
    reshuffled: () => say('  The discards are shuffled into a new deck.'),
    flipped: (card, flip) => say(`  ${flipNews(card, flip)}`),
    gathered() {
      table.boards.forEach((board, seat) => {
        const income = membersOf(table.party).reduce((sum, hero) => sum + board.income[hero], 0)
        if (income > 0) say(`  Seat ${seat + 1} earns ${income} and has ${board.coins}.`)
      })
    },
    roundEnded: pause,
  }
}

function seatPicture(match: AdventureTownMatch, seat: number): string {
  const view = match.view(seat)
  const grid = view.grid(seat).map((faces, row) => {
    return `<tr>${faces.map((face, column) => (view.isOpen(seat, row, column) ? `<td>${face}` : '<td class="gone">×')).join('')}`
  })
  const quest = membersOf(view.quest.numbered).map((hero) => {
    const text = `${HERO_NAMES[hero]} ${view.quest.numberOf(hero)}`
    return has(view.quest.wanted, hero) ? text : `<s>${text}</s> ✓`
  })
  return `<div class="card"><b>Seat ${seat + 1}</b>, ${counted(view.coins(seat), 'coins')}<table class="dice">${grid.join('')}</table>${quest.join('<br>')}</div>`
}

function picture(match: AdventureTownMatch): string {
  const { table, rules } = match
  const seats = [...table.boards.keys()]
  const names = (cards: number): string =>
    membersOf(cards)
      .map((card) => cardName(card) + (has(table.dormant, card) ? ' (dormant)' : ''))
      .join(', ') || 'none'
  const town = rules.town.map((building, index) => {
    const owner = seats.find((seat) => match.view(seat).owned(seat).includes(index))
    const used = owner !== undefined && match.view(owner).claims(owner)?.buildings.includes(index)
    const status = owner === undefined ? `costs ${building.cost}` : `<b>seat ${owner + 1}${used ? ' ✓' : ''}</b>`
    return `<div class="card${owner === undefined ? '' : ' owned'}">${escapeHtml(building.name)}<br><small>${marksOf(building)}, +${building.income}; ${status}</small></div>`
  })
  return (
    `<div class="cards">${seats.map((seat) => seatPicture(match, seat)).join('')}</div>` +
    `<p><b>In the deck:</b> ${names(rules.cards & ~table.discards)}<br><b>Discarded:</b> ${names(table.discards)}</p>` +
    `<div class="cards">${town.join('')}</div>`
  )
}

export const narrator: Narrator<AdventureTownMatch> = { narrate, picture }
