import type { Presentation } from '../report/presentation.ts'
import type { Purpose } from '../run/purpose.ts'
import type { Runner } from '../run/runner.ts'
import type { Session } from '../run/session.ts'
import type { Tone } from '../schema/document.ts'
import type { Answer, Result, VariantResult } from '../schema/result.ts'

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
  /** Whether it is asked of each variant of a sweep. */
  readonly takesSweeps?: boolean
  /** The variants whose verdicts it gives, where it has not itself tried other readings of the rules. */
  judges?(answer: Answer): VariantResult[]
  /** What it asks, as the title of a page. */
  title?(result: Result): string
  /** Whether its answer is good news. It is given only a result that has one. */
  tone?(result: Result): Tone | undefined
  ask(session: Session, runner: Runner): Promise<Answer>
  /** It is given only a result that has this question's answer. */
  show?(result: Result): Presentation
  /** For a question that `--check` needs no target for: what is wrong, if anything is. */
  fault?(result: Result): string | undefined
  /** Whether `--check` passes, where that is not "every variant is on target". */
  passes?(result: Result): boolean
}
