import type { Presentation } from '../report/compose.ts'
import type { Purpose } from '../run/purpose.ts'
import type { Runner } from '../run/runner.ts'
import type { Session } from '../run/session.ts'
import type { Answer, Result } from '../schema/result.ts'

/** All that there is to one question. The command line, its help and the reports are made from these records. */
export interface Question extends Purpose {
  /** What follows the command's name. */
  readonly usage: string
  /** What it answers, in a phrase. */
  readonly help: string
  /** Commands, without `townsim`. */
  readonly examples: readonly string[]
  /** The help of `--save`, if it takes that. */
  readonly save?: string
  /** The same, where what it saves is a bot. */
  readonly saveBot?: string
  /** The option whose sheet `--save` writes, if that is what it saves. */
  readonly savesSheet?: string
  ask(session: Session, runner: Runner): Promise<Answer>
  /** It is given only a result that has this question's answer. */
  show?(result: Result): Presentation
  /** For a question that `--check` needs no target for: what is wrong, if anything is. */
  fault?(result: Result): string | undefined
  /** Whether `--check` passes, where that is not "every variant is on target". */
  passes?(result: Result): boolean
}
