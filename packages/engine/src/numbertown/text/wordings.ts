// Other ways of saying Numbertown's house rules, and what people call its options.

import type { OptionNames } from '../../language/settings.ts'
import type { AnyVocabulary } from '../../language/vocabulary.ts'

export const OPTION_NAMES: OptionNames = {
  players: ['player count', '<people>'],
  tokens: ['(start | starting) tokens | tokens (per | /) player | tokens each', 'token*'],
  'gang.max': ['[max | maximum] gang (size | limit | cap) [limit] | gangs max', '<people>'],
  scatter: ['(scatter | scattering) (time | period | phase) | head start'],
  play: ['[a | each] (game* | match | play) [length | time | duration] | time limit | playtime'],
  cooldown: ['cool down | cooldown (time | period)'],
}

export const wordings: AnyVocabulary = {
  synonyms: {
    '30 minutes': 'half an hour',
    '15 minutes': 'a quarter of an hour',
    '45 minutes': '3 quarters of an hour',
    '60 minutes': '(an | 1) hour',
  },
  lists: {
    cooling: '[after (a | an) (catch | tag | encounter) ,] the same 2 <people> (can not meet again for | must wait)',
  },
  paraphrases: {
    idiom: [
      [
        '[only] score each number only once | each [distinct | different] number [only] (counts | scores) [only] once [only]',
        'duplicates do not score',
      ],
      [
        'duplicate* [token*] (do not (score | count) | score nothing)',
        'at the end of the game : lose points equal to the number of points from duplicate tokens',
      ],
      [
        'subtract <your> (badge | own) number from <your> [final] score',
        'at the end of the game : lose points equal to your badge number',
      ],
    ],
    modifier: [
      [
        '{badges} <beats> {badges2}',
        '{badges} outranks {badges2} when both are alone',
        'any side with {badges} outranks any side with {badges2}',
      ],
      ['{tokens} (<scores> | count~) triple <atEnd>', '{tokens} score 3 times as much'],
      ['{tokens} (<scores> | count~) double <atEnd>', '{tokens} score 2 times as much'],
    ],
    setting: [
      [
        'wait [a full] {number} <seconds> before (tagging | catching) the same (player | person) again',
        'set cooldown to {number} seconds',
      ],
      [
        '[just | only] count (how many tokens [you (took | have collected)] | [the] tokens) [,] (not | ignore) [the sum of] (the | their) numbers [on them]',
        'set score to count',
      ],
      [
        '([we] play | ([the | a | each] (game* | match) | play) [shall | will] (run~ | continue~ | go~ on)) for [only] {number} <minutes> <asBefore> | {number} <minutes> (game* | match*) <asBefore>',
        'set play to {number} minutes',
      ],
      [
        '[<everyone> get~] [a | only] {number} <minutes> (to (scatter | spread out) | head start | scatter) <asBefore> | scatter for {number} <minutes> <asBefore>',
        'set scatter to {number} minutes',
      ],
      ['[there is] no (scatter [time] | head start)', 'set scatter to 0 seconds'],
      [
        '(<everyone> (get~ | (start~ | begin~) [the game] with | has | have | receive~) | (give | hand) <everyone> | (start | begin) with) [only] {number} tokens [each] [<atStart>] <asBefore> | [only] {number} tokens (each | per player) <asBefore>',
        'set tokens to {number}',
      ],
      [
        'gangs ((max out | are capped) at | are limited to | (can | may) (not have more than | have (at most | up to | no more than))) {number} [<people>] | (max | maximum) gang size [is | of | :] {number} | no gang (can | may) have more than {number} <people> | no gangs (bigger | larger) than {number} [<people>]',
        'set gang.max to {number}',
      ],
      [
        'no (gangs | ganging up | teaming up) [allowed] [at all] | gangs are (not allowed | banned | forbidden) | <nobody> (<gangs> | form gangs)',
        'set gang.max to 1',
      ],
      [
        'gangs (can | may) form during the scatter | <everyone> (can | may | (is | are) allowed to) <gangs> (during the scatter | while scattering)',
        'set scatter.gangs to true',
      ],
      [
        '(badges | numbers | badge numbers) (start (at | from) | are numbered from) {number} [and go up [from there] | upwards] <asBefore>',
        'set badges.from to {number}',
      ],
      [
        '<cooling> {number} <seconds> [before they (can | may) meet again] <asBefore>',
        'set cooldown to {number} seconds',
      ],
      [
        '<cooling> {number} <minutes> [before they (can | may) meet again] <asBefore>',
        'set cooldown to {number} minutes',
      ],
      ['pairs only | gangs are pairs only | <everyone> (can | may) only <gangs> in pairs', 'set gang.max to 2'],
      [
        '(each | every | all) [captured | opposing] token* <scores> 1 [point] <atEnd> [[,] (regardless of | whatever) (its | the | their) number* [[printed] on (it | them)]]',
        'set score to count',
      ],
    ],
  },
}
