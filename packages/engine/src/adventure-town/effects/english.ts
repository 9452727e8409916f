/**
 * Parses one sentence of card text into clauses, and writes clauses back as text. The sentence is cut in two at each
 * separator in turn, until one part matches a trigger's pattern and the other an action's. It never guesses.
 */

import { plainForms } from '../../plain-forms.ts'
import { AMOUNT, COUNT, exactly, readAmount } from './amount.ts'
import { type Clause, type EffectParameters, TRIGGERS, type Trigger, type TriggeredClause } from './clause.ts'
import { ACTION_WORDINGS, MARKS, marksIn, marksText, PASSIVE_WORDINGS, type Wording } from './wordings.ts'

/** Longer than any sentence that can be understood. */
const LONGEST = 250

const WHEN = '(?:when|whenever|each time|every time|after|if)'
const HERO = '(?:(?:an?|any) (?:{marks}(?: hero| adventurer)?|hero|adventurer)|anyone)'
const HERE = '(?: it| here| this| this building)?'
const TRIGGER_WORDS: Readonly<Record<Trigger, Pick<Wording, 'reads'> & { readonly text: string }>> = {
  visit: {
    text: 'on visit',
    reads: [
      '(?:on|upon|per|for each|each|every) (?:an? |each |every |any )?(?:{marks} )?visit',
      `${WHEN} ${HERO} visits${HERE}`,
      `${WHEN} (?:it is )?visited(?: by ${HERO})?`,
    ],
  },
  start: { text: 'at the start of each round', reads: ['at the (?:start|beginning) of (?:each|every) round'] },
  round: { text: 'each round', reads: ['(?:each|every) round', '(?:once )?(?:per|a) round'] },
  end: { text: 'at the end of each round', reads: ['at the end of (?:each|every) round'] },
  built: {
    text: 'when built',
    reads: [
      '(?:when|once|after) (?:it is |this is )?(?:built|bought)',
      `(?:when|after) you (?:build|buy) (?:it|this|this building)`,
      'on (?:build|purchase)',
    ],
  },
  line: {
    text: 'on line',
    reads: ['on (?:an? |each |every )?line', `${WHEN} you (?:take|complete|finish) a (?:line|row or column)`],
  },
  claim: {
    text: 'on claim',
    reads: ['on (?:an? |each |every )?claim', `${WHEN} you (?:claim(?: a hero)?|make a claim|cross off a hero)`],
  },
}

const BLANKS: Readonly<Record<string, string>> = {
  coins: `(?:(?<amount>${AMOUNT}) (?:extra |more |additional )?(?:coins?|gold|gp)|\\$(?<amount>\\d{1,3})|(?<amount>\\d{1,3}) ?(?:gp?|c|\\$|🪙))`,
  count: `(?<amount>${COUNT})`,
  marks: `(?<marks>${MARKS})`,
  per: `(?:per|for each|for every) (?:(?<claim>claim(?: made| you have made)?|hero (?:you have )?claimed|claimed hero)|(?<other>other )?(?:(?<marks>${MARKS}) )?(?<building>building)(?:(?: that)? you (?:own|have)| owned| of yours)?)`,
}

type Found = Partial<Record<'amount' | 'marks' | 'claim' | 'other' | 'building', string>>

const patterns = new Map<string, RegExp>()

/** What fills the blanks of the first pattern that fits the whole text. */
function fit({ reads }: Pick<Wording, 'reads'>, text: string): Found | undefined {
  for (const read of reads) {
    // Each group gets a name of its own, since older engines allow no name twice.
    let groups = 0
    const pattern =
      patterns.get(read) ??
      new RegExp(
        `^(?:${read.replace(/\{([a-z]+)\}/g, (_, blank: string) => BLANKS[blank]).replace(/\(\?<[a-z]+/g, (group) => group + groups++)})$`,
      )
    patterns.set(read, pattern)
    const match = pattern.exec(text)
    const filled = Object.entries(match?.groups ?? {}).filter(([, words]) => words !== undefined)
    if (match) return Object.fromEntries(filled.map(([name, words]) => [name.replace(/\d+/, ''), words]))
  }
  return undefined
}

/** A building that "pays" gives coins, but an owner who "pays" loses them. */
const SUBJECT = /^(?:(?:you|the owner|its owner) (?!(?:immediately )?pays )(?:may |can )?)?(?:immediately )?/
const AT_ONCE = /^(?:(?:you|the owner|its owner) (?:may |can )?)?immediately /

function parametersOf(wording: Wording, text: string): EffectParameters | undefined {
  const found = fit(wording, text.replace(SUBJECT, ''))
  const amount = found?.amount === undefined ? exactly(1) : readAmount(found.amount)
  if (!found || !amount || amount.plus < (wording.least ?? 0)) return undefined
  const per = found.claim ? 'claim' : found.other ? 'other building' : found.building ? 'building' : null
  return { amount, per, marks: marksIn(found.marks ?? '') }
}

