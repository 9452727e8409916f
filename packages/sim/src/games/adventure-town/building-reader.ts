import { RANKS, SUITS } from '@townsim/engine/adventure-town/cards'
import type { Building } from '@townsim/engine/adventure-town/sheets'
import {
  type Cell,
  isCardText,
  type Problems,
  quoted,
  textOf,
  unescapeFormula,
  withoutFlavour,
} from '../../kit/index.ts'
import { type EffectCell, readEffectCell } from './effect-cell.ts'
import {
  type Heading,
  isBlank,
  readCoins,
  readCopies,
  readIncome,
  readShared,
  readSuitsAndRanks,
  type SuitAndRank,
} from './town-cells.ts'

const LONGEST_NAME = 200

/** Reads one row of a town. Optional fields are omitted where they have their default. */
export class BuildingReader {
  constructor(
    private readonly cells: readonly Cell[],
    private readonly row: number,
    private readonly header: readonly Cell[],
    private readonly columns: ReadonlyMap<Heading, number>,
    private readonly problems: Problems,
    /** Of all the town's buildings. */
    private readonly names: readonly string[],
  ) {}

  read(): Building {
    const { name } = this.cell('name', readName, { name: '' })
    const { suits, ranks } = this.suitsAndRanks()
    const copies = this.cell('copies', readCopies, 1)
    const { isShared, ...effect } = this.effect(name)
    const hasEffect = /[^\s.;]/.test(withoutFlavour(effect.written ?? ''))
    const shared = this.cell('shared', readShared, undefined) ?? isShared
    if (isShared && !shared)
      this.refuse('shared', 'it says no, but the effect says that the building starts built; make them agree')
    return {
      name,
      suit: suits[0] ?? null,
      rank: ranks[0] ?? null,
      cost: this.cell('cost', (text) => (shared && (isBlank(text) || /^free$/i.test(text)) ? 0 : readCoins(text)), 0),
      ...this.cell('income', (text) => readIncome(text, hasEffect), { income: 0 }),
      ...(suits.length > 1 && { suits }),
      ...(ranks.length > 1 && { ranks }),
      ...(copies !== 1 && { copies }),
      ...(shared && { shared }),
      ...effect,
    }
  }

  /** A building's text is played whole or not at all, so rules in another column make its effect unplayed too. */
  private effect(name: string): EffectCell {
    const { cells, header, columns, problems } = this
    const cell = this.cell<EffectCell>('effect', (text) => readEffectCell(text, this.names), { isShared: false })
    const known = [...columns.values()]
    const stray = cells.findIndex(
      (each, column) => !known.includes(column) && isCardText(textOf(header[column]), textOf(each)),
    )
    const [heading, text] = [header, cells].map((row) => textOf(row[stray]))
    const read: EffectCell =
      stray < 0
        ? cell
        : {
            written: [cell.written, heading ? `${heading}: ${text}` : text].filter(Boolean).join('; '),
            unplayed: `${quoted(text)} is not in the Effect column. Move it there, or head its column Notes if it is no rule`,
            isShared: cell.isShared,
          }
    if (read.unplayed) {
      const place =
        stray < 0
          ? problems.place(this.row, columns.get('effect'), 'effect')
          : problems.place(this.row, stray, heading || undefined)
      problems.notPlayed(place, `the text of the ${name} is not played, since ${read.unplayed}`)
    }
    return read
  }

  private suitsAndRanks(): Required<Pick<Building, 'suits' | 'ranks'>> {
    const served: SuitAndRank[] = []
    for (const heading of ['suit', 'rank', 'hero'] as const) {
      const found = this.cell<SuitAndRank[]>(heading, (text) => readSuitsAndRanks(text, heading), [])
      for (const field of ['suit', 'rank'] as const) {
        const [now, before] = [found, served].map((some) =>
          [...new Set(some.flatMap((each) => each[field] ?? []))].join(' or '),
        )
        if (now && before && now !== before)
          this.refuse(heading, `it makes the ${field} ${now}, but another column says ${before}; make them agree`)
      }
      served.push(...found)
    }
    return {
      suits: SUITS.filter((suit) => served.some((each) => each.suit === suit)),
      ranks: RANKS.filter((rank) => served.some((each) => each.rank === rank)),
    }
  }

  /** A reader gives a value, or the problem as text. */
  private cell<Value>(heading: Heading, reader: (text: string) => Value | string, fallback: Value): Value {
    const column = this.columns.get(heading)
    const cell = column === undefined ? '' : (this.cells[column] ?? '')
    const value = typeof cell === 'string' ? reader(cell) : cell.fault
    if (typeof value !== 'string') return value
    this.refuse(heading, value)
    return fallback
  }

  private refuse(heading: Heading, problem: string): void {
    this.problems.at(this.row, this.columns.get(heading), problem, heading)
  }
}

function readName(text: string): { name: string } | string {
  if (text === '') return 'it is empty; give the building a name'
  return text.length > LONGEST_NAME
    ? `it is longer than ${LONGEST_NAME} characters; shorten it`
    : { name: unescapeFormula(text) }
}
