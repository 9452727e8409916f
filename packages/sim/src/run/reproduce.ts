import type { NamedQuestion } from '../kit/question.ts'
import { modulesIn, typedBot } from '../plan/plan.ts'
import { shellWord } from '../text/words.ts'
import type { Session } from './session.ts'

/** The command that gives a result again, if any can; or one for other `bots`, with as many games as suit them. */
export function commandFor(
  { study, game, settings }: Session,
  question: NamedQuestion,
  bots?: string,
): string | undefined {
  if (modulesIn(game, [study]).some((source) => source.typed === undefined)) return undefined
  const flag = (name: string, value: unknown): string[] => {
    if (value === undefined) return []
    return String(value).startsWith('-') ? [`--${name}=${value}`] : [`--${name}`, String(value)]
  }
  const words = [
    question.name,
    ...(question.game === game.name ? [] : [game.typed ?? game.name]),
    ...study.axes.map(({ key, text }) => `${key}=${text}`),
    ...flag('bots', bots ?? (study.namesBots ? study.bots.map(typedBot).join() : undefined)),
    ...flag('target', study.target?.text),
    ...flag('playtests', study.playtests),
    ...flag('games', bots ? undefined : study.games),
    ...flag('precision', bots ? undefined : study.precision),
    ...Object.keys(question.flags ?? {}).flatMap((name) => flag(name, study.flags[name])),
    ...flag('confidence', study.confidence === 0.95 ? undefined : study.confidence),
    ...(study.secondOpinion && !bots ? ['--second-opinion'] : []),
    ...(study.rotate ? [] : ['--no-rotate']),
    ...flag('seed', study.seed),
  ]
  const typed = study.named.length === 0 ? words : bots ? undefined : settings.words
  return typed && ['townsim', ...typed].map(shellWord).join(' ')
}
