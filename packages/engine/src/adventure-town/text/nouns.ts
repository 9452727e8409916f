// What Adventure Town's text can name, count and test.

import { has, isIn, setOf, sizeOf } from '../../bits.ts'
import { resourcePhrase } from '../../language/english/resources.ts'
import { literal } from '../../language/pattern.ts'
import { ALL_HEROES, HERO_NAMES, heroesWith, isSuit, RANKS, SUIT_NAMES, SUITS, type SuitOrRank } from '../cards.ts'
import type { BuildingSet, Site } from '../effects/clause.ts'
import { FIRST_COLUMN, LINES, openPlaces } from '../grid.ts'
import { buildingOf, heroOf, type TownVocabulary, type TownWorld, viewOf } from './meanings.ts'

/** The set is worked out once, since a rulebook serves one town. */
function buildingsThat(fits: (site: Site, building: number) => boolean): BuildingSet {
  let set: readonly [number, number] | undefined
  return (sites) => {
    set ??= setOf([...sites.keys()].filter((building) => fits(sites[building], building)))
    return set
  }
}

/** A building with all four suits serves anyone, so it counts for no suit. */
function ownMarks({ marks }: Site): readonly SuitOrRank[] {
  return SUITS.every((suit) => marks.includes(suit)) ? marks.slice(SUITS.length) : marks
}

function isMarked(site: Site, marks: readonly SuitOrRank[] = []): boolean {
  return marks.length === 0 || marks.some((mark) => ownMarks(site).includes(mark))
}

function owned(world: TownWorld, seat: number): number[] {
  return viewOf(world, seat).owned(seat)
}

function openCells(world: TownWorld, seat: number): number {
  const { openLow, openHigh } = viewOf(world, seat).board
  return sizeOf(openLow) + sizeOf(openHigh)
}

function finishedLines(world: TownWorld, seat: number, from: number, to: number): number {
  const { grid, lines } = viewOf(world, seat).board
  return lines.filter((state, line) => line >= from && line < to && grid.fullLines[line] > 0 && openPlaces(state) === 0)
    .length
}

const suits = SUITS.map((suit, place) => [
  suit,
  { says: `${SUIT_NAMES[suit]} | ${suit.slice(0, -1)}~ | ${'♥♦♣♠'[place]}`, means: () => suit },
])
const ranks = RANKS.map((rank) => [rank, { says: `${rank}~`, means: () => rank }])
const heroes = HERO_NAMES.map((name, hero) => [name, { says: `[the] ${name}~`, means: () => 1 << hero }])

/** The buildings that a text names. */
export function namesVocabulary(names: readonly string[]): TownVocabulary {
  const phrases = names.map((name) => [name, { says: literal(name.replace(/^the /i, '')), means: () => name }])
  return { phrases: { name: Object.fromEntries(phrases) } }
}

