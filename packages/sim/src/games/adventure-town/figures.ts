import { exactly, meanOf, readAmount } from '@townsim/engine/adventure-town/effects/amount'
import { type Building, MOST_BUILDINGS, MOST_COINS, type Town } from '@townsim/engine/adventure-town/sheets'
import { type Declarations, numbersIn, slugOf } from '../../kit/index.ts'

interface BuildingNumber {
  readonly key: string
  readonly value: number
  readonly min?: number
  readonly max?: number
  readonly help: string
  set(value: number): Building
}

/** The numbers in an effect or in an income's dice, in order: `effect`, `effect-2` and so on. */
function numbersOf(building: Building, field: 'effect' | 'incomeDice', name: string, town: Town): BuildingNumber[] {
  const text = building[field] ?? ''
  const names = field === 'effect' ? town.map((each) => each.name) : []
  return numbersIn(text, names).map(({ value, min, set }, place) => ({
    key: place === 0 ? name : `${name}-${place + 1}`,
    value,
    min,
    help: `number ${place + 1} in "${text}"`,
    set: (number) => ({ ...building, [field]: set(number) }),
  }))
}

function figuresOf(building: Building, town: Town): BuildingNumber[] {
  const { incomeDice = '0', ...fixed } = building
  const { name, cost, income, copies = 1 } = building
  const mean = Math.round(income + meanOf(readAmount(incomeDice) ?? exactly(0)))
  const figures: BuildingNumber[] = [
    { key: 'cost', value: cost, help: `the cost of the ${name}`, set: (cost) => ({ ...building, cost }) },
    {
      key: 'income',
      value: Math.min(mean, MOST_COINS),
      help: `the income of the ${name}`,
      set: (income) => ({ ...fixed, income }),
    },
    {
      key: 'copies',
      value: copies,
      max: MOST_BUILDINGS,
      help: `the copies of the ${name}`,
      set: (copies) => ({ ...building, copies }),
    },
    ...numbersOf(building, 'incomeDice', 'dice', town),
    ...numbersOf(building, 'effect', 'effect', town),
  ]
  return figures.map((figure) => ({ ...figure, key: `town.${slugOf(name)}.${figure.key}` }))
}

function figuresIn(town: Town): BuildingNumber[] {
  return town.flatMap((building) => figuresOf(building, town))
}

/** Each building's numbers, as options such as `town.smithy.cost`. */
function declare(town: Town): Declarations {
  return Object.fromEntries(
    figuresIn(town).map(({ key, value, min = 0, max = MOST_COINS, help }) => [
      key,
      { type: 'integer', default: value, min, max, help },
    ]),
  )
}

function set(town: Town, key: string, value: number): Town {
  return town.map((building) => {
    const figure = figuresOf(building, town).find((each) => each.key === key)
    return figure?.set(value) ?? building
  })
}

/** The settings that give the effects their present numbers. */
export function effectFigures(town: Town): string[] {
  return figuresIn(town).flatMap(({ key, value }) => (/\.effect(-\d+)?$/.test(key) ? `${key}=${value}` : []))
}

export const figures = { declare, set }
