import { gamesFor } from '../../plan/budget.ts'
import { testSeats } from '../balance/seats/tested.ts'
import type { GeneralQuestion } from '../general.ts'
import { secondOpinion } from '../second-opinion/panel.ts'

export const run: GeneralQuestion<undefined> = {
  help: 'how long, who wins, how often it sticks',
  takesSecondOpinion: true,
  judges: (variants) => variants,
  async ask(inquiry) {
    const { session, runner } = inquiry
    const variants = [await session.variants.sole('run')]
    const { results } = await runner.run({ variants, games: gamesFor(session.study, variants) })
    await testSeats(inquiry, results)
    return { variants: results, answer: undefined, secondOpinion: await secondOpinion(session, runner, results) }
  },
}
