import { mean } from 'simple-statistics'
import type { BotSpec } from '../../plan/plan.ts'
import type { EstimateTable, VariantResult } from '../../schema/result.ts'
import { plain } from '../../statistics/digits.ts'
import { type Estimate, exactly } from '../../statistics/intervals.ts'
import { choiceText } from '../../study/choices.ts'
import { counted, someOf } from '../../text/words.ts'
import type { Likeness } from './likeness.ts'
import type { Playtest } from './sheet.ts'

/** A table of bots beside the real games: its results with each one's options, and how like them it plays. */
export interface BotLikeness extends Likeness {
  readonly bots: BotSpec[]
  readonly label: string
  readonly results: readonly VariantResult[]
}

export function onWinners(games: readonly Playtest[], results: readonly VariantResult[]): string[] {
  const known = [...games.keys()].filter(
    (index) => games[index].winner !== undefined && results[index].seats.length > 1,
  )
  const expected = known.reduce((sum, index) => sum + (results[index].seats[0].winShare.value ?? 0), 0)
  const won = known.filter((index) => games[index].winner === 1).length
  return known.length > 0
    ? [
        `The first seat won ${won} of the ${counted(known.length, 'games')} with a winner, where these bots would win ${plain(expected)}.`,
      ]
    : []
}

/** `own` are the study's bots, `used` those that answer, and `fitting` all that fit, the likeliest first. */
export function onLikeness(
  own: BotLikeness,
  used: BotLikeness,
  fitting: readonly BotLikeness[],
  games: number,
  unit: string,
): string {
  if (games === 0) return `No finished game has its ${unit}, so they do not show which bots play like these people.`
  const [nearest] = fitting
  const rest = fitting.slice(1).map(({ label }) => label)
  const likest = nearest
    ? `The bots that play most like these people are ${nearest.label}${rest.length > 0 ? `, but ${counted(games, 'games')} cannot tell them from ${someOf(rest, 4)}` : ''}.`
    : `No bot plays like these people: their games are mostly ${own.lean} than those of ${own.label}, and no other fits either.`
  const answering = own.fits
    ? `This answer is with ${own.label}, which fits them.`
    : used === own
      ? `This answer is with ${own.label}.`
      : `Their games are ${own.lean} than those of ${own.label}, so this answer is with ${used.label}.`
  return `${likest} ${answering}`
}

/** `fitted` has each game's minutes at the fitted pace. */
export function gamesTable(
  games: readonly Playtest[],
  slips: readonly boolean[],
  used: BotLikeness,
  fitted: readonly (Estimate | undefined)[],
  unit: string,
): EstimateTable {
  return {
    name: 'playtests',
    title: 'Where each real game falls',
    caption: `Each is set against games of ${used.label} with its own options.`,
    subject: '',
    columns: [
      { key: 'length', label: unit, unit: 'number' },
      { key: 'rank', label: 'simulated games that are shorter', unit: 'share' },
      { key: 'minutes', label: 'minutes', unit: 'number' },
      { key: 'fitted', label: 'at the fitted pace', unit: 'number' },
    ],
    rows: games.map(({ label, length, seconds, isFinished, choices }, index) => ({
      label,
      values: {
        ...(length && { length: exactly(length) }),
        ...(used.ranks[index] && { rank: used.ranks[index] }),
        ...(seconds !== undefined && { minutes: exactly(seconds / 60) }),
        ...(fitted[index] && { fitted: fitted[index] }),
      },
      remark:
        [choiceText(choices), !isFinished && 'unfinished', slips[index] && 'left out'].filter(Boolean).join('; ') ||
        undefined,
    })),
  }
}

export function likenessTable(finished: number[], tables: readonly BotLikeness[], unit: string): EstimateTable {
  return {
    name: 'likeness',
    title: 'Which bots play like these people',
    caption: `The real games that finished took ${plain(mean(finished))} ${unit} on average.`,
    subject: 'bots',
    columns: [{ key: 'length', label: `mean ${unit} with the first game's options`, unit: 'number' }],
    rows: tables
      .toSorted((a, b) => b.likelihood - a.likelihood)
      .map(({ label, results, fits, lean }) => ({
        label,
        values: { length: results[0].length.mean },
        remark: fits ? 'fits' : `the real games are ${lean}`,
      })),
  }
}
