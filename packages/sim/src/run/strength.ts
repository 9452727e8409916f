import type { Model } from '@townsim/bots/learning/learner'
import type { SavedBot, Strength } from '@townsim/bots/learning/saved'
import type { Declaration, Options } from '@townsim/engine/options'
import { declaredAmong } from '@townsim/engine/options'
import type { BotSpec, Source, Variant } from '../plan/plan.ts'
import { botLabels, defaultBot, housesInPlay, isUsers } from '../plan/plan.ts'
import { PayoffMeasure } from '../result/payoff-measure.ts'
import type { Estimate } from '../statistics/intervals.ts'
import { listed, someOf } from '../text/words.ts'
import { Interruption } from './interruption.ts'
import type { Executor, Totals } from './schedule.ts'
import { playOn } from './schedule.ts'
import type { Session } from './session.ts'

/** Games at the first look, and at most; and the microseconds that the trial may take. */
const FIRST_LOOK = 4000
const MOST_GAMES = 20_000
const BUDGET = 8e6
/** There are two looks, so each must be surer than the 95% that is claimed. */
const SURE = 0.975

/** The bot that plays a model. */
export function botFor(model: Model): BotSpec {
  return { name: 'trained.json', label: 'the trained player', settings: { blunder: 0 }, model }
}

/** Sets a learned player against the bots of a table, in the same seat and on the same games, none of which it has seen. */
export async function measureStrength(
  { game, info, settings, progress }: Session,
  table: Variant,
  seats: readonly number[],
  model: Model,
  executor: Executor,
): Promise<Strength> {
  const variants = [
    { ...table, deviation: { seats, rule: 'bot' as const, bot: botFor(model) } },
    { ...table, deviation: { seats } },
  ]
  const totals: Totals = { games: 0, tallies: variants.map(() => new Map()) }
  const lead = (): Estimate => new PayoffMeasure(table, info.unit, SURE).lead(totals.tallies[1])
  const isClear = (): boolean => (lead().low ?? 0) > 0 || (lead().high ?? 0) < 0
  const games = Math.min(MOST_GAMES, 200 * Math.ceil(BUDGET / table.cost / 400))
  const plan = { game, seed: 'strength', rotate: true, variants, baseline: 0, probe: false }
  // Most trials are settled at the first look, so the later games are not counted on until they are needed.
  const expected = (): number => variants.length * (totals.games > FIRST_LOOK ? games : Math.min(games, FIRST_LOOK))
  await progress.during(
    'Trying the trained player',
    (report) =>
      playOn(plan, totals, executor, {
        games,
        signal: settings.signal,
        nextLook: (played) => (played < FIRST_LOOK ? FIRST_LOOK : Number.POSITIVE_INFINITY),
        isEnough: isClear,
        onProgress: () => report(variants.length * totals.games, expected()),
      }),
    { total: expected(), cost: table.cost },
  )
  if (settings.signal?.aborted)
    throw new Interruption(
      [],
      'Partial: a training had finished, and the run was stopped in the trial of its strength.',
    )
  const answer = !isClear() ? 'level' : (lead().value ?? 0) > 0 ? 'stronger' : 'weaker'
  const rivals = listed(botLabels(table))
  const [own, usual] = totals.tallies.map((tally) => new PayoffMeasure(table, info.unit, 0.95).told(tally))
  const verdict = { stronger: 'beats', level: 'is not shown to beat', weaker: 'is weaker than' }[answer]
  const isWhole = Math.max(1, seats.length) === table.seatLabels.length
  return {
    answer,
    text: `${verdict} ${rivals}: ${isWhole ? 'it' : `at a table of ${rivals} it`} ${own}, where ${rivals} ${usual}`,
  }
}

/** Whether a learned player is weaker than the bots of its trial, or no better than random play. */
export function hasFailed({ info }: Session, { strength, training }: Omit<SavedBot, 'model'>): boolean {
  const rivals = training.against.length > 0 ? training.against : [defaultBot(info)]
  return strength?.answer === 'weaker' || (strength?.answer === 'level' && rivals.every((name) => name === 'random'))
}

/** What must be said of a learned player that did not win its trial. */
export function weakness(session: Session, name: string, bot: Omit<SavedBot, 'model'>): string[] {
  if (!bot.strength || bot.strength.answer === 'stronger') return []
  const upshot = hasFailed(session, bot) ? ' No verdict rests on it: train it for longer, or seat another.' : ''
  return [`The player ${name} ${bot.strength.text}.${upshot}`]
}

/** A hash of the users' modules that make a variant's rules: the game and its house rules. */
export function rulesHash(game: Source, options: Options): string | undefined {
  return [game, ...housesInPlay(game, options)].flatMap(({ hash, path }) => (path && hash) ?? []).join() || undefined
}

/** Warnings for a saved bot that was trained on other options or other rules. It still plays, if its model fits. */
export function cautionsOn(session: Session, { options }: Variant, { saved, name }: BotSpec): string[] {
  if (!saved) return []
  const { info, game } = session
  // An option that the saved bot does not name was at its default.
  const then = (key: string, { default: usual, perSeat }: Declaration): unknown =>
    saved.options[key] ?? (perSeat ? undefined : usual)
  const others = declaredAmong(info.options, { ...saved.options, ...options }).flatMap(([key, declared]) => {
    const was = then(key, declared)
    if (declared.kind === 'assumption' || JSON.stringify(was) === JSON.stringify(options[key])) return []
    return [was === undefined ? `no ${key}` : typeof was === 'object' ? `another ${key}` : `${key}=${was}`]
  })
  const cure = 'and may play badly here. --bots learned trains for each variant.'
  const now = rulesHash(game, options)
  const isStale = saved.module && now && saved.module !== now
  const changed = listed([game, ...housesInPlay(game, options)].filter(isUsers).map((source) => source.name))
  return [
    ...(others.length > 0 ? [`${name} was trained for ${someOf(others, 4)}, ${cure}`] : []),
    ...weakness(session, name, saved),
    ...(isStale ? [`${name} was trained before ${changed}, or a file that it loads, was last changed, ${cure}`] : []),
  ]
}
