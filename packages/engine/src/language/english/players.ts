// Which players a rule is about, and conditions on what they have.

import { findTerm } from '../rule.ts'
import type { Count, Meanings, SeatTest, Selector, Test, Vocabulary, World } from '../vocabulary.ts'

/** Whether a test holds for all of some players, for one of them or for none, as their selector says. */
function holdsFor({ has, takes }: Selector<World>, test: SeatTest<World>): Test<World> {
  return (world, run) => {
    for (let seat = 0; seat < world.players; seat++)
      if (has(world, run, seat) && test(world, run, seat) !== (takes === 'each'))
        return takes !== 'each' && takes !== 'no'
    return takes === 'each' || takes === 'no'
  }
}

/** Those of some seats that no other of them is beyond. `sign` is 1 for the most, and −1 for the fewest. */
function extreme(seats: SeatTest<World>, things: Count<World>, sign: number): SeatTest<World> {
  return (world, run, seat) => {
    const own = things(world, run, seat)
    for (let other = 0; other < world.players; other++)
      if (seats(world, run, other) && sign * (things(world, run, other) - own) > 0) return false
    return seats(world, run, seat)
  }
}

function beyond(
  { players, things, players2 }: { players: Selector<World>; things: Count<World>; players2: Selector<World> },
  sign: number,
): Test<World> {
  return holdsFor(players, (world, run, seat) =>
    holdsFor(players2, (_, __, other) => sign * (things(world, run, seat) - things(world, run, other)) > 0)(world, run),
  )
}

function along(steps: number): SeatTest<World> {
  return ({ players }, run, seat) => players > 1 && seat === (run.seat + steps + players) % players
}

