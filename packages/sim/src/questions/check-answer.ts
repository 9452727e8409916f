import type { Source } from '../plan/plan.ts'
import { isUsers } from '../plan/plan.ts'
import { RunError } from '../text/errors.ts'

/** Refuses what a user's kit has answered, if a result that held it could not be shown or read back. */
export async function checkAnswer(
  game: Source,
  shape: 'explanationSchema' | 'replySchema',
  answer: unknown,
  hook: string,
): Promise<void> {
  if (!isUsers(game)) return
  const [issue] = (await import('../schema/result.ts'))[shape].safeParse(answer).error?.issues ?? []
  if (issue)
    throw new RunError(
      `${game.name}: what ${hook} gave is not an answer (${issue.path.join('.') || 'all of it'}: ${issue.message}).`,
    )
}
