// Gaining, losing and trading a game's resources, and keeping counters on a card.

import { literal } from '../pattern.ts'
import type { Amount, Meanings, Phrase, Resource, Run, Verb, Vocabulary, World } from '../vocabulary.ts'

/** Other words for the resources that most games have. */
const SYNONYMS: Readonly<Record<string, string>> = {
  coin: 'gold* [coin* | piece*] | piece* of (gold | money) | money* | monies | cash | gp | g | c | $ | buck* | dollar*',
  point: 'victory point* | vp* [token*] | pt*',
  buy: 'purchase*',
  action: 'act*',
}

/** The phrase for a resource that goes by these words, each in the singular. */
export function resourcePhrase<W>(
  [word, ...others]: readonly string[],
  resource: Resource<W>,
): Phrase<Resource<W>, unknown> {
  const known = Object.hasOwn(SYNONYMS, word) ? [SYNONYMS[word]] : []
  const nouns = others.map((other) => `${literal(other)}*`)
  return { says: [literal(word) + (resource.name.endsWith('s') ? '*' : ''), ...nouns, ...known], means: () => resource }
}

/** Moves as much as there is, up to `run.left`. */
function transfer(resource: Resource<World>, world: World, run: Run, from: number, to: number): void {
  const moved = Math.max(0, Math.min(run.left, resource.of(world, from)))
  resource.add(world, from, -moved)
  resource.add(world, to, moved)
  run.count += moved
}

function owing(amount: Amount<World>): Verb<World>['begin'] {
  return (world, run) => {
    run.left = amount(world, run)
    run.count = 0
  }
}

