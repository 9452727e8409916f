import { distance } from 'fastest-levenshtein'

/** " Did you mean …?" for the nearest of the names, or nothing if none is near. */
export function didYouMean(typed: string, names: readonly string[]): string {
  const wanted = typed.slice(0, 100).toLowerCase()
  const cost = (name: string): number => {
    const edits = distance(wanted, name.toLowerCase())
    return wanted.length > 2 && name.toLowerCase().includes(wanted) ? Math.min(edits, 2) : edits
  }
  const [nearest] = names.toSorted((a, b) => cost(a) - cost(b))
  return nearest !== undefined && cost(nearest) <= Math.max(2, wanted.length / 2) ? ` Did you mean ${nearest}?` : ''
}

/** The same, to end a sentence that has no full stop yet. */
export function orDidYouMean(typed: string, names: readonly string[]): string {
  return didYouMean(typed, names).replace(/^ /, '. ')
}

/** A user's text in quotes, cut short if it is long. */
export function quoted(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`
}

/** "a, b and c". */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`
}

/** The same, cut short if it is long: "a, b, c and 9 more". */
export function someOf(items: readonly string[], most = 8): string {
  return listed(items.length > most + 1 ? [...items.slice(0, most), `${count(items.length - most)} more`] : items)
}

/** A sentence of ours, as it reads after a comma. */
export function uncapital(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1)
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** With commas between thousands. */
export function count(value: number): string {
  return String(value).replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','))
}

/** "1 game", "2,000 games": the unit is given in the plural. */
export function counted(value: number, unit: string): string {
  return `${count(value)} ${value === 1 ? singular(unit) : unit}`
}

export function singular(unit: string): string {
  return unit.replace(/s$/, '')
}

/** Control characters made visible, so that a user's text cannot drive a terminal or break a line. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, (control) => {
    return `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`
  })
}

export function printableLines(text: string): string {
  return text.split('\n').map(printable).join('\n')
}

/** A word as a shell must be given it. */
export function shellWord(word: string): string {
  return /^[\w.,:=/+%@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`
}

/** A name as it goes into an option: `Market Stall` is `market-stall`. */
export function slugOf(name: string): string {
  return name.toLowerCase().replace(/[\s_]+/g, '-')
}

/** A file's name without its folders, with this ending, and with nothing that a command would take for a list or an option. */
export function fileNameOf(path: string, ending: string): string {
  return (
    path
      .replace(/^.*[/\\]|\.[^.]*$/g, '')
      .replace(/[^\p{L}\p{N}_]+/gu, '-')
      .replace(/^-|^$/, 'my-') + ending
  )
}

/** A file name's ending, in lower case and with its dot. */
export function endingOf(name: string): string {
  return /(?<=[^/\\])\.[^./\\]*$/.exec(name)?.[0].toLowerCase() ?? ''
}

/** The hedge on a claim about seats or pieces, which might not hold with other players. */
export function withTheseBots(namesFlag: boolean | undefined): string {
  return `with these bots${namesFlag ? ' (--second-opinion tries others)' : ''}`
}

/** `tokensMoved` is "tokens moved". */
export function inWords(name: string): string {
  return name.replace(/(?<=\p{Ll})\p{Lu}(?!\p{Lu})/gu, (letter) => ` ${letter.toLowerCase()}`)
}

/** A verdict's answer: `on-target` is "on target". */
export function answerInWords(answer: string | undefined): string | undefined {
  return answer === 'stalls' ? 'prone to stall' : answer?.replace('-', ' ')
}
