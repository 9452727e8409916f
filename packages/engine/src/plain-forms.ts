/** Normalises wide letters and ligatures (NFKC). Signs such as ² and ½ are kept, or 2² would be read as 22. */
export function plainForms(text: string): string {
  return text.replace(/\P{No}+/gu, (part) => part.normalize('NFKC'))
}
