import { HERO_NAMES } from '@townsim/engine/adventure-town/cards'
import type { AdventureTownOptions } from '@townsim/engine/adventure-town/options'
import { rulesFor } from '@townsim/engine/adventure-town/rules'
import type { Town } from '@townsim/engine/adventure-town/sheets'
import { membersOf } from '@townsim/engine/bits'
import type { SheetKind } from '../../kit/sheet-kind.ts'
import { csvText } from '../../sheets/csv.ts'
import { figures } from './figures.ts'
import { findHeader, TownReader } from './town-reader.ts'
import { townWarnings } from './warnings.ts'

export const townSheet: SheetKind<Town, AdventureTownOptions> = {
  figures,
  // One heading could be a word on any sheet.
  fit: (sheet) => Math.max(0, findHeader(sheet)[1] - 1),
  read: (sheet, problems) => new TownReader(sheet, problems).read(),
  write: (town) =>
    csvText([
      ['name', 'suit', 'rank', 'cost', 'income'],
      ...town.map(({ name, suit, rank, cost, income }) => [name, suit, rank, cost, income]),
    ]),
  show(options) {
    const { town, visitors } = rulesFor(options)
    const rows = town.map(({ name, suit, rank, cost, income }, index) => {
      const heroes = membersOf(visitors[index]).map((hero) => HERO_NAMES[hero])
      return [
        name,
        suit ?? '',
        rank ?? '',
        String(cost),
        String(income),
        heroes.length === HERO_NAMES.length ? 'everyone' : heroes.join(', '),
      ]
    })
    return [{ kind: 'table', head: ['building', 'suit', 'rank', 'cost', 'income', 'visited by'], rows }]
  },
  warnings: townWarnings,
}
