// A Kalah player who takes an extra turn, else the best capture, else leaves the rival the smallest capture.
import { defineBot } from 'townsim/bots'
import { best } from './best.ts'
import kalah, { type Side, sow } from './kalah.ts'

const copy = ({ pits, store }: { pits: readonly number[]; store: number }): Side => ({ pits: [...pits], store })

export default defineBot(kalah, ({ seat, state: { sides } }, moves, { random }) => {
  const worth = (pit: number): number => {
    const [own, rival] = [copy(sides[seat]), copy(sides[1 - seat])]
    const { again, captured } = sow(own, rival, pit)
    // The pit nearest the store goes first, since sowing it spoils no other extra turn.
    if (again) return 100 + pit
    if (captured > 0) return captured
    return -Math.max(...rival.pits.map((seeds, reply) => (seeds > 0 ? sow(copy(rival), copy(own), reply).captured : 0)))
  }
  // Worths are whole, so the fraction only breaks ties.
  return best(moves, ({ pit }) => worth(pit) + random.fraction())
})