export const nouns: TownVocabulary = {
  lists: {
    period: 'round | turn',
    hero: 'hero* | adventurer* | visitor* | guest* | customer* | traveller*',
    visitor: '(the | this | that) [visiting] <hero>',
    cell: 'cell* | square* | box* | space*',
    grid: '(on | of | in | from) (<your> | the) [own] [dice] (grid | sheet)',
    line: 'line* | row* or column* | row* and column* | row / column',
    die: `<your> [own | drafted] (die | dice) [[of] this round] | the (die | dice) [that] you [just] (drafted | took | chose | picked) [this round]`,
    listed: '[,] (or | and) [a | an] | , | /',
    quest: '<your> [own] quest [list]',
    claimed: 'crossed off | claimed | completed | finished',
    thisRound: 'this (round | turn)',
  },
  phrases: {
    resource: {
      coins: resourcePhrase<TownWorld>(['coin'], {
        name: 'coins',
        of: (world, seat) => world.state.table.boards[seat].coins,
        add: (world, seat, coins) => world.addCoins(seat, coins),
      }),
    },
    mark: Object.fromEntries([...suits, ...ranks]),
    marks: {
      some: {
        says: ['{mark} or {marks}', '{mark} [<hero>] <listed> {marks}'],
        means: ({ mark, marks }) => [mark, ...marks],
      },
      one: { says: '{mark}', means: ({ mark }) => [mark] },
    },
    hero: {
      ...Object.fromEntries(heroes),
      marked: { says: '{mark}', means: ({ mark }) => heroesWith([mark]) },
      both: { says: '[the] {mark} of {mark2}', means: ({ mark, mark2 }) => heroesWith([mark]) & heroesWith([mark2]) },
      other: { says: 'non {mark}', means: ({ mark }) => ALL_HEROES & ~heroesWith([mark]) },
      red: { says: 'red [suit*]', means: () => heroesWith(['hearts', 'diamonds']) },
      black: { says: 'black [suit*]', means: () => heroesWith(['clubs', 'spades']) },
    },
    heroes: {
      some: {
        says: ['{hero} or {heroes}', '{hero} [<hero>] <listed> {heroes}'],
        means: ({ hero, heroes }) => hero | heroes,
      },
      one: { says: '{hero} [<hero>]', means: ({ hero }) => hero },
    },
    buildings: {
      other: {
        says: 'other [{marks}] building*',
        needs: ['this'],
        means: ({ marks }, { source }) =>
          buildingsThat((site, building) => building !== source && !site.isShared && isMarked(site, marks)),
      },
      any: { says: '[{marks}] building*', means: ({ marks }) => buildingsThat((site) => isMarked(site, marks)) },
      named: { says: '{name}', means: ({ name }) => buildingsThat((site) => site.building.name === name) },
    },
    things: {
      buildings: {
        says: '{buildings} [<owned>] [[,] [<open>] (this one included | (including | counting) (<this> | this one | itself)) [<close>]]',
        means:
          ({ buildings }) =>
          ({ state }, _, seat) => {
            const { ownedLow, ownedHigh } = state.table.boards[seat]
            const set = buildings(state.rules.sites)
            return sizeOf(ownedLow & set[0]) + sizeOf(ownedHigh & set[1])
          },
      },
      suits: {
        says: 'suit* among your buildings | [different] suit* (among | in | on) (<your> buildings | the buildings <owned>) | different suit* [of building*]',
        means: () => (world, _, seat) =>
          new Set(owned(world, seat).flatMap((each) => ownMarks(world.state.rules.sites[each]).filter(isSuit))).size,
      },
      claims: {
        says: [
          'claim* [made | <pronoun> have made]',
          '[quest] <hero> [[that] <pronoun> have] [already] <claimed> [[on | from | of] <quest>] [so far]',
          '<claimed> [quest] <hero> [on <quest>]',
        ],
        means: () => (world, _, seat) => sizeOf(viewOf(world, seat).own.claimed),
      },
      wanted: {
        says: [
          'hero* left on your quest',
          '[quest] <hero> (still | left | still left | remaining) on <quest>',
          '(remaining | unfinished | uncrossed) quest <hero> | quest <hero> (left | remaining)',
        ],
        means: () => (world, _, seat) => sizeOf(viewOf(world, seat).quest.wanted),
      },
      lines: {
        says: [
          'completed line* [<grid>]',
          '(completed | complete | finished | full) <line> [<grid>] | <line> [[that] <pronoun> have] (completed | finished) [<grid>]',
        ],
        means: () => (world, _, seat) => finishedLines(world, seat, 0, LINES),
      },
      rows: {
        says: '(completed | finished) row* [<grid>]',
        means: () => (world, _, seat) => finishedLines(world, seat, 0, FIRST_COLUMN),
      },
      columns: {
        says: '(completed | finished) column* [<grid>]',
        means: () => (world, _, seat) => finishedLines(world, seat, FIRST_COLUMN, LINES),
      },
      crossed: {
        says: [
          'crossed cell* [<grid>]',
          'crossed [off | out] <cell> [<grid>] | <cell> [<pronoun> have] crossed [off | out] [<grid>] | cross* <grid>',
        ],
        means: () => (world, _, seat) => viewOf(world, seat).board.grid.rows.flat().length - openCells(world, seat),
      },
      open: {
        says: '(open | empty | uncrossed | unmarked | blank) <cell> [left] [<grid>]',
        means: () => (world, _, seat) => openCells(world, seat),
      },
      party: {
        says: [
          '[{heroes}] hero* in town',
          "[{heroes}] [<hero>] (in town | in the party | in this round 's party | who came to town | that came to town) [<thisRound>]",
        ],
        means:
          ({ heroes = ALL_HEROES }) =>
          ({ state }) =>
            sizeOf(state.table.party & heroes),
      },
      visits: {
        says: 'visit* to your buildings this round | visit* to <your> buildings <thisRound>',
        means: () => (world, _, seat) => {
          const { table, rules } = world.state
          return owned(world, seat).reduce(
            (sum, building) => sum + sizeOf(table.party & rules.sites[building].visitors),
            0,
          )
        },
      },
      unbuilt: {
        says: 'unbuilt building* | building* (not yet built | still for sale)',
        means:
          () =>
          ({ state: { table } }) =>
            sizeOf(table.unbuiltLow) + sizeOf(table.unbuiltHigh),
      },
      pips: {
        says: 'pip* on your die | pip* on <die>',
        means: () => (world, _, seat) => viewOf(world, seat).board.lastDie,
      },
    },
    value: {
      die: {
        says: [
          'your die',
          "[the (number | value | face | pips) [shown | showing] (on | of)] <die> ['s (value | number)] | <your> die (value | number)",
        ],
        means: () => (world, run) => viewOf(world, run.seat).board.lastDie,
      },
      round: {
        says: 'the [current] round [number]',
        means:
          () =>
          ({ state }) =>
            state.table.round,
      },
      cost: {
        says: "the cost of that building | (its | that building 's) [printed] (cost | price)",
        needs: ['building'],
        means:
          () =>
          ({ state }, run) =>
            state.rules.costs[buildingOf(run)],
      },
      income: {
        says: "the income of that building | (its | that building 's) [printed] income",
        needs: ['building'],
        means:
          () =>
          ({ state }, run) =>
            state.rules.incomes[buildingOf(run)],
      },
    },
    condition: {
      visitor: {
        says: [
          'the visitor is a {heroes} hero',
          '(<visitor> | it | visitor) is [a | an] {heroes} [who <visits>]',
          '[a | an] {heroes} is the (1 visiting | visitor)',
          '[a | an | any] {heroes} <visits>',
        ],
        needs: ['hero'],
        means:
          ({ heroes }) =>
          (_, run) =>
            has(heroes, heroOf(run)),
      },
      wanted: {
        says: [
          'the visitor is on your quest',
          '(<visitor> | it) is (on <quest> | still on <quest> | on <quest> and not [yet] <claimed> [yet] | an (uncrossed | unfinished) hero (on | of) <quest>)',
          '<visitor> is (on <quest> | one of <your> quest heroes | 1 [that] you [still] need [for <quest>])',
        ],
        needs: ['hero'],
        means: () => (world, run) => has(viewOf(world, run.seat).quest.wanted, heroOf(run)),
      },
      near: {
        says: "your die is within {number} of the visitor 's number",
        needs: ['hero'],
        means:
          ({ number }) =>
          (world, run) => {
            const { quest, board } = viewOf(world, run.seat)
            return has(quest.wanted, heroOf(run)) && Math.abs(quest.numberOf(heroOf(run)) - board.lastDie) <= number
          },
      },
      building: {
        says: 'that building is a {buildings} | (it | that building | the building) is (a | an) {buildings}',
        needs: ['building'],
        means:
          ({ buildings }) =>
          ({ state }, run) =>
            isIn(buildingOf(run), ...buildings(state.rules.sites)),
      },
      leader: {
        says: [
          'you are the leader',
          '(you | the owner) (are | is) [currently] (the [current | round] (leader | lead player | first player) | leading the round) [<thisRound>] | you lead <thisRound>',
        ],
        means:
          () =>
          ({ state }, run) =>
            state.table.leader === run.owner,
      },
      built: {
        says: 'you built this round | you [have] (built | bought) [a building | anything | something] <thisRound>',
        means: () => (world, run) => viewOf(world, run.owner).board.extras?.builtIn === world.period,
      },
      claimed: {
        says: 'you claimed this round | you [have] (claimed [a hero] | crossed off a [quest] hero) <thisRound>',
        means: () => (world, run) => viewOf(world, run.owner).board.extras?.claimedIn === world.period,
      },
      unused: {
        says: 'this can still serve a claim | <this> has not been used for <quest> [yet]',
        needs: ['this'],
        means:
          (_, { source }) =>
          (world, run) =>
            isIn(source, viewOf(world, run.owner).unusedLow, viewOf(world, run.owner).unusedHigh),
      },
      doubles: {
        says: 'a rival drafted the same number as you | (a | any) <rival> (drafted | took | has) the same (number | die | face) as you',
        means:
          () =>
          ({ state: { table } }, run) =>
            table.boards.some((board, seat) => seat !== run.owner && board.lastDie === table.boards[run.owner].lastDie),
      },
    },
    players: {
      last: {
        says: 'the last (seat | player) [in turn order] | whoever goes last [in round 1]',
        needs: ['house'],
        means: () => ({ has: ({ players }, _, seat) => seat === players - 1, takes: 'each' }),
      },
      leader: {
        says: "(the [current] | this round 's) (leader | lead player | start player)",
        means: () => ({ has: ({ state }, _, seat) => state.table.leader === seat, takes: 'each' }),
      },
    },
  },
  paraphrases: {
    test: [
      ['if (<visitor> | it) is of the {marks} suit', 'if the visitor is a {marks} hero'],
      ['[with a | on a] odd die [: | ,]', 'if your die is odd ,'],
      ['[with a | on a] even die [: | ,]', 'if your die is even ,'],
      ['<when> <visitor> is (on <quest> | 1 [that] you [still] need [for <quest>])', 'if the visitor is on your quest'],
      ['<when> <visitor> is [a | an] {heroes}', 'if the visitor is a {heroes} hero'],
      ['(for | from) [a | an] {heroes}', 'if the visitor is a {heroes} hero'],
      ['(in | during) round* {face}', 'if the round is {face}'],
      ['from round {number} (on | onward | onwards)', 'if the round is at least {number}'],
      ['(in | during) the first {number} rounds', 'if the round is at most {number}'],
      ['(in | on | during) odd [numbered] rounds', 'if the round is odd'],
      ['(in | on | during) even [numbered] rounds', 'if the round is even'],
      ['drafted {face} [<thisRound>] ? [then]', 'if your die is {face} ,'],
      ['did not build [anything] <thisRound> ? [then]', 'if it is not true that you built this round ,'],
    ],
    sum: [['[an <extra> | another | just] [+] {amount} [<extra>] [on top]', '{amount} coin*']],
    per: [
      ['<per> [full] {number} <owned>', 'per {number} coins'],
      ['/ [{number}] {buildings} [<owned>]', 'per [{number}] {buildings}'],
    ],
    players: [
      ['whoever has the most [, | <open>] not you [<close>]', 'the rival with the most coins'],
      ['the (richest | wealthiest) {seats} | the {seats} who is richest', 'the {seats} with the most coins'],
      ['the poorest {seats} | the {seats} who is poorest', 'the {seats} with the fewest coins'],
      [
        'whoever is [the] richest [, | <open>] (not counting | other than | besides | apart from) you [<close>]',
        'the rival with the most coins',
      ],
      ['whoever is [the] richest', 'the player with the most coins'],
      ['whoever is [the] poorest', 'the player with the fewest coins'],
    ],
    group: [
      ['{seats} who (has | have) <claimed> more <hero> than you', '{seats} with more claims than you'],
      ['{seats} who (has | have) <claimed> the fewest <hero>', '{seats} with the fewest claims'],
      ['{seats} who (has | have) <claimed> the most <hero>', '{seats} with the most claims'],
      ['{seats} (richer than you | who is richer than you)', '{seats} with more coins than you'],
      ['{seats} (poorer than you | who is poorer than you)', '{seats} with fewer coins than you'],
    ],
    condition: [
      ['{players} <have> {bound}', '{players} has {bound} coins'],

      ['you [also | already] <have> the {name} [too | as well]', 'you have at least 1 {name}'],
      ['you are broke', 'you have exactly 0 coins'],
      ['you are [the] richest [player] [at the table] [,] <tied>', 'no rival has more coins than you'],
      ['you are [the] poorest [player] [at the table] [,] <tied>', 'no rival has fewer coins than you'],
      [
        'you are [the] richest [player] [at the table]',
        'no rival has more coins than you',
        'you have more coins than each rival',
      ],
      [
        'you are [the] poorest [player] [at the table]',
        'no rival has fewer coins than you',
        'you have fewer coins than each rival',
      ],
      ['you are not the (leader | lead player)', 'it is not true that you are the leader'],
      ['(<visitor> | it) is not [a | an] {heroes}', 'it is not true that the visitor is a {heroes} hero'],
      ['<visitor> is not on <quest>', 'it is not true that the visitor is on your quest'],
      [
        '(<visitor> | it) (is | comes | came | arrives | arrived | visits) [to town] alone',
        'there are exactly 1 hero in town',
      ],
      [
        '<visitor> (comes | came | arrives | arrived | is) (with | in | as part of) a (party | group)',
        'there are at least 2 heroes in town',
      ],
      ['{bound} <hero> (came | come | are) (to | in) town [<thisRound>]', 'there are {bound} heroes in town'],
      ['you (drafted | took) {face} [<thisRound>]', 'your die is {face}'],
      [
        '(you | the owner) (did | have | has) not (build | built | buy | bought) [a building | anything] <thisRound> | you built nothing <thisRound>',
        'it is not true that you built this round',
      ],
      [
        '(none of your buildings (was visited | were visited | (got | had) a visitor) | no hero visited (you | any of your buildings)) <thisRound>',
        'there are exactly 0 visits to your buildings this round',
      ],
      ['[a | an | the] {heroes} is [anywhere] (in the party | in town)', 'there are at least 1 {heroes} hero in town'],
      ['it is round {face}', 'the round is {face}'],
      ['<die> is a {face}', 'your die is {face}'],
      [
        '(a | another) <hero> (came | is) (to | in) town too | more than 1 <hero> (came | comes) to town [<thisRound>]',
        'there are at least 2 heroes in town',
      ],
      ['<this> is your only building', 'you have exactly 0 other buildings'],
    ],
  },
}
