import { ALL_HEROES, HERO_NAMES } from '@townsim/engine/adventure-town/cards'
import { lineState } from '@townsim/engine/adventure-town/grid'
import type { AdventureTownOptions } from '@townsim/engine/adventure-town/options'
import { PublicState } from '@townsim/engine/adventure-town/public-state'
import type { Rules } from '@townsim/engine/adventure-town/rules'
import { rulesFor } from '@townsim/engine/adventure-town/rules-for'
import { counted, listed, membersOf } from '../../kit/index.ts'
import { kindsIn } from './kinds.ts'

/** More than a seat can ever earn without income: every cell paid for, and every line at its best. */
function mostFromGrid(rules: Rules): number {
  const bySeat = new PublicState(rules).boards.map(({ coins, grid }) => {
    const lines = [...grid.fullLines].map((full, line) => {
      const states = Array.from({ length: full }, (_, open) => lineState(line, open + 1))
      return Math.max(0, ...states.filter((state) => grid.soleFace[state]).map((state) => grid.linePays[state]))
    })
    return lines.reduce((sum, pay) => sum + pay, coins + grid.openAtStart * grid.cellPays)
  })
  return Math.max(...bySeat)
}

/** More than a seat can ever hold: the grid's coins, and all the income of all that it could buy, in every round. */
function mostCoins(rules: Rules): number {
  const fromGrid = mostFromGrid(rules)
  for (let coins = fromGrid; ; ) {
    const income = rules.incomes.reduce((sum, each, building) => sum + (rules.costs[building] <= coins ? each : 0), 0)
    const more = fromGrid + income * (rules.partySize + 2) * rules.roundLimit
    if (more === coins) return coins
    coins = more
  }
}

function beyondMeans(rules: Rules): string[] {
  // There is no telling what effects or a house rule may pay.
  if (rules.effects !== null || rules.options.house !== 'none') return []
  const town = kindsIn(rules).map(({ site }) => site.building)
  const most = mostCoins(rules)
  const warnings = town
    .filter(({ cost }) => cost > most)
    .map(
      ({ name, cost }) =>
        `Nobody can ever afford the ${name}: it costs ${cost}, and no seat can gather more than ${most}.`,
    )
  const income = Math.max(...rules.incomes.map((each, building) => (rules.costs[building] <= most ? each : 0)))
  // Thirty rounds of the best income, every round, is already far more than any table sees.
  const likely = mostFromGrid(rules) + 30 * income
  for (const { name, cost } of town.filter((building) => building.cost > likely && building.cost <= most)) {
    warnings.push(
      `In practice nobody can afford the ${name}: it costs ${cost}, and a whole grid with 30 visits to the best building pays under ${likely}.`,
    )
  }
  return warnings
}

/** Effects that are played as written, and can never do anything. */
function idleEffects(rules: Rules): string[] {
  return kindsIn(rules).flatMap(({ name, site: { clauses, visitors, ownVisitors } }) =>
    clauses.flatMap((clause) => {
      const isIdle =
        clause.kind === 'serves'
          ? visitors === ownVisitors
          : clause.rule.is === 'triggered' && clause.rule.time.is === 'time.visit' && (clause.guests & visitors) === 0
      const why = clause.kind === 'serves' ? 'those heroes visit it anyway' : 'no such hero visits it'
      return isIdle ? `The ${name}'s "${clause.text}" does nothing: ${why}.` : []
    }),
  )
}

/** What about a town will not play. */
export function townWarnings(options: AdventureTownOptions): string[] {
  const rules = rulesFor(options)
  const { sites, players, questLength } = rules
  const unserved = membersOf(ALL_HEROES & ~rules.visitors.reduce((all, heroes) => all | heroes)).map(
    (hero) => HERO_NAMES[hero],
  )
  const rooms = (seats: number): number =>
    sites.reduce((sum, { rooms, isShared }) => sum + rooms * (isShared ? seats : 1), 0)
  const has = (seats: number): string =>
    rooms(seats) === sites.length ? `has ${sites.length}` : `serves ${counted(rooms(seats), 'claims')}`
  const warnings = [...beyondMeans(rules), ...idleEffects(rules)]
  if (unserved.length > 0)
    warnings.push(`No building serves the ${listed(unserved)}: a quest that needs one cannot be finished.`)
  if (rooms(1) < questLength)
    warnings.push(`Too few buildings: a quest needs ${questLength} and the town ${has(1)}, so no game can be won.`)
  else if (rooms(players) < players * questLength) {
    warnings.push(
      `Too few buildings for the table: ${players} quests need ${players * questLength} and the town ${has(players)}, so games may stall.`,
    )
  }
  return warnings
}
