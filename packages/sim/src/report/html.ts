import { type Block, type Document, isNumeric } from '../schema/document.ts'
import { escapeHtml as text } from '../text/escape.ts'
import { chartSvg } from './charts.ts'
import { page } from './page.ts'

function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const classes = head.map((_, column) => (isNumeric(rows, column) ? ' class="figure"' : ''))
  const top = head.map((cell, column) => `<th scope="col"${classes[column]}>${text(cell)}</th>`).join('')
  const body = rows.map(
    ([label, ...cells]) =>
      `<tr><th scope="row">${text(label)}</th>${cells.map((cell, i) => `<td${classes[i + 1]}>${text(cell)}</td>`).join('')}</tr>`,
  )
  return `<div class="scroll" tabindex="0"><table><thead><tr>${top}</tr></thead><tbody>\n${body.join('\n')}\n</tbody></table></div>`
}

function show(block: Block): string {
  switch (block.kind) {
    case 'heading':
      return `<h2>${text(block.text)}</h2>`
    case 'caution':
    case 'answer':
      return `<p class="${block.kind}">${block.label ? `<strong>${text(block.label)}</strong>: ` : ''}${text(block.text)}</p>`
    case 'text':
      return `<p class="aside">${text(block.text)}</p>`
    case 'list':
      return `<ul>${block.items.map((item) => `<li>${text(item)}</li>`).join('\n')}</ul>`
    case 'table':
      return table(block.head, block.rows)
    case 'chart':
      return `<figure>${chartSvg(block.chart, block.caption)}<figcaption>${text(block.caption)}</figcaption></figure>`
    default:
      return `<pre class="${block.kind}">${block.text.split('\n').map(text).join('\n')}</pre>`
  }
}

export function htmlText({ title, subtitle = '', blocks }: Document): string {
  return page(title, [`<p class="aside">${text(subtitle)}</p>`, ...blocks.map(show)].join('\n'))
}
