import { HERO_NAMES } from '../../src/adventure-town/cards.ts'
import { oneDie } from '../../src/adventure-town/dice.ts'
import { adventureTown } from '../../src/adventure-town/game.ts'
import { OVER, resolveOptions } from '../../src/game.ts'
import { Random } from '../../src/random.ts'
import { byName } from '../by-name.ts'

export const building = (name, cost, income = 0, suit = null, rank = null) => ({ name, suit, rank, cost, income })
const CARDS = [...HERO_NAMES, 'ace1', 'ace2', 'ace3', 'ace4', 'joker1', 'joker2']

/**
 * A game with loaded dice and a stacked deck, played by the names of actions. Unless told otherwise one seat wants the
 * Bard on a 3, every die is a 1, and the deck is in hero order after the cards given.
 */
export function scripted({ dice = [], deck = [], quests = [{ Bard: 3 }], setUp = true, ...given }) {
  const base = {
    players: quests.length,
    'quest.length': Object.keys(quests[0]).length,
    'start.crosses': 0,
    grid: [[6]],
    town: [building('Inn', 99), building('Hall', 99)],
  }
  const match = adventureTown.create(resolveOptions(adventureTown, { ...base, ...given }))
  const log = { parties: [], flips: [], reshuffles: [] }
  match.watcher = {
    rolled() {
      const faces = dice[match.table.round - 1] ?? new Array(match.rules.dice).fill(1)
      match.table.pool = faces.reduce((pool, face) => pool + oneDie(face), 0)
    },
    flipped: (card, flip) => log.flips.push(`${CARDS[card]} ${flip}`),
    gathered: () =>
      log.parties.push(
        match
          .view(0)
          .party()
          .map((hero) => HERO_NAMES[hero]),
      ),
    reshuffled: () => log.reshuffles.push(log.flips.length),
  }
  match.start(new Random())
  const top = deck.map((name) => CARDS.indexOf(name))
  match.deck.cards.set([
    ...top,
    ...[...CARDS.keys()].filter((card) => !top.includes(card) && (match.rules.cards >> card) & 1),
  ])
  const { choices, play } = byName(match)
  for (const quest of setUp ? quests : []) {
    play(...Object.keys(quest).map((hero) => `pick the ${hero}`))
    play(...HERO_NAMES.filter((hero) => hero in quest).map((hero) => `write a ${quest[hero]}`))
  }
  const now = () =>
    match.seat === OVER ? 'over' : `round ${match.table.round}, seat ${match.seat + 1}, ${match.view(0).phase}`
  return { match, log, choices, play, now, coins: (seat = 0) => match.view(0).coins(seat) }
}
