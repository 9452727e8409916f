import { RANKS, SUITS } from '@townsim/engine/adventure-town/cards'
import type { Building } from '@townsim/engine/adventure-town/sheets'
import { unguarded } from '../../sheets/csv.ts'
import type { Cell, Problems } from '../../sheets/spreadsheet.ts'
import { quoted } from '../../text/words.ts'
import { type EffectCell, nearestForm, readEffectCell } from './effect-cell.ts'
import {
  type Heading,
  isBlank,
  type Marks,
  readCoins,
  readCopies,
  readIncome,
  readMarks,
  readShared,
} from './town-cells.ts'

const LONGEST_NAME = 200

/** Reads one row of a town. What a building does not have is left out of it. */
export class BuildingReader {
  constructor(
    private readonly cells: readonly Cell[],
    private readonly row: number,
    private readonly columns: ReadonlyMap<Heading, number>,
    private readonly problems: Problems,
  ) {}

  read(): Building {
    const { name } = this.cell('name', readName, { name: '' })
    const { suits, ranks } = this.marks()
    const copies = this.cell('copies', readCopies, 1)
    const { isShared, unread, ...effect } = this.cell<EffectCell>('effect', readEffectCell, {
      isShared: false,
      unread: [],
    })
    const shared = this.cell('shared', readShared, undefined) ?? isShared
    if (isShared && !shared)
      this.refuse('shared', 'it says no, but the effect says that the building starts built; make them agree')
    for (const clause of unread) {
      this.problems.notPlayed(
        this.problems.place(this.row, this.columns.get('effect'), 'effect'),
        `${quoted(clause)}, of the ${name}, is not understood and is not played. The nearest form that would play is "${nearestForm(clause)}"`,
      )
    }
    return {
      name,
      suit: suits[0] ?? null,
      rank: ranks[0] ?? null,
      cost: this.cell('cost', (text) => (shared && (isBlank(text) || /^free$/i.test(text)) ? 0 : readCoins(text)), 0),
      ...this.cell('income', (text) => readIncome(text, effect.written !== undefined), { income: 0 }),
      ...(suits.length > 1 && { suits }),
      ...(ranks.length > 1 && { ranks }),
      ...(copies !== 1 && { copies }),
      ...(shared && { shared }),
      ...effect,
    }
  }

  private marks(): Required<Pick<Building, 'suits' | 'ranks'>> {
    const marks: Marks[] = []
    for (const heading of ['suit', 'rank', 'hero'] as const) {
      const found = this.cell<Marks[]>(heading, (text) => readMarks(text, heading), [])
      for (const mark of ['suit', 'rank'] as const) {
        const [now, before] = [found, marks].map((some) =>
          [...new Set(some.flatMap((each) => each[mark] ?? []))].join(' or '),
        )
        if (now && before && now !== before)
          this.refuse(heading, `it makes the ${mark} ${now}, but another column says ${before}; make them agree`)
      }
      marks.push(...found)
    }
    return {
      suits: SUITS.filter((suit) => marks.some((each) => each.suit === suit)),
      ranks: RANKS.filter((rank) => marks.some((each) => each.rank === rank)),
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
    : { name: unguarded(text) }
}
