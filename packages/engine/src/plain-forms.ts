/** Wide letters and ligatures as plain ones. Signs such as ² and ½ stay, since as digits they would make 22 of 2². */
export function plainForms(text: string): string {
  return text.replace(/\P{No}+/gu, (part) => part.normalize('NFKC'))
}
