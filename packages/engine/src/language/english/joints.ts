// The small words that hold a sentence together, and the pieces that only `steps.ts` gives a meaning.

import type { AnyVocabulary } from '../vocabulary.ts'

export const joints: AnyVocabulary = {
  lists: {
    /** What can follow the end of a clause. */
    next: `. | ; | , | : | "(" | ")" | + | - | / | and | then | or | but | plus | if | unless | otherwise | else | instead | to
      | for | per | when | whenever | at | on | upon | each | every | once | twice | after | before | during | as | also
      | too | up | max | maximum | only | this | until | immediately | now | right | straight | provided | times
      | in | from | tails | x | cap | capped | {number} times | (a | the) (round | visit | turn | first | head)`,
    when: 'when | whenever | each time | every time | any time | anytime | after',
    if: 'if | should | only if | provided [that] | as long as | so long as',
    pronoun: 'you | they | he | she',
    youChoose:
      '(you | the owner) (choose~ | pick~ | decide~) [which | (among | between) (them | the tied players)] | your (choice | pick)',
    open: '"("',
    close: '")"',
    tie: '(if | when) [they are] tied | if there is a tie | (on | in) [a] tie* | in [the] (case | event) of [a] tie*',
  },
  phrases: {
    subject: { players: { says: '{players}' } },
    bare: {
      amount: { says: '[+] {amount} [<extra>]' },
      sum: { says: '{sum} [<bank>]' },
      double: { says: 'doubled | double [that | it | this]' },
    },
    test: { if: { says: ['if {conditions}', '<if> {conditions}'] }, unless: { says: 'unless {conditions}' } },
    cap: {
      most: {
        says: [
          'max {number} [{resource}] [in all | total]',
          '(up to [a (max | maximum) of] | to a (max | maximum) of | maximum [of] | max [of | :] | at most | cap [of] | capped at | no more than) {number} [{resource}] [in all | total]',
          '{number} [{resource}] (max | maximum | at most)',
        ],
      },
    },
    joint: {
      stop: { says: '.' },
      semicolon: { says: ';' },
      comma: { says: ',' },
      colon: { says: ':' },
      slash: { says: '/' },
      open: { says: '<open>' },
      close: { says: '<close>' },
      and: { says: 'and | but' },
      plus: { says: 'plus' },
      also: { says: 'also | too | as well | in addition | additionally' },
      // biome-ignore lint/suspicious/noThenProperty: it is the word, and this record is never awaited
      then: { says: 'then | after that | afterwards' },
      or: { says: 'or' },
      to: { says: 'to | in order to | for' },
      // It says only what the next words make plain.
      label: {
        says: '(passive | ongoing | static | continuous | permanent | trigger | triggered) [effect | ability] :',
      },
      may: { says: 'may | can | may choose to | can choose to | (is | are) allowed to | optionally' },
      must: { says: 'must | shall | will | (has | have) to | please | always | each | all | simply | just' },
      now: { says: 'immediately | right away | straight away | instantly | at once' },
      instead: { says: 'instead' },
      otherwise: { says: 'otherwise | else | if not | failing that | in (all | any) other case*' },
      ifDo: { says: 'if <pronoun> (do | does | did) [so | it | this | that]' },
      ifNot: { says: 'if <pronoun> (do | does | did | can | could) not' },
      ifCan: { says: 'if <pronoun> can | if able | if possible' },
      optional: { says: 'optional | if you (like | want [to] | wish) | you do not have to' },
      choose: {
        says: [
          'choose {number}',
          '(choose~ | pick~) {number} [different [ones | options]] [of (these | the following)] [<open> the choices must be different <close>] :',
        ],
      },
      times: { says: '{number} times' },
      tieOne: { says: '<youChoose> <tie> | <tie> [,] <youChoose> | (you | the owner) break~ ties' },
      tieAll: {
        says: '(all | each) [of them] <tie> | ties (count | included) | (<tie> | ties) [,] (all [of them] | they all) [do | get it] | tied players (all | each) (do | get it)',
      },
      // Stands before a verb whose subject can only be the card, as in "pays 2 coins".
      itself: { says: '@' },
    },
  },
  paraphrases: {
    joint: [
      ['twice', '2 times'],
      ['choose~ whether to | choose~ between', 'choose 1 :'],
      [
        'choose~ [either] : | choose~ either | either | (you decide | your choice | you have the choice) : [either]',
        'choose 1 :',
      ],
      ['(chooses | must choose | picks) [1] :', 'choose 1 :'],
    ],
    test: [['{conditions} ? [then | if so [,]]', 'if {conditions} ,']],
  },
}
