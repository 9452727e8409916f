import type { Identity } from '../run/checkpoint.ts'
import { sha256 } from '../run/key.ts'
import { modulesIn } from '../run/plan.ts'
import type { Question } from '../study/study.ts'
import type { Lab } from './lab.ts'

/** What a checkpoint must share with a study to belong to it. */
export function identityOf(lab: Lab, command: Question): Identity {
  const digest = (value: unknown): string => sha256(JSON.stringify(value ?? null))
  const sheetOr = (key: string): string =>
    lab.reader.declared(key).type === 'sheet' ? `the content of the sheet ${key}` : key
  return {
    'the command': command,
    'the game': lab.game.name,
    '--seed': lab.seed,
    '--bots': lab.bots.map((bot) => bot.label).join(),
    '--no-rotate': String(lab.rotate),
    // Where these decide how many games are played, or which, they are part of the study.
    '--precision': digest(lab.precision && [lab.precision, lab.confidence]),
    '--target': digest(command === 'tune' || command === 'grids' ? [lab.target, lab.study.candidates] : null),
    'the named variants': digest(
      lab.named.map(({ label, choices }) => [label, choices.map(({ key, value }) => [key, value])]),
    ),
    'the order of the options': digest(lab.axes.map(({ key }) => key)),
    ...Object.fromEntries(
      lab.axes.map(({ key, choices }) => [sheetOr(key), digest(choices.map(({ text, value }) => [text, value]))]),
    ),
    ...Object.fromEntries(
      modulesIn(lab.game, [lab]).map(({ name, hash }) => [`the content of the module ${name}`, hash]),
    ),
  }
}
