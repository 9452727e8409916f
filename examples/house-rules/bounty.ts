import type { NumbertownHouse } from 'townsim/engine'

export default {
  name: 'a bounty on the top badge, once for each player',
  options: { points: { type: 'integer', default: 20, min: 0, max: 999, help: 'points for beating the top badge' } },
  state: { paid: [] },
  afterEncounter(table, { winners, losers }) {
    if (!losers.some((seat) => table.badge(seat) === Math.max(...table.options.badges))) return
    for (const seat of winners.filter((each) => !table.state.paid.includes(each))) {
      table.state.paid.push(seat)
      table.addScore(seat, table.settings.points)
    }
  },
} satisfies NumbertownHouse<{ paid: number[] }>
