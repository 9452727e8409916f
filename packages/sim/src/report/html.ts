import type { Front, Tone } from '../schema/document.ts'
import { type Block, columnsWithin, type Document, isNumeric } from '../schema/document.ts'
import { escapeHtml as text } from '../text/escape.ts'
import { chartSvg } from './charts.ts'
import { page } from './page.ts'

/** In pixels: the room for a table on a wide page, and a letter of one at its widest. */
const ROOM = 1080
const LETTER = 8.2
const MARKS = { good: '✓', bad: '✗', unsure: '?' }

/** A table that is too wide goes on below, with its first column repeated. Figures do not wrap, and words do. */
function tables(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const widthOf = (column: number): number => {
    const pieces = [
      ...head[column].split(' '),
      ...rows.flatMap((row) => (isNumeric(rows, column) ? (row[column] ?? '') : (row[column] ?? '').split(' '))),
    ]
    return (
      16 + LETTER * pieces.reduce((most, { length }) => Math.max(most, Math.min(length, 40)), column === 0 ? 12 : 0)
    )
  }
  const widths = head.map((_, column) => widthOf(column))
  return columnsWithin(widths, ROOM)
    .map((part) =>
      table(
        part.map((column) => head[column]),
        rows.map((row) => part.map((column) => row[column] ?? '')),
      ),
    )
    .join('\n')
}

function mark(tone: Tone | undefined): string {
  return tone ? `<span class="mark" aria-hidden="true">${MARKS[tone]}</span>` : ''
}

function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const classes = head.map((_, column) => (isNumeric(rows, column) ? ' class="figure"' : ''))
  const top = head
    .map((cell, column) => (cell ? `<th scope="col"${classes[column]}>${text(cell)}</th>` : '<td></td>'))
    .join('')
  const body = rows.map(
    ([label, ...cells]) =>
      `<tr><th scope="row">${text(label)}</th>${cells.map((cell, i) => `<td${classes[i + 1]}>${text(cell)}</td>`).join('')}</tr>`,
  )
  return `<div class="scroll" tabindex="0"><table><thead><tr>${top}</tr></thead><tbody>\n${body.join('\n')}\n</tbody></table></div>`
}

export function blockHtml(block: Block): string {
  switch (block.kind) {
    case 'heading':
      return `<h2${block.place === 'part' ? ' class="part"' : ''}>${text(block.text)}</h2>`
    case 'caution':
    case 'answer':
      return `<p class="${[block.kind, block.tone ?? []].flat().join(' ')}">${mark(block.tone)}${block.label ? `<strong>${text(block.labelInWords ?? block.label)}</strong>${block.kind === 'caution' ? ':' : ' –'} ` : ''}${text(block.text)}</p>`
    case 'text':
      return `<p class="aside">${text(block.text)}</p>`
    case 'list':
      return `<ul>${block.items.map((item) => `<li>${text(item)}</li>`).join('\n')}</ul>`
    case 'table':
      return tables(block.head, block.rows)
    case 'chart':
      return `<figure>${chartSvg(block.chart, block.caption)}<figcaption>${text(block.caption)}</figcaption></figure>`
    default:
      return `<pre class="${block.kind}">${block.text.split('\n').map(text).join('\n')}</pre>`
  }
}

/** The first conclusion's chart; or one that belongs to no conclusion; or a later conclusion's; or any. */
export function pictureFor({ kinds }: Front, blocks: readonly Block[]): Block | undefined {
  const charts = blocks.filter((block) => block.kind === 'chart')
  const [wanted, ...others] = kinds.map((kind) => charts.find(({ shows }) => shows?.includes(kind)))
  return wanted ?? charts.find(({ shows }) => !shows) ?? others.find(Boolean) ?? charts[0]
}

/** The answer in a sentence comes first, with its picture; then the rest; and last the method. */
export function htmlText({ title, subtitle = '', blocks, front }: Document): string {
  const shown = (some: readonly Block[]): string => some.map(blockHtml).join('\n')
  if (!front) return page(title, `<p class="aside">${text(subtitle)}</p>\n${shown(blocks)}`)
  const { question, answer, tone, basis, terms } = front
  const picture = pictureFor(front, blocks)
  const placeOf = (block: Block): string | undefined => ('place' in block ? block.place : undefined)
  const method = blocks.filter((block) => placeOf(block) === 'method')
  const unrepeated = (block: Block): Block =>
    block.kind === 'answer' && answer && block.text.startsWith(`${answer} `)
      ? { ...block, text: block.text.slice(answer.length + 1) }
      : block
  const rest = blocks
    .filter((block) => block !== picture && placeOf(block) !== 'front' && !method.includes(block))
    .map(unrepeated)
  const isSaid = (block: Block): boolean => block.kind === 'answer' || block.kind === 'caution'
  const end = rest.every(isSaid) ? rest.length : rest.findIndex((block) => !isSaid(block))
  const words = terms.map(({ term, meaning }) => `<dt>${text(term)}</dt><dd>${text(meaning)}</dd>`).join('')
  return page(
    question,
    `<div class="front">
<p class="${['answer overall', tone ?? []].flat().join(' ')}">${mark(tone)}${text(answer)}</p>
${picture ? blockHtml(picture) : ''}
<div>${shown(rest.slice(0, end))}</div>
</div>
${shown(rest.slice(end))}
<section class="method"><h2 class="part">Method</h2>
${shown(method)}
<h2>This rests on</h2>
${shown([{ kind: 'list', items: [`${title}. ${subtitle}`, ...basis] }])}${words && `<h2>The words used</h2><dl>${words}</dl>`}
</section>`,
  )
}
