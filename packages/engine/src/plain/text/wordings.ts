// Other ways of saying what is done with cards and piles.

import type { CardVocabulary } from './meanings.ts'

export const wordings: CardVocabulary = {
  synonyms: {
    '': 'face down | new | [,] if there is 1 ¶ | "(" reveal [it | them] ")" | for the duration of this turn ¶ | ^ attack :',
    draw: 'drw | get to draw',
    draws: 'gets to draw',
    discard: 'disc . | throw away',

    deck: 'draw (deck | stack) | library | pack',
    trash: 'rubbish heap | bin',
    'discard pile': 'graveyard',
    'that many': 'the same number',
  },
  paraphrases: {
    idiom: [
      ['{pick} (may | can) be trashed [from {pile}]', 'you may trash {pick} [from {pile}]'],
      ['{pick} (may | can) be discarded [from {pile}]', 'you may discard {pick} [from {pile}]'],
      ['[[<this>] <yields> [you]] {sum} (to spend [this turn] | this turn)', '@ gain {sum}'],
      [
        '[you] (may | can | get to) play ({amount} <extra> | another) action* [card*] [this turn | after this [one]]',
        'you gain ({amount} | 1) actions',
      ],
      [
        '[you] (may | can | get to) (buy ({amount} <extra> | another | a second) (card* | thing*) | make ({amount} <extra> | another | a second) (buy* | purchase*)) [this turn]',
        'you gain ({amount} | 1) buys',
      ],
      [
        "(take~ | steal~) a random card from {players} 's hand",
        '{players} must give 1 random card from their hand to you',
      ],
    ],
    sorts: [['{sort} , {sort2} [,] or {sort3}', '{sort} or {sort2} or {sort3}']],
    group: [['{seats} holding {bound} card*', '{seats} with {bound} cards in their hand']],
    value: [
      ['$ {number}', '{number}'],
      ['what <it> cost~', 'its cost'],
    ],
    quantity: [
      ['[$] {number} [{resource}] more [than <it>]', 'its cost plus {number}'],
      ['[$] {number} [{resource}] <fewer> than <it>', 'its cost minus {number}'],
    ],
    cards: [
      ['[{sorts}] card* ((with | of) the same cost | costing the same)', '[{sorts}] card costing exactly its cost'],
      [
        '[{sorts}] card* <costing> {number} [{resource}]',
        '[{sorts}] card costing at most {number}',
        '[{sorts}] card costing exactly {number}',
      ],
      ['cheaper [{sorts}] card*', '[{sorts}] card costing fewer than its cost'],
    ],
    pick: [
      ['any [1] {cards}', '1 {cards}'],
      ['the (top | first) card', 'the top 1 card'],
      ['anything [in the supply] <costing> {bound} [{resource}]', '1 card costing {bound}'],
    ],
    lot: [
      ['<your> [whole | entire] hand*', 'all cards from your hand'],
      ['<your> top (card | {amount} [card*])', 'the top ({amount} | 1) cards from your deck'],
      ['({amount} | any 1) of (them | those)', '({amount} | 1) cards from the cards looked at'],
      ['up to {amount} of (them | those)', 'up to {amount} cards from the cards looked at'],
      ['any [number] of (them | those)', 'any number of cards from the cards looked at'],
      ['(the | all [the] | any) (revealed {cards} | {cards} revealed)', 'all {cards} from the cards looked at'],
      ['the {sorts} [card*]', 'all {sorts} cards from the cards looked at'],
      ['{pick}', '{pick} from @ hand'],
      ['(up to | at most | 0 ‥) {number} (from | in) {pile}', 'up to {number} cards from {pile}'],
      ['{number} (from | in) {pile}', '{number} cards from {pile}'],
      ['{number}', '{number} cards from @ either'],
    ],
    condition: [
      ['there is a {cards} in {pile}', 'there are at least 1 {cards} in {pile}'],
      ['there (are | is) no {cards} in it', 'there are exactly 0 {cards} among them'],
      ['<your> (discard pile | discards) (is | are) empty', 'there are exactly 0 cards in your discard pile'],
      ['you hold {bound} card*', 'you has {bound} cards in your hand'],
      ['<it> (is | was) not [a | an] {cards}', 'it is not true that it is a {cards}'],
      ['<it> cost~ {bound} [{resource}]', 'its cost is {bound}'],
      ['(a | any) supply pile is empty', 'there are at least 1 empty supply pile'],
      ['<your> hand is empty', 'there are exactly 0 cards in your hand'],
    ],
    verb: [
      [
        '(add~ | take~) {amount} card* from [the top of] <your> deck <into> <your> hand | pick~ up the top (card | {amount} cards) of <your> deck',
        'draw ({amount} | 1) cards',
      ],
      ['look~ through <discards> [,] and <trash> {pick} [from it]', 'trash {pick} from your discard pile'],
      [
        '(look~ | search~) through <discards> [,] and (take~ | put~) {pick} [from it] <into> {pile}',
        'move {pick} from your discard pile to {pile}',
      ],
      ['take~ (the {sorts} [card*]) <into> {pile}', 'move the {sorts} cards to {pile}'],
      ['<take> {sorts}', 'gain 1 {sorts} card from the supply'],
      [
        'draw~ [up] to {number} [card*] in hand | draw~ to {number} [card*]',
        'draw until you have {number} cards in hand',
      ],
      [
        'pick~ up {amount} [<extra>] card* | (take~ | grab~) {amount} card* from [the top of] <your> deck',
        'draw {amount} cards',
      ],
      [
        '(search~ | look~ through) <discards> for {pick} [,] and <put> (it | them) <into> {pile}',
        'move {pick} from your discard pile to {pile}',
      ],
      ['{amount} [<extra>] card* (is | are) drawn', 'draw {amount} cards'],
      ['{lot} (is | are | get~) trashed | {lot} go~ <into> the trash', 'trash {lot}'],
      ['{pick} (is | are) trashed from {pile}', 'trash {pick} from {pile}'],
      ['<trash> the top card of (a | any) supply pile', 'trash 1 card from the supply'],
      [
        '(choose~ | pick~) {pick} (in | from) {pile} [, | .] [and | then] <discard> (it | them)',
        'discard {pick} from {pile}',
      ],
      [
        '(choose~ | pick~) {pick} (in | from) {pile} [, | .] [and | then] <trash> (it | them)',
        'trash {pick} from {pile}',
      ],
      ['keep~ {lot} [in [<your>] hand]', 'move {lot} to your hand'],
      ['topdeck~ {lot} | put~ {lot} back [on top]', 'move {lot} to your deck'],
      [
        '<put> (the rest | the others | the other [{number}] | them) (back | [back] <into> {pile}) <anyOrder>',
        'move all cards one by one from the cards looked at to ({pile} | your deck)',
      ],
      ['gain~ {pick} from the trash', 'discard {pick} from the trash'],
      [
        '(take~ | gain~) {pick} (from | out of) {pile} [and <put> (it | them)] <into> {pile2}',
        'move {pick} from {pile} to {pile2}',
      ],
      ['<take> {amount} card*', 'draw {amount} card*', 'gain {amount} card* from the supply'],
      ['{amount} [<extra>] card*', 'draw {amount} cards'],
      ['draw~ {amount} (<extra> | new) card* for <your> next hand', 'draw {amount} more cards for your next hand'],
      ['play~ {lot} twice', 'play {lot} 2 times'],
      ['<look> <your> next {amount} card*', 'look at the top {amount} cards of your deck'],
      ['(<look> | see~) (the | <your>) (top | first) card [<ofDeck>]', 'look at the top 1 card of your deck'],
      ['<reveal> (the | <your>) (top | first) card [<ofDeck>]', 'reveal the top 1 card of your deck'],
      ['leave~ (it | them) [there | on top | where (it is | they are)]', 'do nothing'],
      ['(the rest | the others) <into> {pile}', 'move the rest to {pile}'],
      ['(take~ | keep~) <it> [in hand]', 'move it to your hand'],
      ['{lot} go~ <into> {pile}', 'move {lot} to {pile}'],
      [
        '(the rest | the others | the other [{number}]) go~ [back] <into> {pile} <anyOrder>',
        'move all cards one by one from the cards looked at to {pile}',
      ],
      [
        'mill~ {amount} [card*] | mill~ the top {amount} [card*] <ofDeck> [<into> <discards>]',
        'discard the top {amount} cards from your deck',
      ],
      [
        '(choose~ | pick~) {pick} (in | from) {pile} [, | .] [and | then] (play~ | do~) it twice',
        'play {pick} from {pile} 2 times',
      ],
      [
        '(choose~ | pick~) {pick} (in | from) {pile} [, | .] [and | then] (put~ | move~) (it | them) <into> {pile2}',
        'move {pick} from {pile} to {pile2}',
      ],
      [
        '<take> a {sorts} [card] <into> {pile} <costing> {bound} [{resource}]',
        'gain 1 {sorts} card costing {bound} from the supply to {pile}',
      ],
      ['<take> (1 | another) <costing> {bound} [{resource}]', 'gain 1 card costing {bound} from the supply'],
      ['<gain> {sum} (to spend [this turn] | this turn)', 'gain {sum}'],
      ['look~ through <discards>', 'do nothing'],
    ],
  },
}
