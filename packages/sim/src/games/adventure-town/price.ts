import type { AdventureTownOptions } from '@townsim/engine/adventure-town/options'
import {
  type Answer,
  conclusion,
  counted,
  type EstimateTable,
  exactly,
  type Inquiry,
  listed,
  percent,
  points,
  type Question,
  type Reply,
  slugOf,
  someOf,
  verdictConclusion,
} from '../../kit/index.ts'
import { ledger } from './ledger.ts'
import type { Audit } from './pricer.ts'
import { isFaulty, Pricer } from './pricer.ts'
import type { Worth } from './worth.ts'
import { barOf, RARE, rulesOutStrong, whyUnmeasured } from './worth.ts'

/** Those who confirm the costs: one that buys whatever it can use, and one that buys for income. */
const OTHERS = ['planner', 'greedy', 'tycoon']

export interface PriceAnswer extends Answer {
  changes: { building: string; from: number; to: number }[]
  /** Those that are still too strong or unbought, with the study's bots. */
  unmended: string[]
}

function faultsIn({ worths }: Audit): string[] {
  return worths.filter(isFaulty).map(({ kind, mark }) => `the ${kind.name} is ${mark}`)
}

function isSettled({ base, worths }: Audit): boolean {
  return rulesOutStrong(
    base,
    worths.map(({ effect }) => effect),
  )
}

function costsTable(changes: PriceAnswer['changes'], before: Audit, after: Audit): EstimateTable {
  const rowOf = (building: string, when: string, { worths }: Audit, cost: number): EstimateTable['rows'][number] => {
    const { picked, owner, mark } = worths.find(({ kind }) => kind.name === building) as Worth
    return { label: `${building}, ${when}`, values: { cost: exactly(cost), picked, owner }, remark: mark }
  }
  const rows = changes.flatMap(({ building, from, to }) => [
    rowOf(building, 'now', before, from),
    rowOf(building, 'new', after, to),
  ])
  return {
    name: 'costs',
    title: 'The buildings whose cost changes',
    subject: 'building',
    columns: [
      { key: 'cost', label: 'cost', unit: 'number' },
      { key: 'picked', label: 'built in', unit: 'share' },
      { key: 'owner', label: 'points of win share, to its owner', unit: 'points' },
    ],
    rows,
  }
}

async function ask(inquiry: Inquiry<AdventureTownOptions>): Promise<Reply<PriceAnswer>> {
  const pricer = new Pricer(inquiry)
  const present = await pricer.audit(new Map())
  const unmeasured = whyUnmeasured(present.base)
  if (unmeasured) {
    const findings = [
      conclusion('no-verdict', 'unknown', `No cost can be advised, since ${unmeasured}.`, { checked: true }),
    ]
    return {
      variants: [present.base.result],
      answer: { changes: [], unmended: [], findings, tables: [] },
    }
  }
  const wanted = await pricer.search(present)
  const costs = inquiry.target ? await pricer.onTarget(wanted) : wanted
  const changed = pricer.town.filter(({ name }) => costs.has(name))
  const after = await pricer.audit(costs, pricer.town, { fresh: true })
  const before = changed.length > 0 ? await pricer.audit(new Map(), changed, { fresh: true }) : after
  const asked = after.base.result.bots.map(({ bot }) => bot)
  const others: Audit[] = []
  for (const bot of OTHERS.filter((name) => asked.join() !== name).slice(0, 2))
    others.push(await pricer.audit(costs, pricer.town, { fresh: true, bot }))

  const changes = changed.map((kind) => ({
    building: kind.name,
    from: pricer.costOf(kind),
    to: pricer.costOf(kind, costs),
  }))
  const told = changes.map(({ building, from, to }) => `the ${building} from ${from} to ${to}`)
  const left = faultsIn(after)
  const spared = [...wanted.keys()].filter((name) => !costs.has(name))
  const { unplayed } = after.base.result
  const doubt = unplayed
    ? `no price is given for ${someOf(unplayed)}, whose text is not played`
    : !isSettled(after) && 'there are too few games to rule out a building that is too strong; raise --games'
  const sound = `no building goes unbought or is shown to be too strong, with ${listed(asked)}`
  const lead =
    changes.length > 0
      ? `Change ${counted(changes.length, 'costs')}: ${listed(told)}.${doubt ? ` But ${doubt}.` : left.length > 0 ? '' : ` On fresh games ${sound}.`}`
      : left.length > 0
        ? 'No change of cost was found that helps.'
        : doubt
          ? `No cost is shown to need a change, but ${doubt}.`
          : `Leave the costs as they are: ${sound}.`
  const opinion = (audit: Audit): string => {
    const faults = faultsIn(audit)
    const unknown = whyUnmeasured(audit.base) ?? (!isSettled(audit) && 'there are too few games')
    const found =
      faults.length > 0
        ? `it depends on the players: ${someOf(faults, 4)}`
        : unknown
          ? `the costs are not confirmed, since ${unknown}`
          : `nothing is amiss${unplayed ? ' in the other buildings' : ''}`
    return `With ${audit.base.result.bots[0].bot}, ${found}.`
  }
  const verdict = inquiry.target && verdictConclusion(after.base.result, inquiry.target)
  const status = changes.length + left.length > 0 ? 'problem' : doubt ? 'unknown' : 'info'
  const options = Object.fromEntries(changes.map(({ building, to }) => [slugOf(`town.${building}.cost`), to]))
  const fix = changes.length > 0 && left.length === 0 && !doubt ? { options } : undefined
  const shift = inquiry.options['town.cost-shift']
  return {
    variants: [...new Set([after, before])].map(({ base }) => base.result),
    notes: [
      `A building is too strong if it adds ${points(barOf(after.base))} to its owner's chance of winning, and unbought in under ${percent(RARE)} of games. All figures are from fresh games.`,
      ...(shift === 0 ? [] : [`Costs are the sheet's: town.cost-shift=${shift} comes on top of them.`]),
    ],
    answer: {
      changes,
      unmended: after.worths.filter(isFaulty).map(({ kind }) => kind.name),
      findings: [
        conclusion('costs', status, lead, { fix, checked: status === 'unknown' }),
        ...(left.length > 0
          ? [`Not mended: ${someOf(left)}. Try another income, other visitors or another effect.`]
          : []),
        ...(spared.length > 0 ? [`To keep the target, the cost of the ${listed(spared)} is left alone.`] : []),
        ...(verdict ? [{ ...verdict, text: `${changes.length > 0 ? 'At the new costs: ' : ''}${verdict.text}` }] : []),
        ...others.map(opinion),
      ],
      tables: [costsTable(changes, before, after), ...ledger(after.base).tables].filter(
        (table) => table.rows.length > 0,
      ),
    },
  }
}

export const price: Question<AdventureTownOptions, PriceAnswer> = {
  help: 'costs at which every Adventure Town building is worth a thought',
  examples: ['price town.smithy.cost=15 --target 30min --save priced.csv'],
  savesSheet: 'town',
  answersTarget: true,
  ask,
}
