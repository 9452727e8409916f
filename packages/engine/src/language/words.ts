// Cuts text into the words that the grammar reads: in lower case, with contractions spelt out and numbers in digits.

export interface Word {
  readonly text: string
  /** Where it stands in the text that it came from. */
  readonly start: number
  readonly end: number
}

const NUMBERS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen twenty`.split(/\s+/)

const SPELT_OUT = new Map([
  ...NUMBERS.map((word, number) => [word, String(number)] as const),
  ...['thirty', 'forty', 'fifty', 'sixty'].map((word, tens) => [word, String(30 + 10 * tens)] as const),
  ['an', 'a'],
  ...['twos', 'threes', 'fours', 'fives', 'sixes'].map((word, face) => [word, `${face + 2} s`] as const),
  ...['it', 'everything', 'nobody', 'that', 'there', 'he', 'she', 'who', 'whoever'].map(
    (word) => [`${word}'s`, `${word} is`] as const,
  ),
  ...Object.entries({ "can't": 'can not', cannot: 'can not', cant: 'can not', "won't": 'will not', dont: 'do not' }),
  ...Object.entries({ im: 'i am', youre: 'you are', theyre: 'they are', thats: 'that is', didnt: 'did not' }),
  ...Object.entries({ '<': 'under', '>': 'over', '<=': 'at most', '≤': 'at most', '>=': 'at least', '≥': 'at least' }),
  ...Object.entries({ '【': '', '】': ':', '~': 'this' }),
  ...Object.entries({ '🪙': 'coin', '💰': 'coin', '×': 'x', '−': '-', '&': 'and', '•': ';', '!': '.', '=': ':' }),
])
const ENDINGS = { "n't": 'not', "'ve": 'have', "'re": 'are', "'ll": 'will', "'s": "'s" }

/** A decimal or a number with a separator is kept whole, so that it is refused and not read as two. */
const WORD = /\p{L}+(?:['’]\p{L}+)?|\d+(?:[.,]\d+)*|[-=]+>|<-+>|[<>]=|[^\s\p{Variation_Selector}]/gu
/** A dash between two numbers, which is no minus sign. */
const RANGE = '‥'
export const FLAVOUR = /\[([^[\]]*)\]/g

/** Words in [square brackets] are not read. */
export function withoutFlavour(text: string): string {
  return text.replace(FLAVOUR, ' ')
}

export function flavourIn(text: string): string[] {
  return text.match(FLAVOUR) ?? []
}

/** A dash joins two words, spans two numbers, makes a number negative, or else stands for a colon. */
function dashAs(before: string, dash: string, after: string): string {
  if (dash === '-' && /\p{L}/u.test(before) && /\p{L}/u.test(after)) return ''
  if (/\d/.test(before) && /\d/.test(after)) return RANGE
  return dash === '-' && /[\d$]/.test(after) ? '-' : ':'
}

function spelt(found: string, before: string, after: string): string {
  const word = found.toLowerCase().replace('’', "'")
  if (/^[-–—]$/.test(word)) return dashAs(before, word, after)
  if (/^[-=]+>$|[→⇒➜➡]/.test(word)) return ':'
  const ending = Object.entries(ENDINGS).find(([end]) => word.endsWith(end))
  return SPELT_OUT.get(word) ?? (ending ? `${word.slice(0, -ending[0].length)} ${ending[1]}` : word)
}

export function wordsIn(text: string): Word[] {
  const words = [...text.matchAll(WORD)].flatMap(({ 0: found, index: start }) => {
    const end = start + found.length
    const parts = spelt(found, text[start - 1] ?? '', text[end] ?? '').split(' ')
    return parts.filter(Boolean).map((part) => ({ text: part, start, end }))
  })
  // A rulebook's "two (2)" is one number.
  const isEcho = (at: number): boolean =>
    words[at]?.text === '(' && words[at + 2]?.text === ')' && words[at + 1].text === words[at - 1]?.text
  // In a list of options, a full stop before the next bullet ends nothing.
  const isIdle = (at: number): boolean => words[at].text === '.' && text[words[at + 1]?.start] === '•'
  return words.filter((_, at) => !isIdle(at) && !isEcho(at) && !isEcho(at - 1) && !isEcho(at - 2))
}
