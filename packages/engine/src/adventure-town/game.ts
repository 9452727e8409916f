import type { Game } from '../game.ts'
import { OptionError } from '../options.ts'
import { AdventureTownMatch } from './match.ts'
import { type AdventureTownOptions, OPTIONS } from './options.ts'
import { rulesFor } from './rules.ts'
import { checkSheets } from './sheets.ts'
import { showView } from './show.ts'
import type { AdventureTownView } from './view.ts'

/** Adventure Town, a dice-drafting roll-and-write. */
export const adventureTown: Game<AdventureTownOptions, AdventureTownView> = {
  name: 'adventure-town',
  title: 'Adventure Town',
  unit: 'rounds',
  options: OPTIONS,
  create: (options) => new AdventureTownMatch(rulesFor(options)),
  settle(options) {
    checkSheets(options.town, options.grid)
    const cells = options.grid.length * options.grid[0].length
    if (options['start.crosses'] > cells) {
      throw new OptionError(
        'start.crosses',
        `found ${options['start.crosses']}; it must be from 0 to the grid's size, ${cells}`,
      )
    }
    return options
  },
  pace: (options) => ({
    setup: options['pace.setup'],
    perUnit: options['pace.round'] + options['pace.turn'] * options.players * options['dice.each'],
  }),
  show: showView,
}
