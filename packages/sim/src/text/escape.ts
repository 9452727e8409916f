import { printable } from './words.ts'

export function escapeHtml(text: string): string {
  return printable(text).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`)
}

/** Marks that Markdown would act on are escaped, as are addresses that it would turn into links. */
export function escapeMarkdown(text: string): string {
  return printable(text)
    .replace(/[\\`*_[\]|~$@]|^[#=]|^[-+](?=[ -]|$)|(?<=^\d+)[.)](?= )|:(?=\/\/)|(?<=www)\./g, '\\$&')
    .replace(/[&<>]/g, (mark) => ({ '&': '&amp;', '<': '&lt;' })[mark] ?? '&gt;')
}