export const players: Vocabulary<Meanings<World>> = {
  lists: {
    rival:
      'rival* | opponent* | other player* | other seat* | enemy [player*] | enemies | other people | opposing player*',
    rivals: 'rivals | opponents | other players',
    with: 'with | who <have> | that <have> | holding | owning',
    least: 'fewest | least',
    your: 'your | their | his | her | his or her',
    neighbour: 'neighbour* | neighbor*',
    chosen: 'of your choice | you choose | you like',
    tied: '[<open>] (ties (count | included | are (fine | ok)) | or [are] tied [for it] | or tie | even if tied | including ties) [<close>]',
  },
  phrases: {
    seats: {
      rival: { says: '<rival>', means: () => (_, run, seat) => seat !== run.owner },
      player: { says: 'player* | seat*', means: () => () => true },
      neighbour: {
        says: '<neighbour> | (adjacent | neighbouring | neighboring) player*',
        means: () => (world, run, seat) => along(1)(world, run, seat) || along(-1)(world, run, seat),
      },
    },
    group: {
      most: {
        says: '{seats} <with> the most {things} | {seats} <with> most {things}',
        means: ({ seats, things }) => extreme(seats, things, 1),
      },
      fewest: {
        says: '{seats} <with> the <least> {things} | {seats} <with> <least> {things}',
        means: ({ seats, things }) => extreme(seats, things, -1),
      },
      ahead: {
        says: '{seats} <with> more {things} than you [do | have]',
        means:
          ({ seats, things }) =>
          (world, run, seat) =>
            seats(world, run, seat) && things(world, run, seat) > things(world, run, run.owner),
      },
      behind: {
        says: '{seats} <with> <fewer> {things} than you [do | have]',
        means:
          ({ seats, things }) =>
          (world, run, seat) =>
            seats(world, run, seat) && things(world, run, seat) < things(world, run, run.owner),
      },
      having: {
        says: '{seats} <with> {bound} {things}',
        means:
          ({ seats, bound, things }) =>
          (world, run, seat) =>
            seats(world, run, seat) && bound(world, run, things(world, run, seat)),
      },
      any: { says: '{seats}', means: ({ seats }) => seats },
    },
    players: {
      you: {
        says: 'you | yourself | [the | its] owner | the (controlling | active | owning) player | the owner of <this>',
        means: () => ({ has: (_, run, seat) => seat === run.owner, takes: 'each' }),
      },
      they: {
        says: 'they | them | that (player | rival | opponent) | the chosen player | he | she',
        needs: ['they'],
        means: () => ({ has: (_, run, seat) => seat === run.other, takes: 'each' }),
      },
      left: {
        says: 'the player on your left | the (player | opponent | rival) (on | to | at) (<your> | the) left | the next player [clockwise] | <your> left [hand] <neighbour>',
        gives: ['they'],
        means: () => ({ has: along(1), takes: 'one' }),
      },
      right: {
        says: 'the player on your right | the (player | opponent | rival) (on | to | at) (<your> | the) right | the previous player | <your> right [hand] <neighbour>',
        gives: ['they'],
        means: () => ({ has: along(-1), takes: 'one' }),
      },
      each: {
        says: '(each | every | all | both) [of] [the | your] {group}',
        means: ({ group }) => ({ has: group, takes: 'each' }),
      },
      random: { says: 'a random {group}', gives: ['they'], means: ({ group }) => ({ has: group, takes: 'random' }) },
      one: {
        says: '(a | an | any | any 1 | 1 | a chosen | target) {group} [<chosen>]',
        gives: ['they'],
        means: ({ group }) => ({ has: group, takes: 'one' }),
      },
      // Whether this is one player or all who tie depends on its place in the sentence.
      the: {
        says: 'the {group}',
        needs: (term) => (findTerm(term, 'group.any') ? ['one player'] : []),
        means: ({ group }) => ({ has: group, takes: 'one' }),
      },
      no: { says: 'no {group}', means: ({ group }) => ({ has: group, takes: 'no' }) },
    },
    condition: {
      more: {
        says: '{players} <have> more {things} than {players2} [do | does | <have>]',
        means: (parts) => beyond(parts, 1),
      },
      fewer: {
        says: '{players} <have> <fewer> {things} than {players2} [do | does | <have>]',
        means: (parts) => beyond(parts, -1),
      },
      has: {
        says: '{players} [already | still | currently | now] <have> {bound} {things} [left]',
        means: ({ players, bound, things }) =>
          holdsFor(players, (world, run, seat) => bound(world, run, things(world, run, seat))),
      },
      are: {
        says: 'there (are | is) {bound} {tally}',
        means:
          ({ bound, tally }) =>
          (world, run) =>
            bound(world, run, tally(world, run)),
      },
    },
    verb: {
      choose: { says: '(choose~ | pick~ | name~) {players}', means: ({ players }) => ({ players, perform() {} }) },
    },
    time: {
      deed: {
        says: ['when {players} {deed}', '(<when> | if) {players} {deed}'],
        gives: ({ parts }) => (parts.players.is === 'players.you' ? [] : ['they']),
        means: ({ players, deed: { event, applies = () => true } }) => ({
          event,
          applies: (world, run) => players.has(world, run, run.other) && applies(world, run),
        }),
      },
    },
    span: {
      next: { says: 'next time', means: () => ({ until: [], isOnce: true }) },
      both: { says: 'now and next time' },
    },
  },
  paraphrases: {
    test: [
      ['(no | with no | without a) {things} ? [then] | with no {things} ,', 'if you have exactly 0 {things} ,'],
      ['with {bound} {things} , | [have | got] {bound} {things} ? [then]', 'if you have {bound} {things} ,'],
    ],
    group: [
      ['{seats} <with> no {things}', '{seats} with exactly 0 {things}'],
      ['{seats} <with> (a | an | any) {things}', '{seats} with at least 1 {things}'],
    ],
    players: [
      ['(everyone | everybody) else | [your | the] <rivals> | the others', 'each rival'],
      ['(everyone | everybody | anyone | anybody) <with> {bound} {things}', 'each player with {bound} {things}'],
      [
        '(everyone | everybody) [, (you included | including you) [,]] | [all] players [, (you included | including you) [,]]',
        'each player',
      ],
      ['another player [<chosen>] | (someone | somebody | anyone | anybody) else', 'a rival'],
      ['someone | somebody | anyone | anybody', 'a player'],
      ['(each | every | all) (of the | 1 of the) other players', 'each rival'],
      ['(nobody | no one) else', 'no rival'],
      ['nobody | no one', 'no player'],
      ['your <neighbour>', 'each neighbour'],
      ['whoever <have> [the] most {things}', 'the player with the most {things}'],
      ['whoever <have> [the] <least> {things}', 'the player with the fewest {things}'],
      [
        '(everyone | everybody | anyone | anybody) [else] <with> more {things} than you',
        'each rival with more {things} than you',
      ],
      ['(everyone | everybody | anyone | anybody) else <with> {bound} {things}', 'each rival with {bound} {things}'],
      ['(each | every) player [,] [<open>] (including you | you included) [<close>] [,]', 'each player'],
    ],
    condition: [
      ['<your> {resource} (is | are) {bound}', 'you has {bound} {resource}'],
      ['{players} <have> (no | 0) {things} [left | at all]', '{players} has exactly 0 {things}'],
      ['{players} (do | does) not <have> (a | an | any) {things}', '{players} has exactly 0 {things}'],
      ['{players} [already | also] <have> (a | an | any) {things}', '{players} has at least 1 {things}'],
      ['{players} <have> {number} {things} or more', '{players} has at least {number} {things}'],
      ['{players} <have> {number} {things} or <fewer>', '{players} has at most {number} {things}'],
      [
        '{players} <have> {number} {things}',
        '{players} has at least {number} {things}',
        '{players} has exactly {number} {things}',
      ],
      [
        'you <have> more {things} than (any {seats} | (anyone | anybody) [else] | each player)',
        'you has more {things} than each rival',
      ],
      [
        'you <have> <fewer> {things} than (any {seats} | (anyone | anybody) [else] | each player)',
        'you has fewer {things} than each rival',
      ],
      ['you <have> [the] most {things} [,] <tied>', 'no rival has more {things} than you'],
      ['you <have> [the] <least> {things} [,] <tied>', 'no rival has fewer {things} than you'],
      [
        'you <have> [the] most {things}',
        'no rival has more {things} than you',
        'you has more {things} than each rival',
      ],
      [
        'you <have> [the] <least> {things}',
        'no rival has fewer {things} than you',
        'you has fewer {things} than each rival',
      ],
      ['there (are | is) no {tally}', 'there are exactly 0 {tally}'],
      ['there (are | is) (a | an | any) {tally}', 'there are at least 1 {tally}'],
    ],
  },
}
