// Big Money for Dominion: it buys treasure, then Provinces, and lesser victory cards as the end nears.
import { defineBot } from 'townsim/bots'
import { best } from './best.ts'
import dominion, { type Card, type Move } from './dominion.ts'

type Kind = 'play' | 'buy' | 'trash' | 'gain' | 'discard'

const cardOf = (move: Move, kind: Kind) => (move as Partial<Record<Kind, Card>>)[kind]

function by(moves: readonly Move[], kind: Kind, worth: (card: Card) => number): Move | undefined {
  const offered = moves.filter((move) => cardOf(move, kind))
  return offered.length > 0 ? best(offered, (move) => worth(cardOf(move, kind) as Card)) : undefined
}

function fromHand(moves: readonly Move[]): Move | undefined {
  const forced =
    by(moves, 'play', (c) => 10 * c.actions + c.cost) ??
    by(moves, 'discard', (c) => (c.kind === 'victory' ? 9 : -c.cost))
  if (forced) return forced
  const junk = by(moves, 'trash', (c) => ({ Curse: 9, Estate: 8 })[c.name] ?? -c.cost)
  if (!junk) return undefined
  return moves.includes('done') && !['Curse', 'Estate'].includes(cardOf(junk, 'trash')?.name ?? '') ? 'done' : junk
}

/** Buys this many Witches, and otherwise money. */
export const money = (witches: number) =>
  defineBot(dominion, ({ seat, state }, moves) => {
    const forced = fromHand(moves)
    if (forced) return forced
    const { owned } = state.players[seat]
    const left = state.supply.Province.size
    const wants = [
      owned.Gold > 0 && 'Province',
      left <= 4 && 'Duchy',
      left <= 2 && 'Estate',
      owned.Witch < witches && 'Witch',
      'Gold',
      left <= 6 && 'Duchy',
      'Silver',
    ]
    for (const name of wants) {
      const move = moves.find((m) => name && (cardOf(m, 'buy') ?? cardOf(m, 'gain'))?.name === name)
      if (move) return move
    }
    return moves.includes('done') ? 'done' : (by(moves, 'gain', (c) => c.cost + c.vp) ?? moves[0])
  })

export default money(0)
