// Measures what a building's text is worth, whatever it says: planners play the same games with and without one seat being
// given the building.

import { AdventureTownMatch, autoplay } from '@townsim/engine/adventure-town/match'
import type { Rules } from '@townsim/engine/adventure-town/rules'
import type { SeatView } from '@townsim/engine/adventure-town/view'
import { highBit, lowBit, membersOf, sizeOf } from '@townsim/engine/bits'
import { type Chooser, LATER } from '@townsim/engine/chooser'
import { Random } from '@townsim/engine/random'
import type { Player } from '../bot.ts'
import { pricesIn } from './heuristics.ts'

const GAMES = 32
/** The rounds in which the building is given, and after which the seats are judged. */
const GIFT_ROUND = 3
const LAST_ROUND = 10
/** A claim counts as so many median buildings, and a rival's fortune as this part of the seat's own. */
const CLAIM = 1.5
const RIVALRY = 0.5

const surveys = new WeakMap<Rules, Float64Array>()

/** Whether a building has a rule that the bots cannot reckon directly. */
export function isSurveyed(rules: Rules, building: number): boolean {
  return rules.effects?.isRich === true && rules.sites[building].clauses.some(({ kind }) => kind === undefined)
}

function fortuneOf({ rules, board, own }: SeatView): number {
  const bought = membersOf(board.ownedLow, board.ownedHigh).reduce((sum, building) => sum + rules.costs[building], 0)
  return board.coins + bought + CLAIM * pricesIn(rules).median * sizeOf(own.claimed)
}

/** The first seat's mean lead. The gift serves no claim, and its price and plain income are left out. */
function meanLead(match: AdventureTownMatch, players: readonly Player<SeatView>[], gift?: number): number {
  const { rules, table, views } = match
  const random = new Random()
  const choosers = players.map(
    (player): Chooser<SeatView> => ({
      choose: (view, legal) => (table.round > LAST_ROUND ? LATER : player.choose(view, legal, random)),
    }),
  )
  const play = autoplay(match, choosers as Chooser[])
  let sum = 0
  let isGiven = false
  match.watcher = {
    rolled() {
      if (gift === undefined) return
      table.takeBuilding(gift)
      if (table.round !== GIFT_ROUND) return
      match.present(0, gift)
      views[0].own.usedLow |= lowBit(gift)
      views[0].own.usedHigh |= highBit(gift)
      views[0].own.recount(rules, views[0].board)
      isGiven = true
      sum -= rules.costs[gift]
    },
    gathered() {
      if (isGiven && gift !== undefined) sum -= sizeOf(table.party & rules.visitors[gift]) * rules.incomes[gift]
    },
  }
  for (let game = 0; game < GAMES; game++) {
    isGiven = false
    random.seedAt([1, 2, 3, 4], game, 0)
    match.start(random)
    play()
    const [own, ...rivals] = views.map(fortuneOf)
    sum += own - (RIVALRY * rivals.reduce((a, b) => a + b, 0)) / Math.max(1, rivals.length)
  }
  return sum / GAMES
}

/** By building, the coins that its text brings an early owner, if it `isSurveyed`. The surveying players take it for 0. */
export function surveyText(rules: Rules, playerFor: (rules: Rules) => Player<SeatView>): Float64Array {
  const known = surveys.get(rules)
  if (known) return known
  const worths = new Float64Array(rules.sites.length)
  const surveyed = [...worths.keys()].filter(
    (building) => isSurveyed(rules, building) && !rules.sites[building].isShared,
  )
  surveys.set(rules, worths)
  if (surveyed.length === 0) return worths
  // A module is the user's code, which only the run's own games may call.
  const match = new AdventureTownMatch(rules, null)
  const players = match.views.map(() => playerFor(rules))
  const usual = meanLead(match, players)
  const byRow = new Map<number, number>()
  for (const building of surveyed) {
    const { row } = rules.sites[building]
    byRow.set(row, byRow.get(row) ?? meanLead(match, players, building) - usual)
  }
  for (const building of surveyed) worths[building] = byRow.get(rules.sites[building].row) ?? 0
  return worths
}
