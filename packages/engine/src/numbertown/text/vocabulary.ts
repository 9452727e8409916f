// What Numbertown's house rules can say: who outranks whom, who may gang, what scores, and its options.

import { resourcePhrase } from '../../language/english/resources.ts'
import type { Meanings, Run, Vocabulary, World } from '../../language/vocabulary.ts'
import type { FieldTable } from '../house.ts'

export interface FieldWorld extends World {
  readonly table: FieldTable
}

/** Whether a badge is one of some. `numbers` are all those in the game, rising. */
type Badges = (badge: number, numbers: readonly number[]) => boolean

/** A side is the list of its badges. */
export interface Modifier {
  /** What a side counts as, in place of the sum of its badges. */
  strength?(side: readonly number[]): number
  /** Above 0 if the first side outranks the second, given by how much it would without this rule. */
  lead?(first: readonly number[], second: readonly number[], lead: number, numbers: readonly number[]): number
  bars?(gang: readonly number[], numbers: readonly number[]): boolean
  /** What a token scores for the wearer of a badge. */
  worth?(token: number, badge: number, worth: number, numbers: readonly number[]): number
  readonly endsImmunity?: boolean
}

interface FieldMeanings extends Meanings<FieldWorld> {
  modifier: Modifier
  badges: Badges
  tokens: (token: number, badge: number, numbers: readonly number[]) => boolean
}

const sum = (side: readonly number[]): number => side.reduce((a, b) => a + b, 0)

function upset(winner: Badges, loser: Badges, isAlone: boolean): Modifier {
  return {
    lead(first, second, lead, numbers) {
      if (isAlone && first.length + second.length > 2) return lead
      const beats = (a: readonly number[], b: readonly number[]): number =>
        Number(a.some((badge) => winner(badge, numbers)) && b.some((badge) => loser(badge, numbers)))
      return beats(first, second) - beats(second, first) || lead
    },
  }
}

function tokensOf({ table }: FieldWorld, seat: number, isOwn: boolean): number[] {
  return table.tokens(seat).filter((token) => (token === table.badge(seat)) === isOwn)
}

