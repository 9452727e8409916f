// Stands in for linkedom: in a page, charts are drawn with the real DOM.

export function parseHTML(): { document: Document } {
  return { document: globalThis.document }
}
