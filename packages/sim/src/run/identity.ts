import type { NamedQuestion } from '../kit/question.ts'
import { sha256 } from '../plan/key.ts'
import { hasOwnBot, modulesIn } from '../plan/plan.ts'
import type { Identity } from './checkpoint.ts'
import type { Session } from './session.ts'

/** What a checkpoint must share with a study to belong to it. */
export function identityOf(session: Session, question: NamedQuestion): Identity {
  const { study, info, reader, game, pacer, playtests } = session
  const digest = (value: unknown): string => sha256(JSON.stringify(value ?? null))
  const sheetOr = (key: string): string =>
    reader.declared(key).type === 'sheet' ? `the content of the sheet ${key}` : key
  return {
    'the command': question.name,
    'the game': game.name,
    '--seed': study.seed,
    // A default player that a trial picks follows from the rest, and the checkpoint is opened before that trial.
    '--bots': study.namesBots || hasOwnBot(info) ? study.bots.map((bot) => bot.label).join() : '',
    '--no-rotate': String(study.rotate),
    // Where these decide how many games are played, or which, they are part of the study.
    '--precision': digest(study.precision && [study.precision, study.confidence]),
    '--target': digest(question.identity?.(study)),
    ...(pacer && { '--playtests': digest(playtests) }),
    'the named variants': digest(
      study.named.map(({ label, choices }) => [label, choices.map(({ key, value }) => [key, value])]),
    ),
    'the order of the options': digest(study.axes.map(({ key }) => key)),
    ...Object.fromEntries(
      study.axes.map(({ key, choices }) => [sheetOr(key), digest(choices.map(({ text, value }) => [text, value]))]),
    ),
    ...Object.fromEntries(
      study.bots.flatMap(({ name, model }) => (model ? [[`the content of the bot ${name}`, digest(model)]] : [])),
    ),
    ...Object.fromEntries(
      (game.houses ?? []).flatMap(({ name, text }) =>
        text === undefined ? [] : [[`the content of ${name}`, digest(text)]],
      ),
    ),
    ...Object.fromEntries(
      modulesIn(game, [study]).map(({ name, hash }) => [`the content of the module ${name}`, hash]),
    ),
  }
}
