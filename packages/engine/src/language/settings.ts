// The house rules that only set an option, such as "Set start.coins to 5" or "Quest length: 4 -> 3".

import type { Declaration, Declarations, Options } from '../options.ts'
import { literal } from './pattern.ts'
import type { Meanings, Phrase, Vocabulary, World } from './vocabulary.ts'

/** By option, in the notation of phrases: what people call it, and what its number counts. */
export type OptionNames = Readonly<Record<string, readonly [name: string, unit?: string]>>

type Setting = Phrase<Options, { number: number }>

const LISTS = {
  change:
    'set | make | change | bump [up] | raise | increase | extend | drop | cut | lower | reduce | shorten | limit | cap',
  becomes: `[down | up] to | at | of | : | (is | are) [now | (changed | set | raised | increased | lowered | reduced | cut | limited | capped) (to | at)]
    | [will | shall | should | now] (be | become~ | last~ [for] | (go~ (up | down) | drop~ | rise~) to)`,
  using: '[we] [only] (use | play with | play | do) | there (is | are)',
}

/** Each way of giving an option's value, and what it comes to. */
function valuesOf(
  declared: Declaration,
  unit: string,
): [canonical: string, wording: string, means: (n: number) => unknown][] {
  const timed = (word: string, others: string, seconds: number): ReturnType<typeof valuesOf>[number] => [
    `{number} ${word}`,
    `{number} (${others}) [long]`,
    (number) => seconds * number,
  ]
  if (declared.type === 'integer') return [['{number}', `{number} [${unit}] [each | long]`, (number) => number]]
  if (declared.type === 'duration')
    return [timed('minutes', 'minute* | min*', 60), timed('seconds', 'second* | sec* | s', 1)]
  const choices = declared.type === 'choice' ? declared.choices : declared.type === 'boolean' ? [true, false] : []
  return choices.map((choice) => [literal(String(choice)), literal(String(choice)), () => choice])
}

export function settingsOf(declarations: Declarations, names: OptionNames = {}): Vocabulary<Meanings<World>> {
  const settings = Object.entries(declarations).flatMap(([key, declared]) => {
    const spaced = literal(key.replace(/(?<=\p{Ll})(?=\p{Lu})|[._]/gu, ' '))
    const [called = spaced, unit = spaced] = names[key] ?? []
    const name = `[<change>] [the] [number of] (${literal(key)} | ${spaced} | ${called})`
    return (declared.perSeat ? [] : valuesOf(declared, unit)).map(([value, wording, means]): [string, Setting] => [
      `${key} ${value}`,
      {
        says: [
          `set ${literal(key)} to ${value}`,
          `${name} [<becomes>] [from {number2} [<unit>] to | {number2} [<unit>] :] [only] ${wording} <asBefore>`,
          ...(declared.type === 'integer' ? [`[<using>] [only] {number} (${spaced}) [only] <asBefore>`] : []),
        ],
        means: ({ number }) => ({ [key]: means(number) }),
      },
    ])
  })
  return { lists: LISTS, phrases: { setting: Object.fromEntries(settings) } }
}