export const fieldWords: Vocabulary<FieldMeanings> = {
  lists: {
    period: 'tick',
    unit: 'minute* | min* | second* | sec* | token* | players | people',
    minutes: 'minute* | min*',
    seconds: 'second* | sec* | s',
    badge: '[the] (badge | number | player) [number]',
    beats: 'outrank~ | beat~ | can (catch | tag)',
    alone: '[,] [but] [only] (one on one | when both are alone | in a one on one)',
    gangs: '(join | form | be in) (gangs | a gang) | gang [up] | team up',
    people: 'players | people | members',
    scores: 'score~ | (is | are) worth | count~ for',
    atEnd: '[each] [at the end [of the game]]',
  },
  phrases: {
    resource: {
      points: resourcePhrase<FieldWorld>(['point'], {
        name: 'points',
        of: ({ table }, seat) => table.score(seat),
        add: ({ table }, seat, points) => table.addScore(seat, points),
      }),
      tokens: {
        says: 'own token* | token* of <your> own [number]',
        means: () => ({
          name: 'tokens',
          of: (world, seat) => tokensOf(world, seat, true).length,
          add: ({ table }, seat, count) => table.addTokens(seat, table.badge(seat), count),
        }),
      },
    },
    things: {
      taken: {
        says: '(captured | taken) token* | token* [that] <pronoun> [have] (captured | taken | took)',
        means: () => (world, _, seat) => tokensOf(world, seat, false).length,
      },
      different: {
        says: 'different (number* | token*) [<pronoun> (captured | took)]',
        means: () => (world, _, seat) => new Set(tokensOf(world, seat, false)).size,
      },
      tokens: {
        says: 'token*',
        means:
          () =>
          ({ table }, _, seat) =>
            table.tokens(seat).length,
      },
      spare: {
        says: 'point* from duplicate tokens',
        means: () => (world, _, seat) => {
          const tokens = tokensOf(world, seat, false)
          const spare = tokens.filter((token, at) => tokens.indexOf(token) !== at)
          return world.table.options.score === 'sum' ? sum(spare) : spare.length
        },
      },
      partners: {
        says: 'partner* | other member* of <your> gang',
        means:
          () =>
          ({ table }, _, seat) =>
            table.gang(seat).length - 1,
      },
    },
    value: {
      badge: {
        says: 'your badge number | <your> (badge | number) [number]',
        means:
          () =>
          ({ table }, run) =>
            table.badge(run.seat),
      },
    },
    badges: {
      highest: {
        says: 'the (highest | top | biggest) (badge | number) [in the game]',
        means: () => (badge, numbers) => badge === numbers.at(-1),
      },
      lowest: {
        says: 'the (lowest | bottom | smallest) (badge | number) [in the game]',
        means: () => (badge, numbers) => badge === numbers[0],
      },
      odd: { says: 'odd (badge* | number*)', means: () => (badge) => badge % 2 === 1 },
      even: { says: 'even (badge* | number*)', means: () => (badge) => badge % 2 === 0 },
      over: {
        says: '(badges | numbers) (over | above | higher than) {number}',
        means:
          ({ number }) =>
          (badge) =>
            badge > number,
      },
      under: {
        says: '(badges | numbers) (under | below | lower than) {number}',
        means:
          ({ number }) =>
          (badge) =>
            badge < number,
      },
      one: {
        says: ['badge {number}', '<badge> {number}'],
        means:
          ({ number }) =>
          (badge) =>
            badge === number,
      },
    },
    tokens: {
      own: {
        says: 'your own tokens | (<your> | each of <your>) own [leftover | remaining] token* | own token*',
        means: () => (token, badge) => token === badge,
      },
      higher: {
        says: 'tokens from a higher number [than yours] | token* (from | of) [a] higher (number* | badge*) [than yours] | token* (from | of) a (number | badge) higher than yours',
        means: () => (token, badge) => token > badge,
      },
      lower: {
        says: 'tokens from a lower number [than yours] | token* (from | of) [a] lower (number* | badge*) [than yours]',
        means: () => (token, badge) => token < badge,
      },
      of: {
        says: ['tokens from {badges}', "[each | every] token* (from | of) {badges} | {badges} ['s] token*"],
        means:
          ({ badges }) =>
          (token, badge, numbers) =>
            token !== badge && badges(token, numbers),
      },
      taken: {
        says: 'captured tokens | [each | every | all] captured token*',
        means: () => (token, badge) => token !== badge,
      },
    },
    time: {
      setup: { says: 'at the start of the game', means: () => ({ event: 'setup' }) },
      end: {
        says: 'at the end of the game | at the (end | [final] whistle) | at (game end | final scoring)',
        means: () => ({ event: 'end' }),
      },
    },
    deed: {
      wins: {
        says: 'wins an encounter | win~ (an encounter | a tag) | make~ a catch | (catch~ | tag~) (someone | somebody | another player)',
        means: () => ({ event: 'won' }),
      },
      loses: {
        says: 'loses an encounter | lose an encounter | (is | are | get~) (caught | tagged)',
        means: () => ({ event: 'lost' }),
      },
    },
    verb: {
      win: {
        says: 'win~ the game | win~ [on the spot]',
        means: () => ({ perform: ({ table }, run: Run) => table.end([run.seat]) }),
      },
    },
    modifier: {
      upset: {
        says: ['{badges} outranks {badges2} when both are alone', '{badges} <beats> {badges2} <alone>'],
        means: ({ badges, badges2 }) => upset(badges, badges2, true),
      },
      champion: {
        says: 'any side with {badges} outranks any side with {badges2}',
        means: ({ badges, badges2 }) => upset(badges, badges2, false),
      },
      low: {
        says: 'the lower total outranks the higher | (low | lower) [number* | total*] (beat~ | outrank~) (high | higher) [number* | total* | ones]',
        means: () => ({ lead: (_, __, lead) => -lead }),
      },
      few: {
        says: 'on a tie , the smaller side wins | (<tie> | on equal totals | if [the] totals are (equal | tied)) [,] the (smaller (side | gang) | side with fewer <people>) wins',
        means: () => ({ lead: (first, second, lead) => lead || second.length - first.length }),
      },
      many: {
        says: 'on a tie , the larger side wins | (<tie> | on equal totals | if [the] totals are (equal | tied)) [,] the ((larger | bigger) (side | gang) | side with more <people>) wins',
        means: () => ({ lead: (first, second, lead) => lead || first.length - second.length }),
      },
      top: {
        says: [
          'a gang counts as its highest badge [plus {number} per other member]',
          "a gang ('s (strength | total | rank) is | counts as) its (highest | biggest | top) (badge | number) [plus {number} <per> (other | <extra>) member] [, not the sum]",
        ],
        means: ({ number = 0 }) => ({ strength: (side) => Math.max(...side) + number * (side.length - 1) }),
      },
      loner: {
        says: '{badges} (can | may) (not | never) <gangs>',
        means: ({ badges }) => ({ bars: (gang, numbers) => gang.some((badge) => badges(badge, numbers)) }),
      },
      apart: {
        says: ['{badges} can not gang with {badges2}', '{badges} (can | may) (not | never) <gangs> with {badges2}'],
        means: ({ badges, badges2 }) => ({
          bars: (gang, numbers) =>
            gang.some(
              (badge, at) =>
                badges(badge, numbers) && gang.some((other, place) => place !== at && badges2(other, numbers)),
            ),
        }),
      },
      ceiling: {
        says: [
          "a gang 's total can not be over {number}",
          "a gang 's (total | badges) (can | may) not (exceed | (be | add up to) (over | more than)) {number}",
        ],
        means: ({ number }) => ({ bars: (gang) => sum(gang) > number }),
      },
      worth: {
        says: ['{tokens} score {number} point* each', '{tokens} <scores> {number} [point*] <atEnd>'],
        means: ({ tokens, number }) => ({
          worth: (token, badge, worth, numbers) => (tokens(token, badge, numbers) ? number : worth),
        }),
      },
      multiple: {
        says: '{tokens} score {number} times as much',
        means: ({ tokens, number }) => ({
          worth: (token, badge, worth, numbers) => (tokens(token, badge, numbers) ? number * worth : worth),
        }),
      },
      again: {
        says: 'you can catch the same (player | person) again [and again]',
        means: () => ({ endsImmunity: true }),
      },
    },
  },
}
