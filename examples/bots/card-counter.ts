// A Love Letter player who names the likeliest card, duels with a high one, and keeps the higher of the two.
import { defineBot } from 'townsim/bots'
import loveLetter from '../games/love-letter.ts'

const COPIES = { Guard: 5, Priest: 2, Baron: 2, Handmaid: 2, Prince: 2, King: 1, Countess: 1, Princess: 1 }
const RANKS = Object.keys(COPIES)

export default defineBot(loveLetter, ({ seat, state: { hands, played, aside } }, moves) => {
  const seen = [...hands, ...played, aside].flatMap(({ cards }) => cards)
  const unseen = Object.entries(COPIES).flatMap(([card, copies]) =>
    Array<string>(copies - seen.filter((each) => each === card).length).fill(card),
  )
  const chance = (target: number, holds: (card: string) => boolean): number => {
    const { top } = hands[target]
    return top ? Number(holds(top)) : unseen.filter(holds).length / unseen.length
  }
  const worths = moves.map(({ play, target, naming }) => {
    const [first, second] = hands[seat].cards
    const kept = RANKS.indexOf(String(first === play ? second : first))
    const safe = kept / 20 + (play === 'Handmaid' ? 0.2 : 0)
    if (play === 'Princess' || (target === seat && RANKS[kept] === 'Princess')) return -9
    if (target === undefined || target === seat) return target === seat ? 0 : safe
    if (play === 'Guard') return safe + chance(target, (card) => card === naming)
    if (play === 'Prince') return safe + chance(target, (card) => card === 'Princess')
    if (play !== 'Baron') return safe
    return (
      safe +
      chance(target, (card) => RANKS.indexOf(card) < kept) -
      1.5 * chance(target, (card) => RANKS.indexOf(card) > kept)
    )
  })
  return moves[worths.indexOf(Math.max(...worths))]
})
