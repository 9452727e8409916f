import type { AdventureTownHouse } from 'townsim/engine'

export default {
  name: 'after two deck cycles, the most heroes wins',
  afterRound(table) {
    if (table.cycles < 2) return
    const claims = Array.from({ length: table.players }, (_, seat) => table.claims(seat))
    table.say('The second deck is done.')
    table.end([...claims.keys()].filter((seat) => claims[seat] === Math.max(...claims)))
  },
} satisfies AdventureTownHouse
