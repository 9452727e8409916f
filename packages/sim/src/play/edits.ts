import type { Options } from '@townsim/engine/options'
import { unescapeFormula } from '../sheets/csv.ts'
import { listed, someOf } from '../text/words.ts'
import type { Context } from './loader.ts'

type Entries = Map<string, Map<string, string>>

/** Compares sheets as they are written: a header, and then rows that are named by their first cell. */
async function entriesIn(text: string): Promise<Entries> {
  const { parse } = await import('csv-parse/sync')
  const [head = [], ...rows]: string[][] = parse(text, { bom: true, relax_column_count: true, relax_quotes: true })
  return new Map(
    rows.map((cells) => [
      unescapeFormula(cells[0]),
      new Map(head.map((heading, column) => [heading, unescapeFormula(cells[column] ?? '')])),
    ]),
  )
}

function editsByName(before: Entries, after: Entries): string[] {
  const changed = [...after].flatMap(([name, cells]) => {
    const old = before.get(name)
    if (!old) return `${name} is added`
    // A column is left out where every row has its usual value, so one that is new is told only where rows differ in it.
    const isTold = (heading: string): boolean => {
      if (old.has(heading) && cells.has(heading)) return old.get(heading) !== cells.get(heading)
      const column = [...(cells.has(heading) ? after : before).values()].map((row) => row.get(heading) ?? '')
      const own = cells.get(heading) ?? old.get(heading) ?? ''
      return own !== '' && (own !== '1' || !column.some((cell) => cell !== '1'))
    }
    const moves = [...new Set([...old.keys(), ...cells.keys()])]
      .filter(isTold)
      .map((heading) =>
        old.has(heading) && cells.has(heading)
          ? `${heading} from ${old.get(heading) || 'none'} to ${cells.get(heading) || 'none'}`
          : `${heading} ${cells.has(heading) ? 'now' : 'no longer'} ${cells.get(heading) ?? old.get(heading)}`,
      )
    return moves.length > 0 ? `${name}, ${listed(moves)}` : []
  })
  return [...changed, ...[...before.keys()].flatMap((name) => (after.has(name) ? [] : `${name} is removed`))]
}

/** How the sheets in one setting differ from those in another, in words. */
export async function listEdits(
  { before, after }: { before: Options; after: Options },
  { kit }: Context,
): Promise<string[]> {
  const edits: string[] = []
  for (const [key, declared] of Object.entries(kit.game.options ?? {})) {
    if (declared.type !== 'sheet' || JSON.stringify(before[key]) === JSON.stringify(after[key])) continue
    const kind = kit.sheets?.[key]
    const [old, now] = [before[key], after[key]].map((sheet) => kind?.write?.(sheet))
    if (old === undefined || now === undefined) edits.push(`the ${key} differs`)
    else if (kind?.figures) {
      const named = editsByName(await entriesIn(old), await entriesIn(now))
      edits.push(...(named.length > 0 ? named : [`the ${key} is in another order`]))
    } else {
      const [first, second] = [old, now].map((text) => text.trimEnd().split('\n'))
      const rows = Array.from({ length: Math.max(first.length, second.length) }, (_, row) =>
        first[row] === second[row] ? [] : String(row + 1),
      ).flat()
      edits.push(`the ${key} differs in ${rows.length > 1 ? 'rows' : 'row'} ${someOf(rows)}`)
    }
  }
  return edits
}
