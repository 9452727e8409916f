// Other words for Adventure Town's things, and remarks that only restate its rules.

import type { TownVocabulary } from './meanings.ts'

export const wordings: TownVocabulary = {
  synonyms: {
    '': `[,] (who | and they) (can | may) not (refuse | say no) | [,] (even if (nobody | no one | no hero) (visits | comes) | even if (he | she | it | they) (does | do) not (come | visit) [here] | no visit needed | visit or not) ¶
      | [and] (you are stuck with | you must keep | keep) the [new] (result | roll) ¶ | keep (the | its) number ¶ | keep a tally ¶`,
    hero: 'member of the party | party member | hero unit | patron | client | caller | lodger | traveler | shopper | character | guy',
    heroes: 'heros | party members | patrons | clients | callers | lodgers | travelers | shoppers',
    building: 'bldg',
    buildings: 'bldgs',
    build: 'construct | erect',
    builds: 'constructs | erects',
    built: 'constructed | erected',
    visit: 'vis',
    'a visit': 'an activation',
    income: 'inc | rev',
    jack: 'knave | j',
    queen: 'q',
    king: 'k',
    cell: 'field',
    cells: 'fields',
    dice: 'dices',
  },
  lists: { thereafter: 'after that | thereafter | afterwards | from then on | [on] (later | subsequent) visits' },
  paraphrases: {
    idiom: [
      ['upkeep [: | of] [pay] {sum} [{per}] [,] {time} [if you can]', '{time} : lose {sum} [{per}]'],
      [
        '[the] first (visit | time [<this> is visited] [,]) [<yields> | <gain>] {sum} [, | . | ;] [and] <thereafter> [,] [it is | [it] [only] <yields> | <gain>] [only] {sum2} | [<yields> | <gain>] {sum} [on] the first (visit | time) [,] [and] ([only] {sum2} <thereafter> | <thereafter> [only] {sum2})',
        'add 1 counter to this , then if there are exactly 1 counter on this , gain {sum} , otherwise gain {sum2}',
      ],
      ['[<this>] (starts | comes) with {number} {resource} on it', 'when built : add {number} {resource} to this'],
      [
        '([<yields> | <gain>] 1 [{resource}] [on] the first (time [it is visited] | visit) , 2 [on] the second [time | visit] , 3 [on] the (3 rd | third) [time | visit] | the first <hero> pays 1 [{resource}] , the second [pays] 2 , the (3 rd | third) [pays] 3) [,] (and so on | etc) [[,] up to {number}]',
        'add 1 counter to this , then gain 1 coin per counter on this ["(" max {number} in all ")"]',
      ],
      [
        '(pick~ | choose~) (a player | {players}) [, | .] [and] you both <gain> {sum}',
        'gain {sum} , then ({players} | a rival) must gain {sum}',
      ],
      [
        '[a | each | every] visit [(from | by) [a | an | any] [{heroes}] [<hero>]] (<yields> | earns you) [<you>] {sum}',
        'on [{heroes}] visit : gain {sum}',
      ],
      ['(income | revenue | payout | rent) (per | /) (visit | <hero>) : {sum}', 'on visit : gain {sum}'],
      ['the lead (passes | goes) to {players}', '{players} must lead the next round'],
      ['mill~ the top card [of <deck>]', 'discard the top card of the deck'],
    ],
  },
}
