import fc from 'fast-check'
import { tidied } from '../../src/language/write.ts'
import { Random } from '../../src/random.ts'

const SENTENCES = [
  '{verb}',
  '{verb} {per}',
  '{verb} , then {verb}',
  '{time} : {verb}',
  '{time} , {limit} : you may {verb}',
  '{test} , {verb} , otherwise {verb}',
  '{time} : {test} , {verb}',
  'you may {verb} , and if you do , {verb}',
  'choose one : {verb} , or {verb}',
  '{players} must {verb}',
  '{time} : {players} may {verb}',
  '{span} , {time} : {verb}',
  '{modifier}',
]

/** Sentences made at random from a language's own wordings. Many make no sense, and are refused. */
export function anySentence({ lexicon }, sentences = SENTENCES) {
  return fc.noShrink(fc.nat()).map((seed) => {
    const random = new Random(seed)
    const pick = (items) => items[random.below(items.length)]
    const some = (category, depth) => {
      if (category === 'number') return String(1 + random.below(4))
      const entries = lexicon.entries.get(category)
      // The last of a category's wordings is its shortest.
      return entries ? words((depth > 3 ? entries.at(-1) : pick(entries)).pattern, depth + 1) : 'nonsense'
    }
    const words = (pattern, depth) => {
      if (pattern.is === 'word') return pattern.shown
      if (pattern.is === 'blank') return depth > 8 ? 'nonsense' : some(pattern.category, depth)
      if (pattern.is === 'list') return words(lexicon.list(pattern.name), depth)
      if (pattern.is === 'optional') return random.below(4) === 0 ? words(pattern.item, depth) : ''
      if (pattern.is === 'any') return words(pick(pattern.items), depth)
      return pattern.items.map((item) => words(item, depth)).join(' ')
    }
    return tidied(
      pick(sentences)
        .replace(/\{(\w+)\}/g, (_, category) => some(category, 0))
        .replace(/ +/g, ' '),
    )
  })
}
