// What Adventure Town's text can do, besides moving coins. A verb is one entry here: bots, replays and searches need no
// code for it, and one with `options` is a decision.

import { has, isIn, membersOf, sizeOf } from '../../bits.ts'
import { Refusal } from '../../language/rule.ts'
import type { Count, Option, Run, Verb } from '../../language/vocabulary.ts'
import { ALL_HEROES, cardName, HERO_NAMES } from '../cards.ts'
import { MOST_GLIMPSED } from '../deck.ts'
import { cellOf } from '../grid.ts'
import { NO_FACE } from '../grid-tables.ts'
import { heroOf, type TownVocabulary, type TownWorld, viewOf } from './meanings.ts'

const FACES = [1, 2, 3, 4, 5, 6]
/** The kind of an option that only its chooser may know. */
export const SECRET = 'secretly'

function option(value: number, about: string, kind = 'choose'): Option {
  return { value, kind, about }
}

/** A verb that gives the acting seat's die one of some faces. */
function turning(faces: (face: number, world: TownWorld, run: Run) => number[], isForGrid = false): Verb<TownWorld> {
  const can = (world: TownWorld, run: Run): boolean => viewOf(world, run.seat).board.lastDie !== NO_FACE
  return {
    can,
    options: (world, run) =>
      (can(world, run) ? faces(viewOf(world, run.seat).board.lastDie, world, run) : [])
        .filter((face) => FACES.includes(face))
        .map((face) => option(face, `make the die a ${face}`)),
    perform: (world, run, face) => face > 0 && viewOf(world, run.seat).board.turnDie(face, isForGrid),
  }
}

/** A verb that does one thing so many times, with a choice each time. */
function picking(
  times: (world: TownWorld, run: Run) => number,
  options: Required<Verb<TownWorld>>['options'],
  pick: Verb<TownWorld>['perform'],
): Verb<TownWorld> {
  return {
    can: (world, run) => options(world, run).length > 0,
    begin(world, run) {
      run.left = times(world, run)
    },
    options: (world, run) => (run.left > 0 ? options(world, run) : []),
    perform(world, run, answer) {
      if (answer >= 0) pick(world, run, answer)
      return answer >= 0 && --run.left > 0
    },
  }
}

const once = (): number => 1

function cells(world: TownWorld, { seat }: Run, isOpen: boolean): Option[] {
  const view = viewOf(world, seat)
  return view
    .grid(seat)
    .flatMap((faces, row) =>
      [...faces.keys()].flatMap((column) =>
        view.isOpen(seat, row, column) === isOpen
          ? option(cellOf(row, column), `${isOpen ? 'cross' : 'clear'} row ${row + 1}, column ${column + 1}`)
          : [],
      ),
    )
}

function buying(priceOf: (price: number) => number): Verb<TownWorld> {
  const price = (world: TownWorld, { seat }: Run, building: number): number =>
    Math.max(0, priceOf(viewOf(world, seat).price(building)))
  return picking(
    once,
    (world, run) => {
      const { table, board, town } = viewOf(world, run.seat)
      const open = board.mayBuild(table.round) ? membersOf(table.unbuiltLow, table.unbuiltHigh) : []
      return open.flatMap((each) =>
        price(world, run, each) <= board.coins
          ? option(each, `build the ${town[each].name} for ${price(world, run, each)}`)
          : [],
      )
    },
    (world, run, building) => world.build(run.seat, building, price(world, run, building)),
  )
}

function checkGlimpse(count: number): void {
  if (count > MOST_GLIMPSED) throw new Refusal(`a seat can look at ${MOST_GLIMPSED} cards at most`)
}

/** `run.left` is the place that is being filled. */
function reordering(count: number): Verb<TownWorld> {
  checkGlimpse(count)
  return {
    begin({ state }, run) {
      run.left = 0
      state.glimpse(run.seat, count)
    },
    options: ({ state: { deck } }, { left }) =>
      [...deck.cards.subarray(deck.top + left, Math.min(deck.end, deck.top + count))].map((card) =>
        option(card, `put the ${cardName(card)} in place ${left + 1}`, SECRET),
      ),
    perform({ state }, run, card) {
      const { cards, top } = state.deck
      if (card >= 0) state.reorder(run.seat, run.left++, cards.indexOf(card, top) - top)
      return card >= 0
    },
  }
}

