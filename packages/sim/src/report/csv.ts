import type { NamedQuestion } from '../kit/question.ts'
import { answerOf } from '../schema/conclusion.ts'
import type { Result } from '../schema/result.ts'
import { csvText } from '../sheets/csv.ts'
import type { Estimate } from '../statistics/intervals.ts'
import { printable } from '../text/words.ts'
import { cautionsOf } from './cautions.ts'
import { exhibitsOf } from './compose.ts'
import { signed } from './signature.ts'

type Row = (string | number | null)[]

/** A row that has words and no figures. */
function textRow(table: string, text: string, label = '', measure = ''): Row {
  return [table, label, measure, '', null, null, null, text]
}

function rowsOf(result: Result, question: NamedQuestion): Row[] {
  const rows = cautionsOf(result).map(({ label, text }) => textRow('cautions', text, label))
  const each = result.each?.map(({ label, findings, tables }) => ({
    findings: findings.map((text) => `${label}: ${text}`),
    tables: tables.map((table) => ({ ...table, name: `${table.name}, ${label}` })),
  }))
  const answers = [
    each ?? answerOf(result),
    result.readings,
    result.changes,
    result.playtests,
    result.secondOpinion,
  ].flatMap((found) => found ?? [])
  for (const { name, columns, rows: entries } of answers.flatMap(({ tables }) => tables)) {
    for (const { label, values, remark = '' } of entries) {
      for (const { key, label: measure } of columns.filter((column) => values[column.key])) {
        rows.push([name, label, measure, '', values[key].value, values[key].low, values[key].high, remark])
      }
    }
  }
  for (const variant of result.variants) {
    const add = (measure: string, subject: string, figure: Estimate | number | null | undefined, remark = ''): void => {
      if (figure === undefined) return
      const { value, low, high } =
        typeof figure === 'object' && figure !== null ? figure : { value: figure, low: null, high: null }
      rows.push(['variants', variant.label, measure, subject, value, low, high, remark])
    }
    const { length, minutes, versusBaseline: versus, verdict } = variant
    add('games', '', variant.games, result.partial ? 'partial' : '')
    if (verdict) add('verdict', verdict.answer, verdict.over ?? null, verdict.text)
    for (const [ending, games] of Object.entries(variant.endings)) add('endings', ending, games)
    add('finished', '', variant.finished)
    add('sharedWins', '', variant.sharedWins)
    for (const measure of ['mean', 'median', 'p90'] as const) {
      add(`length.${measure}`, length.unit, length[measure])
      add(`minutes.${measure}`, '', minutes?.[measure])
    }
    add('length.sd', length.unit, length.sd)
    for (const seat of variant.seats) add('winShare', seat.label, seat.winShare)
    for (const seat of variant.seats) add('score', seat.label, seat.score)
    for (const team of variant.teams ?? []) add('teams.winShare', team.label, team.winShare)
    add('tableWins', '', variant.tableWins)
    for (const bot of variant.bots) add('bots.winShare', bot.bot, bot.winShare)
    for (const bot of variant.bots) add('bots.score', bot.bot, bot.score)
    for (const [name, metric] of Object.entries(variant.metrics)) add('metrics', name, metric)
    for (const measure of ['length', 'minutes', 'finished'] as const)
      add(`versusBaseline.${measure}`, versus?.baseline ?? '', versus?.[measure])
    for (const [units, games] of Object.entries(length.histogram)) add('length.histogram', units, games)
  }
  for (const { label, row } of exhibitsOf(result, question))
    if (row) rows.push(textRow(row.table, row.remark, label, row.measure))
  for (const note of [...answers.flatMap(({ findings }) => findings), ...result.notes])
    rows.push(textRow('notes', note))
  return rows
}

/** Every figure of a result, one to a row, ready for a pivot table. With several questions, each table has its question's number. */
export function resultCsv(result: Result, questionOf: (result: Result) => NamedQuestion): string {
  const parts = result.parts?.flatMap((part, index) =>
    rowsOf(part, questionOf(part)).map(([table, ...rest]) => [`${index + 1}. ${table}`, ...rest]),
  )
  const rows = [
    ['table', 'row', 'measure', 'subject', 'value', 'low', 'high', 'remark'],
    ...(parts ?? rowsOf(result, questionOf(result))),
  ]
  const cells = rows.map((row) => row.map((cell) => (typeof cell === 'string' ? printable(cell) : cell)))
  return signed((signature) => csvText([...cells, textRow('notes', signature)]))
}
