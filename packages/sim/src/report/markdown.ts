import { type Block, type Document, isNumeric } from '../schema/document.ts'
import { escapeMarkdown as text } from '../text/escape.ts'
import { printableLines } from '../text/words.ts'
import { signed } from './signature.ts'

function show(block: Block): string {
  switch (block.kind) {
    case 'heading':
      return `## ${text(block.text)}`
    case 'caution':
    case 'answer':
      return `${block.label ? `**${text(block.label)}**: ` : ''}${text(block.text)}`
    case 'text':
      return text(block.text)
    case 'list':
      return block.items.map((item) => `- ${text(item)}`).join('\n')
    case 'table': {
      const rule = block.head.map((_, column) => (isNumeric(block.rows, column) ? '--:' : '---'))
      return [block.head.map(text), rule, ...block.rows.map((row) => row.map(text))]
        .map((row) => `| ${row.join(' | ')} |`)
        .join('\n')
    }
    case 'chart':
      return ''
    default: {
      const fence = '`'.repeat(1 + Math.max(2, ...(block.text.match(/`+/g) ?? []).map((run) => run.length)))
      return `${fence}text\n${printableLines(block.text)}\n${fence}`
    }
  }
}

export function markdownText({ title, subtitle = '', blocks }: Document): string {
  const body = [`# ${text(title)}`, text(subtitle), ...blocks.map(show)].filter(Boolean).join('\n\n')
  return signed((signature) => `${body}\n\n[//]: # (${signature})\n`)
}
