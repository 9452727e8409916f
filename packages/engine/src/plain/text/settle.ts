// Settles what a card's text leaves unsaid, or refuses it.

import type { Dialect, Language } from '../../language/language.ts'
import {
  findTerm,
  mapSteps,
  quoted,
  Refusal,
  type Rule,
  replaceTerm,
  type Term,
  type Triggered,
  term,
  termsIn,
  termsOfRule,
  twoMeanings,
} from '../../language/rule.ts'
import { LOOKING } from './cards.ts'

/** To a card's score, "your deck" is all your cards. */
function withWholeDeck(worth: Term): Term {
  const counted = findTerm(worth, 'things.in')
  return counted?.parts.pile.is === 'pile.deck'
    ? replaceTerm(worth, counted, term('things.owned', { cards: counted.parts.cards }))
    : worth
}

/** "Discard 2" is from the hand, unless cards are being looked at. */
function withPiles(rule: Triggered): Triggered {
  let place = 'pile.hand'
  const steps = mapSteps(rule.steps, (step) => {
    if (step.is !== 'do') return step
    if (LOOKING.includes(step.verb.is)) place = 'pile.aside'
    else if (step.verb.is === 'verb.draw') place = 'pile.hand'
    const unsaid = findTerm(step.verb, 'pile.either')
    return unsaid ? { ...step, verb: replaceTerm(step.verb, unsaid, term(place)) } : step
  })
  return { ...rule, steps }
}

/** Refuses what reads well and is easily meant otherwise. */
function checkClear(rule: Rule, { facts }: Language, written: string): void {
  const isScored = facts.includes('scoring')
  const terms = termsOfRule(rule)
  if (isScored && terms.some(({ is, parts }) => is === 'things.resource' && parts.resource.is === 'resource.points'))
    throw new Refusal(
      `${quoted(written)} counts points, which may or may not take in those of cards. Count some cards instead`,
    )
  const isNamed = (lot: Term): boolean => termsIn(lot).some(({ is }) => is.startsWith('sort.name '))
  const putting = /\bdiscards? (?!pile)/i.test(written) ? ['verb.move'] : ['verb.move', 'verb.discard']
  const isLoose = ({ is, parts: { lot } }: Term): boolean =>
    putting.includes(is) && findTerm(lot, 'pile.unsaid') !== undefined && isNamed(lot)
  if (terms.some(isLoose) && /\b(add|put|place)s?\b/i.test(written))
    throw twoMeanings(written, '… from your hand', '… from the supply')
}

/** A rule that waits for another turn would not be in play by then, in most games. So its text must say how long it lasts. */
export const settleCard: Dialect['settle'] = (rules, language, written) =>
  rules.flatMap((rule): Rule[] => {
    checkClear(rule, language, written)
    if (rule.is !== 'triggered')
      return [rule.term.is === 'modifier.worth' ? { ...rule, term: withWholeDeck(rule.term) } : rule]
    const isForAnotherTurn =
      rule.time.is === 'time.start' || (rule.time.is === 'time.deed' && rule.time.parts.players.is !== 'players.you')
    if (!isForAnotherTurn) return [withPiles(rule)]
    const [once, ever] = [rule.time.is === 'time.start' ? 'span.next' : 'span.round', 'span.game'].map((span) =>
      language.writer.steps([{ is: 'grant', span: term(span), rule }]),
    )
    throw twoMeanings(written, once, ever)
  })

export const settleHouse: Dialect['settle'] = (rules, language, written) =>
  rules.map((rule) => {
    checkClear(rule, language, written)
    return rule.is === 'triggered' ? withPiles(rule) : rule
  })
