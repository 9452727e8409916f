// Big Money for the deck-builder: it buys the best of a Province, a Gold and a Silver that it can afford.
import { defineBot } from 'townsim/bots'
import game from './deck-builder.ts'

/** With `smithies`, it buys that many Smithies in place of Silver, and plays them. */
export const bigMoney = (smithies: number) =>
  defineBot(game, ({ state }, moves) => {
    const isShort = 10 - state.supply.Smithy.size < smithies
    const wants = ['Province', 'Gold', ...(isShort ? ['Smithy'] : []), 'Silver']
    const buys = wants.map((name) => moves.find((move) => move !== 'done' && 'buy' in move && move.buy.name === name))
    return moves.find((move) => move !== 'done' && 'play' in move) ?? buys.find(Boolean) ?? 'done'
  })

export default bigMoney(0)
