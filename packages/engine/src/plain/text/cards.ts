// The words for cards and piles. A game gets those of the piles that it has.

import type { Amount, Run, Verb } from '../../language/vocabulary.ts'
import { ASIDE, type CardTest, type CardVocabulary, type CardWorld, type Modifier } from './meanings.ts'
import { ALL, draw, held, hold, moving, putBack } from './moving.ts'

/** The piles whose use the language knows, with their usual names. Those that are a seat's hold the cards that it owns. */
export const KNOWN_PILES: Readonly<Record<string, string>> = {
  hand: 'your hand | [<your> | the] hand*',
  deck: 'your deck | [the] top of [<your> | the] (deck* | draw pile) | [<your> | the] (deck* | draw pile)',
  discard: 'your discard pile | [<your> | the] (discard pile* | discards | discard)',
  play: 'play | <your> play area',
  trash: 'the trash | [the] trash [pile]',
  supply: 'the supply | [the] (supply | market) | (its | their) [supply] pile* | (a | any) supply pile',
}

const every = (): number => ALL
const one = (): number => 1

function countIn(world: CardWorld, run: Run, names: readonly string[], seat: number, fits: CardTest): number {
  let count = 0
  for (const name of names)
    for (const pile of world.piles(name, seat)) for (const card of pile.cards) if (fits(world, run, card)) count++
  return count
}

function countHeld(fits: CardTest): Amount<CardWorld> {
  return (world, run) => held(world, run).cards.filter((card) => fits(world, run, card)).length
}

function repricing(fits: CardTest, by: number): Modifier {
  return { column: 'cost', change: (world, run, card) => (fits(world, run, card) ? by : 0) }
}

/** Takes cards off the deck to look at, until one fits. */
function lookAt(world: CardWorld, run: Run, most: number, isShown: boolean, fits?: CardTest): void {
  putBack(world, run.seat)
  const [aside] = world.piles(ASIDE, run.seat)
  let isFound = false
  while (aside.size < most && !isFound && draw(world, run.seat, aside, 1) > 0)
    isFound = fits?.(world, run, aside.top) ?? false
  if (isShown) aside.show()
  run.count = aside.size
  hold(world, run, aside, fits ? Number(isFound) : aside.size)
}

function costOfIt(world: CardWorld, run: Run): number {
  return held(world, run).cards.reduce((sum, card) => sum + world.figure(card, 'cost', run.seat), 0)
}

function drawing(amount: Amount<CardWorld>): Verb<CardWorld> {
  return {
    perform(world, run) {
      const [hand] = world.piles('hand', run.seat)
      const count = Math.max(0, amount(world, run))
      putBack(world, run.seat)
      hold(world, run, hand, draw(world, run.seat, hand, count))
    },
  }
}

export const LOOKING = ['verb.look', 'verb.reveal', 'verb.dig']
const LOOKED = ['it', 'count', 'count:shown', 'aside', 'aside:full']

