import type { Clause, TriggeredClause } from './clause.ts'
import { effectText, readSentence, type Sentence, unknownWords } from './english.ts'

/** The most effects that one building may have. */
export const MOST_CLAUSES = 16

/** A building's text is played whole or not at all: it has clauses, or a problem. */
export interface ReadEffect {
  readonly clauses: Clause[]
  /** The words that were not understood, and what to do about them. */
  readonly problem?: string
}

const CURE = 'Reword it as the manual shows under Effects, or put it in [square brackets] if it is only flavour'
const MOST_QUOTED = 120

/**
 * The sentences of a text, without its [flavour]. A full stop before a digit does not end one. A line break does only
 * if each line is understood by itself.
 */
export function sentencesIn(text: string): string[] {
  return text
    .replace(/\[[^[\]]*\]/g, ' ')
    .split(/[;；]|\.(?!\d)/)
    .flatMap((part) => {
      const lines = part.split(/[\r\n]+/).filter((line) => line.trim())
      return lines.length > 1 && !readSentence(part) && lines.every(readSentence) ? lines : part
    })
    .map((part) => part.trim())
    .filter(Boolean)
}

function quoted(words: string): string {
  return `"${words.length > MOST_QUOTED ? `${words.slice(0, MOST_QUOTED)}…` : words}"`
}

function notUnderstood(written: readonly string[]): string {
  const told = written.slice(0, 3).map((sentence) => {
    const words = unknownWords(sentence)
    return words === sentence ? quoted(words) : `${quoted(words)} (in ${quoted(sentence)})`
  })
  const more = written.length > told.length ? ` and ${written.length - told.length} more sentences` : ''
  return `${told.join(' and ')}${more} ${written.length > 1 ? 'are' : 'is'} not understood. ${CURE}`
}

/** If the sentences around it make a sentence ambiguous, a message that says how to write each meaning. */
function ambiguityOf(
  written: string,
  sentence: Sentence,
  before: readonly Clause[],
  count: number,
): string | undefined {
  const own = effectText(sentence.clauses)
  if (sentence.countsUses && count > 1)
    return `${quoted(written)} may count the building's claims or the uses of its effect. For claims, write "${own}"`
  const last = before.findLast((clause): clause is TriggeredClause => clause.trigger !== null)
  if (!sentence.isTimeImplied || !last) return undefined
  const { trigger, guests } = last
  const continued = effectText(sentence.clauses.map((clause) => ({ ...clause, trigger, guests }) as TriggeredClause))
  return continued === own
    ? undefined
    : `${quoted(written)} does not say whether it happens with the sentence before it. Write "${continued}", or "${own}"`
}

export function readEffect(text: string): ReadEffect {
  const written = sentencesIn(text)
  const sentences = written.map(readSentence)
  const unread = written.filter((_, index) => !sentences[index])
  if (unread.length > 0) return { clauses: [], problem: notUnderstood(unread) }
  const clauses: Clause[] = []
  for (const [index, sentence] of (sentences as Sentence[]).entries()) {
    const problem = ambiguityOf(written[index], sentence, clauses, sentences.length)
    if (problem) return { clauses: [], problem }
    clauses.push(...sentence.clauses)
  }
  return { clauses }
}
