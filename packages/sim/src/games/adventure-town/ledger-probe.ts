import type { AdventureTownMatch } from '@townsim/engine/adventure-town/match'
import { type Counter, type Counters, sizeOf } from '../../kit/index.ts'

export const ENTRIES = ['round', 'returned', 'claims', 'won'] as const

interface Purchase extends Record<(typeof ENTRIES)[number], number> {
  readonly building: number
  readonly seat: number
}

/** The counter for the purchases of one row of the sheet. */
export function entryName(row: number, entry: (typeof ENTRIES)[number]): string {
  return `ledger/${row}/${entry}`
}

/** Follows each building from when it is bought to the end of the game. */
export class LedgerProbe {
  private purchases: Purchase[] = []
  private readonly entries: Map<number, Counter[]>
  /** By a building's first copy, the games in which it is built, and the seats that own it. */
  private readonly built: Counter
  private readonly owners: Counter
  private readonly unspent: Counter

  constructor(
    private readonly match: AdventureTownMatch,
    counters: Counters,
  ) {
    const rows = [...new Set(match.rules.sites.map(({ row }) => row))]
    this.entries = new Map(rows.map((row) => [row, ENTRIES.map((entry) => counters.moments(entryName(row, entry)))]))
    this.built = counters.histogram('built')
    this.owners = counters.histogram('owners')
    this.unspent = counters.moments('ledger/unspent')
  }

  bought(seat: number, building: number): void {
    this.purchases.push({ building, seat, round: this.match.table.round, returned: 0, claims: 0, won: 0 })
  }

  /** A shared building has no purchase to be credited. */
  credit(building: number, entry: 'returned' | 'claims', amount: number): void {
    for (const purchase of this.purchases) if (purchase.building === building) purchase[entry] += amount
  }

  gathered(): void {
    const { rules, table } = this.match
    for (const purchase of this.purchases)
      purchase.returned += sizeOf(table.party & rules.visitors[purchase.building]) * rules.incomes[purchase.building]
  }

  gameEnded(): void {
    const { match, purchases } = this
    const { sites } = match.rules
    const firstCopy = ({ building }: Purchase): number => sites.findIndex(({ row }) => row === sites[building].row)
    for (const purchase of purchases) {
      purchase.won = Number(!match.unfinished() && match.wins(purchase.seat))
      for (const [index, counter] of this.entries.get(sites[purchase.building].row)?.entries() ?? [])
        counter.add(purchase[ENTRIES[index]])
    }
    for (const owned of new Set(purchases.map((each) => 8 * firstCopy(each) + each.seat))) this.owners.add(owned >> 3)
    for (const building of new Set(purchases.map(firstCopy))) this.built.add(building)
    this.unspent.add(match.table.boards.reduce((sum, { coins }) => sum + coins, 0))
    this.purchases = []
  }
}