export const resources: Vocabulary<Meanings<World>> = {
  lists: {
    gain: `gain~ | get~ | earn~ | receive~ | collect~ | take~ | pocket~ | grab~ [yourself] | obtain~ | make~ | score~ | pick~ up
      | help yourself to | rake~ in | net~ | win~ | harvest~ | claim~ | bank~ | acquire~ | cash~ in for | have | count~ out | enjoy~ | skim~ | scoop~ [up] | ring~ up | haul~ in | (is | are) entitled to | (is | are) (paid | given | awarded) | (get~ | be) paid`,
    lose: 'lose~ | pay | spend~ | expend~ | return~ | give~ (up | back) | forfeit~ | pay back',
    give: 'give~ | pay~ | tithe~ | contribute~ | hand~ | owe~ | pass~ | donate~',
    yields: `pays [out] | gives | yields | produces | generates | provides | grants | earns | brings in | awards | makes | nets
      | is worth | worth | (will | shall) (pay | give | yield | earn | produce) | pays back | rewards | brings | gets you | returns | grants you | credits | hands`,
    bank: '<open> bank <close> | [<open>] (from | out of | paid (from | out of)) [the] (bank | banker | [general | common] (supply | stock) | pile | treasury | [general | common] reserve | pool | kitty) [<close>] | <open> (paid | taken) (by | from) the bank <close>',
    toBank: '[<open>] [back] (to | into) [the] (bank | [general] supply) [, not to you] [<close>]',
    purse: '(to | into | in) <your> [gold | coin] <till>',
    able: '[,] [<open>] (as far as <pronoun> (can | are able) | or whatever <pronoun> <have> if it is less | if they (have (1 | it | any | them) | can) | or (all | whatever | what) <pronoun> have | or as (much | many) as <pronoun> (have | can)) [<close>]',
    this: 'this [card | building | tile] | it',
    here: 'on <this> | here',
    onThis: '(to | onto | on) <this> | here',
    you: 'you | [the | its] owner | <your> <till>',
    till: 'purse | pool | treasury | [personal] supply | stash | total | pocket* | till | coffers | funds | savings | hoard | wallet',
    byBank: '<bank> | by the bank',
    counter: 'counter* | (charge | supply | time) (counter* | marker*) | token* | marker* | charge* | cube*',
  },
  phrases: {
    sum: {
      equal: {
        says: [
          '{resource} equal to {quantity}',
          '(a number of | an amount of | as many | as much) {resource} (equal to | as) {quantity}',
        ],
        means: ({ resource, quantity }) => ({ resource, amount: (world, run) => Math.max(0, quantity(world, run)) }),
      },
      half: {
        says: ['half of your {resource} , {rounding}', 'half [of] <your> {resource} [,] [<open>] {rounding} [<close>]'],
        means: ({ resource, rounding }) => ({
          resource,
          amount: (world, run) => rounding(resource.of(world, run.seat) / 2),
        }),
      },
      all: {
        says: 'all your {resource} | all [of] <your> [remaining] {resource}',
        means: ({ resource }) => ({ resource, amount: (world, run) => resource.of(world, run.seat) }),
      },
      fixed: {
        says: [
          '{amount} {resource}',
          '[an <extra> | a <extra> | another | just] [+] {amount} [<extra>] {resource} [<extra>] [on top]',
        ],
        means: ({ amount, resource }) => ({ resource, amount }),
      },
    },
    things: {
      onThis: {
        says: '{counter} on this | {counter} <here>',
        needs: ['this'],
        means:
          ({ counter }) =>
          (world, run) =>
            world.recall(run.owner, counter),
      },
      resource: {
        says: '{resource} [in <your> purse]',
        means:
          ({ resource }) =>
          (world, _, seat) =>
            resource.of(world, seat),
      },
    },
    counter: {
      plain: { says: '<counter>', means: (_, scope) => scope.slot('counters') },
      resource: { says: '{resource}', means: ({ resource }, scope) => scope.slot(resource.name) },
    },
    verb: {
      gain: {
        says: [
          '<gain> {sum} [<byBank>] [back | in return] [[and (add~ | put~) (it | them)] <purse>]',
          '(add~ | put~ | place~ | slip~ | move~ | transfer~) {sum} [<bank>] <purse>',
          '(<gain> | draw~) <bank> {sum} | (draw~ | withdraw~) {sum} <bank>',
        ],
        isWelcome: true,
        means: ({ sum: { resource, amount } }) => ({
          perform: (world, run) => resource.add(world, run.seat, amount(world, run)),
        }),
      },
      lose: {
        says: [
          '<lose> {sum} [<toBank>] [<able>]',
          '(pay~ | give~ | discard~) {sum} <toBank> [<able>]',
          '- {sum}',
          'pay~ the bank {sum}',
        ],
        gives: ['count'],
        means: ({ sum: { resource, amount } }) => ({
          can: (world, run) => resource.of(world, run.seat) >= amount(world, run),
          perform(world, run) {
            run.count = Math.max(0, Math.min(amount(world, run), resource.of(world, run.seat)))
            resource.add(world, run.seat, -run.count)
          },
        }),
      },
      take: {
        says: [
          '(take~ | steal~ | <gain>) {sum} (from | off) {players} [<able>]',
          '(rob~ | pickpocket~ | tax~) {players} (for | of) {sum}',
        ],
        gives: ['count'],
        needs: ({ parts }) => (['sum.half', 'sum.all'].includes(parts.sum.is) ? ['whose'] : []),
        isWelcome: true,
        means: ({ sum: { resource, amount }, players }) => ({
          players,
          begin: owing(amount),
          perform: (world, run) => transfer(resource, world, run, run.target, run.seat),
        }),
      },
      give: {
        says: ['<give> {sum} to {players} [<able>]', '<give> {players} {sum} [<able>]'],
        gives: ['count'],
        means: ({ sum: { resource, amount }, players }) => ({
          players,
          can(world, run) {
            let payees = 0
            for (let seat = 0; seat < world.players; seat++)
              payees += Number(seat !== run.seat && players.has(world, run, seat))
            return resource.of(world, run.seat) >= amount(world, run) * (players.takes === 'each' ? payees : 1)
          },
          begin: owing(amount),
          perform: (world, run) => transfer(resource, world, run, run.seat, run.target),
        }),
      },
      swap: {
        says: '(swap~ | exchange~ | trade~) [all] [<your>] {resource} with {players}',
        means: ({ resource, players }) => ({
          players,
          perform(world, { seat, target }) {
            const lead = resource.of(world, target) - resource.of(world, seat)
            resource.add(world, seat, lead)
            resource.add(world, target, -lead)
          },
        }),
      },
      upTo: {
        says: [
          'gain {resource} until you have {number}',
          '<gain> {resource} until <pronoun> <have> {number}',
          '(top~ up | refill~) to {number} {resource}',
        ],
        means: ({ resource, number }) => ({
          perform: (world, { seat }) => resource.add(world, seat, Math.max(0, number - resource.of(world, seat))),
        }),
      },
      downTo: {
        says: [
          'lose {resource} down to {number}',
          '(<lose> | discard~) down to {number} {resource}',
          '(<lose> | discard~) [all | any] [<your>] {resource} (over | above | beyond) {number}',
        ],
        means: ({ resource, number }) => ({
          perform: (world, { seat }) => resource.add(world, seat, Math.min(0, number - resource.of(world, seat))),
        }),
      },
      add: {
        says: [
          'add {amount} {counter} to this',
          'add~ {amount} {counter} (to <this> | here)',
          '(add~ | put~ | place~) {amount} {counter} (<bank> <onThis> | <onThis> <bank>)',
        ],
        needs: ['this'],
        means: ({ amount, counter }) => ({
          perform: (world, run) =>
            world.remember(run.owner, counter, world.recall(run.owner, counter) + amount(world, run)),
        }),
      },
      remove: {
        says: [
          'remove ({amount} | all) {counter} from this',
          '(remove~ | spend~ | clear~ | discard~) ({amount} | all [the | of the]) {counter} (from <this> | from here | <here>)',
        ],
        needs: ['this'],
        gives: ['count'],
        means: ({ amount, counter }) => ({
          can: (world, run) => world.recall(run.owner, counter) >= (amount?.(world, run) ?? 1),
          perform(world, run) {
            run.count = Math.min(amount?.(world, run) ?? Infinity, world.recall(run.owner, counter))
            world.remember(run.owner, counter, world.recall(run.owner, counter) - run.count)
          },
        }),
      },
    },
  },
  paraphrases: {
    sum: [
      [
        'as (many | much) {resource} as (there are {tally} | <pronoun> <have> {things})',
        '{resource} equal to the number of ({tally} | {things})',
      ],
      [
        '{number} {resource} [,] (minus | less) ({value} | 1 <per> {tally})',
        '{resource} equal to {number} minus ({value} | the number of {tally})',
      ],
      ['[an <extra>] [+] $ {amount} [<extra>]', '{amount} coin*'],
      ['half [of] <your> {resource}', 'half of your {resource} , rounded down', 'half of your {resource} , rounded up'],
    ],
    test: [
      [
        'at {number} <counter> , | (when | once) there are {number} {counter} <here> ,',
        'if there are at least {number} ({counter} | counters) on this ,',
      ],
    ],
    condition: [
      ['<this> <have> {bound} {counter} [on it]', 'there are {bound} {counter} on this'],
      ['<this> <have> no {counter} [on it]', 'there are exactly 0 {counter} on this'],
    ],
    verb: [
      ['[(you | owner) .] {resource} + : {number}', 'gain {number} {resource}'],
      ['{resource} [:] + {number}', 'gain {number} {resource}'],
      ['double~ <your> {resource}', 'gain {resource} equal to the number of {resource}'],
      ['increase~ <your> {resource} by {amount}', 'gain {amount} {resource}'],
      ['(remove~ | spend~) {amount} (counter* | token* | charge*)', 'remove {amount} counter* from this'],
      ['(put~ | place~) {amount} <counter> <onThis>', 'add {amount} counter* to this'],
      [
        '(put~ | place~) {amount} {resource} <onThis>',
        'add {amount} {resource} to this',
        'lose {amount} {resource} , then add that many {resource} to this',
      ],
      ['(add~ | gain~) {amount} (counter* | charge*)', 'add {amount} counter* to this'],
      ['(increase~ | raise~) <your> (<till> | money) by {sum}', 'gain {sum}'],
      ['(swap~ | exchange~ | trade~) purses with {players}', 'swap coins with {players}'],
      ['(clear~ | remove~) them [all]', 'remove all counters from this'],
      [
        '(top~ | fill~) <your> (purse | {resource}) [back] up to {number} [{resource2}]',
        'gain ({resource} | {resource2} | coins) until you have {number}',
      ],
    ],
    idiom: [
      ['<gain> {number} of them [until they run out]', 'remove {number} coins from this , then gain that many coins'],
      [
        '[<this>] [always | only | now] <yields> [[to] <you>] [with] {sum} [<bank>] [(to | for) <you>] [<bank>]',
        '@ gain {sum}',
      ],
      ['the (bank | banker) [will | shall] <give> [out] (<you> {sum} | {sum} to <you>)', 'gain {sum}'],
      [
        '{sum} (is | are | (will | shall) be) (paid [out] | awarded | given | granted | refunded) [<byBank>] to <you> [<byBank>]',
        'gain {sum}',
      ],
      ['{sum} (is | are | (will | shall) be) (awarded | granted | refunded | paid out) [<byBank>]', '@ gain {sum}'],
      [
        '{sum} (is | are | (will | shall) be) [to be] (received | gained | earned | collected | taken <bank>) [by <you>] [<bank>]',
        '@ gain {sum}',
      ],
      [
        '<your> (<till> | {resource}) (grow~ | increase~ | go~ up | rise~ | (is | are) increased) by {sum}',
        'you gain {sum}',
      ],
      [
        '[(you | the owner) <gain> | <gain>] (them all | all of them | the lot | everything <here> | the whole pile) [from <this>]',
        'remove all coins from this , then gain that many coins',
      ],
      ['(you | [the | its] owner) pays {sum}', 'you lose {sum}'],
      [
        '(income | payout | reward | revenue | rent | yield | earnings | takings | profit | [the] owner) [: | of | is | are] {sum} [(to | for) <you>]',
        '@ gain {sum}',
      ],
      [
        '<gain> ({amount} | all [the | of the]) {resource} (from <this> | from here | <here>)',
        'remove ({amount} | all) {resource} from this , then gain that many {resource}',
      ],
      [
        '(each player | every player | all players | everyone | everybody) [must] pay~ {sum}',
        'each player must lose {sum}',
      ],
      ['(each | every | all) <rival> [must] pay~ {sum}', 'each rival gives you {sum}', 'each rival loses {sum}'],
      ['(each | every | all) <rival> [must] pay~ {sum} to you [<able>]', 'each rival must give {sum} to you'],
      ['(each | every | all) <rival> [must] pay~ {sum} <toBank>', 'each rival must lose {sum}'],
      [
        '[<gain>] x {resource} [,] [<open>] where x (is | equals | :) {quantity} [<close>]',
        'gain {resource} equal to {quantity}',
      ],
      [
        '(you are | the owner is) {sum} richer | [that is] {sum} [, | <open>] [paid | payable] (for | to) <you> [<close>] | {sum} [,] (all | is | are) yours',
        'you gain {sum}',
      ],
      ['{resource} : {value}', 'gain {resource} equal to {value}'],
    ],
  },
}
