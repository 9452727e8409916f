import type { Variant } from '../../plan/plan.ts'
import type { Runner } from '../../run/runner.ts'
import type { Session } from '../../run/session.ts'
import type { Result, VariantResult } from '../../schema/result.ts'
import { asksForFairness } from '../../schema/target.ts'
import { answerInWords, counted, listed, someOf } from '../../text/words.ts'
import { readingsFor } from './changes.ts'

/** Each reading gets this many games, if all of them together take no more than so many microseconds. */
const GAMES = 400
/** Those that are then too near the line get this many, on the same terms. */
const MORE_GAMES = 4000
const BUDGET = 3e6

/** A game that was dull and would be unfair misses the same target. */
function gistOf({ verdict }: VariantResult): string | undefined {
  return verdict?.answer === 'dull' ? 'unfair' : verdict?.answer
}

/** Tries each ruling's other readings, one at a time, against these verdicts; or says that it has not. */
export async function tryReadings(
  session: Session,
  runner: Runner,
  results: readonly VariantResult[],
): Promise<Result['readings']> {
  const judged = results.filter(({ verdict }) => verdict && verdict.answer !== 'undecided')
  if (judged.length === 0 || !Object.values(session.info.options).some(({ kind }) => kind === 'ruling'))
    return undefined
  const untried = {
    findings: ['Other readings of the rules were not tried, and one may overturn this: townsim rulings tries them.'],
    tables: [],
    isTried: false,
    overturn: [],
  }
  const bases = judged.map((result) => runner.variantOf(result))
  // Each reading would need a training of its own.
  const isByPanel = !session.study.namesBots && asksForFairness(session.study.target)
  if (isByPanel || bases.some((base) => !base || base.bots.some(({ training }) => training))) return untried
  const swept = session.study.swept.map(({ key }) => key)
  const changes = bases.map((base) =>
    readingsFor(session, base).filter(
      ({ kind, key, needs }) => kind === 'ruling' && needs.length === 0 && !swept.includes(key),
    ),
  )
  const games = Math.min(GAMES, judged[0].games)
  if (bases.reduce((sum, { cost }, index) => sum + games * cost * changes[index].length, 0) > BUDGET) return untried
  const tried: { variant: Variant; base: VariantResult }[] = []
  for (const [index, base] of bases.entries()) {
    const settled = await session.variants.varied(base, changes[index])
    tried.push(...settled.flatMap((variant) => (typeof variant === 'string' ? [] : { variant, base: judged[index] })))
  }
  if (tried.length === 0) return undefined
  const stage = await runner.run({
    phase: 'Trying other readings of the rules',
    variants: tried.map(({ variant }) => variant),
    games,
    isAside: true,
  })
  const found = [...stage.results]
  const close = [...tried.keys()].filter((index) => stage.results[index].verdict?.answer === 'undecided')
  const more = Math.min(judged[0].games, MORE_GAMES)
  const isRetried =
    close.length > 0 &&
    more > games &&
    close.reduce((sum, index) => sum + more * tried[index].variant.cost, 0) <= BUDGET
  if (isRetried) {
    const again = await runner.run({
      variants: close.map((index) => tried[index].variant),
      games: more,
      fresh: true,
      isAside: true,
    })
    for (const [place, index] of close.entries()) found[index] = again.results[place]
  }
  const differing = tried
    .map(({ base }, index) => ({ base, result: found[index] }))
    .filter(({ base, result }) => gistOf(result) !== gistOf(base))
  const isOpen = ({ result }: (typeof differing)[number]): boolean => result.verdict?.answer === 'undecided'
  const turning = differing.filter((each) => !isOpen(each))
  const told = (some: typeof differing): string[] =>
    some.flatMap(({ result: { label, verdict } }, index) => {
      const alike = some.filter(({ result }) => result.label === label && result.verdict?.answer === verdict?.answer)
      if (alike[0] !== some[index]) return []
      const whose = alike.map(({ base }) => base.label)
      const subject =
        results.length === 1
          ? 'it is'
          : whose.length === results.length
            ? 'every variant is'
            : `${listed(whose)} ${whose.length > 1 ? 'are' : 'is'}`
      return `with ${label}, ${subject} ${answerInWords(verdict?.answer)}`
    })
  const open = [...new Set(differing.filter(isOpen).map(({ result }) => result.label))]
  const lead =
    turning.length > 0
      ? `One other reading of the rules can overturn this: ${told(turning).join('; ')}.`
      : `No single other reading of the rules is shown to overturn this, of ${new Set(stage.results.map(({ label }) => label)).size} tried.`
  return {
    findings: [
      `${lead}${open.length > 0 ? ` ${counted(isRetried ? more : games, 'games')} do not settle ${someOf(open, 4)}.` : ''}`,
    ],
    tables: [],
    isTried: true,
    overturn: [...new Set(turning.map(({ result }) => result.label))],
  }
}
