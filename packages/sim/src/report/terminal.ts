import stringWidth from 'string-width'
import wrapAnsi from 'wrap-ansi'
import { type Block, columnsWithin, type Document, isNumeric } from '../schema/document.ts'
import { printable, printableLines } from '../text/words.ts'

export interface Screen {
  readonly width: number
  readonly colour: boolean
}

/** `first` starts the first line, and `rest` each of the others. */
function wrap(text: string, width: number, first = '', rest = first): string {
  const [opening, ...others] = wrapAnsi(text, width - first.length).split('\n')
  const below = others.length > 0 ? wrapAnsi(others.join(' '), width - rest.length).split('\n') : []
  return [first + opening, ...below.map((line) => rest + line)].join('\n')
}

/** A table too wide for the screen goes on below, with its first column repeated, for the rows that have more. */
function tableLines(head: readonly string[], body: readonly (readonly string[])[], width: number): string[] {
  const rows = [head, ...body].map((row) => row.map(printable))
  const widths = head.map((_, column) => rows.reduce((most, row) => Math.max(most, stringWidth(row[column] ?? '')), 0))
  const parts = columnsWithin(
    widths.map((each) => each + 2),
    width,
  )
  const right = head.map((_, column) => isNumeric(body, column))
  const cell = (row: string[], column: number): string => {
    const text = row[column] ?? ''
    const padding = ' '.repeat(widths[column] - stringWidth(text))
    return right[column] ? padding + text : text + padding
  }
  return parts.flatMap((part, index) => [
    ...(index > 0 ? [''] : []),
    ...rows
      .filter((row) => index === 0 || row === rows[0] || part.slice(1).some((column) => row[column]))
      .map((row) => `  ${part.map((column) => cell(row, column)).join('  ')}`.trimEnd()),
  ])
}

export function terminalText({ title, subtitle, blocks }: Document, { width, colour }: Screen): string {
  const bold = (text: string): string => (colour ? `\x1b[1m${text}\x1b[0m` : text)
  const show = (block: Block): string => {
    switch (block.kind) {
      case 'heading':
        return bold(printable(block.text))
      case 'caution':
      case 'answer': {
        const label = block.label ? `${printable(block.label)}: ` : ''
        // A command at the end of a text is kept on one line, so that it can be pasted.
        const [words, ...command] = printable(block.text).split(/(?<=:) (?=townsim .*[^.]$)/)
        const text = [wrap(label + words, width, '', '  '), ...command].join('\n  ')
        return label && text.startsWith(label) ? bold(label) + text.slice(label.length) : text
      }
      case 'text':
        return wrap(printable(block.text), width, '  ')
      case 'list':
        return block.items.map((item) => wrap(printable(item), width, '  - ', '    ')).join('\n')
      case 'table':
        return tableLines(block.head, block.rows, width).join('\n')
      case 'chart':
        return ''
      default:
        return printableLines(block.text).replace(/^/gm, '  ')
    }
  }
  const heading = wrap(printable(subtitle ? `${title}. ${subtitle}` : title), width)
  const body = blocks
    .filter((block) => block.kind !== 'chart')
    .map((block, index) => (index === 0 || block.kind === 'heading' ? '\n' : '') + show(block))
  return `${[bold(heading), ...body].join('\n')}\n`
}
