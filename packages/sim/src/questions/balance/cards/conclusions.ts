import type { CardSet } from '../../../play/cards/list.ts'
import { conclusion } from '../../../schema/conclusion.ts'
import type { Conclusion } from '../../../schema/result.ts'
import { percent, plain, twoDigits, withError } from '../../../statistics/digits.ts'
import { negated } from '../../../statistics/intervals.ts'
import { capital, listed, someOf } from '../../../text/words.ts'
import { allClear, type Control, unsettled } from '../control.ts'
import type { Table } from '../table.ts'
import { isOutOfReach, isRare, marked, RARE, type Weighed } from './worth.ts'

/** A card that gives under this part of the median card for a coin is a poor buy, however it is played. */
const POOR_BUY = 0.6

/** A game's cards, as a panel's tables weighed them. */
export interface Weighing {
  readonly set: CardSet
  readonly tables: readonly Table[]
  readonly weighed: readonly Weighed[]
}

function theCards(some: readonly Weighed[]): string {
  return `the ${someOf(some.map(({ card }) => card.name))}`
}

export function strengthQuestion({ words }: CardSet): string {
  return `any ${words.card} is too strong`
}

/** "With trained players it is built in 98% of games, and is worth +36 ± 4; with planner…". */
function byTable({ tables, set }: Weighing, { worths }: Weighed): string {
  const told = worths.map(({ best, forced, taken }, index) => {
    const made = best === forced ? ` when made to ${set.words.take} it` : ''
    const use = `it is ${set.words.taken} in ${percent(twoDigits(taken.value ?? 0))} of games`
    return `with ${tables[index].name} ${use}, and is worth ${withError(best.worth, tables[index].payoffs.unit)}${made}`
  })
  return `${capital(told.join('; '))}.`
}

function causeOf({ set }: Weighing, { card }: Weighed): string {
  const { value, cost } = card
  if (value === undefined)
    return cost ? `A cost of ${cost.value} does not pay for what it does.` : 'Nothing else on offer does as much.'
  const times = Number.isFinite(value) ? `${plain(value)} times as much as` : 'far more than'
  return `It is a bargain: ${cost ? 'for its cost ' : ''}it gives ${times} the median ${set.words.card}.`
}

export function onTooStrong(weighing: Weighing): Conclusion[] {
  const [{ payoffs, bar, seats }] = weighing.tables
  return marked(weighing.weighed, 'too strong').map((weighed) => {
    const { name: subject } = weighed.card
    const { best, banned } = weighed.worths[weighed.shownAt]
    const worth = best.worth.value ?? 0
    const who = seats.length > 0 ? 'a table' : 'a seat'
    const headline = `The ${subject} is too strong: it is worth ${payoffs.amount(worth)} to ${who} that gets it.`
    const text = `${headline} ${causeOf(weighing, weighed)} ${byTable(weighing, weighed)}`
    const harm = worth / bar / 4
    return conclusion('too-strong', 'problem', text, {
      subject,
      headline,
      estimate: best.worth,
      harm,
      replay: banned.replay,
    })
  })
}

/** The cards that cannot be called too strong, nor cleared. */
export function onDoubtful(weighing: Weighing): Conclusion[] {
  const { weighed, set, tables } = weighing
  const disputed = marked(weighed, 'disputed').map((each) =>
    unsettled(
      'too-strong',
      `the ${each.card.name} is too strong`,
      `the players disagree. ${byTable(weighing, each).slice(0, -1)}`,
      { subject: each.card.name },
    ),
  )
  const open = marked(weighed, 'open')
  const reason = `these games do not rule out that ${theCards(open)} ${open.length > 1 ? 'are' : 'is'} worth ${tables[0].payoffs.amount(2 * tables[0].bar)}; more --games would settle it`
  const unplayed = `no worth is given for ${someOf(set.unplayed)}, whose text is not played`
  return [
    ...disputed,
    ...(open.length > 0 ? [unsettled('too-strong', strengthQuestion(set), reason)] : []),
    ...(set.unplayed.length > 0 ? [unsettled('too-strong', strengthQuestion(set), unplayed)] : []),
  ]
}

