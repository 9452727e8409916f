// A sheet as a grid of cells, with what is wrong with each row under it.

import type { CheckedSheet, CheckedText } from '@townsim/sim/play/editing'
import { LIMITS } from '@townsim/sim/sheets/limits'
import type { CellRemark } from '@townsim/sim/sheets/spreadsheet'
import { parse } from 'csv-parse/sync'
import { Fragment, type VNode } from 'preact'
import { useState } from 'preact/hooks'
import { notice } from '../model/work.ts'
import { RuleEditor } from './rule-editor.tsx'

type Cells = string[][]

interface Props {
  readonly sheet: string
  readonly cells: Cells
  readonly hasHeader: boolean
  /** The column of the cards' text, or -1. */
  readonly textColumn: number
  readonly checked: CheckedSheet | undefined
  onCells(cells: Cells, place?: string): void
}

/** A longer sheet is shown a part at a time. */
const ROWS_AT_ONCE = 100
const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim()

/** The same cells, with a block of others laid over them from a place. */
function overlaid(cells: Cells, block: Cells, top: number, left: number): Cells {
  const width = Math.max(...cells.map(({ length }) => length), ...block.map(({ length }) => left + length))
  return Array.from({ length: Math.max(cells.length, top + block.length) }, (_, row) =>
    Array.from({ length: width }, (_, column) => block[row - top]?.[column - left] ?? cells[row]?.[column] ?? ''),
  )
}

/** The cells that a spreadsheet has put on the clipboard, if there is more than one. */
function pastedCells({ clipboardData }: ClipboardEvent): Cells | undefined {
  const text = clipboardData?.getData('text/plain').replace(/\r?\n$/, '') ?? ''
  if (!/[\t\n]/.test(text)) return undefined
  try {
    return parse(text, { delimiter: '\t', relax_quotes: true, relax_column_count: true, to: LIMITS.rows + 1 })
  } catch {
    return text.split(/\r?\n/).map((line) => line.split('\t'))
  }
}

function placeOf({ target }: Event): number[] | undefined {
  return (target as HTMLElement).closest<HTMLElement>('[data-cell]')?.dataset.cell?.split(' ').map(Number)
}

/** Up, down and Enter move between rows, as in a spreadsheet. */
function onKeyDown(event: KeyboardEvent): void {
  const [row, column] = placeOf(event) ?? []
  const by = { ArrowUp: -1, ArrowDown: 1, Enter: 1 }[event.key]
  if (!by || !(event.target instanceof HTMLInputElement)) return
  const next = (event.currentTarget as HTMLElement).querySelector<HTMLElement>(
    `[data-cell="${row + by} ${column}"] :is(input, .cm-content)`,
  )
  event.preventDefault()
  next?.focus()
  if (next instanceof HTMLInputElement) next.select()
}

function Understood({ text }: { text: CheckedText }): VNode {
  return text.understood === null ? (
    <p class="reading bad">✗ Not played: {text.problem}.</p>
  ) : (
    <p class="reading">✓ {text.understood || 'only flavour'}</p>
  )
}

export function Grid({ sheet, cells, hasHeader, textColumn, checked, onCells }: Props): VNode {
  const [shown, setShown] = useState(ROWS_AT_ONCE)
  const columns = [...Array(Math.max(1, ...cells.map(({ length }) => length))).keys()]
  const header = hasHeader ? cells.findIndex((row) => row.filter(Boolean).length > 1) : -1
  const { remarks = [], texts = [] } = checked ?? {}
  const isUnderText = ({ column, text }: CellRemark): boolean =>
    column === textColumn && texts.some(({ problem }) => problem && text.includes(problem))
  const widths = columns.map((column) =>
    Math.min(22, Math.max(hasHeader ? 3 : 1, ...cells.map((row) => row[column]?.length ?? 0))),
  )
  const onPaste = (event: ClipboardEvent): void => {
    const [block, place] = [pastedCells(event), placeOf(event)]
    if (!block || !place) return
    event.preventDefault()
    event.stopPropagation()
    if (block.length > LIMITS.rows || block.some(({ length }) => length > LIMITS.columns))
      notice.value = `That is more than the limit of ${LIMITS.rows} rows and ${LIMITS.columns} columns.`
    // A block that is pasted at the corner, and is as wide as a sheet, is a whole sheet.
    else if (place.join() === '0,0' && block.length > 1 && block[0].length > 2) onCells(block)
    else onCells(overlaid(cells, block, place[0], place[1]))
  }
  const cellAt = (row: number, column: number): VNode => {
    const text = cells[row][column] ?? ''
    const label = `${(row > header && cells[header]?.[column]) || `column ${column + 1}`}, row ${row + 1}`
    const onText = (typed: string): void =>
      onCells(overlaid(cells, [[typed]], row, column), `${sheet} ${row} ${column}`)
    const reading = texts.find(({ written }) => tidy(written) === tidy(text))
    const isFaulty = remarks.some((each) => each.isError && each.row === row && each.column === column)
    return column === textColumn && row > header ? (
      <td key={column} data-cell={`${row} ${column}`} class="text">
        <RuleEditor
          label={label}
          sheet={sheet}
          text={text}
          faults={reading?.problem ? [{ ...reading, problem: reading.problem }] : []}
          onText={onText}
        />
        {reading && <Understood text={reading} />}
      </td>
    ) : (
      <td key={column} data-cell={`${row} ${column}`}>
        <input
          aria-label={label}
          aria-invalid={isFaulty}
          style={{ minWidth: `calc(${0.9 * widths[column]}ch + 1.1rem)` }}
          value={text}
          onInput={(event) => onText(event.currentTarget.value)}
        />
      </td>
    )
  }
  return (
    <>
      <div class="scroll">
        <table class={hasHeader ? 'sheet' : 'sheet plain'} onPasteCapture={onPaste} onKeyDown={onKeyDown}>
          <tbody>
            {cells.slice(0, shown).map((_, row) => (
              <Fragment key={row}>
                <tr class={row === header ? 'header' : undefined}>
                  <th scope="row">{row + 1}</th>
                  {columns.map((column) => cellAt(row, column))}
                  <td>
                    <button
                      type="button"
                      class="quiet"
                      aria-label={`Delete row ${row + 1}`}
                      onClick={() => onCells(cells.toSpliced(row, 1))}
                    >
                      ×
                    </button>
                  </td>
                </tr>
                {remarks
                  .filter((each) => each.row === row && !isUnderText(each))
                  .map(({ text, isError }) => (
                    <tr key={text}>
                      <td colSpan={columns.length + 2}>
                        <p class={isError ? 'remark bad' : 'remark unsure'}>{text}</p>
                      </td>
                    </tr>
                  ))}
              </Fragment>
            ))}
          </tbody>
        </table>
      </div>
      <div class="row">
        {shown < cells.length && (
          <button type="button" onClick={() => setShown(shown + ROWS_AT_ONCE)}>
            Show more rows
          </button>
        )}
        <button type="button" onClick={() => onCells([...cells, columns.map(() => '')])}>
          Add a row
        </button>
        <button type="button" onClick={() => onCells(overlaid(cells, [['']], 0, columns.length))}>
          Add a column
        </button>
      </div>
    </>
  )
}