function kindOf<Kind extends string>(
  wordings: Readonly<Record<Kind, Wording>>,
  text: string,
): (EffectParameters & { kind: Kind }) | undefined {
  for (const kind of Object.keys(wordings) as Kind[]) {
    const parameters = parametersOf(wordings[kind], text)
    if (parameters) return { kind, ...parameters }
  }
  return undefined
}

/** Each way to cut a text in two at a separator. */
function cuts(text: string, separator: RegExp): [before: string, after: string][] {
  return [...text.matchAll(separator)].map(({ index, 0: { length } }) => [
    text.slice(0, index),
    text.slice(index + length),
  ])
}

type Timing = Pick<TriggeredClause, 'trigger' | 'guests'>

function timingOf(text: string): Timing | undefined {
  for (const trigger of TRIGGERS) {
    const found = fit(TRIGGER_WORDS[trigger], text)
    if (found) return { trigger, guests: marksIn(found.marks ?? '') }
  }
  return undefined
}

/** One action, or several joined by "and". */
function actionsOf(text: string, timing: Timing): TriggeredClause[] | undefined {
  const sole = kindOf(ACTION_WORDINGS, text)
  if (sole) return [{ ...sole, ...timing }]
  for (const [before, after] of cuts(text, /,? (?:and then|and|then) /g)) {
    const first = kindOf(ACTION_WORDINGS, before)
    const rest = first && actionsOf(after, timing)
    if (first && rest) return [{ ...first, ...timing }, ...rest]
  }
  return undefined
}

function tidied(text: string): string {
  return plainForms(text)
    .toLowerCase()
    .replace(/[\ufe0e\ufe0f]/g, '')
    .replace(/\s+/g, ' ')
    .replace(/ ?[–—→] ?| ->? /g, ': ')
    .replace(/ ?([:,]) ?/g, '$1 ')
    .replace(/\bonce(?= (?:a|per|each) game)/, '1 time')
    .replace(/\btwice\b/, '2 times')
    .replace(/^ ?(?:[•*] ?)?|[ !]+$/g, '')
}

export interface Sentence {
  readonly clauses: Clause[]
  /** The sentence names no trigger, so its clauses have the default: on visit, or when built after "immediately". */
  readonly isTimeImplied?: boolean
  /** It counts "uses", which are the building's claims only if the building does nothing else. */
  readonly countsUses?: boolean
}

/** A sentence is understood whole, or not at all. */
export function readSentence(written: string): Sentence | undefined {
  if (written.length > LONGEST) return undefined
  const text = tidied(written)
  const passive = kindOf(PASSIVE_WORDINGS, text)
  if (passive) return { clauses: [{ ...passive, trigger: null }], countsUses: / be used .* times$/.test(text) }
  for (const [before, after] of cuts(text, /[:,]? /g)) {
    // After an action, "once a round" is ambiguous: it may be the trigger, or a limit on visits.
    const [leading, trailing] = [timingOf(before), /^once (?:per|a) /.test(after) ? undefined : timingOf(after)]
    const actions = leading ? actionsOf(after, leading) : trailing && actionsOf(before, trailing)
    // A trigger that trails two actions may be meant for both, or for the second alone.
    if (actions && (leading || actions.length === 1)) return { clauses: actions }
  }
  const actions = actionsOf(text, { trigger: AT_ONCE.test(text) ? 'built' : 'visit', guests: [] })
  return actions && { clauses: actions, isTimeImplied: true }
}

/** The part of a sentence that was not understood: what is left without its longest known beginning or end. */
export function unknownWords(written: string): string {
  const isKnown = (part: string): boolean => Boolean(timingOf(tidied(part)) ?? readSentence(part))
  const rests = cuts(written.length > LONGEST ? '' : written, /[:,]?\s+/g).flatMap(([before, after]) => [
    ...(isKnown(before) ? [after] : []),
    ...(isKnown(after) ? [before] : []),
  ])
  return rests.reduce((a, b) => (b.length < a.length ? b : a), written)
}

function timingText({ trigger, guests }: Timing): string {
  return guests.length > 0 ? `on ${marksText(guests)} visit` : TRIGGER_WORDS[trigger].text
}

export function clauseText(clause: Clause): string {
  return clause.trigger === null
    ? PASSIVE_WORDINGS[clause.kind].write(clause)
    : `${timingText(clause)}: ${ACTION_WORDINGS[clause.kind].write(clause)}`
}

/** The text that `readEffect` reads back as these clauses. */
export function effectText(clauses: readonly Clause[]): string {
  return clauses.map(clauseText).join('; ')
}
