// Moves cards for a rule. "It" is kept as [pile, count, …cards], with the cards only if all seats see them: the state is
// open to all, so hidden cards are known by lying on top of their pile.

import { NO_ANSWER, type Option, type Run, type Verb } from '../../language/vocabulary.ts'
import {
  ASIDE,
  type Card,
  type CardPick,
  type CardPile,
  type CardWorld,
  type Lot,
  NO_CARD,
  type Place,
} from './meanings.ts'

/** As many as there are. */
export const ALL = 9999
const STOP = ALL

function isOpen(world: CardWorld, pile: CardPile): boolean {
  return pile.audience === 2 ** world.players - 1
}

export function hold(world: CardWorld, run: Run, pile: CardPile | undefined, count: number): void {
  const cards = pile && count > 0 && isOpen(world, pile) ? pile.cards.slice(-count) : []
  run.held = pile ? [pile.index, count, ...cards.map((card) => world.numberOf(card))] : []
}

export function held(
  world: CardWorld,
  { held: [index, count = 0, ...numbers] }: Run,
): { pile?: CardPile; cards: Card[] } {
  const pile = world.table.pileAt(index) as CardPile | undefined
  if (numbers.length > 0 || count === 0 || !pile) return { pile, cards: numbers.map((number) => world.cards[number]) }
  return { pile, cards: count === 1 && pile.size > 0 ? [pile.top] : pile.cards.slice(-count) }
}

/** Cards that were looked at and left go back as they lay. */
export function putBack(world: CardWorld, seat: number): void {
  const [aside] = world.piles(ASIDE, seat)
  if (aside?.size) aside.deal(world.piles('deck', seat)[0], aside.size)
}

/** Deals from a seat's deck, whose discards are shuffled in when it runs out. It returns how many there were. */
export function draw(world: CardWorld, seat: number, to: CardPile, count: number, end?: 'bottom'): number {
  const [[deck], [discard]] = ['deck', 'discard'].map((name) => world.piles(name, seat))
  return deck.draw(to, count, discard, end)
}

/** The cards of a place that could be picked, each with its pile. Of a supply, that is the top of each pile. */
function candidates(world: CardWorld, run: Run, { fits, by }: CardPick, { name }: Place): [Card, CardPile][] {
  const found = world
    .piles(name, run.seat)
    .flatMap((pile) =>
      (name === 'supply' ? (pile.size > 0 ? [pile.top] : []) : pile.cards).flatMap((card): [Card, CardPile][] =>
        !fits || fits(world, run, card) ? [[card, pile]] : [],
      ),
    )
  if (by !== 'dearest') return found
  const costs = found.map(([card]) => world.figure(card, 'cost', run.seat))
  return found.filter((_, at) => costs[at] === Math.max(...costs))
}

function destination(world: CardWorld, run: Run, { name, ofTarget }: Place, card?: Card): CardPile {
  return world.piles(name === 'supply' && card ? `supply ${card.name}` : name, ofTarget ? run.target : run.seat)[0]
}

function kindOf(from: string, to: string): string {
  return from === 'supply' && to !== 'trash' ? 'gain' : ['trash', 'discard', 'play'].includes(to) ? to : 'put'
}

/** The verb that moves a lot to a place. A card that is put into play is played so many `times`. */
export function moving(lot: Lot, to: Place, times = 1): Verb<CardWorld> {
  const kind = kindOf('place' in lot ? lot.place.name : '', to.name)
  const announce = (world: CardWorld, run: Run, card: Card): void => {
    for (let time = 0; time < times; time++) world.announce(kind, run.seat, card)
  }
  const move = (world: CardWorld, run: Run, card: Card, from: CardPile): void => {
    const pile = destination(world, run, to, card)
    if (from.top === card && isOpen(world, from)) from.deal(pile, 1, to.end)
    else from.give(card, pile, to.end)
    run.count++
    run.stack.push(world.numberOf(card))
  }
  /** Takes the moved cards off the stack, where NO_CARD stands for one that is hidden, and raises their events. */
  const finish = (world: CardWorld, run: Run, keepsIt = false): false => {
    const cards = run.stack.splice(run.stack.length - run.count).map((number) => world.cards[number])
    for (const card of cards) if (card) announce(world, run, card)
    if (!keepsIt) hold(world, run, to.end ? undefined : destination(world, run, to, cards.at(-1)), run.count)
    return false
  }
  if ('known' in lot)
    return {
      can: (world, run) => lot.known(world, run).cards.some((card) => lot.known(world, run).pile?.has(card)),
      perform(world, run) {
        const { pile, cards } = lot.known(world, run)
        run.count = 0
        for (const card of cards) if (pile?.has(card)) move(world, run, card, pile)
        finish(world, run, lot.keepsIt)
      },
    }
  const { pick, place } = lot
  if (pick.by === 'top')
    return {
      perform(world, run) {
        const pile = destination(world, run, to)
        putBack(world, run.seat)
        run.count = draw(world, run.seat, pile, pick.count(world, run), to.end)
        hold(world, run, pile, run.count)
        if (kind !== 'put') for (const card of held(world, run).cards) announce(world, run, card)
      },
    }
  const options = (world: CardWorld, run: Run): Option[] => {
    const found = run.left > 0 && pick.by !== 'lot' && pick.by !== 'all' ? candidates(world, run, pick, place) : []
    const cards = [...new Set(found.map(([card]) => card))]
    // A choice that is no choice is skipped, unless that would tell the table what lies in a hidden pile.
    const isForced =
      !pick.isOptional && cards.length === 1 && ((found.length === 1 && !pick.fits) || isOpen(world, found[0][1]))
    if (cards.length === 0 || isForced) return []
    const offered = cards
      .map((card) => ({ value: world.numberOf(card), kind, about: card }))
      .sort((a, b) => a.value - b.value)
    return pick.isOptional ? [{ value: STOP, kind: 'stop', about: kind }, ...offered] : offered
  }
  return {
    can(world, run) {
      const wanted = pick.isOptional || pick.by === 'all' || place.name === 'supply' ? 1 : pick.count(world, run)
      return candidates(world, run, pick, place).length >= (wanted === ALL ? 1 : wanted)
    },
    begin(world, run) {
      run.left = pick.count(world, run)
      run.count = 0
      // What is left in a pile cannot be picked from it again.
      if (place.name === to.name) run.left = Math.min(run.left, 0)
    },
    options,
    perform(world, run, answer) {
      const found = run.left > 0 && answer !== STOP ? candidates(world, run, pick, place) : []
      if (found.length === 0) return finish(world, run)
      const at =
        answer !== NO_ANSWER
          ? found.findIndex(([card]) => card === world.cards[answer])
          : pick.by === 'lot'
            ? world.roll(found.length) - 1
            : 0
      move(world, run, ...found[at])
      if (!isOpen(world, destination(world, run, to, found[at][0])) && place.name !== 'supply')
        run.stack[run.stack.length - 1] = NO_CARD
      run.left--
      return true
    },
  }
}
