import { gamesFor } from '../../plan/budget.ts'
import type { Question } from '../question.ts'
import { secondOpinion } from '../second-opinion/panel.ts'

export const run: Question = {
  name: 'run',
  usage: 'GAME [key=value…]',
  help: 'how long, who wins, how often it sticks',
  examples: ['run adventure-town players=3 --target 30min', 'run numbertown players=14 map=park'],
  reconsiders: true,
  judges: ({ variants }) => variants,
  async ask(session, runner) {
    const variants = [await session.variants.sole('run')]
    const { results } = await runner.run({ variants, games: gamesFor(session.study, variants) })
    return { variants: results, secondOpinion: await secondOpinion(session, runner, results) }
  },
}
