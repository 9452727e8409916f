import { ALL_HEROES, HERO_NAMES, isSuit } from '@townsim/engine/adventure-town/cards'
import type { AdventureTownOptions } from '@townsim/engine/adventure-town/options'
import { rulesFor } from '@townsim/engine/adventure-town/rules-for'
import type { Building, Town } from '@townsim/engine/adventure-town/sheets'
import { incomeText } from '@townsim/engine/adventure-town/show'
import { LANGUAGES, readEffect } from '@townsim/engine/adventure-town/text/dialects'
import { marksOn } from '@townsim/engine/adventure-town/town'
import {
  type CardText,
  csvText,
  listed,
  membersOf,
  Problems,
  type SheetBlock,
  type SheetKind,
  textBlocks,
} from '../../kit/index.ts'
import { effectCellOf } from './effect-cell.ts'
import { effectFigures, figures } from './figures.ts'
import { kindsIn } from './kinds.ts'
import { findHeader, TownReader } from './town-reader.ts'
import { townWarnings } from './warnings.ts'

function namesIn(town: Town): string[] {
  return town.map(({ name }) => name)
}

/** A column that no building needs is left out. */
function write(town: Town): string {
  const extras = Object.entries({
    copies: town.map(({ copies = 1 }) => copies),
    shared: town.map(({ shared }) => (shared ? 'yes' : '')),
    effect: town.map((building) => effectCellOf(building, namesIn(town))),
  }).filter(([, cells]) => cells.some((cell) => cell !== 1 && cell !== ''))
  return csvText([
    ['name', 'suit', 'rank', 'cost', 'income', ...extras.map(([heading]) => heading)],
    ...town.map((building, row) => [
      building.name,
      ...marksCells(building),
      building.cost,
      incomeText(building),
      ...extras.map(([, cells]) => cells[row]),
    ]),
  ])
}

function marksCells(building: Building): [suits: string, ranks: string] {
  const marks = marksOn(building)
  return [marks.filter(isSuit).join('/'), marks.filter((mark) => !isSuit(mark)).join('/')]
}

function texts({ town }: AdventureTownOptions): CardText[] {
  return town.flatMap(({ name: subject, copies, shared, effect = '', written = effect, unplayed }): CardText[] => {
    if (copies === 0 || (written === '' && effect === '')) return []
    if (unplayed) return [{ subject, written, understood: null, problem: unplayed }]
    const played = [shared ? 'starts built' : '', readEffect(effect, namesIn(town)).text]
    return [{ subject, written, understood: played.filter(Boolean).join('; ') }]
  })
}

function show(options: AdventureTownOptions): SheetBlock[] {
  const kinds = kindsIn(rulesFor(options))
  const hasCopies = kinds.some(({ copies }) => copies.length > 1)
  const rows = kinds.map(({ site: { building, visitors, isShared }, copies }) => [
    building.name,
    ...marksCells(building),
    isShared ? 'shared' : String(building.cost),
    incomeText(building),
    ...(hasCopies ? [String(copies.length)] : []),
    visitors === ALL_HEROES
      ? 'everyone'
      : membersOf(visitors)
          .map((hero) => HERO_NAMES[hero])
          .join(', '),
  ])
  const absent = options.town.filter(({ copies }) => copies === 0).map(({ name }) => name)
  return [
    {
      kind: 'table',
      head: ['building', 'suit', 'rank', 'cost', 'income', ...(hasCopies ? ['copies'] : []), 'visited by'],
      rows,
    },
    ...(absent.length > 0 ? [{ kind: 'text' as const, text: `Left out, with 0 copies: ${listed(absent)}.` }] : []),
    ...textBlocks('building', texts(options), effectFigures(options.town)),
  ]
}

export const townSheet: SheetKind<Town, AdventureTownOptions> = {
  figures,
  // One heading could be a word on any sheet.
  fit: (sheet) => Math.max(0, findHeader(sheet)[1] - 1),
  read: (sheet, problems) => new TownReader(sheet, problems).read(),
  write,
  rewrite: (cells, town) => new TownReader(cells, new Problems(cells)).rewritten(town),
  show,
  texts,
  language: (text, town) => LANGUAGES.forText(text, namesIn(town)),
  warnings: townWarnings,
}
