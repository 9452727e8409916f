import type { AdventureTownHouse } from 'townsim/engine'

export default {
  name: 'a coin each round for every seat that is behind',
  options: { coins: { type: 'integer', default: 1, min: 0, max: 9, help: 'coins for a seat that is behind' } },
  metrics: { paid: { help: 'coins paid to seats that were behind' } },
  afterRound(table) {
    let most = 0
    for (let seat = 0; seat < table.players; seat++) most = Math.max(most, table.claims(seat))
    for (let seat = 0; seat < table.players; seat++) {
      if (table.claims(seat) === most) continue
      table.addCoins(seat, table.settings.coins)
      table.count('paid', table.settings.coins)
    }
  },
} satisfies AdventureTownHouse
