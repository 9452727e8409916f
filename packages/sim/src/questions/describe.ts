import { allowed, type Declarations } from '@townsim/engine/options'
import type { Kit } from '../kit/kit.ts'
import { hasOwnBot } from '../plan/plan.ts'
import { remarksOn } from '../run/notes.ts'
import type { Session } from '../run/session.ts'
import type { Block, Document } from '../schema/document.ts'
import { FORMAT } from '../schema/version.ts'
import { valueText } from '../text/values.ts'

const PICKED = 'With no --bots, learned plays, or the search if a short trial shows it to be stronger.'

export interface Description {
  readonly json: object
  readonly document: Document
  /** By option, the sheet as a file. */
  readonly sheets: Record<string, { ending: string; content: string }>
}

export function describeGames(kits: readonly Kit[]): Description {
  const games = kits.map(({ game, bots = {} }) => ({
    game: game.name,
    title: game.title ?? game.name,
    bots: Object.keys(bots),
  }))
  const blocks: Block[] = [
    { kind: 'table', head: ['game', 'its own bots'], rows: games.map(({ game, bots }) => [game, bots.join(', ')]) },
    {
      kind: 'text',
      text: "townsim describe GAME gives a game's options, bots, metrics and sheets. GAME can also be the path of your own module.",
    },
  ]
  return { json: { format: FORMAT, command: 'describe', games }, document: { title: 'Games', blocks }, sheets: {} }
}

function optionItems(declarations: Declarations, values: Readonly<Record<string, unknown>>): string[] {
  return Object.entries(declarations).map(([key, declared]) => {
    const value = declared.perSeat ? 'VALUE' : valueText(declared, values[key] ?? declared.default)
    const setting = `${key}=${declared.type === 'sheet' ? 'FILE' : value}`
    return `${setting} (${declared.kind ?? 'dial'}): ${[declared.help, declared.type === 'sheet' ? '' : allowed(declared)].filter(Boolean).join('; ')}`
  })
}

function helpItems(named: Readonly<Record<string, { readonly help: string }>>): string[] {
  return Object.entries(named).map(([name, { help }]) => (help === name ? name : `${name}: ${help}`))
}

function section(text: string, items: readonly string[]): Block[] {
  return items.length > 0
    ? [
        { kind: 'heading', text },
        { kind: 'list', items },
      ]
    : []
}

/** A game's options, bots and metrics, and its sheets as they were understood. */
export async function describeGame(session: Session): Promise<Description> {
  const { info } = session
  const variant = await session.variants.sole('describe')
  const { options } = variant
  const sheets = await session.call('describeSheets', { options })
  const { notSimulated, warnings: onFiles } = remarksOn(session, [variant])
  const warnings = [...onFiles, ...sheets.flatMap((sheet) => sheet.warnings)]
  const figures = sheets.flatMap(({ key, figures: declared }) =>
    Object.entries(declared)
      .slice(0, 1)
      .map(([name, first]) => `${name}=${first.default}, and so on: any one figure of the ${key}`),
  )
  const bots = Object.entries(info.bots).map(([name, bot], index) => {
    const settings = Object.entries(bot.options).filter(([key]) => key !== 'blunder')
    return `${name}${settings.map(([key, declared]) => `:${key}=${declared.default}`).join('')}${index === 0 && hasOwnBot(info) ? ' (the default)' : ''}: ${bot.help}`
  })
  const blocks: Block[] = [
    ...section('Not simulated', notSimulated),
    ...section('Warnings', warnings),
    ...sheets.flatMap(({ key, blocks: shown }): Block[] =>
      shown.length > 0 ? [{ kind: 'heading', text: `The ${key}` }, ...shown] : [],
    ),
    ...section('Options', [
      ...optionItems(
        Object.fromEntries(Object.entries(info.options).filter(([key]) => !key.startsWith('house.rule-'))),
        options,
      ),
      ...figures,
    ]),
    ...section('Bots', [
      ...bots,
      ...(hasOwnBot(info) ? [] : [PICKED]),
      'Any bot also takes :blunder=0.1, the chance of a random action at each decision.',
    ]),
    ...section('Metrics, as means a game', helpItems(info.metrics)),
    ...section('Questions of its own', helpItems(info.questions)),
  ]
  return {
    json: {
      format: FORMAT,
      command: 'describe',
      game: info.name,
      unit: info.unit,
      options,
      declarations: info.options,
      bots: info.bots,
      metrics: info.metrics,
      effects: sheets.flatMap(({ texts }) => texts),
      warnings,
      ...(notSimulated.length > 0 && { notSimulated }),
    },
    document: { title: info.title, subtitle: `Length is in ${info.unit}.`, blocks },
    sheets: Object.fromEntries(sheets.flatMap(({ key, file }) => (file ? [[key, file]] : []))),
  }
}
