import type { Game } from '../game.ts'
import { checkSeats, OptionError } from '../options.ts'
import { AdventureTownMatch } from './match.ts'
import { type AdventureTownOptions, OPTIONS } from './options.ts'
import { rulesFor } from './rules-for.ts'
import { checkGrid, checkTown, type Grid, MOST_BUILDINGS, sizeOfTown } from './sheets.ts'
import { showView } from './show.ts'
import { LANGUAGES, readEffect } from './text/dialects.ts'
import { rowsOf } from './town.ts'
import type { AdventureTownView } from './view.ts'

function settle(options: AdventureTownOptions): AdventureTownOptions {
  checkSeats(options, options.players)
  checkTown(options.town)
  const names = options.town.map(({ name }) => name)
  for (const { name, effect = '' } of options.town) {
    const { problem } = readEffect(effect, names)
    if (problem) throw new OptionError('town', `the ${name}'s effect is not played, since ${problem}`)
  }
  if (sizeOfTown(rowsOf(options)) > MOST_BUILDINGS)
    throw new OptionError('start.inn', `the inn would be one more than ${MOST_BUILDINGS} buildings; leave another out`)
  const grids = Object.entries(options).filter(([key]) => /^(seat\.\d+\.)?grid$/.test(key)) as [string, Grid][]
  for (const [key, grid] of grids) {
    checkGrid(key, grid)
    const cells = grid.length * grid[0].length
    if (options['start.crosses'] > cells) {
      const size = key === 'grid' ? "the grid's size" : `the size of ${key}`
      throw new OptionError(
        'start.crosses',
        `found ${options['start.crosses']}; it must be from 0 to ${size}, ${cells}`,
      )
    }
  }
  return options
}

/** Adventure Town, a dice-drafting roll-and-write. */
export const adventureTown: Game<AdventureTownOptions, AdventureTownView> = {
  name: 'adventure-town',
  title: 'Adventure Town',
  unit: 'rounds',
  options: OPTIONS,
  create: (options) => new AdventureTownMatch(rulesFor(options)),
  settle,
  houseLanguage: LANGUAGES.forHouse,
  pace: (options) => ({
    setup: options['pace.setup'],
    perUnit: options['pace.round'] + options['pace.turn'] * options.players * options['dice.each'],
  }),
  show: showView,
}
