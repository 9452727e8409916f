import { allowed, type Declarations } from '@townsim/engine/options'
import { KITS } from '../games/registry.ts'
import type { Session } from '../run/session.ts'
import type { Block, Document } from '../schema/document.ts'
import { FORMAT } from '../schema/version.ts'
import { valueText } from '../text/values.ts'

export interface Description {
  readonly json: object
  readonly document: Document
  /** By option, the sheet as a file. */
  readonly sheets: Record<string, { ending: string; content: string }>
}

export async function describeGames(): Promise<Description> {
  const kits = await Promise.all([...KITS.values()].map((load) => load()))
  const games = kits.map(({ game, bots }) => ({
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
    const setting =
      declared.type === 'sheet' ? `${key}=FILE` : `${key}=${valueText(declared, values[key] ?? declared.default)}`
    return `${setting} (${declared.kind ?? 'dial'}): ${declared.help}${declared.type === 'sheet' ? '' : `; ${allowed(declared)}`}`
  })
}

/** A game's options, bots and metrics, and its sheets as they were understood. */
export async function describeGame(session: Session): Promise<Description> {
  const { info, kit } = session
  const { options } = await session.soleVariant('describe')
  const kinds = Object.entries((await kit?.sheets?.()) ?? {})
  const warnings = kinds.flatMap(([, kind]) => kind.warnings?.(options) ?? [])
  const [figure] = kit?.figures ? Object.entries(kit.figures.declare(options[kit.figures.sheet])) : []
  const bots = Object.entries(info.bots).map(([name, bot], index) => {
    const settings = Object.entries(bot.options).filter(([key]) => key !== 'blunder')
    return `${name}${settings.map(([key, declared]) => `:${key}=${declared.default}`).join('')}${index === 0 ? ' (the default)' : ''}: ${bot.help}`
  })
  const blocks: Block[] = [
    ...(warnings.length > 0
      ? ([
          { kind: 'heading', text: 'Warnings' },
          { kind: 'list', items: warnings },
        ] as const)
      : []),
    ...kinds.flatMap(([key, kind]): Block[] => [{ kind: 'heading', text: `The ${key}` }, ...kind.show(options)]),
    { kind: 'heading', text: 'Options' },
    {
      kind: 'list',
      items: [
        ...optionItems(info.options, options),
        ...(figure
          ? [`${figure[0]}=${figure[1].default}, and so on: any one figure of the ${kit?.figures?.sheet}`]
          : []),
      ],
    },
    { kind: 'heading', text: 'Bots' },
    {
      kind: 'list',
      items: [...bots, 'Any bot also takes :blunder=0.1, the chance of a random action at each decision.'],
    },
    { kind: 'heading', text: 'Metrics, as means a game' },
    { kind: 'list', items: Object.entries(info.metrics).map(([name, { help }]) => `${name}: ${help}`) },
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
      warnings,
    },
    document: { title: info.title, subtitle: `Length is in ${info.unit}.`, blocks },
    sheets: Object.fromEntries(
      kinds.map(([key, kind]) => [key, { ending: kind.ending, content: kind.write(options[key]) }]),
    ),
  }
}
