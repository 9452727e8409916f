import { durationText } from '@townsim/engine/options'
import type { BotSpec, Variant } from '../../plan/plan.ts'
import type { PaceTerm } from '../../play/pace.ts'
import { minutesAt } from '../../result/minutes.ts'
import type { Session } from '../../run/session.ts'
import type { Findings } from '../../schema/result.ts'
import { percent, withError } from '../../statistics/digits.ts'
import type { Estimate } from '../../statistics/intervals.ts'
import { InputError } from '../../text/errors.ts'
import { counted, listed, singular } from '../../text/words.ts'
import { fitGroup, type LoggedGame } from './group-fit.ts'

/** With fewer timed games than this, the answer leans on the assumed proportions, and says so. */
const FEW = 8
/** Lengths that are within this share of the bots' are not worth a remark. */
const ALIKE = 0.03

export interface FittedPace extends Findings {
  readonly pacer: NonNullable<Session['pacer']>
  /** By real game whose length is known, its minutes at that pace. */
  readonly minutes: (Estimate | undefined)[]
}

/** A time that the study sets is kept. */
function heldAmong(terms: readonly PaceTerm[], { study }: Session): boolean[] {
  return terms.map(({ key }) => study.axes.some((axis) => axis.key === key))
}

/** By setting, the terms of its pace, of which some must be left to fit. */
export async function termsToFit(session: Session, settings: readonly Variant[]): Promise<PaceTerm[][]> {
  const terms = await session.call('paceTerms', { settings: settings.map(({ options }) => options) })
  const [first] = terms
  const isHeld = heldAmong(first, session)
  const swept = session.study.swept.find(({ key }) => first.some((term) => term.key === key))
  if (swept || first.every(({ value }, index) => isHeld[index] || value === 0))
    throw new InputError(
      `--playtests: it fits the pace, so leave out ${swept?.key ?? listed(first.map(({ key = '' }) => key))}.`,
    )
  return terms
}

function labelOf(bots: readonly BotSpec[]): string {
  return bots.map(({ label }) => label).join()
}

/** Fits the game's times, and its lengths beside those of `bots`, to real games, each of which has its own setting. */
export function fittedPace(
  session: Session,
  games: readonly LoggedGame[],
  settings: readonly Variant[],
  bots: readonly BotSpec[],
): FittedPace {
  const { call, study, info } = session
  const first = games[0].terms
  const isHeld = heldAmong(first, session)
  const { values, errors, timed } = fitGroup(games, isHeld, study.confidence)
  const pacer: FittedPace['pacer'] = async (all, seated) => {
    const each = await call('paceTerms', { settings: all.map(({ options }) => options) })
    return all.map((facts, index) => {
      const fitted = Object.fromEntries(each[index].flatMap(({ key }, place) => (key ? [[key, values[place]]] : [])))
      const { pace, ...doubts } = timed(each[index], facts.seatLabels.length, labelOf(seated[index]) === labelOf(bots))
      const dial = facts.traits?.paceDial
      const paceDial = dial && dial.key in fitted ? { ...dial, value: fitted[dial.key] } : undefined
      return {
        ...facts,
        pace,
        options: { ...facts.options, ...fitted },
        traits: { ...facts.traits, ...doubts, paceDial },
      }
    })
  }
  const minutes = games.map(({ length, terms, result }) =>
    length ? minutesAt(timed(terms, result.seats.length, true), length) : undefined,
  )
  const rows = first.map(({ key, setup, perUnit }, index) => {
    const value = (key ? 1 : setup + perUnit) * values[index]
    const factor = Math.exp(Math.hypot(...errors.map((error) => error[index])) / values[index] || 0)
    return {
      label: key ?? (setup > 0 ? 'set-up' : `a ${singular(info.unit)}`),
      values: { seconds: { value, low: value / factor, high: value * factor } },
      remark: isHeld[index] ? 'as you set it' : undefined,
    }
  })
  const typed = first.flatMap(({ key }, index) =>
    key && info.options[key].type === 'duration' ? `${key}=${durationText(values[index])}` : [],
  )

  const lengths = games.flatMap(({ length, isFinished }) => (isFinished && length) || [])
  const usual = lengths.sort((a, b) => a - b).at(lengths.length >> 1)
  const middle = games.findIndex(({ length, isFinished }) => isFinished && length === usual)
  const count = games.filter(({ seconds }) => seconds).length
  const example = usual
    ? `one of ${counted(usual, info.unit)} for ${counted(settings[middle].seatLabels.length, 'players')} takes ${withError(minutes[middle])} min`
    : `and taking their ${info.unit} to be about those of ${labelOf(bots)}, the pace is as below`
  const { scatter, lengths: { stretch = 0 } = {} } = timed(first, settings[0].seatLabels.length, true).group
  const longer = Math.exp(stretch) - 1
  const sentences = [
    `By ${counted(count, 'timed games')}, ${example}${typed.length > 0 ? `: ${typed.join(' ')}` : ''}.`,
    count < FEW &&
      `${counted(count, 'games')} ${count > 1 ? 'fix' : 'fixes'} the overall pace only roughly, and cannot tell its parts apart: their proportions are mostly assumed, so other numbers of players are less sure.`,
    usual &&
      Math.abs(longer) > ALIKE &&
      `These people take some ${percent(Number(Math.abs(longer).toFixed(2)))} ${longer > 0 ? 'more' : 'fewer'} ${info.unit} than ${labelOf(bots)}. The answer and all minutes allow for that; the tables' ${info.unit} are the bots'.`,
    usual &&
      count > 2 &&
      `Single games scatter about the pace by some ${percent(Number(scatter.toPrecision(1)))}, which is in the figures.`,
  ]
  return {
    pacer,
    minutes,
    findings: [sentences.filter(Boolean).join(' ')],
    tables: [
      {
        name: 'pace',
        title: 'The fitted pace',
        subject: '',
        columns: [{ key: 'seconds', label: 'seconds', unit: 'number' }],
        rows,
      },
    ],
  }
}
