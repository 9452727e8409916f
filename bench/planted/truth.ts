// The truth about a variant. A table is trained for it at length, and is played here by a loop that shares nothing with
// `review`: the seats are counted, and a card is weighed by a script that lets only one seat take it.

import { readFileSync } from 'node:fs'
import { createPlayer, loadBot } from 'townsim/bots'
import { Actions, legalActions, OVER, Random, startMatch } from 'townsim/engine'
import type { Family } from './families.ts'

const SEAT_GAMES = 10_000
const CARD_GAMES = 1500
/** A game is sound only if every seat is this near to a fair share of the wins. */
const MARGIN = 0.025
const TAKES = /^(build|buy|take)\b/

/** Each seat's share of the wins. With a card, the seats take turns to own it, and the shares count from its owner. */
function winShares({ game, house }: Family, file: string, games: number, card?: string): number[] {
  const saved = JSON.parse(readFileSync(file, 'utf8'))
  const options = { ...saved.options, ...(house && { house }) }
  const [match, random] = [startMatch(game, options), new Random(1)]
  const seats = [...Array(match.players).keys()]
  const players = seats.map(() => createPlayer(loadBot(saved), game, { options }))
  const [legal, allowed] = [new Actions(), new Actions()]
  const takings = new Map<number, boolean>()
  const takes = (action: number): boolean => {
    if (!takings.has(action)) {
      const name = match.actionName(action)
      takings.set(action, TAKES.test(name) && name.includes(` ${card}`))
    }
    return takings.get(action) === true
  }
  const shares = seats.map(() => 0)
  for (let played = 0; played < games; played++) {
    const owner = card ? played % seats.length : 0
    for (const player of players) player.reset?.()
    for (match.start(new Random(played + 1)); match.seat !== OVER; ) {
      const { seat } = match
      allowed.clear()
      for (const action of legalActions(match, legal))
        if (!card || seat === owner || !takes(action)) allowed.add(action)
      match.advance(players[seat].choose(match.view(seat), allowed, random))
    }
    const winners = seats.filter((seat) => match.wins(seat))
    for (const seat of winners) shares[(seat - owner + seats.length) % seats.length] += 1 / winners.length / games
  }
  if (card && ![...takings.values()].includes(true)) throw new Error(`No move was seen to take the ${card}.`)
  return shares
}

/** Each share's distance from a fair one, in fair shares. */
function gaps(shares: readonly number[]): number[] {
  const fair = shares.reduce((sum, share) => sum + share) / shares.length
  if (fair === 0) throw new Error('Nobody won.')
  return shares.map((share) => share / fair - 1)
}

/** In fair shares: what the only seat that may take a card gains; or with none, the furthest that a seat is from its share. */
export function sizeOf(family: Family, file: string, card: string | undefined): number {
  return card
    ? gaps(winShares(family, file, CARD_GAMES, card))[0]
    : Math.max(...gaps(winShares(family, file, SEAT_GAMES)).map(Math.abs))
}

export function hasEvenSeats(family: Family, file: string): boolean {
  const shares = winShares(family, file, SEAT_GAMES)
  return gaps(shares).every((gap) => Math.abs(gap) < MARGIN * shares.length)
}
