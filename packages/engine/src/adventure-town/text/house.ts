// How house rules word Adventure Town's options, and its rules for every seat.

import type { OptionNames } from '../../language/settings.ts'
import type { TownVocabulary } from './meanings.ts'

export const OPTION_NAMES: OptionNames = {
  players: ['player count'],
  'quest.length': ['[all | each | a | your] quest* [length | len | size]', '<hero>'],
  'start.coins': ["[each player 's] (start | starting | initial) {resource} [total]", '{resource}'],
  'start.crosses': ['(start | starting | initial | setup) (crosses | <cell>)', 'cross* | <cell>'],
  'dice.each': ['dice (per player | each | drafted)', 'dice | die'],
  'dice.spare': ['(spare | extra) dice', 'dice | die'],
  'cell.pays': ['[single] <cell> (pay | payout | reward)', '{resource}'],
  'party.size': ['party [size] | <hero> (per | a | each) round', '<hero>'],
  'deck.aces': ['aces'],
  'deck.jokers': ['jokers'],
}

export const houseWordings: TownVocabulary = {
  synonyms: {
    '': '[. | ,] [the] (leftover* | spare | extra) [die | dice] [is | are] (not used | unused) ¶ | [. | ,] line bonuses are (unaffected | unchanged) ¶',
  },
  lists: {
    unit: '{resource} | <hero> | dice | die | <cell>',
    remove: 'remove | take out | leave out | drop | play without | do not use | no',
    party:
      '{number} <hero> (come~ [to town] | visit~ | arrive~ | are (flipped | drawn)) | (flip | draw | reveal) {number} <hero>',
    ranked: '[the player with] [the] most',
  },
  paraphrases: {
    things: [['quest heroes | heroes', 'claims']],
    setting: [
      [
        '[<everyone>] (start~ | begin~) [the game | play] [off] with {number} [{resource}] [each] <asBefore>',
        'set start.coins to {number}',
      ],
      [
        '(<everyone> <gain> | (give | hand | deal) <everyone>) {number} {resource} [each] <atStart> <asBefore>',
        'set start.coins to {number}',
      ],
      [
        '<atStart> [,] (<everyone> <gain> | (give | hand | deal) <everyone>) {number} {resource} [each] <asBefore>',
        'set start.coins to {number}',
      ],
      ['hand out {number} {resource} to (<everyone> | each of us) <atStart>', 'set start.coins to {number}'],
      ['(no | (nobody | no one) gets any) (free | starting) crosses [<atStart>]', 'set start.crosses to 0'],
      [
        '<everyone> need~ {number} <hero> to (finish | complete) <quest> <asBefore> | [<everyone>] need~ {number} [quest] <hero> to win <asBefore>',
        'set quest.length to {number}',
      ],
      ['play with quest progress (secret | hidden)', 'set quest.progress to secret'],
      [
        '[the] inn starts built [and is shared [by (everyone | all)]] | [the town | <everyone>] start~ with (a | the) [shared] inn [already built]',
        'set start.inn to true',
      ],
      [
        '<hero> only (visit | go (to | into)) buildings (that | which) match both [their] suit and [their] rank',
        'set visit.match to both',
      ],
      [
        '[each | every | all] [single | grid] <cell> (pay~ | earn~ | award~ | give~ | (is | are) worth) [you] {number} [{resource}] <asBefore>',
        'set cell.pays to {number}',
      ],
      ['dice pool + {number}', 'set dice.spare to {number}'],
      [
        'roll {amount} more (die | dice) than there are players | {number} (<extra> | spare) (dice | die) [are (rolled | added [to the (roll | pool)])]',
        'set dice.spare to ({amount} | {number})',
      ],
      ['[quest] heroes are (dealt [at random | randomly] | random) [, not chosen]', 'set quest.heroes to dealt'],
      [
        '[all | each | a | your] quest* (are | is | has | have | need~ | require~) [only | just | now] {number} <hero> [long] <asBefore>',
        'set quest.length to {number}',
      ],
      [
        '<atStart> [,] [<everyone>] cross~ off {number} <cell> <asBefore> | [<everyone>] cross~ off {number} <cell> <atStart> <asBefore> | [<everyone>] (start~ | begin~) [the game] with {number} [grid] <cell> [already] crossed [off] <asBefore>',
        'set start.crosses to {number}',
      ],
      [
        '[<everyone>] (draft~ | take~) {number} (dice | die) [each] [(each | per | a) round] <asBefore> | {number} (dice | die) (per player | each) <asBefore>',
        'set dice.each to {number}',
      ],
      [
        '(roll | add) [a] {amount} (<extra> | spare) (dice | die) [to the pool] [than there are players] [(each | every) round]',
        'set dice.spare to {amount}',
      ],
      ['[the] second (draft | pick) goes in reverse [order]', 'set dice.order to snake'],
      [
        '<remove> [the] (nudge [rule] | nudges | nudging | paying to (change | nudge) (dice | <die>)) [allowed | at all] | (nudges | nudging) (is | are) (banned | forbidden | not allowed) | <nobody> nudge [<die> | dice]',
        'set quest.nudge to never',
      ],
      [
        '[<everyone>] (can | may) [only] nudge [only] once (a | per) game | [<everyone> [only] get~] [only] 1 nudge (a | per | for the [whole | entire]) game',
        'set quest.nudge to once-a-game',
      ],
      [
        'a die [that] [you | (has been | was | is)] (spent | used) on (<your> | the) grid (can | may) not [also] (be used | count) (for | towards | to (satisfy | make | complete)) (<quest> | a (quest | claim))',
        'set quest.die to unspent',
      ],
      ['[keep <your>] quest progress [is] (secret | hidden)', 'set quest.progress to secret'],
      [
        '(a | each) [single] <cell> (pays | is worth) {number} [{resource}] <asBefore> | single <cell> pay {number} [{resource}] <asBefore>',
        'set cell.pays to {number}',
      ],
      [
        '<party> (each | every | per | a) round <asBefore> | [in] (each | every) round [,] <party> <asBefore> | {number} <hero> (per | a | each) round <asBefore>',
        'set party.size to {number}',
      ],
      [
        '<remove> [the | both | all [the]] jokers [from the deck] | (take | leave) [the | both] jokers out [of the deck]',
        'set deck.jokers to 0',
      ],
      [
        '<remove> [the | all [the]] aces [from the deck] | (take | leave) the aces out [of the deck]',
        'set deck.aces to 0',
      ],
      ['[<using>] [only] {number} ace* [only | in the deck] <asBefore>', 'set deck.aces to {number}'],
      ['[<using>] [only] {number} joker* [only | in the deck] <asBefore>', 'set deck.jokers to {number}'],
      ['[a <hero> must match] [both] suit and rank [(must | have to) [both] match]', 'set visit.match to both'],
      [
        '[<everyone>] (pick~ | choose~ | need~) [only] {number} (quest <hero> | <hero> (for | on) <quest>) <asBefore>',
        'set quest.length to {number}',
      ],
      ['hand out {number} {resource} [each] <atStart>', 'set start.coins to {number}'],
      [
        '(crossing [off] a [single] <cell> | (each | every) (crossed <cell> | <cell> crossed [off])) (pays | earns | gives) [you] {number} [{resource}] <asBefore>',
        'set cell.pays to {number}',
      ],
      ['buildings (do not pay | pay no) [any] income | no income [from buildings]', 'set visit.income to false'],
    ],
    modifier: [
      [
        '<nobody> (own | have | build) more than {number} buildings | (max | maximum [of] | limit of) {number} buildings (each | per player)',
        'you can not own more than {number} buildings',
      ],
      [
        '<everyone> (may | can) (build | buy) [up to] {number} (times | buildings) (a | per | each) (round | turn) [instead of 1]',
        'you may build {number} times a round',
      ],
      [
        '(each | every) building you [already] own makes (your | the) next (one | building) cost {number} [{resource}] more',
        'buildings cost {number} more per building',
      ],
      [
        'add {number} [{resource}] to the (price | cost) of (every building | each building | all buildings)',
        'buildings cost {number} more',
      ],
      ['(each | every) building costs {number} [{resource}] more', 'buildings cost {number} more'],
      [
        '(each | every) building costs {number} [{resource}] less [<floor>]',
        'buildings cost {number} less ["(" min {number2} ")"]',
      ],
      [
        '[all] building (prices | costs) [are | go up by | increase by] + {number} [across the board] | [all] building (prices | costs) (go up | increase | are increased | are raised) by {number} [{resource}]',
        'buildings cost {number} more',
      ],
      [
        '[all] building (prices | costs) (go down | drop | decrease | are reduced | are lowered) by {number} [{resource}] [<floor>]',
        'buildings cost {number} less ["(" min {number2} ")"]',
      ],
      ['it costs {number} [{resource}] to (claim | cross off) a [quest] hero', 'claims cost {number}'],
      [
        '(it costs | <everyone> pay~) {number} [{resource}] (to nudge [a die] | (for a | per) nudge) <asBefore> | (<nudging> | a nudge) cost~ {number} [{resource}] <asBefore>',
        'nudges cost {number}',
      ],
    ],
    idiom: [
      [
        '[all] buildings (earn | pay | yield) {amount} <extra> [{resource}] [per visit | when visited]',
        'when a hero visits one of your buildings : gain {amount} coins',
      ],
      [
        'income is doubled (when | if) <visitor> is [a | an] {heroes}',
        'when a {heroes} hero visits one of your buildings : gain coins equal to the income of that building',
      ],
      [
        '([the] game ends | stop | end the game) (after | <endOf>) (round {number} | {number} rounds) [if (nobody | no one) has won] [, | . | : | ;] [and] [if (nobody | no one) (has | is) (won | finished) [,]] <ranked> {things} wins [[, | . | ;] ({things2} break~ ties | ties (go to | are broken by) [the] [most] {things2} | ties [are] shared)]',
        'at the end of each round : if the round is exactly {number} , end the game for the most {things} [, then the most {things2}]',
      ],
      [
        '{heroes} pay~ double [everywhere | income]',
        'when a {heroes} hero visits one of your buildings : gain coins equal to its income',
      ],
      [
        '(crossing off | claiming | completing) a [quest] hero (earns | pays | gives | grants | is worth) [you] [a] {sum} [reward | bonus]',
        'on claim : gain {sum}',
      ],
      [
        '(completing | finishing) a <line> (earns | pays | gives | is worth) [you] (a <extra> {sum} | {amount} [{resource}] <extra> [{resource}])',
        'on line : gain ({sum} | {amount})',
      ],
      [
        '{players} (start~ | begin~) with (a <extra> {sum} | {amount} <extra> {resource})',
        'at the start of the game : {players} gain ({sum} | {amount})',
      ],
      [
        '{number} s are wild (for | on) (<your> | the) grid',
        'when you draft a {number} : set your die to any number for the grid',
      ],
      [
        'no building (in | during) the first round | <nobody> build in the first round',
        'at the start of the game : skip building next round',
      ],
      [
        'no building [in | during] (the first {number} rounds | rounds 1 ‥ {number}) | <nobody> build in the first {number} rounds',
        'at the start of the game : skip building next round . at the end of each round : if the round is fewer than {number} , skip building next round',
      ],
    ],
  },
}
