import { durationText } from '@townsim/engine/options'
import type { Variant } from '../plan/plan.ts'
import type { PaceTerm } from '../play/pace.ts'
import type { Timed } from '../result/minutes.ts'
import { minutesFor } from '../result/minutes.ts'
import type { Session } from '../run/session.ts'
import type { Findings } from '../schema/result.ts'
import { percent, withError } from '../statistics/digits.ts'
import { normalCritical } from '../statistics/distributions.ts'
import { type Estimate, exactly } from '../statistics/intervals.ts'
import { fitPace } from '../statistics/pace-fit.ts'
import type { Playtest } from '../study/playtest-sheet.ts'
import { InputError } from '../text/errors.ts'
import { counted, listed, singular, someOf } from '../text/words.ts'

/** With fewer timed games than this, the answer leans on the assumed proportions, and says so. */
const FEW = 8
/** A game whose time is further than this factor from the pace is pointed out. */
const ODD = 2

export interface FittedPace extends Findings {
  readonly pacer: NonNullable<Session['pacer']>
  /** By real game, its minutes at that pace. */
  readonly minutes: Estimate[]
  readonly warnings: string[]
}

function weighed(terms: readonly PaceTerm[], values: readonly number[]): { setup: number; perUnit: number } {
  const sum = (part: 'setup' | 'perUnit'): number =>
    terms.reduce((all, term, index) => all + term[part] * values[index], 0)
  return { setup: sum('setup'), perUnit: sum('perUnit') }
}

/** Fits the game's times to real games, each of which has its own setting. A time that the study sets is kept. */
export async function fittedPace(
  session: Session,
  games: readonly Playtest[],
  settings: readonly Variant[],
): Promise<FittedPace> {
  const { call, study, info } = session
  const terms = await call('paceTerms', { settings: settings.map(({ options }) => options) })
  const [first] = terms
  const isHeld = first.map(({ key }) => study.axes.some((axis) => axis.key === key))
  const swept = study.swept.find(({ key }) => first.some((term) => term.key === key))
  if (swept || first.every(({ value }, index) => isHeld[index] || value === 0))
    throw new InputError(
      `--playtests: it fits the pace, so leave out ${swept?.key ?? listed(first.map(({ key = '' }) => key))}.`,
    )
  const timings = games.flatMap(({ length, seconds }, index) =>
    seconds === undefined ? [] : { seconds, terms: terms[index].map(({ setup, perUnit }) => setup + length * perUnit) },
  )
  const fit = fitPace(
    timings,
    first.map(({ value }) => value),
    isHeld,
  )
  const z = normalCritical(study.confidence)
  const values = fit.values.map((value) => Number(value.toPrecision(3)))
  const errors = fit.errors.map((error) => error.map((each) => Number((z * each).toPrecision(4))))
  const paceOf = (own: readonly PaceTerm[]): Timed => ({
    pace: weighed(own, values),
    paceErrors: errors.map((error) => weighed(own, error)),
  })
  const pacer: FittedPace['pacer'] = async (all) => {
    const each = await call('paceTerms', { settings: all.map(({ options }) => options) })
    return all.map((facts, index) => {
      const fitted = Object.fromEntries(each[index].flatMap(({ key }, place) => (key ? [[key, values[place]]] : [])))
      const { pace, paceErrors } = paceOf(each[index])
      const dial = facts.traits?.paceDial
      const paceDial = dial && dial.key in fitted ? { ...dial, value: fitted[dial.key] } : undefined
      return {
        ...facts,
        pace,
        options: { ...facts.options, ...fitted },
        traits: { ...facts.traits, paceErrors, paceDial },
      }
    })
  }
  const minutes = games.map(({ length }, index) => minutesFor(paceOf(terms[index]), exactly(length)))
  const rows = first.map(({ key, setup, perUnit }, index) => {
    const scale = key ? 1 : setup + perUnit
    const [value, arm] = [scale * values[index], scale * Math.hypot(...errors.map((error) => error[index]))]
    const label = key ?? (setup > 0 ? 'set-up' : `a ${singular(info.unit)}`)
    return {
      label,
      values: { seconds: { value, low: Math.max(0, value - arm), high: value + arm } },
      remark: isHeld[index] ? 'as you set it' : undefined,
    }
  })
  const typed = first.flatMap(({ key }, index) =>
    key && info.options[key].type === 'duration' ? `${key}=${durationText(values[index])}` : [],
  )
  const middle = Math.max(
    0,
    games.findIndex(
      ({ length }) => length === games.map((game) => game.length).sort((a, b) => a - b)[games.length >> 1],
    ),
  )
  const few =
    timings.length < FEW
      ? ` ${counted(timings.length, 'games')} ${timings.length > 1 ? 'fix' : 'fixes'} the overall pace only roughly, and cannot tell its parts apart: their proportions are mostly assumed, so other numbers of players are less sure.`
      : ''
  const odd = games.filter(
    ({ seconds }, index) =>
      seconds !== undefined && Math.abs(Math.log(seconds / 60 / (minutes[index].value ?? 1))) > Math.log(ODD),
  )
  return {
    pacer,
    minutes,
    warnings:
      odd.length > 0
        ? [
            `Of the playtests, ${someOf(odd.map(({ label }) => label))} took under half or over twice the fitted time. Check the sheet, since one slip can bend the fit.`,
          ]
        : [],
    findings: [
      `By ${counted(timings.length, 'timed games')}, one of ${counted(games[middle].length, info.unit)} for ${counted(settings[middle].seatLabels.length, 'players')} takes ${withError(minutes[middle])} min${typed.length > 0 ? `: ${typed.join(' ')}` : ''}.${few}${timings.length > 2 ? ` Single games scatter about that pace by some ${percent(Number(fit.scatter.toPrecision(1)))}, which the figures leave out.` : ''}`,
    ],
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
