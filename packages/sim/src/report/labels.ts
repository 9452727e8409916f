import { printable } from '../text/words.ts'

/** In pixels, in a chart's 11 px type. */
const LINE = 12

/** A page does not know its reader's font, so each letter is taken at about its widest. */
export function widthOf(text: string): number {
  const widthOfLetter = (letter: string): number =>
    /\p{M}/u.test(letter)
      ? 0
      : letter > '\u052f'
        ? 14
        : /[MWmw@%=+<>#&\u0400-\u052f]/.test(letter)
          ? 11
          : /\p{Lu}/u.test(letter)
            ? 8.7
            : /[ .,:;'!|ijlt()/-]/.test(letter)
              ? 4.5
              : 7.1
  return Math.max(...text.split('\n').map((line) => [...line].reduce((sum, letter) => sum + widthOfLetter(letter), 0)))
}

/** A label on as many lines as it needs, broken at spaces or signs where it can be. */
export function wrapped(text: string, room: number): string {
  const lines = ['']
  for (const word of printable(text).split(/(?<=[ =:,/])/)) {
    for (const piece of widthOf(word) > room ? [...word] : [word]) {
      if (widthOf((lines[lines.length - 1] + piece).trimEnd()) > room) lines.push(piece)
      else lines[lines.length - 1] += piece
    }
  }
  return lines.map((line) => line.trim()).join('\n')
}

/** The height of the tallest of some wrapped labels. */
export function heightOf(...labels: readonly string[]): number {
  return LINE * Math.max(1, ...labels.map((label) => label.split('\n').length))
}
