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

/** A row that goes and one that comes are the same card under a new name, if no other cell differs, or just one number. */
function renamesIn(before: Entries, after: Entries): [old: string, now: string][] {
  const gone = [...before.keys()].filter((name) => !after.has(name))
  const come = new Set([...after.keys()].filter((name) => !before.has(name)))
  const distance = (old: string, now: string): number => {
    const [, ...cells] = after.get(now) ?? []
    const differing = cells.filter(([heading, text]) => (before.get(old)?.get(heading) ?? text) !== text)
    return cells.length > 2 && differing.every(([, text]) => /^-?\d+$/.test(text))
      ? differing.length
      : 2 * differing.length
  }
  const renames: [string, string][] = []
  for (const edits of [0, 1])
    for (const old of gone.filter((name) => !renames.some(([each]) => each === name))) {
      const now = [...come].find((name) => distance(old, name) === edits)
      if (now !== undefined && come.delete(now)) renames.push([old, now])
    }
  return renames
}

function shown(cell = ''): string {
  return /[ .;]\D|\.$/.test(cell) ? `"${cell}"` : cell || 'none'
}

function editsByName(before: Entries, after: Entries, renames: readonly [string, string][]): string[] {
  const changed = [...after].flatMap(([name, cells]) => {
    const [was = name] = renames.find(([, now]) => now === name) ?? []
    const old = before.get(was)
    if (!old) return `${name} is added`
    // A column is left out where every row has its usual value, so one that is new is told only where rows differ in it.
    const isTold = (heading: string): boolean => {
      if (old.has(heading) && cells.has(heading)) return old.get(heading) !== cells.get(heading)
      const column = [...(cells.has(heading) ? after : before).values()].map((row) => row.get(heading) ?? '')
      const own = cells.get(heading) ?? old.get(heading) ?? ''
      return own !== '' && (own !== '1' || !column.some((cell) => cell !== '1'))
    }
    const moves = [...new Set([...old.keys(), ...cells.keys()])]
      .slice(1)
      .filter(isTold)
      .map((heading) =>
        old.has(heading) && cells.has(heading)
          ? `${heading} from ${shown(old.get(heading))} to ${shown(cells.get(heading))}`
          : `${heading} ${cells.has(heading) ? 'now' : 'no longer'} ${shown(cells.get(heading) ?? old.get(heading))}`,
      )
    const subject = was === name ? name : `${was} is renamed ${name}`
    return moves.length > 0 ? `${subject}, ${listed(moves)}` : was === name ? [] : subject
  })
  return [
    ...changed,
    ...[...before.keys()].flatMap((name) =>
      after.has(name) || renames.some(([old]) => old === name) ? [] : `${name} is removed`,
    ),
  ]
}

/** How the sheets in one setting differ from those in another, in words; and the cards that have new names. */
export async function listEdits(
  { before, after }: { before: Options; after: Options },
  { kit }: Context,
): Promise<{ edits: string[]; renames: [old: string, now: string][] }> {
  const edits: string[] = []
  const renames: [string, string][] = []
  for (const [key, declared] of Object.entries(kit.game.options ?? {})) {
    if (declared.type !== 'sheet' || JSON.stringify(before[key]) === JSON.stringify(after[key])) continue
    const kind = kit.sheets?.[key]
    const [old, now] = [before[key], after[key]].map((sheet) => kind?.write?.(sheet))
    if (old === undefined || now === undefined) edits.push(`the ${key} differs`)
    else if (kind?.figures) {
      const [first, second] = [await entriesIn(old), await entriesIn(now)]
      const own = renamesIn(first, second)
      renames.push(...own)
      const named = editsByName(first, second, own)
      edits.push(...(named.length > 0 ? named : [`the ${key} is in another order`]))
    } else {
      const [first, second] = [old, now].map((text) => text.trimEnd().split('\n'))
      const rows = Array.from({ length: Math.max(first.length, second.length) }, (_, row) =>
        first[row] === second[row] ? [] : String(row + 1),
      ).flat()
      edits.push(`the ${key} differs in ${rows.length > 1 ? 'rows' : 'row'} ${someOf(rows)}`)
    }
  }
  return { edits, renames }
}
