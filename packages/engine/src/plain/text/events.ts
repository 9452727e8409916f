// The words for a game's events, and for how long a granted rule lasts.

import { literal } from '../../language/pattern.ts'
import type { Paraphrase, Time } from '../../language/vocabulary.ts'
import { type CardVocabulary, type CardWorld, NO_CARD } from './meanings.ts'

const TURN_START = 'turn-start'
export const TURN_END = 'turn-end'
/** Raised by the engine and not by the game's rules, so that house rules can wait for it. */
export const SET_UP = 'set-up'

const PAST: Readonly<Record<string, string>> = {
  play: 'played',
  buy: 'bought',
  gain: 'gained',
  trash: 'trashed',
  discard: 'discarded',
}

/** The words for an event that is something a seat does, with a card or with none, as in "when you attack". */
function deedVocabulary(event: string): CardVocabulary {
  const [verb, ...rest] = event.split(' ').map(literal)
  const does = [`${verb}~`, ...rest].join(' ')
  const past = PAST[event]
  const own: Time<CardWorld> = { event, isOwn: true }
  return {
    phrases: {
      time: {
        [event]: {
          says: [
            past ? `when ${past}` : `when you ${does} this`,
            `<when> you ${does} this [card]`,
            ...(past ? [`<when> this [card] is ${past} | on ${event}`] : []),
          ],
          needs: ['this'],
          means: () => own,
        },
      },
      deed: {
        [event]: {
          says: [`${literal(event.replace(/^\w+/, '$&s'))} [a {cards}]`, `${does} [(a | an | any | another) {cards}]`],
          gives: ({ parts }) => (parts.cards ? ['it'] : []),
          means: ({ cards }) => ({
            event,
            applies: (world, run) => !cards || (run.subject !== NO_CARD && cards(world, run, world.cards[run.subject])),
          }),
        },
      },
      things: past
        ? {
            [event]: {
              says: [
                `{cards} ${past} this turn`,
                `{cards} [that | which] <pronoun> [have] ${past} [so far] [in] this turn`,
              ],
              means:
                ({ cards }) =>
                (world, run, seat) =>
                  world.pending.events.filter(
                    (each) => each.event === event && each.seat === seat && cards(world, run, each.card as never),
                  ).length,
            },
          }
        : {},
    },
  }
}

const playing: Paraphrase[] = [
  ['this is the first {cards} you [have] (play | played) this turn', 'there are exactly 1 {cards} played this turn'],
  [
    'this is at least the (second | 2 nd) {cards} you [have] played this turn',
    'there are at least 2 {cards} played this turn',
  ],
  [
    'this is at least the (third | 3 rd) {cards} you [have] played this turn',
    'there are at least 3 {cards} played this turn',
  ],
  ['you [have] [already] played {bound} {cards} this turn', 'there are {bound} {cards} played this turn'],
]

const turnStart: CardVocabulary = {
  phrases: {
    time: {
      start: {
        says: 'at the start of your turn | at [the] (start | beginning) of (your | each | every | each of your) turn*',
        means: () => ({ event: TURN_START, isOwn: true }),
      },
    },
    span: {
      round: {
        says: 'until your next turn | until the start of your next turn',
        means: () => ({ until: [TURN_START] }),
      },
    },
  },
  paraphrases: {
    time: [
      [
        'at [the] (start | beginning) of your next turn | [on] [your] next turn',
        'next time , at the start of your turn',
      ],
      [
        'now and (at [the] (start | beginning) of your next turn | [on your] next turn)',
        'now and next time , at the start of your turn',
      ],
    ],
  },
}

const turnEnd: CardVocabulary = {
  phrases: {
    time: {
      end: {
        says: 'at the end of each of your turns | at [the] end of (each | every) turn',
        means: () => ({ event: TURN_END, isOwn: true }),
      },
    },
    span: {
      turn: {
        says: 'this turn | (for | during) [the rest of] (this | the | your) turn | until [the] end of [the | this | your] turn',
        means: () => ({ until: [TURN_END] }),
      },
      purchase: { says: 'for your next purchase this turn', means: () => ({ until: ['buy', TURN_END] }) },
    },
  },
  paraphrases: {
    idiom: [
      [
        '(the | your) next card you buy [this turn] costs [$] {number} [{resource}] less [<toZero>]',
        'for your next purchase this turn , cards cost {number} less',
      ],
      [
        'everything (costs [$] {number} [{resource}] less | is {number} [{resource}] cheaper) this turn [<toZero>]',
        'this turn , cards cost {number} less',
      ],
      [
        '[all] {cards} cost~ [$] {number} [{resource}] less this turn <toZero>',
        'this turn , {cards} cost {number} less',
      ],
    ],
  },
}

const always: CardVocabulary = {
  lists: {
    period: 'turn',
    toZero:
      '[,] [<open>] (min | minimum [of] | to a minimum of | [but] (not | never) (below | less than)) [.] [$] 0 [<close>]',
  },
  phrases: {
    time: {
      setup: {
        says: 'at the start of the game | (at | during) (setup | set up)',
        needs: ['house'],
        means: () => ({ event: SET_UP }),
      },
    },
    span: {
      game: { says: 'for the rest of the game', means: () => ({ until: [] }) },
    },
  },
  // A rule that waits for a deed holds while its card is in play, whether it says so or not.
  paraphrases: { time: [['while [this is | this card is | it is] in play [,] <when> you {deed}', 'when you {deed}']] },
}

export function eventVocabularies(events: readonly string[], isHouse: boolean): CardVocabulary[] {
  const deeds = events.filter((event) => event !== TURN_START && event !== TURN_END)
  // On a card it means this turn only, and in a house rule every turn.
  const atTurnEnd: Paraphrase = [
    'at [the] end of [the | this | your] turn | during (cleanup | clean up)',
    `${isHouse ? '' : 'next time , '}at the end of each of your turns`,
  ]
  return [
    always,
    ...deeds.map(deedVocabulary),
    ...(events.includes('play') ? [{ paraphrases: { condition: playing } }] : []),
    ...(events.includes(TURN_START) ? [turnStart] : []),
    ...(events.includes(TURN_END) ? [turnEnd, { paraphrases: { time: [atTurnEnd] } }] : []),
  ]
}