/** Ends the game with this round, unless a quest has been finished. */
function ending(...measures: (Count<TownWorld> | undefined)[]): Verb<TownWorld> {
  return {
    perform(world, run) {
      const { table, quests } = world.state
      if (quests.some(({ wanted }) => wanted === 0)) return
      let seats = [...quests.keys()]
      for (const measure of measures.filter((each) => each !== undefined)) {
        const most = Math.max(...seats.map((seat) => measure(world, run, seat)))
        seats = seats.filter((seat) => measure(world, run, seat) === most)
      }
      table.agenda.winners ||= seats.reduce((set, seat) => set | (1 << seat), 0)
    },
  }
}

export const verbs: TownVocabulary = {
  lists: {
    cross: 'cross~ (off | out) | mark~ off | cross~ | mark~ | tick~ off',
    anyDie: 'whatever <your> die (says | shows) | regardless of <your> die | without (a | the) [matching] die',
    spends:
      'pay~ [you | the owner] | tip~ [you] | leave~ [you] | spend~ | give~ [you | the owner] | bring~ [you] | donate~ | yield~ | leave~ behind | (is | are) worth | hand~ you | drop~',
    others:
      '(everyone | everybody | anyone | anybody) else | [all] (others | other heroes) | any other [hero] | any others | the rest',
    reroll: 'reroll~ | re roll~',
    deck: 'the [hero] deck',
    topCards: 'the (top | next) [{number}] card* [(of | in | on) <deck>]',
    peek: '[secretly] (look~ | peek~) at',
    building: 'this building | this tile | this card | this',
    unpaid:
      'for no (pay | coins) | without [receiving | getting] (pay | payment) | no (coin* | pay) [is (paid | awarded)] [for (it | that <cell>)] | you do not get (paid | a coin | coins) [for (it | them)] | (it | they) (do | does) not pay [out]',
    gone: 'remove~ | destroy~ | demolish~ | discard~ | lose~ | sacrifice~ | trash~',
    anyFace:
      '(any | whichever | whatever) (number | face | value) [<chosen>] | whatever you (like | want) | a (number | face | value) <chosen>',
  },
  phrases: {
    verb: {
      cross: {
        says: [
          'cross off any [{amount}] cell*',
          '<cross> [any] {amount} [<extra>] [open | free | empty] <cell> [<grid>] [<chosen>]',
          '<cross> any [open | free | empty] <cell> [<grid>] [<chosen>]',
        ],
        isWelcome: true,
        means: ({ amount = once }) => ({
          perform(world, run) {
            world.state.table.agenda.offerCrosses(run.seat, Math.min(64, amount(world, run)))
            world.mustPause = true
          },
        }),
      },
      crossUnpaid: {
        says: [
          '<cross> any {amount} <cell> for no pay',
          '<cross> [any] {amount} [open | free | empty] <cell> [<grid>] [, | .] [<open>] <unpaid> [<close>]',
        ],
        means: ({ amount }) =>
          picking(
            amount,
            (world, run) => cells(world, run, true),
            (world, run, cell) => viewOf(world, run.seat).board.cross(cell),
          ),
      },
      erase: {
        says: '(erase~ | uncross~ | rub~ out) {amount} (cross* | [crossed [off]] <cell>) [<grid>]',
        means: ({ amount }) =>
          picking(
            amount,
            (world, run) => cells(world, run, false),
            (world, run, cell) => viewOf(world, run.seat).board.reopen(cell),
          ),
      },
      reroll: {
        says: [
          'reroll your die',
          '<reroll> <die> [once] [[, | . | ;] [<open>] [and | but] [you] [must] (keep | use | take) the (new | second) (result | roll | value | number) [<close>]]',
        ],
        gives: ['die'],
        means: () => ({
          perform(world, run) {
            const { board } = viewOf(world, run.seat)
            if (board.lastDie !== NO_FACE) board.turnDie(world.roll(6), false)
          },
        }),
      },
      flip: {
        says: [
          'flip your die',
          '(flip~ | turn~) <die> (over | [over] to (its | the) opposite (face | side)) | flip~ <die>',
        ],
        gives: ['die'],
        means: () => turning((face) => [7 - face]),
      },
      set: {
        says: '(set~ | change~ | turn~) <die> (to | into) <anyFace>',
        gives: ['die'],
        means: () => turning(() => FACES),
      },
      setForGrid: {
        says: 'set <die> to any number for the grid',
        gives: ['die'],
        means: () => turning(() => FACES, true),
      },
      setTo: {
        says: '(set~ | change~ | turn~) <die> (to | into) [a] {number}',
        gives: ['die'],
        means: ({ number }) => turning(() => [number]),
      },
      shift: {
        says: [
          'change your die by {number}',
          '(change~ | adjust~ | modify~ | shift~) <die> [up or down] by [+ / -] {number} [up or down]',
          'add~ or subtract~ {number} (to | from) <die>',
          '(raise~ or lower~ | increase~ or decrease~) <die> by {number} [for free]',
        ],
        gives: ['die'],
        means: ({ number }) => turning((face) => [face - number, face + number]),
      },
      raise: {
        says: '(raise~ | increase~) <die> by {number} | add~ {number} to <die>',
        gives: ['die'],
        means: ({ number }) => turning((face) => [face + number]),
      },
      lower: {
        says: '(lower~ | decrease~) <die> by {number} | subtract~ {number} from <die>',
        gives: ['die'],
        means: ({ number }) => turning((face) => [face - number]),
      },
      swapDice: {
        says: "(swap~ | exchange~ | trade~) (dice | <die>) with [that of] {players} ['s]",
        gives: ['die'],
        means: ({ players }) => ({
          players,
          perform(world, { seat, target }) {
            const [own, other] = [seat, target].map((each) => viewOf(world, each).board)
            const [mine, theirs] = [own.lastDie, other.lastDie]
            if (mine === NO_FACE) return
            own.turnDie(theirs, false)
            other.turnDie(mine, false)
          },
        }),
      },
      lead: {
        says: [
          'lead the next round',
          '(lead~ | go~ first | (become~ | be | are | is) the (leader | lead player | first player)) [in | for] [the] next round',
        ],
        means: () => ({
          perform({ state }, run) {
            state.table.agenda.nextLeader = run.seat
          },
        }),
      },
      bar: {
        says: [
          'skip building next round',
          '((can | may) not (build | buy a building) | skip~ building) [in | during] [the] next (round | turn) | skip~ <your> next (build [step | phase] | investment [step | phase])',
        ],
        means: () => ({
          perform: (world, run) =>
            Object.assign(viewOf(world, run.seat).board.extras ?? {}, { barredIn: world.period + 1 }),
        }),
      },
      voucher: {
        says: [
          'pay {amount} less for your next building',
          '(<your> next building | the next building you (build | buy)) (costs [you] {amount} [{resource}] less | is {amount} [{resource}] cheaper)',
          '(knock~ | take~ | get~) {amount} [{resource}] off [the (price | cost) of] (<your> next building | the next (building | thing) you (build | buy))',
        ],
        means: ({ amount }) => ({
          perform(world, run) {
            const { extras } = viewOf(world, run.seat).board
            if (extras) extras.voucher += amount(world, run)
          },
        }),
      },
      build: {
        says: [
          'build a building [for {number} less]',
          '(build~ | buy~) (a | an | another | 1) [<extra> | unbuilt] building [now] [for {number} [{resource}] less | at [its] (full | normal | usual) (price | cost)]',
        ],
        means: ({ number = 0 }) => buying((price) => price - number),
      },
      buildFree: {
        says: 'build a building [that costs at most {number}] for free | (build~ | take~) (a | any) [unbuilt] building [costing {number} or less] (for free | without paying)',
        means: ({ number = Infinity }) => buying((price) => (price <= number ? 0 : Infinity)),
      },
      demolish: {
        says: [
          'remove this building',
          '<gone> <building> [from (the game | play)] | <building> (is (removed | destroyed | demolished) [from the game] | burns down [and is gone [for good]])',
        ],
        needs: ['this'],
        means: (_, { source }) => ({ perform: (world, run) => world.disown(run.owner, source) }),
      },
      demolishOne: {
        says: 'remove one of your buildings | <gone> (one of <your> buildings | a building [<owned>])',
        means: () =>
          picking(
            once,
            (world, { seat }) => {
              const view = viewOf(world, seat)
              return view
                .owned(seat)
                .flatMap((each) => (view.town[each].shared ? [] : option(each, `remove the ${view.town[each].name}`)))
            },
            (world, run, building) => world.disown(run.seat, building),
          ),
      },
      handOn: {
        says: '(give~ | pass~) <building> to {players} | <building> (passes | goes) to {players}',
        needs: ['this'],
        means: ({ players }, { source }) => ({
          players,
          perform: (world, run) => world.disown(run.owner, source, run.target),
        }),
      },
      claim: {
        says: [
          'claim the visitor',
          '(claim~ | cross~ off) <visitor> [[from] <quest>] [<anyDie>] | cross~ (<visitor> | them | it) off [<quest>] [<anyDie>]',
        ],
        needs: ['hero', 'this'],
        means(_, { source }) {
          const can = (world: TownWorld, run: Run): boolean => {
            const { quest, board, rules, unusedLow, unusedHigh } = viewOf(world, run.seat)
            const isFree = isIn(source, unusedLow, unusedHigh) && board.extras?.claimedIn !== world.period
            return isFree && has(quest.wanted & rules.visitors[source], heroOf(run))
          }
          return { can, perform: (world, run) => can(world, run) && world.claim(run.seat, heroOf(run), source) }
        },
      },
      replace: {
        says: [
          'replace a hero on your quest',
          '(replace~ | swap~) (a | an | 1) [unfinished | uncrossed] (hero on <quest> | quest hero) [(with | for) (a different | another | any other) hero]',
        ],
        means: () =>
          picking(
            once,
            (world, { seat }) => {
              const { quest } = viewOf(world, seat)
              return membersOf(quest.wanted).flatMap((old) =>
                membersOf(ALL_HEROES & ~quest.numbered).map((hero) =>
                  option(16 * old + hero, `replace the ${HERO_NAMES[old]} with the ${HERO_NAMES[hero]}`, SECRET),
                ),
              )
            },
            (world, { seat }, pair) =>
              world.state.rewriteQuest(seat, pair >> 4, pair & 15, viewOf(world, seat).quest.numberOf(pair >> 4)),
          ),
      },
      renumber: {
        says: 'change the number of a hero on your quest [by {number}] | change~ the number of (a quest hero | one of <your> quest heroes) [by {number}]',
        means: ({ number: by }) =>
          picking(
            once,
            (world, { seat }) =>
              viewOf(world, seat)
                .wanted()
                .flatMap(({ hero, number: old }) =>
                  [2, 3, 4, 5].flatMap((number) =>
                    by === undefined || Math.abs(number - old) === by
                      ? option(16 * hero + number, `give the ${HERO_NAMES[hero]} a ${number}`, SECRET)
                      : [],
                  ),
                ),
            (world, { seat }, pair) => world.state.rewriteQuest(seat, pair >> 4, pair >> 4, pair & 15),
          ),
      },
      peek: {
        says: [
          'look at the top {number} card* of the deck',
          '<peek> the (top | next) {number} card* [(of | in | on) <deck>] [[,] [and] (put~ (it | them) back [in the same order] | leave~ it there)]',
        ],
        isWelcome: true,
        means({ number = 1 }) {
          checkGlimpse(number)
          return { perform: ({ state }, run) => state.glimpse(run.seat, number) }
        },
      },
      reorder: {
        says: [
          'reorder the top {number} cards of the deck',
          '(reorder~ | rearrange~) <topCards>',
          '<peek> <topCards> [, | .] [and | then] (put~ them back [on top] in any order [<chosen>] | (reorder~ | rearrange~) them)',
        ],
        means: ({ number = 1 }) => reordering(number),
      },
      burn: { says: 'discard~ the top card of <deck>', means: () => ({ perform: ({ state }) => state.discardTop() }) },
      reshuffle: {
        says: 'reshuffle the deck | (reshuffle~ | re shuffle~) <deck> | shuffle~ the (discards | discard pile) [back] into <deck>',
        isForTable: true,
        means: () => ({ perform: (world) => world.reshuffle() }),
      },
      invite: {
        says: "add {number} hero* to the next party | {number} <extra> <hero> come~ to town next round | next round 's party has {number} <extra> <hero>",
        isForTable: true,
        means: ({ number }) => ({
          perform({ state: { table, rules } }) {
            table.agenda.guests = Math.min(table.agenda.guests + number, sizeOf(ALL_HEROES) - rules.partySize - 2)
          },
        }),
      },
      win: {
        says: 'win~ the game | win~',
        means: () => ({
          perform({ state: { table, quests } }, run) {
            table.agenda.winners |= quests.reduce(
              (set, { wanted }, seat) => set | (Number(wanted === 0) << seat),
              1 << run.seat,
            )
          },
        }),
      },
      end: {
        says: 'end the game for the most {things} [, then the most {things2}]',
        isForTable: true,
        means: ({ things, things2 }) => ending(things, things2),
      },
    },
  },
  paraphrases: {
    verb: [
      [
        '<peek> the (top | next) card [(of | in | on) <deck>] [[,] [and] (put~ it back | leave~ it there)]',
        'look at the top 1 card of the deck',
      ],
      [
        '<gain> {sum} from <visitor> | charge~ (<visitor> | each <hero> | <hero>) {sum} | <gain> {sum} <thisRound>',
        'gain {sum}',
      ],
    ],
    idiom: [
      [
        '[the | a | each | every] [visiting] <hero> [<here> | (who | that) <visits>] <spends> [a (toll | fee | tip) of] {sum} [each | apiece] [here | on the counter] [(to | for) <you>]',
        '@ gain {sum}',
      ],
      [
        '[a | an] {heroes} [will | each] <spends> {sum} [here] [, | . | ;] [and] <others> [<spends> | :] ({sum2} | nothing) | {sum} (from | for) [a | an] {heroes} [, | . | ;] [and] {sum2} (from | for) <others>',
        'if the visitor is a {heroes} hero , gain {sum} [, otherwise gain {sum2}]',
      ],
      ['[a | an] {heroes} [will | each] (<spends> | :) {sum} [here]', 'if the visitor is a {heroes} hero , gain {sum}'],
      ['[<this>] <yields> {sum} (for | from) [a | an] {heroes}', 'if the visitor is a {heroes} hero , gain {sum}'],
      [
        '[all [of]] your {buildings} [each] (pay~ | earn~ | give~ | yield~ | produce~ | generate~) [you] (+ {sum} | {amount} [{resource}] <extra> [{resource}] | an <extra> {sum}) [when visited | per visit | (from | for) {heroes}]',
        'when a [{heroes}] hero visits one of your {buildings} : gain ({sum} | {amount})',
      ],
      [
        '(<your> {number} s are wild | you may treat [<your>] {number} s as any number) (for | on | when) [crossing [off] | marking] (<your> | the) grid',
        'when you draft a {number} : set your die to any number for the grid',
      ],
      [
        '(admission | entry | entrance) [fee] (is | costs | :) {sum} [[, | <open>] (paid | payable) to <you> [<close>]]',
        '@ gain {sum}',
      ],
    ],
  },
}