export function onNoneStrong({ weighed, tables, set }: Weighing, control: Control): Conclusion {
  const judged = weighed.filter(({ mark }) => mark !== 'needed')
  const most = Math.max(0, ...judged.flatMap(({ worths }) => worths.map((each) => each.most)))
  const needed = marked(weighed, 'needed')
  const [though, none] =
    needed.length > 0 ? [`, though the game turns on ${theCards(needed)}`, 'no other'] : ['', 'none']
  const bound = `${none} is worth over ${tables[0].payoffs.amount(most)} to a seat that gets it`
  return allClear('too-strong', control, {
    headline: `No ${set.words.card} is too strong${though}.`,
    bound: `With ${listed(tables.map(({ name }) => name))}, ${judged.length > 0 ? bound : 'each is needed, and none is a bargain'}.`,
    question: strengthQuestion(set),
  })
}

/** Only its numbers excuse such a card, and they can mislead, so the designer is told how much is at stake. */
export function onNeeded({ weighed, tables: [{ payoffs }] }: Weighing): Conclusion[] {
  const needed = marked(weighed, 'needed')
  if (needed.length === 0) return []
  const [{ card, worths }] = needed
  const most = Math.max(...worths.map(({ best }) => best.worth.value ?? 0))
  const stake = `${needed.length > 1 ? `The ${card.name}` : 'It'} is worth about ${payoffs.amount(most)}, so look again if the game is not meant to turn on it.`
  return [
    conclusion('needed', 'info', `Hard to do without, though no bargain by the numbers: ${theCards(needed)}. ${stake}`),
  ]
}

/** Why nobody takes a card, if that is no fault of the players. A general learner can miss the use of a card with text. */
function whyUnused({ tables: [table], set }: Weighing, weighed: Weighed): string | undefined {
  const { card, worths } = weighed
  if (isOutOfReach(weighed)) return card.cost && `at a cost of ${card.cost.value} it is out of reach`
  const loss = table.payoffs.costs(negated(worths[0].forced.worth))
  const isPoor = (card.value ?? 1) < POOR_BUY
  const isSure = isPoor || table.inquiry.session.info.hasLearner || table.inquiry.session.study.namesBots
  const poor = isPoor
    ? `for its cost it gives ${percent(Number((card.value ?? 0).toPrecision(1)))} of what the median ${set.words.card} does, and `
    : ''
  return isSure ? `${poor}having to ${set.words.take} it ${loss}` : undefined
}

export function onUnused(weighing: Weighing): Conclusion[] {
  const { weighed, set, tables } = weighing
  const { card: noun, take, taken } = set.words
  const players = listed(tables.map(({ name }) => name))
  // What is free and unwanted, such as a curse, is there to be given.
  const [free, unused] = [true, false].map((isFree) =>
    marked(weighed, 'unused').filter(({ card }) => (card.cost?.value === 0) === isFree),
  )
  const found = unused.map((each) => {
    const [{ name: subject }, cause] = [each.card, whyUnused(weighing, each)]
    const seen = `with ${players}, it is ${taken} in under ${percent(RARE)} of games`
    if (!cause)
      return unsettled(
        'never-used',
        `the ${subject} is ever worth taking`,
        `${seen}, but ${isOutOfReach(each) ? 'they seldom had the chance' : 'they may not have found its use'}`,
        { subject },
      )
    const headline = `The ${subject} is not worth the cost: nobody wants to ${take} it.`
    return conclusion('never-used', 'problem', `${headline} ${capital(seen)}: ${cause}.`, {
      subject,
      headline,
      estimate: each.worths[0].taken,
      harm: 0.1,
    })
  })
  const overlooked = weighed.filter(({ mark, worths }) => !mark && worths.every(isRare))
  const remarks = [
    free.length > 0 && `Free, and never ${taken} by choice: ${theCards(free)}.`,
    overlooked.length > 0 && `Seldom ${taken}, though a seat gains by it: ${theCards(overlooked)}.`,
  ].filter((text) => typeof text === 'string')
  const rest = remarks.length > 0 ? 'other ' : ''
  const all = found.length === 0 ? [`Every ${rest}${noun} is ${taken} by some of these players: ${players}.`] : []
  return [
    ...found,
    ...(all.length + remarks.length > 0 ? [conclusion('never-used', 'info', [...remarks, ...all].join(' '))] : []),
  ]
}
