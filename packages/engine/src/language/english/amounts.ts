// Numbers, dice, counts, and the comparisons of them.

import { Refusal } from '../rule.ts'
import type { Amount, Meanings, Vocabulary, World } from '../vocabulary.ts'

function divisor(number = 1): number {
  if (number === 0) throw new Refusal('nothing can be counted in lots of 0')
  return number
}

/** A figure of nothing, such as the cost of no card, is -Infinity. So is whatever is worked out from it. */
function ifAny(value: number, change: (value: number) => number): number {
  return value === -Infinity ? value : change(value)
}

function rolled(dice: number, sides: number, plus: number): (world: World) => number {
  if (sides === 0) throw new Refusal('a die cannot have 0 sides')
  return (world) => {
    let sum = plus
    for (let die = 0; die < dice; die++) sum += world.roll(sides)
    return Math.max(0, sum)
  }
}

function constant({ number }: { number: number }): Amount<World> {
  return () => number
}

function comparing(limit: Amount<World>, holds: (value: number, limit: number) => boolean): Meanings<World>['bound'] {
  return (world, run, value) => holds(value, limit(world, run))
}

export const amounts: Vocabulary<Meanings<World>> = {
  lists: {
    extra: 'extra | more | additional | bonus | further',
    per: 'per | for each | for every | x | times the number of',
    have: 'has | have | has got | have got | own~ | hold~ | control~ | (is | are) holding',
    owned: '[that] <pronoun> [already | currently | still] <have> [left | remaining] | of yours | owned',
    fewer: 'fewer | less',
    only: 'only | max | maximum [of] | at most | limit [of | :] | limited to | no more than | up to',
  },
  phrases: {
    amount: {
      number: { says: '{number}', means: constant },
      dice: {
        says: '{number} d {number2} [+ {number3}]',
        means: ({ number: dice, number2: sides, number3: plus = 0 }) => rolled(dice, sides, plus),
      },
      short: {
        says: '{number} d {number2} (- | ‥ | minus) {number3}',
        means: ({ number: dice, number2: sides, number3: minus }) => rolled(dice, sides, -minus),
      },
      count: {
        says: '(that | as) many [plus {number}]',
        needs: ['count'],
        means:
          ({ number = 0 }) =>
          (_, run) =>
            run.count + number,
      },
    },
    rounding: {
      down: { says: '(rounded | round | rounding) down', means: () => Math.floor },
      up: { says: '(rounded | round | rounding) up', means: () => Math.ceil },
    },
    value: {
      number: { says: '{number}', means: constant },
      roll: {
        says: 'the (roll | result [of the roll] | number rolled | number you rolled | value rolled)',
        needs: ['roll'],
        means: () => (_, run) => run.roll,
      },
      count: { says: ['the number of {tally}', '(the amount of | number of) {tally}'], means: ({ tally }) => tally },
    },
    quantity: {
      plus: {
        says: ['{value} plus {number}', '{value} + {number}', '{number} more than {value}'],
        means:
          ({ value, number }) =>
          (world, run) =>
            value(world, run) + number,
      },
      minus: {
        says: ['{value} minus {number}', '{number} <fewer> than {value}'],
        means:
          ({ value, number }) =>
          (world, run) =>
            Math.max(0, value(world, run) - number),
      },
      from: {
        says: '{number} minus {value}',
        means:
          ({ value, number }) =>
          (world, run) =>
            ifAny(value(world, run), (found) => Math.max(0, number - found)),
      },
      times: {
        says: '{number} (times | x) {value}',
        means:
          ({ value, number }) =>
          (world, run) =>
            ifAny(value(world, run), (found) => number * found),
      },
      half: {
        says: ['half of {value} , {rounding}', 'half [of] {value} [,] [<open>] {rounding} [<close>]'],
        means:
          ({ value, rounding }) =>
          (world, run) =>
            rounding(value(world, run) / 2),
      },
      value: { says: '{value}', means: ({ value }) => value },
    },
    tally: {
      own: {
        says: '{things} [<owned>]',
        means:
          ({ things }) =>
          (world, run) =>
            things(world, run, run.seat),
      },
      rivals: {
        says: '{things} that rivals have | {things} [that] (your | all) <rivals> <have> | {things} owned by [your] <rivals>',
        means:
          ({ things }) =>
          (world, run) => {
            let sum = 0
            for (let seat = 0; seat < world.players; seat++) if (seat !== run.owner) sum += things(world, run, seat)
            return sum
          },
      },
      players: {
        says: '{group} [in the game | at the table | playing]',
        means:
          ({ group }) =>
          (world, run) => {
            let count = 0
            for (let seat = 0; seat < world.players; seat++) count += Number(group(world, run, seat))
            return count
          },
      },
    },
    per: {
      count: {
        says: [
          'per [{number}] {tally} [, {rounding}]',
          '<per> [full] [{number}] [of your] {tally} [[,] [<open>] {rounding} [<close>]]',
        ],
        means({ number, tally, rounding = Math.floor }) {
          const lot = divisor(number)
          return lot === 1 ? tally : (world, run) => rounding(tally(world, run) / lot)
        },
      },
      those: {
        says: 'for each of those | for each [one] | apiece',
        needs: ['count'],
        means: () => (_, run) => run.count,
      },
    },
    bound: {
      least: {
        says: ['at least {quantity}', '{quantity} (or (more | higher | greater | above | over | better) | +)'],
        means: ({ quantity }) => comparing(quantity, (value, limit) => value >= limit),
      },
      most: {
        says: [
          'at most {quantity}',
          '(up to | no more than) {quantity}',
          '{quantity} or (<fewer> | lower | under | below)',
        ],
        means: ({ quantity }) => comparing(quantity, (value, limit) => value <= limit),
      },
      over: {
        says: '(more than | over | above | higher than | greater than) {quantity}',
        means: ({ quantity }) => comparing(quantity, (value, limit) => value > limit),
      },
      under: {
        says: '(<fewer> than | under | below | lower than) {quantity}',
        means: ({ quantity }) => comparing(quantity, (value, limit) => value < limit),
      },
      exactly: {
        says: '(exactly | equal to | the same as) {quantity}',
        means: ({ quantity }) => comparing(quantity, (value, limit) => value === limit),
      },
      range: {
        says: ['from {number} to {number2}', '{number} ‥ {number2} | between {number} and {number2}'],
        means:
          ({ number, number2 }) =>
          (_, __, value) =>
            value >= number && value <= number2,
      },
      list: {
        says: ['{number} [, {number3}] or {number2}', '[a] {number} [, [a] {number3} [,]] or [a] {number2}'],
        means:
          ({ number, number2, number3 }) =>
          (_, __, value) =>
            value === number || value === number2 || value === number3,
      },
      multiple: {
        says: 'a multiple of {number}',
        means:
          ({ number }) =>
          (_, __, value) =>
            value % number === 0,
      },
      even: { says: 'even | an even number', means: () => (_, __, value) => value % 2 === 0 },
      odd: { says: 'odd | an odd number', means: () => (_, __, value) => value % 2 === 1 },
    },
    condition: {
      is: {
        says: '{quantity} (is | was | shows | comes up) [a] {bound}',
        means:
          ({ quantity, bound }) =>
          (world, run) =>
            bound(world, run, quantity(world, run)),
      },
      not: {
        says: 'it is not true that {condition}',
        means:
          ({ condition }) =>
          (world, run) =>
            !condition(world, run),
      },
    },
    conditions: {
      all: {
        says: '{condition} and {condition2} [and {condition3}]',
        means:
          ({ condition, condition2, condition3 = () => true }) =>
          (world, run) =>
            condition(world, run) && condition2(world, run) && condition3(world, run),
      },
      any: {
        says: '{condition} or {condition2} [or {condition3}]',
        means:
          ({ condition, condition2, condition3 = () => false }) =>
          (world, run) =>
            condition(world, run) || condition2(world, run) || condition3(world, run),
      },
      one: { says: '{condition}', means: ({ condition }) => condition },
    },
    verb: {
      roll: {
        says: 'roll~ {amount}',
        gives: ['roll', 'count'],
        means: ({ amount }) => ({
          perform(world, run) {
            run.count = run.roll = amount(world, run)
          },
        }),
        needs: ({ parts }) => (parts.amount.is === 'amount.dice' ? [] : ['dice']),
      },
      nothing: {
        says: 'do~ nothing | nothing [happens] | (get~ | gain~) (nothing | none) | no effect',
        means: () => ({ perform() {} }),
      },
    },
    limit: {
      period: {
        says: [
          'once a <period>',
          '[<only>] once (a | per | each | every) <period> [only]',
          '[<this>] (can | may) not (trigger | be used | happen) more than once (a | per | each) <period>',
          'the first time (each | every | in a) <period>',
          '[<only>] (once | 1 time) (in | during) (a | 1 | each | the) <period> | [<only>] 1 time (a | per | each) <period>',
        ],
        means: () => ({ times: 1, isPerPeriod: true }),
      },
      periods: {
        says: '[<only>] {number} times (a | per | each) <period>',
        means: ({ number }) => ({ times: number, isPerPeriod: true }),
      },
      game: {
        says: [
          'only once a game',
          '[<only>] once (a | per | each) game [only] | (once | one time) only | only once | the first time [only]',
        ],
        means: () => ({ times: 1, isPerPeriod: false }),
      },
      games: {
        says: ['only {number} times a game', '[<only>] {number} times (a | per | each) game'],
        means: ({ number }) => ({ times: number, isPerPeriod: false }),
      },
    },
  },
  paraphrases: {
    amount: [
      ['a | an | a single | another', '1'],
      ['a couple of | a pair of', '2'],
      ['half a dozen', '6'],
      ['a dozen', '12'],
      ['[a] d {number} [+ {number2}]', '1 d {number} [+ {number2}]'],
      ['(that | the same) (much | amount | number) [of]', 'that many'],
    ],
    quantity: [
      ['(twice | double) {value}', '2 times {value}'],
      ['half [of] {value}', 'half of {value} , rounded down', 'half of {value} , rounded up'],
    ],
    // A die's face or a round, where a plain number means just that one.
    face: [
      ['[a | an] {bound}', '{bound}'],
      ['[a | an] {number}', 'exactly {number}'],
    ],
    condition: [
      ['{quantity} (is | was | shows | comes up) [a] {number}', '{quantity} is exactly {number}'],
      ['{quantity} is not {face}', 'it is not true that {quantity} is {face}'],
      ['<pronoun> (roll~ | rolled) {face}', 'the roll is {face}'],
    ],
    test: [
      ['[a] {number} % chance (to | of | :)', 'roll 1 d 100 , then if the roll is at most {number} ,'],
      ['[roll~] [a | 1] d {number} :', 'roll 1 d {number} .'],
      ['if {bound} {resource}', 'if you has {bound} {resource}'],
      ['{number} ‥ {number2} [:]', 'if the roll is from {number} to {number2} ,'],
      ['on [a roll of] {face}', 'if the roll is {face}'],
      ['{face} :', 'if the roll is {face} ,'],
      ['[on | if] heads', 'if the roll is exactly 1'],
      ['[on | if] tails', 'if the roll is exactly 2'],
    ],
    verb: [
      ['(roll~ | throw~ | cast~) (a | 1 | a spare | a 6 sided | 1 6 sided) (die | dice)', 'roll 1 d 6'],
      ['(roll~ | throw~) {number} dice', 'roll {number} d 6'],
    ],
    limit: [
      ['[<only>] twice (a | per | each) <period>', '2 times a <period>'],
      ['[<only>] twice (a | per | each) game', '2 times a game'],
    ],
    idiom: [
      ['(flip~ | toss~) a coin', 'roll 1 d 2'],
      ['{number} <gain> {sum}', 'if the roll is exactly {number} , gain {sum}'],
      ['{number} {number2} {resource}', 'if the roll is exactly {number} , gain {number2} {resource}'],
    ],
  },
}
