import { MOST_COINS, type Town } from '@townsim/engine/adventure-town/sheets'
import type { Declarations } from '@townsim/engine/options'
import { slugOf } from '../../text/words.ts'

const FIGURES = ['cost', 'income'] as const

/** Each building's cost and income, as options such as `town.smithy.cost`. */
function declare(town: Town): Declarations {
  const entries = town.flatMap((building) =>
    FIGURES.map((figure) => {
      const help = `the ${figure} of the ${building.name}`
      return [
        `town.${slugOf(building.name)}.${figure}`,
        { type: 'integer', default: building[figure], min: 0, max: MOST_COINS, help },
      ]
    }),
  )
  return Object.fromEntries(entries)
}

function set(town: Town, key: string, value: number): Town {
  return town.map((building) => {
    const figure = FIGURES.find((each) => key === `town.${slugOf(building.name)}.${each}`)
    return figure ? { ...building, [figure]: value } : building
  })
}

export const figures = { declare, set }
