// Adventure Town's standing rules.

import { isIn } from '../../bits.ts'
import type { Amount } from '../../language/vocabulary.ts'
import type { BuildingSet } from '../effects/clause.ts'
import type { Extras, Modifier } from '../effects/modifier.ts'
import type { TownVocabulary, TownWorld } from './meanings.ts'

interface Repricing {
  readonly number: number
  readonly per?: Amount<TownWorld>
  /** No price is lowered past this. */
  readonly number2?: number
  readonly buildings?: BuildingSet
}

function repricing({ number, per, number2: least = 0, buildings }: Repricing, sign: number, source?: number): Modifier {
  return {
    forBuyers: source !== undefined,
    price(world: TownWorld, run, building, price) {
      const applies = buildings ? isIn(building, ...buildings(world.state.rules.sites)) : building === source
      return applies ? Math.max(Math.min(least, price), price + sign * number * (per?.(world, run) ?? 1)) : price
    },
  }
}

function changing(change: (extras: Extras) => Partial<Extras>): Modifier {
  return { own: ({ extras }) => extras && Object.assign(extras, change(extras)) }
}

export const modifiers: TownVocabulary = {
  lists: {
    some: '[all] [of] [<your>] [later | future | further | subsequent]',
    floor:
      '[,] [<open>] (min | minimum | to a minimum of | never (below | under) | [but] not (below | less than)) [.] [cost] [of] {number2} [{resource}] [<close>]',
    nudging: '[your] (nudges | nudging) [<die> | a die]',
    onceAGame: 'once (a | per | each) game',
  },
  phrases: {
    modifier: {
      serves: {
        says: [
          'also serves {marks} heroes',
          '[<this>] also (serves | hosts | welcomes) {marks} [<hero>]',
          '[<this>] (serves | hosts | welcomes) {marks} [<hero>] (too | as well)',
          '{marks} [<hero>] [may | can] also visit~ [<this> | here]',
        ],
        needs: ['this'],
        means: ({ marks }) => ({ marks }),
      },
      claims: {
        says: [
          'serves {number} claim*',
          '[<this>] (serves | (can | may) serve | (can | may) be used for | [is] good for) [up to] {number} (claim* | quest hero* | heroes (on | of) <quest>)',
          '[<this>] (can | may) (give | count for | provide) [up to] {number} (parts of <quest> | quest heroes) [instead of 1]',
        ],
        needs: ['this'],
        means: ({ number }) => ({ rooms: number }),
      },
      // These are its claims only if the building does nothing else.
      uses: { says: '[<this>] (can | may) be used {number} times', needs: ['this'] },
      nudges: {
        says: [
          'nudges are free',
          '<nudging> (are free | is free | cost~ [you] nothing | (do | does) not cost [you] anything) | free nudges | [you (may | can)] nudge [<die>] for free',
          'you pay nothing (to nudge | when you nudge) [<die>]',
          'you (do not [have to] | never) pay [the | a] [coin] to nudge [<die>]',
        ],
        means: () => ({
          own(board) {
            board.nudgePrice = 0
          },
        }),
      },
      nudgePrice: {
        says: ['nudges cost {number}', '(<nudging> | a nudge) cost~ {number} [{resource}]'],
        means: ({ number }) => ({
          own(board) {
            if (board.nudgePrice > 0) board.nudgePrice = number
          },
        }),
      },
      cheaper: {
        says: [
          '{buildings} cost {number} less [{per}] ["(" min {number2} ")"]',
          '<some> {buildings} [you build] (cost~ [you] {number} [{resource}] less | are {number} [{resource}] cheaper) [to build] [{per}] [<floor>]',
        ],
        means: (parts) => repricing(parts, -1),
      },
      dearer: {
        says: [
          '{buildings} cost {number} more [{per}]',
          '<some> {buildings} [you build] (cost~ [you] {number} [{resource}] (more | extra) | are {number} [{resource}] (dearer | more expensive)) [to build] [{per}]',
        ],
        means: (parts) => repricing(parts, 1),
      },
      bargain: {
        says: [
          'this costs {number} less {per} ["(" min {number2} ")"]',
          '[<this>] costs {number} [{resource}] less [to build] {per} [<floor>]',
        ],
        needs: ['this'],
        means: (parts, { source }) => repricing(parts, -1, source),
      },
      reroll: {
        says: [
          'once a game , reroll your die',
          '<onceAGame> [, | :] [you (may | can)] <reroll> (your | a | 1) die | [you (may | can)] <reroll> (your | a | 1) die [,] <onceAGame>',
        ],
        means: () => ({ own: (board) => board.rerolls++ }),
      },
      rerolls: {
        says: [
          '{number} times a game , reroll your die',
          '{number} time* (a | per | each) game [, | :] [you (may | can)] <reroll> (your | a | 1) die',
          '[you (may | can)] <reroll> (your | a | 1) die [,] {number} time* (a | per | each) game',
        ],
        means: ({ number }) => ({
          own(board) {
            board.rerolls += number
          },
        }),
      },
      builds: {
        says: [
          'you may build {number} times a round',
          'you (may | can) (build | buy) [up to] {number} (times | buildings) (a | per | each) (round | turn) [instead of 1]',
        ],
        means: ({ number }) => changing(({ builds }) => ({ builds: Math.max(builds, number) })),
      },
      most: {
        says: 'you can not own more than {number} buildings',
        means: ({ number }) => changing(({ mostBuildings }) => ({ mostBuildings: Math.min(mostBuildings, number) })),
      },
      toll: {
        says: [
          'claims cost {number}',
          '(each claim | claiming [a hero] | crossing off a [quest] hero | claims) cost~ {number} [{resource}]',
        ],
        means: ({ number }) => changing(({ claimPrice }) => ({ claimPrice: claimPrice + number })),
      },
      shield: {
        says: 'attacks do not affect you',
        means: () => changing(() => ({ isShielded: true })),
      },
      awake: {
        says: 'aces and jokers start (active | awake) | all aces and jokers start (active | awake)',
        needs: ['house'],
        means: () => ({ setUp: (table) => Object.assign(table, { dormant: 0 }) }),
      },
    },
  },
  paraphrases: {
    modifier: [
      ['[<this>] (can | may) be used twice', 'can be used 2 times'],
      [
        '[<this>] (can not | does not) (count | be used) (for | towards) (<quest> | quests | a quest)',
        'serves 0 claims',
      ],
      [
        'twice (a | per | each) game [, | :] [you (may | can)] <reroll> (your | a | 1) die | [you (may | can)] <reroll> (your | a | 1) die [,] twice (a | per | each) game',
        '2 times a game , reroll your die',
      ],
      [
        '[you] pay {number} [{resource}] less (for (each building | buildings) | to build)',
        'buildings cost {number} less',
      ],
      [
        '<some> other [later | future] buildings (cost [you] {number} [{resource}] less | are {number} [{resource}] cheaper) [to build]',
        'buildings cost {number} less',
      ],
      [
        '<some> ({buildings} | builds) [cost] - {number} [{resource}] [cost] [<floor>]',
        '({buildings} | buildings) cost {number} less ["(" min {number2} ")"]',
      ],
      ['[you get] a {number} [{resource}] discount on [all] {buildings}', '{buildings} cost {number} less'],
      ['you (may | can) build twice [in] (a | per | each) (round | turn)', 'you may build 2 times a round'],
      [
        '<some> (builds | constructions | purchases) cost [you] {number} [{resource}] less [<floor>]',
        'buildings cost {number} less ["(" min {number2} ")"]',
      ],
      [
        '[you (may | can)] (build | buy | put up) as many buildings [[in] (a | per | each) (round | turn)] as you (like | can (afford | pay for))',
        'you may build 64 times a round',
      ],
      [
        '[<this>] (counts as | serves) (every suit | all suits | any suit)',
        'also serves holy or mercantile or natural or arcane heroes',
      ],
      ['[<this>] also counts as [a] {marks} [building]', 'also serves {marks} heroes'],
    ],
  },
}
