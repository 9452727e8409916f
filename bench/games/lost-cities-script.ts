// A Lost Cities player who starts only expeditions that its hand supports, plays in small steps until time runs short,
// discards what neither side can use, and takes a discard that fits.
import { defineBot } from 'townsim/bots'
import { best } from './best.ts'
import lostCities, { type Card } from './lost-cities.ts'

const total = (cards: readonly Card[]) => cards.reduce((sum, { value }) => sum + value, 0)

export default defineBot(lostCities, ({ seat, state: { stock, hands, expeditions, discards } }, moves) => {
  const laid = (who: number, { colour }: Card) => expeditions[who][colour].cards as readonly Card[]
  const step = (who: number, card: Card) => card.value - Math.max(0, ...laid(who, card).map(({ value }) => value))
  const fits = (who: number, card: Card) => laid(who, card).length > 0 && step(who, card) >= 0
  const hand = hands[seat].cards as readonly Card[]
  const run = (card: Card) => hand.filter(({ colour, value }) => colour === card.colour && value >= card.value)
  const isLate = stock.size / 2 <= hand.filter((card) => fits(seat, card)).length + 1

  const playing = (card: Card): number => {
    const hoped = total(run(card)) + stock.size / 3
    if (laid(seat, card).length === 0 && (isLate || hoped < 23)) return -99
    if (card.value === 0 && hoped < 27) return -99
    const skipped = hand.filter(
      (each) => each.colour === card.colour && each.value < card.value && step(seat, each) >= 0,
    )
    return (isLate ? card.value : 3 - step(seat, card)) - 3 * skipped.length
  }
  const discarding = (card: Card): number => {
    const kept = fits(seat, card) ? 4 + card.value : card.value / 3 + run(card).length / 2
    return -(step(seat, card) < 0 ? 0 : kept) - (fits(1 - seat, card) ? 2 + card.value / 2 : 0)
  }
  return best(moves, (move) => {
    if (move === 'draw') return 0
    if ('play' in move) return playing(move.play)
    if ('discard' in move) return discarding(move.discard)
    const top = discards[move.take].top as Card
    return fits(seat, top) ? top.value : -1
  })
})