export const cards: CardVocabulary = {
  lists: {
    discards: '[<your> | the] (discard pile* | discards | discard)',
    into: 'to | into | in | on | onto | back (to | into | in | on | onto) | straight (to | into)',
    it: 'it | them | that card | those cards | the (trashed | discarded | revealed | drawn | gained | chosen) card*',
    costing: 'costing | that cost~ | which cost~ | with [a] cost [of] | of cost',
    reveal: 'reveal~ | keep (flipping | revealing | turning over) | flip~ [over] | show~ | turn~ over',
    look: 'look~ at | peek~ at',
    discard: 'discard~ | ditch~ | pitch~ | toss~ | dump~',
    trash: 'trash~ | destroy~ | scrap~ | banish~ | exile~',
    put: 'move~ | put~ | place~ | return~ | add~',
    take: 'gain~ | take~ | get~ | receive~ | acquire~',
    anyOrder: '[,] in any order [<chosen>]',
    andThis:
      '[,] [<open>] ((counting | including) (this [one | card] | itself) | this [one | card] included) [<close>]',
    thisWay: '[this way | in this way]',
    ofDeck: '(of | from | off) [<your> | the] (deck* | draw pile)',
  },
  phrases: {
    sorts: {
      either: {
        says: ['{sort} or {sorts}', '{sort} (or [a | an] | /) {sorts}'],
        means:
          ({ sort, sorts }) =>
          (world, run, card) =>
            sort(world, run, card) || sorts(world, run, card),
      },
      other: {
        says: 'non {sort}',
        means:
          ({ sort }) =>
          (world, run, card) =>
            !sort(world, run, card),
      },
      one: { says: '{sort}', means: ({ sort }) => sort },
    },
    cards: {
      some: {
        says: [
          '[{sorts}] card* [<costing> {bound}]',
          '[{sorts}] card* <costing> {bound} {resource}',
          '{sorts} [<costing> {bound} [{resource}]]',
        ],
        means:
          ({ sorts, bound }) =>
          (world, run, card) =>
            (sorts?.(world, run, card) ?? true) && (bound?.(world, run, world.figure(card, 'cost', run.seat)) ?? true),
      },
    },
    pile: {
      bottom: {
        says: 'the bottom of your deck | [the] bottom [of <your> deck]',
        needs: ['deck'],
        means: () => ({ name: 'deck', end: 'bottom' }),
      },
      aside: {
        says: 'the cards looked at | the revealed cards | among them | those',
        needs: ['aside:full'],
        means: () => ({ name: ASIDE }),
      },
      // Of a bare number, as in "discard 2". The dialect makes it one of those two.
      either: { says: '@ either', needs: ['a pile to pick from'] },
      // Where no pile is named it is the hand, unless cards are being looked at.
      unsaid: { says: ['your hand', '@ hand'], needs: ['aside:empty', 'hand'], means: () => ({ name: 'hand' }) },
    },
    pick: {
      top: {
        says: 'the top {amount} card* | the top {amount}',
        means: ({ amount }) => ({ by: 'top', count: amount }),
      },
      upTo: {
        says: 'up to {amount} {cards}',
        means: ({ amount, cards }) => ({ by: 'choice', count: amount, fits: cards, isOptional: true }),
      },
      any: {
        says: 'any number of {cards} | as many {cards} as <pronoun> (like | want | wish)',
        means: ({ cards }) => ({ by: 'choice', count: every, fits: cards, isOptional: true }),
      },
      ordered: { says: 'all cards one by one', means: () => ({ by: 'choice', count: every }) },
      all: {
        says: '(all | every | each) [of] [the | <your>] {cards}',
        means: ({ cards }) => ({ by: 'all', count: every, fits: cards }),
      },
      lot: {
        says: '{amount} random {cards} | {amount} {cards} at random',
        means: ({ amount, cards }) => ({ by: 'lot', count: amount, fits: cards }),
      },
      dearest: {
        says: '(the | <your>) (most expensive | costliest | highest cost) {cards}',
        means: ({ cards }) => ({ by: 'dearest', count: one, fits: cards }),
      },
      some: {
        says: '{amount} [<extra>] {cards} [<chosen> | of their choice]',
        means: ({ amount, cards }) => ({ by: 'choice', count: amount, fits: cards }),
      },
    },
    lot: {
      from: {
        says: '{pick} (from | in | of | off | out of) {pile}',
        // Only a deck has a top, and nothing else of a deck can be picked.
        needs: ({ parts: { pick, pile } }) =>
          (pick.is === 'pick.top') === (pile.is === 'pile.deck') && pile.is !== 'pile.bottom'
            ? []
            : ['a pile to pick from'],
        means: ({ pick, pile }) => ({ pick, place: pile }),
      },
      rest: {
        says: 'the rest | the others | the other [{number} | card*] | the remaining card* | everything else',
        needs: ['aside:full'],
        means: () => ({
          keepsIt: true,
          known(world, run) {
            const [pile] = world.piles(ASIDE, run.seat)
            const kept = run.held[0] === pile.index && run.held[1] < pile.size ? run.held[1] : 0
            return { pile, cards: pile.cards.slice(0, pile.size - kept).reverse() }
          },
        }),
      },
      it: { says: '<it>', needs: ['it'], means: () => ({ known: held }) },
      this: {
        says: 'this [card] | itself',
        needs: ['this'],
        means: (_, { source }) => ({
          known(world, { owner, subject, program }) {
            const card = world.cards[source]
            const [[inPlay], [discard]] = ['play', 'discard'].map((name) => world.piles(name, owner))
            // A card that has just been gained lies on the discard pile.
            const isGained =
              subject === source && world.eventOf(program) !== 'play' && discard?.size > 0 && discard.top === card
            return { pile: isGained ? discard : inPlay, cards: [card] }
          },
        }),
      },
    },
    things: {
      cost: {
        says: 'coin* of its cost | (coin* | $ [1]) ((that | which) <it> cost~ | <it> cost~ | (of | in) its cost)',
        needs: ['it'],
        means: () => costOfIt,
      },
      in: {
        says: '{cards} [<pronoun> have] in {pile} [<andThis>]',
        means:
          ({ cards, pile }) =>
          (world, run, seat) =>
            countIn(world, run, [pile.name], seat, cards),
      },
      owned: {
        says: '{cards} in all your piles | {cards} (<pronoun> own~ | owned | in all <your> piles)',
        means:
          ({ cards }) =>
          (world, run, seat) =>
            countIn(world, run, world.ownedPiles, seat, cards),
      },
      different: {
        says: '(different | differently named | unique) {cards} [<pronoun> have] in {pile} [<andThis>]',
        means:
          ({ cards, pile }) =>
          (world, run, seat) =>
            new Set(
              world.piles(pile.name, seat).flatMap((each) => each.cards.filter((card) => cards(world, run, card))),
            ).size,
      },
      empty: {
        says: 'empty supply pile* | empty pile* [in the supply]',
        needs: ['supply'],
        means: () => (world, _, seat) => world.piles('supply', seat).filter(({ size }) => size === 0).length,
      },
      among: {
        says: '{cards} (among them | in it)',
        needs: ['it'],
        means: ({ cards }) => countHeld(cards),
      },
      shown: {
        says: '{cards} revealed <thisWay> | revealed {cards}',
        needs: ['count:shown'],
        means: ({ cards }) => countHeld(cards),
      },
      discarded: {
        says: 'card* [you] discarded <thisWay> | discarded card*',
        needs: ['count:discard'],
        means: () => (_, run) => run.count,
      },
      trashed: {
        says: 'card* [you] trashed <thisWay> | trashed card*',
        needs: ['count:trash'],
        means: () => (_, run) => run.count,
      },
    },
    value: {
      cost: {
        says: "its cost | its (price | cost in coins) | the cost of <it> | <it> ['s cost]",
        needs: ['it'],
        // With no card, no card costs as little.
        means: () => (world, run) => (run.held[1] > 0 ? costOfIt(world, run) : -Infinity),
      },
    },
    condition: {
      named: {
        says: '<it> is the named card | <it> is the card you named | you (guess~ | guessed | were | are) (right | correctly)',
        needs: ['it', 'named'],
        means: () => (world, run) => held(world, run).cards.includes(world.cards[run.named]),
      },
      it: {
        says: ['it is a {cards}', '<it> (is | was) [a | an] {cards}'],
        needs: ['it'],
        means:
          ({ cards }) =>
          (world, run) =>
            held(world, run).cards.some((card) => cards(world, run, card)),
      },
    },
    verb: {
      draw: {
        says: [
          'draw {amount} card*',
          'draw~ [an <extra>] [+] {amount} [<extra>] [card*] [<ofDeck>]',
          '[get~ | gain~] + {amount} card*',
        ],
        needs: ['deck', 'hand'],
        gives: ['it', 'aside', 'aside:empty'],
        means: ({ amount }) => drawing(amount),
      },
      fill: {
        says: [
          'draw until you have {number} cards in hand',
          '(draw~ | keep drawing) [cards] until <pronoun> <have> {number} [card*] [in [<your>] hand]',
          'draw~ (back up | up) to {number} card* in [<your>] hand',
        ],
        needs: ['deck', 'hand'],
        gives: ['aside', 'aside:empty'],
        means: ({ number }) => ({
          perform(world, { seat }) {
            const [hand] = world.piles('hand', seat)
            putBack(world, seat)
            draw(world, seat, hand, number - hand.size)
          },
        }),
      },
      move: {
        says: '<put> {lot} <into> {pile}',
        gives: ['it', 'count'],
        needs: ({ parts }) => (parts.pile.is === 'pile.play' ? ['a way to play it'] : []),
        means: ({ lot, pile }) => moving(lot, pile),
      },
      trash: {
        says: '<trash> {lot} | <put> {lot} <into> the trash',
        needs: ['trash'],
        gives: ['it', 'count', 'count:trash'],
        means: ({ lot }) => moving(lot, { name: 'trash' }),
      },
      discard: {
        says: '<discard> {lot} [<into> <discards>] | <put> {lot} <into> <discards> | {lot} (is | are | get~) discarded',
        needs: ['discard'],
        gives: ['it', 'count', 'count:discard'],
        means: ({ lot }) => moving(lot, { name: 'discard' }),
      },
      acquire: {
        says: [
          'gain {pick} from the supply [to {pile}]',
          '<take> {pick} [from the supply] [[,] (and <put> (it | them) | (putting | placing) (it | them))] [[,] <into> {pile}]',
        ],
        needs: ({ parts }) =>
          ['pick.some', 'pick.upTo'].includes(parts.pick.is) && parts.pile?.is !== 'pile.play'
            ? ['supply']
            : ['a number of cards'],
        gives: ['it', 'count'],
        means: ({ pick, pile = { name: 'discard' } }) => moving({ pick, place: { name: 'supply' } }, pile),
      },
      pass: {
        says: "(give~ | pass~ | hand~) {lot} to {players} ['s hand]",
        means: ({ lot, players }) => ({ ...moving(lot, { name: 'hand', ofTarget: true }), players }),
        needs: ({ parts }) => (parts.players.is === 'players.each' ? ['one player'] : ['hand']),
      },
      search: {
        says: 'search~ <your> deck for (a | any | 1) {cards} [[,] [and] put~ it <into> <your> hand] [[, | .] [and | then] shuffle [<your> deck]]',
        needs: ['deck', 'hand', 'aside:empty'],
        gives: ['it'],
        means({ cards }) {
          const { begin, options, perform } = moving(
            { pick: { by: 'choice', count: one, fits: cards }, place: { name: 'deck' } },
            { name: 'hand' },
          )
          return {
            begin(world, run) {
              world.piles('deck', run.seat)[0].show(run.seat)
              begin?.(world, run)
            },
            options,
            perform: (world, run, answer) => perform(world, run, answer) || world.piles('deck', run.seat)[0].shuffle(),
          }
        },
      },
      name: {
        says: 'name~ a card',
        gives: ['named'],
        means: () => ({
          options: ({ cards }) => cards.map((about, value) => ({ value, kind: 'name', about })),
          perform(_, run, card) {
            run.named = card
          },
        }),
      },
      prove: {
        says: '(reveal~ | show~) {amount} {cards} from <your> hand',
        needs: ['hand'],
        means: ({ amount, cards }) => ({
          can: (world, run) => countIn(world, run, ['hand'], run.seat, cards) >= amount(world, run),
          perform() {},
        }),
      },
      drawFor: {
        says: 'draw~ [a number of] cards equal to {quantity}',
        needs: ['deck', 'hand'],
        gives: ['it', 'aside', 'aside:empty'],
        means: ({ quantity }) => drawing(quantity),
      },
      play: {
        says: ['play {lot} [{number} times]', 'play~ {lot} [{number} times]'],
        needs: ['play'],
        gives: ['it'],
        means: ({ lot, number }) => moving(lot, { name: 'play' }, number),
      },
      discardTo: {
        says: [
          'discard down to {number} card* in hand',
          'discard~ [cards] until [no more than | only] {number} [card*] remain [in [<your>] hand]',
          'discard~ [cards] (down to | to | until <pronoun> <have>) {number} [card*] [left] [in [<your>] hand]',
        ],
        needs: ['hand', 'discard'],
        gives: ['it', 'count', 'count:discard'],
        means({ number }) {
          const count: Amount<CardWorld> = (world, { seat }) => Math.max(0, world.piles('hand', seat)[0].size - number)
          return moving({ pick: { by: 'choice', count }, place: { name: 'hand' } }, { name: 'discard' })
        },
      },
      look: {
        says: ['look at the top {amount} card* of your deck', '<look> (the | <your>) top {amount} [card*] [<ofDeck>]'],
        needs: ['deck'],
        gives: LOOKED,
        means: ({ amount }) => ({ perform: (world, run) => lookAt(world, run, amount(world, run), false) }),
      },
      reveal: {
        says: [
          'reveal the top {amount} card* of your deck',
          '<reveal> (the | <your>) top {amount} [card*] [<ofDeck>]',
          '<reveal> {amount} card* from [the top of] <your> deck',
        ],
        needs: ['deck'],
        gives: LOOKED,
        means: ({ amount }) => ({ perform: (world, run) => lookAt(world, run, amount(world, run), true) }),
      },
      dig: {
        says: [
          'reveal cards from your deck until you reveal a {cards}',
          '(<reveal> cards (from | off) [the top of] | dig~ through) <your> deck (until | till) <pronoun> (reveal~ | find~ | hit~) (a | an) {cards}',
        ],
        needs: ['deck'],
        gives: LOOKED,
        means: ({ cards }) => ({ perform: (world, run) => lookAt(world, run, ALL, true, cards) }),
      },
      show: {
        says: [
          'reveal your hand',
          '(reveal~ | show~ [you | everyone]) <your> hand* [to (everyone | the (table | group))]',
        ],
        needs: ['hand'],
        gives: ['it', 'count', 'count:shown'],
        means: () => ({
          perform(world, run) {
            const [hand] = world.piles('hand', run.seat)
            hand.show()
            run.count = hand.size
            hold(world, run, hand, hand.size)
          },
        }),
      },
      shuffle: {
        says: [
          'shuffle your discard pile into your deck',
          'shuffle~ <your> (discard pile | discards | discard) [back] into <your> deck',
        ],
        needs: ['deck', 'discard', 'aside:empty'],
        means: () => ({
          perform(world, { seat }) {
            const [[deck], [discard]] = ['deck', 'discard'].map((name) => world.piles(name, seat))
            discard.deal(deck, discard.size)
            deck.shuffle()
          },
        }),
      },
    },
    standing: {
      cheaper: {
        says: [
          '{cards} cost {number} less',
          '[all] {cards} [you buy] (cost~ [you] [$] {number} [{resource}] less | (is | are) [$] {number} [{resource}] cheaper) [<toZero>]',
        ],
        means: ({ cards, number }) => repricing(cards, -number),
      },
      dearer: {
        says: ['{cards} cost {number} more', '[all] {cards} [you buy] cost~ [you] [$] {number} [{resource}] more'],
        means: ({ cards, number }) => repricing(cards, number),
      },
      richer: {
        says: [
          '{cards} are worth ({amount} | 1) more {resource}',
          '[all] [<your> | each] {cards} [each] ((is | are) worth | give~ [you] | produce~ | make~ | generate~) (an <extra> [{amount}] {resource} | + {amount} {resource} | {amount} <extra> {resource} | {amount} {resource} <extra>)',
        ],
        means: ({ cards, amount = one, resource }) => ({
          column: resource.name,
          change: (world, run, card) => (cards(world, run, card) ? amount(world, run) : 0),
        }),
      },
      shield: {
        says: "attacks do not affect you | <rival> ['s | '] attacks do not affect you | you are (immune to | unaffected by) attacks",
        means: () => ({ isShield: true }),
      },
    },
    modifier: {
      inHand: {
        says: [
          'while this is in your hand , {standing}',
          '(while | if | as long as) this [card] is in your hand [,] {standing} | {standing} (while | if) this [card] is in your hand',
        ],
        needs: ['this', 'hand'],
        means: ({ standing }) => ({ ...standing, pile: 'hand' }),
      },
      worth: {
        says: [
          'this is worth {number} point* [{per}] [, up to {number2}]',
          '[(<this> | this one) is] worth {number} <points> [<atEnd>] [{per}] [<atEnd>]',
          '[<this>] scores {number} <points> [{per}] <atEnd>',
          '<atEnd> [, | :] [<gain> | [<this> is] worth | <this> scores] [+] {number} <points> [{per}]',
          '[<gain>] [+] {number} <points> [{per}] <atEnd>',
        ],
        needs: ['this', 'scoring'],
        means: ({ number, per = one, number2 = ALL }) => ({
          isOwn: true,
          column: 'points',
          change: (world, run) => Math.min(number2, number * per(world, run)),
        }),
      },
      inPlay: {
        says: ['{standing}', 'while this [card] is in play [,] {standing}'],
        means: ({ standing }) => standing,
      },
    },
  },
}
