// The events of a round that a rule can wait for.

import { has, isIn } from '../../bits.ts'
import type { Test, Time } from '../../language/vocabulary.ts'
import { ALL_HEROES } from '../cards.ts'
import type { BuildingSet } from '../effects/clause.ts'
import type { TownEvent } from '../effects/effects.ts'
import { buildingOf, heroOf, type TownVocabulary, type TownWorld } from './meanings.ts'

/** The subject of a flip is the sum of these. */
export const JOKER = 1
export const ACTIVE = 2

function at(event: TownEvent, applies?: Test<TownWorld>): Time<TownWorld> {
  return { event, applies }
}

function visiting(buildings: BuildingSet, heroes = ALL_HEROES): { event: TownEvent; applies: Test<TownWorld> } {
  return {
    event: 'called',
    applies: ({ state }, run) => has(heroes, heroOf(run)) && isIn(buildingOf(run), ...buildings(state.rules.sites)),
  }
}

/** `kind` is JOKER, or 0 for an ace. `needed` is ACTIVE, or 0 if a dormant card counts too. */
function flips(kind: number, needed: number) {
  return () => at('flip', (_, { subject }) => (subject & JOKER) === kind && (subject & needed) === needed)
}

export const times: TownVocabulary = {
  lists: {
    aHero:
      '(a | an | any) [{heroes}] [<hero>] | the {heroes} | {heroes} | (the | this) <hero> | a person | anyone | anybody | (someone | somebody) [from the party] | <hero>',
    visits: `[will] (visit~ | enter~ | call~ | come~ | arrive~ | stay~ | stop~ | come~ to visit | pay~ [you] a visit | (show~ | turn~) up | land~ on <shop>
      | (stop~ | drop~ | come~ | call~ | walk~ | swing~ | pop~ | pass~ | wander~ | step~ | go~) (in | by | round | through the door | inside)
      | came | visited | has (come | visited) | is (coming | visiting | passing by | received | hosted)) [[at | in | into | to] <shop> | here | [on] you]
      | (use~ | trigger~ | activate~) <this>`,
    shop: '<this> | (your | the | this) (shop | house | inn | establishment) | the building',
    aVisit:
      "[a | an | each | every | any | the] [{heroes}] [<hero> ['s]] (visit | arrival) [(of | by | from) <aHero>] [here | to <shop> | it receives]",
    eachRound: '(each | every | the | a) round',
    startOf: 'at [the] (start | beginning | top) of',
    endOf: 'at [the] end of',
    flipped: 'is (flipped | revealed | drawn | turned up) | (comes | turns) up',
    completes: '(complete~ | finish~ | take~) (a | an | any) [entire | full] <line> [<grid>]',
    claims:
      'claim~ [a [quest] hero] | make~ a claim | (complete~ | finish~) (a quest hero | [a] part of <quest>) | cross~ off a [quest] hero [[from | on] <quest>] | cross~ a hero off [<quest>]',
  },
  phrases: {
    time: {
      visit: {
        says: [
          'on [{heroes}] visit',
          '(on | upon | per | for | at | with | after | /) <aVisit> | (each | every) [{heroes}] [hero] visit',
          '(per | (for | from | with) (each | every) | each | /) [{heroes}] (visitor | guest | customer | head | visiting <hero> | <hero> (who | that) <visits>)',
          '(per | /) [{heroes}] (hero | adventurer) [visiting | served | hosted] | <aHero> <visits> (: | ?) | [a] <hero> <visits> ,',
          '(<when> | if) [<shop> (is | becomes | gets)] (visited | activated | triggered) [by <aHero>] | (on | upon) being visited | trigger : <aHero> <visits> | <when> you (host <aHero> | have a <hero>) here | <when> <this> (hosts <aHero> | is used by <aHero> | (gets | has | receives) a (visit | <hero>))',
          '<when> <aHero> <visits> | if (a <hero> | any <hero> | anyone) <visits>',
          '<when> <this> (triggers | activates) | on (activation | trigger) | [hero] visit [effect] : | a visit | a head | on visiting',
        ],
        needs: ['this'],
        gives: ['hero'],
        means: () => at('visit'),
      },
      income: { says: '@ income', means: () => at('income') },
      start: {
        says: [
          'at the start of each round',
          '<startOf> (<eachRound> | round | (your | each) (turn | upkeep)) | (start | beginning) of [each | the] round | [on | at] round start | (each | every) round [,] before [the] dice are rolled',
        ],
        means: () => at('start'),
      },
      round: { says: '(each | every | per | a) round', means: () => at('round') },
      end: {
        says: [
          'at the end of each round',
          '<endOf> (<eachRound> | round | (your | each) turn) | end of [each | the] round | [on | at] round end | after (each | every) round',
        ],
        means: () => at('end'),
      },
      built: {
        says: [
          'when built',
          '(when | once | after) [<this> is] [first] (built | bought | purchased | constructed)',
          '(when | after | as soon as) (you | the owner) (build~ | buy~) <this> | (when | after | as soon as) you (build | buy | purchase | construct) <this> | (on | upon | after) (build | building | purchase | construction | (building | constructing | buying) <this>) | (as | when) <this> (enters | comes into) play | (build | instant | immediate) [bonus | effect] :',
        ],
        needs: ['this'],
        means: () => at('built'),
      },
      drafted: {
        says: 'after drafting | <endOf> the draft | after (the draft | you draft [a die | your die] | drafting (a | your) die)',
        means: () => ({ event: 'drafted', isOwn: true }),
      },
      line: {
        says: ['on line', 'on (a | each | every) line | (<when> | if) you <completes>'],
        means: () => ({ event: 'line', isOwn: true }),
      },
      claim: {
        says: ['on claim', 'on (a | each | every) claim | (<when> | if) you <claims>'],
        gives: ['hero', 'building'],
        means: () => ({ event: 'claim', isOwn: true }),
      },
      claimHere: {
        says: 'on claim here | (<when> | if) you <claims> (here | (at | with | using) <this>) | <when> <this> is used for (<quest> | a claim)',
        needs: ['this'],
        gives: ['hero'],
        means: (_, { source }) => ({ event: 'claim', isOwn: true, applies: (_, run) => buildingOf(run) === source }),
      },
      arrives: {
        says: [
          'when a [{heroes}] hero comes to town',
          '(<when> | if) <aHero> (comes (to | into) town | joins the party | (is flipped | is drawn | is revealed) | arrives in town | enters town)',
        ],
        gives: ['hero'],
        means: ({ heroes = ALL_HEROES }) => at('arrives', (_, run) => has(heroes, heroOf(run))),
      },
      hosted: {
        says: [
          'when a [{heroes}] hero visits one of your {buildings}',
          '<when> <aHero> visit~ ((one | any) of your {buildings} | a {buildings} <owned>)',
          '<when> (one | any) of your {buildings} is visited [by <aHero>]',
        ],
        gives: ['hero', 'building'],
        means: ({ heroes, buildings }) => ({ ...visiting(buildings, heroes), isOwn: true }),
      },
      called: {
        says: [
          "when a [{heroes}] hero visits {players} 's {buildings}",
          "<when> <aHero> visit~ ({players} 's {buildings} | a {buildings} ((owned by | of) {players} | [that] {players} <have>))",
        ],
        gives: ['hero', 'building', 'they'],
        means({ heroes, buildings, players }) {
          const { event, applies } = visiting(buildings, heroes)
          return at(event, (world, run) => players.has(world, run, run.other) && applies(world, run))
        },
      },
      ace: { says: '(<when> | if) an ace <flipped>', means: flips(0, 0) },
      joker: { says: '(<when> | if) a joker <flipped>', means: flips(JOKER, 0) },
      activeAce: {
        says: '(<when> | if) an active ace <flipped> | <when> an ace (goes off | triggers)',
        means: flips(0, ACTIVE),
      },
      activeJoker: {
        says: '(<when> | if) an active joker <flipped> | <when> a joker (goes off | triggers)',
        means: flips(JOKER, ACTIVE),
      },
      reshuffle: {
        says: '<when> the [hero] deck (is | gets) (reshuffled | re shuffled)',
        means: () => at('reshuffle'),
      },
      setup: {
        says: 'at the start of the game | <startOf> the game | (at | during | after) (setup | set up) | at the start',
        needs: ['house'],
        means: () => at('setup'),
      },
    },
    deed: {
      builds: {
        says: ['builds a {buildings}', '(build~ | buy~ | construct~) (a | an | any) {buildings}'],
        gives: ['building'],
        means: ({ buildings }) =>
          at('bought', ({ state }, run) => isIn(buildingOf(run), ...buildings(state.rules.sites))),
      },
      passes: {
        says: 'builds nothing | build~ nothing | pass~ (instead of | on | rather than) building | choose~ not to build | (do | does) not build [anything] | skip~ building',
        means: () => at('passed'),
      },
      drafts: {
        says: ['drafts a die that is {bound}', 'draft a die that is {bound}'],
        means: ({ bound }) => at('draft', (world, run) => bound(world, run, run.subject)),
      },
      crosses: { says: 'crosses a single cell | cross~ [off] a single <cell>', means: () => at('cell') },
      keeps: {
        says: 'spends no die | spend no die | (do | does) not (use | spend) <your> die (on | for) (<your> | the) grid',
        means: () => at('unspent'),
      },
      completes: { says: 'completes a line | <completes>', means: () => at('line') },
      claims: { says: 'claims a hero | <claims>', gives: ['hero', 'building'], means: () => at('claim') },
    },
  },
  paraphrases: {
    deed: [
      ['(build~ | buy~) (anything | something) | build~', 'builds a building'],
      ['(build~ | buy~) another [{marks}] building', 'builds a other [{marks}] building'],
      ['(draft~ | take~) {face} [die]', 'drafts a die that is {face}'],
    ],
    time: [
      ['<startOf> [the | your] next round | next round', 'next time , at the start of each round'],
      ['<endOf> [the] next round', 'next time , at the start of each round : next time , at the end of each round'],
      ['<endOf> this round', 'next time , at the end of each round'],
      [
        '<endOf> round {number} | after round {number} | after {number} rounds',
        'at the end of each round : if the round is exactly {number}',
      ],
      ['<startOf> round {number}', 'at the start of each round : if the round is exactly {number}'],
      [
        '<endOf> every {number} [th | rd | nd] round*',
        'at the end of each round : if the round is a multiple of {number}',
      ],
      [
        '<startOf> every {number} [th | rd | nd] round*',
        'at the start of each round : if the round is a multiple of {number}',
      ],
      ['(<when> | if) a <line> is (completed | finished) by (you | the owner)', 'on line'],
      ['every {number} (th | rd | nd) round', 'each round : if the round is a multiple of {number}'],
      ['every (other | second) round', 'each round : if the round is even', 'each round : if the round is odd'],
      ['(each | every) round [that | in which] you {deed}', 'when you {deed}'],
      [
        '[on] every {number} (th | rd | nd) (visit | <hero>)',
        'on visit : add 1 counter to this , then if the number of counters on this is a multiple of {number}',
      ],
      ['the first (visit | <hero>) (each | every | of each | of the) round', 'on visit , once a round'],
      ['on the first visit | the first time (a hero visits | <this> is visited)', 'on visit , only once a game'],
    ],
  },
}
