import { sha256 } from '../plan/key.ts'
import { modulesIn } from '../plan/plan.ts'
import type { Question } from '../study/study.ts'
import type { Identity } from './checkpoint.ts'
import type { Session } from './session.ts'

/** What a checkpoint must share with a study to belong to it. */
export function identityOf(session: Session, command: Question): Identity {
  const digest = (value: unknown): string => sha256(JSON.stringify(value ?? null))
  const sheetOr = (key: string): string =>
    session.reader.declared(key).type === 'sheet' ? `the content of the sheet ${key}` : key
  return {
    'the command': command,
    'the game': session.game.name,
    '--seed': session.seed,
    '--bots': session.bots.map((bot) => bot.label).join(),
    '--no-rotate': String(session.rotate),
    // Where these decide how many games are played, or which, they are part of the study.
    '--precision': digest(session.precision && [session.precision, session.confidence]),
    '--target': digest(command === 'tune' || command === 'grids' ? [session.target, session.study.candidates] : null),
    'the named variants': digest(
      session.named.map(({ label, choices }) => [label, choices.map(({ key, value }) => [key, value])]),
    ),
    'the order of the options': digest(session.axes.map(({ key }) => key)),
    ...Object.fromEntries(
      session.axes.map(({ key, choices }) => [sheetOr(key), digest(choices.map(({ text, value }) => [text, value]))]),
    ),
    ...Object.fromEntries(
      modulesIn(session.game, [session]).map(({ name, hash }) => [`the content of the module ${name}`, hash]),
    ),
  }
}
