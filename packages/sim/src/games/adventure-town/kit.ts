import { adventureTownBots } from '@townsim/bots/adventure-town/bots'
import { townLearner } from '@townsim/bots/adventure-town/learner'
import { adventureTown } from '@townsim/engine/adventure-town/game'
import { autoplay } from '@townsim/engine/adventure-town/match'
import type { AdventureTownOptions } from '@townsim/engine/adventure-town/options'
import { rulesFor } from '@townsim/engine/adventure-town/rules-for'
import { STAND_IN_GRID, STAND_IN_TOWN } from '@townsim/engine/adventure-town/sheets'
import { type Kit, listed } from '../../kit/index.ts'
import { buildings } from './cards.ts'
import { gridSheet } from './grid-sheet.ts'
import { grids } from './grids.ts'
import { narrator } from './narrator.ts'
import { stallCause } from './stall-cause.ts'
import { townSheet } from './town-sheet.ts'
import { explainer } from './why.ts'

function notes(options: AdventureTownOptions): string[] {
  const names = (town: AdventureTownOptions['town']): string => town.map((building) => building.name).join()
  const standIns = [
    names(options.town) === names(STAND_IN_TOWN) && 'town',
    rulesFor(options).grids.some(({ rows }) => String(rows) === String(STAND_IN_GRID)) && 'grid',
  ]
  const [first, second] = standIns.filter((sheet) => sheet !== false)
  const subject = second ? 'The town and the grid are stand-ins' : `The ${first} is a stand-in`
  const cure = listed([first, second].filter(Boolean).map((sheet) => `${sheet}=FILE`))
  return first ? [`${subject}, not the designer's own: give yours with ${cure}.`] : []
}

/** Adventure Town's plug-in. */
export const adventureTownKit: Kit<AdventureTownOptions> = {
  game: adventureTown,
  bots: adventureTownBots,
  autoplay,
  cost: (options) => 4 * options.players * options['quest.length'] * options['dice.each'] + 10,
  notes,
  stallCause,
  ladder: ['random', 'planner', 'expert:iterations=8:training=4000'],
  strengths: ['greedy', 'planner:blunder=0.1', 'planner:blunder=0.25'],
  styles: ['rusher', 'tycoon', 'liner'],
  learner: townLearner,
  sheets: { town: townSheet, grid: gridSheet },
  cards: buildings,
  narrator,
  why: explainer,
  questions: { grids },
}
