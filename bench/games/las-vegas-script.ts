// A Las Vegas player who sends the dice that gain it most at once, less the rivals' gain and a price for each die.
import { defineBot } from 'townsim/bots'
import { best } from './best.ts'
import lasVegas, { payouts } from './las-vegas.ts'

export default defineBot(lasVegas, ({ seat, state: { casinos } }, moves) =>
  best(moves, ({ casino }) => {
    const { notes, dice, rolled } = casinos[casino]
    const lead = (placed: readonly number[]) =>
      payouts(notes, placed).reduce((sum, note, who) => sum + (who === seat ? note : -note / (dice.length - 1)), 0)
    return lead(dice.with(seat, dice[seat] + rolled)) - lead(dice) - 1.5 * rolled
  }),
)
