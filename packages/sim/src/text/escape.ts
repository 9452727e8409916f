import { printable } from './words.ts'

export function escapeHtml(text: string): string {
  return printable(text).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`)
}

/** Escapes Markdown's punctuation, and addresses that it would turn into links. */
export function escapeMarkdown(text: string): string {
  return printable(text)
    .replace(/[\\`*_[\]|~$@]|^[#=]|^[-+](?=[ -]|$)|(?<=^\d+)[.)](?= )|:(?=\/\/)|(?<=www)\./g, '\\$&')
    .replace(/[&<>]/g, (sign) => ({ '&': '&amp;', '<': '&lt;' })[sign] ?? '&gt;')
}
