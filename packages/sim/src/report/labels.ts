import { printable } from '../text/words.ts'

/** In pixels, in a chart's 11 px type. */
const LINE = 12

/** A page does not know its reader's font, so each letter is taken at about its widest. */
function widthOfLetter(letter: string): number {
  if (/\p{M}/u.test(letter)) return 0
  if (letter > '\u052f') return 14
  if (/[MWmw@%=+<>#&\u0400-\u052f]/.test(letter)) return 11
  if (/\p{Lu}/u.test(letter)) return 8.7
  return /[ .,:;'!|ijlt()/-]/.test(letter) ? 4.5 : 7.1
}

export function widthOf(text: string): number {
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
